/* What shows the wind: a silk streamer that follows every gust, and petals. */
#ifndef SCENERY_WIND_H
#define SCENERY_WIND_H

#include "base/nanos.h"
#include "physics/field.h"
#include "scenery/activity.h"

#define STREAMER_JOINTS 12 /* the points along its length */
/* At the pole, in world units (see paint/viewport.h). */
#define STREAMER_WIDTH 36
/* Petals move only this often, which keeps down the bytes sent in a flight. */
#define PETAL_TICK (SECONDS(1) / 6)

struct streamer {
    struct point spine[STREAMER_JOINTS]; /* its upper edge, from the pole */
    double foot; /* the height at which the pole stands */
    /* The strength that the player is told. A negative wind blows left. */
    int wind;
};

/* Gives the streamer as it is now. Returns false if the field has no wind. */
bool wind_streamer(const struct field *field, struct streamer *streamer);
/* A stronger wind carries more petals, faster. `ticks` counts PETAL_TICKs. */
void wind_add_petals(struct activity *activity, const struct field *field,
                     int64_t ticks);

#endif
