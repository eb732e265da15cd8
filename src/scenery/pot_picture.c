#include "scenery/pot_picture.h"

#include <math.h>

#include "base/macros.h"
#include "view/stroke.h"

#define OPENING_DEPTH 14
#define BAND_BOTTOM 66
#define BAND_TOP 94
#define EAR_AXIS ((POT_EAR_INNER + POT_EAR_OUTER) / 2.0)

/* 0 above the rim and below the foot. */
static double
half_width(double up)
{
    for (int i = 1; i < POT_PROFILE_POINTS; i++) {
        struct pot_point a = pot_corner(&(struct pot){0}, i - 1),
                         b = pot_corner(&(struct pot){0}, i);

        if (up <= a.up && up > b.up)
            return a.out + (b.out - a.out) * (a.up - up) / (a.up - b.up);
    }
    return 0;
}

/* A round thing lit from the left; `across` runs from -1 to 1. */
static enum ink
shade(double across)
{
    if (across > -0.72 && across < -0.22)
        return INK_BRONZE_LIGHT;
    return across > 0.56 ? INK_BRONZE_DARK : INK_BRONZE;
}

/* The neck, and the ears, green with age so that each reads as its own tube. */
static enum ink
top_ink(double out, double up, struct point pixel, enum lit lit)
{
    bool ear = fabs(out) > POT_NECK;
    double from_axis = ear ? out - copysign(EAR_AXIS, out) : out;
    double radius = ear ? POT_RIM - EAR_AXIS : POT_NECK;
    double depth = POT_HEIGHT - up;
    double opening = fmax(pixel.y, OPENING_DEPTH);
    bool wall = fabs(from_axis) > radius - fmax(pixel.x, 5);

    if (depth < opening && !wall)
        return lit == (ear ? LIT_EARS : LIT_MOUTH) ? INK_CALLED : INK_HOLLOW;
    if (ear)
        return from_axis < 0 || depth < opening ? INK_PATINA_LIGHT : INK_PATINA;
    return depth < opening + 8 ? INK_BRONZE_LIGHT : shade(from_axis / radius);
}

static enum ink
body_ink(double out, double up)
{
    double across = out / half_width(up);

    if (up > BAND_BOTTOM && up < BAND_TOP)
        return (int)(asin(across) * 4.5 + 20.5) % 2 ? INK_BRONZE_DARK
                                                    : INK_PATINA;
    return up < 18 ? INK_BRONZE_DARK : shade(across);
}

static void
paint_stand(struct surface *paint, const struct pot *pot)
{
    double left = pot->x - POT_STAND, right = pot->x + POT_STAND;

    paint_box(paint, left, 0, right, pot->stand, INK_PILLAR);
    paint_box(paint, left, 0, left + 30, pot->stand, INK_LACQUER);
    paint_box(paint, right - 30, 0, right, pot->stand, INK_LACQUER);
    /* A hair higher, so that rounding leaves no gap under the foot. */
    paint_box(paint, left, pot->stand - 14, right, pot->stand + 1, INK_LACQUER);
}

void
pot_paint(struct surface *paint, const struct pot *pot, enum lit lit, int rock)
{
    const struct viewport *viewport = &paint->canvas->viewport;
    double pixel = 1 / viewport->scale;
    /* Centred between two pixels, so that both sides come out alike. */
    int axis = (int)lround(viewport_dot(viewport, (struct point){pot->x, 0}).x);

    if (pot->stand > 0)
        paint_stand(paint, pot);
    for (int y = 0; y < paint->height; y++) {
        double up = paint_pixel_centre(paint, 0, y).y - pot->stand;
        int reach = (int)lround(half_width(up) / pixel),
            lean = (int)lround(rock * up / POT_HEIGHT / pixel);

        for (int x = -reach; x < reach; x++) {
            double out =
                CLAMP((x + 0.5) * pixel, -half_width(up), half_width(up));

            paint_pixel(paint, axis + lean + x, y,
                        up > POT_EAR_BOTTOM
                            ? top_ink(out, up, paint_pixel_size(paint), lit)
                            : body_ink(out, up));
        }
    }
}

