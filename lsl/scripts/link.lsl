// Glowgammon link: talks to the service, for a board or a scoreboard disc.
//
// It gathers events from the other scripts, and posts them in numbered requests,
// one at a time and within the grid's throttle. A request that fails is repeated;
// the service acts on it once. Each page of a reply goes to the stage script.
// Link messages 7100-7199 are ours.

integer RESTARTED = 7100;    // in: a script has lost what the service told it
integer EVENT = 7101;        // in: lines to send; id is the avatar behind them, if any
integer CLICK = 7102;        // in: a bystander's touch line
integer PLAYER_CLICK = 7103; // in: a player's, after a dimmed line if it put a glow out
integer SETTINGS = 7105;     // in: the key script has left the address and the secret
integer PRESENT = 7106;      // in: the script named answers INSPECT
integer OPENED = 7110;       // out: forget what the service told you
integer ANSWERED = 7111;     // out: a whole reply has been run
integer PAGE = 7112;         // out: a page of a reply
integer TROUBLE = 7113;      // in and out: text is for the owner, id for everyone
integer INSPECT = 7114;      // out: check the object, then have the key script start
integer ORDER = 7120;        // in: id is an operation, text its fields
integer PAGE_DONE = 7121;    // in

integer SETTLING = 0; // changes come in bunches
integer CALLING = 1;  // until the other scripts have answered
integer STOPPED = 2;  // until the settings come
integer IDLE = 3;
integer DUE = 4;      // a request waits for its turn
integer SENT = 5;
integer STAGED = 6;   // the stage script has the reply
integer phase;

string PASSWORD = ""; // the kit fills it in
integer EDITION = 2;     // of these scripts
float GAP = 1.11;        // seconds between requests on OpenSimulator, after a burst of two
integer MOST_CLICKS = 8;
float NEVER = 1.0e9;

list silent; // the jobs of the scripts that have yet to answer
string url;
string secret;

integer connection;
integer number;
integer part;
integer more;      // the reply has another page
string preface;    // the lines of request `number` that are no events
string sending;    // its events
key request;
integer failures;  // in a row

string queue;      // events for the next request
integer clicks;    // players' clicks among them
list bystanders;   // clicks that go after those

float away;        // seconds that the service has been out of reach, in all
float nearby;      // metres within which somebody must be, for the alarm
key poll;

// Countdowns in seconds. A clock that only ran up would lose its precision.
float patience;    // until this phase is given up
float backOff;     // until a retry, unless somebody clicks
float barred;      // until the grid may be asked again
float nextTurn;    // until our own pace allows a request
float alarm = NEVER;
float nextPoll = NEVER;

tell(integer message, string text)
{
    llMessageLinked(LINK_THIS, message, text, "");
}

trouble(string notice, string advice)
{
    llMessageLinked(LINK_THIS, TROUBLE, advice, notice);
}

// ---- Starting

forget()
{
    alarm = nextPoll = NEVER;
    poll = "";
    tell(OPENED, "");
}

restart()
{
    forget();
    queue = sending = preface = secret = "";
    bystanders = [];
    clicks = connection = number = part = failures = 0;
    backOff = 0.0;
    phase = SETTLING;
    patience = 0.3 + llFrand(0.4);
}

integer holds(string job)
{
    return llGetInventoryType("Glowgammon " + job) == INVENTORY_SCRIPT;
}

begin()
{
    phase = STOPPED;
    patience = 10.0;
    if (holds("builder")) return;
    // A script that was saved empty has the right name and runs, so only its silence shows it.
    phase = CALLING;
    patience = 30.0; // the talk script may be asleep for 20
    silent = ["stage", "talk", "key"];
    if (holds("board")) silent += "board";
    else silent += "disc";
    tell(INSPECT, "");
}

answered(string job)
{
    integer i = llListFindList(silent, [job]);
    if (i >= 0) silent = llDeleteSubList(silent, i, i);
    if (phase == CALLING && silent == []) phase = DUE;
}

// ---- Requests

// Reads what only our scripts can have written: anything unprotected is removed first.
string hidden(string name)
{
    llLinksetDataDelete(name);
    return llLinksetDataReadProtected(name, PASSWORD);
}

