#include "line_art/drawing.h"

#include <math.h>

#include "line_art/arrow.h"
#include "line_art/body_looks.h"
#include "line_art/effects.h"
#include "line_art/onlookers.h"
#include "line_art/pot.h"
#include "line_art/props.h"
#include "line_art/streamer.h"
#include "line_art/thrower.h"
#include "line_art/venues.h"

static venue_stroke *const venues[VENUES] = {
    [VENUE_ROOM] = room_stroke,           [VENUE_HALL] = hall_stroke,
    [VENUE_COURTYARD] = courtyard_stroke, [VENUE_GROVE] = grove_stroke,
    [VENUE_TEMPLE] = temple_stroke,       [VENUE_STREET] = street_stroke,
    [VENUE_LAKE] = lake_stroke,           [VENUE_WILDS] = wilds_stroke,
};

/* Draws the arrows in one pot, or those in none. */
static void
draw_spent_arrows(struct canvas *canvas, const struct tableau *tableau, int pot)
{
    for (int i = 0; i < tableau->spent_count; i++) {
        struct shown_arrow arrow = tableau_spent_arrow(tableau, i);

        if (tableau->spent[i].pot == pot)
            arrow_stroke(canvas, &arrow, &tableau->attire);
    }
}

static void
draw_pot(struct canvas *canvas, const struct tableau *tableau, int body)
{
    struct pot pot = tableau->field.bodies[body].pot;
    struct body_state state = tableau_body_state(tableau, body);

    pot.x += (int)lround(state.shift) + state.rock;
    pot_stroke(canvas, &pot, state);
    draw_spent_arrows(canvas, tableau, body);
}

enum pass { PASS_RIGGING, PASS_PROPS, PASS_POTS };

/* Draws one pass, either of the bodies that swing or of those that do not. */
static void
draw_pass(struct canvas *canvas, const struct tableau *tableau, enum pass pass,
          bool swinging)
{
    for (int i = 0; i < tableau->field.count; i++) {
        const struct body *body = &tableau->field.bodies[i];
        struct body_state state = tableau_body_state(tableau, i);
        struct rig rig = {canvas,      &tableau->field, body,
                          state.shift, state.threaded,  tableau->view.province};

        if (pass == PASS_RIGGING && !swinging &&
            tableau->view.venue == VENUE_WILDS)
            rigging_bough(&rig);
        if (body_swings(body) != swinging)
            continue;
        if (pass == PASS_RIGGING && body_looks[body->kind]->rig != NULL)
            body_looks[body->kind]->rig(&rig);
        else if (pass == PASS_PROPS)
            prop_stroke(canvas, body, state.shift, state.threaded,
                        rig.province);
        else if (pass == PASS_POTS && body->kind == BODY_POT)
            draw_pot(canvas, tableau, i);
    }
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
 * Keeps the scenery's lines off the bodies that stand still. A pot clears its
 * own place. The room is left free to draw stars above its rafters. */
static void
tag_still_bodies(struct canvas *canvas, const struct tableau *tableau,
                 uint8_t tag)
{
    for (int i = 0; i < tableau->field.count; i++) {
        const struct body *body = &tableau->field.bodies[i];
        struct bounds bounds = body_bounds(body);

        if (body->kind == BODY_RAFTERS && tableau->view.venue == VENUE_ROOM)
            continue;
        if (body->kind == BODY_RAFTERS)
            bounds.left = -FAR;
        if (body->kind == BODY_WATER)
            bounds.bottom = -FAR;
        if (!body_swings(body) && body->kind != BODY_POT)
            tag_bounds(canvas, bounds, tag);
    }
}

/* Tags the rows that are mostly under water, so that they hide an arrow. */
static void
tag_depths(struct canvas *canvas, const struct field *field)
{
    for (int i = 0; i < field->count; i++) {
        struct bounds bounds = body_bounds(&field->bodies[i]);

        bounds.top -= (int)(0.9 * DOTS_DOWN / canvas->viewport.scale_up);
        bounds.bottom = -FAR;
        if (field->bodies[i].kind == BODY_WATER)
            tag_bounds(canvas, bounds, TAG_FRONT);
    }
}

static struct person
thrower_of(const struct tableau *tableau)
{
    return attire_person(
        player_figure(tableau->thrower, tableau->costume),
        attire_robe(&tableau->attire, tableau->attire.thrower));
}

void
drawing_of_tableau(struct canvas *canvas, const struct tableau *tableau)
{
    const struct body *bodies = tableau->field.bodies;
    struct person thrower = thrower_of(tableau);

    canvas_clear(canvas, 0, 0, canvas->grid.cols, canvas->grid.rows, INK_BAR);
    for (int col = 0; col < canvas->grid.cols; col++)
        canvas_put(canvas, col, canvas->viewport.floor_row,
                   canvas->display.unicode ? U'⠛' : '=', INK_MAT);
    for (int i = 0; i < tableau->field.count; i++)
        if (body_looks[bodies[i].kind]->stroke != NULL)
            body_looks[bodies[i].kind]->stroke(canvas, &bodies[i]);
    tag_still_bodies(canvas, tableau, TAG_FRONT);
    (tableau->has_title ? title_stroke : venues[tableau->view.venue])(canvas,
                                                                      tableau);
    tag_still_bodies(canvas, tableau, TAG_NONE);
    draw_pass(canvas, tableau, PASS_RIGGING, false);
    onlookers_stroke(canvas, &tableau->field, tableau->mood);
    draw_pass(canvas, tableau, PASS_PROPS, false);
    thrower_stroke(canvas, &thrower, tableau->stance);
    draw_pass(canvas, tableau, PASS_POTS, false);
    draw_spent_arrows(canvas, tableau, NO_BODY);
    tag_depths(canvas, &tableau->field);
}

void
drawing_of_activity(struct canvas *canvas, const struct tableau *tableau,
                    const struct activity *activity)
{
    struct person thrower = thrower_of(tableau);
    struct streamer streamer;

    if (wind_streamer(&tableau->field, &streamer))
        streamer_stroke(canvas, &streamer);
    draw_pass(canvas, tableau, PASS_RIGGING, true);
    draw_pass(canvas, tableau, PASS_PROPS, true);
    draw_pass(canvas, tableau, PASS_POTS, true);
    for (int i = 0; i < activity->effect_count; i++)
        effect_stroke(canvas, &activity->effects[i]);
    if (activity->holds_arrow)
        thrower_stroke_arm(canvas, &thrower, tableau->stance, activity->hand);
    for (int i = 0; i < activity->arrow_count; i++)
        arrow_stroke(canvas, &activity->arrows[i], &tableau->attire);
}
