#include "hud/instructions.h"

#include "base/translate.h"
#include "widgets/hud.h"
#include "widgets/panel.h"

#define BUTTON_COLS 17
#define BUTTON_ROWS 3

static struct phrase
untimed_prompt(const struct display *display)
{
    if (display->touch)
        return (struct phrase){
            N_("{Throw|Throw}   {Arrows|Arrows} aim   {-} {+} power   {m} menu "
               "  {?} keys"),
            N_("{Throw|Throw}  {Arrows|Arrows} aim  {-} {+} power  {m} menu")};
    return (struct phrase){
        N_("{Arrow keys|Arrows} aim   {[} {-} {+} {]} set the power   {Space} "
           "throws   {?} keys  {q} quit"),
        N_("{-} {+} set the power  {Space} throws  {?} keys")};
}

static struct phrase
aiming_prompt(const struct display *display)
{
    if (display->touch)
        return (struct phrase){
            N_("{Throw|Throw} starts the meter   Tap the field, or "
               "{Arrows|Arrows}, to aim   {m} menu  {?} keys"),
            N_("{Throw|Throw}   {Arrows|Arrows} aim   {m} menu   {?} keys")};
    if (display->mouse && display->key_up)
        return (struct phrase){
            N_("{Mouse}/{arrows} aim   Hold {click} or {Space}, let go to "
               "throw   {?} keys  {q} quit"),
            N_("Hold {click} or {Space}, let go  {?} keys")};
    if (display->mouse)
        return (struct phrase){
            N_("{Mouse}/{arrows} aim   Hold {click}, or tap {Space} twice, to "
               "throw   {?} keys  {q} quit"),
            N_("Hold {click} or tap {Space} twice  {?} keys")};
    if (display->key_up)
        return (struct phrase){
            N_("{Arrow keys} aim   Hold {Space}, let go to throw   {?} keys  "
               "{q} quit"),
            N_("{Arrows} aim  Hold {Space}, let go  {?} keys")};
    return (struct phrase){N_("{Arrow keys} aim   Tap {Space} to charge, again "
                              "to throw   {?} keys  {q} quit"),
                           N_("{Arrows} aim  {Space} twice throws  {?} keys")};
}

static struct phrase
charging_prompt(enum trigger trigger, const struct display *display)
{
    if (trigger == TRIGGER_TOUCH)
        return (struct phrase){
            N_("{Throw|Throw} with a tap anywhere   {Esc} cancels"),
            N_("{Throw|Throw} with a tap anywhere  {Esc} cancels")};
    if (trigger == TRIGGER_TAPS && !display->key_up)
        return (struct phrase){N_("Tap {Space} again to throw   {Esc} cancels"),
                               N_("{Space} again throws  {Esc} cancels")};
    return (struct phrase){N_("{Let go} to throw   {Esc} cancels"),
                           N_("{Let go} to throw  {Esc} cancels")};
}

static struct phrase
prompt(const struct turn *turn, const struct display *display)
{
    if (turn->scripted || turn->animation.phase == PHASE_RESULT)
        return (struct phrase){N_("{Any key|x} skips   {q} quit"),
                               N_("{Any key|x} skips  {q} quit")};
    if (turn->animation.phase == PHASE_FLYING)
        return (struct phrase){N_("{q} quit"), N_("{q} quit")};
    if (turn_is_charging(turn))
        return charging_prompt(turn->input.trigger, display);
    return turn->untimed ? untimed_prompt(display) : aiming_prompt(display);
}

/* Draws a large Throw button, if it fits. The prompt always has a small one. */
static void
draw_button(struct canvas *canvas)
{
    int cols = GREATER(BUTTON_COLS, canvas_text_width(canvas, _("Throw")) +
                                        PANEL_FRAME_COLS);
    struct box box = {(canvas->grid.cols - cols) / 2,
                      canvas->grid.rows - 2 - BUTTON_ROWS, cols, BUTTON_ROWS};

    if (box.row < canvas->viewport.floor_row)
        return;
    /* A verdict of several rows takes them from the button. */
    while (box.rows > 0 && canvas_is_covered(canvas, canvas->grid.cols / 2,
                                             box.row + box.rows - 1))
        box.rows--;
    if (box.rows == 0)
        return;
    if (box.rows == BUTTON_ROWS)
        panel_frame(canvas, box, INK_LACQUER);
    else
        panel_slip(canvas, box, INK_LACQUER);
    canvas_centred(canvas, box.row + (box.rows - 1) / 2, INK_GOLD, _("Throw"));
    if (box.rows < BUTTON_ROWS && !canvas_is_painted(canvas))
        canvas_embolden(canvas, box.col, box.row, box.cols, true);
    for (int row = box.row; row < box.row + box.rows; row++)
        canvas_key(canvas, box.col, row, box.cols, KEY_CODE_THROW);
}

void
instructions_draw(struct canvas *canvas, const struct turn *turn)
{
    if (canvas->display.touch && turn->animation.phase == PHASE_AIMING &&
        !turn->resting && !canvas->drops_presses)
        draw_button(canvas);
    if (turn->untimed && turn->animation.phase == PHASE_AIMING &&
        turn_has_motion(turn))
        hud_keys(canvas, canvas->grid.cols, hud_row_under_readings(canvas),
                 _("{<} {>} moment"));
    prompt_draw_on_row(canvas, canvas->grid.rows - 1,
                       prompt(turn, &canvas->display));
}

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
    {N_("Tab"),
     {N_("call the mouth, or the fine way"), N_("change your call")}},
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
    help_add_note(help,
                  N_("Mouth is the pot's wide opening. The other call is the "
                     "fine way: an ear, a ring, an arch, a bounce or a far "
                     "pot. Only the way that you call pays, as shown on top."));
    help_add_note(help, N_("In a round of four, the mouth pays 10, 5, 5 and "
                           "15, and the fine way 10 more. After a miss the 5s "
                           "become 1s, and their fine ways 10."));
    help_add_note(help,
                  N_("Twelve hits are a perfect pot, which beats any score."));
    turn_help(screen, help);
}
