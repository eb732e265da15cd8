/* A trial is a puzzle: a scene of pots and obstacles, a few arrows, and three
 * awards to earn, which are called seals. */
#ifndef RULES_TRIAL_H
#define RULES_TRIAL_H

#include "base/name.h"
#include "rules/match.h"
#include "rules/occupant.h"
#include "rules/scene.h"

#define TRIAL_MOST_ARROWS 6
#define TRIAL_TITLE_CHARACTERS 24
#define TRIAL_LINE_CHARACTERS 72

struct trial {
    char title[4 * TRIAL_TITLE_CHARACTERS + 1];
    char goal[4 * TRIAL_LINE_CHARACTERS + 1]; /* the task, in words */
    char hint[4 * TRIAL_LINE_CHARACTERS + 1]; /* may be empty */
    struct scene scene;
    int arrows;
    struct seal seals[SEALS];
    struct rival {
        /* Which kind of player the rival is drawn as, or OCCUPANT_NOBODY if the
         * trial has no rival. */
        enum occupant look;
        char name[NAME_SIZE];
        int attempts;
        struct attempt attempt[TRIAL_MOST_ARROWS];
    } rival; /* an opponent whose throws are fixed */
};

/* Begins the trial as a match of one round. Any rival is the second player. */
void trial_begin_match(const struct trial *trial, struct match *match);

#endif
