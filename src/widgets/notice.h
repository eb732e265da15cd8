/* A message over the screen. After time to read it, any press clears it. */
#ifndef WIDGETS_NOTICE_H
#define WIDGETS_NOTICE_H

#include <stdbool.h>

#include "base/macros.h"
#include "base/nanos.h"

/* A notice with an empty text is not shown. */
struct notice {
    char text[400];
    nanos age;            /* how long it has been shown */
    bool offers_lag_test; /* it offers the `t` key, which starts the lag test */
};

void notice_show(struct notice *notice, const char *format, ...)
    PRINTF_LIKE(2, 3);
void notice_clear(struct notice *notice);

#endif
