/* The commands that only print. Scripts rely on these formats. */
#ifndef APP_PRINT_H
#define APP_PRINT_H

#include <stdio.h>

#include "store/home.h"

void print_trace(FILE *out, struct launch launch, int pot_x);
bool print_verdict(FILE *out, const char *path, struct fault *fault);
bool print_board(FILE *out, const struct home *home, const char *shared_path,
                 int today, struct fault *fault);

#endif
