#include "scenery/petals.h"

#include <math.h>
#include <stdlib.h>

#include "base/macros.h"
#include "paint/sparks.h"
#include "paint/stroke.h"
#include "scenery/wind.h"

void
petals_draw(struct canvas *canvas, struct surface *paint,
            const struct field *field, int64_t ticks)
{
    static const struct point starts[] = {{330, 700},  {1120, 620}, {620, 770},
                                          {1290, 470}, {130, 580},  {900, 690}};
    /* Petals show the mean wind, so there are none if gusts reverse it. */
    int wind = abs(field->wind) > field->gust.reach ? field->wind : 0;
    int strength = (int)wind_seen_strength(wind),
        count = strength > 0 ? LESSER(2 + strength / 2, COUNT(starts)) : 0;
    double ahead = wind > 0 ? 1 : -1;

    for (int i = 0; i < count; i++) {
        double travelled = (double)ticks * (6 + 3 * strength) * (1 + 0.1 * i);
        double x = fmod(starts[i].x + ahead * travelled, WORLD_WIDTH);
        struct point at = {x < 0 ? x + WORLD_WIDTH : x,
                           starts[i].y + 16 * sin(travelled / 130)};
        /* A streak shows the wind's direction in a still picture too. */
        struct point tail = {at.x - ahead * (20 + 4 * strength), at.y};

        if (paint != NULL)
            paint_line(paint, tail, at, INK_TILE);
        else
            stroke_glyph(canvas,
                         (struct point){at.x - ahead * DOTS_ACROSS /
                                                   canvas->viewport.scale,
                                        at.y},
                         '~', INK_TILE);
        spark_draw(canvas, paint, at, '*', INK_BLOSSOM);
    }
}
