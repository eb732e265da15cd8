/* Open country, painted tier by tier from its row in land/provinces.c. */
#include <math.h>

#include "painting/land/ground.h"
#include "painting/land/mountain.h"
#include "painting/land/provinces.h"
#include "painting/land/sky.h"
#include "painting/land/water.h"
#include "painting/noise.h"
#include "painting/venues/venues.h"

/* Land reaches its full height this far from the valley. */
#define VALLEY_REACH 700
#define SUN_ROOM 66 /* the disc's radius at 80 x 24 */
#define MERLON_SPACING 40

/* The land is lowest at `valley`, and rises to a share of its tier's height on
 * each side. */
static const struct vantage {
    double valley, left, right, landmark;
} vantages[VANTAGES] = {{760, 0.8, 1, 1340},    {1050, 1, 0.6, 560},
                        {560, 0.55, 1.05, 940}, {900, 0.9, 0.9, 1440},
                        {1200, 1.05, 0.7, 760}, {640, 1, 0.7, 1180},
                        {980, 0.6, 1, 620},     {480, 0.7, 0.85, 1420},
                        {1120, 0.8, 1.05, 480}, {820, 0.65, 0.7, 820}};

/* Even the nearest motifs are hazy, so that none looks like a thing in play. */
static const double hazes[RANGES] = {0.55, 0.38, 0.14, 0.1};

struct country {
    struct easel easel;
    const struct province *province;
    const struct landmark *landmark;
    struct vantage vantage;
    struct composition plan;
};

static void
paint_motif(const struct easel *easel, motif *paint, struct point foot,
            double height, int range, uint32_t seed)
{
    struct site site = {*easel, hazes[range], seed};

    foot = brush_snap(easel->brush, foot);
    site.easel.brush = brush_scaled(
        brush_at(easel->brush, foot.x, foot.y),
        (foot.x > WORLD_WIDTH / 2.0 ? -height : height) / 100, height / 100);
    paint(&site);
}

/* Paints a mountain with a motif on its summit. */
static void
paint_crowned_peak(const struct country *country, struct mountain peak,
                   motif *paint, double height)
{
    const struct easel *easel = &country->easel;
    struct point top = {peak.x, peak.foot + 0.84 * peak.height};

    mountain_paint(easel, peak, country->plan.sun.x);
    paint_motif(easel, paint, top, height, peak.range, peak.seed);
}

/* Returns the share of a tier's height that the land has at `x`. */
static double
rise_at(const struct vantage *vantage, double x)
{
    return (x < vantage->valley ? vantage->left : vantage->right) *
           (0.5 + 0.5 * fmin(fabs(x - vantage->valley) / VALLEY_REACH, 1));
}

static void
paint_peak(const struct country *country, const struct tier *tier, double x,
           struct rng *rng)
{
    struct point sun = country->plan.sun;
    double aside = fmax(fabs(x - sun.x) - tier->height / 6.0, 0);
    double under_sun = sun.y - tier->foot - 50 + pow(aside / 11, 2);
    struct mountain peak = {tier->landform, x,           tier->foot,
                            tier->height,   tier->range, rng_seed(rng)};

    peak.height *= rise_at(&country->vantage, x) * rng_real(rng, 0.7, 1.1) *
                   easel_loftiness(&country->easel, 2.2);
    if (country->plan.shows_sun)
        peak.height = fmin(peak.height, fmax(under_sun, 60));
    if (tier->motif != NULL)
        paint_crowned_peak(country, peak, tier->motif, 100);
    else
        peak_paint(&country->easel, peak, sun.x);
}

/* The sun keeps its colour in any cell that it shares, so it would seem to
 * shine through a sail or a tree. */
static bool
reaches_sun(const struct composition *plan, struct point foot, double height)
{
    return plan->shows_sun && foot.y + height > plan->sun.y - SUN_ROOM &&
           fabs(foot.x - plan->sun.x) < height / 2 + SUN_ROOM;
}

/* Paints a tier's peaks or motifs. Near ones leave room for the landmark. */
static void
paint_row(const struct country *country, const struct tier *tier, uint32_t seed)
{
    const struct easel *easel = &country->easel;
    int spacing = tier->spacing;

    for (int i = (int)floor((easel->left - 500) / spacing);
         i * spacing < easel->right + 500; i++) {
        struct rng rng = rng_of_part(seed, i);
        struct point foot = {(i + rng_real(&rng, 0.15, 0.85)) * spacing,
                             tier->foot};
        double height = tier->height * rng_real(&rng, 0.75, 1.1);

        if (fabs(foot.x - country->vantage.valley) < tier->gap ||
            (tier->range >= 2 && tier->height >= 100 &&
             fabs(foot.x - country->vantage.landmark) < 170))
            continue;
        if (tier->kind == TIER_PEAKS)
            paint_peak(country, tier, foot.x, &rng);
        else if (!reaches_sun(&country->plan, foot, height))
            paint_motif(easel, tier->motif, foot, height, tier->range,
                        rng_seed(&rng));
    }
}

static double
slope_height(const struct country *country, const struct tier *tier,
             uint32_t seed, double x)
{
    return tier->foot +
           tier->height * (noise_at(seed, x / tier->spacing) +
                           4 * (rise_at(&country->vantage, x) - 0.6));
}

/* Fills from a slope's outline, raised by `lift`, down to the floor. */
static void
fill_slope(const struct country *country, const struct tier *tier,
           uint32_t seed, double lift, const struct fill *fill)
{
    enum { STEPS = 64 };
    const struct easel *easel = &country->easel;
    struct point outline[STEPS + 3] = {{easel->right, 0}, {easel->left, 0}};

    for (int i = 0; i <= STEPS; i++) {
        double x =
            easel->left + (easel->right - easel->left) * i / (double)STEPS;

        outline[i + 2] =
            (struct point){x, slope_height(country, tier, seed, x) + lift};
    }
    paint_polygon(easel->brush, outline, COUNT(outline), fill);
}

