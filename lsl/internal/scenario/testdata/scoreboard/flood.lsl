// Says 50 results in one go for each touch: the owner beats the bot for a point.
default
{
    touch_start(integer count)
    {
        integer i;
        for (i = 0; i < 50; ++i) llRegionSay(-248163264, llList2CSV(["BBG", llGetOwner(), llGetKey(), 1]));
    }
}
