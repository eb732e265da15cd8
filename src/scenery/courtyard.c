/* The courtyard: the garden, with a pennant that shows a steady wind. */
#include <math.h>

#include "base/macros.h"
#include "paint/stroke.h"
#include "scenery/garden.h"
#include "scenery/wind.h"

#define POLE_X 680
#define POLE_TOP 330
#define PENNANT_HOIST 70
#define PENNANT_ROOM 280

bool
courtyard_has_pennant(const struct field *field)
{
    bool has_room = true;

    for (const struct body *body = field->bodies;
         body < field->bodies + field->count; body++)
        has_room &= body_bounds(body).left > POLE_X + PENNANT_ROOM;
    return has_room && field->gust.reach == 0;
}

/* The pennant hangs in a calm, and lifts and stretches as the wind grows. */
static void
pennant(const struct field *field, struct point corners[3])
{
    double strength = wind_seen_strength(field->wind);
    double reach =
        strength == 0 ? 20 : copysign(45 + 21 * strength, field->wind);

    corners[0] = (struct point){POLE_X, POLE_TOP - 10};
    corners[1] = (struct point){POLE_X + reach, POLE_TOP - 160 + 15 * strength};
    corners[2] = (struct point){POLE_X, POLE_TOP - 10 - PENNANT_HOIST};
}

static void
paint_courtyard(struct surface *paint, const struct field *field)
{
    struct point corners[3];

    garden_paint(paint, field);
    if (!courtyard_has_pennant(field))
        return;
    pennant(field, corners);
    paint_polygon(paint, corners, COUNT(corners), INK_LANTERN);
    paint_box(paint, POLE_X - 3, GARDEN_WALL_TOP, POLE_X + 3, POLE_TOP,
              INK_LIGHT_WOOD);
}

static void
stroke_courtyard(struct canvas *canvas, const struct field *field)
{
    struct point corners[3];

    garden_stroke(canvas, field);
    if (!courtyard_has_pennant(field))
        return;
    pennant(field, corners);
    stroke_path(canvas, corners, COUNT(corners), INK_LANTERN);
    stroke_line(canvas, (struct point){POLE_X, 0},
                (struct point){POLE_X, POLE_TOP}, INK_LIGHT_WOOD);
}

const struct scenery courtyard_scenery = {INK_NIGHT, paint_courtyard,
                                          garden_dress, stroke_courtyard};