static void
line_across(struct canvas *canvas, const struct pot *pot, double left,
            double right, double up, enum ink ink)
{
    stroke_line(canvas, (struct point){pot->x + left, pot->stand + up},
                (struct point){pot->x + right, pot->stand + up}, ink);
}

static void
outline_in_dots(struct canvas *canvas, const struct pot *pot, enum lit lit)
{
    double dot = 1 / canvas->viewport.scale,
           foot = pot_corner(&(struct pot){0}, POT_PROFILE_POINTS - 1).out;

    for (int i = 0; i <= (BAND_TOP - BAND_BOTTOM) / dot / 2; i++)
        line_across(canvas, pot, -POT_BELLY + dot, POT_BELLY - dot,
                    BAND_BOTTOM + 2 * i * dot, INK_PATINA);
    line_across(canvas, pot, -foot, foot, 1, INK_BRONZE);
    line_across(canvas, pot, -POT_NECK, POT_NECK, POT_SHOULDER, INK_BRONZE);
    line_across(canvas, pot, -POT_RIM, POT_RIM, POT_HEIGHT - 25, INK_BRONZE);
    for (int side = -1; side <= 1; side += 2) {
        struct point points[POT_PROFILE_POINTS];

        for (int i = 0; i < POT_PROFILE_POINTS; i++)
            points[i] = (struct point){
                pot->x + side * (pot_corner(&(struct pot){0}, i).out - dot / 2),
                pot->stand + pot_corner(&(struct pot){0}, i).up - dot / 4};
        points[POT_PROFILE_POINTS - 1].y = pot->stand;
        stroke_path(canvas, points, POT_PROFILE_POINTS, INK_BRONZE);
        stroke_line(canvas, points[2], (struct point){points[2].x, points[0].y},
                    INK_BRONZE);
        for (int i = 0; lit == LIT_EARS && i * dot < 20; i++)
            line_across(canvas, pot, side * POT_EAR_INNER, side * POT_EAR_OUTER,
                        POT_HEIGHT - 5 - i * dot, INK_CALLED);
    }
    for (int i = 0; lit == LIT_MOUTH && i * dot < 20; i++)
        line_across(canvas, pot, -POT_MOUTH, POT_MOUTH,
                    POT_HEIGHT - 5 - i * dot, INK_CALLED);
}

/* The pot in whole cells, mirrored about its axis. */
struct cells {
    struct canvas *canvas;
    int left, right; /* the two columns beside the axis, or the one on it */
    double width;    /* of a cell, in units */
    enum ink ground;
};

/* How many cells out from the axis a distance falls. */
static int
cells_out(const struct cells *cells, double out)
{
    return (int)(out / cells->width +
                 (cells->left == cells->right ? 0.49 : -0.01));
}

static void
put_pair(const struct cells *cells, int out, int row, const char *pair,
         enum ink ink)
{
    const int cols[] = {cells->left - out, cells->right + out};

    for (int i = 0; i < 2; i++) {
        canvas_clear(cells->canvas, cols[i], row, 1, 1, cells->ground);
        canvas_put(cells->canvas, cols[i], row, (uint32_t)pair[i], ink);
    }
}

static void
put_run(const struct cells *cells, int first, int end, int row,
        const char *pair, enum ink ink)
{
    for (int out = first; out < end; out++)
        put_pair(cells, out, row, pair, ink);
}

static void
put_top_row(const struct cells *cells, int row, bool first, bool last,
            enum lit lit)
{
    int neck = GREATER(cells_out(cells, POT_NECK), 1);
    int rim = GREATER(cells_out(cells, POT_RIM), neck + 2);
    struct cells ears = *cells;
    bool mouth_lit = first && lit == LIT_MOUTH,
         ears_lit = first && lit == LIT_EARS;

