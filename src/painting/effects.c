#include "painting/effects.h"

#include <math.h>

#define BURST_SPARKS 10

#define VERMILION 0xd7301c
#define DEEP_WATER 0x005f87
#define SPARK_CONTRAST 1.7
#define CRANE_CROWN 0xe03020

/* Sparks are whole pixels, so they stay sharp. */
static struct brush
spark_brush(const struct easel *easel)
{
    return brush_in_pixels(brush_as(easel->brush, ROLE_COLOURED));
}

/* Against a pale sky, pale sparks take a festive red instead, and spray turns
 * deep blue. */
static colour
colour_for(const struct easel *easel, const struct effect *effect,
           struct point at)
{
    colour c = ink_colours[effect->ink].painted;

    if (colour_contrast(c, brush_colour_at(easel->brush, at)) >= SPARK_CONTRAST)
        return c;
    return effect->kind == EFFECT_SPLASH ? DEEP_WATER : VERMILION;
}

/* A spark is a short streak, which shrinks to a point as the spark slows. */
static void
paint_fountain(const struct easel *easel, const struct effect *fountain)
{
    if (fountain->count == 0)
        return;

    colour c = colour_for(easel, fountain,
                          effect_spark(fountain, fountain->count / 2, 0.5));

    for (int i = 0; i < fountain->count; i++)
        paint_pixel_line(spark_brush(easel),
                         effect_spark(fountain, i, fountain->part - 0.07),
                         effect_spark(fountain, i, fountain->part), c);
}

/* Under the spray a jet rises and falls back, and foam spreads to each side. */
static void
paint_splash(const struct easel *easel, const struct effect *splash)
{
    struct brush brush =
        brush_at(spark_brush(easel), splash->at.x, splash->at.y);
    double jet = 0.7 * splash->reach * sin(M_PI * splash->part);
    double out = splash->reach * (0.2 + 0.7 * splash->part);
    double sunk = -brush_pixel(brush).y / 2;

    paint_fountain(easel, splash);
    paint_polygon(
        brush, POINTS({-26, 0}, {-7, jet / 3}, {0, jet}, {7, jet / 3}, {26, 0}),
        FLAT(colour_for(easel, splash,
                        (struct point){splash->at.x - 40, splash->at.y + 40})));
    /* The foam is part of the water, and must not be set off from it. */
    for (int side = -1; side <= 1; side += 2)
        paint_pixel_line(brush_as(brush, ROLE_POT),
                         (struct point){side * (out - 30), sunk},
                         (struct point){side * out, sunk}, 0xd7ffff);
}

static void
paint_burst(const struct easel *easel, const struct effect *burst)
{
    double part = burst->part, out = burst->reach * (0.1 + 0.9 * sqrt(part));
    double tail = fmin(out * (0.55 + 0.7 * part), out);
    struct point centre = {burst->at.x,
                           burst->at.y - 0.3 * burst->reach * part * part};
    colour c = colour_for(easel, burst, burst->at);

    for (int i = 0; i < BURST_SPARKS; i++) {
        double angle = 2 * M_PI * (i + 0.5) / BURST_SPARKS;

        paint_pixel_line(spark_brush(easel), point_towards(centre, angle, tail),
                         point_towards(centre, angle, out), c);
    }
}

static void
paint_chime(const struct easel *easel, const struct effect *chime)
{
    colour c = colour_for(easel, chime,
                          (struct point){chime->at.x - 160, chime->at.y});

    for (int i = 0; i < 2 * chime->count; i++) {
        int arc = i / 2;
        double out = 115 + 40 * arc + 50 * chime->part, half = 30 + 18 * arc;
        struct brush side =
            brush_scaled(brush_at(spark_brush(easel), chime->at.x, chime->at.y),
                         i % 2 ? 1 : -1, 1);
        const struct point bow[] = {{out - 16, half},
                                    {out, half / 2},
                                    {out, -half / 2},
                                    {out - 16, -half}};

        for (int j = 1; j < COUNT(bow); j++)
            paint_pixel_line(side, bow[j - 1], bow[j], c);
    }
}

/* What the wind carries is of the season: petals, leaves or snow. */
static void
paint_petal(const struct easel *easel, const struct effect *petal)
{
    struct point tail = {petal->at.x - petal->reach, petal->at.y};
    colour c = easel->light.blossom;

    if (colour_contrast(c, brush_colour_at(easel->brush, petal->at)) <
        SPARK_CONTRAST)
        c = easel->light.is_dark ? 0xffd7d7 : 0xd75f5f;

    paint_stroke(easel->brush, POINTS(tail, petal->at), 2, 6,
                 FLAT(see_through(c, 0.45)));
    paint_pixel_line(spark_brush(easel), petal->at, petal->at, c);
}

/* The light has only two strengths, since each change redraws all its cells. */
static void
paint_radiance(const struct easel *easel, const struct effect *radiance)
{
    struct brush brush = brush_at(easel->brush, radiance->at.x, radiance->at.y);
    double reach = radiance->reach, opacity = radiance->part < 0.7 ? 0.8 : 0.4;
    colour gold = easel->light.is_dark ? 0xffd070 : 0xfffbe6;

    brush.behind_pot = true;
    for (int i = 0; i < radiance->count; i++) {
        struct brush ray =
            brush_turned(brush, (i - (radiance->count - 1) / 2.0) * 0.42);

        paint_polygon(ray,
                      POINTS({-14, -30}, {-0.13 * reach, reach},
                             {0.13 * reach, reach}, {14, -30}),
                      DOWNWARDS(reach, 0, see_through(gold, 0),
                                see_through(gold, opacity * 0.6),
                                see_through(gold, opacity)));
    }
}

/* A crane climbs away to the left, neck out and legs trailing. */
static void
paint_crane(const struct easel *easel, const struct effect *crane)
{
    double part = crane->part, lift = sin(part * 26 + crane->at.x);
    struct point at = {crane->at.x - crane->reach * part,
                       crane->at.y + crane->reach * 0.62 * pow(part, 1.3)};
    struct brush brush = brush_scaled(
        brush_turned(brush_at(spark_brush(easel), at.x, at.y), -0.2), 1.3, 1.3);
    colour behind = brush_colour_at(easel->brush, at);
    colour c = colour_contrast(0xffffff, behind) >= LEAST_CONTRAST
                   ? 0xffffff
                   : easel->light.shadow;

    paint_pixel_line(brush, (struct point){-62, 0}, (struct point){56, 0}, c);
    paint_polygon(brush,
                  POINTS({-20, 0}, {-4, 36 * lift}, {34, 62 * lift}, {22, 0}),
                  FLAT(c));
    paint_oval(brush, 2, -2, 26, 11, FLAT(c));
    paint_pixel_line(brush, (struct point){-62, 0}, (struct point){-56, 0},
                     CRANE_CROWN);
}

void
effect_paint(const struct easel *easel, const struct effect *effect)
{
    switch (effect->kind) {
    case EFFECT_FOUNTAIN:
        paint_fountain(easel, effect);
        break;
    case EFFECT_SPLASH:
        paint_splash(easel, effect);
        break;
    case EFFECT_BURST:
        paint_burst(easel, effect);
        break;
    case EFFECT_CHIME:
        paint_chime(easel, effect);
        break;
    case EFFECT_PETAL:
        paint_petal(easel, effect);
        break;
    case EFFECT_RADIANCE:
        paint_radiance(easel, effect);
        break;
    case EFFECT_CRANE:
        paint_crane(easel, effect);
        break;
    }
}
