/* The title menu. */
#include "banquet/lobby.h"
#include "base/translate.h"
#include "boards/history.h"
#include "home/progress.h"
#include "home/rank.h"
#include "scenery/twists.h"
#include "ui/menu.h"
#include "widgets/hud.h"

static const struct menu_row rows[] = {
    {N_("Learn in three throws"), N_("New here? It takes a minute"),
     .route = {.screen = SCREEN_LESSON}},
    {N_("The Journey"), N_("A road of a thousand throws"),
     .route = {TO_MODE(MODE_JOURNEY)}},
    {N_("Today's daily"), N_("The same match for all; one attempt"),
     .route = {TO_MODE(MODE_DAILY)}},
    {N_("Trials"), N_("36 problems, with three seals each"),
     .route = {TO_MODE(MODE_TRIAL)}},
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
    const char *twist; /* the untranslated name of today's */
    struct menu_row rows[COUNT(rows)];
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

/* After the first visit, the lesson is under More, and progress gets a row. */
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
    title->twist = todays_twist(ui);

    bool is_new_here =
        history.stored == 0 && history.totals.games == 0 && title->seals == 0 &&
        !has_set_out(ui) &&
        !preferences_value(&ui->preferences, SETTING_LESSON_TAKEN);
    int count = 0;

    history_close(&history);
    for (int i = 0; i < COUNT(rows); i++)
        if (rows[i].route.screen !=
            (is_new_here ? SCREEN_PROGRESS : SCREEN_LESSON))
            title->rows[count++] = rows[i];
    for (int i = 0; i < count; i++)
        if (title->rows[i].route.screen == SCREEN_OPPONENTS)
            title->rows[i].people =
                lobby_headcount(ui->storage.shared_path, ui->clock.unix_time);
    title->menu.offers_language = true;
    menu_open(&title->menu, title->rows, count);
    menu_offer_unfinished((struct menu *)screen);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct title *title = (const struct title *)screen;
    bool wide = canvas->grid.cols >= HUD_WIDE_COLS;
    bool names_twist = wide && !title->daily_is_done && *title->twist != '\0';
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
    .draw = draw,
    .explain = menu_explain,
};
