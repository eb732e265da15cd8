#include "scenery/onlookers.h"

#include "base/macros.h"

#define ONLOOKER_HALF_WIDTH 55
#define ONLOOKER_HEIGHT 180

static const struct {
    int x;
    enum ink robe;
} onlookers[] = {{380, INK_GUEST_ROBE}, {500, INK_OTHER_GUEST_ROBE}};

static bool
has_room(const struct field *field, int x)
{
    for (int i = 0; i < field->count; i++) {
        struct bounds bounds = body_bounds(&field->bodies[i]);

        if (bounds.bottom < ONLOOKER_HEIGHT &&
            bounds.left < x + ONLOOKER_HALF_WIDTH &&
            bounds.right > x - ONLOOKER_HALF_WIDTH)
            return false;
    }
    return true;
}

/* When they are only pleased, one onlooker cheers and the other watches. */
static enum mood
mood_of(int onlooker, enum mood mood)
{
    if (mood != MOOD_PLEASED)
        return mood;
    return onlooker == 0 ? MOOD_WATCHING : MOOD_CHEERING;
}

static void
paint_onlooker(struct surface *paint, double x, enum ink robe, enum mood mood)
{
    double neck = mood == MOOD_CHEERING ? 100 : 80;
    const struct point body[] = {
        {x - 22, neck}, {x + 22, neck}, {x + 50, 0}, {x - 50, 0}};

    paint_polygon(paint, body, COUNT(body), robe);
    paint_box(paint, x - 20, neck, x + 20, neck + 40, INK_GUEST_SKIN);
    paint_box(paint, x - 20, neck + 40, x + 20, neck + 60, INK_HAIR);
    paint_box(paint, x - 20, neck + 60, x, neck + 80, INK_HAIR);
    if (mood == MOOD_WINCING) {
        paint_box(paint, x, neck - 20, x + 40, neck + 40, robe);
        return;
    }
    paint_box(paint, x + 4, neck + 22, x + 12, neck + 34, INK_EYE);
    for (int side = -1; side <= 1 && mood == MOOD_CHEERING; side += 2) {
        const struct point arm[] = {{x + side * 25, neck - 20},
                                    {x + side * 45, neck + 50}};

        paint_path(paint, arm, COUNT(arm), 18, robe);
        paint_box(paint, arm[1].x - 6, neck + 60, arm[1].x + 6, neck + 80,
                  INK_GUEST_SKIN);
    }
}

void
onlookers_paint(struct surface *paint, const struct field *field,
                enum mood mood)
{
    for (int i = 0; i < COUNT(onlookers) && mood != MOOD_ABSENT; i++)
        if (has_room(field, onlookers[i].x))
            paint_onlooker(paint, onlookers[i].x, onlookers[i].robe,
                           mood_of(i, mood));
}

void
onlookers_stroke(struct canvas *canvas, const struct field *field,
                 enum mood mood)
{
    static const char *const heads[] = {[MOOD_WATCHING] = " o",
                                        [MOOD_CHEERING] = "\\o/",
                                        [MOOD_WINCING] = "<o>"};
    int row = canvas->viewport.floor_row - 1;

    for (int i = 0; i < COUNT(onlookers) && mood != MOOD_ABSENT; i++) {
        int col = viewport_col(&canvas->viewport, onlookers[i].x) - 1;

        if (!has_room(field, onlookers[i].x))
            continue;
        canvas_text(canvas, col, row - 1, INK_GUEST_SKIN,
                    heads[mood_of(i, mood)]);
        canvas_clear(canvas, col, row, 3, 1, onlookers[i].robe);
        canvas_text(canvas, col, row, INK_GUEST_SKIN, "/_\\");
    }
}
