#include "painting/composition.h"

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

static void
place_mountains(struct composition *plan, struct rng *rng, double scale)
{
    bool host_on_right = rng_between(rng, 0, 2) > 0;
    double left = rng_real(rng, 130, 400), right = rng_real(rng, 1270, 1540);

    if (plan->landform == LANDFORM_HILLS)
        scale *= 0.66;
    plan->host.x = host_on_right ? right : left;
    plan->host.y = scale * rng_real(rng, 380, 520);
    plan->guest.x = host_on_right ? left : right;
    plan->guest.y = scale * rng_real(rng, 150, 330);
}

struct composition
composition_of(const struct easel *easel)
{
    const struct view *view = &easel->stage->view;
    struct rng rng = {view->seed};
    struct composition plan = {.sun_radius = suns[view->hour].radius};

    plan.landform = (enum landform)rng_between(&rng, 0, LANDFORMS - 1);
    place_mountains(&plan, &rng, loftiness(easel));
    /* The sun keeps clear of the host, and of where pots usually stand. */
    plan.sun.x = plan.host.x > plan.guest.x ? rng_real(&rng, 540, 840)
                                            : rng_real(&rng, 720, 900);
    plan.sun.y = HORIZON + (suns[view->hour].height - HORIZON) *
                               loftiness(easel) * rng_real(&rng, 0.9, 1.15);
    plan.boat_x =
        plan.sun.x + (plan.sun.x > 730 ? -1 : 1) * rng_real(&rng, 130, 180);
    plan.has_pagoda = rng_between(&rng, 0, 2) > 0;
    plan.sky_seed = rng_seed(&rng);
    plan.ranges_seed = rng_seed(&rng);
    plan.water_seed = rng_seed(&rng);
    return plan;
}
