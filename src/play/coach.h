/* Tells the player how a throw went, so that the next can be better. */
#ifndef PLAY_COACH_H
#define PLAY_COACH_H

#include "base/text.h"
#include "paint/ink.h"
#include "rules/band.h"

struct coaching {
    /* Whether `band`, `angle_tenths` and `goal` are set, and still fit the
     * scene. */
    bool has_aim;
    struct band band; /* the powers that score with this angle and goal */
    int angle_tenths;
    struct goal goal;
    bool is_judgement; /* from coach_judge(), rather than coach_say() */
    char verdict[160]; /* the line that the player reads */
    enum ink ink;      /* the colour of `verdict` */
};

/* Replaces `verdict` with `remark`, and leaves `band` as it is. */
void coach_say(struct coaching *coaching, const char *remark);
/* Judges a throw, with a verdict such as "Short: 40 ms early". `goal` (see
 * rules/goal.h) is what the next arrow should do, so even a hit may get advice.
 * `released` has the pots and obstacles as they were at the throw. */
struct coaching coach_judge(const struct attempt *attempt, struct goal goal,
                            const struct flight *flight,
                            const struct field *released,
                            const struct meter *meter);
/* Returns the hint that tells the player which angle reaches a goal. */
struct sentence coach_give_angle(const struct field *field,
                                 const struct meter *meter, struct goal goal);

#endif
