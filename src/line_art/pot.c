#include "line_art/pot.h"

#include <math.h>

#include "base/macros.h"
#include "line_art/pot_stand.h"
#include "paint/stroke.h"

#define BAND_BOTTOM 66
#define BAND_TOP 94
#define LABEL_MIDDLE 82

/* Scales a height on the usual pot to this pot. */
static double
height_on(const struct pot *pot, double usual)
{
    return usual * (POT_HEIGHT - pot->squat) / POT_HEIGHT;
}

static double
ear_bottom(const struct pot *pot)
{
    return pot_corner(pot, 1).up;
}

/* A decoy is all pewter. */
static enum ink
metal(const struct pot *pot, enum ink ink)
{
    if (!pot->decoy)
        return ink;
    return ink == INK_BRONZE || ink == INK_PATINA ? INK_PEWTER
                                                  : INK_PEWTER_LIGHT;
}

/* Half the pot's width at a height, or 0 above the rim and below the foot. */
static double
half_width(const struct pot *pot, double up)
{
    for (int i = 1; i < POT_PROFILE_POINTS; i++) {
        struct pot_point a = pot_corner(pot, i - 1), b = pot_corner(pot, i);

        if (up <= a.up && up > b.up)
            return a.out + (b.out - a.out) * (a.up - up) / (a.up - b.up);
    }
    return 0;
}

static void
line_across(struct canvas *canvas, const struct pot *pot, double left,
            double right, double up, enum ink ink)
{
    stroke_line(canvas, (struct point){pot->x + left, pot->stand + up},
                (struct point){pot->x + right, pot->stand + up},
                metal(pot, ink));
}

static void
stroke_in_dots(struct canvas *canvas, const struct pot *pot, enum lit lit)
{
    double dot = 1 / canvas->viewport.scale,
           foot = pot_corner(pot, POT_PROFILE_POINTS - 1).out;
    double belly = POT_BELLY - pot->slim, neck = POT_NECK - pot->slim;
    double mouth = POT_MOUTH - pot->slim, rim = pot_corner(pot, 0).out;
    double top = height_on(pot, POT_HEIGHT);
    enum ink bronze = metal(pot, INK_BRONZE);

    for (int i = 0; i <= height_on(pot, BAND_TOP - BAND_BOTTOM) / dot / 2; i++)
        line_across(canvas, pot, -belly + dot, belly - dot,
                    height_on(pot, BAND_BOTTOM) + 2 * i * dot, INK_PATINA);
    line_across(canvas, pot, -foot, foot, 1, INK_BRONZE);
    line_across(canvas, pot, -neck, neck, height_on(pot, POT_SHOULDER),
                INK_BRONZE);
    line_across(canvas, pot, -rim, rim, top - 25, INK_BRONZE);
    for (int side = -1; side <= 1; side += 2) {
        struct point points[POT_PROFILE_POINTS];

        for (int i = 0; i < POT_PROFILE_POINTS; i++)
            points[i] = (struct point){
                pot->x + side * (pot_corner(pot, i).out - dot / 2),
                pot->stand + pot_corner(pot, i).up - dot / 4};
        points[POT_PROFILE_POINTS - 1].y = pot->stand;
        stroke_path(canvas, points, POT_PROFILE_POINTS, bronze);
        stroke_line(canvas, points[2], (struct point){points[2].x, points[0].y},
                    bronze);
        for (int i = 0; lit == LIT_FINE && !pot->earless && i * dot < 20; i++)
            line_across(canvas, pot, side * (neck + 5), side * (rim - 5),
                        top - 5 - i * dot, INK_CALLED);
    }
    for (int i = 0; lit == LIT_MOUTH && i * dot < 20; i++)
        line_across(canvas, pot, -mouth, mouth, top - 5 - i * dot, INK_CALLED);
}

/* The pot in whole cells, mirrored about its axis. */
struct cells {
    struct canvas *canvas;
    const struct pot *pot;
    int left, right; /* the two columns beside the axis, or the one on it */
    double width;    /* of a cell, in units */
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
        canvas_clear(cells->canvas, cols[i], row, 1, 1, INK_BAR);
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
    const struct pot *pot = cells->pot;
    enum ink edge = metal(pot, INK_GOLD);
    int neck = GREATER(cells_out(cells, POT_NECK - pot->slim), 1);
    int rim = GREATER(cells_out(cells, pot_corner(pot, 0).out), neck + 2);

    bool mouth_lit = first && lit == LIT_MOUTH,
         ears_lit = first && lit == LIT_FINE;

    put_run(cells, 0, neck, row, mouth_lit ? "vv" : "  ", INK_VALUE);
    if (pot->earless) {
        put_pair(cells, neck, row, "||", edge);
        return;
    }

    put_run(cells, neck + 1, rim, row,
            ears_lit ? "vv"
            : last   ? "__"
                     : "  ",
            ears_lit ? INK_VALUE : edge);
    put_pair(cells, neck, row, "||", edge);
    put_pair(cells, rim, row, "||", edge);
}

