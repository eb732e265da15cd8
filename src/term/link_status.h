/* What is known of the player's view, from the terminal's reply to each frame.
 * Each frame ends with a request for the cursor's position, so a reply shows
 * that the frame has arrived. "Game time" is a clock that stops in a pause. */
#ifndef TERM_LINK_STATUS_H
#define TERM_LINK_STATUS_H

#include <stdbool.h>

#include "base/nanos.h"

/* A reply this late cancels a timed throw. Otherwise a cheat could stop the
 * power meter by holding replies back. */
#define STALL MILLISECONDS(500)
/* A player needs this long to act on what they see. */
#define REACTION_TIME MILLISECONDS(300)

/* What the game says about each frame that it sends. */
struct stamp {
    nanos time; /* the game time that the frame shows */
    bool timed; /* whether the player watches it to time a throw */
    /* How soon the next frame should follow, or 0 if the picture may rest. */
    nanos next_within;
};

/* Whether the picture has stood still when it should have moved. */
struct freeze {
    bool is_on;
    nanos ended; /* the game time when the last long freeze ended, or 0 */
};

struct link_status {
    nanos seen; /* the game time of the frame that the player sees */
    /* A clock that runs only while replies come. It tells a key that has
     * stopped repeating from a network that has stopped delivering. */
    nanos heard;
    nanos overdue;  /* how late the replies are now */
    bool is_narrow; /* too slow for a smooth meter while other things move */
    /* The link is still carrying the first frame after the last press, or what
     * was sent before it. So a meter could not be seen to rise yet. */
    bool holds_up_meter;
    struct freeze freeze;
    bool release_may_be_lost; /* tmux may swallow the mouse button's release */
};

#endif
