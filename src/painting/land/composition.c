#include "painting/land/composition.h"

#include <math.h>

#include "painting/noise.h"

static const struct {
    double height, radius;
} suns[HOURS] = {[HOUR_DAWN] = {345, 50},
                 [HOUR_DAY] = {590, 42},
                 [HOUR_DUSK] = {360, 60},
                 [HOUR_NIGHT] = {570, 52}};

/* Mountains rise to fill a tall window, as they do in a hanging scroll. */
static double
loftiness(const struct easel *easel)
{
    return CLAMP(easel->top / 1000, 1, 1.9);
}

/* The ranges of x in which the host, the guest and the sun may stand. The sun
 * keeps clear of the host, and of where pots usually are. */
static const struct arrangement {
    int host[2], guest[2], sun[2];
    double loftiness;
} arrangements[] = {{{1270, 1540}, {130, 400}, {540, 840}, 1},
                    {{130, 400}, {1270, 1540}, {720, 900}, 1},
                    {{1400, 1560}, {1050, 1200}, {420, 700}, 1.1},
                    {{820, 960}, {1400, 1560}, {360, 480}, 0.7},
                    {{420, 560}, {80, 200}, {1280, 1360}, 0.85}};

static void
arrange(struct composition *plan, struct rng *rng, double scale)
{
    const struct arrangement *chosen =
        &arrangements[rng_between(rng, 0, COUNT(arrangements) - 1)];

    scale *= chosen->loftiness * (plan->landform == LANDFORM_HILLS ? 0.66 : 1);
    plan->host.x = rng_between(rng, chosen->host[0], chosen->host[1]);
    plan->host.y = scale * rng_real(rng, 380, 520);
    plan->guest.x = rng_between(rng, chosen->guest[0], chosen->guest[1]);
    plan->guest.y = scale * rng_real(rng, 170, 330);
    plan->sun.x = rng_between(rng, chosen->sun[0], chosen->sun[1]);
}

struct composition
composition_of(const struct easel *easel)
{
    const struct view *view = &easel->stage->view;
    struct rng rng = {view->seed};
    struct composition plan = {.sun_radius = suns[view->hour].radius};

    plan.landform = (enum landform)rng_between(&rng, 0, LANDFORMS - 1);
    arrange(&plan, &rng, loftiness(easel));

    plan.sun.y = HORIZON + (suns[view->hour].height - HORIZON) *
                               loftiness(easel) * rng_real(&rng, 0.9, 1.15);
    plan.boat_x = rng_real(&rng, 640, 860);
    /* A boat in the sun's path would be lost among the glitter. */
    if (fabs(plan.boat_x - plan.sun.x) < 130)
        plan.boat_x = plan.sun.x + (plan.sun.x > 740 ? -150 : 150);
    plan.has_pagoda = rng_between(&rng, 0, 2) > 0;
    plan.sky_seed = rng_seed(&rng);
    plan.ranges_seed = rng_seed(&rng);
    plan.water_seed = rng_seed(&rng);
    return plan;
}
