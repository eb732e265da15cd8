#include "base/table.h"

#include <stdbool.h>
#include <stdlib.h>

#define FIRST_CAPACITY 64
#define SCATTER UINT64_C(0x9e3779b97f4a7c15)

struct table_slot {
    struct table_key key;
    int value;
    bool used;
};

/* The key's slot, or the free one where it belongs. */
static struct table_slot *
find(const struct table *table, struct table_key key)
{
    uint64_t place = (key.first * SCATTER + key.second) * SCATTER >> 32;

    for (;; place++) {
        struct table_slot *slot =
            &table->slots[place % (uint64_t)table->capacity];

        if (!slot->used ||
            (slot->key.first == key.first && slot->key.second == key.second))
            return slot;
    }
}

static bool
grow(struct table *table)
{
    struct table grown = {.capacity = table->capacity > 0 ? 2 * table->capacity
                                                          : FIRST_CAPACITY,
                          .count = table->count};

    grown.slots = calloc((size_t)grown.capacity, sizeof *grown.slots);
    if (grown.slots == NULL)
        return false;
    for (int i = 0; i < table->capacity; i++)
        if (table->slots[i].used)
            *find(&grown, table->slots[i].key) = table->slots[i];
    free(table->slots);
    *table = grown;
    return true;
}

int *
table_entry(struct table *table, struct table_key key)
{
    if (2 * table->count >= table->capacity && !grow(table))
        return NULL;

    struct table_slot *slot = find(table, key);

    table->count += !slot->used;
    slot->key = key;
    slot->used = true;
    return &slot->value;
}

int
table_value(const struct table *table, struct table_key key)
{
    return table->capacity > 0 ? find(table, key)->value : 0;
}

void
table_free(struct table *table)
{
    free(table->slots);
    *table = (struct table){0};
}
