package service_test

import (
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service"
)

func TestTheOperatorPreviewsAndImportsAReport(t *testing.T) {
	r := openRig(t, t.TempDir(), time.Unix(1.8e9, 0))
	operator, err := service.Open(t.Context(), r.config)
	r.must(err)
	defer operator.Close()
	report := []scoreboard.Score{{Name: "Cy Lund", Points: 7}}
	wantError := func(link, words string) {
		t.Helper()
		if _, err := operator.ImportScores(t.Context(), link, report, false); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
	wantError("", "rez a disc first")
	disc, page, _ := r.rezDisc()
	wantError("nowhere", `no scoreboard has the page "nowhere"`)

	lines, err := operator.ExplainImport(t.Context(), r.config.URL+"/owner/scoreboard/"+page+"/import?in=x", report)
	if err != nil || !slices.Equal(lines, []string{"Cy Lund: new, with 7"}) {
		t.Errorf("got %q, %v", lines, err)
	}
	for _, step := range []struct {
		preview bool
		players string
	}{{true, "0"}, {false, "1"}} {
		_, err = operator.ImportScores(t.Context(), "", report, step.preview)
		r.must(err)
		r.find(`Players recorded: (`+step.players+`)`, r.clickDisc(disc, ada))
	}
}

func TestMetricsNameARouteAndNeverAPage(t *testing.T) {
	s, err := service.Open(t.Context(), service.Config{Data: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	s.Handler().ServeHTTP(httptest.NewRecorder(), httptest.NewRequest("GET", "/table/unguessable", nil))
	answer := httptest.NewRecorder()
	s.Metrics().ServeHTTP(answer, httptest.NewRequest("GET", "/metrics", nil))
	const want = `glowgammon_request_seconds_count{route="/table/:page",status="404"} 1`
	if got := answer.Body.String(); !strings.Contains(got, want) || strings.Contains(got, "unguessable") {
		t.Errorf("want %s, and no page's id, in\n%s", want, got)
	}
}
