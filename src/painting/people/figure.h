/* Paints a person in a robe, in any costume and posture. */
#ifndef PAINTING_PEOPLE_FIGURE_H
#define PAINTING_PEOPLE_FIGURE_H

#include "painting/easel.h"
#include "scenery/costume.h"

/* An adult is this many world units high, with the tallest hat. */
#define FIGURE_HEIGHT 380

/* Lengths are in world units, for a full-sized adult, and x grows in the
 * direction that the person faces. */
struct posture {
    double lean;   /* how far the neck is ahead of the hips */
    double crouch; /* how much lower than usual the neck is */
    double stride; /* how far the front foot has stepped out */
    double tilt;   /* how far the face is lifted, in radians */
    /* The near hand is on the side that faces the viewer. Hands are measured
     * from the neck, and one that is at (0, 0) is not painted. */
    struct point near_hand, far_hand;
    double sweep; /* how far sleeves and ribbons swing forwards, or trail */
    bool sits;
    bool is_shouting;
};

struct figure {
    const struct costume *costume;
    struct posture posture;
    struct point at; /* the ground under the hips, in the world */
    double size;     /* a scale, at which the thrower is 1 */
    double haze;     /* how far the colours fade into the air, from 0 to 1 */
    int robe;        /* an earned one, for costume_in_robe() */
    bool faces_left;
};

void figure_paint(const struct easel *easel, const struct figure *figure);
/* Paints only the near arm, with its hand at a place in the world. */
void figure_paint_arm(const struct easel *easel, const struct figure *figure,
                      struct point hand);
/* Paints the near hand again, closed over the arrow that it holds. */
void figure_paint_fist(const struct easel *easel, const struct figure *figure,
                       struct point hand);
/* Where the near hand is, in the world. */
struct point figure_hand(const struct easel *easel,
                         const struct figure *figure);

#endif
