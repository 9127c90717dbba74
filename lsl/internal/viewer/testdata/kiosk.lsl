// A one-metre cube that reports where it is touched and uses each way of addressing a visitor.
string MARKUP = "<img src=x onerror=alert(1)>";

default
{
    state_entry()
    {
        llSetLinkPrimitiveParamsFast(LINK_THIS, [PRIM_SIZE, <1, 1, 1>,
            PRIM_TEXTURE, ALL_SIDES, TEXTURE_BLANK, <1, 1, 0>, ZERO_VECTOR, 0.0,
            PRIM_TEXTURE, 0, "quarters", <1, 1, 0>, ZERO_VECTOR, PI_BY_TWO,
            PRIM_TEXTURE, 1, "quarters", <0.5, 0.5, 0>, <0.25, -0.25, 0>, 0.0,
            PRIM_FULLBRIGHT, ALL_SIDES, TRUE]);
        llSetText(MARKUP, <1, 1, 1>, 1.0);
        llListen(7, "", NULL_KEY, "");
    }

    touch_start(integer count)
    {
        vector st = llDetectedTouchST(0) * 100;
        llSay(0, llDumpList2String([llDetectedName(0), "face", llDetectedTouchFace(0),
            "at", llRound(st.x), llRound(st.y)], " "));
        llDialog(llDetectedKey(0), MARKUP, ["Card", "Link", "Write", "Grow"], 7);
    }

    listen(integer channel, string name, key id, string text)
    {
        if (text == "Card") llGiveInventory(id, "Leaflet");
        else if (text == "Link") llLoadURL(id, "A page.", "http://example.test/offered");
        else if (text == "Write") llTextBox(id, "Say something.", 7);
        else if (text == "Grow") llSetScale(<34, 34, 1>);
        else llRegionSayTo(id, 0, "You wrote " + text);
    }
}
