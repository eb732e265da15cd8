/* Paints the parts of a robe around a body. The brush's origin is the ground
 * under the hips, and the body faces along x. */
#ifndef PAINTING_PEOPLE_ROBE_H
#define PAINTING_PEOPLE_ROBE_H

#include "paint/shapes.h"
#include "scenery/costume.h"

struct robe {
    struct brush brush;
    struct point neck, waist;
    double stride, sweep; /* see struct posture in figure.h */
    double belly;         /* how far a stout waist stands out */
    bool sits;
    struct tones cloth, sleeves;
    colour trim, sash, skin, shoe;
    bool has_detail;
    bool is_flat;   /* there are too few colours for gradients */
    bool fades_out; /* the skirt ends in mist, as a ghost's does */
};

void robe_paint_body(const struct robe *robe);
/* The near sleeve catches the light, and the far one is in shade. */
void robe_paint_arm(const struct robe *robe, struct point hand, bool is_near);
/* Paints a long scarf that floats behind the shoulders. */
void robe_paint_shawl(const struct robe *robe);

#endif
