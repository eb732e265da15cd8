#include "painting/bodies/relief.h"

#include <math.h>

/* A veil is whole this far from a body, and then fades over VEIL_FADE. */
#define VEIL_MARGIN 15
#define VEIL_FADE 150
/* These are lumas, from 0 to 255. Mist lifts what is darker than MIST_LEVEL
 * towards it, and shade lowers what is lighter than SHADE_LEVEL. */
#define MIDDLE_LEVEL 112
#define MIST_LEVEL 178
#define SHADE_LEVEL 62
#define VEIL_STRENGTH 0.7
/* An edge aims a little high, since fitting a cell blends it with its
 * neighbours. */
#define EDGE_CONTRAST 3.5
/* Some ornaments, such as upturned eaves, reach this far past a body. */
#define OVERHANG 30

/* The samples from `left` and `top` up to `right` and `bottom`. */
struct patch {
    int left, top, right, bottom;
};

static int
luma_of(colour c)
{
    return (54 * red_of(c) + 183 * green_of(c) + 19 * blue_of(c)) / 256;
}

/* Rafters cross the whole window, and only their underside matters. */
static struct bounds
bounds_in_sight(const struct easel *easel, const struct body *body)
{
    struct bounds bounds = body_bounds(body);

    if (body->kind == BODY_RAFTERS)
        return (struct bounds){(int)easel->left, bounds.bottom - 20,
                               (int)easel->right, bounds.bottom + 20};
    return bounds;
}

/* A gate's wall is too tall for one veil, so its door decides. */
static struct bounds
bounds_to_veil(const struct easel *easel, const struct body *body)
{
    struct bounds bounds = bounds_in_sight(easel, body);

    if (body->kind == BODY_GATE)
        bounds.top = body->prop.y + body->prop.radius / 2;
    return bounds;
}

/* The samples above the floor that lie within a margin of some bounds. */
static struct patch
patch_around(const struct easel *easel, struct bounds bounds, double margin)
{
    const struct surface *surface = easel->brush.surface;
    struct point first =
        brush_to_samples(&easel->brush, (struct point){bounds.left - margin,
                                                       bounds.top + margin});
    struct point last = brush_to_samples(
        &easel->brush,
        (struct point){bounds.right + margin, fmax(bounds.bottom - margin, 0)});

    return (struct patch){(int)CLAMP(first.x, 0, surface->width),
                          (int)CLAMP(first.y, 0, surface->height),
                          (int)CLAMP(last.x + 0.5, 0, surface->width),
                          (int)CLAMP(last.y + 0.5, 0, surface->height)};
}

bool
relief_ground_is_dark(const struct easel *easel, const struct body *body)
{
    enum { SIDE = 6 };
    struct bounds bounds = bounds_to_veil(easel, body);
    int total = 0;

    for (int row = 0; row < SIDE; row++) {
        for (int col = 0; col < SIDE; col++) {
            struct point at = {
                bounds.left + (bounds.right - bounds.left) * (col + 0.5) / SIDE,
                bounds.top + (bounds.bottom - bounds.top) * (row + 0.5) / SIDE};

            total += luma_of(brush_colour_at(easel->brush, at));
        }
    }
    return total < MIDDLE_LEVEL * SIDE * SIDE;
}

/* How thick the veil is at a place, from 0 to 1. */
static double
veil_at(struct bounds bounds, struct point at)
{
    double x = GREATER(GREATER(bounds.left - at.x, at.x - bounds.right), 0),
           y = GREATER(GREATER(bounds.bottom - at.y, at.y - bounds.top), 0);
    double near =
        CLAMP(1 - (sqrt(x * x + y * y) - VEIL_MARGIN) / VEIL_FADE, 0, 1);

    return near * near * (3 - 2 * near);
}

