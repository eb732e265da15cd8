/* A match as it is shown, turn by turn, whether it is played or watched. */
#ifndef PLAY_PLAYING_H
#define PLAY_PLAYING_H

#include "play/match_hud.h"

struct playing {
    const struct record *record;
    bool watching;
    /* As the player knows it: the record is ahead while an arrow flies. */
    struct match match;
    bool ended; /* it is over, or the record has run out */
    struct match_hud hud;
    struct turn turn;
};

/* For one that is all zero. A watched match starts at its first arrow. */
void playing_begin(struct playing *playing, const struct record *record,
                   bool watching, bool untimed, nanos now);
/* Scores a landing, and begins the next turn when one is over. */
void playing_take_event(struct playing *playing, enum turn_event news,
                        nanos now);
/* Goes to the start of an attempt, counted over all seats from 0. */
void playing_seek(struct playing *playing, int attempt, nanos now);
/* The number of the attempt that is showing. */
int playing_attempt(const struct playing *playing);

/* From the first arrow, for a record whose attempts were taken back. The aims
 * stay. */
void playing_begin_again(struct playing *playing, nanos now);
/* Any event that the screen has no use for. One press skips all the way to the
 * next turn at this keyboard. */
void playing_handle(struct playing *playing, const struct event *event,
                    const struct ui *ui,
                    void (*take_event)(void *context, enum turn_event news),
                    void *context);
/* A trial does only if it has a rival, or a seal for them. */
bool playing_counts_points(const struct playing *playing);

#endif
