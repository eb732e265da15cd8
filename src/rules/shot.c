#include "rules/shot.h"

#include "rules/rules2.h"
#include "rules/seal_goal.h"

#define ANGLES (RIGHT_ANGLE_TENTHS / 10 + 1)
/* Where things move, the meter is started at so many moments of their cycle. */
#define MOMENTS_TRIED 12
#define TRIES_AT_A_TIME 13

static struct goal
goal_of_shot(const struct trial *shot)
{
    struct match match;

    trial_begin_match(shot, &match);
    for (int seal = 1; seal < SEALS; seal++)
        match.seals[seal].kind = SEAL_NONE;
    return goal_of_seals(&match);
}

void
window_search_more(struct window_search *search, const struct trial *shot)
{
    const struct meter *meter = &rules2.meter;
    struct goal goal = goal_of_shot(shot);
    int period = field_period(&shot->scene.field);

    for (int i = 0; i < TRIES_AT_A_TIME && !search->done; i++) {
        int angle_tenths = search->tried % ANGLES * 10;
        struct field field =
            field_at(&shot->scene.field,
                     search->tried / ANGLES * period / MOMENTS_TRIED);
        struct band band = band_find(&field, meter, angle_tenths, goal, 0);
        int middle = band.first + band.steps / 2;

        if (band.steps > search->steps) {
            search->steps = band.steps;
            search->throw = (struct attempt){
                goal_call(goal, &field),
                {angle_tenths, meter_power(meter, middle)},
                .step = field_at(&field, field.step + middle).step};
        }
        search->done =
            ++search->tried == ANGLES * (period > 0 ? MOMENTS_TRIED : 1);
    }
}

int
window_search_ms(const struct window_search *search)
{
    return (search->steps * 1000 + STEPS_PER_SECOND / 2) / STEPS_PER_SECOND;
}

int
shot_window_ms(const struct trial *shot)
{
    struct window_search search = {0};

    while (!search.done && window_search_ms(&search) < SHOT_LEAST_WINDOW_MS)
        window_search_more(&search, shot);
    return window_search_ms(&search);
}
