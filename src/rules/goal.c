#include "rules/goal.h"

/* A mask of all the pots but the one that stands farthest to the right. */
static unsigned
nearer_pots(const struct field *field)
{
    const struct body *farthest =
        field_nearest_target(field, UNITS(WORLD_WIDTH));

    return field_bodies_of(field, BODY_POT) &
           ~(1U << (farthest - field->bodies));
}

struct goal
goal_of_call(const struct field *field, enum call call)
{
    if (call == CALL_PLAIN)
        return goal_of(FATE_POT);
    switch (field->fine_way) {
    case FINE_RING:
        return (struct goal){FATE_POT,
                             .threads = field_bodies_of(field, BODY_RING)};
    case FINE_ARCH:
        return (struct goal){FATE_POT,
                             .threads = field_bodies_of(field, BODY_ARCH)};
    case FINE_BANK:
        return (struct goal){FATE_POT, .banks = 1};
    case FINE_FAR_POT:
        return (struct goal){FATE_POT, .excluded_pots = nearer_pots(field)};
    default:
        return goal_of(FATE_EAR);
    }
}

enum call
goal_call(struct goal goal, const struct field *field)
{
    bool has_path =
        goal.banks > 0 || goal.threads != 0 || goal.excluded_pots != 0;

    return (field->fine_way == FINE_EAR ? goal.fate == FATE_EAR : has_path)
               ? CALL_FINE
               : CALL_PLAIN;
}

bool
goal_is_met(struct goal goal, const struct flight *flight)
{
    const struct course *course = &flight->course;

    return flight->fate == goal.fate && course->banks >= goal.banks &&
           (goal.threads == 0 || (goal.threads & course->threaded) != 0) &&
           (goal.excluded_pots >> course->body & 1) == 0;
}
