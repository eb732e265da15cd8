/* The More menu, which holds what the title menu has no room for. */
#include "base/translate.h"
#include "ui/menu.h"

static const struct menu_row rows[] = {
    {N_("Classic"), N_("Endless throws, and a quick meter"),
     .route = {.screen = SCREEN_CLASSIC}},
    {N_("Play a match"), N_("Twelve arrows, in three rounds"),
     .route = {.screen = SCREEN_MATCH}},
    {N_("Settings"), N_("The language, the look and the lag"),
     .route = {.screen = SCREEN_SETTINGS}},
    {N_("Take the lesson"), N_("Three throws, with the band shown"),
     .route = {.screen = SCREEN_LESSON}},
    {N_("Type a code"), N_("Any code that a friend has sent"),
     .route = {.screen = SCREEN_CODE}},
    {N_("Past dailies"), N_("Play any day again, or see its board"),
     .route = {.screen = SCREEN_CALENDAR}},
    {N_("Back"), "", .route = {.screen = SCREEN_TITLE}},
};

/* A guest without a name gets the first row, and one with a name the other. */
static const struct menu_row guest_rows[] = {
    {N_("Choose a name"), N_("Without one, no game is kept"),
     .route = {SCREEN_NAME, .then = SCREEN_TITLE}},
    {N_("Your code"), N_("To use your name from elsewhere"),
     .route = {SCREEN_NAME, .then = SCREEN_TITLE}},
};

/* Only a guest with an ssh key needs this. Others give a name each visit. */
static const struct menu_row switch_row = {
    N_("Switch name"), N_("Move this key to your other name"),
    .route = {SCREEN_SWITCH_NAME, .then = SCREEN_TITLE}};

struct more {
    struct menu menu;
    struct menu_row rows[COUNT(rows) + 2];
};

static void
open_more(struct screen *screen, const struct route *route)
{
    struct more *more = (struct more *)screen;
    const struct visit *visit = &screen->ui->visit;
    int count = 0;

    (void)route;
    if (visit->is_guest)
        more->rows[count++] = guest_rows[visit->has_name];
    if (visit->has_name && visit_has_key(visit))
        more->rows[count++] = switch_row;
    for (int i = 0; i < COUNT(rows); i++)
        more->rows[count++] = rows[i];
    menu_open(&more->menu, more->rows, count);
}

const struct screen_type more_screen = {
    .size = sizeof(struct more),
    .open = open_more,
    .handle = menu_handle,
    .draw = menu_draw,
    .explain = menu_explain,
};
