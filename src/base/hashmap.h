/* A hash table from pairs of numbers to numbers. */
#ifndef BASE_HASHMAP_H
#define BASE_HASHMAP_H

#include <stdint.h>

struct hashmap_key {
    uint64_t first, second;
};

/* All zero is an empty one. */
struct hashmap {
    struct hashmap_slot *slots;
    int capacity, count;
};

/* A new key's value is 0. The pointer is good until the next call, and NULL if
 * memory ran out. */
int *hashmap_entry(struct hashmap *hashmap, struct hashmap_key key);
/* 0 for a key that is not there. */
int hashmap_value(const struct hashmap *hashmap, struct hashmap_key key);
void hashmap_free(struct hashmap *hashmap);

#endif
