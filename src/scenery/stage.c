#include "scenery/stage.h"

#include <math.h>
#include <string.h>

#include "paint/stroke.h"
#include "scenery/body_looks.h"
#include "scenery/props.h"
#include "scenery/wind.h"

/* A narrow window shows this much of the world beyond the last body. */
#define MARGIN 70

struct stage
stage_plain(const struct scenery *scenery, int pot_x)
{
    return (struct stage){.scenery = scenery,
                          .field = field_with_pot(pot_x),
                          .thrower = OCCUPANT_OWNER,
                          .stance = STANCE_GLAD};
}

void
stage_set_field(struct stage *stage, const struct field *field)
{
    stage->field = *field;
    stage->framing.play_width = 0;
    for (const struct body *body = field->bodies;
         body < field->bodies + field->count; body++)
        if (body->kind != BODY_RAFTERS)
            stage->framing.play_width = GREATER(
                stage->framing.play_width, body_bounds(body).right + MARGIN);
}

int
stage_arrows_in_pot(const struct stage *stage, int pot)
{
    int count = 0;

    for (int i = 0; i < stage->spent_count; i++)
        count += stage->spent[i].pot == pot;
    return count;
}

void
stage_add_arrow(struct stage *stage, const struct flight *flight,
                const struct field *released, int seat)
{
    if (flight->fate == FATE_CAUGHT || flight->fate == FATE_OUT)
        return;

    int pot = flight_went_in(flight) ? flight->course.body : NO_BODY;
    struct spent_arrow arrow = {
        pose_at_rest(flight, released, stage_arrows_in_pot(stage, pot)), seat,
        pot};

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
           a->rock == b->rock && a->rocked == b->rocked &&
           a->threaded == b->threaded && a->thrower == b->thrower &&
           a->stance == b->stance && a->mood == b->mood &&
           field_equal(&a->field, &b->field) && same_arrows(a, b);
}

static bool
same_display(const struct display *a, const struct display *b)
{
    return a->cols == b->cols && a->rows == b->rows &&
           a->colours == b->colours && a->unicode == b->unicode &&
           a->sextants == b->sextants;
}

static double
shift_of(const struct stage *stage, int body)
{
    return body == NO_BODY ? 0
                           : point_of(body_shift(&stage->field.bodies[body],
                                                 stage->field.step))
                                 .x;
}

/* Draws the arrows in one pot, or in none. They lean and swing with the pot. */
static void
draw_spent_arrows(struct canvas *canvas, struct surface *paint,
                  const struct stage *stage, int pot, double shift)
{
    int rock = pot == stage->rocked ? stage->rock : 0;

    for (int i = 0; i < stage->spent_count; i++) {
        struct pose pose = stage->spent[i].pose;

        if (stage->spent[i].pot != pot)
            continue;
        pose.tip.x += shift + rock * 0.75;
        pose.heading -= (double)rock / POT_HEIGHT;
        arrow_draw(canvas, paint, pose, stage->spent[i].seat,
                   pot != NO_BODY ? ARROW_IN_POT : ARROW_SPENT);
    }
}

static bool
has_decoys(const struct field *field)
{
    for (int i = 0; i < field->count; i++)
        if (field->bodies[i].kind == BODY_POT && field->bodies[i].pot.decoy)
            return true;
    return false;
}

static void
draw_pot(struct canvas *canvas, struct surface *paint,
         const struct stage *stage, int body)
{
    struct pot pot = stage->field.bodies[body].pot;
    struct pot_look look = {
        .lit = pot.decoy ? LIT_NOTHING : stage->lit,
        .rock = body == stage->rocked ? stage->rock : 0,
        .labelled = !pot.decoy && has_decoys(&stage->field),
        .black_sky = stage->scenery->ground == INK_MIDNIGHT && pot.stand > 0};
    int shift = (int)lround(shift_of(stage, body));

    pot.x += shift;
    if (paint != NULL) {
        pot_paint(paint, &pot, look);
    } else {
        pot.x += look.rock;
        pot_stroke(canvas, &pot, look);
    }
    draw_spent_arrows(canvas, paint, stage, body, shift);
}

enum layer { LAYER_RIGGING, LAYER_PROPS, LAYER_POTS };

/* Draws one layer, either of the bodies that swing or of those that do not. */
static void
draw_layer(struct canvas *canvas, struct surface *paint,
           const struct stage *stage, enum layer layer, bool swinging)
{
    for (int i = 0; i < stage->field.count; i++) {
        const struct body *body = &stage->field.bodies[i];
        struct rig rig = {canvas, &stage->field, body, shift_of(stage, i),
                          stage->threaded >> i & 1};

        if (body_swings(body) != swinging)
            continue;
        if (layer == LAYER_RIGGING && body_looks[body->kind]->rig != NULL)
            body_looks[body->kind]->rig(&rig);
        else if (layer == LAYER_PROPS)
            prop_draw(canvas, paint, body, rig.shift, rig.threaded);
        else if (layer == LAYER_POTS && body->kind == BODY_POT)
            draw_pot(canvas, paint, stage, i);
    }
}

static void
paint_actors(struct surface *paint, const struct stage *stage)
{
    onlookers_paint(paint, &stage->field, stage->mood);
    draw_layer(paint->canvas, paint, stage, LAYER_PROPS, false);
    draw_spent_arrows(paint->canvas, paint, stage, NO_BODY, 0);
    thrower_paint(paint, player_person(stage->thrower), stage->stance);
    draw_layer(paint->canvas, paint, stage, LAYER_POTS, false);
}

