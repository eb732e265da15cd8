/* The stage is the part of the picture that seldom changes: scenery, bodies
 * (pots and obstacles), people, and spent arrows, which are those that have
 * landed. It is drawn once, and copied until it changes. Bodies that swing are
 * drawn over the copy in each frame. */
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
    int seat; /* the number of the player who threw it */
    int pot;  /* the index of the pot that holds it, or NO_BODY */
};

struct stage {
    const struct scenery *scenery;
    struct field field;
    struct framing framing;
    enum lit lit;      /* which opening of the pot is highlighted */
    int rocked;        /* the index of the pot that `rock` applies to */
    int rock;          /* how far its rim leans right, in world units */
    unsigned threaded; /* bit i: an arrow has passed through body i */
    enum occupant thrower;
    enum stance stance;
    enum mood mood; /* the onlookers' mood */
    int spent_count;
    struct spent_arrow spent[MOST_SPENT_ARROWS];
};

/* The last stage drawn, and its picture. It starts as all zero. */
struct backdrop {
    struct stage stage;
    struct display display;
    struct grid grid;
    struct surface surface;
};

/* Makes a stage to go behind a panel: the scenery, the player and a pot. */
struct stage stage_plain(const struct scenery *scenery, int pot_x);
/* Sets the field, and frames the picture to show all of the field's bodies. */
void stage_set_field(struct stage *stage, const struct field *field);
/* Leaves an arrow where it came to rest, unless it sprang back to the thrower
 * or left the world. `released` is the field as it was at the throw. If there
 * are MOST_SPENT_ARROWS already, the oldest is removed. */
void stage_add_arrow(struct stage *stage, const struct flight *flight,
                     const struct field *released, int seat);
int stage_arrows_in_pot(const struct stage *stage, int pot);

/*
 * Covers the whole canvas, and sets its viewport. Returns the surface to paint
 * moving things on, or NULL if they must be drawn in lines. After painting,
 * call surface_show_changes().
 */
struct surface *stage_draw(struct canvas *canvas, const struct stage *stage,
                           struct backdrop *backdrop);
/* Draws the stage for a screen that paints nothing over it. */
void stage_draw_still(struct canvas *canvas, const struct stage *stage,
                      struct backdrop *backdrop);
void backdrop_free(struct backdrop *backdrop);

#endif
