/* A station is a scene with a plain and a fine way in, and a throw that is
 * known to take each. The Journey and the rounds of rules 3 are tables of them.
 */
#ifndef RULES_STATION_H
#define RULES_STATION_H

#include "rules/attempt.h"
#include "rules/layout.h"

#define STATION_TEXT_SIZE 200

struct station {
    enum fine_way fine_way;
    /* Each throw is at the angle where timing matters least. `step` is its time
     * in the cycle of any moving things. */
    struct {
        int16_t angle_tenths, power_hundredths, step;
    } throws[CALLS];
    char scene[STATION_TEXT_SIZE]; /* as text; see rules/scene.h */
};

void station_lay_out(const struct station *station, struct round *round,
                     struct field *field);
/* Returns the station's known throw for a call. */
struct attempt station_attempt(const struct station *station, enum call call);

#endif
