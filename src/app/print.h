/* Prints flights, records and reports. Scripts rely on these formats. */
#ifndef APP_PRINT_H
#define APP_PRINT_H

#include <stdio.h>

#include "profile/preferences.h"
#include "term/grid.h"

void print_trace(FILE *out, struct launch launch, int pot_x);
/* Prints the scores and hits that the record at `path` replays to. */
bool print_verdict(FILE *out, const char *path, struct fault *fault);
/* Prints what is known of the terminal, to be pasted into a bug report. */
void print_report(FILE *out, const struct term_facts *facts,
                  const struct display *display);

#endif
