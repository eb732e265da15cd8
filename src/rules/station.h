/* A station is a scene with a plain and a fine way in, and a throw that is
 * known to take each. The Journey and rules 3 each have a table of them. */
#ifndef RULES_STATION_H
#define RULES_STATION_H

#include "rules/attempt.h"
#include "rules/layout.h"

#define STATION_TEXT_SIZE 192

struct known_throw {
    int16_t angle_tenths, power_hundredths;
    int16_t step; /* its time in the cycle of any moving things */
};

struct station {
    enum fine_way fine_way;
    struct known_throw throws[CALLS]; /* at the angles that need least timing */
    TABLED_TEXT(scene, STATION_TEXT_SIZE); /* see rules/scene.h */
};

/* Every station has a band of this many steps for a call: 83 ms for its plain
 * way, and 50 ms for its fine way. */
static inline int
narrowest_window(enum call call)
{
    return call == CALL_PLAIN ? 5 : 3;
}

void station_lay_out(const struct station *station, struct round *round,
                     struct field *field);
/* Returns the station's known throw for a call. */
struct attempt station_attempt(const struct station *station, enum call call);

#endif
