// Glowgammon key: keeps the object's own secret, and gets it into a venue.
//
// The object draws its secret itself, since every script in this prim can read a reply.
// It shows the service one proof: a notecard's key, a code, a ticket from another of the
// owner's objects, or its box. The secret is only ever in protected linkset data, under a
// name that depends on the owner, and beside the one address that it may be sent to.

// The kit fills these in. No next owner may read them: see permissionFault.
string PASSWORD = "";
string ADDRESS = "";
string BOX = "";

integer RESTARTED = 7100; // out: connect again
integer EVENT = 7101;     // out: lines for the service
integer SETTINGS = 7105;  // out: the slot IN_USE is ready
integer TROUBLE = 7113;   // out: text is for the owner, id for everyone

integer CHANNEL = -248163266;
integer MOST_ASKERS = 12;

// Slots hold "address|secret~proof~box". The box is FOREIGN if only a notecard vouches for the address.
string FOREIGN = "|foreign"; // the link script sends nothing after a bar
integer IN_USE = 0; // the link script sends this one
integer KEPT = 1;   // the service has accepted this one

string seed;     // of the next secret
string trial;    // a proof that the service has yet to accept
integer refused; // at the last request
integer sought;  // it has looked for a venue by itself
integer seeking;
key voucher;     // the object that has been asked
float clickedAt = -60.0;

list askers; // two items each: an object that wants to join, and its secret's id
integer listener;
integer typing;

string card;
integer cardLine;
key query;
string cardAddress;
string cardKey;

tell(integer message, string text)
{
    llMessageLinked(LINK_THIS, message, text, "");
}

complain(string advice)
{
    llMessageLinked(LINK_THIS, TROUBLE, advice, "Not set up yet.");
}

// ---- The secret

string slot(integer number)
{
    string name = "gg.secret." + llMD5String(PASSWORD + (string)llGetOwner(), number);
    llLinksetDataDelete(name); // which removes only what another script has put in its place
    return name;
}

string read(integer number)
{
    return llLinksetDataReadProtected(slot(number), PASSWORD);
}

string field(integer number, integer i)
{
    return llList2String(llParseString2List(read(number), ["|", "~"], []), i);
}

// From the end, since a service may put a ~ in its address or its warrant.
string boxOf(integer number)
{
    return llList2String(llParseStringKeepNulls(read(number), ["~"], []), -1);
}

use(string settings)
{
    llLinksetDataWriteProtected(slot(IN_USE), settings, PASSWORD);
    tell(SETTINGS, "");
}

// Where a code or a ticket may go. Any script of the owner's can drop in a notecard, and the service
// that it names could enter the owner's venue with one.
string address()
{
    if (read(KEPT) == "" || boxOf(KEPT) == FOREIGN) return ADDRESS;
    return field(KEPT, 0);
}

drawSeed()
{
    seed = (string)llGenerateKey() + llGetTimestamp();
    trial = "";
}

// Each address gets another secret, so a notecard cannot have one sent elsewhere.
string newSecret(string about)
{
    return llGetSubString(llSHA256String(seed + about + PASSWORD), 0, 31);
}

string idOf(string secret)
{
    return llGetSubString(llSHA256String(secret), 0, 23);
}

// A ticket lets in only the secret with that id.
string ticketFor(string id)
{
    string secret = field(KEPT, 1);
    return "ticket." + idOf(secret) + "." + llSHA256String(id + llSHA256String(secret));
}

offer(string url, string proof)
{
    string box = BOX;
    if (url == field(KEPT, 0)) box = boxOf(KEPT);
    use(url + "|" + newSecret(url) + "~" + proof + "~" + box);
}

attempt(string proof)
{
    trial = proof;
    seeking = FALSE;
    tell(RESTARTED, "");
}

// ---- Permissions

// Returns what would let a next owner learn the password, or "".
string permissionFault()
{
    if (!llStringLength(PASSWORD)) return "My scripts must come from a kit, which fills in their password.";
    integer i = llGetInventoryNumber(INVENTORY_SCRIPT);
    while (i-- > 0)
    {
        string name = llGetInventoryName(INVENTORY_SCRIPT, i);
        if (llSubStringIndex(name, "Glowgammon ") == 0 && (llGetInventoryPermMask(name, MASK_NEXT) & PERM_MODIFY))
            return "Untick Modify for the next owner of \"" + name + "\" and my other scripts, then click me.";
    }
    return "";
}

