/*
 * Shows what follows a landing: a banner, sparks, a rocking pot and flying
 * points. It has its own clock, so the next turn need not wait for it.
 */
#ifndef EFFECTS_CELEBRATION_H
#define EFFECTS_CELEBRATION_H

#include "base/nanos.h"
#include "effects/banner.h"
#include "paint/canvas.h"
#include "scenery/tableau.h"

/* A celebration that is all zero shows nothing. */
struct celebration {
    struct banner banner;
    nanos began;
    int step;         /* how far it has got, at 60 steps a second */
    struct point at;  /* where the flight ended */
    struct point pot; /* the middle of the pot's rim */
    bool went_in, sank;
    bool is_for_winner; /* the sparks spring from the thrower's hand */
    int seat;           /* the number of the player who threw */
    /* The pot entered or nearest, as an index of the field's bodies. */
    int body;
};

/* `released` holds the pots and obstacles as they stood at the throw. */
struct celebration celebration_begin(struct banner banner,
                                     const struct flight *flight,
                                     const struct field *released, int seat,
                                     nanos now);
/* Starts fireworks and cheers for the winner of a match. */
struct celebration celebration_for_winner(nanos now);
void celebration_advance(struct celebration *celebration, nanos now);
nanos celebration_deadline(const struct celebration *celebration);
bool celebration_is_on(const struct celebration *celebration);
/* Whether the flying points have just reached the score, which lights up. */
bool celebration_lights_score(const struct celebration *celebration);

/* Rocks the pot, and moves the onlookers, unless `calm` asks for stillness. */
void celebration_move_tableau(const struct celebration *celebration, bool calm,
                              struct tableau *tableau);
/* Adds the sparks and the like. It adds none if the display is `calm`. */
void celebration_add_effects(const struct celebration *celebration,
                             const struct canvas *canvas,
                             struct activity *activity);
/* Draws the banner, and the points flying to the score at `score_col`. */
void celebration_draw_words(const struct celebration *celebration,
                            struct canvas *canvas, int score_col);

#endif
