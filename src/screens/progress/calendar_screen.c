/* The calendar, from which a past daily is played or its board is opened. */
#include "base/date.h"
#include "base/translate.h"
#include "boards/history.h"
#include "screens/progress/sections.h"
#include "ui/ui.h"
#include "widgets/keys.h"
#include "widgets/panel.h"

#define POT_X 1450
#define CALENDAR_ROWS 8
#define FIRST_DAY 1
#define BOARD_KEY 's'

struct calendar_page {
    struct screen screen;
    struct totals totals;
    int day; /* the chosen one */
};

static void
open_calendar(struct screen *screen, const struct route *route)
{
    struct calendar_page *page = (struct calendar_page *)screen;
    int today = ui_today(screen->ui);
    struct history history;

    page->day = route->day > 0 ? route->day : today - 1;
    history_open(&screen->ui->storage.home, today, &history);
    page->totals = history.totals;
    history_close(&history);
}

static struct calendar
calendar_of(const struct calendar_page *page)
{
    return (struct calendar){
        &page->totals, section_mark_daily,        page->day, page->day,
        FIRST_DAY,     ui_today(page->screen.ui), '[',       ']'};
}

/* A past daily is played as a match, under the rules that it had on its day. */
static void
play(struct ui *ui, int day)
{
    struct layout_name layout = {daily_rules(&ui->storage, day),
                                 mode_seed_of_day(MODE_DAILY, day)};
    struct saved_game game = {.record = ui_new_record(ui, layout)};

    game.record.is_practice = true;
    ui_go(ui, day < ui_today(ui) ? (struct route){SCREEN_MATCH, .game = &game}
                                 : (struct route){TO_MODE(MODE_DAILY)});
}

static void
handle(struct screen *screen, const struct event *event)
{
    static const int steps[ACTIONS] = {[ACTION_LEFT] = -1,
                                       [ACTION_RIGHT] = 1,
                                       [ACTION_UP] = -DAYS_A_WEEK,
                                       [ACTION_DOWN] = DAYS_A_WEEK};
    struct calendar_page *page = (struct calendar_page *)screen;
    struct ui *ui = screen->ui;
    struct calendar calendar = calendar_of(page);
    enum action action = key_action(event);
    int pressed = calendar_day_pressed(&calendar, &ui->canvas, event);

    if (action == ACTION_ENTER || pressed == page->day)
        play(ui, page->day);
    else if (action == ACTION_BACK)
        ui_go(ui, (struct route){.screen = SCREEN_TITLE});
    else if (event_is_press(event) && event->key == BOARD_KEY)
        ui_go(ui, (struct route){SCREEN_SCORES, .day = page->day});
    calendar_handle(&calendar, event);
    page->day = CLAMP(pressed >= 0 ? pressed : calendar.shown + steps[action],
                      calendar.first, calendar.last);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct calendar_page *page = (const struct calendar_page *)screen;
    const struct tableau tableau = tableau_plain(menu_view, POT_X);
    struct calendar calendar = calendar_of(page);

    backdrop_draw(&screen->ui->backdrop, canvas, &tableau, NULL);

    struct box box = panel_open(canvas, CALENDAR_COLS, CALENDAR_ROWS,
                                canvas->grid.rows / 3, _("Dailies"));

    calendar_draw(&calendar, canvas, box.col, box.row);
    if (page->day == calendar.last)
        prompt_draw(canvas,
                    N_("{Arrows|Arrows} choose a day   {Enter} today's daily   "
                       "{s} its board   {Esc} back"),
                    N_("{Arrows|Arrows}  {Enter} today's  {s} board"));
    else
        prompt_draw(canvas,
                    N_("{Arrows|Arrows} choose a day   {Enter} play it, "
                       "unranked   {s} its board   {Esc} back"),
                    N_("{Arrows|Arrows}  {Enter} play it  {s} board"));
    return 0;
}

const struct screen_type calendar_screen = {
    .size = sizeof(struct calendar_page),
    .open = open_calendar,
    .handle = handle,
    .draw = draw,
    .keys = {{N_("Arrows"), {N_("choose a day"), N_("choose a day")}},
             {"[ ]", {N_("turn the months"), N_("turn the months")}},
             {N_("Enter"),
              {N_("play its daily; a past one is not ranked"),
               N_("play its daily")}},
             {"s",
              {N_("open its board, to watch or play a game"),
               N_("open its board")}}},
};
