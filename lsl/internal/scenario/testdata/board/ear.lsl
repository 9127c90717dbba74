// Tells its owner what an avatar in its place would hear.
default
{
    state_entry()
    {
        llListen(0, "", NULL_KEY, "");
    }

    listen(integer channel, string name, key speaker, string text)
    {
        llOwnerSay("heard " + text);
    }
}
