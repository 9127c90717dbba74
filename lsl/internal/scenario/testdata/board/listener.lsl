// Written from the description of the result message alone.
default
{
    state_entry()
    {
        llListen(-248163264, "", NULL_KEY, "");
    }

    listen(integer channel, string name, key speaker, string message)
    {
        list fields = llCSV2List(message);
        if (llList2String(fields, 0) != "BBG") return;
        llOwnerSay("heard winner " + llList2String(fields, 1) + " loser " + llList2String(fields, 2)
            + " points " + (string)llList2Integer(fields, 3) + ".");
    }
}
