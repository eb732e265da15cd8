/* The functions of `touhu scores`, as struct command in commands.h describes
 * them. */
#ifndef APP_SCORE_COMMANDS_H
#define APP_SCORE_COMMANDS_H

#include "app/invocation.h"

bool read_scores(struct invocation *invocation, struct fault *fault);
bool print_scores(const struct invocation *invocation, struct fault *fault);

#endif
