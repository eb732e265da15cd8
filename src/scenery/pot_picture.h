/* The pot as it is seen, drawn from the outline that collides. */
#ifndef SCENERY_POT_PICTURE_H
#define SCENERY_POT_PICTURE_H

#include "paint/paint.h"
#include "physics/pot.h"

enum lit { LIT_NOTHING, LIT_MOUTH, LIT_EARS };

/* What the game adds to a pot's shape. */
struct pot_look {
    enum lit lit;
    int rock;       /* how far its rim leans */
    bool labelled;  /* as one to hit, among decoys */
    bool black_sky; /* against which a black mouth would be lost */
};

void pot_paint(struct surface *paint, const struct pot *pot,
               struct pot_look look);
void pot_outline(struct canvas *canvas, const struct pot *pot,
                 struct pot_look look);
/* The front layer: arrows drawn later pass behind it, and so sink in. */
void pot_tag_front(struct canvas *canvas, const struct pot *pot);

#endif
