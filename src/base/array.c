#include "base/array.h"

#include <stdlib.h>
#include <string.h>

/* The capacity is always the next power of two, so it need not be stored. */
bool
array_grow(void *address, int count, size_t item_size)
{
    void *items;

    if ((count & (count - 1)) != 0)
        return true;
    memcpy((void *)&items, address, sizeof items);
    items = realloc(items, (count > 0 ? 2 * (size_t)count : 1) * item_size);
    if (items != NULL)
        memcpy(address, (void *)&items, sizeof items);
    return items != NULL;
}