// Has the talk script help the maker of a box, who alone may read these scripts.
serveMaker(string errand)
{
    if (!llStringLength(BOX) || read(KEPT) == "" || !(llGetInventoryPermMask(llGetScriptName(), MASK_OWNER) & PERM_MODIFY)) return;
    if (permissionFault() == "") llLinksetDataWrite("gg.maker." + errand, "1");
}

// A former owner's script in this prim could read the new owner's sign-in links.
stopStrangers()
{
    integer i = llGetInventoryNumber(INVENTORY_SCRIPT);
    while (i-- > 0)
    {
        string name = llGetInventoryName(INVENTORY_SCRIPT, i);
        key creator = llGetInventoryCreator(name);
        if (creator != llGetInventoryCreator(llGetScriptName()) && creator != llGetOwner() && llGetScriptState(name))
        {
            llSetScriptState(name, FALSE);
            llOwnerSay("I have stopped the script \"" + name + "\", which neither you nor my maker wrote. It could act as you.");
        }
    }
}

// ---- The set-up notecard

// From the end: a second card of the same name gets a number, and is the newer.
string findCard()
{
    integer i = llGetInventoryNumber(INVENTORY_NOTECARD);
    while (i-- > 0)
    {
        string name = llGetInventoryName(INVENTORY_NOTECARD, i);
        if (llSubStringIndex(llToLower(name), "glowgammon set") == 0) return name;
    }
    return "";
}

// OpenSimulator may list an item for a moment after its removal, hence the limit.
discardCards()
{
    integer i = llGetInventoryNumber(INVENTORY_NOTECARD);
    while (i-- > 0 && (card = findCard()) != "") llRemoveInventory(card);
    card = cardKey = "";
}

// Picks the address and the key out of a line, however they were pasted.
readSetting(string line)
{
    integer comment = llSubStringIndex(line, "#");
    if (comment >= 0) line = llDeleteSubString(line, comment, -1);
    string word;
    string previous;
    integer i;
    for (i = 0; i <= llStringLength(line); ++i)
    {
        integer code = llOrd(line, i);
        if (code > 32 && code < 127 && llSubStringIndex("=\"'`<>,;|", llChar(code)) < 0)
            word += llChar(code);
        else if (word != "" && word != ":")
        {
            string lower = llToLower(word);
            integer scheme = llSubStringIndex(lower, "http");
            integer mark = llSubStringIndex(lower, "gg-");
            integer slashes = llSubStringIndex(lower, "://");
            if (scheme >= 0 && slashes > scheme)
                cardAddress = llGetSubString(lower, scheme, slashes) + llDeleteSubString(word, 0, slashes);
            else if (mark >= 0) cardKey = llGetSubString(word, mark, -1);
            else if (cardKey == "" && (previous == "key" || previous == "key:")) cardKey = word;
            previous = lower;
            word = "";
        }
    }
}

finishReading()
{
    string url = llDumpList2String(llParseStringKeepNulls(cardAddress, ["~"], []), "%7E");
    integer route = llSubStringIndex(url, "/v1/");
    if (route > 0) url = llGetSubString(url, 0, route);
    while (llGetSubString(url, -1, -1) == "/") url = llDeleteSubString(url, -1, -1);
    if (url == "") complain("\"" + card + "\" needs the service's address, in a line like url = https://example.com");
    else if (cardKey == "") complain("\"" + card + "\" needs your key. Ask whoever runs the service for one.");
    else
    {
        // The box's token is for its own service alone.
        string box = FOREIGN;
        if (url == ADDRESS) box = BOX;
        else if (url == address()) box = boxOf(KEPT);
        use(url + "|" + newSecret(url + cardKey) + "~key." + cardKey + "~" + box);
    }
}

// ---- Joining

// Any script of the owner's can chat, so a line counts only with the kit's seal.
string sealOf(key speaker, string words)
{
    return llGetSubString(llSHA256String((string)speaker + words + PASSWORD), 0, 31);
}

say(key object, string words)
{
    words = sealOf(llGetKey(), words) + words;
    if (object == "") llRegionSay(CHANNEL, words);
    else llRegionSayTo(object, CHANNEL, words);
}

