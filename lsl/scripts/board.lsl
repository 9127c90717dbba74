// Glowgammon board: reports clicks, and notices when a player has gone.
//
// It knows no backgammon: the service decides what a click means. Nothing here
// sleeps, or quick clicks would be lost. Link messages 7100-7199 are ours.

integer RESTARTED = 7100;    // out: ask to be told everything again
integer EVENT = 7101;        // out: a line for the service
integer CLICK = 7102;        // out: a bystander's touch line; id is the avatar
integer PLAYER_CLICK = 7103; // out: a player's, after a dimmed line if it put a glow out
integer PRESENT = 7106;      // out: this script answers INSPECT
integer OPENED = 7110;       // in: forget what the service told us
integer INSPECT = 7114;      // in
integer HELP = 7115;         // out: id clicked HELP
integer ORDER = 7120;        // in: id is an operation, text its fields

integer scene;  // what the board shows, so that the service can tell a late click
list players;   // their keys, as strings
vector reach;   // half the board's size
float margin;   // how far beyond that a player may go
vector lastAt;  // where a worn board was when we last looked

tell(integer message, list fields, key avatar)
{
    llMessageLinked(LINK_THIS, message, llDumpList2String(fields, "|"), avatar);
}

// Answers a click at once, while the request travels. The reply sets the glow right.
// Returns the line that says so, which goes with the click: a message of its own would cost a frame.
string dim(integer link, string prim)
{
    if (llListStatistics(LIST_STAT_MAX, llGetLinkPrimitiveParams(link, [PRIM_GLOW, ALL_SIDES])) <= 0.0) return "";
    llSetLinkPrimitiveParamsFast(link, [PRIM_GLOW, ALL_SIDES, 0.0]);
    return "dimmed|" + prim + "\n";
}

report(integer touched)
{
    key avatar = llDetectedKey(touched);
    integer link = llDetectedLinkNumber(touched);
    vector spot = llDetectedTouchST(touched);
    string prim; // the root has no name of ours: the owner may change it
    if (link > 1) prim = llEscapeURL(llGetLinkName(link));
    integer message = CLICK;
    string dimmed;
    if (llListFindList(players, [(string)avatar]) >= 0)
    {
        message = PLAYER_CLICK;
        if (link > 1 && llList2Integer(llGetLinkPrimitiveParams(link, [PRIM_PHYSICS_SHAPE_TYPE]), 0) == PRIM_PHYSICS_SHAPE_NONE)
            dimmed = dim(link, prim); // one of ours, and not a lamp that the owner linked on
    }
    // The one button that is known here, so that it works without the service.
    integer face = llDetectedTouchFace(touched);
    integer help = llSubStringIndex(prim, "buttons") == 0 && face == 0 && spot.x > 0.7851 && spot.x < 0.9044;
    if (help) tell(HELP, [], avatar);
    tell(message, [dimmed + "touch", avatar, llEscapeURL(llDetectedName(touched)), llEscapeURL(llGetDisplayName(avatar)),
        llSameGroup(avatar), prim, face, spot.x, spot.y, scene,
        llEscapeURL(llGetSubString(llGetAgentLanguage(avatar), 0, 11)), help], avatar);
}

// How far a worn board has moved since the last call. Its llGetPos and llGetRot are the wearer's.
float moved()
{
    vector before = lastAt;
    lastAt = llGetPos() + llGetLocalPos() * llGetRot();
    return llVecDist(before, lastAt) * (llGetAttached() != 0);
}

watch(list fields)
{
    reach = <llList2Float(fields, 0), llList2Float(fields, 1), llList2Float(fields, 2)>;
    margin = llList2Float(fields, 3);
    players = llDeleteSubList(fields, 0, 3);
    moved();
    if (players != []) llSetTimerEvent(1.0);
}

float beyond(float offset, float half)
{
    offset = llFabs(offset) - half;
    if (offset < 0.0) return 0.0;
    return offset;
}

float distanceFromEdge(key avatar)
{
    vector at = llList2Vector(llGetObjectDetails(avatar, [OBJECT_POS]), 0) - llGetPos();
    at /= llGetRot();
    if (llGetAttached()) at = (at - llGetLocalPos()) / llGetLocalRot();
    return llVecMag(<beyond(at.x, reach.x), beyond(at.y, reach.y), beyond(at.z, reach.z)>);
}

// A script that holds controls keeps its prim running on land that forbids scripts.
stayAwake()
{
    if (llGetAttached()) llRequestPermissions(llGetOwner(), PERMISSION_TAKE_CONTROLS);
}

default
{
    state_entry()
    {
        tell(RESTARTED, [], "");
        stayAwake();
    }

    attach(key wearer)
    {
        if (wearer != NULL_KEY) stayAwake();
    }

    run_time_permissions(integer granted)
    {
        // Passed on, so the wearer notices nothing.
        if (granted & PERMISSION_TAKE_CONTROLS) llTakeControls(CONTROL_DOWN, TRUE, TRUE);
    }

    changed(integer change)
    {
        if ((change & CHANGED_TELEPORT) && llGetAttached()) tell(EVENT, ["carried"], "");
    }

    touch_start(integer count)
    {
        integer i;
        for (i = 0; i < count; ++i) report(i);
    }

    link_message(integer sender, integer message, string text, key id)
    {
        if (sender != llGetLinkNumber()) return; // a linked prim may hold anybody's script
        if (message == OPENED) watch([]);
        else if (message == INSPECT) tell(PRESENT, ["board"], "");
        else if (message != ORDER) return;
        else if (id == "scene") scene = (integer)text;
        else if (id == "watch") watch(llParseString2List(text, ["|"], []));
    }

    timer()
    {
        integer i = llGetListLength(players);
        if (i == 0) llSetTimerEvent(0.0);
        float stride = moved();
        while (i-- > 0)
        {
            key avatar = llList2String(players, i);
            // Other ways of asking still find an avatar who left 45 seconds ago.
            integer left = llGetAgentSize(avatar) == ZERO_VECTOR;
            if (left || distanceFromEdge(avatar) > margin)
            {
                players = llDeleteSubList(players, i, i);
                // A wearer who runs off, or over a border, must not win by the other's forfeit.
                if (stride > 100.0 || (stride > 0.3 && !left)) tell(EVENT, ["carried"], "");
                else tell(EVENT, ["gone", avatar, left], "");
            }
        }
    }
}
