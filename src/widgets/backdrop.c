#include "widgets/backdrop.h"

#include <string.h>

#include "line_art/drawing.h"
#include "painting/painting.h"
#include "widgets/fine_mark.h"

static bool
same_display(const struct display *a, const struct display *b)
{
    return a->cols == b->cols && a->rows == b->rows &&
           a->unicode == b->unicode && canvas_paints_alike(a, b);
}

static void
copy_cells(struct grid *to, const struct grid *from)
{
    memcpy(to->cells, from->cells,
           (size_t)from->cols * (size_t)from->rows * sizeof *from->cells);
}

/* This and draw_in_lines() return false if memory ran out. */
static bool
paint(struct backdrop *backdrop, struct canvas *canvas,
      const struct tableau *tableau, const struct activity *activity,
      enum tableau_part changed)
{
    struct surface *surface = &backdrop->painting;

    if (changed == PART_VENUE &&
        !surface_begin(surface, &canvas->display, canvas->viewport)) {
        canvas_clear(canvas, 0, 0, canvas->grid.cols, canvas->grid.rows,
                     INK_BAR);
        return false;
    }
    painting_update(surface, tableau, activity, changed);
    copy_cells(&canvas->grid, &surface->grid);
    return true;
}

static bool
draw_in_lines(struct backdrop *backdrop, struct canvas *canvas,
              const struct tableau *tableau, const struct activity *activity,
              enum tableau_part changed)
{
    bool kept = true;

    if (changed == PART_NONE) {
        copy_cells(&canvas->grid, &backdrop->drawing);
    } else {
        drawing_of_tableau(canvas, tableau);
        kept = grid_resize(&backdrop->drawing, canvas->grid.cols,
                           canvas->grid.rows);
        if (kept)
            copy_cells(&backdrop->drawing, &canvas->grid);
    }
    drawing_of_activity(canvas, tableau, activity);
    return kept;
}

void
backdrop_draw(struct backdrop *backdrop, struct canvas *canvas,
              const struct tableau *tableau, const struct activity *activity)
{
    static const struct activity no_activity;
    struct tableau dressed = *tableau;

    if (!dressed.attire.is_given && dressed.thrower == OCCUPANT_OWNER &&
        dressed.costume == NULL)
        dressed.attire.outfits[0] = backdrop->outfit;
    tableau = &dressed;

    enum tableau_part changed =
        same_display(&backdrop->display, &canvas->display)
            ? tableau_first_difference(tableau, &backdrop->tableau)
            : PART_VENUE;

    canvas->viewport =
        viewport_fit(canvas->grid.cols, canvas->grid.rows, tableau->framing);

    bool kept = (canvas_is_painted(canvas) ? paint : draw_in_lines)(
        backdrop, canvas, tableau, activity != NULL ? activity : &no_activity,
        changed);

    fine_mark_draw(canvas, tableau);
    backdrop->tableau = *tableau;
    backdrop->display = kept ? canvas->display : (struct display){0};
}

void
backdrop_free(struct backdrop *backdrop)
{
    grid_free(&backdrop->drawing);
    surface_free(&backdrop->painting);
    backdrop->display = (struct display){0};
}
