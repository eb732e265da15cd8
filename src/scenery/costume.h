/* What people wear in the painting, the scene in the colour and ink looks. For
 * the other looks, which are drawn in lines, see players.h. */
#ifndef SCENERY_COSTUME_H
#define SCENERY_COSTUME_H

#include <stdbool.h>

#include "rules/occupant.h"
#include "term/colour.h"

/* One colour in shadow, in even light, and in full light. */
struct tones {
    colour shade, middle, lit;
};

/* A cloth's colours, in the 24-bit look and in the ink look. */
struct dye {
    struct tones in_colour;
    struct tones in_ink; /* each is one of the 256 colours */
};

enum hat {
    HAT_HEADSCARF, /* it is tied over a topknot, and its ends fly behind */
    HAT_BUNS,      /* hair tied in two buns */
    HAT_SCHOLARS,  /* tall and square */
    HAT_TOPKNOT,
    HAT_COIL,  /* a lady's hair, piled high with a pin and a flower */
    HAT_LOOPS, /* an immortal's hair, in two tall loops */
    HAT_LOOSE_HAIR,
    HAT_OFFICIALS, /* of the Song court, with long straight wings */
    HAT_PLUMED,
    HAT_BAMBOO,  /* a recluse's wide cone */
    HAT_LOTUS,   /* a Daoist's crown of petals */
    HAT_JESTERS, /* a soft point that nods forwards */
    HATS
};

enum age { AGE_ADULT, AGE_CHILD, AGE_OLD };

struct costume {
    const struct dye *robe;
    colour trim; /* of the collar, the cuffs and the hem */
    colour sash;
    enum hat hat;
    enum age age;
    int beard; /* its length; a scene is 1600 units wide */
    bool has_shawl;
    bool has_staff;
    bool is_stout;
    bool is_ghostly;           /* the figure is painted translucent */
    bool marks_seat;           /* its colour tells a banquet's players apart */
    const struct dye *sleeves; /* NULL if they are like the robe */
};

/* The costume of a kind of player, such as the computer's novice. */
const struct costume *costume_of_occupant(enum occupant occupant);
/* The costume of a trial's rival (the opponent in a puzzle), by the name in the
 * trial's file. A rival who has no costume of their own gets that of the kind
 * of player `look`. */
const struct costume *costume_of_rival(const char *name, enum occupant look);
/* The costume of a character of the Journey (see rules/rivals.h). */
const struct costume *costume_of_character(int character);
/* At a banquet, each player's robe is the colour of their arrows' feathers.
 * `seat` is the player's number, from 0. */
const struct costume *costume_of_seat(int seat);
/* Returns a costume with an earned robe (rules/outfit.h); robe 0 changes
 * nothing. One that marks a seat keeps its colour on all but the sleeves. */
struct costume costume_in_robe(const struct costume *costume, int robe);
/* Any number gives a costume, and consecutive ones differ. */
const struct costume *costume_of_onlooker(unsigned number);

#endif