nextRequest(string lines)
{
    preface = lines + "chance|" + (string)llGenerateKey() + "\n";
    ++number;
    part = 0;
    phase = DUE;
}

// Adds to a list of times, and returns the latest 22. They are in linkset data,
// since the grid's counts may outlive a reset.
list note(string name, list latest)
{
    list times = llList2List(llCSV2List(llLinksetDataRead(name)) + latest, -22, -1);
    llLinksetDataWrite(name, llList2CSV(times));
    return times;
}

// Second Life allows 25 requests in 20 seconds. There fourteen may go at once, and
// eight more are spread over the rest of that time, so that play never stands still.
pace(list latest)
{
    nextTurn = later(nextTurn, -GAP) + GAP;
    if (llSubStringIndex(llGetEnv("sim_channel"), "Second Life") != 0) return;
    list times = note("gg.sent", latest);
    nextTurn = -GAP;
    integer back;
    for (back = 14; back <= 22; ++back) // the times are whole seconds, hence the 1
        nextTurn = later(nextTurn, llList2Integer(times, -back) + 1 - llGetUnixTime() + (back - 13) / 0.45);
}

key post(integer page)
{
    pace([llGetUnixTime()]);
    string route = "/v1/scoreboard";
    if (holds("board")) route = "/v1/board";
    list body = [llDumpList2String(["glowgammon|1", secret, connection, number, page, (integer)away, EDITION], "|") + "\n"];
    if (page == 0) body = body + preface + sending;
    if (page == 0 && number == 1) body += hidden("gg.items"); // not kept, which leaves room for the reply
    return llHTTPRequest(url + route, [HTTP_METHOD, "POST", HTTP_BODY_MAXLENGTH, 4096], (string)body);
}

// Doubles the wait, with jitter, so that a region's objects do not all return together.
fail(string cause)
{
    float longest = 60.0;
    if (++failures > 60) longest = 600.0;
    if (failures < 6) longest = 1 << failures;
    backOff = longest * (0.5 + llFrand(0.5));
    phase = DUE;
    if (failures > 1 && cause != "")
        trouble("The service is not answering. Trying again; nothing is lost.",
            "I cannot reach the service at " + url + " (" + cause + "). I will keep trying.");
}

send()
{
    phase = SENT;
    patience = 6.0;
    if (failures > 2) patience = 30.0;
    request = post(part);
    if (request == "")
    {
        phase = STOPPED;
        trouble("Not set up yet.", "This grid does not let me call " + url
            + ". Its operator must list that in OutboundDisallowForUserScriptsExcept.");
    }
    else if (request == NULL_KEY)
    {
        fail("the grid refused the call: too many calls, or a private address");
        if (failures > 1) barred = 45.0; // on Second Life, only silence ends a throttle
    }
}

// Five replies of 500 or more in a minute get a script blocked, so stop at three.
// After two, first give attempts that seemed lost the time to fail as well.
countErrors(list latest)
{
    list times = note("gg.errors", latest);
    integer now = llGetUnixTime();
    barred = later(llList2Integer(times, -3) + 62 - now, llList2Integer(times, -2) + 31 - now);
}

receive(integer status, string page)
{
    string mark = llList2String(llParseString2List(llGetSubString(page, -8, -1), ["\n"], []), -1);
    string first = llGetSubString(page, 0, 7);
    more = mark == "more";
    // The talk script follows a move, and must hear how the next request fares.
    if (status == 410 || failures)
        llLinksetDataWriteProtected("gg.moved", (string)status + "|" + llMD5String(llGetSubString(secret, 0, 31), 0) + "|"
            + llGetSubString(page, 0, 599 * (status == 410)), PASSWORD);
    if (mark != "end" && !more) fail("status " + (string)status + ", with no complete reply");
    else if (status == 410) fail("");
    else if (status == 429) fail("it is busy");
    else if (first == "refused|")
    {
        // Give these events up, lest they be the cause, and start again.
        sending = preface = "";
        connection = number = part = 0;
        fail("");
        backOff += 15.0;
        if (status == 401)
        {
            backOff += 3600.0; // the operator may yet restore the key
            llLinksetDataWriteProtected("gg.key.refused", "1", PASSWORD);
        }
        trouble("Out of order for now.",
            llUnescapeURL(llList2String(llParseString2List(page, ["|", "\n"], []), 1)));
    }
    else if (first == "connect|")
    {
        connection = (integer)llGetSubString(page, 8, 18);
        number = 0;
        forget();
        // Only the first request of a connection says what this object is.
        key former = llLinksetDataRead("gg.object");
        nextRequest("open|" + llEscapeURL(llLinksetDataRead("gg.record")) + "|" + (string)(former != llGetKey() && llKey2Name(former) != "")
            + "|" + (string)llGetAttached() + "\n");
    }
    else
    {
        sending = preface = "";
        failures = 0;
        phase = STAGED;
        patience = 120.0;
        tell(PAGE, page);
    }
}

