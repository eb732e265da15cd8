/* Draws a pot, from the same outline that arrows collide with. */
#ifndef SCENERY_POT_PICTURE_H
#define SCENERY_POT_PICTURE_H

#include "paint/paint.h"
#include "physics/pot.h"

/* Which opening is lit, as the one that the player has said they will hit. The
 * ears are the two small openings beside the mouth. */
enum lit { LIT_NOTHING, LIT_MOUTH, LIT_EARS };

/* How the state of play changes the picture of a pot. */
struct pot_look {
    enum lit lit;
    int rock; /* how far its rim leans right, in world units */
    /* Whether the pot is marked as the one to hit, among decoys. */
    bool labelled;
    bool black_sky; /* the sky is so dark that the mouth must be lighter */
};

/* The first paints the pot in pixels, and the second draws it in lines. */
void pot_paint(struct surface *paint, const struct pot *pot,
               struct pot_look look);
void pot_stroke(struct canvas *canvas, const struct pot *pot,
                struct pot_look look);

#endif
