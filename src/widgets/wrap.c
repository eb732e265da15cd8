#include "widgets/wrap.h"

#include <string.h>
#include <utf8proc.h>
#include <wchar.h>

#include "base/macros.h"
#include "base/typed.h"
#include "base/unicode.h"
#include "base/utf8.h"

/* How good a place is for a line to end. The better come later. */
enum gap { GAP_BESIDE_MARK, GAP_IN_WORD, GAP_BETWEEN_WORDS };

static bool
opens(uint32_t code)
{
    utf8proc_category_t category = utf8proc_category((int32_t)code);

    return category == UTF8PROC_CATEGORY_PS || category == UTF8PROC_CATEGORY_PI;
}

/* Whether a character is a closing mark, even with a space before it. */
static bool
closes(uint32_t code)
{
    wchar_t plain = (wchar_t)typed_plain(code);
    utf8proc_category_t category = utf8proc_category((int32_t)code);

    return category == UTF8PROC_CATEGORY_PE ||
           category == UTF8PROC_CATEGORY_PF ||
           (plain != 0 && wcschr(L",.:;!?", plain) != NULL);
}

/* Whether a character must stay with the one before it, as … and 々 must. */
static bool
clings(uint32_t code)
{
    utf8proc_category_t category = utf8proc_category((int32_t)code);

    return closes(code) || category == UTF8PROC_CATEGORY_PO ||
           category == UTF8PROC_CATEGORY_PD ||
           category == UTF8PROC_CATEGORY_LM ||
           wcschr(L"°℃～", (wchar_t)code) != NULL;
}

/* The scripts that are drawn wide put no spaces between their words. */
static bool
is_wide(uint32_t code)
{
    return utf8proc_charwidth((int32_t)code) == 2;
}

/* `before` is the last character that is not a space. */
static enum gap
gap_before(const char *text, uint32_t before)
{
    const char *word = text + strspn(text, " ");
    bool spaced = word > text;
    uint32_t after = utf8_next(&word);

    if (opens(before) || (spaced ? closes(after) : clings(after)))
        return GAP_BESIDE_MARK;
    return spaced || is_wide(before) || is_wide(after) ? GAP_BETWEEN_WORDS
                                                       : GAP_IN_WORD;
}

/*
 * The last of the best gaps up to `limit`, where any gap from `good_enough` up
 * counts as the best. A line has at least one character, and fits a sentence.
 */
static const char *
line_end(const char *start, const char *limit, enum gap good_enough)
{
    const char *end = start, *next = start;
    enum gap best = GAP_BESIDE_MARK;

    if (limit - start >= (long)sizeof(struct sentence))
        limit = start + sizeof(struct sentence) - 1;
    while (*next != '\0') {
        const char *character = next;

        next = unicode_character_end(character);
        if (next > limit && end > start)
            break;
        if (*next == '\0')
            return next;
        if (*character == ' ' && end > start)
            continue;

        enum gap gap = gap_before(next, utf8_next(&character));

        if (gap >= LESSER(best, good_enough)) {
            best = gap;
            end = next;
        }
    }
    return end;
}

static struct sentence
take_line(const struct canvas *canvas, const char **text, int cols,
          enum gap good_enough)
{
    const char *start = *text;
    const char *end =
        line_end(start, canvas_text_beyond(canvas, start, cols), good_enough);
    struct sentence line = text_start(start, (size_t)(end - start));

    /* Only a letter under a hundred accents is longer than a sentence. */
    utf8_drop_unfinished(line.text);
    *text = end + strspn(end, " ");
    return line;
}

struct sentence
wrap_line(const struct canvas *canvas, const char **text, int cols)
{
    return take_line(canvas, text, cols, GAP_BETWEEN_WORDS);
}

struct paragraph
wrap_paragraph(const struct canvas *canvas, const char *text, int cols,
               int most_rows)
{
    struct paragraph paragraph;
    const char *rest;
    int good_enough = GAP_BETWEEN_WORDS;

    do {
        paragraph.rows = paragraph.cols = 0;
        for (rest = text; *rest != '\0' &&
                          paragraph.rows < LESSER(most_rows, WRAP_MOST_ROWS);) {
            struct sentence *row = &paragraph.row[paragraph.rows++];

            *row = take_line(canvas, &rest, cols, (enum gap)good_enough);
            paragraph.cols =
                GREATER(paragraph.cols, canvas_text_width(canvas, row->text));
        }
    } while (*rest != '\0' && good_enough-- > GAP_BESIDE_MARK);
    return paragraph;
}

int
wrap_draw(struct canvas *canvas, int col, int row, enum ink ink,
          const struct paragraph *words)
{
    for (int i = 0; i < words->rows; i++)
        canvas_text(canvas, col, row++, ink, words->row[i].text);
    return row;
}
