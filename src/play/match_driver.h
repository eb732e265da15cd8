/* Drives the throws of a game that is recorded: a match or a trial (a puzzle),
 * played or watched. An attempt is one throw. Some arrows may be thrown
 * twice. */
#ifndef PLAY_MATCH_DRIVER_H
#define PLAY_MATCH_DRIVER_H

#include "play/driver.h"

/* The first member of the struct of a screen that shows such a game. */
struct match_driver {
    struct driver driver;
    struct saved_game game;
    bool watching; /* the game is being replayed */
    /* The match as shown so far. While an arrow flies, its attempt is in
     * `game.record` but not yet here. */
    struct match match;
    bool ended; /* the match is over, or its record has run out */
    /* The arrow being thrown, from 0. This and `offers` change only once the
     * last throw's result has been shown. */
    int arrow;
    int offers[CALLS]; /* the points for a hit in each opening of the pot */
    /* The scene is set up for the round (a run of arrows at one place) that
     * `arrow` is in. */
    bool has_entered_round;
    const struct view *view; /* if set, it replaces each round's own */
};

/* The caller has filled in `game`. A watched game starts at its first arrow,
 * and any other where its record ends. */
void match_driver_open(struct match_driver *play,
                       const struct driver_hooks *hooks, bool watching);

/* The next five can serve as a screen's driver_hooks. The first adds the
 * attempt to the record. */
void match_driver_launched(struct driver *driver);
/* Undoes match_driver_launched(), if that wrote an attempt. */
void match_driver_given_back(struct driver *driver);
/* Scores the arrow that has landed, and returns what to show for it. */
struct turn_result match_driver_score(struct driver *driver);
/* Begins the next throw, or sets `ended`. */
void match_driver_begin_next(struct driver *driver);
/* Begins the next throw, or leaves a match or a stage that has ended: for its
 * card, or for the challenge that it answers. */
void match_driver_go_on(struct driver *driver);

/* Returns the way to the card that ends a match or a stage. */
struct route match_driver_card(const struct match_driver *play);
/* Saves the game with any arrow that is in flight, and returns whether that
 * finishes it. A finished answer, or a game with an addressee, is then sent. A
 * practice try at a challenge is not saved. */
bool match_driver_save(struct match_driver *play);
/* Works like match_driver_given_back(). Returns whether the record changed. */
bool match_driver_take_back(struct match_driver *play);
/* Returns which attempt is showing, counted over all players from 0. Arrows
 * that a player let pass in a live match are not counted. */
int match_driver_attempt(const struct match_driver *play);
/* Goes to the start of an attempt, numbered as by match_driver_attempt(). */
void match_driver_seek(struct match_driver *play, int attempt);
/* Forgets the player's attempts and starts again, with the same aim. */
void match_driver_start_over(struct match_driver *play);
/* Whether a rival on the Journey has a remark for this round, and if so
 * which. */
bool match_driver_rival_speaks(const struct match_driver *play, int round,
                               enum rival_line *line);
/* Whether points are shown. A trial shows them only if it has an opponent or an
 * award for points. */
bool match_driver_shows_points(const struct match_driver *play);

#endif
