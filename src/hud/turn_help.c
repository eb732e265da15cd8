#include "hud/turn_help.h"

#include "base/translate.h"
#include "play/driver.h"

static const struct help_line aiming[] = {
    {N_("Up Down k j"),
     {N_("raise or lower the arrow by 1 degree"), N_("aim by 1 degree")}},
    {N_("Left Right h l"),
     {N_("raise or lower it by 0.1 degree"), N_("aim by 0.1 degree")}},
};
static const struct help_line timed[] = {
    {N_("Mouse"),
     {N_("point to aim; hold the button, let go to throw"),
      N_("aim; hold and let go")}},
    {N_("Space"),
     {N_("charge; let go, or tap again, to throw"), N_("charge, then throw")}},
    {N_("Enter"), {N_("throw at once, during a charge"), N_("throw at once")}},
    {N_("Esc"),
     {N_("cancel a charge, as the right button does"), N_("cancel a charge")}},
};
static const struct help_line untimed[] = {
    {N_("Mouse"),
     {N_("click the field to aim, the meter for power"),
      N_("click field or meter")}},
    {"+ -",
     {N_("raise or lower the power by one step"), N_("power by one step")}},
    {"] [", {N_("raise or lower it by five"), N_("power by five steps")}},
    {N_("Space Enter"), {N_("throw"), N_("throw")}},
};
static const struct help_line calling[] = {
    {N_("Tab"), {N_("call the mouth or an ear"), N_("call mouth or ear")}},
};
static const struct help_line moments[] = {
    {"< >",
     {N_("move what swings or blows back, or on"),
      N_("move things back, or on")}},
};

void
turn_help(const struct screen *screen, struct help *help)
{
    const struct turn *turn = &((const struct driver *)screen)->turn;

    help_add(help, aiming, COUNT(aiming));
    if (turn->untimed)
        help_add(help, untimed, COUNT(untimed));
    else
        help_add(help, timed, COUNT(timed));
    if (turn->untimed && turn_has_motion(turn))
        help_add(help, moments, COUNT(moments));
    if (turn->takes_calls)
        help_add(help, calling, COUNT(calling));
    help_add_note(help,
                  N_("The gold band on the meter is the power that scores, "
                     "while your aim stays as it was."));
}

void
turn_help_with_points(const struct screen *screen, struct help *help)
{
    help_add_note(
        help,
        N_("Mouth is the pot's wide opening, and an Ear a narrow one "
           "beside it. Only the one that you call pays, as shown on top."));
    help_add_note(
        help,
        N_("In a round of four, the mouth pays 10, 5, 5 and 15, and an ear "
           "10 more. After a miss the 5s become 1s, and those ears 10."));
    help_add_note(help,
                  N_("Twelve hits are a perfect pot, which beats any score."));
    turn_help(screen, help);
}
