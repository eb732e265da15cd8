#include "paint/sparks.h"

#include <math.h>

#include "paint/stroke.h"

#define BURST_SPARKS 14

/* A bright spark has a fixed size in the world: two pixels at 80 x 24. */
void
spark_draw(struct canvas *canvas, struct surface *paint, struct point at,
           char ascii, enum ink ink)
{
    if (paint == NULL)
        stroke_glyph(canvas, at, (uint32_t)ascii, ink);
    else if (ascii == '.')
        paint_speck(paint, at, ink);
    else
        paint_box(paint, at.x - 8, at.y - 7, at.x + 8, at.y + 7, ink);
}

static char
fading(double part)
{
    return (char)(part < 0.4 ? '*' : part < 0.7 ? '+' : '.');
}

void
sparks_fountain(struct canvas *canvas, struct surface *paint, struct point from,
                int count, double reach, double part, enum ink ink)
{
    for (int i = 0; i < count && part >= 0 && part < 1; i++) {
        double angle = M_PI * (0.12 + 0.76 * (i + 0.5) / count);
        double out = reach * (i % 2 ? 1 : 0.65) * (0.2 + 0.8 * sqrt(part));
        struct point at = point_towards(from, angle, out);

        at.y -= 0.35 * reach * part * part;
        spark_draw(canvas, paint, at, fading(part), ink);
    }
}

/* A firework's rays shorten into sparks as they slow and fall. */
void
sparks_burst(struct canvas *canvas, struct surface *paint, struct point centre,
             double reach, double part, enum ink ink)
{
    double out = reach * (0.1 + 0.9 * sqrt(fmax(part, 0)));
    double tail = out * (0.35 + 0.9 * part);

    centre.y -= 0.3 * reach * part * part;
    for (int i = 0; i < BURST_SPARKS && part >= 0 && part < 1; i++) {
        double angle = 2 * M_PI * i / BURST_SPARKS;
        struct point at = point_towards(centre, angle, out);

        if (paint == NULL || tail >= out) {
            spark_draw(canvas, paint, at, fading(part), ink);
            continue;
        }
        paint_line(paint, point_towards(centre, angle, tail), at, ink);
        paint_speck(paint, at, INK_MOON);
    }
}

void
sparks_chime(struct canvas *canvas, struct surface *paint, struct point centre,
             int arcs, double part)
{
    for (int i = 0; i < 2 * arcs && part >= 0 && part < 1; i++) {
        int arc = i / 2;
        double side = i % 2 ? 1 : -1, out = 115 + 40 * arc + 50 * part,
               half = 30 + 18 * arc;
        const struct point bow[] = {
            {centre.x + side * (out - 16), centre.y + half},
            {centre.x + side * out, centre.y + half / 2},
            {centre.x + side * out, centre.y - half / 2},
            {centre.x + side * (out - 16), centre.y - half}};

        if (paint == NULL)
            stroke_glyph(canvas, (struct point){bow[1].x, centre.y},
                         side > 0 ? ')' : '(', INK_GOLD);
        for (int j = 1; paint != NULL && j < 4; j++)
            paint_line(paint, bow[j - 1], bow[j], INK_GOLD);
    }
}
