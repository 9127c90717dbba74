// Glowgammon talk: dialogs, gifts, links and mail, for a board or a scoreboard disc.
//
// These calls put a script to sleep for up to 20 seconds, so they have one of
// their own. It also listens for the answers. Link messages 7100-7199 are ours.

integer EVENT = 7101;      // out: a line for the service
integer ORDER = 7120;      // in: id is an operation, text its fields
integer MAIL_TAKEN = 7122; // out: there is room for another mail

integer MOST_WAITING = 5000; // characters of errands
integer MOST_ASKED = 24;     // avatars whose answer we listen for

// Two items an errand: what it is, and its fields. They wait here, and not in
// the event queue, which would overflow during a long sleep.
list errands;

// Four items a question: avatar, channel, listen handle, the service's token.
list questions;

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

accept(string operation, string text)
{
    string errand = operation + "|" + llGetSubString(text, 0, 35);
    // A viewer shows one dialog from each object, and one copy of a gift is enough.
    integer i = llListFindList(errands, [errand]);
    if (i >= 0 && operation != "mail") errands = llDeleteSubList(errands, i, i + 1);
    integer size;
    for (i = llGetListLength(errands) - 1; i > 0; i -= 2) size += llStringLength(llList2String(errands, i)) + 50;
    // The stage script waits with a mail. Whoever misses anything else clicks again.
    if (size < MOST_WAITING || operation == "mail") errands += [errand, text];
    llSetTimerEvent(0.1);
}

string operationAt(integer i)
{
    string errand = llList2String(errands, i);
    return llGetSubString(errand, 0, llSubStringIndex(errand, "|") - 1);
}

// Questions go first: a game may be waiting for the answer, and they sleep least.
integer nextErrand()
{
    integer i;
    for (i = 0; i < llGetListLength(errands); i += 2)
    {
        string operation = operationAt(i);
        if (operation == "dialog" || operation == "textbox") return i;
    }
    return 0;
}

give(key avatar, string item)
{
    if (llGetInventoryType(item) != INVENTORY_NONE) llGiveInventory(avatar, item);
    else
    {
        llRegionSayTo(avatar, 0, "Sorry, \"" + item + "\" is missing. The owner has been told.");
        llOwnerSay("\"" + item + "\" is missing. Add it from the kit.");
    }
}

mail(string text)
{
    integer bar = llSubStringIndex(text, "|");
    string subject = llUnescapeURL(llGetSubString(text, 0, bar - 1));
    text = llUnescapeURL(llReplaceSubString(llDeleteSubString(text, 0, bar), "|", "\n", 0));
    llMessageLinked(LINK_THIS, MAIL_TAKEN, "", "");
    llTargetedEmail(TARGETED_EMAIL_OBJECT_OWNER, subject, text);
}

run(string operation, string text)
{
    if (operation == "mail")
    {
        mail(text);
        return;
    }
    list fields = llParseStringKeepNulls(text, ["|"], []);
    key avatar = llList2String(fields, 0);
    if (llGetAgentSize(avatar) == ZERO_VECTOR) return; // has left the region
    string first = llList2String(fields, 1);
    string second = llUnescapeURL(llList2String(fields, 2));
    if (operation == "give") give(avatar, llUnescapeURL(first));
    else if (operation == "url") llLoadURL(avatar, llUnescapeURL(first), second);
    else if (operation == "textbox") llTextBox(avatar, second, listenFor(avatar, first));
    else
    {
        list buttons;
        integer i;
        for (i = 3; i < llGetListLength(fields) && i < 15; ++i) buttons += llUnescapeURL(llList2String(fields, i));
        llDialog(avatar, second, buttons, listenFor(avatar, first));
    }
}

default
{
    on_rez(integer parameter)
    {
        llResetScript();
    }

    link_message(integer sender, integer message, string text, key id)
    {
        if (message != ORDER) return;
        string operation = id;
        if (llListFindList(["dialog", "textbox", "give", "url", "mail"], [operation]) >= 0) accept(operation, text);
    }

    // One errand a tick, which lets answers through in between.
    timer()
    {
        if (errands == [])
        {
            llSetTimerEvent(0.0);
            return;
        }
        integer i = nextErrand();
        string operation = operationAt(i);
        string text = llList2String(errands, i + 1);
        errands = llDeleteSubList(errands, i, i + 1);
        run(operation, text);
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
            llEscapeURL(llGetDisplayName(avatar)), llSameGroup(avatar), token, text], "|"), avatar);
    }
}
