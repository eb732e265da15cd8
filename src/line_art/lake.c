/* The lake: a terrace under a willow, with a bridge far out. */
#include <math.h>
#include <stdlib.h>

#include "base/macros.h"
#include "line_art/venues.h"
#include "paint/stroke.h"
#include "rules/rng.h"

#define WATERLINE 160
#define BRIDGE_X 780
#define BRIDGE_REACH 240
#define BRIDGE_POINTS 13
#define ARCH_POINTS 9
#define FROND_POINTS 6
#define PEOPLE_END 560

/* It springs from the crown, arches out, and hangs. */
struct frond {
    int reach, drop;
};

static const struct point moon = {240, 610};
static const struct point crown = {1560, 720};
static const struct point trunk[] = {
    {1600, 1}, {1570, 200}, {1600, 420}, {1590, 600}, {1560, 720}};
static const struct frond fronds[] = {
    {-205, 180}, {-165, 300}, {-125, 380}, {-85, 280}, {-45, 440},
    {35, 340},   {85, 440},   {125, 300},  {165, 380}, {205, 200}};

/* Traces the bridge's deck from bank to bank. */
static void
trace_bridge(struct point deck[BRIDGE_POINTS])
{
    for (int i = 0; i < BRIDGE_POINTS; i++) {
        double out = 2.0 * i / (BRIDGE_POINTS - 1) - 1;

        deck[i] = (struct point){BRIDGE_X + out * BRIDGE_REACH,
                                 WATERLINE + (76 + 54 * cos(out * M_PI))};
    }
}

static void
trace_arch(struct point arch[ARCH_POINTS], double x, double radius)
{
    for (int i = 0; i < ARCH_POINTS; i++) {
        double angle = M_PI * i / (ARCH_POINTS - 1);

        arch[i] = (struct point){x + radius * cos(angle),
                                 WATERLINE + 1.35 * radius * sin(angle)};
    }
}

static void
trace_frond(struct point path[FROND_POINTS], struct frond frond)
{
    static const struct point arch[FROND_POINTS - 1] = {
        {0, 0}, {0.35, 0.3}, {0.7, 0.25}, {0.92, 0}, {1, -0.4}};

    for (int i = 0; i < COUNT(arch); i++)
        path[i] = (struct point){crown.x + arch[i].x * frond.reach,
                                 crown.y + arch[i].y * abs(frond.reach)};
    path[FROND_POINTS - 1] =
        (struct point){crown.x + frond.reach, crown.y - frond.drop};
}

static void
stroke_fronds(struct canvas *canvas)
{
    for (int i = 0; i < COUNT(fronds); i++) {
        struct point path[FROND_POINTS];

        trace_frond(path, fronds[i]);
        stroke_path(canvas, path, FROND_POINTS - 1, INK_LEAF);
        for (int drop = 60; drop < fronds[i].drop; drop += 20)
            stroke_speck(
                canvas,
                (struct point){crown.x + fronds[i].reach, crown.y - drop}, ':',
                INK_LEAF);
    }
}

static void
stroke_willow_and_moon(struct canvas *canvas)
{
    stroke_fronds(canvas);
    stroke_glyph(canvas, moon, 'C', INK_MOON);
}

void
lake_stroke(struct canvas *canvas, const struct tableau *tableau)
{
    struct point deck[BRIDGE_POINTS], arch[ARCH_POINTS];

    (void)tableau;
    trace_bridge(deck);
    trace_arch(arch, BRIDGE_X, 56);
    stroke_path(canvas, deck, BRIDGE_POINTS, INK_HILL);
    stroke_path(canvas, arch, ARCH_POINTS, INK_HILL);
    stroke_path(canvas, trunk, COUNT(trunk), INK_WOOD);
    for (int x = -WORLD_WIDTH; x < 2 * WORLD_WIDTH; x += 140)
        if (x < 0 || x > PEOPLE_END)
            stroke_glyph(canvas, (struct point){x, x / 140 % 2 == 0 ? 130 : 60},
                         '~', INK_HILL);
    stroke_willow_and_moon(canvas);
}
