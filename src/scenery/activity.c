#include "scenery/activity.h"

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
