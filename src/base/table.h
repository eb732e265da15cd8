/* A hash table from pairs of numbers to numbers. */
#ifndef BASE_TABLE_H
#define BASE_TABLE_H

#include <stdint.h>

struct table_key {
    uint64_t first, second;
};

/* All zero is an empty one. */
struct table {
    struct table_slot *slots;
    int capacity, count;
};

/* A new key's value is 0. The pointer is good until the next call, and NULL if
 * memory ran out. */
int *table_entry(struct table *table, struct table_key key);
/* 0 for a key that is not there. */
int table_value(const struct table *table, struct table_key key);
void table_free(struct table *table);

#endif
