#include "painting/bodies/relief.h"

#include <math.h>
#include <string.h>

/* A veil is whole this far from a body, and then fades over VEIL_FADE. */
#define VEIL_MARGIN 15
#define VEIL_FADE 180
/* These are lumas, from 0 to 255. Mist lifts what is darker than MIST_LEVEL
 * towards it, and shade lowers what is lighter than SHADE_LEVEL. */
#define MIST_LEVEL 178
#define SHADE_LEVEL 62
/* A ground below these lumas counts as dark. Mist would look grey at night. */
#define DARK_BY_DAY 104
#define DARK_BY_NIGHT 150
#define VEIL_STRENGTH 0.6
/* Shade spares what is this bright, so that the moon does not turn grey. */
#define SHINING_LEVEL 215

/* The samples from `left` and `top` up to `right` and `bottom`. */
struct patch {
    int left, top, right, bottom;
};

static int
luma_of(colour c)
{
    return (54 * red_of(c) + 183 * green_of(c) + 19 * blue_of(c)) / 256;
}

/* Of rafters, only the underside matters, and of a gate only the door. */
static struct bounds
bounds_to_veil(const struct easel *easel, const struct body *body)
{
    struct bounds bounds = body_bounds(body);

    if (body->kind == BODY_RAFTERS)
        return (struct bounds){(int)easel->left, bounds.bottom - 20,
                               (int)easel->right, bounds.bottom + 20};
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
relief_background_is_dark(const struct easel *easel, const struct body *body)
{
    enum { SIDE = 6 };
    struct bounds bounds = bounds_to_veil(easel, body);
    int total = 0;

    for (int row = 0; row < SIDE; row++) {
        for (int col = 0; col < SIDE; col++) {
            struct point at = {bounds.left + (bounds.right - bounds.left) *
                                                 (col + 0.5) / (double)SIDE,
                               bounds.top + (bounds.bottom - bounds.top) *
                                                (row + 0.5) / (double)SIDE};

            total += luma_of(brush_colour_at(easel->brush, at));
        }
    }
    return total <
           (easel->light.is_dark ? DARK_BY_NIGHT : DARK_BY_DAY) * SIDE * SIDE;
}

/* How thick the veil is at a place, from 0 to 1. */
static double
veil_at(struct bounds bounds, struct point at)
{
    double x = GREATER(GREATER(bounds.left - at.x, at.x - bounds.right), 0),
           y = GREATER(GREATER(bounds.bottom - at.y, at.y - bounds.top), 0);
    double near = CLAMP(1 - (length_of(x, y) - VEIL_MARGIN) / VEIL_FADE, 0, 1);

    return near * near * (3 - 2 * near);
}

struct veil {
    colour colour;
    bool is_dark;
};

static bool
needs_veil(sample s, struct veil veil)
{
    int luma = luma_of(s);

    return veil.is_dark ? luma > SHADE_LEVEL && luma < SHINING_LEVEL
                        : luma < MIST_LEVEL;
}

static sample
veiled(sample s, struct veil veil, double thickness)
{
    int luma = luma_of(s), level = veil.is_dark ? SHADE_LEVEL : MIST_LEVEL;

    if (!needs_veil(s, veil))
        return s;
    return colour_mix(s, veil.colour | (s & ~RGB_BITS),
                      VEIL_STRENGTH * thickness * (level - luma) /
                          (luma_of(veil.colour) - luma));
}

/* Veils one row of a cell. Its samples are often the same, which saves work. */
static void
veil_run(sample *run, struct veil veil, double thickness)
{
    sample before = ~run[0], after = 0;

    for (int i = 0; i < SAMPLES_ACROSS && thickness > 0; i++) {
        if (run[i] != before)
            after = veiled(run[i], veil, thickness);
        before = run[i];
        run[i] = after;
    }
}

void
relief_veil_background(const struct easel *easel, const struct body *body)
{
    const struct light *light = &easel->light;
    bool is_dark = relief_background_is_dark(easel, body);
    struct veil veil = {
        is_dark ? colour_mix(light->shadow, 0x000000, 0.3)
                : colour_mix(light->mist, 0xfff0d8, light->is_dark ? 0.9 : 0.3),
        is_dark};
    struct bounds bounds = bounds_to_veil(easel, body);
    struct patch patch = patch_around(easel, bounds, VEIL_MARGIN + VEIL_FADE);

    patch.left -= patch.left % SAMPLES_ACROSS;
    for (int y = patch.top; y < patch.bottom && patch.left < patch.right; y++) {
        sample *row =
            surface_touch(easel->brush.surface, y, patch.left, patch.right);

        /* The veil fades so slowly that one thickness in a cell is enough. */
        for (int x = patch.left; row != NULL && x < patch.right;
             x += SAMPLES_ACROSS) {
            struct point middle = {x + SAMPLES_ACROSS / 2.0, y};

            /* Most of the background is of one colour, and needs no veil. */
            if (memcmp(row + x, row + x + 1,
                       (SAMPLES_ACROSS - 1) * sizeof *row) == 0 &&
                !needs_veil(row[x], veil))
                continue;
            veil_run(
                row + x, veil,
                veil_at(bounds, brush_from_samples(&easel->brush, middle)));
        }
    }
}
