/*
 * Drives the turns of a game that has a record: a match or a trial, played or
 * watched. A screen builds its driver_hooks from the four functions below.
 */
#ifndef PLAY_MATCH_DRIVER_H
#define PLAY_MATCH_DRIVER_H

#include "play/driver.h"

/* The first member of the struct of a screen that shows such a game. */
struct match_driver {
    struct driver driver;
    struct saved_game game;
    bool watching;
    /* The match as shown so far. The record is ahead while an arrow flies. */
    struct match match;
    bool ended; /* the match is over, or its record has run out */
    /* The seat, arrow and offers stay as they are while a result shows. */
    int seat, arrow;
    int offers[CALLS];      /* the points that a hit would earn, by enum call */
    bool has_entered_round; /* the stage is set for the round of `arrow` */
};

/* The caller has filled in `game`. A watched game starts at its first arrow. */
void match_driver_open(struct match_driver *play,
                       const struct driver_hooks *hooks, bool watching);

/* Writes the attempt into the record as it leaves the hand. */
void match_driver_launched(struct driver *driver);
/* Undoes match_driver_launched(), if that wrote an attempt. */
void match_driver_given_back(struct driver *driver);
struct turn_result match_driver_score(struct driver *driver);
void match_driver_begin_next(struct driver *driver);

/* The number of the attempt that is showing, counted over all seats from 0. */
int match_driver_attempt(const struct match_driver *play);
/* Goes to the start of an attempt, numbered as by match_driver_attempt(). */
void match_driver_seek(struct match_driver *play, int attempt);
/* Forgets the player's attempts and starts again. Aim and coaching stay. */
void match_driver_start_over(struct match_driver *play);
/* Whether points are shown. A trial shows them only if it has a rival or an
 * award for points. */
bool match_driver_shows_points(const struct match_driver *play);

#endif
