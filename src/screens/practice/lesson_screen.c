/* A lesson of three throws, for someone who has read nothing. */
#include "base/translate.h"
#include "hud/instructions.h"
#include "hud/match_hud.h"
#include "widgets/keys.h"
#include "widgets/panel.h"

#define TEXT_LINES 3
#define WIDE_COLS 62
/* In a narrow window the text leaves these columns to the meter. */
#define METER_COLS 4
/* After this many misses, the lesson goes on anyway. */
#define MOST_TRIES 3

/* The lesson's meter is slower than a match's, and waits at the top. */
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
     CALL_PLAIN,
     true,
     {{N_("Mouth is the pot's wide opening. An Ear is a narrow one."),
       N_("Mouth: the wide hole. Ear: narrow.")},
      {N_("The gold band on the meter is the power that scores."),
       N_("The meter's gold band scores.")},
      {N_("Start the meter, and throw when it reaches the band."),
       N_("Throw when the meter reaches it.")}}},
    {860,
     CALL_FINE,
     true,
     {{N_("An Ear pays more, but only if you call it first."),
       N_("An Ear pays more, if you call it.")},
      {N_("Press Tab, or click Ear at the top. Its band is thinner."),
       N_("Press Tab, or tap Ear at the top.")},
      {N_("The band moves with your aim: try that too."),
       N_("The band moves with your aim.")}}},
    {1040,
     CALL_PLAIN,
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
    struct driver driver;
    int part, tries;
    bool is_remembered; /* the setting says that it was taken */
};

static bool
is_over(const struct lesson *lesson)
{
    return lesson->part == COUNT(parts);
}

static void
begin_turn(struct lesson *lesson)
{
    struct turn *turn = &lesson->driver.turn;
    struct field field = field_with_pot(parts[lesson->part].pot_x);

    if (lesson->tries == 0 && !field_equal(&field, &turn->tableau.field))
        turn_clear(turn);
    driver_begin(
        &lesson->driver,
        (struct turn_plan){
            0, OCCUPANT_OWNER, practice_view, &field, .takes_calls = true,
            .call = lesson->tries > 0 ? turn->attempt.call : CALL_PLAIN});
}

static bool
hit_as_called(const struct turn *turn)
{
    return turn_flight(turn)->fate == call_goal(turn->attempt.call);
}

static struct turn_result
score(struct driver *driver)
{
    const struct turn *turn = &driver->turn;
    enum call call = turn->attempt.call,
              wanted = parts[((struct lesson *)driver)->part].goal;
    bool hit = hit_as_called(turn), in = flight_went_in(turn_flight(turn));
    struct outcome outcome = {turn->attempt,
                              .feat = hit  ? FEAT_FIRST
                                      : in ? FEAT_LUCK
                                           : FEAT_MISS,
                              .points = hit ? offers[call] : in};
    struct banner banner = banner_for_match(turn_flight(turn), &outcome, hit);

    banner_hold_longer(&banner);
    banner.steps = banner.hold_steps;
    return (struct turn_result){banner,
                                goal_of(call_goal(GREATER(call, wanted)))};
}

static void
begin_next(struct driver *driver)
{
    struct lesson *lesson = (struct lesson *)driver;

    if ((hit_as_called(&driver->turn) &&
         driver->turn.attempt.call >= parts[lesson->part].goal) ||
        ++lesson->tries == MOST_TRIES) {
        lesson->part++;
        lesson->tries = 0;
    }
    if (!is_over(lesson))
        begin_turn(lesson);
}

