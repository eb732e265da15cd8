#include "scenery/stage.h"

#include <string.h>

#include "scenery/obstacles.h"
#include "scenery/thrower.h"
#include "view/stroke.h"

struct stage
stage_plain(const struct scenery *scenery, int pot_x)
{
    return (struct stage){.scenery = scenery, .field = field_with_pot(pot_x)};
}

static bool
same_stage(const struct stage *a, const struct stage *b)
{
    return a->scenery == b->scenery && a->lit == b->lit && a->seat == b->seat &&
           field_equal(&a->field, &b->field);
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
    const struct body *first = stage->field.bodies,
                      *end = first + stage->field.count;
    struct paint paint;
    bool painted = canvas_is_painted(canvas) &&
                   paint_begin(&paint, canvas, scenery->ground);
    bool pots_painted = painted && canvas->display.unicode;
    bool thrower_painted =
        pots_painted || (painted && canvas->viewport.scale > ROOMY_SCALE);

    /* Even under paint, which must not meet half of an old wide character. */
    canvas_clear(canvas, 0, 0, canvas->grid.cols, canvas->grid.rows,
                 scenery->ground);
    if (painted) {
        scenery->paint(&paint, &stage->field);
        for (const struct body *body = first; body < end; body++)
            obstacle_paint(&paint, body);
        if (thrower_painted)
            thrower_paint(&paint, stage->seat);
        for (const struct body *body = first; body < end; body++)
            if (body->kind == BODY_POT && pots_painted)
                pot_paint(&paint, &body->pot, stage->lit);
        paint_finish(&paint);
    } else {
        outline_floor(canvas);
        for (const struct body *body = first; body < end; body++)
            obstacle_outline(canvas, body);
        scenery->outline(canvas, &stage->field);
    }
    if (scenery->dress != NULL)
        scenery->dress(canvas, &stage->field);
    if (!thrower_painted)
        thrower_outline(canvas, stage->seat);
    for (const struct body *body = first; body < end; body++) {
        if (body->kind != BODY_POT)
            continue;
        if (!pots_painted)
            pot_outline(canvas, &body->pot, stage->lit);
        pot_tag_front(canvas, &body->pot);
    }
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
