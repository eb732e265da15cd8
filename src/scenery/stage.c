#include "scenery/stage.h"

#include <string.h>

#include "scenery/obstacles.h"
#include "view/stroke.h"

struct stage
stage_plain(const struct scenery *scenery, int pot_x)
{
    return (struct stage){.scenery = scenery,
                          .field = field_with_pot(pot_x),
                          .thrower = OCCUPANT_OWNER,
                          .stance = STANCE_GLAD};
}

int
stage_arrows_in_pot(const struct stage *stage)
{
    int count = 0;

    for (int i = 0; i < stage->spent_count; i++)
        count += stage->spent[i].in_pot;
    return count;
}

void
stage_add_arrow(struct stage *stage, const struct flight *flight,
                const struct field *field, int seat)
{
    if (flight->fate == FATE_CAUGHT || flight->fate == FATE_OUT)
        return;

    struct spent_arrow arrow = {
        pose_at_rest(flight, field, stage_arrows_in_pot(stage)), seat,
        flight_went_in(flight)};

    if (stage->spent_count == MOST_SPENT_ARROWS)
        memmove(stage->spent, stage->spent + 1,
                (size_t)--stage->spent_count * sizeof arrow);
    stage->spent[stage->spent_count++] = arrow;
}

static bool
same_arrows(const struct stage *a, const struct stage *b)
{
    for (int i = 0; i < a->spent_count; i++) {
        const struct spent_arrow *p = &a->spent[i], *q = &b->spent[i];

        if (p->seat != q->seat || p->pose.tip.x != q->pose.tip.x ||
            p->pose.tip.y != q->pose.tip.y ||
            p->pose.heading != q->pose.heading)
            return false;
    }
    return a->spent_count == b->spent_count;
}

static bool
same_stage(const struct stage *a, const struct stage *b)
{
    return a->scenery == b->scenery &&
           a->framing.play_width == b->framing.play_width &&
           a->framing.close_on_x == b->framing.close_on_x && a->lit == b->lit &&
           a->rock == b->rock && a->thrower == b->thrower &&
           a->stance == b->stance && a->mood == b->mood &&
           field_equal(&a->field, &b->field) && same_arrows(a, b);
}

static bool
same_look(const struct display *a, const struct display *b)
{
    return a->cols == b->cols && a->rows == b->rows &&
           a->colours == b->colours && a->unicode == b->unicode &&
           a->sextants == b->sextants;
}

/* Those in the pot lean with it. */
static void
draw_spent_arrows(struct canvas *canvas, struct surface *paint,
                  const struct stage *stage, bool in_pot)
{
    for (int i = 0; i < stage->spent_count; i++) {
        struct pose pose = stage->spent[i].pose;

        if (stage->spent[i].in_pot != in_pot)
            continue;
        if (in_pot) {
            pose.tip.x += stage->rock * 0.75;
            pose.heading -= (double)stage->rock / POT_HEIGHT;
        }
        arrow_draw(canvas, paint, pose, stage->spent[i].seat,
                   in_pot ? ARROW_IN_POT : ARROW_SPENT);
    }
}

static void
paint_actors(struct surface *paint, const struct stage *stage)
{
    onlookers_paint(paint, stage->mood);
    draw_spent_arrows(paint->canvas, paint, stage, false);
    thrower_paint(paint, player_person(stage->thrower), stage->stance);
    for (int i = 0; i < stage->field.count; i++)
        if (stage->field.bodies[i].kind == BODY_POT)
            pot_paint(paint, &stage->field.bodies[i].pot, stage->lit,
                      stage->rock);
    draw_spent_arrows(paint->canvas, paint, stage, true);
}

static void
outline_actors(struct canvas *canvas, const struct stage *stage)
{
    onlookers_outline(canvas, stage->mood);
    thrower_outline(canvas, player_person(stage->thrower), stage->stance);
    for (int i = 0; i < stage->field.count; i++) {
        struct pot pot = stage->field.bodies[i].pot;

        if (stage->field.bodies[i].kind != BODY_POT)
            continue;
        pot.x += stage->rock;
        pot_outline(canvas, &pot, stage->lit);
        pot_tag_front(canvas, &pot);
    }
    draw_spent_arrows(canvas, NULL, stage, false);
    draw_spent_arrows(canvas, NULL, stage, true);
}

/* Blocks of colour are too coarse for the actors in ASCII, where they get
 * lines. */
static void
draw_afresh(struct canvas *canvas, const struct stage *stage,
            struct surface *paint)
{
    const struct scenery *scenery = stage->scenery;
    bool painted = canvas_is_painted(canvas) &&
                   surface_begin(paint, canvas, scenery->ground);
    bool actors_painted = painted && canvas_has_pixels(canvas);

    /* Even under paint, which must not meet half of an old wide character. */
    canvas_clear(canvas, 0, 0, canvas->grid.cols, canvas->grid.rows,
                 scenery->ground);
    if (painted) {
        scenery->paint(paint, &stage->field);
        for (int i = 0; i < stage->field.count; i++)
            obstacle_paint(paint, &stage->field.bodies[i]);
        if (actors_painted)
            paint_actors(paint, stage);
        surface_keep(paint);
    } else {
        for (int col = 0; col < canvas->grid.cols; col++)
            canvas_put(canvas, col, canvas->viewport.floor_row,
                       canvas->display.unicode ? U'⠛' : '=', INK_MAT);
        for (int i = 0; i < stage->field.count; i++)
            obstacle_outline(canvas, &stage->field.bodies[i]);
        scenery->outline(canvas, &stage->field);
    }
    if (scenery->dress != NULL)
        scenery->dress(canvas, &stage->field);
    if (!actors_painted)
        outline_actors(canvas, stage);
}

struct surface *
stage_draw(struct canvas *canvas, const struct stage *stage,
           struct backdrop *backdrop)
{
    struct grid *grid = &canvas->grid, *kept = &backdrop->grid;
    size_t size = (size_t)grid->cols * (size_t)grid->rows * sizeof *grid->cells;

    canvas->viewport = viewport_fit(grid->cols, grid->rows, stage->framing);
    if (same_look(&backdrop->display, &canvas->display) &&
        same_stage(stage, &backdrop->stage)) {
        memcpy(grid->cells, kept->cells, size);
    } else {
        draw_afresh(canvas, stage, &backdrop->surface);
        if ((kept->cols == grid->cols && kept->rows == grid->rows) ||
            grid_resize(kept, grid->cols, grid->rows)) {
            memcpy(kept->cells, grid->cells, size);
            backdrop->stage = *stage;
            backdrop->display = canvas->display;
        }
    }
    return canvas_has_pixels(canvas) && backdrop->surface.pixels != NULL
               ? &backdrop->surface
               : NULL;
}

void
backdrop_free(struct backdrop *backdrop)
{
    grid_free(&backdrop->grid);
    surface_free(&backdrop->surface);
    backdrop->display = (struct display){0};
}
