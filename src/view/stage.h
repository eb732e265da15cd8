/* All that stands still during a throw. It is drawn once and then copied. */
#ifndef VIEW_STAGE_H
#define VIEW_STAGE_H

#include "physics/field.h"
#include "view/paint.h"

/* One whole row at 80 x 24: plain cells are cheap to put back after a verdict.
 */
#define FLOOR_EDGE 40

enum lit { LIT_NOTHING, LIT_MOUTH, LIT_EARS };

struct stage {
    const struct scenery *scenery;
    struct field field;
    enum lit lit;
    int player;
};

/* One place to play. It is either painted, or drawn in lines. */
struct scenery {
    enum ink ground;
    void (*paint)(struct paint *paint, const struct field *field);
    /* Fine detail over the paint, or over the lines; may be NULL. */
    void (*dress)(struct canvas *canvas, const struct field *field);
    void (*outline)(struct canvas *canvas, const struct field *field);
};

extern const struct scenery room_scenery, hall_scenery, courtyard_scenery,
    garden_scenery, title_scenery;

/* All zero is an empty one. */
struct backdrop {
    struct stage stage;
    struct display display;
    struct grid grid;
};

/* Covers the whole canvas. */
void stage_draw(struct canvas *canvas, const struct stage *stage,
                struct backdrop *backdrop);
void backdrop_free(struct backdrop *backdrop);

#endif
