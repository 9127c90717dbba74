package region

import (
	"testing"
	"time"
)

func TestQueueHolds64(t *testing.T) {
	w := newWorld(t)
	w.rez("box", `state_entry() { integer i; while (i++ < 65) llMessageLinked(LINK_THIS, 0, "", ""); llSetTimerEvent(5); }
		link_message(integer a, integer b, string c, key d) { ++n; }
		timer() { print(n); }`)
	w.Advance(5 * time.Second)
	w.want("64")
	w.wantFaults("link_message event was lost")
}

func TestTimerNeverStacks(t *testing.T) {
	w := newWorld(t)
	w.rez("box", `state_entry() { llSetTimerEvent(1); llSleep(10.5); } timer() { print((integer)llGetTime()); }`)
	w.Advance(10500 * time.Millisecond)
	w.want("10", "11")
}

func TestStateChangeDropsListensAndKeepsTimer(t *testing.T) {
	w := newWorld(t)
	w.run("", scriptItem("states", `default { state_entry() { llListen(0, "", "", ""); llSetTimerEvent(3); state next; } }
		state next { listen(integer c, string n, key k, string m) { print("heard"); } timer() { print("tick"); } }`))
	w.must(w.ada.Say(0, "hi"))
	w.Advance(2 * time.Second)
	w.want("chat 0 Ada Moss: hi", "tick")
}

func TestHaltedScriptWaitsForReset(t *testing.T) {
	w := newWorld(t)
	o := w.rez("box", `state_entry() { print("start"); } touch_start(integer c) { print("click"); n /= n; }`)
	w.must(w.ada.Touch(o.Root(), 0, 0, 0))
	w.must(w.ada.Touch(o.Root(), 0, 0, 0))
	o.Reset()
	w.Advance(time.Second)
	w.want("start", "click", "start")
	w.wantFaults("Math Error")
}

func TestScriptResetsItself(t *testing.T) {
	w := newWorld(t)
	o := w.rez("box", `state_entry() { print(n); } touch_start(integer c) { n = 5; llResetScript(); print("on"); }`)
	w.must(w.ada.Touch(o.Root(), 0, 0, 0))
	w.want("0", "0")
}

func TestTouchesMergeWhileAsleep(t *testing.T) {
	w := newWorld(t)
	o := w.rez("box", `state_entry() { llSetTimerEvent(4); llSleep(5); }
		timer() { print("timer"); }
		touch_start(integer c) { for (; n < c; ++n) print(llList2CSV([llDetectedName(n), llDetectedLinkNumber(n), llDetectedTouchFace(n), llDetectedTouchST(n)])); }`)
	w.must(w.ada.Touch(o.Prim("right"), 1, 0.25, 0.75))
	w.must(w.ada.Touch(o.Prim("left"), 0, 0, 0))
	w.must(w.AddAvatar("Bob", "").Touch(o.Root(), 0, 1, 1))
	w.Advance(2 * time.Second)
	w.want("timer", "Ada Moss, 3, 1, <0.250000, 0.750000, 0.000000>", "Bob, 1, 0, <1.000000, 1.000000, 0.000000>")
}

func TestChatRanges(t *testing.T) {
	w := newWorld(t)
	const listener = `listen(integer c, string name, key id, string m) { print(llGetObjectName() + " " + m); }`
	ear := w.rez("ear", `state_entry() { llListen(1, "", "", ""); }`+listener)
	w.must(ear.Move(centre.Add(Vector{X: 15})))
	w.rez("mouth", `state_entry() { llListen(1, "", "", ""); llWhisper(1, "10"); llSay(1, "20"); }`+listener)
	w.want("chat 1 mouth: 10", "chat 1 mouth: 20", "ear 20")
}

func TestDialogIsAnsweredOnceFromAfar(t *testing.T) {
	w := newWorld(t)
	w.rez("box", `state_entry() { llListen(-5, "", llGetOwner(), ""); llDialog(llGetOwner(), "old", [], -5); llDialog(llGetOwner(), "new", ["A"], -5); }
		listen(integer c, string name, key id, string m) { print(name + " " + m); }`)
	w.Advance(time.Second)
	w.ada.Walk(Vector{})
	if w.ada.Press("B") == nil || w.ada.Type("A") == nil {
		t.Error("an answer that the dialog does not offer was taken")
	}
	w.must(w.ada.Press("A"))
	w.want("dialog Ada Moss box: old [OK]", "dialog Ada Moss box: new [A]", "Ada Moss A")
	if w.ada.Dialog() != nil {
		t.Error("a dialog is still open")
	}
}

func TestSomeoneWhoLeftLingers(t *testing.T) {
	w := newWorld(t)
	w.rez("box", `state_entry() { llSensorRepeat("", "", AGENT, 5, PI, 30); }
		sensor(integer c) { print(llDetectedName(0)); }
		no_sensor() { key k = llGetOwner(); print(llList2CSV([llGetAgentSize(k) != ZERO_VECTOR] + llGetObjectDetails(k, [OBJECT_NAME]))); }`)
	w.Advance(30 * time.Second)
	w.ada.Leave()
	w.Advance(time.Minute)
	w.want("Ada Moss", "0, Ada Moss", "0")
}
