#include "painting/painting.h"

#include "painting/arrow.h"
#include "painting/bodies/bodies.h"
#include "painting/effects.h"
#include "painting/people/banquet.h"
#include "painting/people/people.h"
#include "painting/retouch.h"
#include "painting/streamer.h"
#include "painting/title.h"
#include "painting/venues/venues.h"

static venue_paint *const venues[VENUES] = {
    [VENUE_ROOM] = room_paint,           [VENUE_HALL] = hall_paint,
    [VENUE_COURTYARD] = courtyard_paint, [VENUE_GROVE] = grove_paint,
    [VENUE_TEMPLE] = temple_paint,       [VENUE_STREET] = street_paint,
    [VENUE_LAKE] = lake_paint,           [VENUE_WILDS] = lake_paint};

/* Paints the arrows in one pot, or those in none. */
static void
paint_spent_arrows(const struct easel *easel, int pot)
{
    for (int i = 0; i < easel->tableau->spent_count; i++) {
        struct shown_arrow arrow = tableau_spent_arrow(easel->tableau, i);

        if (easel->tableau->spent[i].pot == pot)
            arrow_paint(easel, &arrow);
    }
}

/* Paints either the bodies that swing or those that do not. */
static void
paint_bodies(const struct easel *easel, bool swinging)
{
    const struct field *field = &easel->tableau->field;

    for (int i = 0; i < field->count; i++) {
        if (body_swings(&field->bodies[i]) != swinging)
            continue;
        body_paint(easel, &field->bodies[i],
                   tableau_body_state(easel->tableau, i));
        paint_spent_arrows(easel, i);
    }
}

static void
paint_venue(const struct easel *easel)
{
    venues[easel->tableau->view.venue](easel);
    bodies_prepare_background(easel);
    if (easel->tableau->has_title)
        title_paint(easel);
}

static void
paint_activity(const struct easel *easel, const struct activity *activity)
{
    streamer_paint(easel);
    paint_bodies(easel, true);
    for (int i = 0; i < activity->effect_count; i++)
        effect_paint(easel, &activity->effects[i]);
    for (int i = 0; i < activity->arrow_count; i++)
        arrow_paint(easel, &activity->arrows[i]);
}

void
painting_update(struct surface *surface, const struct tableau *tableau,
                const struct activity *activity, enum tableau_part changed)
{
    struct easel easel = easel_for(surface, tableau);
    struct figure thrower = people_thrower(tableau);

    if (changed == PART_VENUE) {
        paint_venue(&easel);
        surface_finish_layer(surface);
    }
    if (changed <= PART_BODIES) {
        surface_start_layer(surface, LAYER_BODIES);
        banquet_paint(&easel);
        paint_bodies(&easel, false);
        surface_finish_layer(surface);
        retouch_layer(surface);
    }
    if (changed <= PART_PEOPLE) {
        surface_start_layer(surface, LAYER_PEOPLE);
        people_paint(&easel);
        paint_spent_arrows(&easel, NO_BODY);
        surface_finish_layer(surface);
        retouch_layer(surface);
    }
    surface_start_layer(surface, LAYER_ARM);
    if (activity->holds_arrow)
        figure_paint_arm(&easel, &thrower, activity->hand);
    surface_finish_layer(surface);
    surface_start_layer(surface, LAYER_MOVING);
    paint_activity(&easel, activity);
    /* The fist goes over the arrow, which goes over the arm. */
    if (activity->holds_arrow)
        figure_paint_fist(&easel, &thrower, activity->hand);
    surface_finish_layer(surface);
    retouch_layer(surface);
}
