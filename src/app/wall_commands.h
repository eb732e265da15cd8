/* The functions of the commands for challenges and news, as struct command in
 * commands.h describes them. */
#ifndef APP_WALL_COMMANDS_H
#define APP_WALL_COMMANDS_H

#include "app/invocation.h"

bool read_answer(struct invocation *invocation, struct fault *fault);
bool print_wall(const struct invocation *invocation, struct fault *fault);
bool print_new_challenge(const struct invocation *invocation,
                         struct fault *fault);
bool print_news(const struct invocation *invocation, struct fault *fault);

#endif