static void
put_body_row(const struct cells *cells, int row, double up, bool last)
{
    const struct pot *pot = cells->pot;
    int out = GREATER(cells_out(cells, half_width(pot, up)), 1);
    double usual = up / height_on(pot, 1);
    bool band = fabs(up - height_on(pot, (BAND_TOP + BAND_BOTTOM) / 2.0) + 1) <
                fmax(cells->width, 14);
    const char *sides = usual > POT_SHOULDER ? "||"
                        : usual > 98         ? "/\\"
                        : usual > 45 || band ? "()"
                                             : "\\/";

    put_run(cells, 0, out, row,
            last   ? "__"
            : band ? "##"
                   : "  ",
            metal(pot, band && !last ? INK_PATINA_LIGHT : INK_GOLD));
    put_pair(cells, out, row, sides, metal(pot, INK_GOLD));
}

static void
put_stand_row(struct cells cells, int row, bool panelled)
{
    int out = cells_out(&cells, stand_half_width(cells.pot));

    put_run(&cells, 0, out + 1, row, panelled ? "  " : "==", INK_LIGHT_WOOD);
    if (!panelled)
        return;
    put_pair(&cells, 0, row,
             cells.left == cells.right ? "XX"
             : row % 2                 ? "/\\"
                                       : "\\/",
             INK_LIGHT_WOOD);
    put_pair(&cells, out, row, "||", INK_LIGHT_WOOD);
}

static void
stroke_in_ascii(struct canvas *canvas, const struct pot *pot, enum lit lit)
{
    const struct viewport *viewport = &canvas->viewport;
    int axis = (int)lround(viewport_dot(viewport, (struct point){pot->x, 0}).x);
    struct cells cells = {canvas, pot, (axis - 1) / DOTS_ACROSS,
                          axis / DOTS_ACROSS, DOTS_ACROSS / viewport->scale};
    double height = DOTS_DOWN / viewport->scale_up;
    double top = height_on(pot, POT_HEIGHT), ears = ear_bottom(pot);

    for (int row = 0; row < viewport->floor_row; row++) {
        double up = point_of(viewport_cell(viewport, 0, row)).y - pot->stand;

        if (up > fmin(ears, top - height) && up <= top)
            put_top_row(&cells, row, up + height > top, up - height <= ears,
                        lit);
        else if (up > 0 && up <= top)
            put_body_row(&cells, row, up, up <= height);
        else if (up <= 0 && stand_half_width(pot) > 0)
            put_stand_row(cells, row,
                          stand_is_panelled_at(pot, pot->stand + up, height));
    }
}

static void
stroke_in_braille(struct canvas *canvas, const struct pot *pot, enum lit lit)
{
    const struct viewport *viewport = &canvas->viewport;

    /* Scenery does not show through. */
    for (int row = 0; row < viewport->floor_row; row++) {
        double up = point_of(viewport_cell(viewport, 0, row)).y - pot->stand;
        double reach = up < 0 ? stand_half_width(pot) : half_width(pot, up);
        int left = viewport_col(viewport, pot->x - reach);

        if (reach > 0)
            canvas_clear(canvas, left, row,
                         viewport_col(viewport, pot->x + reach) - left + 1, 1,
                         INK_BAR);
    }
    stand_stroke(canvas, pot);
    stroke_in_dots(canvas, pot, lit);
}

static void
put_label(struct canvas *canvas, const struct pot *pot)
{
    struct point rim = viewport_dot(
        &canvas->viewport, (struct point){pot->x, pot_rim_height(pot)});
    int col = viewport_col(&canvas->viewport, pot->x) - 1;
    int row = viewport_row(&canvas->viewport,
                           pot->stand + height_on(pot, LABEL_MIDDLE));

    /* A low pot in a small window has few rows, and the first is its mouth. */
    row = GREATER(row, (int)lround(rim.y / DOTS_DOWN) + 1);
    canvas_text(canvas, col, row, INK_POT_LABEL, "<*>");
    canvas_embolden(canvas, col, row, 3, true);
}

/* Tags the pot's cells, so that arrows drawn later pass behind and sink in. */
static void
tag_front(struct canvas *canvas, const struct pot *pot)
{
    const struct viewport *viewport = &canvas->viewport;
    double slack = 1 / viewport->scale;
    int first = viewport_col(viewport, pot->x - pot_half_width(pot));
    int last = viewport_col(viewport, pot->x + pot_half_width(pot));

    for (int row = 0; row < viewport->floor_row; row++) {
        for (int col = first; col <= last; col++) {
            struct point at = point_of(viewport_cell(viewport, col, row));
            double reach = half_width(pot, at.y - pot->stand);
            struct cell *cell = grid_at(&canvas->grid, col, row);

            if (cell != NULL && reach > 0 &&
                fabs(at.x - pot->x) <= reach + slack / 2)
                cell->tag = TAG_FRONT;
        }
    }
}

void
pot_stroke(struct canvas *canvas, const struct pot *pot,
           struct body_state state)
{
    if (canvas->display.unicode)
        stroke_in_braille(canvas, pot, state.lit);
    else
        stroke_in_ascii(canvas, pot, state.lit);
    if (state.labelled)
        put_label(canvas, pot);
    tag_front(canvas, pot);
}
