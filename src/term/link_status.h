/* The stamp that each frame carries, and what is known of the player's view. */
#ifndef TERM_LINK_STATUS_H
#define TERM_LINK_STATUS_H

#include <stdbool.h>

#include "base/nanos.h"

/* Replies (see link.h) this late are a stall, which could serve as a pause. */
#define STALL MILLISECONDS(500)
/* A player needs this long to act on what they see. */
#define REACTION_TIME MILLISECONDS(300)

struct stamp {
    nanos time; /* the game time that the frame shows */
    bool timed; /* whether the player is timing a throw by this frame */
    /* How soon the next frame should follow, or 0 if the picture may rest. */
    nanos next_within;
};

/* Whether the picture has stood still when it should have moved. */
struct freeze {
    bool is_on;
    nanos ended; /* the stamp time when the last long freeze ended, or 0 */
};

struct link_status {
    nanos seen; /* the stamp time of the frame that the player sees */
    /* This clock advances only while replies prove that input gets through. */
    nanos heard;
    nanos overdue; /* how late the replies are now */
    struct freeze freeze;
    bool release_may_be_lost; /* tmux may swallow the mouse button's release */
};

#endif
