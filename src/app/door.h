/* Who may come in to play, and the note of their visit (site/attendance.h). */
#ifndef APP_DOOR_H
#define APP_DOOR_H

#include "app/invocation.h"
#include "site/attendance.h"

/* Fails for a guest whom the admin has banned. */
bool door_check_guest(const struct invocation *invocation, struct fault *fault);
/* Notes that the player is here. It fails for a guest if the server is full.
 * Call door_leave() whatever the result; a second call does nothing. */
bool door_enter(const struct invocation *invocation, struct attendance *own,
                struct fault *fault);
void door_leave(struct attendance *own);

#endif
