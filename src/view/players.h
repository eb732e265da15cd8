/* How the players in a match are told apart: by name, and by colour. */
#ifndef VIEW_PLAYERS_H
#define VIEW_PLAYERS_H

#include "game/record.h"
#include "view/ink.h"

struct player_inks {
    enum ink robe, robe_shade, feather;
};

struct player_inks player_inks(int seat);
const char *player_name(const struct record *record, int seat, bool watching);
/* A whole sentence, such as "You win". */
const char *player_victory(const struct record *record, int seat,
                           bool watching);
/* For a list of games, such as "v Novice". */
const char *player_versus(enum occupant opponent);

#endif
