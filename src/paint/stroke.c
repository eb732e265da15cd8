#include "paint/stroke.h"

#include <math.h>
#include <stddef.h>

#include "rules/rng.h"

#define OVAL_SIDES 32
#define FAINT_CONTRAST 1.8
/* Keeps a line that lies exactly between two dots on one side of them. */
#define NUDGE 1e-6

static struct cell *
open_cell(struct canvas *canvas, struct point dot, int *col, int *row)
{
    *col = (int)floor((dot.x + NUDGE) / DOTS_ACROSS);
    *row = (int)floor((dot.y - NUDGE) / DOTS_DOWN);

    struct cell *cell = grid_at(&canvas->grid, *col, *row);

    return cell != NULL && cell->tag == TAG_NONE ? cell : NULL;
}

static struct cell *
put_at_dot(struct canvas *canvas, struct point dot, uint32_t glyph,
           enum ink ink)
{
    int col, row;

    return open_cell(canvas, dot, &col, &row) != NULL
               ? canvas_put(canvas, col, row, glyph, ink)
               : NULL;
}

void
stroke_grid_dot(struct canvas *canvas, int x, int y, enum ink ink)
{
    static const uint8_t bits[DOTS_DOWN][DOTS_ACROSS] = {
        {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    int col = x / DOTS_ACROSS, row = y / DOTS_DOWN;
    const struct cell *cell = grid_at(&canvas->grid, col, row);

    if (x < 0 || y < 0 || cell == NULL || cell->tag != TAG_NONE)
        return;
    canvas_put(canvas, col, row,
               ((cell->glyph & ~0xffU) == BRAILLE ? cell->glyph : BRAILLE) |
                   bits[y % DOTS_DOWN][x % DOTS_ACROSS],
               ink);
}

static void
light_dot(struct canvas *canvas, struct point dot, enum ink ink)
{
    stroke_grid_dot(canvas, (int)floor(dot.x + NUDGE),
                    (int)floor(dot.y - NUDGE), ink);
}

/* A speck replaces the block in its cell. That goes unnoticed if the block's
 * two colours are alike. */
static bool
is_faint_block(const struct canvas *canvas, const struct cell *cell)
{
    return canvas_is_painted(canvas) &&
           colour_contrast(cell->fg, cell->bg) < FAINT_CONTRAST;
}

void
stroke_speck(struct canvas *canvas, struct point at, char ascii, enum ink ink)
{
    struct point dot = viewport_dot(&canvas->viewport, at);
    int col, row;
    const struct cell *cell = open_cell(canvas, dot, &col, &row);

    if (cell == NULL || !(cell->glyph == ' ' || is_faint_block(canvas, cell)))
        return;
    if (canvas->display.unicode)
        light_dot(canvas, dot, ink);
    else
        canvas_put(canvas, col, row, (uint32_t)ascii, ink);
}

void
stroke_scatter(struct canvas *canvas, struct bounds area, int count,
               uint64_t seed, enum ink ink)
{
    struct rng rng = {seed};

    for (int i = 0; i < count; i++) {
        int x = rng_between(&rng, area.left, area.right);
        int y = rng_between(&rng, area.bottom, area.top);

        stroke_speck(canvas, (struct point){x, y}, '.', ink);
    }
}

struct cell *
stroke_glyph(struct canvas *canvas, struct point at, uint32_t glyph,
             enum ink ink)
{
    return put_at_dot(canvas, viewport_dot(&canvas->viewport, at), glyph, ink);
}

/* A shallow line picks a character for its height in the cell. */
static uint32_t
ascii_for(struct point along, struct point dot)
{
    double in_cell = (dot.y - NUDGE) / DOTS_DOWN;

    in_cell -= floor(in_cell);
    if (fabs(along.x) * 4 < fabs(along.y))
        return '|';
    if (fabs(along.x) < fabs(along.y) * 1.3)
        return along.x * along.y < 0 ? '/' : '\\';
    if (in_cell > 0.8)
        return '_';
    if (along.y == 0)
        return '-';
    return in_cell < 0.27 ? '\'' : in_cell < 0.58 ? '-' : '.';
}

/* Makes one mark for each dot, or cell, whose middle the line passes. */
void
stroke_line(struct canvas *canvas, struct point from, struct point to,
            enum ink ink)
{
    bool unicode = canvas->display.unicode;
    struct point a = viewport_dot(&canvas->viewport, from);
    struct point b = viewport_dot(&canvas->viewport, to);
    struct point along = {b.x - a.x, b.y - a.y};
    bool steep = fabs(along.x) < fabs(along.y) * (unicode ? 1 : 1.3);
    double pitch = unicode ? 1 : steep ? DOTS_DOWN : DOTS_ACROSS;
    double start = steep ? a.y : a.x, length = steep ? along.y : along.x;
    double edge =
        steep ? canvas->grid.rows * DOTS_DOWN : canvas->grid.cols * DOTS_ACROSS;
    int first = (int)ceil(fmax(fmin(start, start + length), 0) / pitch - 0.5);
    int last =
        (int)floor(fmin(fmax(start, start + length), edge) / pitch - 0.5);

    for (int i = first; i <= last && length != 0; i++) {
        double part = ((i + 0.5) * pitch - start) / length;
        struct point dot = {a.x + along.x * part, a.y + along.y * part};

        if (unicode)
            light_dot(canvas, dot, ink);
        else
            put_at_dot(canvas, dot, ascii_for(along, dot), ink);
    }
}

void
stroke_path(struct canvas *canvas, const struct point *points, int count,
            enum ink ink)
{
    for (int i = 1; i < count; i++)
        stroke_line(canvas, points[i - 1], points[i], ink);
}

void
stroke_box(struct canvas *canvas, double left, double bottom, double right,
           double top, enum ink ink)
{
    struct point sides[] = {
        {left, bottom}, {left, top}, {right, top}, {right, bottom}};

    stroke_line(canvas, sides[0], sides[3], ink);
    stroke_path(canvas, sides, COUNT(sides), ink);
}

void
stroke_oval(struct canvas *canvas, struct point centre, double radius_x,
            double radius_y, enum ink ink)
{
    struct point points[OVAL_SIDES + 1];

    for (int i = 0; i <= OVAL_SIDES; i++) {
        double angle = 2 * M_PI * i / OVAL_SIDES;

        points[i] = (struct point){centre.x + radius_x * cos(angle),
                                   centre.y + radius_y * sin(angle)};
    }
    stroke_path(canvas, points, COUNT(points), ink);
}
