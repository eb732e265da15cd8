/* The outfits (rules/outfit.h) of a scene's players, and their names and inks.
 * For a painted robe, see costume.h. */
#ifndef SCENERY_ATTIRE_H
#define SCENERY_ATTIRE_H

#include "scenery/players.h"

/* An attire that is all zero is left to widgets/backdrop.h, which fills in the
 * outfit of the player at this terminal. */
struct attire {
    bool is_given;
    bool is_banquet;
    int thrower; /* the seat of the one who is shown throwing, or NO_SEAT */
    struct outfit outfits[MOST_SEATS];
};

/* A pair of vanes. Against a pale scene they are painted `deep`, since a pale
 * ink would be darkened to grey in the ink look. */
struct vanes {
    enum ink ink;
    colour deep;
};

/* An earned fletching has a second pair of vanes, ahead of the main pair. */
struct feathers {
    struct vanes main, front;
    bool has_front;
    char glyph; /* in ASCII */
};

struct attire attire_of_record(const struct record *record, int thrower);
bool attire_equal(const struct attire *a, const struct attire *b);
int attire_robe(const struct attire *attire, int seat);
/* The main vanes keep the seat's colour at a banquet, and for an opponent. */
struct feathers attire_feathers(const struct attire *attire, int seat);
/* Returns a figure of line art in a robe. A ghost shows it only on the sash. */
struct person attire_person(const struct person *person, int robe);
/* The name to show for a robe or a fletching. */
const char *attire_name(enum piece piece, int kind);

#endif
