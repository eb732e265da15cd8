/* All that stands still for a while. It is drawn when it changes, and else
 * copied. */
#ifndef SCENERY_STAGE_H
#define SCENERY_STAGE_H

#include "paint/arrow.h"
#include "scenery/onlookers.h"
#include "scenery/pot_picture.h"
#include "scenery/scenery.h"
#include "scenery/thrower.h"

#define MOST_SPENT_ARROWS 12
#define NO_BODY (-1)

struct spent_arrow {
    struct pose pose;
    int seat;
    int pot; /* the body that it is in, or NO_BODY. It swings with that */
};

struct stage {
    const struct scenery *scenery;
    struct field
        field; /* what swings is drawn at its step, over the still picture */
    struct framing framing;
    enum lit lit;
    int rock, rocked; /* how far a pot's rim leans, in units, and which body
                         that is */
    unsigned taken;   /* a bit for each ring that is lit */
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
/* Also frames all that stands in it. */
void stage_set_field(struct stage *stage, const struct field *field);
/* Leaves an arrow where a flight ended. If there is no room, the oldest goes.
 */
void stage_add_arrow(struct stage *stage, const struct flight *flight,
                     const struct field *released, int seat);
int stage_arrows_in_pot(const struct stage *stage, int pot);

/*
 * Covers the whole canvas, and sets its viewport. Returns the surface to paint
 * what moves on, or NULL where that is drawn in lines.
 */
struct surface *stage_draw(struct canvas *canvas, const struct stage *stage,
                           struct backdrop *backdrop);
/* The same, for a screen that paints nothing more. */
void stage_draw_still(struct canvas *canvas, const struct stage *stage,
                      struct backdrop *backdrop);
void backdrop_free(struct backdrop *backdrop);

#endif
