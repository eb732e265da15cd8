/* Tells the player how a throw went, so that the next can be better. */
#ifndef PLAY_COACH_H
#define PLAY_COACH_H

#include "base/text.h"
#include "paint/ink.h"
#include "rules/band.h"

struct coaching {
    bool has_aim;     /* the band, angle and goal apply to this field */
    struct band band; /* the powers that score with this angle and goal */
    int angle_tenths;
    struct goal goal;
    bool is_judgement; /* the verdict judges a throw, and is no remark */
    char verdict[160];
    enum ink ink;
};

/* Replaces the verdict with a remark, and keeps the band. */
void coach_say(struct coaching *coaching, const char *remark);
/* Judges a throw. `goal` is the next arrow's, so even a hit may get advice. */
struct coaching coach_judge(const struct attempt *attempt, struct goal goal,
                            const struct flight *flight,
                            const struct field *released,
                            const struct meter *meter);
/* Returns the hint that tells the player which angle reaches a goal. */
struct sentence coach_give_angle(const struct field *field,
                                 const struct meter *meter, struct goal goal);

#endif