    put_run(cells, 0, neck, row, mouth_lit ? "vv" : "  ", INK_VALUE);
    ears.ground = INK_HILL;
    put_run(&ears, neck + 1, rim, row,
            ears_lit ? "vv"
            : last   ? "__"
                     : "  ",
            ears_lit ? INK_VALUE : INK_GOLD);
    put_pair(&ears, neck, row, "||", INK_GOLD);
    put_pair(&ears, rim, row, "||", INK_GOLD);
}

static void
put_body_row(const struct cells *cells, int row, double up, bool last)
{
    int out = GREATER(cells_out(cells, half_width(up)), 1);
    bool band =
        fabs(up - (BAND_TOP + BAND_BOTTOM) / 2.0 + 1) < fmax(cells->width, 14);
    const char *sides = up > POT_SHOULDER ? "||"
                        : up > 98         ? "/\\"
                        : up > 45 || band ? "()"
                                          : "\\/";

    put_run(cells, 0, out, row,
            last   ? "__"
            : band ? "##"
                   : "  ",
            band && !last ? INK_PATINA_LIGHT : INK_GOLD);
    put_pair(cells, out, row, sides, INK_GOLD);
}

static void
outline_in_ascii(struct canvas *canvas, const struct pot *pot, enum lit lit)
{
    const struct viewport *viewport = &canvas->viewport;
    int axis = (int)lround(viewport_dot(viewport, (struct point){pot->x, 0}).x);
    struct cells cells = {canvas, (axis - 1) / DOTS_ACROSS, axis / DOTS_ACROSS,
                          DOTS_ACROSS / viewport->scale, INK_BRONZE_DARK};
    double height = DOTS_DOWN / viewport->scale_up;

    for (int row = 0; row < viewport->floor_row; row++) {
        double up = point_of(viewport_cell(viewport, 0, row)).y - pot->stand;

        if (up > POT_EAR_BOTTOM - fmax(height - 80, 0) && up <= POT_HEIGHT)
            put_top_row(&cells, row, up + height > POT_HEIGHT,
                        up - height <= POT_EAR_BOTTOM, lit);
        else if (up > 0 && up <= POT_HEIGHT)
            put_body_row(&cells, row, up, up <= height);
        else if (up <= 0)
            put_run(&cells, 0, cells_out(&cells, POT_STAND) + 1, row,
                    "==", INK_LIGHT_WOOD);
    }
}

void
pot_outline(struct canvas *canvas, const struct pot *pot, enum lit lit)
{
    const struct viewport *viewport = &canvas->viewport;

    if (!canvas->display.unicode) {
        outline_in_ascii(canvas, pot, lit);
        return;
    }
    /* Scenery does not show through. */
    for (int row = 0; row < viewport->floor_row; row++) {
        double up = point_of(viewport_cell(viewport, 0, row)).y - pot->stand;
        double reach = up < 0 ? POT_STAND : half_width(up);
        int left = viewport_col(viewport, pot->x - reach);

        if (reach > 0)
            canvas_clear(canvas, left, row,
                         viewport_col(viewport, pot->x + reach) - left + 1, 1,
                         INK_BAR);
    }
    if (pot->stand > 0)
        stroke_box(canvas, pot->x - POT_STAND, 0, pot->x + POT_STAND,
                   pot->stand - 1, INK_LACQUER);
    outline_in_dots(canvas, pot, lit);
}

void
pot_tag_front(struct canvas *canvas, const struct pot *pot)
{
    const struct viewport *viewport = &canvas->viewport;
    double slack = 1 / viewport->scale;
    int first = viewport_col(viewport, pot->x - POT_BELLY);
    int last = viewport_col(viewport, pot->x + POT_BELLY);

    for (int row = 0; row < viewport->floor_row; row++) {
        for (int col = first; col <= last; col++) {
            struct point at = point_of(viewport_cell(viewport, col, row));
            double reach = half_width(at.y - pot->stand);
            struct cell *cell = grid_at(&canvas->grid, col, row);

            if (cell != NULL && reach > 0 &&
                fabs(at.x - pot->x) <= reach + slack / 2)
                cell->tag = TAG_FRONT;
        }
    }
}
