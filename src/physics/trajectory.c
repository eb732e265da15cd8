#include "physics/trajectory.h"

/* After a bank, the shaft is drawn swinging round to follow the tip. */
static struct vec
swung_round(const struct trajectory_step *before, struct vec velocity)
{
    struct vec ahead = {before->ahead_x, before->ahead_y};

    return vec_resize(
        vec_between(ahead, vec_resize(velocity, UNITS(ARROW_LENGTH / 2)), 2, 5),
        UNITS(ARROW_LENGTH / 2));
}

static void
keep_step(struct trajectory *trajectory, int since_bank)
{
    const struct flight *flight = &trajectory->end;
    struct trajectory_step *step = &trajectory->steps[flight->steps];
    struct vec ahead = since_bank < 0 ? vec_sub(flight->tip, flight->centre)
                                      : swung_round(step - 1, flight->velocity);

    *step = (struct trajectory_step){(int32_t)flight->tip.x,
                                     (int32_t)flight->tip.y,
                                     (int32_t)ahead.x,
                                     (int32_t)ahead.y,
                                     (int32_t)vec_length(flight->velocity),
                                     (int16_t)since_bank,
                                     (uint16_t)flight->course.threaded};
}

void
trajectory_compute(struct trajectory *trajectory, struct launch launch,
                   const struct field *field)
{
    struct flight *flight = &trajectory->end;
    int since_bank = -1;

    *flight = flight_launch(launch, field);
    keep_step(trajectory, since_bank);
    while (flight->fate == FATE_FLYING) {
        int banks = flight->course.banks;

        flight_step(flight, field);
        since_bank =
            flight->course.banks > banks ? 0 : since_bank + (banks > 0);
        keep_step(trajectory, since_bank);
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
