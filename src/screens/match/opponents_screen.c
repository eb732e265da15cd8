/* The menu of everyone that the player can play against. */
#include "banquet/lobby.h"
#include "base/translate.h"
#include "ui/menu.h"

static const struct menu_row rows[] = {
    {N_("The novice"), N_("Eager, and often wide"),
     .route = {SCREEN_MATCH, .opponent = OCCUPANT_NOVICE}},
    {N_("The scholar"), N_("Steady, and keeps to the mouth"),
     .route = {SCREEN_MATCH, .opponent = OCCUPANT_SCHOLAR}},
    {N_("The master"), N_("Seldom misses, and goes the fine ways"),
     .route = {SCREEN_MATCH, .opponent = OCCUPANT_MASTER}},
    {N_("A friend"), N_("Two players at this keyboard"),
     .route = {SCREEN_MATCH, .opponent = OCCUPANT_FRIEND}},
    {N_("A ghost"), N_("Any game on the boards"),
     .route = {SCREEN_SCORES, .opponent = OCCUPANT_GHOST}},
    {N_("Banquet"), N_("Play live, with whoever is here"),
     .route = {TO_MODE(MODE_BANQUET)}},
    {N_("Back"), "", .route = {.screen = SCREEN_TITLE}},
};

struct opponents {
    struct menu menu;
    struct menu_row rows[COUNT(rows)];
};

static void
open_opponents(struct screen *screen, const struct route *route)
{
    struct opponents *opponents = (struct opponents *)screen;
    const struct ui *ui = screen->ui;

    (void)route;
    for (int i = 0; i < COUNT(rows); i++) {
        opponents->rows[i] = rows[i];
        if (rows[i].route.screen == SCREEN_LOBBY)
            menu_row_count_people(
                &opponents->rows[i],
                lobby_headcount(ui->storage.shared_path, ui->clock.unix_time));
    }
    menu_open(&opponents->menu, opponents->rows, COUNT(rows));
}

const struct screen_type opponents_screen = {
    .size = sizeof(struct opponents),
    .open = open_opponents,
    .handle = menu_handle,
    .draw = menu_draw,
    .explain = menu_explain,
};
