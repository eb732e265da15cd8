/* The courtyard: a moon, stars and a flowering bough. */
#include "base/macros.h"
#include "line_art/venues.h"
#include "paint/stroke.h"
#include "rules/rng.h"

#define MOON_RADIUS 84
#define STARS 70

static const struct point usual_moon = {1400, 690};
static const struct point bough[] = {{FAR, 900},  {1640, 500}, {1560, 530},
                                     {1500, 570}, {1400, 570}, {1330, 550}};
static const struct point twig[] = {{1560, 530}, {1520, 490}, {1460, 490}};
static const struct point blossoms[] = {{1310, 550}, {1370, 590}, {1430, 550},
                                        {1530, 590}, {1590, 550}, {1450, 490},
                                        {1510, 470}};

static void
stroke_stars_and_bough(struct canvas *canvas, struct point moon)
{
    struct rng sky = {7};

    for (int i = 0; i < STARS; i++) {
        struct point star;

        star.x = rng_between(&sky, -WORLD_WIDTH, 2 * WORLD_WIDTH);
        star.y = rng_between(&sky, 560, 1100);
        if (star.x < moon.x - MOON_RADIUS || star.x > moon.x + MOON_RADIUS)
            stroke_speck(canvas, star, '.', INK_STAR);
    }
    stroke_path(canvas, bough, COUNT(bough), INK_LIGHT_WOOD);
    stroke_path(canvas, twig, COUNT(twig), INK_LIGHT_WOOD);
    for (int i = 0; i < COUNT(blossoms); i++)
        stroke_glyph(canvas, blossoms[i], '*', INK_BLOSSOM);
}

void
courtyard_stroke_beside(struct canvas *canvas, double taken_x)
{
    struct point moon = {GREATER(usual_moon.x, taken_x + MOON_RADIUS),
                         usual_moon.y};

    stroke_oval(canvas, moon, MOON_RADIUS, MOON_RADIUS, INK_MOON);
    stroke_stars_and_bough(canvas, moon);
}

void
courtyard_stroke(struct canvas *canvas, const struct tableau *tableau)
{
    (void)tableau;
    courtyard_stroke_beside(canvas, 0);
}