seek()
{
    seeking = TRUE;
    voucher = "";
    say("", "anyone");
    llSetTimerEvent(2.0);
}

// Without buttons, it is a text box.
askOwner(string question, list buttons)
{
    if (llGetAgentSize(llGetOwner()) == ZERO_VECTOR) return;
    if (listener) llListenRemove(listener);
    integer channel = -1000000000 - (integer)llFrand(1.0e9);
    listener = llListen(channel, "", llGetOwner(), "");
    typing = buttons == [];
    if (typing) llTextBox(llGetOwner(), question, channel);
    else llDialog(llGetOwner(), question, buttons, channel);
}

showWays()
{
    string ways = "I am in no venue. To join yours, type a code from its page: see Your objects and keys.";
    if (!llStringLength(BOX)) askOwner(ways + " Or drop in a \"Glowgammon setup\" notecard.", ["Type a code", "Cancel"]);
    else askOwner(ways + " A new venue has none of your games, scores or settings.", ["Type a code", "New venue", "Cancel"]);
}

waitForOwner()
{
    if (llStringLength(BOX) || voucher != "") complain("I am waiting to join your venue. If you see no question, click me.");
    else complain("Add the notecard \"Glowgammon setup\", with the service's address and your key. Or click me, to join a venue that you have.");
}

hearObject(key object, string words)
{
    integer member = read(KEPT) != "" && !refused;
    if (words == "anyone" && member) say(object, "member");
    else if (llSubStringIndex(words, "ask ") == 0 && member)
    {
        integer i = llListFindList(askers, [object]);
        if (i >= 0) askers = llDeleteSubList(askers, i, i + 1);
        askers = llList2List([object, llDeleteSubString(words, 0, 3)] + askers, 0, 2 * MOST_ASKERS - 1);
        string which = "A board or scoreboard of yours in this region asks";
        if (llGetListLength(askers) > 2) which = (string)(llGetListLength(askers) / 2) + " boards or scoreboards of yours in this region ask";
        llSetTimerEvent(600.0);
        askOwner(which + " to join my venue. Is that what you want?", ["Yes", "No"]);
    }
    else if (member || card != "" || trial != "") return;
    else if (words == "member" && voucher == "" && (seeking || read(KEPT) == ""))
    {
        seeking = FALSE;
        sought = TRUE;
        say(voucher = object, "ask " + idOf(newSecret(address())));
        if (read(KEPT) == "") waitForOwner();
    }
    else if (object != voucher) return;
    else if (words == "no") showWays();
    else if (llSubStringIndex(words, "ticket.") == 0) attempt(words);
}

hearOwner(string words)
{
    llListenRemove(listener);
    listener = 0;
    if (typing)
    {
        words = llStringTrim(llGetSubString(words, 0, 39), STRING_TRIM);
        if (words != "") attempt("code." + llEscapeURL((string)llParseString2List(words, ["~"], [])));
    }
    else if (askers != [])
    {
        integer i;
        for (i = 0; i < llGetListLength(askers); i += 2)
        {
            if (words == "Yes") say(llList2Key(askers, i), ticketFor(llList2String(askers, i + 1)));
            else say(llList2Key(askers, i), "no");
        }
        askers = [];
        tell(EVENT, "changed"); // so that it finds out if it has been cut off itself
    }
    else if (words == "New venue") attempt("new");
    else if (words == "Type a code") askOwner("Type the code from your venue's page.", []);
}

// ---- Starting

wipe()
{
    if (read(KEPT) == "") llLinksetDataDeleteFound("^gg[.]secret[.]", PASSWORD);
}

begin()
{
    wipe();
    llLinksetDataDeleteFound("^gg[.]key[.]", PASSWORD); // a note that was missed would silence the next
    string fault = permissionFault();
    key former = llLinksetDataRead("gg.object");
    cardAddress = cardKey = "";
    if (fault != "") complain(fault);
    else if ((card = findCard()) != "") query = llGetNotecardLine(card, cardLine = 0);
    else if (read(KEPT) == "")
    {
        stopStrangers();
        if (trial != "") offer(ADDRESS, trial);
        else if (!sought) seek();
        else if (!seeking) waitForOwner();
    }
    else if (trial != "") offer(address(), trial);
    // A copy beside its original lets itself in with a secret of its own.
    else if (!refused && former != llGetKey() && llKey2Name(former) != "") offer(field(KEPT, 0), ticketFor(idOf(newSecret(field(KEPT, 0)))));
    else use(read(KEPT));
}

