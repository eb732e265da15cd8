/* How the players in a match are told apart: by name, colour and dress. A seat
 * is a player's number in the record (the stored game), from 0. The painting is
 * the scene in the colour and ink looks, and line art the scene in the
 * others. */
#ifndef SCENERY_PLAYERS_H
#define SCENERY_PLAYERS_H

#include "base/text.h"
#include "paint/ink.h"
#include "rules/record.h"
#include "scenery/costume.h"

enum headwear {
    HEADWEAR_TOPKNOT,
    HEADWEAR_BUNS,
    HEADWEAR_WINGED_CAP,
    HEADWEAR_COIL,
    HEADWEAR_HOOD,
    HEADWEAR_CONE,
    HEADWEAR_SCARF,
    HEADWEAR_PETALS,
    HEADWEAR_POINTED_CAP,
    HEADWEAR_PLUME,
    HEADWEAR_LOOPS,
    HEADWEAR_POT
};

/* How a player looks in line art. For the painting, see costume.h. */
struct person {
    enum ink robe, sash;
    enum headwear headwear;
    int beard; /* the beard's length, in world units (see paint/viewport.h) */
    int stoop; /* how much lower than usual the head is, in world units */
};

/* Returns the looks of a kind of player, such as the computer's novice. */
const struct person *player_person(enum occupant occupant);
/* The same, unless `costume` is that of a rival on the Journey, who has a
 * figure of their own. It may be NULL. */
const struct person *player_figure(enum occupant occupant,
                                   const struct costume *costume);
/* Returns what the player in a seat wears in the painting. */
const struct costume *player_costume(const struct record *record, int seat);
enum ink player_feather(int seat); /* the colour of that player's arrows */
/* Returns the name to show: the one in the record, or else a word such as "You"
 * or "Novice". In a live match, a repeated name gets a number. */
struct sentence player_name(const struct record *record, int seat);
/* Says that player `seat` has won, in a sentence such as "You win". */
struct sentence player_victory(const struct record *record, int seat);
/* Returns a label for a game against this opponent, such as "v Novice". */
const char *player_versus(enum occupant opponent);

#endif
