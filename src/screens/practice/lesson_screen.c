/* A lesson of three throws, for someone who has read nothing. */
#include "base/translate.h"
#include "play/match_hud.h"
#include "play/turn_help.h"
#include "ui/ui.h"
#include "widgets/hud.h"
#include "widgets/keys.h"
#include "widgets/panel.h"

#define TEXT_LINES 3
#define WIDE_COLS 62
/* After this many misses, the lesson goes on anyway. */
#define MOST_TRIES 3

/* Slower than a match's, and it waits at the top. */
static const struct meter lesson_meter = {
    .start = 700, .rate = 7, .fumbles = false};
static const int offers[CALLS] = {10, 20};

static const struct part {
    int pot_x;
    enum call goal;
    bool band_beforehand;
    struct phrase text[TEXT_LINES];
} parts[] = {
    {860,
     CALL_MOUTH,
     true,
     {{N_("Mouth is the pot's wide opening. An Ear is a narrow one."),
       N_("Mouth: the wide hole. Ear: narrow.")},
      {N_("The gold band on the meter is the power that scores."),
       N_("The meter's gold band scores.")},
      {N_("Start the meter, and throw when it reaches the band."),
       N_("Throw when the meter reaches it.")}}},
    {860,
     CALL_EAR,
     true,
     {{N_("An Ear pays more, but only if you call it first."),
       N_("An Ear pays more, if you call it.")},
      {N_("Press Tab, or click Ear at the top. Its band is thinner."),
       N_("Press Tab, or tap Ear at the top.")},
      {N_("The band moves with your aim: try that too."),
       N_("The band moves with your aim.")}}},
    {1040,
     CALL_MOUTH,
     false,
     {{N_("In a match the band shows only after you have thrown."),
       N_("In a match the band comes after.")},
      {N_("Guess the first throw, and then correct it."),
       N_("Guess first, and then correct.")},
      {N_("Keep your aim, and the band stays."),
       N_("Keep your aim, and the band stays.")}}},
};
static const struct phrase farewell[TEXT_LINES] = {
    {N_("That is all there is to it."), N_("That is all there is to it.")},
    {N_("A match has twelve arrows, and its meter is quicker."),
     N_("A match's meter is quicker.")},
    {N_("Do not let it run over the top."),
     N_("Do not let it run over the top.")}};

struct lesson {
    struct screen screen;
    int part, tries;
    bool remembered; /* that it was taken */
    struct turn turn;
};

static bool
is_over(const struct lesson *lesson)
{
    return lesson->part == COUNT(parts);
}

static void
show_band(struct lesson *lesson)
{
    if (!is_over(lesson) && parts[lesson->part].band_beforehand &&
        lesson->turn.animation.phase == PHASE_AIMING)
        turn_find_band(&lesson->turn);
}

static void
begin_turn(struct lesson *lesson)
{
    if (is_over(lesson))
        return;

    struct field field = field_with_pot(parts[lesson->part].pot_x);

    if (lesson->tries == 0 && !field_equal(&field, &lesson->turn.stage.field))
        turn_clear(&lesson->turn);
    turn_begin(&lesson->turn, 0, &field);
    turn_call(&lesson->turn,
              lesson->tries > 0 ? lesson->turn.attempt.call : CALL_MOUTH);
    show_band(lesson);
}

static bool
hit_as_called(const struct turn *turn)
{
    return turn_flight(turn)->fate == call_goal(turn->attempt.call);
}

static void
take_event(void *context, enum turn_event news)
{
    struct lesson *lesson = context;
    struct ui *ui = lesson->screen.ui;
    struct turn *turn = &lesson->turn;

    if (news == TURN_LANDED) {
        enum call call = turn->attempt.call;
        bool hit = hit_as_called(turn), in = flight_went_in(turn_flight(turn));
        struct outcome outcome = {turn->attempt,
                                  0,
                                  hit  ? FEAT_FIRST
                                  : in ? FEAT_LUCK
                                       : FEAT_MISS,
                                  hit ? offers[call] : in,
                                  {0}};
        struct banner banner =
            banner_for_match(turn_flight(turn), &outcome, hit);

        banner_hold_longer(&banner);
        banner.steps = banner.hold_steps;
        turn_show_result(
            turn, goal_of(call_goal(GREATER(call, parts[lesson->part].goal))),
            banner, ui->clock.now);
    } else if (news == TURN_OVER) {
        if ((hit_as_called(turn) &&
             turn->attempt.call >= parts[lesson->part].goal) ||
            ++lesson->tries == MOST_TRIES) {
            lesson->part++;
            lesson->tries = 0;
        }
        begin_turn(lesson);
    }
    turn_tell_ui(turn, news, ui);
}

