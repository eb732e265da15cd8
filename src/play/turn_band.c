/* The band on a turn's meter: when it holds, and finding it afresh. */
#include "play/turn.h"

static bool
band_holds(const struct turn *turn)
{
    const struct coaching *coaching = &turn->last[turn->seat].coaching;

    return coaching->has_aim &&
           (!turn->takes_calls ||
            coaching->goal.fate == call_goal(turn->attempt.call));
}

bool
turn_band_is_stale(const struct turn *turn)
{
    return turn->last[turn->seat].coaching.angle_tenths !=
           turn_shown(turn).angle_tenths;
}

struct band
turn_band(const struct turn *turn)
{
    return band_holds(turn) && !turn_waits_for_moment(turn)
               ? turn->last[turn->seat].coaching.band
               : (struct band){0};
}

void
turn_find_band(struct turn *turn)
{
    struct coaching *coaching = &turn->last[turn->seat].coaching;

    if (band_holds(turn) && !turn_band_is_stale(turn) &&
        coaching->band.steps > 0)
        return;
    coaching->angle_tenths = turn_shown(turn).angle_tenths;
    coaching->has_aim = true;
    coaching->goal = goal_of(call_goal(turn->attempt.call));
    coaching->band = band_find(&turn->stage.field, turn->input.charge.meter,
                               coaching->angle_tenths, coaching->goal, 0);
}

void
turn_renew_band(struct turn *turn, int step)
{
    struct coaching *coaching = &turn->last[turn->seat].coaching;
    struct field pressed = field_at(&turn->stage.field, step);

    if (coaching->has_aim)
        coaching->band = band_nearest(
            &pressed, &turn->meter, coaching->angle_tenths, coaching->goal,
            meter_step(&turn->meter,
                       turn->last[turn->seat].launch.power_hundredths));
}
