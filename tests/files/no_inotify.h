/* Stands in for inotify_init1(), so that a test can run out of watches without
 * taking them from the account's other programs. */
#ifndef TESTS_NO_INOTIFY_H
#define TESTS_NO_INOTIFY_H

#include <stdbool.h>

extern bool inotify_is_used_up;

/* Whether the system tells of every change in this folder. */
bool inotify_hears(const char *folder);

#endif
