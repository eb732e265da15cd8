/* The page of progress. A small window shows its sections one at a time. */
#include "base/date.h"
#include "base/translate.h"
#include "boards/history.h"
#include "home/progress.h"
#include "screens/progress/dressing.h"
#include "screens/progress/sections.h"
#include "ui/ui.h"
#include "widgets/keys.h"
#include "widgets/panel.h"

#define GUTTER_COLS 3
#define SIDE_COLS (CALENDAR_COLS + 4)
#define WHOLE_COLS (SECTION_COLS + GUTTER_COLS + SIDE_COLS + 2)
#define WHOLE_ROWS (2 * SECTION_ROWS + 1)
/* In a large window the scroll stops growing, and hangs before a scene. */
#define MOST_COLS 88
#define MOST_ROWS 22
#define POT_X 1450
#define PAST_DAILIES_KEY 'd'
#define BUSY_RETRY SECONDS(1)

enum section { TIMING, DAILIES, AWARDS, OPPONENTS, SECTIONS };

struct progress_page {
    struct screen screen;
    struct totals totals;
    struct progress trials;
    struct journey_progress journey;
    bool has_journey;
    int streak;
    enum counting counting;
    nanos count_due; /* when to count more games, or NEVER */
    bool must_count;
    enum section section; /* the one that a small window shows */
    int month;            /* a day in the calendar's month */
    int opponents_page;
    bool is_dressing; /* the choice of outfit covers the sections */
    int piece;        /* the one that is highlighted there */
};

static void
open_page(struct screen *screen, const struct route *route)
{
    struct progress_page *page = (struct progress_page *)screen;
    const struct home *home = &screen->ui->storage.home;
    struct history history;

    (void)route;
    ui_load_progress(screen->ui, &page->trials);
    page->must_count = true;
    page->month = ui_today(screen->ui);
    history_open(home, page->month, &history);
    page->streak = history_streak(&history, MODE_DAILY, page->month);
    history_close(&history);
}

/* Games that are not counted yet are taken a batch to a frame. */
static void
prepare(struct screen *screen)
{
    struct progress_page *page = (struct progress_page *)screen;
    struct ui *ui = screen->ui;

    if (!page->has_journey)
        storage_load_journey(&ui->storage, &page->journey, &ui->notice);
    page->has_journey = true;
    if (!page->must_count)
        return;
    page->must_count = false;
    page->counting =
        storage_count(&ui->storage, ui_today(ui), &page->totals, &ui->notice);
    page->count_due = page->counting == COUNTING_MORE ? ui->clock.now
                      : page->counting == COUNTING_BUSY
                          ? ui->clock.now + BUSY_RETRY
                          : NEVER;
}

static nanos
deadline(const struct screen *screen)
{
    return ((const struct progress_page *)screen)->count_due;
}

static void
advance(struct screen *screen, const struct link_status *link)
{
    struct progress_page *page = (struct progress_page *)screen;

    (void)link;
    if (screen->ui->clock.now < page->count_due)
        return;
    page->must_count = true;
    page->count_due = NEVER;
}

static struct box
largest_scroll(const struct canvas *canvas)
{
    return panel_place(canvas, MOST_COLS, MOST_ROWS, canvas->grid.rows / 2);
}

static bool
shows_all(const struct canvas *canvas)
{
    struct box room = largest_scroll(canvas);

    return room.cols >= WHOLE_COLS && room.rows >= WHOLE_ROWS;
}

static struct box
scroll_box(const struct canvas *canvas)
{
    return shows_all(canvas)
               ? largest_scroll(canvas)
               : panel_place(canvas, SECTION_COLS + 4, SECTION_ROWS + 1,
                             canvas->grid.rows / 2);
}

static struct box
section_box(const struct canvas *canvas, enum section section)
{
    struct box room = scroll_box(canvas);

    if (!shows_all(canvas))
        return room;

    int margin = room.rows > WHOLE_ROWS + 1;
    int side = GREATER(SIDE_COLS, room.cols * 2 / 5);
    struct box box = {room.col + 1, room.row + margin,
                      room.cols - 2 - GUTTER_COLS - side,
                      room.rows - 2 * margin - SECTION_ROWS - 1};

    if (section == DAILIES || section == OPPONENTS) {
        box.col += box.cols + GUTTER_COLS;
        box.cols = side;
    }
    if (section == AWARDS || section == OPPONENTS) {
        box.row += box.rows + 1;
        box.rows = SECTION_ROWS;
    }
    return box;
}

static struct calendar
calendar_of(const struct progress_page *page)
{
    const struct totals *totals = &page->totals;
    bool all = shows_all(&page->screen.ui->canvas);
    int today = ui_today(page->screen.ui);

    return (struct calendar){
        totals,
        section_mark_daily,
        page->month,
        .chosen = today,
        .first = totals->month_count > 0
                     ? date_from_number(totals->months[0].number * 100 + 1)
                     : today,
        .last = today,
        .earlier_key = all ? KEY_CODE_LEFT : KEY_CODE_UP,
        .later_key = all ? KEY_CODE_RIGHT : KEY_CODE_DOWN};
}

