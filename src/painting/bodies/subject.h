/* A subject is a body (a pot or an obstacle) that is being painted. This also
 * has the colours and shading that bodies share. Lengths are in world units. */
#ifndef PAINTING_BODIES_SUBJECT_H
#define PAINTING_BODIES_SUBJECT_H

#include <math.h>

#include "painting/easel.h"

/* A gong collides as a thin plate seen from the edge. It is painted this much
 * thicker on each side, so that it looks like a disc. */
#define GONG_SWELL 24
/* A short pot's ears, the tubes beside its mouth, are painted up to this much
 * longer than the outline that arrows hit, so that they look like tubes. */
#define EAR_DROOP 20
/* How far the upturned corners of a canopy reach past its eaves. */
#define CANOPY_FLOURISH 26

struct subject {
    const struct easel *easel;
    const struct body *body;
    struct body_state state;
    /* It paints with ROLE_SOLID, and is shifted by the body's swing. */
    struct brush brush;
    bool on_dark; /* whether what lies behind the body is dark */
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
/*
 * The tone of a round, polished thing. `across` runs from -1 at its left side
 * to 1 at its right. The sides are dark against a light background, and bright
 * against a dark one.
 */
double subject_round_tone(const struct subject *subject, double across);
/* Returns the subject's brush, with its origin at the corner of a pixel (see
 * paint/brush.h) that is nearest to (x, y). */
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
