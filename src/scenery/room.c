/* The room: a scholar's study, with a moon window. */
#include "base/macros.h"
#include "scenery/scenery.h"
#include "view/stroke.h"

#define WINDOW_RADIUS 135

static const struct point window = {1190, 265};
static const struct point scroll_corner = {1440, 170};

static void
paint_window(struct paint *paint)
{
    static const struct point stalks[][2] = {{{1120, 165}, {1132, 375}},
                                             {{1165, 140}, {1160, 390}}};
    static const struct point leaves[][2] = {{{1128, 300}, {1080, 270}},
                                             {{1162, 250}, {1220, 215}},
                                             {{1162, 330}, {1110, 345}}};

    paint_oval(paint, window, WINDOW_RADIUS + 18, WINDOW_RADIUS + 18, INK_WOOD);
    paint_oval(paint, window, WINDOW_RADIUS, WINDOW_RADIUS, INK_NIGHT);
    paint_oval(paint, (struct point){1245, 315}, 36, 36, INK_MOON);
    for (int i = 0; i < COUNT(stalks); i++)
        paint_path(paint, stalks[i], 2, 9, INK_LEAF);
    for (int i = 0; i < COUNT(leaves); i++)
        paint_path(paint, leaves[i], 2, 11, INK_LEAF);
}

static void
paint_scroll(struct paint *paint)
{
    double x = scroll_corner.x, y = scroll_corner.y;
    const struct point peak[] = {{x + 10, y + 40},
                                 {x + 40, y + 150},
                                 {x + 55, y + 90},
                                 {x + 70, y + 40}};

    paint_box(paint, x, y, x + 80, y + 220, INK_SILK_SHADE);
    paint_polygon(paint, peak, COUNT(peak), INK_PAINTING);
    paint_box(paint, x + 60, y + 172, x + 70, y + 188, INK_LANTERN);
    paint_box(paint, x - 10, y - 10, x + 90, y, INK_WOOD);
    paint_box(paint, x - 10, y + 220, x + 90, y + 230, INK_WOOD);
}

static void
paint_room(struct paint *paint, const struct field *field)
{
    (void)field;
    paint_box(paint, -FAR, 0, FAR, 80, INK_SHADOW);
    paint_window(paint);
    paint_scroll(paint);
    paint_box(paint, -FAR, -FAR, FAR, 0, INK_WALL);
    paint_box(paint, -FAR, -FLOOR_EDGE, FAR, 0, INK_MAT);
}

static void
outline_room(struct canvas *canvas, const struct field *field)
{
    (void)field;
    stroke_oval(canvas, window, WINDOW_RADIUS, WINDOW_RADIUS, INK_TILE);
    stroke_glyph(canvas, (struct point){1240, 310}, 'C', INK_MOON);
    stroke_box(canvas, scroll_corner.x, scroll_corner.y, scroll_corner.x + 80,
               scroll_corner.y + 220, INK_TILE);
}

const struct scenery room_scenery = {INK_PLASTER, paint_room, NULL,
                                     outline_room};
