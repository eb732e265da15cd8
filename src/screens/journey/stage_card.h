/* Draws the result of a run of a stage, over its last station. */
#ifndef SCREENS_JOURNEY_STAGE_CARD_H
#define SCREENS_JOURNEY_STAGE_CARD_H

#include "base/nanos.h"
#include "home/stages.h"
#include "widgets/backdrop.h"

/* A press on one of the card's buttons stands for a key. */
#define CARD_AGAIN_KEY 'r'
#define CARD_MASTER_KEY 'v'

/* How a run compares with the player's others of the same timing. */
enum run_standing {
    STANDING_FIRST_PASS,
    STANDING_NEW_BEST,
    STANDING_NO_BETTER
};

struct stage_card {
    struct saved_game game;
    struct match match;
    bool watching; /* the run was replayed, and the rest is not set */
    enum run_standing standing;
    int first, best; /* the counts of the first pass and of the best run */
};

/* Fills the canvas with a card that has been up for `age`. It changes as
 * stamp_next_change() says. */
void stage_card_draw(const struct stage_card *card, nanos age,
                     struct canvas *canvas, struct backdrop *backdrop);

#endif
