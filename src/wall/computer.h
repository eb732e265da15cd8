/* The three challenges that the computer's players keep on the wall. They
 * follow from the date, so they are stored nowhere and are the same on every
 * machine. One of them is renewed each day. */
#ifndef WALL_COMPUTER_H
#define WALL_COMPUTER_H

#include "wall/challenge.h"

#define COMPUTER_CHALLENGES 3

/* `number` counts from 0. `day` is as in base/date.h. */
void computer_challenge(int number, int day, struct challenge *challenge);
/* Gives all but the throws and the result, which are slow to simulate. The hash
 * leaves them out, since they follow from the rest. */
void computer_outline(int number, int day, struct challenge *challenge);

#endif
