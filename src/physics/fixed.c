#include "physics/fixed.h"

#include <math.h>

#define BILLION INT64_C(1000000000)
#define PI_E15 INT64_C(3141592653589793)
/* Lengths are worked out this much finer, so a slow arrow still points true. */
#define FINE INT64_C(256)

struct vec
vec_scale(struct vec v, int64_t times, int64_t over)
{
    return (struct vec){fixed_scale(v.x, times, over),
                        fixed_scale(v.y, times, over)};
}

struct vec
vec_between(struct vec a, struct vec b, int64_t part, int64_t whole)
{
    return vec_add(a, vec_scale(vec_sub(b, a), part, whole));
}

/* Returns the length times FINE, rounded down. sqrt() only guesses: the loops
 * make the result exact whatever it said. */
static int64_t
fine_length(struct vec v)
{
    int64_t square = (v.x * v.x + v.y * v.y) * FINE * FINE;
    int64_t root = (int64_t)sqrt((double)square);

    while (root * root > square)
        root--;
    while ((root + 1) * (root + 1) <= square)
        root++;
    return root;
}

fixed
vec_length(struct vec v)
{
    return fixed_scale(fine_length(v), 1, FINE);
}

struct vec
vec_resize(struct vec v, fixed length)
{
    int64_t fine = fine_length(v);

    return fine == 0 ? v : vec_scale(v, length * FINE, fine);
}

/* Taylor's series, after folding the angle into the first quadrant. */
static int64_t
sine_billionths(int tenths)
{
    const int half_turn = 2 * RIGHT_ANGLE_TENTHS, turn = 2 * half_turn;
    int in_turn = (tenths % turn + turn) % turn;
    int folded = in_turn % half_turn;

    if (folded > RIGHT_ANGLE_TENTHS)
        folded = half_turn - folded;

    int64_t x = fixed_scale(PI_E15, folded, half_turn * INT64_C(1000000));
    int64_t sum = 0;

    for (int64_t term = x, n = 2; term != 0; n += 2) {
        sum += term;
        term = -fixed_scale(fixed_scale(term, x, BILLION), x,
                            BILLION * n * (n + 1));
    }
    return in_turn < half_turn ? sum : -sum;
}

struct vec
vec_polar(fixed length, int angle_tenths)
{
    struct vec unit = {sine_billionths(RIGHT_ANGLE_TENTHS - angle_tenths),
                       sine_billionths(angle_tenths)};

    return vec_scale(unit, length, BILLION);
}

int
vec_elevation_tenths(struct vec v)
{
    int low = 0, high = RIGHT_ANGLE_TENTHS;

    if (v.y <= 0)
        return 0;
    while (low < high) {
        int middle = (low + high) / 2;
        struct vec halfway_to_next = vec_add(
            vec_polar(UNITS(1000), middle), vec_polar(UNITS(1000), middle + 1));

        if (vec_cross(halfway_to_next, v) > 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
