#include "view/wrap.h"

#include <string.h>

#include "base/macros.h"
#include "base/utf8.h"

/* From here up lie the scripts that put no spaces between words. */
#define FIRST_IDEOGRAPHIC 0x2e80

static bool
is_among(uint32_t code, const uint32_t *codes)
{
    while (*codes != 0 && *codes != code)
        codes++;
    return *codes != 0;
}

static bool
may_break_between(uint32_t before, uint32_t after)
{
    if (after == ' ')
        return true;
    return (before >= FIRST_IDEOGRAPHIC || after >= FIRST_IDEOGRAPHIC) &&
           !is_among(before, U"（「『《(") &&
           !is_among(after, U"，。、：；！？）」』》,.:;!?)");
}

/* At the last break up to `limit` that a sentence has room for; with none,
 * after the last such character. */
static const char *
line_end(const char *start, const char *limit)
{
    const char *next = start, *last_break = NULL;
    uint32_t before = utf8_next(&next);
    const char *last_fit = next;

    while (next <= limit && next - start < (long)sizeof(struct sentence)) {
        last_fit = next;
        if (*next == '\0')
            return next;
        uint32_t after = utf8_next(&next);

        if (may_break_between(before, after))
            last_break = last_fit;
        before = after;
    }
    return last_break != NULL ? last_break : last_fit;
}

struct sentence
wrap_line(const struct canvas *canvas, const char **text, int cols)
{
    const char *start = *text;
    const char *end = line_end(start, canvas_text_beyond(canvas, start, cols));

    *text = end + strspn(end, " ");
    return text_start(start, (size_t)(end - start));
}