static void
open_lesson(struct screen *screen, const struct route *route)
{
    static const struct driver_hooks hooks = {.score = score,
                                              .begin_next = begin_next};

    (void)route;
    driver_open((struct driver *)screen, &hooks, &lesson_meter, DRIVER_GUIDED);
    begin_turn((struct lesson *)screen);
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct lesson *lesson = (struct lesson *)screen;
    enum action action = key_action(event);

    if (action == ACTION_BACK && !turn_is_charging(&lesson->driver.turn))
        ui_go(screen->ui, (struct route){.screen = SCREEN_TITLE});
    else if (!is_over(lesson))
        driver_handle(screen, event);
    else if (action == ACTION_ENTER)
        ui_go(screen->ui, (struct route){.screen = SCREEN_MATCH});
}

/* If the setting cannot be stored, the menu merely offers the lesson again. */
static void
prepare(struct screen *screen)
{
    struct lesson *lesson = (struct lesson *)screen;

    if (!lesson->is_remembered)
        preferences_set(&screen->ui->preferences, SETTING_LESSON_TAKEN, true,
                        IGNORE_FAULT);
    lesson->is_remembered = true;
    if (!is_over(lesson) && parts[lesson->part].band_beforehand &&
        lesson->driver.turn.animation.phase == PHASE_AIMING)
        turn_find_band(&lesson->driver.turn);
}

static void
draw_text(struct canvas *canvas, const struct phrase text[TEXT_LINES])
{
    bool wide = canvas->grid.cols >= WIDE_COLS + PANEL_FRAME_COLS,
         framed = canvas->grid.rows >= 20;
    int edge = framed ? PANEL_FRAME_COLS / 2 : 1, cols = 0;
    const char *lines[TEXT_LINES];

    for (int i = 0; i < TEXT_LINES; i++) {
        lines[i] = _(wide ? text[i].full : text[i].brief);
        cols = GREATER(cols, canvas_text_width(canvas, lines[i]));
    }

    struct box box = panel_place(canvas, cols, TEXT_LINES, 0);

    box.row = 2 + framed;
    box.col = LESSER(GREATER(box.col, METER_COLS + edge),
                     canvas->grid.cols - edge - box.cols);
    if (framed)
        panel_draw(canvas, box, _("Lesson"));
    else
        panel_slip(canvas,
                   (struct box){box.col - 1, box.row, box.cols + 2, TEXT_LINES},
                   INK_PANEL);
    for (int i = 0; i < TEXT_LINES; i++)
        canvas_text(canvas,
                    box.col +
                        (box.cols - canvas_text_width(canvas, lines[i])) / 2,
                    box.row + i, INK_TEXT, lines[i]);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct lesson *lesson = (const struct lesson *)screen;
    nanos stamp =
        turn_draw(&lesson->driver,
                  (struct turn_extras){.score_col = HUD_SCORE_COL}, canvas);
    int shown = LESSER(lesson->part + 1, COUNT(parts));
    int col = hud_score(canvas, _("Step"),
                        sentence("%d/%d", shown, COUNT(parts)).text, 3, false);
    const struct reading skip = {_("Esc skips"), {""}};
    int skip_cols = canvas_text_width(canvas, skip.label) + 2;

    match_hud_draw_calls(canvas, col, offers, &lesson->driver.turn);
    hud_readings(canvas, 0, &skip, 1);
    canvas_key(canvas, canvas->grid.cols - skip_cols, 0, skip_cols,
               KEY_CODE_ESCAPE);
    if (turn_is_idle(&lesson->driver.turn) &&
        !turn_shows_plaque(&lesson->driver.turn))
        draw_text(canvas,
                  is_over(lesson) ? farewell : parts[lesson->part].text);
    if (is_over(lesson))
        prompt_draw(canvas, N_("{Enter} plays a match   {m} menu   {q} quit"),
                    N_("{Enter} plays a match  {m} menu  {q} quit"));
    return stamp;
}

const struct screen_type lesson_screen = {
    .size = sizeof(struct lesson),
    .open = open_lesson,
    .handle = handle,
    .deadline = driver_deadline,
    .advance = driver_advance,
    .prepare = prepare,
    .draw = draw,
    .explain = turn_help_with_points,
    .throws = true,
};
