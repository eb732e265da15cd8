#include "scenery/activity.h"

#include <math.h>

void
activity_add_arrow(struct activity *activity, struct pose pose, int seat,
                   enum arrow_state state)
{
    if (activity->arrow_count < COUNT(activity->arrows))
        activity->arrows[activity->arrow_count++] =
            (struct shown_arrow){pose, seat, state};
}

void
activity_add_effect(struct activity *activity, struct effect effect)
{
    if (effect.part >= 0 && effect.part < 1 &&
        activity->effect_count < MOST_EFFECTS)
        activity->effects[activity->effect_count++] = effect;
}

struct point
effect_spark(const struct effect *fountain, int number, double part)
{
    double angle = M_PI * (0.12 + 0.76 * (number + 0.5) / fountain->count);
    double out = fountain->reach * (number % 2 ? 1 : 0.65) *
                 (0.2 + 0.8 * sqrt(fmax(part, 0)));
    struct point at = point_towards(fountain->at, angle, out);

    at.y -= 0.35 * fountain->reach * part * part;
    return at;
}
