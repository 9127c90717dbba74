// A lamp that is lit while a game is on, and shows the last roll.
// Put it in a prim of your own, and link that to the board, selecting the board last.

integer EVENTS = -248163265;

show(string text, vector colour)
{
    llSetLinkPrimitiveParamsFast(LINK_THIS, [PRIM_COLOR, ALL_SIDES, colour, 1.0, PRIM_TEXT, text, colour, 1.0]);
}

default
{
    link_message(integer sender, integer number, string text, key id)
    {
        if (number != EVENTS) return;
        list fields = llCSV2List(text);
        if (llList2Integer(fields, 1) != 1) return; // a version that this script does not know

        string kind = llList2String(fields, 2);
        if (kind == "start") show("Game on", <1.0, 0.8, 0.3>);
        else if (kind == "roll") show("Rolled " + llList2String(fields, 6) + "-" + llList2String(fields, 7), <1.0, 0.8, 0.3>);
        else if (kind == "end" || kind == "abandon") show("", <0.2, 0.2, 0.2>);
    }
}
