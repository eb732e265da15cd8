/* The title menu. */
#include <stdlib.h>

#include "base/translate.h"
#include "shell/menu.h"

static const struct menu_row rows[] = {
    {N_("Learn in three throws"),
     N_("New here? It takes a minute"),
     {.screen = SCREEN_LESSON}},
    {N_("Play a match"),
     N_("Twelve arrows, in three venues"),
     {.screen = SCREEN_MATCH}},
    {N_("Today's daily"),
     N_("The same match for all; one attempt"),
     {.screen = SCREEN_DAILY}},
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
    {N_("Quit"), "", {.screen = SCREEN_QUIT}},
};

static bool
is_new_here(const struct shell *shell)
{
    struct home_entry *entries;
    int games = home_list(&shell->storage.home, &entries);

    free(entries);
    return games == 0 &&
           !preferences_value(&shell->preferences, SETTING_LESSON_TAKEN);
}

/* After the first visit, the lesson is among the settings. */
static void
open_title(struct screen *screen, const struct route *route)
{
    int first = !is_new_here(screen->shell);

    (void)route;
    menu_open((struct menu *)screen, rows + first, COUNT(rows) - first);
    menu_offer_unfinished((struct menu *)screen);
}

const struct screen_type title_screen = {
    .size = sizeof(struct menu),
    .open = open_title,
    .handle = menu_handle,
    .draw = menu_draw,
    .explain = menu_explain,
};
