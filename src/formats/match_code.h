/* The code by which players share a layout (rules/layout.h). In version 1 of
 * the rules it is the seed as a number, and later a few letters and digits. */
#ifndef FORMATS_MATCH_CODE_H
#define FORMATS_MATCH_CODE_H

#include "base/fault.h"
#include "rules/rules.h"

/* Seeds up to this have codes of seven characters. */
#define LARGEST_SHORT_SEED ((1 << 25) - 1)

struct layout_name {
    /* NULL if no layout is named */
    const struct rules *rules;
    int64_t seed;
};

struct match_code {
    char text[32];
};

struct match_code match_code_format(struct layout_name name);
/* Reads a code in either letter case, and notices a mistyped character. No code
 * can name the layout of a daily. */
bool match_code_parse(const char *text, struct layout_name *name,
                      struct fault *fault);

#endif
