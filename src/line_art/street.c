/* The street: lit shops and far fireworks, at the lantern festival. */
#include <math.h>

#include "base/macros.h"
#include "line_art/venues.h"
#include "paint/stroke.h"

#define ROOF_HEIGHT 60
#define ROOF_POINTS 6
#define WINDOW_PITCH 80
#define RAYS 12
#define PEOPLE_END 560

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
hides_actors(struct house house)
{
    return house.left >= 0 && house.left < PEOPLE_END;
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

static struct point
along_ray(const struct firework *firework, int ray, double part)
{
    return point_towards(firework->centre, 2 * M_PI * ray / RAYS,
                         part * firework->radius);
}

static void
stroke_fireworks(struct canvas *canvas)
{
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
void
street_stroke(struct canvas *canvas, const struct tableau *tableau)
{
    (void)tableau;
    for (int by = -WORLD_WIDTH; by <= WORLD_WIDTH; by += WORLD_WIDTH) {
        for (int i = 0; i < COUNT(houses); i++) {
            struct house house = moved(houses[i], by);
            struct point roof[ROOF_POINTS];

            if (hides_actors(house))
                continue;
            trace_roof(roof, house);
            stroke_path(canvas, roof, ROOF_POINTS, INK_NIGHT);
            for (int x = house.left + 60; x < house.right; x += WINDOW_PITCH)
                stroke_glyph(canvas, (struct point){x, house.eaves - 20}, '#',
                             INK_LAMP_GLOW);
        }
    }
    stroke_fireworks(canvas);
}
