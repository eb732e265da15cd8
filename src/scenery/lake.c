/* The lake: a terrace under a willow, with a bridge and a boat far out. */
#include <math.h>
#include <stdlib.h>

#include "base/macros.h"
#include "paint/stroke.h"
#include "rules/rng.h"
#include "scenery/scenery.h"

#define HORIZON 200
#define WATERLINE 160
#define BRIDGE_X 780
#define BRIDGE_REACH 240
#define BRIDGE_POINTS 13
#define ARCH_POINTS 9
#define FROND_POINTS 6
#define RIPPLES 50
#define PEOPLE_END 560

/* It springs from the crown, arches out, and hangs. */
struct frond {
    int reach, drop;
};

static const struct point moon = {240, 610};
static const struct point crown = {1560, 720};
static const struct point boat = {1310, 100};
static const struct point hills[] = {
    {-FAR, HORIZON}, {-900, 240}, {-600, 400}, {-300, 260},   {-60, 380},
    {60, 420},       {180, 340},  {300, 300},  {400, 240},    {520, HORIZON},
    {1020, HORIZON}, {1140, 270}, {1220, 290}, {1320, 240},   {1480, 320},
    {1700, 260},     {2100, 420}, {2500, 240}, {FAR, HORIZON}};
static const struct point trunk[] = {
    {1600, 1}, {1570, 200}, {1600, 420}, {1590, 600}, {1560, 720}};
static const int lotuses[] = {-700, -260, 290, 600, 1480, 1900, 2400};
static const struct frond fronds[] = {
    {-205, 180}, {-165, 300}, {-125, 380}, {-85, 280}, {-45, 440},
    {35, 340},   {85, 440},   {125, 300},  {165, 380}, {205, 200}};

/* Traces the bridge's deck from bank to bank. */
static void
trace_bridge(struct point deck[BRIDGE_POINTS], double up)
{
    for (int i = 0; i < BRIDGE_POINTS; i++) {
        double out = 2.0 * i / (BRIDGE_POINTS - 1) - 1;

        deck[i] = (struct point){BRIDGE_X + out * BRIDGE_REACH,
                                 WATERLINE + up * (76 + 54 * cos(out * M_PI))};
    }
}

