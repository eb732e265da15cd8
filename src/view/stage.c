#include "view/stage.h"

#include <string.h>

#include "view/stroke.h"
#include "view/thrower.h"
#include "view/vessel.h"

static bool
same_stage(const struct stage *a, const struct stage *b)
{
    const struct field *p = &a->field, *q = &b->field;

    return a->scenery == b->scenery && a->lit == b->lit &&
           a->player == b->player && p->pot.x == q->pot.x &&
           p->pot.stand == q->pot.stand && p->rafters == q->rafters &&
           p->screen_x == q->screen_x && p->screen_height == q->screen_height &&
           p->wind == q->wind;
}

static void
outline_floor(struct canvas *canvas)
{
    for (int col = 0; col < canvas->grid.cols; col++)
        canvas_put(canvas, col, canvas->viewport.floor_row,
                   canvas->display.unicode ? U'⠛' : '=', INK_MAT);
}

/* Blocks are too coarse for the actors in ASCII, where they get lines. */
static void
draw_afresh(struct canvas *canvas, const struct stage *stage)
{
    const struct scenery *scenery = stage->scenery;
    struct paint paint;
    bool painted = canvas_is_painted(canvas) &&
                   paint_begin(&paint, canvas, scenery->ground);
    bool pot_painted = painted && canvas->display.unicode;
    bool thrower_painted =
        pot_painted || (painted && canvas->viewport.scale > ROOMY_SCALE);

    canvas_clear(canvas, 0, 0, canvas->grid.cols, canvas->grid.rows,
                 scenery->ground);
    if (painted) {
        scenery->paint(&paint, &stage->field);
        if (thrower_painted)
            thrower_paint(&paint, stage->player);
        if (pot_painted)
            vessel_paint(&paint, &stage->field.pot, stage->lit);
        paint_finish(&paint);
    } else {
        outline_floor(canvas);
        scenery->outline(canvas, &stage->field);
    }
    if (scenery->dress != NULL)
        scenery->dress(canvas, &stage->field);
    if (!thrower_painted)
        thrower_outline(canvas, stage->player);
    if (!pot_painted)
        vessel_outline(canvas, &stage->field.pot, stage->lit);
    vessel_tag_front(canvas, &stage->field.pot);
}

void
stage_draw(struct canvas *canvas, const struct stage *stage,
           struct backdrop *backdrop)
{
    struct grid *grid = &canvas->grid, *kept = &backdrop->grid;
    size_t size = (size_t)grid->cols * (size_t)grid->rows * sizeof *grid->cells;
    bool same_size = kept->cols == grid->cols && kept->rows == grid->rows;

    if (same_size && same_stage(stage, &backdrop->stage) &&
        backdrop->display.colours == canvas->display.colours &&
        backdrop->display.unicode == canvas->display.unicode) {
        memcpy(grid->cells, kept->cells, size);
        return;
    }
    draw_afresh(canvas, stage);
    if (same_size || grid_resize(kept, grid->cols, grid->rows)) {
        memcpy(kept->cells, grid->cells, size);
        backdrop->stage = *stage;
        backdrop->display = canvas->display;
    }
}

void
backdrop_free(struct backdrop *backdrop)
{
    grid_free(&backdrop->grid);
}