// The service has accepted the secret in use.
keep(string warrant)
{
    refused = FALSE;
    string settings = field(IN_USE, 0) + "|" + field(IN_USE, 1) + "~warrant." + warrant + "~" + boxOf(IN_USE);
    if (settings != read(KEPT))
    {
        if (llLinksetDataWriteProtected(slot(KEPT), settings, PASSWORD) != LINKSETDATA_OK) return;
        use(settings);
        if (card != "") discardCards();
        if (trial == "first" || trial == "new")
        {
            llOwnerSay("You have a venue of your own now. Your other boards and scoreboards can join it.");
            say("", "member");
        }
        else if (trial != "") llOwnerSay("I have joined your venue.");
        drawSeed();
    }
    serveMaker("art");
    serveMaker("advice");
}

hearRefusal()
{
    string tried = trial;
    integer news = !refused;
    refused = TRUE;
    askers = [];
    if (card != "") return;
    if (tried != "") drawSeed();
    else if (news && field(IN_USE, 1) != field(KEPT, 1)) tell(RESTARTED, ""); // a copy falls back on the original's
    if (tried == "first" || (news && tried == "" && llGetTime() - clickedAt < 10.0)) seek();
}

// The others leave notes in linkset data: a link message could be anybody's, and a page has no room here.
takeNote(string name)
{
    llLinksetDataDelete(name);
    list fields = llParseString2List(llLinksetDataReadProtected(name, PASSWORD), ["|"], []);
    llLinksetDataDeleteProtected(name, PASSWORD);
    if (fields == []) return;
    if (name == "gg.key.reset")
    {
        list jobs = ["stage", "talk", "board", "disc"];
        integer i;
        for (i = 0; i < 4; ++i)
        {
            name = "Glowgammon " + llList2String(jobs, i);
            if (llGetInventoryType(name) == INVENTORY_SCRIPT) llResetOtherScript(name);
        }
        llResetScript();
    }
    else if (name == "gg.key.refused") hearRefusal();
    else if (llList2String(fields, 1) == idOf(field(IN_USE, 1))) keep(llList2String(fields, 2));
}

default
{
    state_entry()
    {
        wipe();
        drawSeed();
        llListen(CHANNEL, "", NULL_KEY, "");
        tell(RESTARTED, "");
    }

    on_rez(integer parameter)
    {
        wipe();
        drawSeed();
        refused = sought = seeking = FALSE;
        askers = [];
    }

    changed(integer change)
    {
        if (!(change & CHANGED_OWNER)) return;
        if (llStringLength(BOX)) discardCards(); // the maker's, if it was packed too soon
        llResetScript();
    }

    linkset_data(integer action, string name, string value)
    {
        if (action != LINKSETDATA_UPDATE) return;
        if (name == "gg.setup") begin();
        else if (llSubStringIndex(name, "gg.key.") == 0) takeNote(name);
    }

    dataserver(key id, string line)
    {
        if (id != query) return;
        if (line == EOF) finishReading();
        else if (llGetInventoryType(card) == INVENTORY_NOTECARD)
        {
            readSetting(llGetSubString(line, 0, 254));
            query = llGetNotecardLine(card, ++cardLine);
        }
    }

    touch_start(integer count)
    {
        while (count-- > 0)
        {
            if (llDetectedKey(count) == llGetOwner())
            {
                clickedAt = llGetTime();
                serveMaker("advice");
                if (card == "" && trial == "" && (refused || (sought && read(KEPT) == ""))) seek();
            }
        }
    }

    listen(integer channel, string name, key speaker, string words)
    {
        if (channel != CHANNEL) hearOwner(words);
        else if (llGetOwnerKey(speaker) == llGetOwner() && llGetSubString(words, 0, 31) == sealOf(speaker, llDeleteSubString(words, 0, 31)))
            hearObject(speaker, llDeleteSubString(words, 0, 31));
    }

    // Nobody has answered in time.
    timer()
    {
        llSetTimerEvent(0.0);
        askers = [];
        if (!seeking) return;
        seeking = FALSE;
        if (sought || refused) showWays();
        else if (llStringLength(BOX)) attempt("first");
        else waitForOwner();
        sought = TRUE;
    }
}