static void
trace_arch(struct point arch[ARCH_POINTS], double x, double radius, double up)
{
    for (int i = 0; i < ARCH_POINTS; i++) {
        double angle = M_PI * i / (ARCH_POINTS - 1);

        arch[i] = (struct point){x + radius * cos(angle),
                                 WATERLINE + up * 1.35 * radius * sin(angle)};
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

/* Paints the bridge if `up` is 1, or its reflection if `up` is negative. */
static void
paint_bridge(struct surface *paint, double up, enum ink stone, enum ink beyond)
{
    struct point side[BRIDGE_POINTS + 2];

    trace_bridge(side, up);
    side[BRIDGE_POINTS] = (struct point){BRIDGE_X + BRIDGE_REACH, WATERLINE};
    side[BRIDGE_POINTS + 1] =
        (struct point){BRIDGE_X - BRIDGE_REACH, WATERLINE};
    paint_polygon(paint, side, COUNT(side), stone);
    for (int arch = -1; arch <= 1; arch++) {
        struct point opening[ARCH_POINTS];

        if (arch != 0 && !paint->canvas->display.unicode)
            continue;
        trace_arch(opening, BRIDGE_X + 130 * arch, arch == 0 ? 64 : 30, up);
        paint_polygon(paint, opening, ARCH_POINTS, beyond);
    }
}

/* The moon is a crescent, since a disc might be taken for a target. */
static void
paint_moon(struct surface *paint)
{
    paint_oval(paint, moon, 64, 70, INK_MOON);
    paint_oval(paint, (struct point){moon.x + 34, moon.y + 12}, 58, 60,
               INK_JADE);
}

static void
paint_water(struct surface *paint)
{
    struct rng breeze = {9};

    paint_box(paint, -FAR, 0, FAR, WATERLINE, INK_HILL);
    for (int i = 0; i < RIPPLES && paint->canvas->display.unicode; i++) {
        double x = 20 * rng_between(&breeze, -80, 160);
        double y = 20 * rng_between(&breeze, 2, 7);

        paint_box(paint, x, y, x + 20 * rng_between(&breeze, 2, 5), y + 20,
                  INK_RIPPLE);
    }
}

static void
paint_boat(struct surface *paint)
{
    double x = boat.x, y = boat.y;
    const struct point hull[] = {{x - 110, y + 44}, {x - 60, y + 20},
                                 {x + 60, y + 20},  {x + 100, y + 44},
                                 {x + 60, y},       {x - 70, y}};

    paint_oval(paint, (struct point){x, y + 30}, 42, 30, INK_PLASTER);
    paint_polygon(paint, hull, COUNT(hull), INK_PLASTER);
    paint_box(paint, x - 10, y + 20, x + 10, y + 40, INK_LAMP_GLOW);
}

static void
paint_willow(struct surface *paint)
{
    paint_path(paint, trunk, COUNT(trunk), 40, INK_PLASTER);
    for (int i = 0; i < COUNT(fronds) && paint->canvas->display.unicode; i++) {
        struct point path[FROND_POINTS];

        trace_frond(path, fronds[i]);
        paint_path(paint, path, FROND_POINTS, 12,
                   i % 2 == 0 ? INK_BAMBOO : INK_LEAF);
    }
}

static void
paint_lotus(struct surface *paint, double x)
{
    paint_oval(paint, (struct point){x - 20, 50}, 44, 11, INK_BAMBOO);
    paint_oval(paint, (struct point){x + 40, 70}, 32, 11, INK_BAMBOO);
    paint_oval(paint, (struct point){x - 20, 70}, 11, 12, INK_ROSE_ROBE);
}

static void
paint_terrace(struct surface *paint)
{
    paint_box(paint, -FAR, -FAR, FAR, 0, INK_PLASTER);
    paint_box(paint, -FAR, -FLOOR_EDGE, FAR, 0, INK_STONE);
    if (!paint->canvas->display.unicode)
        return;
    for (int i = 0; i < COUNT(lotuses); i++)
        paint_lotus(paint, lotuses[i]);
    paint_box(paint, -FAR, 20, FAR, 40, INK_WALL);
    for (int x = -WORLD_WIDTH; x < 2 * WORLD_WIDTH; x += 120)
        paint_box(paint, x, 0, x + 20, 40, INK_WALL);
}

static void
paint_lake(struct surface *paint, const struct field *field)
{
    (void)field;
    paint_water(paint);
    if (paint->canvas->display.unicode) {
        paint_moon(paint);
        paint_polygon(paint, hills, COUNT(hills), INK_RIPPLE);
        paint_box(paint, -FAR, WATERLINE, FAR, HORIZON, INK_RIPPLE);
        paint_bridge(paint, -0.7, INK_JADE, INK_HILL);
        paint_boat(paint);
    }
    paint_bridge(paint, 1, INK_PAINTING, INK_JADE);
    paint_willow(paint);
    paint_terrace(paint);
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

/* What is too fine for blocks is drawn in characters. */
static void
dress_lake(struct canvas *canvas, const struct field *field)
{
    (void)field;
    if (canvas_has_pixels(canvas))
        return;
    stroke_fronds(canvas);
    stroke_glyph(canvas, moon, 'C', INK_MOON);
}

static void
stroke_lake(struct canvas *canvas, const struct field *field)
{
    struct point deck[BRIDGE_POINTS], arch[ARCH_POINTS];

    (void)field;
    trace_bridge(deck, 1);
    trace_arch(arch, BRIDGE_X, 56, 1);
    stroke_path(canvas, deck, BRIDGE_POINTS, INK_HILL);
    stroke_path(canvas, arch, ARCH_POINTS, INK_HILL);
    stroke_path(canvas, trunk, COUNT(trunk), INK_WOOD);
    for (int x = -WORLD_WIDTH; x < 2 * WORLD_WIDTH; x += 140)
        if (x < 0 || x > PEOPLE_END)
            stroke_glyph(canvas, (struct point){x, x / 140 % 2 == 0 ? 130 : 60},
                         '~', INK_HILL);
}

const struct scenery lake_scenery = {INK_JADE, paint_lake, dress_lake,
                                     stroke_lake};
