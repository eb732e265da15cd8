#include "base/hashmap.h"

#include <stdbool.h>
#include <stdlib.h>

#define FIRST_CAPACITY 64
#define SCATTER UINT64_C(0x9e3779b97f4a7c15)

struct hashmap_slot {
    struct hashmap_key key;
    int value;
    bool used;
};

/* Returns the key's slot, or the free slot where the key belongs. */
static struct hashmap_slot *
find(const struct hashmap *hashmap, struct hashmap_key key)
{
    uint64_t place = (key.first * SCATTER + key.second) * SCATTER >> 32;

    for (;; place++) {
        struct hashmap_slot *slot =
            &hashmap->slots[place % (uint64_t)hashmap->capacity];

        if (!slot->used ||
            (slot->key.first == key.first && slot->key.second == key.second))
            return slot;
    }
}

static bool
grow(struct hashmap *hashmap)
{
    struct hashmap grown = {.capacity = hashmap->capacity > 0
                                            ? 2 * hashmap->capacity
                                            : FIRST_CAPACITY,
                            .count = hashmap->count};

    grown.slots = calloc((size_t)grown.capacity, sizeof *grown.slots);
    if (grown.slots == NULL)
        return false;
    for (int i = 0; i < hashmap->capacity; i++)
        if (hashmap->slots[i].used)
            *find(&grown, hashmap->slots[i].key) = hashmap->slots[i];
    free(hashmap->slots);
    *hashmap = grown;
    return true;
}

int *
hashmap_entry(struct hashmap *hashmap, struct hashmap_key key)
{
    if (2 * hashmap->count >= hashmap->capacity && !grow(hashmap))
        return NULL;

    struct hashmap_slot *slot = find(hashmap, key);

    hashmap->count += !slot->used;
    slot->key = key;
    slot->used = true;
    return &slot->value;
}

bool
hashmap_increment(struct hashmap *hashmap, struct hashmap_key key)
{
    int *value = hashmap_entry(hashmap, key);

    if (value != NULL)
        ++*value;
    return value != NULL;
}

int
hashmap_value(const struct hashmap *hashmap, struct hashmap_key key)
{
    return hashmap->capacity > 0 ? find(hashmap, key)->value : 0;
}

void
hashmap_free(struct hashmap *hashmap)
{
    free(hashmap->slots);
    *hashmap = (struct hashmap){0};
}
