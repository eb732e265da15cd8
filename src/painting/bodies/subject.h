/* A body that is being painted, and the pigments and shading that all bodies
 * share. */
#ifndef PAINTING_BODIES_SUBJECT_H
#define PAINTING_BODIES_SUBJECT_H

#include <math.h>

#include "painting/easel.h"

/* How far a gong's picture swells past each of its faces, to show as a disc. */
#define GONG_SWELL 24
/* How far a short pot's ears hang below their outline, to show as tubes. */
#define EAR_DROOP 20
/* How far the upturned corners of a canopy reach past its eaves. */
#define CANOPY_FLOURISH 26

struct subject {
    const struct easel *easel;
    const struct body *body;
    struct body_state state;
    struct brush brush; /* it is solid, and has swung with the body */
    bool on_dark;       /* whether what lies behind the body is dark */
};

enum pigment {
    PIGMENT_BRONZE,
    PIGMENT_PATINA,
    PIGMENT_GOLD,
    PIGMENT_PEWTER,
    PIGMENT_LACQUER,
    PIGMENT_FLAME,
    PIGMENT_JADE,
    PIGMENT_AZURE,
    PIGMENT_SILK,
    PIGMENTS
};

/* A pigment's colour at a `tone` from 0, in deep shade, to 1, in a gleam. */
colour subject_colour(const struct subject *subject, enum pigment pigment,
                      double tone);
/* The tone of a round, polished thing, `across` it from -1 to 1. Its sides are
 * dark on a light ground, and catch the light on a dark one. */
double subject_round_tone(const struct subject *subject, double across);
/* A brush whose origin is the corner of a pixel that is nearest to a place. */
struct brush subject_brush_at(const struct subject *subject, double x,
                              double y);
/* These round a width or a height to whole pixels, and to one at least. */
double subject_snap_across(const struct subject *subject, double width);
double subject_snap_up(const struct subject *subject, double height);

/* Paints an upright cylinder, or anything else that is round and polished. */
void subject_paint_cylinder(const struct subject *subject, struct brush brush,
                            enum pigment pigment, double half_width,
                            double bottom, double top);
/* Paints the shadow on the floor under something that is this wide. */
void subject_paint_shadow(const struct subject *subject, double x,
                          double half_width);

#endif
