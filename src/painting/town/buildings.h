/*
 * Chinese roofs and buildings. Each stands with the middle of its base at (x,
 * y), and has more detail the larger it is on screen. Sizes are in the brush's
 * units.
 */
#ifndef PAINTING_TOWN_BUILDINGS_H
#define PAINTING_TOWN_BUILDINGS_H

#include "painting/easel.h"

struct building_colours {
    colour ridge, eaves; /* the top and the bottom of a roof */
    colour timber;
    colour wall; /* the wall between the columns, which is lit at night */
    colour stone;
};

/* How a part that has this colour by day looks in the easel's light. `haze`,
 * from 0 to 1, fades it into the distance. */
colour building_tone(const struct easel *easel, colour by_day, double haze);
/* One colour for everything, for a far silhouette. */
struct building_colours building_silhouette(colour c);
/* Returns the colours of a building with red timber, and a roof whose daytime
 * colour is `tiles`. In winter the roof has snow on it. */
struct building_colours building_colours_of(const struct easel *easel,
                                            colour tiles, double haze);

/* Paints a hipped roof with a long ridge and upturned eaves. */
void roof_paint(struct brush brush, double x, double y, double width,
                double height, const struct building_colours *colours);
/* An open pavilion is a little wider than it is high. */
void pavilion_paint(struct brush brush, double x, double y, double height,
                    const struct building_colours *colours);
/* A pagoda has as many storeys, up to seven, as the pixels can show. */
void pagoda_paint(struct brush brush, double x, double y, double height,
                  const struct building_colours *colours);
/* A hall under two roofs, on a plinth, is 0.6 times as high as it is wide. */
void palace_paint(struct brush brush, double x, double y, double width,
                  const struct building_colours *colours);

/* The side of one square of a lattice window, in the brush's units. */
#define LATTICE_SIZE 80
/* Paints a row of `count` squares of lattice on paper. The brush's origin is
 * their lower left corner. */
void lattice_paint(struct brush brush, int count, colour wood, colour paper);

#endif
