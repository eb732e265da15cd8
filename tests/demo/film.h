/* A GIF that loops, in which each frame holds only what has changed. */
#ifndef TESTS_FILM_H
#define TESTS_FILM_H

#include <stdint.h>

void film_begin(int descriptor, int width, int height);
/* The pixels are as raster_draw() leaves them. */
void film_add(const uint32_t *pixels, int hundredths);
void film_end(void);

#endif
