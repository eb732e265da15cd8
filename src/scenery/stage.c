#include "scenery/stage.h"

#include <math.h>
#include <string.h>

/* A narrow window shows this much of the world beyond the last body. */
#define MARGIN 70

struct stage
stage_plain(struct view view, int pot_x)
{
    return (struct stage){.view = view,
                          .field = field_with_pot(pot_x),
                          .thrower = OCCUPANT_OWNER,
                          .stance = STANCE_GLAD};
}

struct stage
stage_with_title(int pot_x)
{
    struct stage stage = stage_plain(title_view, pot_x);

    stage.has_title = true;
    return stage;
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
same_bodies(const struct field *a, const struct field *b)
{
    for (int i = 0; i < a->count && a->count == b->count; i++)
        if (!body_equal(&a->bodies[i], &b->bodies[i]))
            return false;
    return a->count == b->count;
}

enum stage_part
stage_first_difference(const struct stage *a, const struct stage *b)
{
    if (!view_equal(&a->view, &b->view) || a->has_title != b->has_title ||
        a->framing.play_width != b->framing.play_width ||
        a->framing.close_on_x != b->framing.close_on_x ||
        !same_bodies(&a->field, &b->field))
        return PART_VENUE;
    if (a->lit != b->lit || a->rock != b->rock || a->rocked != b->rocked ||
        a->threaded != b->threaded || !same_arrows(a, b) ||
        !company_equal(&a->company, &b->company))
        return PART_BODIES;
    if (a->thrower != b->thrower || a->costume != b->costume ||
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

struct body_state
stage_body_state(const struct stage *stage, int body)
{
    const struct field *field = &stage->field;
    const struct body *shown = &field->bodies[body];
    bool is_target = shown->kind == BODY_POT && !shown->pot.decoy;

    return (struct body_state){
        .shift = point_of(body_shift(shown, field->step)).x,
        .threaded = stage->threaded >> body & 1,
        .labelled = is_target && has_decoys(field),
        .lit = is_target ? stage->lit : LIT_NOTHING,
        .rock = body == stage->rocked ? stage->rock : 0,
        .holds_arrows = stage_arrows_in_pot(stage, body) > 0};
}

struct shown_arrow
stage_spent_arrow(const struct stage *stage, int number)
{
    const struct spent_arrow *spent = &stage->spent[number];
    struct pose pose = spent->pose;

    if (spent->pot == NO_BODY)
        return (struct shown_arrow){pose, spent->seat, ARROW_SPENT};

    struct body_state pot = stage_body_state(stage, spent->pot);

    pose.tip.x += round(pot.shift) + pot.rock * 0.75;
    pose.heading -= (double)pot.rock / POT_HEIGHT;
    return (struct shown_arrow){pose, spent->seat, ARROW_IN_POT};
}
