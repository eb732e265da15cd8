/* The commands that only print. Scripts rely on these formats. */
#ifndef APP_PRINT_H
#define APP_PRINT_H

#include <stdio.h>

#include "profile/preferences.h"
#include "term/grid.h"

void print_version(FILE *out);
void print_trace(FILE *out, struct launch launch, int pot_x);
bool print_verdict(FILE *out, const char *path, struct fault *fault);
void print_trials(FILE *out, const struct home *home);
/* For a shipped trial, or with a number of 0, for the one at `path`. */
bool print_solution(FILE *out, int number, const char *path,
                    const struct home *home, int64_t now, struct fault *fault);
bool print_board(FILE *out, const struct home *home, const char *shared_path,
                 int today, struct fault *fault);
/* In the form of their file. False if that has a fault, though all is printed.
 */
bool print_settings(FILE *out, const struct preferences *preferences,
                    struct fault *fault);
/* For a person to paste into a bug report. */
void print_report(FILE *out, const struct term_facts *facts,
                  const struct display *display);

#endif
