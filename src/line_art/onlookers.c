#include "line_art/onlookers.h"

#include "base/macros.h"

#include "scenery/gaps.h"

#define ONLOOKER_HALF_WIDTH 55
#define ONLOOKER_HEIGHT 180

static const int places[] = {380, 500};

/* When they are only pleased, one onlooker cheers and the other watches. */
static enum mood
mood_of(int onlooker, enum mood mood)
{
    if (mood != MOOD_PLEASED)
        return mood;
    return onlooker == 0 ? MOOD_WATCHING : MOOD_CHEERING;
}

void
onlookers_stroke(struct canvas *canvas, const struct field *field,
                 enum mood mood)
{
    static const char *const heads[] = {[MOOD_WATCHING] = " o",
                                        [MOOD_CHEERING] = "\\o/",
                                        [MOOD_WINCING] = "<o>"};
    int row = canvas->viewport.floor_row - 1;

    for (int i = 0; i < COUNT(places) && mood != MOOD_ABSENT; i++) {
        int col = viewport_col(&canvas->viewport, places[i]) - 1;

        if (!gap_on_floor(field, places[i], ONLOOKER_HALF_WIDTH,
                          ONLOOKER_HEIGHT))
            continue;
        canvas_text(canvas, col, row - 1, INK_GUEST_SKIN,
                    heads[mood_of(i, mood)]);

        canvas_text(canvas, col, row, INK_GUEST_SKIN, "/_\\");
    }
}
