#include "rules/correction.h"

#define MOMENTS_TRIED 12
/* The slower searches try only every third degree. */
#define COARSE_DEGREES 3

struct search {
    const struct field *pressed;
    const struct meter *meter;
    int angle_tenths;
    struct goal goal;
    struct correction found;
};

static bool
try_change(struct search *search, int degrees, int moments, int window)
{
    int angle = search->angle_tenths + 10 * degrees;
    struct field field = field_at(search->pressed, search->pressed->step +
                                                       moments * MOMENT_STEPS);

    search->found = (struct correction){
        angle >= 0 && angle <= RIGHT_ANGLE_TENTHS &&
            band_at_least(&field, search->meter, angle, search->goal, window)
                    .steps > 0,
        degrees, moments};
    return search->found.is_possible;
}

/* Tries the nearest moments first, later and sooner by turns. */
static bool
try_moments(struct search *search, int degrees, int window)
{
    int period = field_period(search->pressed);

    for (int i = 2; period > 0 && i <= MOMENTS_TRIED; i++) {
        int moments = GREATER(i / 2 * period / MOMENTS_TRIED / MOMENT_STEPS, 1);

        if (try_change(search, degrees, i % 2 ? -moments : moments, window))
            return true;
    }
    return false;
}

/* Tries the nearest angles first, `every` so many degrees apart. Each is tried
 * at the player's own moment, or else only at other moments. */
static bool
try_angles(struct search *search, int every, bool other_moments, int window)
{
    for (int away = every; away <= 90; away += every)
        for (int degrees = -away; degrees <= away; degrees += 2 * away)
            if (other_moments ? try_moments(search, degrees, window)
                              : try_change(search, degrees, 0, window))
                return true;
    return false;
}

/* A window one step short of fair is accepted as it is, so that a player who
 * follows advice roughly gets no new advice. Ears are narrower than mouths. */
static bool
find_fair_window(struct search *search)
{
    int fair = BAND_FAIR_STEPS - (search->goal.fate == FATE_EAR);

    return try_change(search, 0, 0, fair - 1) || try_moments(search, 0, fair) ||
           try_angles(search, 1, false, fair) ||
           try_angles(search, COARSE_DEGREES, true, fair);
}

struct correction
correction_find(const struct field *pressed, const struct meter *meter,
                int angle_tenths, struct goal goal)
{
    struct search search = {pressed, meter, angle_tenths, goal, {0}};

    /* Only a match's meter, which fumbles, is promised a fair window. Failing
     * that, a window of one step will do. */
    if ((meter->fumbles && find_fair_window(&search)) ||
        try_change(&search, 0, 0, 1) || try_moments(&search, 0, 1) ||
        try_angles(&search, COARSE_DEGREES, false, 1))
        return search.found;
    return (struct correction){0};
}

static int
widest_window(const struct field *field, const struct meter *meter, int degree,
              struct goal goal)
{
    int period = field_period(field), widest = 0;

    for (int i = 0; i < (period > 0 ? MOMENTS_TRIED / 2 : 1); i++) {
        struct field pressed = field_at(field, 2 * i * period / MOMENTS_TRIED);
        int steps = band_find(&pressed, meter, 10 * degree, goal, 0).steps;

        widest = GREATER(widest, steps);
    }
    return widest;
}

int
correction_best_angle(const struct field *field, const struct meter *meter,
                      struct goal goal)
{
    int below = 0, here = 0, best = -1, best_sum = 0;

    for (int degree = 0; degree < 90; degree++) {
        int above = widest_window(field, meter, degree + 1, goal);
        int sum = below + 2 * here + above;

        if (here > 0 && sum > best_sum) {
            best = 10 * degree;
            best_sum = sum;
        }
        below = here;
        here = above;
    }
    return best;
}