static void
paint_slope(const struct country *country, const struct tier *tier,
            uint32_t seed)
{
    const struct easel *easel = &country->easel;
    const struct light *light = &easel->light;
    colour ground =
        colour_mix(ground_colour(easel, country->province->pigments.ground),
                   light->slope, light->has_lamps ? 0.55 : 0.1);
    colour crest = colour_mix(light->mist, ground, 0.4 + 0.18 * tier->range);

    fill_slope(country, tier, seed, 0,
               DOWNWARDS(tier->foot + tier->height, tier->foot - 90, crest,
                         colour_mix(crest, light->earth, 0.5)));
}

static void
paint_wall(const struct country *country, const struct tier *tier,
           uint32_t seed)
{
    const struct easel *easel = &country->easel;
    const struct site site = {*easel, hazes[tier->range], seed};
    const struct fill *brick = FLAT(motif_tone(&site, 0x886040));

    fill_slope(country, tier, seed, 26, brick);
    for (int i = (int)floor(easel->left / MERLON_SPACING);
         i * MERLON_SPACING < easel->right; i++) {
        double x = i * MERLON_SPACING, y = slope_height(country, tier, seed, x);

        if (i % 8 == 0)
            paint_box(brush_in_pixels(easel->brush), x - 30, y - 20, x + 30,
                      y + 76, brick);
        else if (easel->has_detail)
            paint_box(easel->brush, x - 10, y, x + 10, y + 38, brick);
    }
    paint_slope(country, tier, seed);
}

static void
paint_water(const struct country *country, double horizon)
{
    struct easel raised = country->easel;
    double lift = horizon - HORIZON;

    raised.brush = brush_at(raised.brush, 0, lift);
    raised.bottom -= lift;
    raised.top -= lift;
    water_paint(&raised, &country->plan);
}

static void
paint_landmark(const struct country *country, const struct tier *tier,
               uint32_t seed)
{
    const struct landmark *landmark = country->landmark;
    struct mountain perch = {tier->landform, country->vantage.landmark,
                             tier->foot,     landmark->perch,
                             tier->range,    seed};

    if (landmark->perch > 0)
        paint_crowned_peak(country, perch, landmark->motif, landmark->height);
    else
        paint_motif(&country->easel, landmark->motif,
                    (struct point){perch.x, perch.foot}, landmark->height,
                    tier->range, seed);
}

static void
paint_tier(const struct country *country, const struct tier *tier,
           uint32_t seed)
{
    switch (tier->kind) {
    case TIER_PEAKS:
    case TIER_ROW:
        paint_row(country, tier, seed);
        break;
    case TIER_CLOUDS:
        sky_paint_cloud_bank(&country->easel, tier->foot, tier->height,
                             tier->range);
        break;
    case TIER_WATER:
        paint_water(country, tier->foot);
        break;
    case TIER_SLOPE:
        paint_slope(country, tier, seed);
        break;
    case TIER_WALL:
        paint_wall(country, tier, seed);
        break;
    case TIER_LANDMARK:
        paint_landmark(country, tier, seed);
        break;
    case TIER_NONE:
        break;
    }
}

/* Whether a pot or an obstacle would stand in front of a far thing. */
static bool
is_hidden(const struct field *field, struct point at)
{
    for (int i = 0; i < field->count; i++) {
        struct bounds body = body_bounds(&field->bodies[i]);

        if (at.x > body.left - 110 && at.x < body.right + 110 &&
            at.y > body.bottom - 200 && at.y < body.top + 100)
            return true;
    }
    return false;
}

/* Returns the place nearest to `x` where the landmark can be seen, or `x`. */
static double
place_landmark(const struct field *field, const struct landmark *landmark,
               double x)
{
    for (int i = 0; i < 24; i++) {
        struct point at = {x + (i % 2 ? 30 : -30) * i, 150 + landmark->perch};

        if (at.x > 440 && at.x < WORLD_WIDTH - 100 && !is_hidden(field, at))
            return at.x;
    }
    return x;
}

void
wilds_paint(const struct easel *easel)
{
    /* A dry bank parts far water from the water in play. */
    static const struct tier bank = {TIER_SLOPE, 3, 70, 7, .spacing = 300};
    const struct view *view = &easel->tableau->view;
    const struct province *province = province_of(view);
    struct country country = {*easel, province,
                              &province->landmarks[view_landmark(view)],
                              .vantage = vantages[view_vantage(view)]};
    struct rng rng = {view->seed};
    double x = place_landmark(&easel->tableau->field, country.landmark,
                              country.vantage.landmark);
    /* The sun keeps clear of these. */
    const struct scheme scheme = {
        .summits = {
            {x, country.landmark->perch + country.landmark->height, 0},
            {country.vantage.valley - 800, province->tiers[0].height, 0},
            {country.vantage.valley + 800, province->tiers[0].height, 0}}};

    country.vantage.landmark = x;
    country.easel.light = province_light(view, easel->in_ink);
    country.plan = composition_from(easel, &scheme, rng);
    sky_paint(&country.easel, &country.plan);
    paint_box(easel->brush, easel->left, 0, easel->right, HORIZON,
              FLAT(country.easel.light.mist));
    for (int i = 0; i < MOST_TIERS; i++)
        paint_tier(&country, &province->tiers[i], rng_seed(&rng));
    paint_slope(&country, &bank, rng_seed(&rng));
    ground_paint_terrace(easel, province->pigments.ground);
}
