/* The title menu, with the news at its top. */
#include "banquet/lobby.h"
#include "base/translate.h"
#include "boards/history.h"
#include "home/progress.h"
#include "home/rank.h"
#include "scenery/twists.h"
#include "ui/menu.h"
#include "widgets/challenge_words.h"
#include "widgets/hud.h"

#define NEWS_LINES 3

static const struct menu_row rows[] = {
    {N_("Learn in three throws"), N_("New here? It takes a minute"),
     .route = {.screen = SCREEN_LESSON}},
    {N_("The Journey"), N_("A road of a thousand throws"),
     .route = {TO_MODE(MODE_JOURNEY)}},
    {N_("Today's daily"), N_("The same match for all; one attempt"),
     .route = {TO_MODE(MODE_DAILY)}},
    {N_("Trials"), N_("36 problems, with three seals each"),
     .route = {TO_MODE(MODE_TRIAL)}},
    {N_("Challenges"), N_("Answer one, or make a shot of your own"),
     .route = {.screen = SCREEN_WALL}},
    {N_("Play someone"), N_("The computer, a friend or a banquet"),
     .route = {.screen = SCREEN_OPPONENTS}},
    {N_("Your progress"), N_("Timing, dailies, medals and rivals"),
     .route = {.screen = SCREEN_PROGRESS}},
    {N_("More"), N_("A match alone, classic and settings"),
     .route = {.screen = SCREEN_MORE}},
};

struct title {
    struct menu menu;
    int seals;
    int streak;
    bool daily_is_done;
    const char *twist; /* the untranslated name of the waiting daily's */
    bool is_new_here;
    int at_banquet, waiting; /* how many people, and how many challenges */
    /* The news waits for the first frame, and is then read a slice at a time.
     */
    enum { NEWS_TOO_SOON, NEWS_DUE, NEWS_BEING_READ, NEWS_READ } reading;
    struct wall wall; /* open only during NEWS_BEING_READ */
    int news_lines;
    struct menu_row rows[NEWS_LINES + COUNT(rows)];
};

/* Under rules 1 a daily has no twist, and the name is empty. */
static const char *
todays_twist(const struct ui *ui)
{
    const struct rules *rules = daily_rules(&ui->storage, ui_today(ui));
    struct layout layout;

    rules->lay_out(mode_seed_of_day(MODE_DAILY, ui_today(ui)), &layout);
    return rules->has_twists ? twist_words[layout.rounds[0].twist].name : "";
}

static bool
has_set_out(const struct ui *ui)
{
    struct saved_game run;

    return stages_find(&ui->storage.home, 1, RUN_CURRENT, &run) ||
           stages_find(&ui->storage.home, 1, RUN_FIRST, &run);
}

static struct route
route_of_news(const struct news_item *item)
{
    if (item->kind == NEWS_RULING)
        return (struct route){SCREEN_NOTICE, .news = item->hash};
    if (item->kind == NEWS_WINNER)
        return (struct route){SCREEN_SCORES, .day = item->day,
                              .board = BOARD_SEASON, .news = item->hash};
    if (item->kind == NEWS_DAILY)
        return (struct route){SCREEN_SCORES, .day = item->day};
    return (struct route){SCREEN_CHALLENGE, .challenge = news_item_hash(item)};
}

/* After the first visit, the lesson is under More, and progress gets a row. */
static void
fill_menu(struct title *title)
{
    const struct ui *ui = title->menu.screen.ui;
    const struct news *news = &ui->exchange.news;
    int count = news->count;

    /* The same row stays chosen when lines of news are added above it. */
    if (title->menu.chosen >= title->menu.has_unfinished)
        title->menu.chosen += count - title->news_lines;
    title->news_lines = count;
    for (int i = 0; i < count; i++)
        title->rows[i] = (struct menu_row){
            .route = route_of_news(&news->items[i]),
            .highlight = news_words(&news->items[i], ui_today(ui))};
    for (int i = 0; i < COUNT(rows); i++) {
        struct menu_row row = rows[i];

        if (row.route.screen == SCREEN_OPPONENTS)
            menu_row_count_people(&row, title->at_banquet);
        if (row.route.screen == SCREEN_WALL && title->waiting > 0)
            row.highlight =
                sentence(_("%s (%d for you)"), _(row.label), title->waiting);
        if (row.route.screen !=
            (title->is_new_here ? SCREEN_PROGRESS : SCREEN_LESSON))
            title->rows[count++] = row;
    }
    menu_open(&title->menu, title->rows, count);
}