// ---- Waiting

// Keeps a long outage from filling the memory. What matters more gets a higher limit.
integer fits(string lines, integer limit)
{
    return llStringLength(sending) + llStringLength(queue) + llStringLength((string)bystanders + lines) < limit;
}

enqueue(string lines)
{
    lines += "\n";
    integer limit = 1900;
    if (llStringLength(lines) < 64) limit = 2200; // nobody would send "gone" again
    if (fits(lines, limit) && llSubStringIndex(queue, lines) < 0) queue += lines;
}

click(integer byPlayer, string line)
{
    // The glow must be set right even if there is no room for the click.
    integer touchAt = llSubStringIndex(line, "\n") + 1;
    if (touchAt) enqueue(llGetSubString(line, 0, touchAt - 2));
    line = llGetSubString(line, touchAt, -1);
    if (clicks + llGetListLength(bystanders) >= MOST_CLICKS)
    {
        if (!byPlayer || clicks >= MOST_CLICKS) return;
        bystanders = llDeleteSubList(bystanders, -1, -1);
    }
    if (!fits(line, 1400 + 400 * byPlayer)) return;
    clicks += byPlayer;
    if (byPlayer) queue += line + "\n";
    else bystanders += line + "\n";
}

integer somebodyNear()
{
    list avatars = llGetAgentList(AGENT_LIST_REGION, []);
    integer i = llGetListLength(avatars);
    while (i-- > 0)
    {
        vector at = llList2Vector(llGetObjectDetails(llList2Key(avatars, i), [OBJECT_POS]), 0);
        if (llVecDist(at, llGetPos()) <= nearby) return TRUE;
    }
    return FALSE;
}

obey(string operation, string text)
{
    if (operation == "wake")
    {
        list fields = llParseString2List(text, ["|"], []);
        alarm = llList2Float(fields, 0);
        if (alarm < 0.0) alarm = NEVER;
        nearby = llList2Float(fields, 1);
    }
    else if (operation == "poll")
    {
        if (!(integer)text) nextPoll = NEVER;
        else if (nextPoll > 60.0) nextPoll = 0.0;
    }
    else if (operation == "reset")
    {
        llLinksetDataWriteProtected("gg.key.reset", "1", PASSWORD); // that script has the room to reset the others
        llResetScript();
    }
}

// Brings the countdowns up to date. Every event begins with it.
passTime()
{
    float passed = llGetAndResetTime();
    if (failures) away += passed;
    patience -= passed;
    backOff -= passed;
    barred -= passed;
    nextTurn -= passed;
    alarm -= passed;
    nextPoll -= passed;
}

float later(float a, float b)
{
    if (a > b) return a;
    return b;
}

