package region_test

import (
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
)

// On OpenSimulator, such a cast made every object call the service once a second.
func TestTextAfterAFloatIsAFault(t *testing.T) {
	r := region.New(region.Config{})
	defer r.Close()
	source := `default { state_entry() { string whole = " -1.5e2"; string line = "-1|0"; llSleep((float)whole + (float)line); } }`
	_, err := r.Rez(region.Plan{Owner: r.AddAvatar("Ada", ""), Items: []region.Item{{Name: "cast", Kind: region.ScriptItem, Data: []byte(source)}}})
	if err != nil {
		t.Fatal(err)
	}
	r.Advance(time.Second)
	if faults := r.Faults(); len(faults) != 1 || !strings.Contains(faults[0].Error(), `"-1|0" is 0 on OpenSimulator`) {
		t.Errorf("faults: %v", faults)
	}
}
