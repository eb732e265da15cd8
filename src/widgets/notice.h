/* A message over the screen, which stays until there was time to read it. */
#ifndef WIDGETS_NOTICE_H
#define WIDGETS_NOTICE_H

#include <stdbool.h>

#include "base/macros.h"
#include "base/nanos.h"

/* A notice with an empty text is not shown. */
struct notice {
    char text[400];
    nanos age;
    bool offers_lag_test; /* its `t` key opens SCREEN_TAP_ALONG */
};

void notice_show(struct notice *notice, const char *format, ...)
    PRINTF_LIKE(2, 3);
void notice_clear(struct notice *notice);

#endif
