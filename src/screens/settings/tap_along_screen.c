/* Measures a hidden lag, by having the player tap along with the picture. */
#include "base/translate.h"
#include "rules/tap_along.h"
#include "ui/ui.h"
#include "widgets/keys.h"
#include "widgets/panel.h"
#include "widgets/prompt.h"

#define PANEL_COLS 60
#define PANEL_ROWS 7
#define POT_X 1460
#define MARK_COL 4
/* How long a note is in sight before it reaches the mark. */
#define APPROACH MILLISECONDS(1500)
/* The last tap may arrive as late as the longest lag. */
#define LAST_TAP_WAIT MILLISECONDS(SETTING_MOST_LAG_MS)

enum part { PART_READY, PART_TAPPING, PART_MEASURED, PART_UNEVEN };

struct tapping {
    struct screen screen;
    enum screen_name then;
    enum part part;
    nanos began, shown; /* `shown` is whole steps since `began` */
    struct tap_along test;
    int lag_ms;
};

static void
open_tapping(struct screen *screen, const struct route *route)
{
    ((struct tapping *)screen)->then = route->then;
}

static void
start(struct tapping *tapping)
{
    tapping->part = PART_TAPPING;
    tapping->began = tapping->screen.ui->clock.now;
    tapping->shown = 0;
    tapping->test = (struct tap_along){0};
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct tapping *tapping = (struct tapping *)screen;
    enum action action = key_action(event);
    bool tap = action == ACTION_CHARGE || action == ACTION_THROW ||
               event->type == EVENT_PRESS;

    if (action == ACTION_BACK ||
        (action == ACTION_ENTER && tapping->part == PART_MEASURED))
        ui_go(screen->ui, (struct route){.screen = tapping->then});
    else if (event->type == EVENT_CANCEL && tapping->part == PART_TAPPING)
        tapping->part = PART_READY;
    else if (tap && tapping->part == PART_TAPPING)
        tap_along_add(&tapping->test, event->seen - tapping->began);
    else if (tap || (action == ACTION_ENTER && tapping->part != PART_TAPPING))
        start(tapping);
}

static nanos
deadline(const struct screen *screen)
{
    const struct tapping *tapping = (const struct tapping *)screen;

    if (tapping->part != PART_TAPPING)
        return NEVER;
    return step_time(tapping->began, steps_between(0, tapping->shown) + 1);
}

/* A tap is stamped with the start of its frame, which on average was half a
 * step earlier. */
static void
finish(struct tapping *tapping)
{
    struct ui *ui = tapping->screen.ui;
    nanos late;

    ui_guard_input(ui);
    if (!tap_along_lateness(&tapping->test, &late)) {
        tapping->part = PART_UNEVEN;
        return;
    }
    late += ui->terminal.lag + step_time(0, 1) / 2;
    tapping->part = PART_MEASURED;
    tapping->lag_ms =
        (int)CLAMP(late / MILLISECONDS(1), 0, SETTING_MOST_LAG_MS);
    ui_set(ui, preferences_lag_setting(ui->terminal.relay), tapping->lag_ms);
}

static void
advance(struct screen *screen, const struct link_status *link_status)
{
    struct tapping *tapping = (struct tapping *)screen;

    if (tapping->part != PART_TAPPING)
        return;
    tapping->shown =
        step_time(0, steps_between(tapping->began, screen->ui->clock.now));
    if (link_status->overdue >= STALL)
        tapping->part = PART_UNEVEN;
    else if (tapping->shown >= TAP_ALONG_LENGTH + LAST_TAP_WAIT)
        finish(tapping);
}

/* Taps are not drawn, since a player who saw one arrive late would make the
 * next ones early. */
