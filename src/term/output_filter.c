#include "term/output_filter.h"

#include <stdlib.h>
#include <string.h>

#define ESC '\033'
#define SHIFT_IN '\017'
enum { SGR_FG = 30, SGR_BG = 40, SGR_INDEXED = 8, SGR_DEFAULT = 9 };
enum { SGR_BRIGHT = 60 };

/* Adds a parameter to an SGR sequence, which the caller closes with 'm'. */
static void
add_parameter(struct buffer *out, size_t start, int number)
{
    char digits[] = {(char)('0' + number / 100), (char)('0' + number / 10 % 10),
                     (char)('0' + number % 10)};
    size_t zeros = (size_t)(number < 100) + (size_t)(number < 10);

    buffer_add_text(out, out->length == start ? "\033[" : ";");
    buffer_add(out, digits + zeros, sizeof digits - zeros);
}

static void
add_colour(struct buffer *out, size_t start, int base, int colour)
{
    if (colour == 0) {
        add_parameter(out, start, base + SGR_DEFAULT);
    } else if (colour <= 8) {
        add_parameter(out, start, base + colour - 1);
    } else {
        add_parameter(out, start, base + SGR_INDEXED);
        add_parameter(out, start, 5);
        add_parameter(out, start, colour - 1);
    }
}

/* A blank shows only its background, so the foreground can wait. */
static void
catch_up(struct output_filter *filter, bool blank, struct buffer *out)
{
    struct rendition *actual = &filter->actual, *wanted = &filter->wanted;
    size_t start = out->length;

    if ((actual->bold && !wanted->bold) ||
        (actual->reverse && !wanted->reverse)) {
        add_parameter(out, start, 0);
        *actual = (struct rendition){0};
    }
    if (wanted->bold && !actual->bold)
        add_parameter(out, start, 1);
    if (wanted->reverse && !actual->reverse)
        add_parameter(out, start, 7);

    int fg = blank && !wanted->reverse ? actual->fg : wanted->fg;

    if (fg != actual->fg)
        add_colour(out, start, SGR_FG, fg);
    if (wanted->bg != actual->bg)
        add_colour(out, start, SGR_BG, wanted->bg);
    if (out->length > start)
        buffer_add(out, "m", 1);
    *actual = *wanted;
    actual->fg = fg;
}

static int
take_number(const char **text)
{
    int number = 0;

    for (; **text >= '0' && **text <= '9'; ++*text)
        number = (number * 10 + **text - '0') % 1000;
    if (**text == ';' || **text == ':')
        ++*text;
    return number;
}

static bool
take_colour(int code, const char **text, struct rendition *rendition)
{
    bool bright = code >= SGR_FG + SGR_BRIGHT;
    int plain = bright ? code - SGR_BRIGHT : code, which = plain % 10;
    int *colour = plain < SGR_BG ? &rendition->fg : &rendition->bg;

    if (plain < SGR_FG || plain > SGR_BG + SGR_DEFAULT)
        return false;
    if (which == SGR_DEFAULT)
        *colour = 0;
    else if (which != SGR_INDEXED)
        *colour = 1 + which + (bright ? 8 : 0);
    else if (take_number(text) == 5)
        *colour = 1 + take_number(text) % 256;
    else
        return false;
    return true;
}

static bool
take_rendition(struct output_filter *filter, const char *text)
{
    struct rendition rendition = filter->wanted;

    do {
        const char *before = text;
        int code = take_number(&text);

        if (text == before && *text != 'm')
            return false;
        if (code == 0)
            rendition = (struct rendition){0};
        else if (code == 1 || code == 22)
            rendition.bold = code == 1;
        else if (code == 7 || code == 27)
            rendition.reverse = code == 7;
        else if (code != 10 && !take_colour(code, &text, &rendition))
            return false; /* 10 is the usual font, which we never leave */
    } while (*text != 'm');
    filter->wanted = rendition;
    return true;
}

static void
finish_sequence(struct output_filter *filter, struct buffer *out)
{
    const char *body = filter->sequence + 2;
    bool csi = filter->sequence[1] == '[';
    char final = filter->sequence[filter->length - 1];

    /* We never leave ASCII's character set, so need never return to it. */
    if (strcmp(filter->sequence, "\033(B") == 0)
        return;
    if (csi && final == 'b') {
        for (int count = take_number(&body); count > 0; count--)
            buffer_add(out, &filter->last_printed, 1);
        return;
    }
    if (csi && final == 'm' && !filter->verbatim &&
        take_rendition(filter, body))
        return;
    if (!csi || !strchr("ABCDGHd", final))
        catch_up(filter, csi && strchr("JKX", final), out);
    if (csi && final == 'm')
        filter->verbatim = true;
    buffer_add(out, filter->sequence, filter->length);
}

static bool
is_complete(const struct output_filter *filter)
{
    char last = filter->sequence[filter->length - 1];

    if (filter->length == sizeof filter->sequence - 1)
        return true;
    if (filter->sequence[1] == '[')
        return filter->length > 2 && last >= '@';
    return last >= '0';
}

void
output_filter_run(struct output_filter *filter, const char *bytes,
                  size_t length, struct buffer *out)
{
    for (const char *byte = bytes; byte < bytes + length; byte++) {
        if (filter->length > 0 || *byte == ESC) {
            filter->sequence[filter->length++] = *byte;
            filter->sequence[filter->length] = '\0';
            if (filter->length > 1 && is_complete(filter)) {
                finish_sequence(filter, out);
                filter->length = 0;
            }
        } else if (*byte != SHIFT_IN) {
            if ((unsigned char)*byte >= ' ') {
                catch_up(filter, *byte == ' ', out);
                filter->last_printed = *byte;
            }
            buffer_add(out, byte, 1);
        }
    }
}
