/* What each kind of prop is made of: the ink and the character at each spot. */
#ifndef SCENERY_PROP_LOOKS_H
#define SCENERY_PROP_LOOKS_H

#include "paint/ink.h"
#include "physics/body.h"
#include "scenery/shape.h"

/* Where the scenery shows through. */
#define NO_INK INKS

struct mark {
    enum ink ink;
    char ascii;
    bool plain; /* no detail: in braille it is only stippled */
};

typedef struct mark prop_look(const struct prop *prop, const struct spot *spot);

prop_look *prop_look_of(enum body_kind kind, bool taken);

#endif
