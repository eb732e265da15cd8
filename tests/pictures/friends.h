/* Others at a banquet's table, who have no screen and throw by themselves. */
#ifndef TESTS_FRIENDS_H
#define TESTS_FRIENDS_H

#include "term/link_status.h"

/* docs/hacking.md lists the deeds. `detail` is a table, or a cheer's key. */
void friend_act(const char *name, const char *deed, const char *detail);
/* As sitting_wait(), while the friends play on. */
void friends_wait(nanos time);
void friends_leave(void);

#endif
