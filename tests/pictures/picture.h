/* A frame as text for a person to review: its characters and its colours. */
#ifndef TESTS_PICTURE_H
#define TESTS_PICTURE_H

#include "term/buffer.h"

/* Adds the sitting's last frame. Every line starts with '|'. */
void picture_describe(struct buffer *out);

#endif
