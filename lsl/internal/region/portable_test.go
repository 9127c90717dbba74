package region_test

import (
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
)

// In each of these only the last statement is at fault.
func TestWhatOpenSimulatorReadsOtherwiseIsAFault(t *testing.T) {
	for body, want := range map[string]string{
		`string s = " -1.5e2"; llSleep((float)s); s = "-1|0"; llSleep((float)s);`:                              `"-1|0" is 0 on OpenSimulator`,
		`llSleep((float)"0.5"); llSleep((float)"0.5s");`:                                                       `"0.5s" is 0 on OpenSimulator`,
		`llOwnerSay(llReplaceSubString("5%", "%", "", 0)); llOwnerSay(llReplaceSubString("a|b", "|", "", 0));`: `"|" as a regular expression`,
	} {
		r := region.New(region.Config{})
		script := region.Item{Name: "script", Kind: region.ScriptItem, Data: []byte("default { state_entry() { " + body + " } }")}
		if _, err := r.Rez(region.Plan{Owner: r.AddAvatar("Ada", ""), Items: []region.Item{script}}); err != nil {
			t.Fatal(err)
		}
		r.Advance(time.Second)
		if faults := r.Faults(); len(faults) != 1 || !strings.Contains(faults[0].Error(), want) {
			t.Errorf("%s: faults %v, want %s", body, faults, want)
		}
		r.Close()
	}
}
