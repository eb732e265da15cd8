/* An atlas is what the Journey's map knows: how far the player has come, where
 * the others are, and which stage is chosen. */
#ifndef SCREENS_JOURNEY_MAP_ATLAS_H
#define SCREENS_JOURNEY_MAP_ATLAS_H

#include "boards/road.h"
#include "paint/canvas.h"

#define MAP_NAMED_A_STAGE 3

/* A traveller's name, as the boards give it. */
struct map_name {
    char guest[NAME_SIZE];       /* empty for a player with an account */
    struct account_name account; /* for a guest, the host's */
};

/* The other players who stand at one stage. */
struct map_crowd {
    int count, named; /* the first `named` of them are in `names` */
    struct map_name names[MAP_NAMED_A_STAGE];
};

struct atlas {
    struct journey_progress progress;
    struct road road;
    int stage;    /* the chosen one, from 1 */
    bool untimed; /* the player's timing, which has its own holders */
    int robe;     /* what the player wears */
    /* atlas_name_page() sets these. */
    struct map_crowd crowds[STAGES_A_PROVINCE]; /* on the chosen stage's page */
    struct map_name holders[HONOURS];           /* of the chosen stage */
};

const struct stage_progress *atlas_own(const struct atlas *atlas);
const struct holder *atlas_holder(const struct atlas *atlas,
                                  enum honour honour);
/* `traveller` is an index in `road.travellers`. */
struct map_name atlas_name(const struct atlas *atlas, int traveller);
void atlas_name_page(struct atlas *atlas);
/* Returns a name that fits `cols`. A guest is "Mei (guest@host)", or else
 * "~Mei". */
struct sentence map_name_text(const struct map_name *name,
                              const struct canvas *canvas, int cols);

#endif
