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
    panel_frame(canvas, box, INK_LACQUER);
    canvas_centred(canvas, box.row + 1, INK_GOLD, _("Throw"));
    for (int row = box.row; row < box.row + box.rows; row++)
        canvas_key(canvas, box.col, row, box.cols, KEY_CODE_THROW);
}

/* Names the keys that move the field in time, which the prompt leaves out. */
static void
draw_moment_keys(struct canvas *canvas)
{
    const char *keys = _("{<} {>} moment");
    int cols = prompt_width(canvas, keys) + 2,
        row = hud_row_under_readings(canvas);

    canvas_clear(canvas, canvas->grid.cols - cols, row, cols, 1, INK_BAR);
    prompt_put(canvas, canvas->grid.cols - cols + 1, row, keys);
}

void
instructions_draw(struct canvas *canvas, const struct turn *turn)
{
    if (canvas->display.touch && turn->animation.phase == PHASE_AIMING &&
        !turn->resting && !canvas->drops_presses)
        draw_button(canvas);
    if (turn->untimed && turn->animation.phase == PHASE_AIMING &&
        turn_has_motion(turn))
        draw_moment_keys(canvas);
    prompt_draw(canvas, prompt(turn, &canvas->display));
}
