/* Integer arithmetic that gives the same answer on every compiler and CPU. */
#ifndef PHYSICS_FIXED_H
#define PHYSICS_FIXED_H

#include <stdint.h>

/* Ten-thousandths of a world unit. */
typedef int64_t fixed;

#define FIXED_ONE 10000
#define UNITS(n) ((fixed)FIXED_ONE * (n))
#define RIGHT_ANGLE_TENTHS 900 /* angles are in tenths of a degree */

struct vec {
    fixed x, y; /* y is up */
};

/* Rounds value * times / over, with halves away from zero. Needs over > 0. */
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

/* Positive when b points to the left of a. */
static inline int64_t
vec_cross(struct vec a, struct vec b)
{
    return a.x * b.y - a.y * b.x;
}

struct vec vec_scale(struct vec v, int64_t times, int64_t over);
/* The point `part` of `whole` along the way from a to b. */
struct vec vec_between(struct vec a, struct vec b, int64_t part, int64_t whole);
/* Lengths may be up to 1,000 units. Resizing leaves a zero vector as it is. */
fixed vec_length(struct vec v);
struct vec vec_resize(struct vec v, fixed length);
/* The angle may have any value, and runs anticlockwise from the right. */
struct vec vec_polar(fixed length, int angle_tenths);
/* The vector's angle above the horizontal, held within 0 to 90 degrees. */
int vec_elevation_tenths(struct vec v);

#endif
