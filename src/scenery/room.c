/* The room: a scholar's study by lamplight, with a moon window. */
#include "base/macros.h"
#include "paint/stroke.h"
#include "scenery/scenery.h"

#define WINDOW_RADIUS 140
#define DADO 80
#define PANEL 200
#define STARS 60
/* How far the roof rises above the rafters, with a little to spare. */
#define SKYLINE 290

static const struct point window = {1220, 260};
static const struct point moon = {1270, 300};
static const struct point scroll = {1450, 180};
static const struct point table = {1320, 80};
static const int lamps[] = {-390, 310, 2010};
static const int posts[] = {-1000, -600, -200, 1000, 1800, 2200, 2600};
static const struct point stalks[][2] = {{{1125, 170}, {1125, 350}},
                                         {{1165, 135}, {1165, 385}}};
/* Each leaf runs from its stem to its tip. */
static const struct point leaves[][2] = {{{1170, 270}, {1265, 235}},
                                         {{1170, 260}, {1225, 185}},
                                         {{1170, 185}, {1235, 140}},
                                         {{1170, 335}, {1245, 380}},
                                         {{1125, 290}, {1085, 225}}};

static void
paint_window(struct surface *paint)
{
    /* With one colour a cell, a thinner frame would break up. */
    double frame = WINDOW_RADIUS + (paint->canvas->display.unicode ? 20 : 36);

    paint_oval(paint, window, frame, frame, INK_LIGHT_WOOD);
    paint_oval(paint, window, WINDOW_RADIUS, WINDOW_RADIUS, INK_NIGHT);
    paint_oval(paint, moon, 42, 42, INK_MOON);
    if (!paint->canvas->display.unicode)
        return;
    for (int i = 0; i < COUNT(stalks); i++)
        paint_path(paint, stalks[i], 2, 10, INK_BAMBOO);
    for (int i = 0; i < COUNT(leaves); i++)
        paint_leaf(paint, leaves[i][0], leaves[i][1], 0.4, 0.13, INK_BAMBOO);
}

static void
paint_scroll(struct surface *paint)
{
    double x = scroll.x, y = scroll.y;
    const struct point far[] = {{x, y + 40},
                                {x, y + 90},
                                {x + 35, y + 160},
                                {x + 100, y + 60},
                                {x + 100, y + 40}};
    const struct point near[] = {{x + 20, y + 40},
                                 {x + 80, y + 100},
                                 {x + 100, y + 80},
                                 {x + 100, y + 40}};

    paint_box(paint, x - 10, y + 20, x + 110, y + 220, INK_SILK_SHADE);
    paint_polygon(paint, far, COUNT(far), INK_PAINTING);
    paint_polygon(paint, near, COUNT(near), INK_JADE);
    paint_oval(paint, (struct point){x + 80, y + 170}, 11, 11, INK_LANTERN);
    paint_box(paint, x - 20, y, x + 120, y + 20, INK_WOOD);
    paint_box(paint, x - 20, y + 220, x + 120, y + 240, INK_WOOD);
}

/* The halo stays below the arrows' path, as plain wall is cheaper to redraw. */
static void
paint_lamp(struct surface *paint, double x)
{
    struct point flame = {x, 160};

    paint_oval(paint, flame, 86, 80, INK_LACQUER);
    paint_box(paint, x - 10, 0, x + 10, 120, INK_WOOD);
    paint_box(paint, x - 30, 0, x + 30, 20, INK_WOOD);
    paint_box(paint, x - 20, 100, x + 20, 220, INK_WOOD);
    paint_oval(paint, flame, 42, 44, INK_FLAME);
    paint_oval(paint, flame, 18, 28, INK_SILK);
}

static void
paint_teapot(struct surface *paint, double x, double y)
{
    const struct point spout[] = {{x - 30, y + 15}, {x - 55, y + 45}};

    paint_path(paint, spout, COUNT(spout), 9, INK_PATINA);
    paint_oval(paint, (struct point){x + 40, y + 30}, 21, 18, INK_PATINA);
    paint_oval(paint, (struct point){x + 42, y + 30}, 10, 10, INK_PILLAR);
    paint_oval(paint, (struct point){x, y + 22}, 36, 26, INK_PATINA);
    paint_box(paint, x - 10, y + 40, x + 10, y + 56, INK_PATINA_LIGHT);
}

static void
paint_tea_table(struct surface *paint)
{
    double x = table.x, y = table.y;
    double thickness = paint->canvas->display.unicode ? 20 : 40;

    if (paint->canvas->display.unicode) {
        paint_teapot(paint, x + 140, y);
        paint_box(paint, x + 20, y, x + 40, y + 20, INK_SILK);
        paint_box(paint, x + 60, y, x + 80, y + 20, INK_SILK);
    }
    paint_box(paint, x, y - thickness, x + 240, y, INK_LAMP_GLOW);
    paint_box(paint, x + 20, 0, x + 40, y - thickness, INK_WOOD);
    paint_box(paint, x + 200, 0, x + 220, y - thickness, INK_WOOD);
}

