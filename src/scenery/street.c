/* The street: lit shops and far fireworks, at the lantern festival. */
#include <math.h>

#include "base/macros.h"
#include "paint/stroke.h"
#include "scenery/scenery.h"

#define ROOF_HEIGHT 60
#define ROOF_POINTS 6
#define WINDOW_PITCH 80
#define RAYS 12
#define PEOPLE_END 560
#define ONLOOKERS_HEADS 140
#define GLOW_TOP 320
/* The widest pixel that can draw a lattice. */
#define FINE_PIXEL 6

struct house {
    int left, right, eaves;
};

struct firework {
    struct point centre;
    int radius;
    enum ink ink;
};

/* These houses fill the world's width, and are repeated on both sides. */
static const struct house houses[] = {{0, 280, 160},
                                      {380, 660, 120},
                                      {760, 960, 160},
                                      {1060, 1260, 160},
                                      {1360, 1560, 240}};
static const struct house far_houses[] = {
    {60, 260, 280}, {80, 240, 400}, {560, 720, 200}, {1240, 1400, 200}};
/* Fireworks keep clear of every place where a lantern can hang. */
static const struct firework fireworks[] = {
    {{230, 620}, 110, INK_FLAME},  {{430, 540}, 70, INK_ROSE_ROBE},
    {{1590, 660}, 70, INK_ROBE},   {{-500, 620}, 130, INK_ROSE_ROBE},
    {{2100, 600}, 130, INK_FLAME}, {{800, 1200}, 150, INK_ROSE_ROBE}};

static struct house
moved(struct house house, int by)
{
    return (struct house){house.left + by, house.right + by, house.eaves};
}

/* People drawn in lines would be lost among a house's details. */
static bool
hides_actors(const struct canvas *canvas, struct house house)
{
    return !canvas_has_pixels(canvas) && house.left >= 0 &&
           house.left < PEOPLE_END;
}

/* Traces a roof from one upturned tip, over the ridge, to the other. */
static void
trace_roof(struct point roof[ROOF_POINTS], struct house house)
{
    static const struct point half[] = {
        {-46, 36}, {-10, 22}, {40, ROOF_HEIGHT}};

    for (int i = 0; i < COUNT(half); i++) {
        double y = house.eaves + half[i].y;

        roof[i] = (struct point){house.left + half[i].x, y};
        roof[ROOF_POINTS - 1 - i] = (struct point){house.right - half[i].x, y};
    }
}

static void
paint_building(struct surface *paint, struct house house, enum ink walls,
               enum ink tiles)
{
    struct point roof[ROOF_POINTS + 2];

    trace_roof(roof, house);
    roof[ROOF_POINTS] = (struct point){house.right + 26, house.eaves};
    roof[ROOF_POINTS + 1] = (struct point){house.left - 26, house.eaves};
    paint_box(paint, house.left, 0, house.right, house.eaves, walls);
    paint_polygon(paint, roof, COUNT(roof), tiles);
}

/* A window is latticed paper, with a lamp behind it. */
static void
paint_window(struct surface *paint, double x, double sill)
{
    paint_box(paint, x, sill, x + 40, sill + 40, INK_LAMP_GLOW);
    if (paint_pixel_size(paint).x > FINE_PIXEL ||
        !paint->canvas->display.unicode)
        return;
    paint_box(paint, x + 18, sill, x + 22, sill + 40, INK_SHADOW);
    paint_box(paint, x, sill + 18, x + 40, sill + 22, INK_SHADOW);
}

static void
paint_house(struct surface *paint, struct house house)
{
    paint_building(paint, house, INK_SHADOW, INK_STONE);
    if (hides_actors(paint->canvas, house))
        return;
    paint_box(paint, house.left + 20, -FLOOR_EDGE, house.right - 20, 0,
              INK_WOOD);
    for (int x = house.left + 40; x < house.right - 40; x += WINDOW_PITCH)
        for (int sill = 40; sill + 40 < house.eaves; sill += 120)
            paint_window(paint, x, sill);
}

/* A garland's lights are single pixels, so none is taken for a lantern. */
static void
paint_garland(struct surface *paint, struct house house)
{
    for (int x = house.left; x < house.right && paint->canvas->display.unicode;
         x += 40)
        paint_speck(paint, (struct point){x + 25, house.eaves - 10},
                    INK_LAMP_GLOW);
}

/* The town's glow is just high enough to set off a pot's dark mouth. */
static void
paint_street(struct surface *paint, const struct field *field)
{
    (void)field;
    paint_box(paint, -FAR, 0, FAR, GLOW_TOP, INK_NIGHT);
    paint_box(paint, -FAR, 0, FAR, GLOW_TOP - 40, INK_HAZE);
    paint_box(paint, -FAR, -FAR, FAR, 0, INK_SHADOW);
    paint_box(paint, -FAR, -FLOOR_EDGE, FAR, 0, INK_STONE);
    for (int by = -WORLD_WIDTH; by <= WORLD_WIDTH; by += WORLD_WIDTH) {
        for (int i = 0; i < COUNT(far_houses); i++)
            paint_building(paint, moved(far_houses[i], by), INK_NIGHT,
                           INK_NIGHT);
        for (int i = 0; i < COUNT(houses); i++) {
            paint_house(paint, moved(houses[i], by));
            if (houses[i].eaves > ONLOOKERS_HEADS)
                paint_garland(paint, moved(houses[i], by));
        }
    }
}

static struct point
along_ray(const struct firework *firework, int ray, double part)
{
    return point_towards(firework->centre, 2 * M_PI * ray / RAYS,
                         part * firework->radius);
}

static void
dress_street(struct canvas *canvas, const struct field *field)
{
    (void)field;
    for (int i = 0; i < COUNT(fireworks); i++) {
        const struct firework *firework = &fireworks[i];

        for (int ray = 0; ray < RAYS; ray++) {
            if (canvas->display.unicode)
                stroke_line(canvas, along_ray(firework, ray, 0.55),
                            along_ray(firework, ray, 1), firework->ink);
            else
                stroke_speck(canvas, along_ray(firework, ray, 0.8),
                             ray % 2 == 0 ? '*' : '.', firework->ink);
        }
        stroke_glyph(canvas, firework->centre, '*', firework->ink);
    }
}

/* Draws roofs without walls, since a closed shape would look solid. */
static void
stroke_street(struct canvas *canvas, const struct field *field)
{
    (void)field;
    for (int by = -WORLD_WIDTH; by <= WORLD_WIDTH; by += WORLD_WIDTH) {
        for (int i = 0; i < COUNT(houses); i++) {
            struct house house = moved(houses[i], by);
            struct point roof[ROOF_POINTS];

            if (hides_actors(canvas, house))
                continue;
            trace_roof(roof, house);
            stroke_path(canvas, roof, ROOF_POINTS, INK_NIGHT);
            for (int x = house.left + 60; x < house.right; x += WINDOW_PITCH)
                stroke_glyph(canvas, (struct point){x, house.eaves - 20}, '#',
                             INK_LAMP_GLOW);
        }
    }
}

const struct scenery street_scenery = {INK_MIDNIGHT, paint_street, dress_street,
                                       stroke_street};
