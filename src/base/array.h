/* An array on the heap that grows at its end. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stddef.h>

/* Makes room for one more item in an array that holds `count`. Returns the
 * array, which may have moved, or NULL if memory ran out, which leaves it as it
 * was. `items` must be an earlier result, or NULL with a count of 0. */
void *array_grow(void *items, int count, size_t item_size);

#endif
