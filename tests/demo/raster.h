/* A grid of cells as pixels, as a terminal shows it. */
#ifndef TESTS_RASTER_H
#define TESTS_RASTER_H

#include "term/grid.h"

#define CELL_WIDTH 8
#define CELL_HEIGHT 16
#define PIXEL_BYTES 3 /* red, green and blue */

enum font { FONT_PLAIN, FONT_BOLD, FONT_CHINESE, FONTS };

void raster_open_fonts(char *const paths[FONTS]);
/* The pixels go row by row. */
void raster_draw(const struct display *display, const struct grid *grid,
                 uint8_t *pixels);

#endif
