/* Checks the command line and the environment, and turns them into values. */
#ifndef APP_CLI_H
#define APP_CLI_H

#include "app/commands.h"

/* Fills in `invocation`. Returns false, with the reason in `fault`, if the
 * program was called wrongly (exit status 2). */
bool cli_parse(int argc, const char *const *argv, struct invocation *invocation,
               struct fault *fault);
/* Whether --ascii is given. It works even if cli_parse() would fail, so that
 * the error message can be in ASCII too. */
bool cli_asks_for_ascii(int argc, const char *const *argv);

#endif
