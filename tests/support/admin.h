/* Runs `touhu admin` on the folder that TOUHU_SCORES names, on a made-up clock.
 */
#ifndef TESTS_ADMIN_H
#define TESTS_ADMIN_H

#include "support/challenges.h"

/* The Unix time of each command. It is NOON at first. */
extern int64_t admin_clock;
/* What the last command printed, and its complaints and its fault. */
extern char admin_said[16384], admin_complaints[4096];

/* The command's words have spaces between them. */
bool admin_tries(const char *command);
/* Gives up if it fails. Returns `admin_said`. */
const char *admin_does(const char *command);
/* Writes the site's settings. */
void configure_site(const char *text);

#endif
