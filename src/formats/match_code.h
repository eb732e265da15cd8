/* The name by which a layout is passed on: a number for rules 1, and else a
 * short code. */
#ifndef FORMATS_MATCH_CODE_H
#define FORMATS_MATCH_CODE_H

#include "base/fault.h"
#include "rules/rules.h"

/* Seeds up to this have codes of seven characters. */
#define LARGEST_SHORT_SEED ((1 << 25) - 1)

struct layout_name {
    const struct rules *rules; /* NULL for none */
    int64_t seed;
};

struct match_code {
    char text[32];
};

struct match_code match_code_format(struct layout_name name);
/* Letter case does not matter, and a mistyped character is noticed. No code
 * names a daily. */
bool match_code_parse(const char *text, struct layout_name *name,
                      struct fault *fault);

#endif
