/* Linked in place of the game's user database, entropy and translations. */
#ifndef TESTS_STANDINS_H
#define TESTS_STANDINS_H

#include <stdbool.h>
#include <stdint.h>

/* While set, every message has its letters swapped for three-byte ones. */
extern bool standin_translating;

/* The letter that one of those stands for; any other character as it is. */
uint32_t standin_plain_letter(uint32_t code);

#endif
