package region

import (
	"testing"
	"time"
)

// diary prints what happens to its object, with the clicks that it has counted and those stored.
const diary = `state_entry() { print("entry"); }
	touch_start(integer c) { llLinksetDataWrite("n", (string)(++n)); }
	on_rez(integer p) { print("rez " + (string)n + " " + llLinksetDataRead("n")); }
	attach(key k) { if (k) print("worn"); else print("detached"); }
	changed(integer c) { print("changed " + (string)c + " " + (string)n + " " + llLinksetDataRead("n")); }`

func clickedOnce(t *testing.T) (*world, *Object) {
	w := newWorld(t)
	o := w.rez("box", diary)
	w.must(w.ada.Touch(o.Root(), 0, 0, 0))
	w.want("entry")
	return w, o
}

func TestRezzingAgainKeepsAllButTheKey(t *testing.T) {
	w, o := clickedOnce(t)
	old := o.Key()
	w.must(o.Take())
	w.must(o.Give(w.AddAvatar("Bob", "")))
	w.want()
	w.must(o.RezAgain(centre))
	w.want("rez 1 1", "changed 128 1 1")
	if o.Key() == old || w.Prim(old) != nil {
		t.Error("the old key is still in use")
	}
}

func TestSleeperCarriesOnWhenRezzed(t *testing.T) {
	w := newWorld(t)
	o := w.rez("box", `state_entry() { llSetTimerEvent(5); llSleep(2); print("awake"); } timer() { print("tick"); }`)
	w.must(o.Take())
	w.Advance(time.Minute)
	w.want()
	w.must(o.RezAgain(centre))
	w.Advance(5 * time.Second)
	w.want("awake", "tick")
}

func TestCopiesGoTheirOwnWay(t *testing.T) {
	w, o := clickedOnce(t)
	twin := o.Copy("twin", centre)
	w.must(w.ada.Touch(twin.Root(), 0, 0, 0))
	dragged, err := o.DragCopy("dragged", Vector{X: 1})
	w.must(err)
	w.want("rez 1 1", "changed 32768 1 1", "entry")
	clicks := func(o *Object) string { return o.data.pairs["n"].text }
	if got := clicks(o) + clicks(twin) + clicks(dragged); got != "121" || dragged.Root().Pos != centre {
		t.Errorf("stored clicks %s, the dragged copy at %v", got, dragged.Root().Pos)
	}
}

func TestRollbackRestoresDataAndScripts(t *testing.T) {
	w, o := clickedOnce(t)
	key := o.Key()
	w.Checkpoint()
	w.must(w.ada.Touch(o.Root(), 0, 0, 0))
	later := w.run("")
	w.must(w.Rollback())
	w.want("changed 1024 1 1")
	if later.present || w.Prim(key) != o.Root() {
		t.Error("the land is not as it was")
	}
}

func TestWornObjectGoesWithItsWearer(t *testing.T) {
	w, o := clickedOnce(t)
	key := o.Key()
	w.must(o.Wear())
	w.ada.Leave()
	if len(w.Objects()) != 0 {
		t.Error("it stayed behind")
	}
	w.ada.Teleport(Vector{X: 9})
	if pos, _ := o.Root().Pose(); pos != w.ada.Pos || o.Key() != key {
		t.Errorf("it is at %v with the key %s", pos, o.Key())
	}
	w.Advance(time.Second)
	w.must(o.Detach())
	w.must(o.Wear())
	w.want("worn", "changed 768 1 1", "detached", "rez 1 1", "worn")
}

func TestSitterTakesTheLastLink(t *testing.T) {
	w := newWorld(t)
	o := w.rez("box", `changed(integer c) { print(llGetLinkName(llGetNumberOfPrims()) + " " + (string)llGetObjectPrimCount(llGetKey())); }`)
	extra := w.run("")
	w.must(w.ada.Sit(o))
	if o.Link(extra) == nil {
		t.Error("linked under a sitter")
	}
	w.ada.Stand()
	w.Advance(time.Second)
	w.must(o.Link(extra))
	w.want("Ada Moss 3", "right 3", "right 6")
}

func TestDeededObjectHasNoOwnerToTell(t *testing.T) {
	w := newWorld(t)
	o := w.rez("box", `changed(integer c) { llOwnerSay("hi"); print(llList2Key(llGetObjectDetails(llGetKey(), [OBJECT_OWNER]), 0) == NULL_KEY); }`)
	w.must(o.Deed(GroupKey("club")))
	w.want("1")
}
