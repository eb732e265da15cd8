#include "painting/land/mountain.h"

#include <math.h>

#include "painting/noise.h"

#define STEPS 64 /* across a peak, and up it */
#define TONES 6

static const struct {
    double spread;    /* half its width, for each unit of height */
    double bluntness; /* 1 makes a point, and more a dome */
    double roughness;
    double relief; /* how much darker than usual its shaded flank is */
} landforms[LANDFORMS] = {[LANDFORM_CRAGS] = {0.62, 1.3, 0.1, 0},
                          [LANDFORM_TOWERS] = {0.42, 2.3, 0.06, 0},
                          [LANDFORM_HILLS] = {1.7, 1.35, 0.08, 0},
                          [LANDFORM_KARST] = {0.27, 2.7, 0.03, 0},
                          [LANDFORM_SPIRES] = {0.3, 1.7, 0.2, 0.2},
                          [LANDFORM_WALLS] = {0.52, 6, 0.07, 0.15},
                          [LANDFORM_DUNES] = {1.5, 1.15, 0, 0.5},
                          [LANDFORM_HORNS] = {0.9, 1, 0.09, 0.6}};

/* A peak spans -1 to 1 across, and 0 to 1 upwards. */
struct peak {
    double crest[STEPS + 1]; /* its outline's height, from left to right */
    double spine[STEPS + 1]; /* where light meets shade, from the foot up */
    double gully[STEPS + 1]; /* how deep the folds are, round the summit */
    double sunward;          /* -1 if the sun is on the left, or 1 */
    double fading; /* how fast the colour pales, going in from the outline */
    colour lit[TONES], shaded[TONES]; /* from the crest down */
};

static inline double
read_between(const double steps[STEPS + 1], double part)
{
    double place = CLAMP(part, 0, 0.9999) * STEPS;
    int step = (int)place;

    return steps[step] + (steps[step + 1] - steps[step]) * (place - step);
}

/* The colour is deepest along the outline, which keeps each peak distinct. */
static colour
shade_peak(const void *context, struct point at, colour under)
{
    const struct peak *peak = context;
    double inside = read_between(peak->crest, (at.x + 1) / 2) - at.y;
    double clear_of_mist = LESSER(0.1 + 2.6 * at.y, 0.72 + 0.28 * at.y);
    double descent = 1 - (1 - inside * peak->fading) * clear_of_mist;
    double bearing = (at.x - read_between(peak->spine, at.y)) / (1.25 - at.y);
    double turned = 0.5 - 9 * bearing * peak->sunward;
    double shade = 0.15 + 0.7 * CLAMP(turned, 0, 1) +
                   read_between(peak->gully, (bearing + 1) / 2);

    (void)under;
    return colour_mix(colour_among(peak->lit, TONES, descent),
                      colour_among(peak->shaded, TONES, descent), shade);
}

static void
shape_peak(struct peak *peak, const struct mountain *mountain, bool has_detail)
{
    double bluntness = landforms[mountain->landform].bluntness,
           roughness = landforms[mountain->landform].roughness;
    uint32_t seed = mountain->seed;

    for (int i = 0; i <= STEPS; i++) {
        double up = (double)i / STEPS, x = 2 * up - 1;
        double out = fabs(x + 0.2 * noise_at(seed, 2.6 * x + 0.5) * fabs(x) *
                                  (1 - fabs(x)) * 4);
        double body =
            pow(1 - pow(fmin(out, 1), bluntness), 0.5 + 0.62 * bluntness);
        double crags = fabs(noise_at(seed + 1, 4.5 * x)) +
                       0.4 * noise_at(seed + 2, 12 * x);

        peak->crest[i] =
            body * (1 - roughness * 0.4) +
            roughness * crags * fmin(body * 3, 1) * fmin(0.4 + 4 * out, 1);
        peak->spine[i] = (0.24 * noise_at(seed + 3, 4 * up) +
                          0.07 * noise_at(seed + 4, 13 * up)) *
                         (1.1 - up);
        peak->gully[i] = has_detail && mountain->range >= 2 && roughness > 0
                             ? 0.45 * noise_at(seed + 5, 9 * x)
                             : 0;
    }
}

