/* The temple: a mountain terrace at dusk, with a pagoda on the next crag. */
#include "base/macros.h"
#include "paint/stroke.h"
#include "scenery/scenery.h"

#define STOREYS 5
#define STOREY 80
#define ROOF_POINTS 6
#define STARS 40

struct bough {
    struct point at;
    int spread;
};

static const struct point pagoda = {1480, 240};
static const struct point shrine = {720, 80};
static const struct point far_peaks[] = {
    {-FAR, 0},   {-1100, 200}, {-800, 460}, {-520, 240}, {-200, 420},
    {0, 260},    {130, 440},   {200, 390},  {300, 220},  {380, 250},
    {500, 130},  {600, 80},    {820, 80},   {940, 210},  {990, 180},
    {1070, 270}, {1120, 260},  {1230, 190}, {1320, 250}, {1600, 200},
    {1900, 480}, {2200, 220},  {2500, 400}, {2800, 180}, {FAR, 0}};
static const struct point crag[] = {{1120, 0},   {1200, 80},  {1290, 120},
                                    {1330, 200}, {1370, 240}, {1620, 240},
                                    {1700, 160}, {1840, 120}, {2000, 0}};
static const struct point trunk[] = {{-20, 0},  {20, 260},  {10, 400},
                                     {90, 500}, {110, 580}, {170, 650}};
static const struct point limb[] = {{90, 500}, {190, 490}, {270, 510}};
static const struct bough boughs[] = {
    {{170, 640}, 130}, {{270, 520}, 90}, {{10, 560}, 100}};
/* Each far pine is placed by its foot. */
static const struct point far_pines[] = {
    {-700, 60}, {-620, 60},  {-300, 60},  {290, 60},   {900, 60},
    {1000, 40}, {1260, 100}, {1720, 140}, {1810, 100}, {2300, 60}};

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

static void
paint_storey(struct surface *paint, struct point foot, double reach)
{
    struct point eaves = {foot.x, foot.y + STOREY / 2.0};
    struct point roof[ROOF_POINTS + 2];

    trace_roof(roof, eaves, reach);
    roof[ROOF_POINTS] = (struct point){foot.x + reach - 20, eaves.y};
    roof[ROOF_POINTS + 1] = (struct point){foot.x - reach + 20, eaves.y};
    paint_box(paint, foot.x - reach + 50, foot.y, foot.x + reach - 50, eaves.y,
              INK_NIGHT);
    paint_polygon(paint, roof, COUNT(roof), INK_NIGHT);
    if (paint->canvas->display.unicode)
        paint_box(paint, foot.x - 10, foot.y, foot.x + 10, foot.y + 20,
                  INK_LAMP_GLOW);
}

static void
paint_shrine(struct surface *paint)
{
    double x = shrine.x, y = shrine.y + STOREY;
    const struct point hip[] = {
        {x - 60, y - 20}, {x - 20, y + 20}, {x + 20, y + 20}, {x + 60, y - 20}};

    paint_storey(paint, shrine, 100);
    paint_polygon(paint, hip, COUNT(hip), INK_NIGHT);
}

static void
paint_pagoda(struct surface *paint)
{
    double x = pagoda.x, top = pagoda.y + STOREYS * STOREY;

    for (int i = 0; i < STOREYS; i++)
        paint_storey(paint, (struct point){x, pagoda.y + i * STOREY},
                     roof_reach(i));
    paint_box(paint, x - 10, top, x + 10, top + 80, INK_NIGHT);
    paint_box(paint, x - 20, top + 20, x + 20, top + 40, INK_NIGHT);
}

static void
paint_far_pine(struct surface *paint, struct point foot)
{
    for (int tier = 0; tier < 2; tier++) {
        double y = foot.y + 40 * tier, spread = 40 - 10 * tier;
        const struct point cone[] = {
            {foot.x - spread, y}, {foot.x, y + 70}, {foot.x + spread, y}};

        paint_polygon(paint, cone, COUNT(cone), INK_NIGHT);
    }
}

