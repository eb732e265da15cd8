#include "physics/trajectory.h"

static void
keep_step(struct trajectory *trajectory)
{
    const struct flight *flight = &trajectory->end;
    struct vec ahead = vec_sub(flight->tip, flight->centre);

    trajectory->steps[flight->steps] = (struct trajectory_step){
        (int32_t)flight->tip.x, (int32_t)flight->tip.y, (int32_t)ahead.x,
        (int32_t)ahead.y, (int32_t)vec_length(flight->velocity)};
}

void
trajectory_compute(struct trajectory *trajectory, struct launch launch,
                   const struct field *field)
{
    trajectory->end = flight_launch(launch);
    keep_step(trajectory);
    while (trajectory->end.fate == FATE_FLYING) {
        flight_step(&trajectory->end, field);
        keep_step(trajectory);
    }
}

struct vec
trajectory_tip(const struct trajectory *trajectory, int step)
{
    if (step >= trajectory->end.steps)
        return trajectory->end.end;
    return (struct vec){trajectory->steps[step].tip_x,
                        trajectory->steps[step].tip_y};
}

int
trajectory_since_bounce(const struct trajectory *trajectory, int step)
{
    const struct flight *end = &trajectory->end;

    if (end->bounces == 0 || step < end->first_bounce_step)
        return -1;
    return step - end->first_bounce_step;
}