static void
draw_track(struct canvas *canvas, struct box box, const struct tapping *tapping)
{
    bool unicode = canvas->display.unicode;
    int row = box.row + 3, mark = box.col + MARK_COL,
        run_up = box.cols - MARK_COL - 1;
    nanos shown = tapping->part == PART_TAPPING
                      ? tapping->shown
                      : tap_along_note(0) - APPROACH / 2;

    for (int col = box.col; col < box.col + box.cols; col++)
        canvas_put(canvas, col, row, unicode ? U'─' : '-', INK_METER_TRACK);
    canvas_put(canvas, mark, row - 1, unicode ? U'▾' : 'v', INK_CALLED);
    canvas_put(canvas, mark, row, unicode ? U'│' : '|', INK_CALLED);
    canvas_put(canvas, mark, row + 1, unicode ? U'▴' : '^', INK_CALLED);
    for (int note = 0; note < TAP_ALONG_NOTES; note++) {
        nanos ahead = tap_along_note(note) - shown;
        int col = mark + (int)fixed_scale(ahead, run_up, APPROACH);

        if (col >= box.col && col < box.col + box.cols)
            canvas_put(canvas, col, row, unicode ? U'●' : 'O',
                       ahead > 0 ? INK_GOLD : INK_LABEL);
    }
}

static void
draw_result(struct canvas *canvas, struct box box,
            const struct tapping *tapping)
{
    const struct preferences *preferences = &tapping->screen.ui->preferences;
    const char *flag = preferences_overridden_by(preferences, SETTING_LAG);

    if (tapping->part == PART_UNEVEN) {
        canvas_centred(canvas, box.row + 2, INK_BAD, _("Too uneven to tell"));
        canvas_centred(canvas, box.row + 4, INK_TEXT, _("Nothing has changed"));
        prompt_draw(canvas, N_("{Enter} tries again   {Esc} goes back"),
                    N_("{Enter} tries again  {Esc} goes back"));
        return;
    }
    canvas_centred(canvas, box.row + 2, INK_GOLD,
                   sentence(_("Your lag is %d ms"), tapping->lag_ms).text);
    canvas_centred(canvas, box.row + 4, INK_TEXT,
                   flag != NULL
                       ? sentence(_("For now, %s wins over this"), flag).text
                       : _("Your throws now allow for it"));
    prompt_draw(canvas, N_("{Enter} goes on   {Space} measures again"),
                N_("{Enter} goes on  {Space} measures again"));
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct tapping *tapping = (const struct tapping *)screen;
    const struct tableau tableau = tableau_plain(menu_view, POT_X);

    backdrop_draw(&screen->ui->backdrop, canvas, &tableau, NULL);

    struct box box =
        panel_open(canvas, PANEL_COLS, PANEL_ROWS,
                   canvas->viewport.floor_row / 2, _("Measure the lag"));

    if (tapping->part == PART_MEASURED || tapping->part == PART_UNEVEN) {
        draw_result(canvas, box, tapping);
        return 0;
    }
    canvas_centred(canvas, box.row, INK_TEXT,
                   _("Tap as each ball crosses the mark"));
    draw_track(canvas, box, tapping);
    canvas_centred(canvas, box.row + 6, INK_LABEL,
                   _("Go by what you see, not by a beat"));
    if (tapping->part == PART_READY) {
        prompt_draw(canvas,
                    N_("{Space} or a {click} starts ten "
                       "seconds of this   {Esc} goes back"),
                    N_("{Space} starts  {Esc} goes back"));
        return 0;
    }
    prompt_draw(canvas, N_("Tap {Space} or {click}   {Esc} goes back"),
                N_("Tap {Space} or {click}  {Esc} goes back"));
    return tapping->began + tapping->shown;
}

const struct screen_type tap_along_screen = {
    .size = sizeof(struct tapping),
    .open = open_tapping,
    .handle = handle,
    .deadline = deadline,
    .advance = advance,
    .draw = draw,
    .keys = {{N_("Space"),
              {N_("start, and then tap along; a click does too"),
               N_("start; tap along")}},
             {N_("Esc"), {N_("go back"), N_("go back")}}},
};
