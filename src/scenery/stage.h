/* All that stands still during a throw. It is drawn once and then copied. */
#ifndef SCENERY_STAGE_H
#define SCENERY_STAGE_H

#include "scenery/pot_picture.h"
#include "scenery/scenery.h"

struct stage {
    const struct scenery *scenery;
    struct field field;
    enum lit lit;
    int seat; /* of the thrower */
};

/* The last stage drawn. All zero is an empty one. */
struct backdrop {
    struct stage stage;
    struct display display;
    struct grid grid;
};

/* For behind a panel: the scenery, and a pot. */
struct stage stage_plain(const struct scenery *scenery, int pot_x);
/* Covers the whole canvas. */
void stage_draw(struct canvas *canvas, const struct stage *stage,
                struct backdrop *backdrop);
void backdrop_free(struct backdrop *backdrop);

#endif
