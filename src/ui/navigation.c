#include "ui/navigation.h"

#include <stdlib.h>

#include "base/translate.h"

void
navigation_go(struct navigation *navigation, struct route route)
{
    navigation->leaves_by_choice = true;
    if (route.screen == SCREEN_QUIT) {
        navigation->done = true;
        return;
    }
    if (route.game != NULL) {
        navigation->next_game = *route.game;
        route.game = &navigation->next_game;
    }
    navigation->next = route;
}

void
navigation_fail(struct navigation *navigation, const char *cause)
{
    fault_set(&navigation->failure, "%s", cause);
    navigation->done = true;
}

void
navigation_arrive(struct navigation *navigation, struct ui *ui)
{
    while (navigation->next.screen != SCREEN_NONE) {
        struct route route = navigation->next;
        const struct screen_type *type = navigation->types[route.screen];

        navigation->next.screen = SCREEN_NONE;
        navigation_close(navigation);
        navigation->screen = calloc(1, type->size);
        if (navigation->screen == NULL) {
            navigation_fail(navigation, _("out of memory"));
            return;
        }
        *navigation->screen = (struct screen){type, ui};
        if (type->open != NULL)
            type->open(navigation->screen, &route);
    }
}

void
navigation_close(struct navigation *navigation)
{
    struct screen *screen = navigation->screen;

    if (screen != NULL && screen->type->close != NULL)
        screen->type->close(screen);
    free(screen);
    navigation->screen = NULL;
    navigation->leaves_by_choice = false;
}
