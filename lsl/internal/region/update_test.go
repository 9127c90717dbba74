package region

import (
	"testing"
	"time"
)

func TestLoadingAScriptByPIN(t *testing.T) {
	for _, c := range []struct {
		name, pin, tried string
		spoil            func(w *world, target *Object) error
		fault            string
	}{
		{name: "the right PIN", pin: "7", tried: "7"},
		{name: "another PIN", pin: "7", tried: "8", fault: "not the PIN"},
		{name: "no PIN", pin: "0", tried: "0", fault: "not the PIN"},
		{"another owner", "7", "7", func(w *world, o *Object) error { return o.Give(w.AddAvatar("Bo", "")) }, "not the owner's"},
		{"no-modify", "7", "7", func(_ *world, o *Object) error { o.Denied = MayModify; return nil }, "not the owner's"},
		{"gone", "7", "7", func(_ *world, o *Object) error { return o.Take() }, "no other prim"},
	} {
		t.Run(c.name, func(t *testing.T) {
			w := newWorld(t)
			target := w.rez("target", `touch_start(integer c) { print("old"); }`,
				scriptItem("pin", `default { state_entry() { llSetRemoteScriptAccessPin(`+c.pin+`); llRemoveInventory("pin"); } }`))
			key := target.Key()
			if c.spoil != nil {
				w.must(c.spoil(w, target))
			}
			_, err := w.Rez(Plan{Owner: w.ada, Items: []Item{
				scriptItem("main", `default { state_entry() { if (llGetStartParameter()) print(llGetStartParameter()); } }`),
				scriptItem("loader", `default { state_entry() { llRemoteLoadScriptPin("`+key+`", "main", `+c.tried+`, TRUE, 5); print(llRound(llGetTime())); } }`),
			}})
			w.must(err)
			w.Advance(5 * time.Second)
			if c.fault != "" {
				w.want("3")
				w.wantFaults(c.fault)
				return
			}
			w.must(w.ada.Touch(target.Root(), 0, 0, 0))
			w.want("5", "3")
			w.wantFaults()
		})
	}
}

func TestGivingToAPrim(t *testing.T) {
	w := newWorld(t)
	card := Item{Name: "card", Kind: NotecardItem}
	target := w.rez("target", `changed(integer c) {
		if (llGetInventoryType("gift") == INVENTORY_SCRIPT && !n++) { llSetScriptState("gift", TRUE); print(llGetInventoryType("card 1")); } }`, card)
	giver := w.run(`llGiveInventory("`+target.Key()+`", "card"); llGiveInventory("`+target.Key()+`", "gift");`,
		card, scriptItem("gift", `default { state_entry() { if (llGetObjectName() == "target") print("it runs"); } }`))
	w.want("7")
	w.wantFaults()

	target.Denied = MayModify
	giver.Reset()
	w.Advance(time.Second)
	w.wantFaults("not the owner's", "not the owner's")
}
