/* The room: a scholar's study under low rafters, with a moon window. */
#include "base/macros.h"
#include "view/stage.h"
#include "view/stroke.h"

#define BEAM 40
#define BAY 320
#define WINDOW_RADIUS 135

static const struct point window = {1190, 265};
static const struct point scroll_corner = {1440, 170};

static void
paint_roof(struct paint *paint, double beam)
{
    paint_box(paint, -FAR, beam, FAR, FAR, INK_BAR);
    for (int x = -4 * BAY; x <= WORLD_WIDTH + 4 * BAY; x += BAY) {
        const struct point brace[] = {{x - BAY / 2.0, beam + 200},
                                      {x, beam + BEAM},
                                      {x + BAY / 2.0, beam + 200}};

        paint_path(paint, brace, COUNT(brace), 20, INK_PILLAR);
        paint_box(paint, x - 20, beam, x + 20, FAR, INK_WOOD);
        paint_box(paint, x - 60, beam + 160, x + 60, beam + 200, INK_WOOD);
    }
    paint_box(paint, -FAR, beam + 200, FAR, beam + 200 + BEAM, INK_WOOD);
    paint_box(paint, -FAR, beam, FAR, beam + BEAM, INK_WOOD);
    if (paint->canvas->display.unicode)
        paint_box(paint, -FAR, beam, FAR, beam + BEAM / 2.0, INK_LIGHT_WOOD);
}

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
    paint_box(paint, -FAR, 0, FAR, 80, INK_SHADOW);
    paint_window(paint);
    paint_scroll(paint);
    paint_roof(paint, field->rafters);
    paint_box(paint, -FAR, -FAR, FAR, 0, INK_WALL);
    paint_box(paint, -FAR, -FLOOR_EDGE, FAR, 0, INK_MAT);
}

static void
outline_room(struct canvas *canvas, const struct field *field)
{
    double beam = field->rafters + 1;

    for (int x = -4 * BAY; x <= WORLD_WIDTH + 4 * BAY; x += BAY) {
        const struct point truss[] = {{x - BAY / 2.0, beam + BEAM + 200},
                                      {x, beam + BEAM},
                                      {x + BAY / 2.0, beam + BEAM + 200}};

        stroke_path(canvas, truss, COUNT(truss), INK_WOOD);
    }
    for (int i = 0; i < 3; i++) {
        double y = beam + (i == 2 ? BEAM + 200 : i * BEAM);

        stroke_line(canvas, (struct point){-FAR, y}, (struct point){FAR, y},
                    INK_WOOD);
    }
    stroke_oval(canvas, window, WINDOW_RADIUS, WINDOW_RADIUS, INK_TILE);
    stroke_glyph(canvas, (struct point){1240, 310}, 'C', INK_MOON);
    stroke_box(canvas, scroll_corner.x, scroll_corner.y, scroll_corner.x + 80,
               scroll_corner.y + 220, INK_TILE);
}

const struct scenery room_scenery = {INK_PLASTER, paint_room, NULL,
                                     outline_room};
