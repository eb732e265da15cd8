/* Integer arithmetic that gives the same answer on every compiler and CPU. */
#ifndef PHYSICS_FIXED_H
#define PHYSICS_FIXED_H

#include <stdint.h>

/* A length in ten-thousandths of a world unit. The world is 1600 units wide. */
typedef int64_t fixed;

#define FIXED_ONE 10000
#define UNITS(n) ((fixed)FIXED_ONE * (n))
#define RIGHT_ANGLE_TENTHS 900 /* angles are in tenths of a degree */

struct vec {
    fixed x, y; /* y is up */
};

/* Returns value * times / over, rounding halves away from 0. Needs over > 0. */
static inline fixed
fixed_scale(fixed value, int64_t times, int64_t over)
{
    int64_t product = value * times;

    return (product + (product < 0 ? -over : over) / 2) / over;
}

static inline struct vec
vec_add(struct vec a, struct vec b)
{
    return (struct vec){a.x + b.x, a.y + b.y};
}

static inline struct vec
vec_sub(struct vec a, struct vec b)
{
    return (struct vec){a.x - b.x, a.y - b.y};
}

/* The cross product, which is positive when b is anticlockwise from a. */
static inline int64_t
vec_cross(struct vec a, struct vec b)
{
    return a.x * b.y - a.y * b.x;
}

/* Applies fixed_scale() to both coordinates. */
struct vec vec_scale(struct vec v, int64_t times, int64_t over);
/* Returns a + (b - a) * part / whole, a point on the way from a to b. */
struct vec vec_between(struct vec a, struct vec b, int64_t part, int64_t whole);
/* These two overflow on a vector longer than 1,000 world units. vec_resize()
 * keeps the direction, and returns a zero vector unchanged. */
fixed vec_length(struct vec v);
struct vec vec_resize(struct vec v, fixed length);
/* Makes a vector at any angle, measured anticlockwise from the x axis. */
struct vec vec_polar(fixed length, int angle_tenths);
/* Returns the angle above the x axis in tenths of a degree, from 0 to 900. It
 * is 0 unless the vector points upwards, and 900 if it points up and to the
 * left. */
int vec_elevation_tenths(struct vec v);

#endif