/* Each lamp leaves a pool of light on the boards. */
static void
paint_floor(struct surface *paint)
{
    paint_box(paint, -FAR, -FAR, FAR, 0, INK_SHADOW);
    paint_box(paint, -FAR, -FLOOR_EDGE, FAR, 0, INK_WOOD);
    for (int i = 0; i < COUNT(lamps); i++) {
        paint_box(paint, lamps[i] - 150, -FLOOR_EDGE, lamps[i] + 150, 0,
                  INK_LAMP_GLOW);
        paint_box(paint, lamps[i] - 70, -FLOOR_EDGE, lamps[i] + 70, 0,
                  INK_BRONZE_LIGHT);
    }
}

/* A post among the bodies would look like one more thing to hit. */
static bool
stands_among_bodies(int x, const struct field *field)
{
    for (const struct body *body = field->bodies;
         body < field->bodies + field->count; body++)
        if (body->kind != BODY_RAFTERS && x > 0 &&
            x < body_bounds(body).right + 40)
            return true;
    return false;
}

static void
paint_woodwork(struct surface *paint, const struct field *field)
{
    paint_box(paint, -FAR, 0, FAR, DADO, INK_SHADOW);
    for (int x = -WORLD_WIDTH; x < 2 * WORLD_WIDTH; x += PANEL)
        paint_box(paint, x + 20, 20, x + PANEL - 20, DADO - 20, INK_PLASTER);
    for (int i = 0; i < COUNT(posts); i++) {
        double x = posts[i];

        if (stands_among_bodies(posts[i], field))
            continue;

        paint_box(paint, x - 20, 0, x + 20, FAR, INK_WOOD);
        paint_box(paint, x - 20, 0, x - 10, FAR, INK_LAMP_GLOW);
        paint_box(paint, x - 30, 0, x + 30, 40, INK_STONE);
    }
}

static void
paint_room(struct surface *paint, const struct field *field)
{
    paint_woodwork(paint, field);
    paint_window(paint);
    paint_scroll(paint);
    paint_tea_table(paint);
    for (int i = 0; i < COUNT(lamps); i++)
        paint_lamp(paint, lamps[i]);
    paint_floor(paint);
}

/* Bamboo too fine for blocks is drawn in lines. */
static void
dress_room(struct canvas *canvas, const struct field *field)
{
    int ceiling = field_ceiling(field);
    struct bounds sky = {-WORLD_WIDTH / 2, ceiling + SKYLINE,
                         3 * WORLD_WIDTH / 2, ceiling + SKYLINE + 500};

    if (ceiling > 0)
        stroke_scatter(canvas, sky, STARS, 3, INK_STAR);
    if (canvas_has_pixels(canvas))
        return;
    for (int i = 0; i < COUNT(leaves); i++)
        stroke_path(canvas, leaves[i], 2, INK_PATINA);
    for (int i = 0; i < COUNT(stalks); i++)
        stroke_path(canvas, stalks[i], 2, INK_PATINA);
}

static void
stroke_lamp(struct canvas *canvas, double x)
{
    stroke_line(canvas, (struct point){x, 1}, (struct point){x, 119}, INK_WOOD);
    stroke_box(canvas, x - 30, 121, x + 30, 201, INK_FLAME);
    stroke_glyph(canvas, (struct point){x, 170}, '*', INK_FLAME);
}

static void
stroke_scroll(struct canvas *canvas)
{
    double x = scroll.x, y = scroll.y;
    const struct point peak[] = {
        {x + 20, y + 70}, {x + 50, y + 140}, {x + 80, y + 70}};

    stroke_path(canvas, peak, COUNT(peak), INK_PAINTING);
    stroke_box(canvas, x - 10, y, x + 110, y + 220, INK_TILE);
}

static void
stroke_table(struct canvas *canvas)
{
    double x = table.x, y = table.y + 1;

    for (int leg = 30; leg < 240; leg += 180)
        stroke_line(canvas, (struct point){x + leg, 1},
                    (struct point){x + leg, y}, INK_WOOD);
    stroke_line(canvas, (struct point){x, y}, (struct point){x + 240, y},
                INK_WOOD);
}

/* The posts are left out: in lines they would look like something to hit. */
static void
stroke_room(struct canvas *canvas, const struct field *field)
{
    (void)field;
    stroke_oval(canvas, window, WINDOW_RADIUS, WINDOW_RADIUS, INK_TILE);
    stroke_glyph(canvas, moon, 'C', INK_MOON);
    stroke_scroll(canvas);
    stroke_table(canvas);
    for (int i = 0; i < COUNT(lamps); i++)
        stroke_lamp(canvas, lamps[i]);
}

const struct scenery room_scenery = {INK_PILLAR, paint_room, dress_room,
                                     stroke_room};