static void
open_title(struct screen *screen, const struct route *route)
{
    struct title *title = (struct title *)screen;
    struct ui *ui = screen->ui;
    struct progress progress;
    struct history history;

    (void)route;
    ui_load_progress(ui, &progress);
    title->seals = progress.total;
    history_open(&ui->storage.home, ui_today(ui), &history);
    title->streak = history_streak(&history, MODE_DAILY, ui_today(ui));
    title->daily_is_done =
        history_has_daily(&history, MODE_DAILY, ui_today(ui));
    title->twist = title->daily_is_done ? "" : todays_twist(ui);
    title->is_new_here =
        history.stored == 0 && history.totals.games == 0 && title->seals == 0 &&
        !preferences_value(&ui->preferences, SETTING_LESSON_TAKEN) &&
        !has_set_out(ui);
    history_close(&history);
    title->at_banquet =
        lobby_headcount(ui->storage.shared_path, ui->clock.unix_time);
    title->menu.offers_language = true;
    menu_offer_unfinished(&title->menu);
    fill_menu(title);
}

/* The rows are made anew for each frame, as the language may have changed. */
static void
prepare(struct screen *screen)
{
    struct title *title = (struct title *)screen;

    if (title->reading == NEWS_TOO_SOON)
        title->reading = screen->ui->exchange.is_told ? NEWS_READ : NEWS_DUE;
    fill_menu(title);
}

static nanos
deadline(const struct screen *screen)
{
    const struct title *title = (const struct title *)screen;

    return title->reading == NEWS_DUE || title->reading == NEWS_BEING_READ
               ? screen->ui->clock.now
               : NEVER;
}

static void
take_news(struct title *title)
{
    struct ui *ui = title->menu.screen.ui;
    struct wall *wall = &title->wall;
    struct fault fault;

    news_gather(wall, ui->storage.shared_path, &ui->exchange.news, NEWS_LINES);
    for (int i = 0; i < wall->count; i++)
        title->waiting += wall->rows[i].own_try != TRY_FINISHED;
    ui->exchange.is_told = ui->storage.keeps_nothing;
    if (!ui->exchange.is_told &&
        !book_save(&wall->book, wall->home, ui_today(ui), &fault))
        notice_show(&ui->notice, _("Cannot save: %s"), fault.text);
}

static void
advance(struct screen *screen, const struct link_status *link)
{
    struct title *title = (struct title *)screen;
    struct ui *ui = screen->ui;

    (void)link;
    if (title->reading == NEWS_DUE) {
        wall_open(&title->wall, &ui->storage.home, ui->storage.shared_path,
                  true, ui->clock.unix_time);
        title->reading = NEWS_BEING_READ;
    }
    if (title->reading != NEWS_BEING_READ || mail_list_more(&title->wall.mail))
        return;
    take_news(title);
    wall_close(&title->wall);
    title->reading = NEWS_READ;
}

static void
close_title(struct screen *screen)
{
    struct title *title = (struct title *)screen;

    if (title->reading == NEWS_BEING_READ)
        wall_close(&title->wall);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct title *title = (const struct title *)screen;
    bool wide = canvas->grid.cols >= HUD_WIDE_COLS;
    bool names_twist = wide && *title->twist != '\0';
    const struct reading readings[] = {
        {wide ? _("Days in a row") : _("Days"), sentence("%d", title->streak)},
        {title->daily_is_done ? _("Daily done")
         : names_twist        ? _("Daily waiting:")
                              : _("Daily waiting"),
         sentence("%s", names_twist ? _(title->twist) : "")},
    };

    menu_draw(screen, canvas);
    hud_score(
        canvas, rank_name(rank_of_seals(title->seals)),
        sentence(wide ? translate_count("%d seal", "%d seals", title->seals)
                      : "%d",
                 title->seals)
            .text,
        0, false);
    hud_readings(canvas, 0, readings, COUNT(readings));
    return 0;
}

const struct screen_type title_screen = {
    .size = sizeof(struct title),
    .open = open_title,
    .handle = menu_handle,
    .deadline = deadline,
    .advance = advance,
    .prepare = prepare,
    .close = close_title,
    .draw = draw,
    .explain = menu_explain,
};
