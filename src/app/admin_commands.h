/* The functions of `touhu admin`, as struct command in commands.h describes
 * them. */
#ifndef APP_ADMIN_COMMANDS_H
#define APP_ADMIN_COMMANDS_H

#include "app/invocation.h"

bool read_admin(struct invocation *invocation, struct fault *fault);
bool print_admin(const struct invocation *invocation, struct fault *fault);
/* Loads the game for `touhu admin watch`. */
bool load_watched_game(const struct invocation *invocation,
                       struct record *record, struct fault *fault);

#endif
