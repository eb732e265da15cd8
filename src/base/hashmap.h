/* A hash table from pairs of numbers to numbers. */
#ifndef BASE_HASHMAP_H
#define BASE_HASHMAP_H

#include <stdbool.h>
#include <stdint.h>

struct hashmap_key {
    uint64_t first, second;
};

/* A zeroed hashmap is empty and ready for use. */
struct hashmap {
    struct hashmap_slot *slots;
    int capacity, count;
};

/* Returns a pointer to the key's value, adding a missing key with the value 0,
 * or NULL if memory ran out. The next hashmap_entry() may move the value. */
int *hashmap_entry(struct hashmap *hashmap, struct hashmap_key key);
/* Adds one to the key's value. Returns false if memory ran out. */
bool hashmap_increment(struct hashmap *hashmap, struct hashmap_key key);
/* Returns 0 for a missing key. */
int hashmap_value(const struct hashmap *hashmap, struct hashmap_key key);
void hashmap_free(struct hashmap *hashmap);

#endif