// Does whatever has fallen due, and sets the timer for the next thing. Every event ends with it.
proceed()
{
    if (patience <= 0.0)
    {
        if (phase == SETTLING) begin();
        else if (phase == CALLING)
        {
            phase = STOPPED;
            string advice = "\"Glowgammon " + llList2String(silent, 0) + "\" is missing, or does not answer. Replace it from the kit.";
            if (llList2String(silent, 0) == "stage") llOwnerSay(advice);
            else trouble("Not set up yet.", advice);
        }
        else if (phase == SENT) fail("no reply");
        else if (phase == STAGED) obey("reset", "");
    }
    if (alarm <= 0.0)
    {
        alarm = NEVER;
        if (nearby == 0.0) enqueue("wake|0");
        else if (somebodyNear()) enqueue("wake|1");
        else alarm = 2.0;
    }
    integer waiting = queue != "" || bystanders != [];
    if (nextTurn <= 0.0 && barred <= 0.0 && backOff <= 0.0)
    {
        if (phase == IDLE && waiting)
        {
            sending = queue + (string)bystanders;
            queue = "";
            bystanders = [];
            clicks = 0;
            nextRequest("");
        }
        if (phase == DUE) send();
        else if (phase == IDLE && nextPoll <= 0.0 && nextTurn <= -GAP) // which leaves room for a click
        {
            poll = post(-1);
            nextPoll = 30.0;
        }
    }

    float next = later(later(barred, backOff), nextTurn);
    if (phase == IDLE && !waiting) next = later(next, later(nextPoll, nextTurn + GAP));
    else if (phase == STOPPED) next = NEVER;
    else if (phase != IDLE && phase != DUE) next = patience;
    if (alarm < next) next = alarm;
    if (next > NEVER / 2.0) llSetTimerEvent(0.0);
    else llSetTimerEvent(later(next + 0.01, 0.1));
}

default
{
    state_entry()
    {
        countErrors([]);
        pace([]);
        restart();
        proceed();
    }

    on_rez(integer parameter)
    {
        passTime();
        restart();
        proceed();
    }

    attach(key wearer)
    {
        passTime();
        if (wearer == NULL_KEY)
        {
            // There may be just time to say so. If not, the next connection shows it.
            enqueue("detached");
            proceed();
        }
        restart();
        proceed();
    }

    changed(integer change)
    {
        if (!(change & (CHANGED_INVENTORY | CHANGED_OWNER | CHANGED_REGION_START))) return;
        passTime();
        restart();
        // The region may have been rolled back, and all its objects wake together.
        if (change & CHANGED_REGION_START) backOff = llFrand(10.0);
        proceed();
    }

    http_response(key id, integer status, list metadata, string page)
    {
        passTime();
        if (status >= 500) countErrors([llGetUnixTime()]);
        if (id == request && phase == SENT) receive(status, page);
        else if (id == poll && nextPoll < 60.0)
        {
            // After a failure too: a numbered request will look into it.
            if (llGetSubString(page, 0, 2) != "end") enqueue("changed");
            nextPoll = 1.0;
        }
        proceed();
    }

    link_message(integer sender, integer message, string text, key id)
    {
        if (sender != llGetLinkNumber()) return; // a linked prim may hold anybody's script
        if (message == TROUBLE && phase == CALLING)
        {
            phase = STOPPED; // the owner has been told why
            patience = 10.0;
        }
        if (message < RESTARTED || message > PAGE_DONE || (message >= OPENED && message < ORDER)) return;
        passTime();
        // With somebody waiting, try now. Otherwise do not call in step with other discs.
        if (message < SETTINGS && id != "") backOff = 0.0;
        else if (message == EVENT && phase == IDLE && queue == "") backOff = llFrand(0.4);
        if (message == RESTARTED) restart();
        else if (message == PRESENT) answered(text);
        else if (message == SETTINGS)
        {
            list settings = llParseString2List(hidden("gg.secret." + llMD5String(PASSWORD + (string)llGetOwner(), 0)), ["|"], []);
            url = llList2String(settings, 0);
            secret = llList2String(settings, 1);
            if (phase == STOPPED) phase = CALLING;
            answered("key");
        }
        else if (message == EVENT) enqueue(text);
        else if (message == CLICK || message == PLAYER_CLICK)
        {
            if (phase == STOPPED && patience <= 0.0) restart(); // it may have been mended
            else click(message == PLAYER_CLICK, text);
        }
        else if (phase == STAGED)
        {
            if (message == ORDER) obey(id, text);
            else if (more)
            {
                ++part;
                phase = DUE;
            }
            else
            {
                phase = IDLE;
                tell(ANSWERED, "");
            }
        }
        proceed();
    }

    timer()
    {
        passTime();
        proceed();
    }
}