static bool
is_shown(const struct progress_page *page, enum section section)
{
    return page->section == section || shows_all(&page->screen.ui->canvas);
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct progress_page *page = (struct progress_page *)screen;
    const struct canvas *canvas = &screen->ui->canvas;
    struct calendar calendar = calendar_of(page);
    enum action action = key_action(event);
    int day = calendar_day_pressed(&calendar, canvas, event);
    int across = (action == ACTION_RIGHT || action == ACTION_SWITCH) -
                 (action == ACTION_LEFT);
    int down = (action == ACTION_DOWN) - (action == ACTION_UP);
    int last_page =
        section_opponent_pages(section_box(canvas, OPPONENTS), &page->totals) -
        1;

    if (page->is_dressing) {
        page->is_dressing = dressing_handle(screen->ui, &page->piece, event);
        return;
    }
    page->is_dressing = event->type == EVENT_KEY && event->key == DRESSING_KEY;
    if (is_shown(page, DAILIES))
        calendar_handle(&calendar, event);
    page->month = calendar.shown;
    if (is_shown(page, OPPONENTS))
        page->opponents_page =
            CLAMP(LESSER(page->opponents_page, last_page) + down, 0, last_page);
    if (!shows_all(canvas))
        page->section =
            (enum section)(((int)page->section + SECTIONS + across) % SECTIONS);
    if (day >= 0 ||
        (event->type == EVENT_KEY && event->key == PAST_DAILIES_KEY))
        ui_go(screen->ui, (struct route){SCREEN_CALENDAR, .day = day});
    if (action == ACTION_BACK || action == ACTION_ENTER)
        ui_go(screen->ui, (struct route){.screen = SCREEN_TITLE});
}

static void
draw_scroll(const struct progress_page *page, struct canvas *canvas)
{
    struct box room = scroll_box(canvas);
    struct sentence title = sentence("%s", _("Your progress"));

    if (panel_around(room).cols < canvas->grid.cols ||
        panel_around(room).rows < canvas->grid.rows - 1) {
        struct tableau tableau = tableau_plain(menu_view, POT_X);

        backdrop_draw(&page->screen.ui->backdrop, canvas, &tableau, NULL);
    } else {
        canvas_clear(canvas, 0, 0, canvas->grid.cols, canvas->grid.rows,
                     INK_BAR);
    }
    if (page->counting == COUNTING_MORE)
        title = sentence(_("Counting your games: %d"), page->totals.games);
    else if (!shows_all(canvas))
        text_append(title.text, sizeof title.text, " %d/%d",
                    (int)page->section + 1, SECTIONS);
    panel_draw(canvas, room, title.text);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct progress_page *page = (const struct progress_page *)screen;
    struct calendar calendar = calendar_of(page);

    if (page->is_dressing) {
        dressing_draw(screen->ui, page->piece, canvas);
        return 0;
    }
    draw_scroll(page, canvas);
    if (is_shown(page, TIMING))
        section_timing(canvas, section_box(canvas, TIMING), &page->totals);
    if (is_shown(page, DAILIES))
        section_dailies(canvas, section_box(canvas, DAILIES), &calendar,
                        page->streak);
    if (is_shown(page, AWARDS))
        section_awards(canvas, section_box(canvas, AWARDS), page->trials.total,
                       &page->journey);
    if (is_shown(page, OPPONENTS))
        section_opponents(canvas, section_box(canvas, OPPONENTS), &page->totals,
                          page->opponents_page);
    if (shows_all(canvas))
        prompt_draw(canvas,
                    N_("{Left} {Right} month   {Up} {Down} opponents   "
                       "{d} past dailies   {o} outfit   {m} menu"),
                    N_("{Arrows|Arrows}  {d} dailies  {o} outfit  {m} menu"));
    else
        prompt_draw(canvas,
                    N_("{Left} {Right} page   {d} past dailies   {o} outfit   "
                       "{m} menu"),
                    N_("{Left} {Right}  {d} dailies  {o} outfit  {m} menu"));
    return 0;
}

const struct screen_type progress_screen = {
    .size = sizeof(struct progress_page),
    .open = open_page,
    .handle = handle,
    .deadline = deadline,
    .advance = advance,
    .prepare = prepare,
    .draw = draw,
    .keys = {{N_("Arrows"),
              {N_("turn the months, the opponents and the pages"),
               N_("turn the pages")}},
             {"d",
              {N_("play a past daily, or open its board"), N_("past dailies")}},
             {"o",
              {N_("choose a robe and a fletching that you have earned"),
               N_("choose your outfit")}}},
    .note = N_("Timing error is how far from the band's middle you let go, on "
               "average: lower is better. The first throw at each pot is left "
               "out. A ring in the calendar marks a perfect daily."),
};
