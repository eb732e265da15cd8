#include "scenery/tableau.h"

#include <math.h>
#include <string.h>

#include "rules/goal.h"

/* A narrow window shows this much of the world beyond the last body. */
#define MARGIN 70
/* Of a wide rock, it may show only this much. */
#define ROCK_IN_SIGHT 260

struct tableau
tableau_plain(struct view view, int pot_x)
{
    return (struct tableau){.view = view,
                            .field = field_with_pot(pot_x),
                            .thrower = OCCUPANT_OWNER,
                            .stance = STANCE_GLAD};
}

struct tableau
tableau_with_title(int pot_x)
{
    struct tableau tableau = tableau_plain(title_view, pot_x);

    tableau.has_title = true;
    return tableau;
}

/* The x up to which a body must be in sight. */
static int
reach_in_sight(const struct body *body)
{
    struct bounds bounds = body_bounds(body);

    if (body->kind == BODY_RAFTERS || body->kind == BODY_WATER)
        return 0;
    if (body_types[body->kind]->is_land)
        return LESSER(LESSER(bounds.right, bounds.left + ROCK_IN_SIGHT),
                      WORLD_WIDTH);
    return bounds.right;
}

void
tableau_set_field(struct tableau *tableau, const struct field *field)
{
    tableau->field = *field;
    tableau->framing.play_width = 0;
    tableau->framing.footing = field_footing(field);
    for (const struct body *body = field->bodies;
         body < field->bodies + field->count; body++)
        tableau->framing.play_width =
            GREATER(tableau->framing.play_width, reach_in_sight(body) + MARGIN);
}

int
tableau_arrows_in_pot(const struct tableau *tableau, int pot)
{
    int count = 0;

    for (int i = 0; i < tableau->spent_count; i++)
        count += tableau->spent[i].pot == pot;
    return count;
}

void
tableau_add_arrow(struct tableau *tableau, const struct flight *flight,
                  const struct field *released, int seat)
{
    if (flight->fate == FATE_CAUGHT || flight->fate == FATE_OUT ||
        pose_is_under_water(flight, released))
        return;

    int pot = flight_went_in(flight) ? flight->course.body : NO_BODY;
    struct spent_arrow arrow = {
        pose_at_rest(flight, released, tableau_arrows_in_pot(tableau, pot)),
        seat, pot};

    if (tableau->spent_count == MOST_SPENT_ARROWS)
        memmove(tableau->spent, tableau->spent + 1,
                (size_t)--tableau->spent_count * sizeof arrow);
    tableau->spent[tableau->spent_count++] = arrow;
}

static bool
same_arrows(const struct tableau *a, const struct tableau *b)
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
same_bodies(const struct field *a, const struct field *b)
{
    for (int i = 0; i < a->count && a->count == b->count; i++)
        if (!body_equal(&a->bodies[i], &b->bodies[i]))
            return false;
    return a->count == b->count;
}

enum tableau_part
tableau_first_difference(const struct tableau *a, const struct tableau *b)
{
    if (!view_equal(&a->view, &b->view) || a->has_title != b->has_title ||
        a->framing.play_width != b->framing.play_width ||
        a->framing.close_on_x != b->framing.close_on_x ||
        !same_bodies(&a->field, &b->field))
        return PART_VENUE;
    if (a->lit != b->lit || a->rock != b->rock || a->rocked != b->rocked ||
        a->threaded != b->threaded || a->field.fine_way != b->field.fine_way ||
        !same_arrows(a, b) || !company_equal(&a->company, &b->company) ||
        !attire_equal(&a->attire, &b->attire))
        return PART_BODIES;
    if (a->thrower != b->thrower || a->costume != b->costume ||
        attire_robe(&a->attire, a->attire.thrower) !=
            attire_robe(&b->attire, b->attire.thrower) ||
        a->stance != b->stance || a->frame != b->frame || a->mood != b->mood)
        return PART_PEOPLE;
    return PART_NONE;
}

static bool
has_decoys(const struct field *field)
{
    for (int i = 0; i < field->count; i++)
        if (field->bodies[i].kind == BODY_POT && field->bodies[i].pot.decoy)
            return true;
    return false;
}

bool
tableau_makes_fine_way(const struct tableau *tableau, int body)
{
    const struct body *shown = &tableau->field.bodies[body];
    struct goal goal = goal_of_call(&tableau->field, CALL_FINE);

    if (goal.banks > 0)
        return shown->kind == BODY_GONG || shown->kind == BODY_DRUM ||
               shown->kind == BODY_TURTLE;
    if (goal.threads != 0)
        return goal.threads >> body & 1;
    return shown->kind == BODY_POT && !shown->pot.decoy &&
           !(goal.excluded_pots >> body & 1) &&
           !(goal.fate == FATE_EAR && shown->pot.earless);
}

/* Which opening of a pot the call is for. Every fine way but the ears ends in a
 * mouth. */
static enum lit
lit_opening(const struct tableau *tableau, int pot)
{
    if (tableau->lit != LIT_FINE)
        return tableau->lit;

    struct goal goal = goal_of_call(&tableau->field, CALL_FINE);

    if (goal.excluded_pots >> pot & 1)
        return LIT_NOTHING;
    return goal.fate == FATE_EAR ? LIT_FINE : LIT_MOUTH;
}

struct body_state
tableau_body_state(const struct tableau *tableau, int body)
{
    const struct field *field = &tableau->field;
    const struct body *shown = &field->bodies[body];
    bool is_target = shown->kind == BODY_POT && !shown->pot.decoy;

    return (struct body_state){
        .shift = point_of(body_shift(shown, field->step)).x,
        .threaded = tableau->threaded >> body & 1,
        .labelled = is_target && has_decoys(field),
        .lit = is_target ? lit_opening(tableau, body) : LIT_NOTHING,
        .rock = body == tableau->rocked ? tableau->rock : 0,
        .holds_arrows = tableau_arrows_in_pot(tableau, body) > 0};
}

struct shown_arrow
tableau_spent_arrow(const struct tableau *tableau, int number)
{
    const struct spent_arrow *spent = &tableau->spent[number];
    struct pose pose = spent->pose;

    if (spent->pot == NO_BODY)
        return (struct shown_arrow){pose, spent->seat, ARROW_SPENT};

    struct body_state pot = tableau_body_state(tableau, spent->pot);

    pose.tip.x += round(pot.shift) + pot.rock * 0.75;
    pose.heading -= (double)pot.rock / POT_HEIGHT;
    return (struct shown_arrow){pose, spent->seat, ARROW_INSIDE};
}
