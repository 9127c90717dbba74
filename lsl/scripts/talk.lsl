// Glowgammon talk: the calls that sleep, for a board or a scoreboard disc.
//
// Dialogs, gifts, links and mail stop a script for up to 20 seconds, so they have one of
// their own. It also listens for the answers to dialogs. The stage script leaves its errands
// in linkset data: a script that took link messages would get everyone's, and overflow its
// event queue while asleep. They are protected, since they hold sign-in links.

string PASSWORD = ""; // the kit fills it in

integer RESTARTED = 7100;  // out: questions asked so far are lost
integer EVENT = 7101;      // out: a line for the service; id is the avatar behind it
integer PRESENT = 7106;    // out: this script has seen "gg.setup"

integer MOST_ASKED = 24; // avatars whose answer we listen for

integer looks; // for errands, before the timer stops
integer turn;  // counts errands, so that no avatar's is always last

// Four items a question: avatar, channel, listen handle, the service's token.
list questions;

string advised; // what the maker was last told

// Leaves the lines that name our art, for the link script to open a connection with.
listArt()
{
    string lines;
    integer i = llGetInventoryNumber(INVENTORY_ALL);
    while (i-- > 0 && llStringLength(lines) < 700)
    {
        string item = llGetInventoryName(INVENTORY_ALL, i);
        if (llSubStringIndex(item, "gg-") == 0) lines += "item|" + llEscapeURL(item) + "\n";
    }
    llLinksetDataDelete("gg.items");
    llLinksetDataWriteProtected("gg.items", lines, PASSWORD);
}

// ---- For the maker of a box

// The service takes these only from an object that has joined by the maker's key.
reportArt()
{
    string lines;
    integer i = llGetInventoryNumber(INVENTORY_ALL);
    while (i-- > 0 && llStringLength(lines) < 1400)
    {
        string item = llGetInventoryName(INVENTORY_ALL, i);
        string uuid = llGetInventoryKey(item);
        if (llSubStringIndex(item, "gg-") == 0 && uuid != NULL_KEY) lines += "\nart|" + llEscapeURL(item) + "|" + uuid;
    }
    if (lines != "") llMessageLinked(LINK_THIS, EVENT, llDeleteSubString(lines, 0, 0), "");
}

adviseMaker()
{
    integer wanted = PERM_COPY | PERM_TRANSFER;
    string advice;
    integer i = llGetInventoryNumber(INVENTORY_ALL);
    while (i-- > 0)
    {
        string name = llGetInventoryName(INVENTORY_ALL, i);
        if ((llGetInventoryPermMask(name, MASK_NEXT) & wanted) != wanted)
            advice = "Tick Copy and Transfer, but not Modify, for the next owner of \"" + name + "\" and all else that I hold. ";
    }
    wanted = wanted | PERM_MODIFY;
    if ((llGetObjectPermMask(MASK_NEXT) & wanted) != wanted) advice += "Tick Modify, Copy and Transfer for my own next owner. ";
    if (advice == "") advice = "I am ready to go into the box.";
    else advice += "Then click me.";
    if (advice != advised) llOwnerSay(advised = advice);
}

// ---- Questions

drop(integer i)
{
    llListenRemove(llList2Integer(questions, i + 2));
    questions = llDeleteSubList(questions, i, i + 3);
}

// Each question has a new channel, so an old dialog cannot answer it.
integer listenFor(key avatar, string token)
{
    integer i = llListFindList(questions, [avatar]);
    if (i >= 0) drop(i);
    else if (llGetListLength(questions) >= 4 * MOST_ASKED) drop(0);
    integer channel = -1000000000 - (integer)llFrand(1.0e9);
    questions += [avatar, channel, llListen(channel, "", avatar, ""), token];
    return channel;
}

// ---- Errands

give(key avatar, string item)
{
    if (llGetInventoryType(item) != INVENTORY_NONE) llGiveInventory(avatar, item);
    else
    {
        llRegionSayTo(avatar, 0, "Sorry, \"" + item + "\" is missing. The owner has been told.");
        llOwnerSay("\"" + item + "\" is missing. Add it from the kit.");
    }
}

// OpenSimulator gives a search one millisecond, and finds nothing if that runs out.
lookForErrands()
{
    if (looks <= 0) llSetTimerEvent(0.1);
    looks = 3;
}

