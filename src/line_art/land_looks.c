/* How rock, water and a turtle are drawn in line art. */
#include <math.h>

#include "line_art/body_looks.h"
#include "paint/stroke.h"
#include "scenery/stone.h"

#define ARCH_WING 56
#define WAVE_DOTS 12 /* the length of a wave */

static char
rock_edge(const struct patch *patch, bool hangs)
{
    if (patch->left || patch->right)
        return patch->left != hangs ? '/' : '\\';
    return patch->top ? '"' : '_';
}

/* The crests of the slabs are lines, and their shaded sides are hatched. */
static struct mark
rock_mark(const struct prop *rock, const struct patch *patch, bool hangs)
{
    struct point at = {rock->x + patch->x, rock->y + patch->y};
    struct facet facet = stone_facet_at(at);
    struct facet beside =
        stone_facet_at((struct point){at.x + patch->size.x, at.y});
    enum ink ink = stone_of_province(patch->province)->ink;

    if (patch->left || patch->right || patch->top || patch->bottom)
        return (struct mark){ink, rock_edge(patch, hangs), false};
    if (facet.depth < patch->size.y || beside.chance != facet.chance)
        return (struct mark){ink, facet.aside < 0 ? '/' : '\\', false};
    if (facet.aside > 0)
        return (struct mark){ink, '%', (patch->col + patch->row) % 2 != 0};
    return (struct mark){ink, ':', true};
}

static struct mark
crag_fill(const struct prop *crag, const struct patch *patch)
{
    return rock_mark(crag, patch, false);
}

static struct mark
overhang_fill(const struct prop *overhang, const struct patch *patch)
{
    return rock_mark(overhang, patch, true);
}

const struct body_look ledge_look = {.fill = crag_fill},
                       crag_look = {.fill = crag_fill},
                       overhang_look = {.fill = overhang_fill};

/* Dots show the far side of the rock, which joins the lintel to the pier. */
static void
rig_arch(const struct rig *rig)
{
    const struct prop *arch = &rig->body->prop;
    enum ink ink = stone_of_province(rig->province)->ink;
    double out = arch->radius + ARCH_WING;

    rigging_oval(rig, (struct point){0, arch->radius + 10}, 1, 30, ink);
    for (int side = -1; side <= 1; side += 2) {
        const struct point flank[] = {
            {arch->x + side * 40, arch->y + arch->radius + ARCH_LINTEL - 10},
            {arch->x + side * (out - 16), arch->y + out * 0.55},
            {arch->x + side * out, arch->y},
            {arch->x + side * (out + 16), 1}};

        for (int i = 1; i < COUNT(flank); i++)
            rigging_thread(rig->canvas, flank[i - 1], flank[i], ink);
    }
}

const struct body_look arch_look = {crag_fill, .rig = rig_arch};

/* Draws one cell of a row of waves. `y` counts dots from the window's top. */
static void
put_waves(struct canvas *canvas, int col, int y, bool is_surface)
{
    static const int dips[WAVE_DOTS] = {0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0};
    enum ink ink = is_surface ? INK_GLAZE : INK_GLAZE_SHADE;

    for (int x = col * DOTS_ACROSS; x < (col + 1) * DOTS_ACROSS; x++) {
        int along = (x + (is_surface ? 0 : y / DOTS_DOWN * 7)) % WAVE_DOTS;

        if (!is_surface && along / 4 == 1)
            continue;
        if (canvas->display.unicode)
            stroke_grid_dot(canvas, x, y + dips[along], ink);
        else
            canvas_put(canvas, col, y / DOTS_DOWN, '~', ink);
    }
}

/* The waves take the floor's place, down to the bottom of the window. */
static void
water_stroke(struct canvas *canvas, const struct body *water)
{
    const struct viewport *viewport = &canvas->viewport;
    struct bounds bounds = body_bounds(water);
    int first = GREATER(viewport_col(viewport, bounds.left), 0);
    int end = bounds.right >= WORLD_WIDTH
                  ? canvas->grid.cols
                  : viewport_col(viewport, bounds.right);
    int surface =
        (int)lround(viewport_dot(viewport, (struct point){0, bounds.top}).y);

    canvas_clear(canvas, first, viewport->floor_row, end - first, 1, INK_BAR);
    for (int y = surface; y < canvas->grid.rows * DOTS_DOWN; y += DOTS_DOWN)
        for (int col = first; col < end; col++)
            put_waves(canvas, col, y, y == surface);
}

const struct body_look water_look = {.stroke = water_stroke};

static struct mark
turtle_fill(const struct prop *turtle, const struct patch *patch)
{
    double plate = fmax(round(turtle->radius / 2.4 / patch->size.x), 2);
    bool on_seam =
        fmod(floor(fabs(patch->x) / patch->size.x + plate / 2), plate) == 0;

    if (patch->left || patch->right)
        return (struct mark){INK_NEPHRITE, patch->left ? '(' : ')', false};
    return (struct mark){INK_NEPHRITE, on_seam ? 'X' : '#', on_seam};
}

/* The head looks up at the thrower. */
static void
rig_turtle(const struct rig *rig)
{
    const struct prop *turtle = &rig->body->prop;
    struct canvas *canvas = rig->canvas;
    double cell = DOTS_ACROSS / canvas->viewport.scale;
    double front = turtle->x + rig->shift - turtle->radius, y = turtle->y;

    if (!canvas->display.unicode) {
        for (int i = 0; i < 2; i++)
            stroke_glyph(canvas,
                         (struct point){front - (i + 0.5) * cell,
                                        y + TURTLE_HEIGHT / 2.0},
                         (uint32_t) "=Q"[i], INK_NEPHRITE_LIGHT);
        return;
    }
    stroke_line(canvas, (struct point){front, y + 10},
                (struct point){front - 30, y + 34}, INK_NEPHRITE_LIGHT);
    stroke_oval(canvas, (struct point){front - 42, y + 50}, 24, 15,
                INK_NEPHRITE_LIGHT);
}

const struct body_look turtle_look = {turtle_fill, .rig = rig_turtle};
