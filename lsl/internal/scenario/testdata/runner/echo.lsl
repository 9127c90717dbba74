// Tells its owner what it hears and what happens to it.
default
{
    state_entry()
    {
        llListen(-248163264, "", NULL_KEY, "");
        llListen(7, "", NULL_KEY, "");
        llOwnerSay("started");
    }

    listen(integer channel, string name, key id, string text)
    {
        llOwnerSay("heard " + (string)id + " " + text);
        if (text == "Write") llTextBox(id, "Write something", 7);
    }

    touch_start(integer count)
    {
        llSetText("touched by\n" + llGetDisplayName(llDetectedKey(0)), <1, 1, 1>, 1);
        llDialog(llDetectedKey(0), "Group " + (string)llDetectedGroup(0), ["A", "B", "C", "Write"], 7);
    }

    on_rez(integer parameter) { llOwnerSay("rezzed"); }

    attach(key wearer) { llOwnerSay("attached " + (string)wearer); }

    changed(integer what) { llInstantMessage(llGetCreator(), "changed " + (string)what); }
}