// Returns the name of a waiting errand of one sort, or "".
string find(string sort, integer choice)
{
    list names = llLinksetDataFindKeys("^gg[.]" + sort + "[.]", 0, 16);
    if (names == []) return "";
    return llList2String(names, choice % llGetListLength(names));
}

// Removes an errand and returns it, or "" if it is not the stage script's.
string take(string name)
{
    llLinksetDataDelete(name);
    string text = llLinksetDataReadProtected(name, PASSWORD);
    llLinksetDataDeleteProtected(name, PASSWORD);
    return text;
}

mail(string name)
{
    string text = take(name);
    if (text == "") return;
    // A step at a time, so that no more than two copies are in memory.
    text = llDeleteSubString(text, 0, llSubStringIndex(text, "|"));
    integer bar = llSubStringIndex(text, "|");
    string subject = llUnescapeURL(llGetSubString(text, 0, bar - 1));
    text = llDeleteSubString(text, 0, bar);
    list rows = llParseStringKeepNulls(text, ["|"], []); // to OpenSimulator's llReplaceSubString, | is an operator
    text = "";
    text = llDumpList2String(rows, "\n");
    rows = [];
    text = llUnescapeURL(text);
    llTargetedEmail(TARGETED_EMAIL_OBJECT_OWNER, subject, text);
}

run(string name)
{
    list fields = llParseStringKeepNulls(take(name), ["|"], []);
    string operation = llList2String(fields, 0);
    key avatar = llList2String(fields, 1);
    string first = llList2String(fields, 2);
    string second = llUnescapeURL(llList2String(fields, 3));
    if (operation == "im") llInstantMessage(avatar, llUnescapeURL(first));
    else if (llGetAgentSize(avatar) == ZERO_VECTOR) return; // has left the region
    else if (operation == "give") give(avatar, llUnescapeURL(first));
    else if (operation == "url") llLoadURL(avatar, llUnescapeURL(first), second);
    else if (operation == "textbox") llTextBox(avatar, second, listenFor(avatar, first));
    else
    {
        list buttons;
        integer i;
        for (i = 4; i < llGetListLength(fields) && i < 16; ++i) buttons += llUnescapeURL(llList2String(fields, i));
        llDialog(avatar, second, buttons, listenFor(avatar, first));
    }
}

default
{
    state_entry()
    {
        llMessageLinked(LINK_THIS, RESTARTED, "", "");
        lookForErrands();
    }

    on_rez(integer parameter)
    {
        llLinksetDataDeleteFound("^gg[.](ask|offer|mail|maker)[.]", PASSWORD);
        while (questions != []) drop(0);
    }

    linkset_data(integer action, string name, string value)
    {
        if (action == LINKSETDATA_UPDATE && name != "gg.sent") lookForErrands();
    }

    // One errand a tick, which lets answers through in between. Questions go
    // first: a game may be waiting for the answer, and they sleep least.
    timer()
    {
        if (llLinksetDataRead("gg.setup") != "")
        {
            llLinksetDataDelete("gg.setup");
            listArt();
            llMessageLinked(LINK_THIS, PRESENT, "talk", "");
        }
        if (llLinksetDataDelete("gg.maker.art") == LINKSETDATA_OK) reportArt();
        if (llLinksetDataDelete("gg.maker.advice") == LINKSETDATA_OK) adviseMaker();
        string name = find("ask", ++turn);
        if (name == "") name = find("offer", turn);
        if (name != "") run(name);
        else if ((name = find("mail", 0)) != "") mail(name);
        else if (--looks <= 0) llSetTimerEvent(0.0);
    }

    listen(integer channel, string name, key avatar, string text)
    {
        integer i = llListFindList(questions, [avatar, channel]);
        if (i < 0) return;
        // A text box holds 250 bytes, but chat on the channel may be 1,024.
        text = llEscapeURL(llGetSubString(text, 0, 249));
        if (llStringLength(text) > 750) text = llEscapeURL(llGetSubString(llUnescapeURL(text), 0, 61));
        string token = llEscapeURL(llUnescapeURL(llList2String(questions, i + 3)));
        drop(i);
        llMessageLinked(LINK_THIS, EVENT, llDumpList2String(["answer", avatar, llEscapeURL(name),
            llEscapeURL(llGetDisplayName(avatar)), llSameGroup(avatar), token, text,
            llEscapeURL(llGetSubString(llGetAgentLanguage(avatar), 0, 11))], "|"), avatar);
    }
}
