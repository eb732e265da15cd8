/* Everything that an arrow can meet on one throw. */
#ifndef PHYSICS_FIELD_H
#define PHYSICS_FIELD_H

#include "physics/pot.h"

#define WORLD_WIDTH 1600
#define WORLD_HEIGHT 840
#define SCREEN_HALF_WIDTH 60

struct field {
    struct pot pot;
    int rafters;                 /* their height; 0 for none */
    int screen_x, screen_height; /* a folding screen; height 0 for none */
    int wind;                    /* ten-thousandths added to vx each step */
};

/* The pot, its stand and the screen; the rafters are a border, not an edge. */
bool field_first_crossing(const struct field *field, struct vec from,
                          struct vec to, struct crossing *crossing);

#endif