static void
colour_peak(struct peak *peak, const struct easel *easel,
            const struct mountain *mountain)
{
    int range = mountain->range;
    double relief = landforms[mountain->landform].relief;
    const struct light *light = &easel->light;
    double nearness = (range + 1.0) / RANGES;
    colour crown = light->ranges[range];
    colour slope = colour_mix(colour_mix(crown, light->mist, 0.3), light->slope,
                              fmin(range * 0.45, 1.5 - range * 0.3));
    colour earth = colour_mix(light->mist, light->earth, 0.2 + range * 0.2);
    colour tones[TONES] = {crown, colour_mix(crown, slope, 0.4),
                           slope, colour_mix(slope, earth, 0.55),
                           earth, light->mist};
    colour snow = colour_mix(light->mist, light->white, 0.4 + 0.6 * nearness);

    for (int i = 0; i < TONES; i++) {
        double clarity = nearness * nearness * (1 - (double)i / (TONES - 1));

        peak->lit[i] = colour_mix(tones[i], colour_mix(slope, light->glow, 0.5),
                                  0.2 * clarity);
        peak->shaded[i] =
            colour_mix(tones[i], light->ranges[RANGES - 1], 0.5 * clarity);
        if (light->has_snow && i < 2) {
            peak->lit[i] = colour_mix(peak->lit[i], snow, 1 - 0.25 * i);
            peak->shaded[i] = colour_mix(peak->shaded[i], snow, 0.4 - 0.3 * i);
        }
        peak->shaded[i] =
            colour_mix(peak->shaded[i], light->ranges[RANGES - 1],
                       relief * nearness * (1 - (double)i / (TONES - 1)));
    }
}

/* Dots of ink along a crest stand for far trees. */
static void
paint_woods(const struct easel *easel, const struct peak *peak,
            const struct mountain *mountain, double spread)
{
    struct rng rng = {mountain->seed};
    colour ink = colour_mix(easel->light.ranges[mountain->range],
                            easel->light.shadow, 0.15);
    double middle = rng_real(&rng, 0.3, 0.7);

    for (int i = 0; i < 6; i++) {
        double part = middle + rng_real(&rng, -0.12, 0.12),
               size = rng_real(&rng, 10, 20);
        struct brush tree =
            brush_at(easel->brush, mountain->x + spread * (2 * part - 1),
                     mountain->foot +
                         mountain->height * read_between(peak->crest, part));

        paint_polygon(tree, POINTS({-7, -7}, {0, size}, {7, -7}),
                      FLAT(see_through(ink, 0.8)));
    }
}

/* A high mountain is steep, and a low one broad. */
static double
spread_of(const struct mountain *mountain)
{
    return mountain->height * landforms[mountain->landform].spread *
           fmin(mountain->landform == LANDFORM_HILLS ? 1.3 : 2.4,
                pow(400 / mountain->height, 0.55));
}

void
peak_paint(const struct easel *easel, struct mountain mountain, double sun_x)
{
    double spread = spread_of(&mountain);
    struct peak peak = {.sunward = sun_x < mountain.x ? -1 : 1,
                        .fading = mountain.range == RANGES - 1 ? 0.45 : 0.95};
    struct point outline[STEPS + 1];

    shape_peak(&peak, &mountain, easel->has_detail);
    colour_peak(&peak, easel, &mountain);
    for (int i = 0; i <= STEPS; i++)
        outline[i] = (struct point){2.0 * i / STEPS - 1, peak.crest[i]};
    paint_polygon(
        brush_scaled(brush_at(easel->brush, mountain.x, mountain.foot), spread,
                     mountain.height),
        outline, STEPS + 1, SOFTLY_SHADED(shade_peak, &peak));
    if (easel->has_detail && mountain.range >= 2 && mountain.height < 260 &&
        !easel->light.has_snow && mountain.landform != LANDFORM_DUNES)
        paint_woods(easel, &peak, &mountain, spread);
}

void
mountain_paint(const struct easel *easel, struct mountain mountain,
               double sun_x)
{
    struct rng rng = {mountain.seed};
    double reach = spread_of(&mountain) * (rng_between(&rng, 0, 1) ? 1 : -1);
    struct mountain behind = mountain, before = mountain;

    behind.x += reach * rng_real(&rng, 0.55, 0.75);
    behind.height *= rng_real(&rng, 0.62, 0.82);
    behind.seed = rng_seed(&rng);
    before.x -= reach * rng_real(&rng, 0.5, 0.75);
    before.height *= rng_real(&rng, 0.4, 0.6);
    before.seed = rng_seed(&rng);
    peak_paint(easel, behind, sun_x);
    peak_paint(easel, mountain, sun_x);
    peak_paint(easel, before, sun_x);
}
