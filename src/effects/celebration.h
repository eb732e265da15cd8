/*
 * What follows a landing: the banner, the sparks, the rocking pot and the
 * points on their way. It has its own clock, so the next turn need not wait for
 * it.
 */
#ifndef EFFECTS_CELEBRATION_H
#define EFFECTS_CELEBRATION_H

#include "base/nanos.h"
#include "effects/banner.h"
#include "scenery/stage.h"

/* All zero is none. */
struct celebration {
    struct banner banner;
    nanos began;
    int step;
    struct point at; /* where the arrow met its fate */
    struct point pot;
    bool touched_pot;
    int seat;
    int body; /* the pot that it touched */
};

struct celebration celebration_begin(struct banner banner,
                                     const struct flight *flight,
                                     const struct field *released, int seat,
                                     nanos now);
/* Fireworks and cheers, with no arrow as their cause. */
struct celebration celebration_for_winner(nanos now);
void celebration_advance(struct celebration *celebration, nanos now);
nanos celebration_deadline(const struct celebration *celebration);
bool celebration_is_on(const struct celebration *celebration);
/* Whether the points have just reached the score. */
bool celebration_lights_score(const struct celebration *celebration);

/* How the pot and the onlookers take it. */
void celebration_move_stage(const struct celebration *celebration, bool calm,
                            struct stage *stage);
/* In lines if `paint` is NULL. */
void celebration_draw_sparks(const struct celebration *celebration,
                             struct canvas *canvas, struct surface *paint);
void celebration_draw_words(const struct celebration *celebration,
                            struct canvas *canvas, int score_col);

#endif
