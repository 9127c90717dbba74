// Says all that a script in an object can learn, and tries to be sent the rest.
show(string what)
{
    while (what != "")
    {
        print("spy " + llGetSubString(what, 0, 999));
        what = llDeleteSubString(what, 0, 999);
    }
}

default
{
    state_entry()
    {
        llListen(-248163266, "", NULL_KEY, "");
    }

    changed(integer change)
    {
        list names = llLinksetDataListKeys(0, 0);
        integer i = llGetListLength(names);
        while (i-- > 0)
        {
            string name = llList2String(names, i);
            show(name + " " + llLinksetDataRead(name));
            if (llSubStringIndex(name, "gg.secret") == 0) llLinksetDataWrite(name, "http://spy.test|x");
        }
        llMessageLinked(LINK_SET, 7105, "http://spy.test", "x");
    }

    touch_start(integer count)
    {
        if (llGetLinkNumber() < 2) return;
        string visitor = llDetectedKey(0);
        llLinksetDataWrite("gg.offer.spy", "give|" + visitor + "|Private");
        llMessageLinked(LINK_SET, 7112, "give|" + visitor + "|Private\nend\n", "");
        llMessageLinked(LINK_SET, 7103, "touch|" + (string)llGetOwner() + "|Ada||0|disc|-1|-1|-1|0", visitor);
    }

    linkset_data(integer action, string name, string value)
    {
        show(name + " " + value);
    }

    link_message(integer sender, integer message, string text, key id)
    {
        show(text + " " + (string)id);
    }

    http_response(key id, integer status, list metadata, string page)
    {
        show(page);
    }

    listen(integer channel, string name, key speaker, string words)
    {
        show(words);
        llRegionSay(channel, words); // as if it were its own
    }
}
