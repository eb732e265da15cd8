#include "base/array.h"

#include <stdlib.h>

/* The capacity is always the next power of two, so it need not be stored. */
void *
array_grow(void *items, int count, size_t item_size)
{
    if ((count & (count - 1)) != 0)
        return items;
    return realloc(items, (count > 0 ? 2 * (size_t)count : 1) * item_size);
}
