/* An array on the heap that grows at its end. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>

/* Appends `item` to `items`, and adds 1 to `count`. `items` starts as NULL, and
 * may move. If memory runs out, this gives false and leaves the array as it
 * was. */
#define ARRAY_APPEND(items, count, item)                                       \
    (array_grow((void *)&(items), count, sizeof *(items)) &&                   \
     ((items)[(count)++] = (item), true))

/* Makes room for one more item. `address` points to the array's pointer.
 * Returns false if memory ran out. */
bool array_grow(void *address, int count, size_t item_size);

#endif
