/* Offers to go on with any unfinished match before starting a new one. */
#include "base/translate.h"
#include "ui/menu.h"

struct resume {
    struct menu menu;
    struct menu_row start;
    struct saved_game fresh;
};

static void
open_resume(struct screen *screen, const struct route *route)
{
    struct resume *resume = (struct resume *)screen;

    resume->start = (struct menu_row){N_("Start a new match"), "",
                                      .route = {.screen = SCREEN_MATCH}};
    if (route->game != NULL) {
        resume->fresh = *route->game;
        resume->start.route.game = &resume->fresh;
    }
    menu_open(&resume->menu, &resume->start, 1);
    if (!menu_offer_unfinished(&resume->menu))
        ui_go(screen->ui, resume->start.route);
}

static void
handle(struct screen *screen, const struct event *event)
{
    /* A match begins when it is chosen, however long the offer has stood. */
    record_set_start(&((struct resume *)screen)->fresh.record,
                     screen->ui->clock.unix_time);
    menu_handle(screen, event);
}

const struct screen_type resume_screen = {
    .size = sizeof(struct resume),
    .open = open_resume,
    .handle = handle,
    .draw = menu_draw,
    .explain = menu_explain,
};
