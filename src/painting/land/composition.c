#include "painting/land/composition.h"

#include <math.h>

#include "painting/noise.h"
#include "painting/title.h"

/* The sun's middle keeps this far from pots and obstacles, if it can. */
#define SUN_CLEARANCE 130

/* The sun tries these in turn, from one that the seed picks. */
static const int sun_places[] = {800, 620, 920,  700, 560,
                                 860, 660, 1000, 750, 1150};
/* How far the sun or moon is above the horizon. */
static const double sun_rises[HOURS] = {
    [HOUR_DAWN] = 200, [HOUR_DAY] = 410, [HOUR_DUSK] = 210, [HOUR_NIGHT] = 390};

static const struct scheme schemes[] = {
    /* A great "host" mountain faces a lesser "guest" across the water. */
    {LANDFORM_CRAGS,
     FEATURE_HEADLAND,
     210,
     {{110, 330, 1}, {1200, 290, 1}, {330, 190, 2}, {1500, 440, 2}}},
    /* Karst towers line a river, as at Guilin. */
    {LANDFORM_TOWERS,
     0,
     230,
     {{430, 290, 1},
      {1170, 310, 1},
      {210, 380, 2},
      {1350, 420, 2},
      {1560, 340, 3}}},
    /* One great mountain has a waterfall, as Fan Kuan painted it. */
    {LANDFORM_TOWERS,
     FEATURE_WATERFALL,
     140,
     {{240, 220, 1}, {1220, 430, 1}, {1450, 620, 2}}},
    /* Everything stands in one corner, as Ma Yuan painted it. */
    {LANDFORM_CRAGS, 0, 0, {{1230, 400, 0}, {1420, 560, 1}, {1590, 470, 3}}},
    /* Low hills lie beyond a river plain, under one far peak. */
    {LANDFORM_HILLS,
     FEATURE_SANDBANKS | FEATURE_HEADLAND,
     110,
     {{1230, 250, 0}, {260, 140, 1}}},
    /* Spires rise from a sea of clouds, as on Huangshan. */
    {LANDFORM_CRAGS,
     FEATURE_CLOUDS,
     270,
     {{380, 370, 1}, {1270, 440, 1}, {1480, 520, 2}}},
    /* Cliffs close in on a gorge. */
    {LANDFORM_TOWERS,
     0,
     170,
     {{380, 400, 0},
      {1260, 470, 0},
      {130, 560, 1},
      {1430, 520, 1},
      {1620, 620, 3}}},
    /* The host stands behind the thrower, and the water opens to the right. */
    {LANDFORM_CRAGS,
     FEATURE_HEADLAND | FEATURE_SANDBANKS,
     120,
     {{120, 500, 0}, {350, 410, 2}}},
    /* A high range stands far off, behind low islands. */
    {LANDFORM_CRAGS,
     FEATURE_SANDBANKS,
     380,
     {{1330, 480, 0}, {400, 130, 2}, {1460, 190, 2}}},
    /* A few towers stand alone in the mist. */
    {LANDFORM_TOWERS,
     FEATURE_CLOUDS | FEATURE_HEADLAND,
     0,
     {{470, 300, 0}, {1240, 400, 1}, {270, 430, 1}}}};

/* Behind the title, the mountains leave the sky free for the name, and the sun
 * sets clear of the menu. */
static const struct scheme title_scheme = {
    LANDFORM_CRAGS,
    FEATURE_SANDBANKS,
    150,
    {{900, 190, 0}, {210, 300, 1}, {1500, 400, 1}, {1250, 200, 2}}};
static const struct point title_sun = {540, 330};

/* Whether a place in the brush's units is near a body or the window's side. */
static bool
is_crowded(const struct easel *easel, struct point place)
{
    const struct field *field = &easel->tableau->field;
    struct point at = easel_to_world(easel, place);

    for (int i = 0; i < field->count; i++) {
        struct bounds body = body_bounds(&field->bodies[i]);

        if (at.x > body.left - SUN_CLEARANCE &&
            at.x < body.right + SUN_CLEARANCE &&
            at.y > body.bottom - SUN_CLEARANCE &&
            at.y < body.top + 2 * SUN_CLEARANCE)
            return true;
    }
    return fmin(place.x - easel->left, easel->right - place.x) < SUN_CLEARANCE;
}

static bool
is_behind_summit(const struct scheme *scheme, struct point place)
{
    for (int i = 0; i < MOST_SUMMITS; i++)
        if (HORIZON + scheme->summits[i].height + SUN_CLEARANCE / 2.0 -
                place.y >
            fabs(scheme->summits[i].x - place.x))
            return true;
    return false;
}

/* A sun behind a pot or beside a ring would look like a thing to aim at. This
 * moves it sideways to a clear place, and returns false if there is none. */
static bool
place_sun(const struct easel *easel, struct composition *plan, int first)
{
    for (int i = 0; i < COUNT(sun_places); i++) {
        plan->sun.x = sun_places[(first + i) % COUNT(sun_places)];
        if (!is_crowded(easel, plan->sun) &&
            !is_behind_summit(&plan->scheme, plan->sun))
            return true;
    }
    return false;
}

struct composition
composition_from(const struct easel *easel, const struct scheme *scheme,
                 struct rng rng)
{
    struct composition plan = {.scheme = *scheme};
    /* Mountains also shrink to fit a low opening. */
    double loftiness =
        fmin(easel_loftiness(easel, 2.8),
             fmax(easel->top - HORIZON, 200) / (WORLD_HEIGHT - HORIZON));
    /* The sun sets lower under the game's name. */
    double rise = sun_rises[easel->tableau->view.hour] *
                  (easel->tableau->has_title ? 0.6 : 1);

    plan.scheme.skyline *= loftiness * rng_real(&rng, 0.85, 1.2);
    for (int i = 0; i < MOST_SUMMITS; i++) {
        plan.scheme.summits[i].x += rng_real(&rng, -60, 60);
        plan.scheme.summits[i].height *= loftiness * rng_real(&rng, 0.9, 1.2);
    }
    plan.sun.y = HORIZON + rise * loftiness * rng_real(&rng, 0.9, 1.15);
    plan.shows_sun =
        place_sun(easel, &plan, rng_between(&rng, 0, COUNT(sun_places) - 1));
    if (easel->tableau->has_title) {
        plan.scheme = title_scheme;
        plan.sun = title_sun;
        plan.shows_sun = easel->brush.surface->grid.cols >= TITLE_WIDE_COLS;
    }
    /* A boat in the sun's path would be lost among the glitter. */
    plan.boat_x =
        plan.sun.x + (plan.sun.x > 740 ? -1 : 1) * rng_real(&rng, 140, 200);
    plan.has_pagoda = rng_between(&rng, 0, 1);
    plan.sky_seed = rng_seed(&rng);
    plan.ranges_seed = rng_seed(&rng);
    plan.water_seed = rng_seed(&rng);
    return plan;
}

struct composition
composition_of(const struct easel *easel)
{
    struct rng rng = {easel->tableau->view.seed};
    const struct scheme *scheme =
        &schemes[rng_between(&rng, 0, COUNT(schemes) - 1)];

    return composition_from(easel, scheme, rng);
}
