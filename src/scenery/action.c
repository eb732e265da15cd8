#include "scenery/action.h"

void
action_add_arrow(struct action *action, struct pose pose, int seat,
                 enum arrow_state state)
{
    if (action->arrow_count < COUNT(action->arrows))
        action->arrows[action->arrow_count++] =
            (struct shown_arrow){pose, seat, state};
}

void
action_add_effect(struct action *action, struct effect effect)
{
    if (effect.part >= 0 && effect.part < 1 &&
        action->effect_count < MOST_EFFECTS)
        action->effects[action->effect_count++] = effect;
}
