#include "painting/land/mirror.h"

#include <math.h>

/* A reflection is this many times shorter than the thing, so that more fits. */
#define FORESHORTENING 1.8
#define WAVELENGTH 22

struct reflection {
    struct brush brush;
    struct mirror mirror;
    /* Beyond these, nothing may have been painted yet. */
    double left, right, top;
};

static colour
shade_reflection(const void *context, struct point at, colour under)
{
    const struct reflection *reflection = context;
    const struct mirror *mirror = &reflection->mirror;
    double below = mirror->edge - at.y;
    struct point source = {at.x, mirror->edge + 12 + below * FORESHORTENING};
    double into_wave = below - WAVELENGTH * (int)(below / WAVELENGTH);

    if (mirror->has_ripples)
        source.x += (fabs(into_wave - WAVELENGTH / 2.0) - WAVELENGTH / 4.0) *
                    (0.6 + below / 70);
    source.x = CLAMP(source.x, reflection->left, reflection->right);
    source.y = fmin(source.y, reflection->top);
    return colour_mix(under, brush_colour_at(reflection->brush, source),
                      mirror->strength * (1 - below / mirror->depth));
}

void
mirror_paint(const struct easel *easel, struct mirror mirror)
{
    struct point margin = brush_pixel(easel->brush);
    struct reflection reflection = {
        easel->brush, mirror, easel->left + margin.x, easel->right - margin.x,
        easel->top - margin.y};

    reflection.mirror.has_ripples &= easel->has_detail;
    paint_box(easel->brush, easel->left, mirror.edge - mirror.depth,
              easel->right, mirror.edge, SHADED(shade_reflection, &reflection));
}
