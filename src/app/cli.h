/* Checks the command line and the environment, and turns them into values. */
#ifndef APP_CLI_H
#define APP_CLI_H

#include "app/commands.h"

/* A failure means that the program was called wrongly: exit status 2. */
bool cli_parse(int argc, const char *const *argv, struct invocation *invocation,
               struct fault *fault);
/* Finds --ascii even in a wrong command line, whose error must obey it too. */
bool cli_asks_for_ascii(int argc, const char *const *argv);

#endif
