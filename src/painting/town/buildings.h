/* Chinese roofs and buildings. Each stands with the middle of its base at
 * (x, y), and gains detail as it covers more pixels. */
#ifndef PAINTING_TOWN_BUILDINGS_H
#define PAINTING_TOWN_BUILDINGS_H

#include "painting/easel.h"

struct building_colours {
    colour ridge, eaves; /* the top and the bottom of a roof */
    colour timber;
    colour wall; /* between the columns; it is lit at night */
    colour stone;
};

/* How a part that has this colour by day looks in the easel's light. `haze`,
 * from 0 to 1, fades it into the distance. */
colour building_tone(const struct easel *easel, colour by_day, double haze);
/* One colour for everything, for a far silhouette. */
struct building_colours building_silhouette(colour c);
/* Red timber under tiles that have this colour by day, or under snow. */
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

#define LATTICE_SIZE 80
/* Paints a row of `count` squares of lattice on paper. The brush's origin is
 * their lower left corner. */
void lattice_paint(struct brush brush, int count, colour wood, colour paper);

#endif
