package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestScoresCheckAndImport(t *testing.T) {
	data, good, bad := t.TempDir(), "../../scoreboard/testdata/chat.txt", filepath.Join(t.TempDir(), "bad.csv")
	if err := os.WriteFile(bad, []byte("Kit Vale, 1\nBo Lund, lots"), 0o600); err != nil {
		t.Fatal(err)
	}
	wantRefused := func(cause string, args ...string) {
		t.Helper()
		if out, err := operate(t.Context(), args...); out != "" || err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q printed %q, %v; want %q", args, out, err, cause)
		}
	}
	wantPrinted(t, "^Ada Moss,6,1700000000\n\"Moss, Bea\",12,1700086400\n", "scores", "check", good)
	wantRefused("line 2", "scores", "check", bad)

	url, _ := startServe(t, "--data", data)
	key := wantPrinted(t, "gg-", "key", "add", "Harbour", "--data", data)
	rez := func(object string) {
		request, _ := http.NewRequest(http.MethodPost, url+"/v1/scoreboard", strings.NewReader("glowgammon|1|"+key+"|1|1|0|0\n"))
		request.Header.Set("X-SecondLife-Owner-Key", "a0000000-0000-4000-8000-00000000000a")
		request.Header.Set("X-SecondLife-Object-Key", object)
		response, err := http.DefaultClient.Do(request)
		if err != nil || response.StatusCode != http.StatusOK {
			t.Fatal(response, err)
		}
		response.Body.Close()
	}
	wantRefused("rez a disc first", "scores", "import", good, "--data", data)
	rez("d0000000-0000-4000-8000-000000000001")
	wantRefused("line 2", "scores", "import", bad, "--data", data)
	wantPrinted(t, "would import: 4 new", "scores", "import", good, "--data", data, "--preview")
	wantPrinted(t, "imported: 4 new", "scores", "import", good, "--data", data)

	rez("d0000000-0000-4000-8000-000000000002")
	_, several := operate(t.Context(), "scores", "import", good, "--data", data)
	_, first, _ := strings.Cut(several.Error(), "\n")
	page, _, _ := strings.Cut(first, " ")
	wantPrinted(t, "0 new, 0 changed, 4 unchanged", "scores", "import", good, "--data", data, "--scoreboard", url+"/owner/scoreboard/"+page+"?in=x")
	wantServed(t, url+"/scoreboard/"+page+"/scores.csv", http.StatusOK, "Zoë Ångström,2,1700259200")
	wantRefused("no scoreboard has", "scores", "import", good, "--data", data, "--scoreboard", "nowhere")
}
