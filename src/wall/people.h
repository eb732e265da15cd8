/* Finds the players of this server, whom a challenge can be sent to. Nobody
 * registers: a player is known by what they have posted. */
#ifndef WALL_PEOPLE_H
#define WALL_PEOPLE_H

#include "wall/wall.h"

#define MOST_PEOPLE 40

struct people {
    int count;
    struct contact contacts[MOST_PEOPLE];
};

/* Lists the reader's contacts, then whoever is on the wall, then those with the
 * latest dailies, and then the travellers of the Journey. */
void people_list(struct wall *wall, const char *shared_path,
                 struct people *people);
/* Finds a player by name, and a member before a guest. A member may also name
 * any account, and a guest any other guest, whose folders are in `host`. It is
 * NULL for a member. */
bool people_find(struct wall *wall, const char *shared_path,
                 const struct home *host, const char *name,
                 struct contact *found, struct fault *fault);

#endif
