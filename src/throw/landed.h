/* The arrows that lie about, or stand in the pot. The oldest give way. */
#ifndef THROW_LANDED_H
#define THROW_LANDED_H

#include "view/arrow.h"

#define MOST_LANDED 8

/* All zero is none. */
struct landed_arrows {
    int count, in_pot;
    struct {
        struct pose pose;
        int seat;
    } arrows[MOST_LANDED];
};

void landed_add(struct landed_arrows *landed, const struct flight *flight,
                const struct field *field, int seat);
void landed_draw(struct canvas *canvas, const struct landed_arrows *landed);

#endif
