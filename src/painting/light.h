/* The colours of a background, which follow from its hour and its season. */
#ifndef PAINTING_LIGHT_H
#define PAINTING_LIGHT_H

#include "scenery/view.h"
#include "term/colour.h"

#define SKY_STOPS 5
#define RANGES 4

struct light {
    /* Whether the picture is dark, so that things in play must be bright. */
    bool is_dark;
    bool has_lamps; /* it is dusk or night, so lamps are lit */
    bool has_snow;
    colour sky[SKY_STOPS]; /* from the top down to the horizon */
    colour mist;           /* what distant things fade into */
    colour sun;            /* the sun's disc, or the moon's */
    colour ranges[RANGES]; /* the mountains' peaks, from far to near */
    colour water;
    colour leaves;  /* the season's foliage */
    colour blossom; /* the season's petals, red leaves or snow */
    colour shadow;  /* the darkest colour, for trunks and outlines */
    colour glow;    /* the sky round the sun, and the lit edges of things */
    colour slope;   /* a mountain's colour below its peak */
    colour earth;   /* a mountain's colour at its foot */
    colour white;   /* how a white thing in the foreground looks */
};

/* `in_ink` says that scenery will be shown in greys. */
struct light light_of(const struct view *view, bool in_ink);
/* Moves the colours of the air and of the land towards those of `other`, each
 * by a part from 0 to 1. */
void light_blend(struct light *light, const struct light *other, double air,
                 double land);
/* How a thing that has colour `c` in white light looks in light of `tint`. */
colour light_tinted(colour c, colour tint);
/* How a thing in the foreground looks in this light, given its daytime
 * colour. */
colour light_on(const struct light *light, colour by_day);

#endif
