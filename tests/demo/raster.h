/* A grid of cells as pixels, as a terminal with xterm's colours shows it. */
#ifndef TESTS_RASTER_H
#define TESTS_RASTER_H

#include "term/grid.h"

#define CELL_WIDTH 8
#define CELL_HEIGHT 16

enum font { FONT_PLAIN, FONT_BOLD, FONT_CHINESE, FONTS };

void raster_open_fonts(char *const paths[FONTS]);
/* Each pixel is 0xRRGGBB, and they go row by row. */
void raster_draw(const struct grid *grid, uint32_t *pixels);

#endif
