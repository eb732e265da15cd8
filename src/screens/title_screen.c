/* The title menu. */
#include <stdlib.h>

#include "base/translate.h"
#include "game/rules2.h"
#include "scenery/twists.h"
#include "shell/menu.h"
#include "store/progress.h"
#include "view/hud.h"
#include "view/seal_words.h"

static const struct menu_row rows[] = {
    {N_("Learn in three throws"),
     N_("New here? It takes a minute"),
     {.screen = SCREEN_LESSON}},
    {N_("Play a match"),
     N_("Twelve arrows, in three rounds"),
     {.screen = SCREEN_MATCH}},
    {N_("Today's daily"),
     N_("The same match for all; one attempt"),
     {.screen = SCREEN_DAILY}},
    {N_("Trials"),
     N_("36 problems, with three seals each"),
     {.screen = SCREEN_TRIALS}},
    {N_("Play an opponent"),
     N_("The computer, or a friend"),
     {.screen = SCREEN_OPPONENTS}},
    {N_("Classic"),
     N_("Endless throws, and a quick meter"),
     {.screen = SCREEN_CLASSIC}},
    {N_("Scores"),
     N_("The boards, replays and your history"),
     {.screen = SCREEN_SCORES}},
    {N_("Settings"),
     N_("The look, the lag, and the lesson"),
     {.screen = SCREEN_SETTINGS}},
};

struct title {
    struct menu menu;
    int seals;
    struct streak streak;
};

static bool
is_new_here(const struct shell *shell, int seals)
{
    struct home_entry *entries;
    int games = home_list(&shell->storage.home, &entries);

    free(entries);
    return games == 0 && seals == 0 &&
           !preferences_value(&shell->preferences, SETTING_LESSON_TAKEN);
}

/* After the first visit, the lesson is among the settings. */
static void
open_title(struct screen *screen, const struct route *route)
{
    struct title *title = (struct title *)screen;
    const struct shell *shell = screen->shell;
    struct progress progress;

    (void)route;
    progress_load(&shell->storage.home, &progress);
    title->seals = progress.total;
    title->streak =
        history_read_streak(&shell->storage.home, shell_today(shell));

    int first = !is_new_here(shell, title->seals);

    menu_open((struct menu *)screen, rows + first, COUNT(rows) - first);
    menu_offer_unfinished((struct menu *)screen);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas,
     struct backdrop *backdrop)
{
    const struct title *title = (const struct title *)screen;
    bool wide = canvas->grid.cols >= HUD_WIDE_COLS;
    const char *twist =
        _(twist_words[rules2_daily_twist(shell_today(screen->shell))].name);
    const struct reading readings[] = {
        {wide ? _("Days in a row") : _("Days"),
         sentence("%d", title->streak.days)},
        {title->streak.has_today ? _("Daily done")
         : wide                  ? _("Daily waiting:")
                                 : _("Daily waiting"),
         sentence("%s", wide && !title->streak.has_today ? twist : "")},
    };

    menu_draw(screen, canvas, backdrop);
    hud_score(
        canvas, seal_rank(title->seals),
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