void
relief_clear_ground(const struct easel *easel, const struct body *body)
{
    const struct light *light = &easel->light;
    bool is_dark = relief_ground_is_dark(easel, body);
    colour veil =
        is_dark ? colour_mix(light->shadow, 0x000000, 0.3)
                : colour_mix(light->mist, 0xfff0d8, light->is_dark ? 0.9 : 0.3);
    int level = is_dark ? SHADE_LEVEL : MIST_LEVEL, veil_luma = luma_of(veil);
    struct bounds bounds = bounds_to_veil(easel, body);
    struct patch patch = patch_around(easel, bounds, VEIL_MARGIN + VEIL_FADE);

    for (int y = patch.top; y < patch.bottom && patch.left < patch.right; y++) {
        sample *row =
            surface_touch(easel->brush.surface, y, patch.left, patch.right);

        for (int x = patch.left; row != NULL && x < patch.right; x++) {
            int luma = luma_of(row[x]);

            if (is_dark ? luma <= level : luma >= level)
                continue;

            double thickness =
                veil_at(bounds, brush_from_samples(&easel->brush,
                                                   (struct point){x, y}));

            row[x] = colour_mix(row[x], veil | (row[x] & ~RGB_BITS),
                                VEIL_STRENGTH * thickness * (level - luma) /
                                    (veil_luma - luma));
        }
    }
}

/* Deepens or lights a colour by no more than it takes to stand out. */
static colour
standing_out(const struct easel *easel, colour c, sample behind)
{
    int luma = luma_of(behind);
    colour ground = easel->in_ink && sample_role(behind) == ROLE_SCENERY
                        ? colour_from(luma, luma, luma)
                        : behind;
    bool deepens =
        colour_contrast(ground, 0x000000) > colour_contrast(ground, 0xffffff);
    double limit = (colour_luminance(ground) + 0.05) *
                       (deepens ? 1 / EDGE_CONTRAST : EDGE_CONTRAST) -
                   0.05;
    colour shown = c;

    for (int step = 0;
         step < 24 && (colour_luminance(shown) > limit) == deepens; step++) {
        c = deepens ? colour_mix(c, 0x000000, 0.12)
                    : colour_from(LESSER(red_of(c) * 9 / 8 + 6, 255),
                                  LESSER(green_of(c) * 9 / 8 + 6, 255),
                                  LESSER(blue_of(c) * 9 / 8 + 6, 255));
        shown = easel->in_ink ? colour_shown(c, 256) : c;
    }
    return shown;
}

/* Makes a solid sample stand out from any ground that is a pixel away. */
static void
relieve_sample(const struct easel *easel, int x, int y, int floor)
{
    static const int ways[][2] = {{0, PIXEL_DOWN},
                                  {-PIXEL_ACROSS, 0},
                                  {PIXEL_ACROSS, 0},
                                  {0, -PIXEL_DOWN}};
    struct surface *surface = easel->brush.surface;
    sample *here = &surface->samples[y * surface->width + x];

    for (int i = 0; i < COUNT(ways); i++) {
        sample beside =
            surface
                ->samples[CLAMP(y + ways[i][1], 0, floor - 1) * surface->width +
                          CLAMP(x + ways[i][0], 0, surface->width - 1)];

        if (sample_role(beside) >= ROLE_SOLID)
            continue;

        sample relieved =
            standing_out(easel, *here & RGB_BITS, beside) | (*here & ~RGB_BITS);

        if (relieved != *here && surface_touch(surface, y, x, x + 1) != NULL)
            *here = relieved;
    }
}

void
relief_edge(const struct easel *easel, const struct body *body)
{
    const struct surface *surface = easel->brush.surface;
    struct patch patch =
        patch_around(easel, bounds_in_sight(easel, body), OVERHANG);
    int floor = patch_around(easel, (struct bounds){0}, 0).bottom;

    for (int y = patch.top; y < patch.bottom; y++) {
        for (int x = patch.left; x < patch.right; x++) {
            enum role role =
                sample_role(surface->samples[y * surface->width + x]);

            if (role == ROLE_SOLID || role == ROLE_POT)
                relieve_sample(easel, x, y, floor);
        }
    }
}
