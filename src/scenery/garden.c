#include "scenery/garden.h"

#include "base/macros.h"
#include "paint/stroke.h"
#include "rules/rng.h"

#define WALL_BAY 320
#define MOON_RADIUS 84
#define STARS 70

static const struct point moon = {1400, 690};
static const struct point bough[] = {{FAR, 900},  {1640, 500}, {1560, 530},
                                     {1500, 570}, {1400, 570}, {1330, 550}};
static const struct point twig[] = {{1560, 530}, {1520, 490}, {1460, 490}};
static const struct point blossoms[] = {{1310, 550}, {1370, 590}, {1430, 550},
                                        {1530, 590}, {1590, 550}, {1450, 490},
                                        {1510, 470}};

static void
paint_hills(struct surface *paint)
{
    static const struct point far[] = {
        {-FAR, 0},   {-900, 160}, {-500, 380}, {-200, 220}, {20, 470},
        {110, 500},  {300, 330},  {420, 250},  {520, 290},  {700, 190},
        {1000, 200}, {1240, 330}, {1340, 290}, {1520, 440}, {1700, 300},
        {2100, 400}, {2500, 160}, {FAR, 0}};
    static const struct point near[] = {{-FAR, 0},   {-300, 250}, {260, 140},
                                        {400, 200},  {470, 205},  {640, 120},
                                        {1280, 120}, {1440, 230}, {1510, 240},
                                        {1800, 150}, {FAR, 0}};

    paint_polygon(paint, far, COUNT(far), INK_FAR_HILL);
    paint_polygon(paint, near, COUNT(near), INK_HILL);
}

void
garden_paint(struct surface *paint, const struct field *field)
{
    (void)field;
    paint_oval(paint, moon, MOON_RADIUS, MOON_RADIUS, INK_MOON);
    paint_hills(paint);
    paint_box(paint, -FAR, 0, FAR, GARDEN_WALL_TOP, INK_WALL);
    for (int x = -WORLD_WIDTH; x < 2 * WORLD_WIDTH; x += WALL_BAY)
        paint_box(paint, x, 0, x + 20, GARDEN_WALL_TOP, INK_PLASTER);
    paint_box(paint, -FAR, GARDEN_WALL_TOP - 20, FAR, GARDEN_WALL_TOP,
              INK_TILE);
    paint_box(paint, -FAR, -FAR, FAR, 0, INK_PLASTER);
    paint_box(paint, -FAR, -FLOOR_EDGE, FAR, 0, INK_STONE);
    if (!paint->canvas->display.unicode)
        return;
    paint_path(paint, bough, COUNT(bough), 13, INK_WOOD);
    paint_path(paint, twig, COUNT(twig), 8, INK_WOOD);
    for (int i = 0; i < COUNT(blossoms); i++)
        paint_oval(paint, blossoms[i], 11, 11, INK_BLOSSOM);
}

void
garden_dress(struct canvas *canvas, const struct field *field)
{
    struct rng sky = {7};

    (void)field;
    for (int i = 0; i < STARS; i++) {
        struct point star;

        star.x = rng_between(&sky, -WORLD_WIDTH, 2 * WORLD_WIDTH);
        star.y = rng_between(&sky, 560, 1100);
        if (star.x < moon.x - MOON_RADIUS || star.x > moon.x + MOON_RADIUS)
            stroke_speck(canvas, star, '.', INK_STAR);
    }
    if (canvas_has_pixels(canvas))
        return;
    stroke_path(canvas, bough, COUNT(bough), INK_LIGHT_WOOD);
    stroke_path(canvas, twig, COUNT(twig), INK_LIGHT_WOOD);
    for (int i = 0; i < COUNT(blossoms); i++)
        stroke_glyph(canvas, blossoms[i], '*', INK_BLOSSOM);
}

void
garden_stroke(struct canvas *canvas, const struct field *field)
{
    (void)field;
    stroke_oval(canvas, moon, MOON_RADIUS, MOON_RADIUS, INK_MOON);
}

const struct scenery garden_scenery = {INK_NIGHT, garden_paint, garden_dress,
                                       garden_stroke};
