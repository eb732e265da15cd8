/* The temple: a mountain terrace at dusk, with a pagoda on the next crag. */
#include "base/macros.h"
#include "line_art/venues.h"
#include "paint/stroke.h"

#define STOREYS 5
#define STOREY 80
#define ROOF_POINTS 6
#define STARS 40

struct bough {
    struct point at;
    int spread;
};

static const struct point pagoda = {1480, 240};
static const struct point trunk[] = {{-20, 0},  {20, 260},  {10, 400},
                                     {90, 500}, {110, 580}, {170, 650}};
static const struct point limb[] = {{90, 500}, {190, 490}, {270, 510}};
static const struct bough boughs[] = {
    {{170, 640}, 130}, {{270, 520}, 90}, {{10, 560}, 100}};

/* Traces a roof from one upturned tip, over the ridge, to the other. */
static void
trace_roof(struct point roof[ROOF_POINTS], struct point foot, double reach)
{
    for (int side = -1; side <= 1; side += 2) {
        const struct point half[] = {
            {reach, 34}, {reach - 26, 18}, {reach - 70, 42}};

        for (int i = 0; i < COUNT(half); i++)
            roof[side < 0 ? i : ROOF_POINTS - 1 - i] =
                (struct point){foot.x + side * half[i].x, foot.y + half[i].y};
    }
}

static double
roof_reach(int storey)
{
    return 120 - 10 * storey;
}

/* At dusk only the top of the sky is dark enough for stars. */
static void
stroke_stars(struct canvas *canvas)
{
    const struct bounds sky = {-WORLD_WIDTH, 760, 2 * WORLD_WIDTH, 1300};

    stroke_scatter(canvas, sky, STARS, 11, INK_STAR);
}

/* Draws roofs without walls, since a closed shape would look solid. */
static void
stroke_pagoda(struct canvas *canvas)
{
    struct point top = {pagoda.x, pagoda.y + STOREYS * STOREY};

    for (int i = 0; i < STOREYS; i++) {
        double y = pagoda.y + i * STOREY;
        struct point roof[ROOF_POINTS];

        trace_roof(roof, (struct point){pagoda.x, y + 30}, roof_reach(i));
        stroke_path(canvas, roof, ROOF_POINTS, INK_DUSK);
        stroke_glyph(canvas, (struct point){pagoda.x, y + 20}, 'n',
                     INK_LAMP_GLOW);
    }
    stroke_line(canvas, top, (struct point){top.x, top.y + 80}, INK_DUSK);
}

static void
stroke_old_pine(struct canvas *canvas)
{
    stroke_path(canvas, trunk + 2, COUNT(trunk) - 2, INK_WOOD);
    stroke_path(canvas, limb, COUNT(limb), INK_WOOD);
    for (int i = 0; i < COUNT(boughs); i++) {
        struct point at = boughs[i].at;

        for (int out = -60; out <= 60; out += 20)
            stroke_glyph(canvas, (struct point){at.x + out, at.y + 10}, '^',
                         INK_BAMBOO);
    }
}

/* The crag is dotted, since a line would look like a slope to land on. */
void
temple_stroke(struct canvas *canvas, const struct tableau *tableau)
{
    (void)tableau;
    stroke_pagoda(canvas);
    stroke_old_pine(canvas);
    for (int step = 1; step <= 5; step++)
        for (int side = -1; side <= 1; side += 2)
            stroke_speck(canvas,
                         (struct point){pagoda.x + side * (60 + 30 * step),
                                        pagoda.y + 20 - 40 * step},
                         '.', INK_DUSK);
    stroke_stars(canvas);
}