static void
open_lesson(struct screen *screen, const struct route *route)
{
    struct lesson *lesson = (struct lesson *)screen;

    (void)route;
    turn_init(&lesson->turn, &lesson_meter,
              preferences_untimed(&screen->ui->preferences),
              screen->ui->clock.now);
    lesson->turn.guided = true;
    lesson->turn.stage.scenery = &garden_scenery;
    lesson->turn.stage.mood = MOOD_WATCHING;
    begin_turn(lesson);
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct lesson *lesson = (struct lesson *)screen;
    struct ui *ui = screen->ui;
    enum action action = key_action(event);

    if (action == ACTION_BACK && !lesson->turn.input.charge.running)
        ui_go(ui, (struct route){.screen = SCREEN_TITLE});
    else if (is_over(lesson) && action == ACTION_ENTER)
        ui_go(ui, (struct route){.screen = SCREEN_MATCH});
    else if (!is_over(lesson) &&
             !turn_handle_call(&lesson->turn, event, &ui->canvas))
        take_event(lesson, turn_handle(&lesson->turn, event,
                                       &ui->canvas.viewport, ui->clock.now));
}

static nanos
deadline(const struct screen *screen)
{
    return turn_deadline(&((const struct lesson *)screen)->turn,
                         screen->ui->clock.now);
}

static void
advance(struct screen *screen, const struct link_status *link_status)
{
    turn_run(&((struct lesson *)screen)->turn, screen->ui, link_status,
             take_event, screen);
}

/* It is no loss if this cannot be stored: the menu only offers it again. */
static void
prepare(struct screen *screen)
{
    struct lesson *lesson = (struct lesson *)screen;
    struct fault ignored;

    if (!lesson->remembered)
        preferences_set(&screen->ui->preferences, SETTING_LESSON_TAKEN, true,
                        &ignored);
    lesson->remembered = true;
    show_band(lesson);
}

/* Under the HUD, and only while the arrow is in the hand. */
static void
draw_text(struct canvas *canvas, const struct phrase text[TEXT_LINES])
{
    bool wide = canvas->grid.cols >= WIDE_COLS + PANEL_FRAME_COLS,
         framed = canvas->grid.rows >= 20;
    struct box box = panel_place(
        canvas, wide ? WIDE_COLS - 4 : LEAST_COLS - PANEL_FRAME_COLS,
        TEXT_LINES, 0);

    box.row = 2 + framed;
    if (framed)
        panel_draw(canvas, box, _("Lesson"));
    else
        canvas_clear(canvas, box.col + 1, box.row, box.cols + 1, TEXT_LINES,
                     INK_PANEL);
    for (int i = 0; i < TEXT_LINES; i++)
        canvas_centred(canvas, box.row + i, INK_TEXT,
                       _(wide ? text[i].full : text[i].brief));
}

static nanos
draw(const struct screen *screen, struct canvas *canvas,
     struct backdrop *backdrop)
{
    const struct lesson *lesson = (const struct lesson *)screen;
    nanos stamp = turn_draw(
        &lesson->turn, &(struct turn_trimmings){.score_col = HUD_SCORE_COL},
        canvas, backdrop);
    int shown = LESSER(lesson->part + 1, COUNT(parts));
    int col = hud_score(canvas, _("Step"),
                        sentence("%d/%d", shown, COUNT(parts)).text, 3, false);
    const struct reading skip = {_("Esc skips"), {""}};
    int skip_cols = canvas_text_width(canvas, skip.label) + 2;

    match_hud_draw_calls(canvas, col, offers, &lesson->turn);
    hud_readings(canvas, 0, &skip, 1);
    canvas_key(canvas, canvas->grid.cols - skip_cols, 0, skip_cols,
               KEY_CODE_ESCAPE);
    if (turn_is_idle(&lesson->turn))
        draw_text(canvas,
                  is_over(lesson) ? farewell : parts[lesson->part].text);
    if (is_over(lesson))
        prompt_draw(
            canvas,
            (struct phrase){N_("{Enter} plays a match   {m} menu   {q} quit"),
                            N_("{Enter} plays a match  {m} menu  {q} quit")});
    return stamp;
}

static void
explain(const struct screen *screen, struct help *help)
{
    turn_help(help, &((const struct lesson *)screen)->turn, true);
}

const struct screen_type lesson_screen = {
    .size = sizeof(struct lesson),
    .open = open_lesson,
    .handle = handle,
    .deadline = deadline,
    .advance = advance,
    .prepare = prepare,
    .draw = draw,
    .explain = explain,
    .throws = true,
};
