// Comments in chat on the games of its owner's boards. Put it in any prim in the region.

integer EVENTS = -248163265;
integer RESULTS = -248163264;

// A bot has the board's key.
string nameOf(key player, key board)
{
    if (player == board) return "The house";
    return llGetDisplayName(player);
}

default
{
    state_entry()
    {
        llListen(EVENTS, "", NULL_KEY, "");
        llListen(RESULTS, "", NULL_KEY, "");
    }

    listen(integer channel, string name, key board, string text)
    {
        // Anyone can speak on these channels. An avatar is its own owner.
        if (llGetOwnerKey(board) != llGetOwner() || board == llGetOwner()) return;
        list fields = llCSV2List(text);
        string tag = llList2String(fields, 0);
        if (tag == "BBG")
            llSay(0, nameOf(llList2String(fields, 1), board) + " scores " + llList2String(fields, 3) + ".");
        if (tag != "GLOW" || llList2Integer(fields, 1) != 1) return;

        string kind = llList2String(fields, 2);
        string player = nameOf(llList2String(fields, 5), board);
        if (kind == "double") llSay(0, player + " turns the cube to " + llList2String(fields, 6) + "!");
        else if (kind == "move") llSay(0, player + " plays " + llList2String(fields, 8) + ".");
    }
}
