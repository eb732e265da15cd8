/* Telling the player how a throw went, so that the next can be better. */
#ifndef THROW_COACH_H
#define THROW_COACH_H

#include "game/attempt.h"
#include "game/band.h"
#include "view/ink.h"

struct coaching {
    bool has_aim;     /* the three that follow hold for the field as it is */
    struct band band; /* that scores with this angle and this goal */
    int angle_tenths;
    enum fate goal;
    bool is_judgement; /* of a throw, and no mere remark */
    char verdict[120];
    enum ink ink;
};

/* Replaces the verdict with a remark, and keeps the band. */
void coach_say(struct coaching *coaching, const char *remark);
struct coaching coach_judge(const struct attempt *attempt, enum fate goal,
                            const struct flight *flight,
                            const struct field *released,
                            const struct meter *meter);

#endif
