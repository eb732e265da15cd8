/* An array on the heap that grows at its end. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stddef.h>

/*
 * Makes room for one more item after `count`, and returns the array, which may
 * have moved. If memory ran out it returns NULL, and the array is as it was.
 * The array must have come from here, or be NULL with a count of 0.
 */
void *array_grow(void *items, int count, size_t item_size);

#endif
