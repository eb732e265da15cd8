#include "painting/painting.h"

#include <math.h>

#include "painting/arrow.h"
#include "painting/bodies/bodies.h"
#include "painting/effects.h"
#include "painting/people/banquet.h"
#include "painting/people/people.h"
#include "painting/retouch.h"
#include "painting/streamer.h"
#include "painting/title.h"
#include "painting/venues/venues.h"

/* Rock may fill half the picture, so its face is fitted more coarsely. */
#define ROCK_THRIFT 16

static venue_paint *const venues[VENUES] = {
    [VENUE_ROOM] = room_paint,           [VENUE_HALL] = hall_paint,
    [VENUE_COURTYARD] = courtyard_paint, [VENUE_GROVE] = grove_paint,
    [VENUE_TEMPLE] = temple_paint,       [VENUE_STREET] = street_paint,
    [VENUE_LAKE] = lake_paint,           [VENUE_WILDS] = wilds_paint,
};

/* Paints the arrows in one pot, or those in none. `nudge` moves them to where
 * their pot is shown. */
static void
paint_spent_arrows(const struct easel *easel, int pot, double nudge)
{
    for (int i = 0; i < easel->tableau->spent_count; i++) {
        struct shown_arrow arrow = tableau_spent_arrow(easel->tableau, i);

        arrow.pose.tip.x += nudge;
        if (easel->tableau->spent[i].pot == pot)
            arrow_paint(easel, &arrow);
    }
}

/* Paints either the bodies that swing or those that do not. */
static void
paint_bodies(const struct easel *easel, bool swinging)
{
    const struct field *field = &easel->tableau->field;

    /* Water goes first, since the others stand in it. */
    for (int i = 0; i < field->count && !swinging; i++)
        if (field->bodies[i].kind == BODY_WATER)
            body_paint(easel, &field->bodies[i], (struct body_state){0});
    for (int i = 0; i < field->count; i++) {
        if (body_swings(&field->bodies[i]) != swinging ||
            field->bodies[i].kind == BODY_WATER)
            continue;

        struct body_state state = tableau_body_state(easel->tableau, i);

        body_paint(easel, &field->bodies[i], state);
        paint_spent_arrows(easel, i,
                           body_shown_shift(easel, state.shift) -
                               round(state.shift));
    }
}

/* Returns a number that changes when any body moves by a pixel. */
static uint64_t
swing_pose(const struct easel *easel)
{
    const uint64_t prime = 0x100000001b3;
    double pixel = brush_pixel(easel->brush).x;
    uint64_t pose = 0;

    for (int i = 0; i < easel->tableau->field.count; i++) {
        double shift = tableau_body_state(easel->tableau, i).shift;

        pose = pose * prime + (uint64_t)lround(shift / pixel);
    }
    return pose;
}

static bool
has_rock(const struct field *field)
{
    return (field_bodies_of(field, BODY_LEDGE) |
            field_bodies_of(field, BODY_CRAG) |
            field_bodies_of(field, BODY_OVERHANG) |
            field_bodies_of(field, BODY_ARCH)) != 0;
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
    uint64_t pose = swing_pose(&easel);

    if (changed == PART_VENUE) {
        paint_venue(&easel);
        surface_finish_layer(surface);
    }
    if (changed <= PART_BODIES) {
        surface_start_layer(surface, LAYER_BODIES);
        if (has_rock(&tableau->field) && !easel.in_ink)
            surface->fitting.solid_thrift = ROCK_THRIFT;
        banquet_paint(&easel);
        paint_bodies(&easel, false);
        surface_finish_layer(surface);
        retouch_layer(surface);
    }
    if (changed <= PART_PEOPLE) {
        surface_start_layer(surface, LAYER_PEOPLE);
        people_paint(&easel);
        paint_spent_arrows(&easel, NO_BODY, 0);
        surface_finish_layer(surface);
        retouch_layer(surface);
    }
    if (changed != PART_NONE || pose != surface->swing_pose) {
        surface_start_layer(surface, LAYER_SWINGING);
        paint_bodies(&easel, true);
        surface_finish_layer(surface);
        retouch_layer(surface);
        surface->swing_pose = pose;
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
