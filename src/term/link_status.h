/* How frames are stamped, and what is known of the player's view of them. */
#ifndef TERM_LINK_STATUS_H
#define TERM_LINK_STATUS_H

#include <stdbool.h>

#include "base/nanos.h"

/* With replies this late, the picture could serve as a pause button. */
#define STALL MILLISECONDS(500)
/* A player needs this long to act on what they see. */
#define REACTION_TIME MILLISECONDS(300)

struct stamp {
    nanos time; /* in the game, of what the frame shows */
    bool timed; /* the player is timing something, so every frame counts */
    /* How soon the next frame should follow, or 0 if the picture may rest. */
    nanos next_within;
};

/* Whether the picture has stood still when it should have moved. */
struct freeze {
    bool is_on;
    nanos ended; /* the stamp at which the last long one ended, or 0 */
};

struct link_status {
    nanos seen; /* the stamp of the frame that the player has before them */
    /* A clock that runs only as far as replies prove that input gets through.
     */
    nanos heard;
    nanos overdue; /* how late the replies are now */
    struct freeze freeze;
    bool doubtful; /* a release may go unheard */
};

#endif
