/* The menu of opponents. */
#include "base/translate.h"
#include "ui/menu.h"

static const struct menu_row rows[] = {
    {N_("The novice"), N_("Eager, and often wide"),
     .route = {SCREEN_MATCH, .opponent = OCCUPANT_NOVICE}},
    {N_("The scholar"), N_("Steady, and never calls an ear"),
     .route = {SCREEN_MATCH, .opponent = OCCUPANT_SCHOLAR}},
    {N_("The master"), N_("Seldom misses, and goes for the ears"),
     .route = {SCREEN_MATCH, .opponent = OCCUPANT_MASTER}},
    {N_("A friend"), N_("Two players at this keyboard"),
     .route = {SCREEN_MATCH, .opponent = OCCUPANT_FRIEND}},
    {N_("Back"), "", .route = {.screen = SCREEN_TITLE}},
};

static void
open_opponents(struct screen *screen, const struct route *route)
{
    (void)route;
    menu_open((struct menu *)screen, rows, COUNT(rows));
}

const struct screen_type opponents_screen = {
    .size = sizeof(struct menu),
    .open = open_opponents,
    .handle = menu_handle,
    .draw = menu_draw,
    .explain = menu_explain,
};
