/* Checks the command line and the environment, and turns them into values. */
#ifndef APP_CLI_H
#define APP_CLI_H

#include "app/commands.h"

/* Fills in `invocation`. Returns false, with the reason in `fault`, if the
 * program was called wrongly (exit status 2). Dates and names are read by the
 * settings of the site, so call site_follow() first. */
bool cli_parse(int argc, const char *const *argv, struct invocation *invocation,
               struct fault *fault);
/* Returns the path of the folder that all players share. */
const char *cli_shared_path(void);
/* Whether --ascii is given. It works even if cli_parse() would fail, so that
 * the error message can be in ASCII too. */
bool cli_asks_for_ascii(int argc, const char *const *argv);

#endif
