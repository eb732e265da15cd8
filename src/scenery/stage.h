/* All that stands still for a while. It is drawn when it changes, and else
 * copied. */
#ifndef SCENERY_STAGE_H
#define SCENERY_STAGE_H

#include "scenery/onlookers.h"
#include "scenery/pot_picture.h"
#include "scenery/scenery.h"
#include "scenery/thrower.h"
#include "view/arrow.h"

#define MOST_SPENT_ARROWS 12

struct spent_arrow {
    struct pose pose;
    int seat;
    bool in_pot;
};

struct stage {
    const struct scenery *scenery;
    struct field field;
    struct framing framing;
    enum lit lit;
    int rock; /* how far the pot's rim leans, in units */
    enum occupant thrower;
    enum stance stance;
    enum mood mood;
    int spent_count;
    struct spent_arrow spent[MOST_SPENT_ARROWS];
};

/* The last stage drawn. All zero is an empty one. */
struct backdrop {
    struct stage stage;
    struct display display;
    struct grid grid;
    struct surface surface;
};

/* For behind a panel: the scenery, the player and a pot. */
struct stage stage_plain(const struct scenery *scenery, int pot_x);
/* Leaves an arrow where a flight ended. If there is no room, the oldest goes.
 */
void stage_add_arrow(struct stage *stage, const struct flight *flight,
                     const struct field *field, int seat);
int stage_arrows_in_pot(const struct stage *stage);

/*
 * Covers the whole canvas, and sets its viewport. Returns the surface to paint
 * what moves on, or NULL where that is drawn in lines.
 */
struct surface *stage_draw(struct canvas *canvas, const struct stage *stage,
                           struct backdrop *backdrop);
void backdrop_free(struct backdrop *backdrop);

#endif