static void
paint_old_pine(struct surface *paint)
{
    paint_path(paint, trunk, COUNT(trunk), 34, INK_SHADOW);
    paint_path(paint, limb, COUNT(limb), 18, INK_SHADOW);
    for (int i = 0; i < COUNT(boughs); i++) {
        double x = boughs[i].at.x, y = boughs[i].at.y;
        double spread = boughs[i].spread;

        paint_oval(paint, (struct point){x - 10, y + 40}, spread * 0.45, 26,
                   INK_JADE);
        paint_oval(paint, (struct point){x - spread / 2, y + 20}, spread / 2,
                   22, INK_JADE);
        paint_oval(paint, (struct point){x + spread / 2, y + 20}, spread / 2,
                   22, INK_JADE);
        paint_oval(paint, (struct point){x, y - 6}, spread * 0.8, 12,
                   INK_SHADOW);
    }
}

/* Lamps mark the path that winds up the crag. */
static void
paint_path_lamps(struct surface *paint)
{
    static const struct point lamps[] = {
        {1365, 90}, {1445, 110}, {1525, 130}, {1565, 170}, {1505, 190}};

    for (int i = 0; i < COUNT(lamps) && paint->canvas->display.unicode; i++)
        paint_speck(paint, lamps[i], INK_WOOD);
}

static void
paint_terrace(struct surface *paint)
{
    paint_box(paint, -FAR, -FAR, FAR, 40, INK_PLASTER);
    for (int x = -WORLD_WIDTH; x < 2 * WORLD_WIDTH; x += 160)
        paint_box(paint, x, 0, x + 20, 60, INK_WALL);
    paint_box(paint, -FAR, -FLOOR_EDGE, FAR, 0, INK_STONE);
}

/* The afterglow stays below the arrows' path. */
static void
paint_sunset(struct surface *paint)
{
    paint_box(paint, -FAR, 0, FAR, 280, INK_AFTERGLOW);
    paint_oval(paint, (struct point){700, 80}, 520, 130, INK_SUNSET);
    if (!paint->canvas->display.unicode)
        return;
    paint_box(paint, 420, 240, 700, 260, INK_DUSK);
    paint_box(paint, 760, 300, 1000, 320, INK_AFTERGLOW);
}

static void
paint_temple(struct surface *paint, const struct field *field)
{
    (void)field;
    paint_sunset(paint);
    /* In ASCII the thrower is thin lines, which need a dark ground. */
    paint_polygon(paint, far_peaks, COUNT(far_peaks),
                  paint->canvas->display.unicode ? INK_TILE : INK_FAR_HILL);
    paint_box(paint, -FAR, 0, FAR, 80, INK_NIGHT);
    for (int i = 0; i < COUNT(far_pines); i++)
        paint_far_pine(paint, far_pines[i]);
    paint_polygon(paint, crag, COUNT(crag), INK_NIGHT);
    paint_path_lamps(paint);
    paint_shrine(paint);
    paint_pagoda(paint);
    paint_old_pine(paint);
    paint_terrace(paint);
}

/* At dusk only the top of the sky is dark enough for stars. */
static void
dress_temple(struct canvas *canvas, const struct field *field)
{
    const struct bounds sky = {-WORLD_WIDTH, 760, 2 * WORLD_WIDTH, 1300};

    (void)field;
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
static void
stroke_temple(struct canvas *canvas, const struct field *field)
{
    (void)field;
    stroke_pagoda(canvas);
    stroke_old_pine(canvas);
    for (int step = 1; step <= 5; step++)
        for (int side = -1; side <= 1; side += 2)
            stroke_speck(canvas,
                         (struct point){pagoda.x + side * (60 + 30 * step),
                                        pagoda.y + 20 - 40 * step},
                         '.', INK_DUSK);
}

const struct scenery temple_scenery = {INK_DUSK, paint_temple, dress_temple,
                                       stroke_temple};
