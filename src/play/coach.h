/* Tells the player how a throw went, so that the next can be better. */
#ifndef PLAY_COACH_H
#define PLAY_COACH_H

#include "base/text.h"
#include "paint/ink.h"
#include "rules/band.h"

struct coaching {
    bool has_aim;     /* the band, angle and goal suit the present field */
    struct band band; /* the powers that score with this angle and goal */
    int angle_tenths;
    struct goal goal;
    bool is_judgement; /* from coach_judge(), rather than coach_say() */
    char verdict[160]; /* the line that the player reads */
    enum ink ink;
};

/* Replaces the verdict with a remark, and keeps the band. */
void coach_say(struct coaching *coaching, const char *remark);
/* Judges a throw. `goal` is the next arrow's, so even a hit may get advice.
 * `released` is the field as it was when the arrow left the hand. */
struct coaching coach_judge(const struct attempt *attempt, struct goal goal,
                            const struct flight *flight,
                            const struct field *released,
                            const struct meter *meter);
/* Returns the hint that tells the player which angle reaches a goal. */
struct sentence coach_give_angle(const struct field *field,
                                 const struct meter *meter, struct goal goal);

#endif
