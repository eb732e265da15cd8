/* Telling the player how a throw went, so that the next can be better. */
#ifndef PLAY_COACH_H
#define PLAY_COACH_H

#include "base/text.h"
#include "paint/ink.h"
#include "rules/band.h"

struct coaching {
    bool has_aim;     /* the three that follow hold for the field as it is */
    struct band band; /* that scores with this angle and this goal */
    int angle_tenths;
    struct goal goal;
    bool is_judgement; /* of a throw, and no mere remark */
    char verdict[160];
    enum ink ink;
};

/* Replaces the verdict with a remark, and keeps the band. */
void coach_say(struct coaching *coaching, const char *remark);
/* The goal is the next arrow's, so even a hit may be told what to change. */
struct coaching coach_judge(const struct attempt *attempt, struct goal goal,
                            const struct flight *flight,
                            const struct field *released,
                            const struct meter *meter);
/* The angle for a goal, for someone who has asked for it. */
struct sentence coach_give_angle(const struct field *field,
                                 const struct meter *meter, struct goal goal);

#endif