static void
stroke_actors(struct canvas *canvas, const struct stage *stage)
{
    onlookers_stroke(canvas, &stage->field, stage->mood);
    thrower_stroke(canvas, player_person(stage->thrower), stage->stance);
    draw_layer(canvas, NULL, stage, LAYER_PROPS, false);
    draw_layer(canvas, NULL, stage, LAYER_POTS, false);
    draw_spent_arrows(canvas, NULL, stage, NO_BODY, 0);
}

static void
tag_bounds(struct canvas *canvas, struct bounds bounds, uint8_t tag)
{
    const struct viewport *viewport = &canvas->viewport;
    int first = GREATER(viewport_col(viewport, bounds.left), 0);
    int last =
        LESSER(viewport_col(viewport, bounds.right - 1), canvas->grid.cols - 1);
    int bottom = LESSER(viewport_row(viewport, bounds.bottom + 1),
                        canvas->grid.rows - 1);

    for (int row = GREATER(viewport_row(viewport, bounds.top), 0);
         row <= bottom; row++)
        for (int col = first; col <= last; col++)
            grid_at(&canvas->grid, col, row)->tag = tag;
}

/*
 * Keeps the scenery's lines off the bodies that stand still. A pot in lines
 * clears its own place, and the room is made to have stars above its rafters.
 */
static void
tag_still_bodies(struct canvas *canvas, const struct stage *stage, uint8_t tag)
{
    for (int i = 0; i < stage->field.count; i++) {
        const struct body *body = &stage->field.bodies[i];
        struct bounds bounds = body_bounds(body);

        if (body->kind == BODY_RAFTERS && stage->scenery == &room_scenery)
            continue;
        if (body->kind == BODY_RAFTERS)
            bounds.left = -FAR;
        if (!body_swings(body) &&
            (body->kind != BODY_POT || canvas_has_pixels(canvas)))
            tag_bounds(canvas, bounds, tag);
    }
}

/* In ASCII, paint is too coarse for people and bodies, so they get lines. */
static void
draw_afresh(struct canvas *canvas, const struct stage *stage,
            struct surface *paint)
{
    const struct scenery *scenery = stage->scenery;
    const struct body *bodies = stage->field.bodies;
    bool painted = canvas_is_painted(canvas) &&
                   surface_begin(paint, canvas, scenery->ground);
    bool actors_painted = painted && canvas_has_pixels(canvas);

    /* Clear first, so that paint never meets half of an old wide character. */
    canvas_clear(canvas, 0, 0, canvas->grid.cols, canvas->grid.rows,
                 scenery->ground);
    if (painted) {
        scenery->paint(paint, &stage->field);
        for (int i = 0; i < stage->field.count; i++)
            if (body_looks[bodies[i].kind]->paint != NULL)
                body_looks[bodies[i].kind]->paint(paint, &bodies[i]);
        if (actors_painted)
            paint_actors(paint, stage);
        surface_keep(paint);
    } else {
        for (int col = 0; col < canvas->grid.cols; col++)
            canvas_put(canvas, col, canvas->viewport.floor_row,
                       canvas->display.unicode ? U'⠛' : '=', INK_MAT);
        for (int i = 0; i < stage->field.count; i++)
            if (body_looks[bodies[i].kind]->stroke != NULL)
                body_looks[bodies[i].kind]->stroke(canvas, &bodies[i]);
    }
    tag_still_bodies(canvas, stage, TAG_FRONT);
    if (!painted)
        scenery->stroke(canvas, &stage->field);
    if (scenery->dress != NULL)
        scenery->dress(canvas, &stage->field);
    tag_still_bodies(canvas, stage, TAG_NONE);
    draw_layer(canvas, NULL, stage, LAYER_RIGGING, false);
    if (!actors_painted)
        stroke_actors(canvas, stage);
}

static bool
has_streamer(const struct stage *stage)
{
    const struct field *field = &stage->field;

    return (field->wind != 0 || field->gust.reach > 0) &&
           !(stage->scenery == &courtyard_scenery &&
             courtyard_has_pennant(field));
}

struct surface *
stage_draw(struct canvas *canvas, const struct stage *stage,
           struct backdrop *backdrop)
{
    struct grid *grid = &canvas->grid, *kept = &backdrop->grid;
    size_t size = (size_t)grid->cols * (size_t)grid->rows * sizeof *grid->cells;

    canvas->viewport = viewport_fit(grid->cols, grid->rows, stage->framing);
    if (same_display(&backdrop->display, &canvas->display) &&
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

    struct surface *paint =
        canvas_has_pixels(canvas) && backdrop->surface.pixels != NULL
            ? &backdrop->surface
            : NULL;

    if (has_streamer(stage))
        wind_draw_streamer(canvas, &stage->field);
    draw_layer(canvas, paint, stage, LAYER_RIGGING, true);
    draw_layer(canvas, paint, stage, LAYER_PROPS, true);
    draw_layer(canvas, paint, stage, LAYER_POTS, true);
    return paint;
}

void
stage_draw_still(struct canvas *canvas, const struct stage *stage,
                 struct backdrop *backdrop)
{
    struct surface *paint = stage_draw(canvas, stage, backdrop);

    if (paint != NULL)
        surface_show_changes(paint);
}

void
backdrop_free(struct backdrop *backdrop)
{
    grid_free(&backdrop->grid);
    surface_free(&backdrop->surface);
    backdrop->display = (struct display){0};
}
