#include "line_art/effects.h"

#include <math.h>

#include "paint/stroke.h"

#define BURST_SPARKS 14

static uint32_t
fading(double part)
{
    return part < 0.4 ? '*' : part < 0.7 ? '+' : '.';
}

static void
draw_fountain(struct canvas *canvas, const struct effect *fountain)
{
    for (int i = 0; i < fountain->count; i++)
        stroke_glyph(canvas, effect_spark(fountain, i, fountain->part),
                     fading(fountain->part), fountain->ink);
}

static void
draw_splash(struct canvas *canvas, const struct effect *splash)
{
    for (int i = 0; i < splash->count; i++)
        stroke_glyph(canvas, effect_spark(splash, i, splash->part),
                     splash->part < 0.6 ? 'o' : '.', splash->ink);
}

static void
draw_burst(struct canvas *canvas, const struct effect *burst)
{
    double part = burst->part, out = burst->reach * (0.1 + 0.9 * sqrt(part));
    struct point centre = {burst->at.x,
                           burst->at.y - 0.3 * burst->reach * part * part};

    for (int i = 0; i < BURST_SPARKS; i++)
        stroke_glyph(canvas,
                     point_towards(centre, 2 * M_PI * i / BURST_SPARKS, out),
                     fading(part), burst->ink);
}

static void
draw_chime(struct canvas *canvas, const struct effect *chime)
{
    for (int arc = 0; arc < chime->count; arc++) {
        double out = 115 + 40 * arc + 50 * chime->part;

        stroke_glyph(canvas, (struct point){chime->at.x - out, chime->at.y},
                     '(', chime->ink);
        stroke_glyph(canvas, (struct point){chime->at.x + out, chime->at.y},
                     ')', chime->ink);
    }
}

static void
draw_petal(struct canvas *canvas, const struct effect *petal)
{
    double behind =
        copysign(DOTS_ACROSS / canvas->viewport.scale, petal->reach);

    stroke_glyph(canvas, (struct point){petal->at.x - behind, petal->at.y}, '~',
                 INK_TILE);
    stroke_glyph(canvas, petal->at, '*', petal->ink);
}

void
effect_stroke(struct canvas *canvas, const struct effect *effect)
{
    switch (effect->kind) {
    case EFFECT_FOUNTAIN:
        draw_fountain(canvas, effect);
        break;
    case EFFECT_SPLASH:
        draw_splash(canvas, effect);
        break;
    case EFFECT_BURST:
        draw_burst(canvas, effect);
        break;
    case EFFECT_CHIME:
        draw_chime(canvas, effect);
        break;
    case EFFECT_PETAL:
        draw_petal(canvas, effect);
        break;
    case EFFECT_RADIANCE:
    case EFFECT_CRANE: /* in lines, these would pass for arrows */
        break;
    }
}
