/* The cards that mark a new rank, and the two endings of the trials. */
#ifndef HUD_HONOURS_H
#define HUD_HONOURS_H

#include "base/nanos.h"
#include "home/progress.h"
#include "widgets/backdrop.h"

/* They are shown in this order. */
enum trial_honour {
    HONOUR_LAST_TRIAL, /* the last trial's rival is beaten for the first time */
    HONOUR_RANK,
    HONOUR_EVERY_SEAL,
    TRIAL_HONOURS
};

/* Returns a bit for each honour that `after` has and `before` lacks. */
unsigned honours_between(const struct progress *before,
                         const struct progress *after);
/* Fills the canvas with a card that has been up for `age`, for a player with
 * this total of seals. It changes as stamp_next_change() says. */
void honour_draw(enum trial_honour honour, int seals, nanos age,
                 struct canvas *canvas, struct backdrop *backdrop);

#endif
