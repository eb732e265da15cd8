/* Splits text into lines of words. It ignores the spacing, line endings and
 * Markdown code fences (``` or ~~~) that editors and chat programs add. */
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include <stdbool.h>
#include <stddef.h>

#include "base/fault.h"

#define LINE_MOST_WORDS 40
#define LINE_SIZE 320

/* A position in a text, and the rules by which the rest of it is split. */
struct lines {
    const char *next, *end;
    int number;   /* of the line last read, counting from 1 */
    char comment; /* the character that starts a comment, or 0 */
    /* How many words at the start of each line are split and converted as
     * lines_begin_typed() describes. Only spaces separate the later words. */
    int typed_words;
    bool drops_sign; /* whether an = or : right after those words is skipped */
};

struct line {
    int words;
    const char *word[LINE_MOST_WORDS];
    bool fenced; /* whether the line starts with a code fence */
    /* Whether the line was too long or held a NUL, and so was cut short. */
    bool garbled;
    char text[LINE_SIZE]; /* the storage that `word` points into */
    /* The line's place in the source text, up to any comment. */
    const char *start, *end;
};

/* A line's words as one string, which is passed by value. */
struct line_text {
    char text[LINE_SIZE];
};

/* Begins reading text that the game wrote, where only spaces separate words. */
struct lines lines_begin(const char *text, size_t length);
/* Begins reading text that a person typed. The marks = : , ; and quotes also
 * separate words, and # starts a comment. Full-width characters become ASCII, a
 * unit is joined to its number, and _ in the first word is read as -. So
 * `x=８３０, tilt：45 °` has the words x, 830, tilt and 45°. */
struct lines lines_begin_typed(const char *text, size_t length);
/* Reads the next line, skipping blank lines, code fences and rows of dashes.
 * Returns false at the end of the text. */
bool lines_next(struct lines *lines, struct line *line);
/* Splits the line again as typed text, which may leave it with no words. */
void line_read_as_typed(struct line *line);
/* Splits again a line that ends in free text, such as `title: Hit it, twice`.
 * The last two parameters are as `typed_words` and `drops_sign` in struct
 * lines. */
void line_read_with_text(struct line *line, int typed_words, bool drop_sign);
/* Whether the text starts with a UTF-16 byte-order mark. */
bool lines_are_utf16(const char *text);

/* Reads a file's first line, which must be the word `magic` and a version from
 * 1 to `newest`. Returns the version, or sets `fault` and returns 0. */
int lines_take_version(struct lines *lines, const char *magic, int newest,
                       struct fault *fault);
/* Joins the words from `first_word` onwards, with single spaces. */
struct line_text line_join(const struct line *line, int first_word);

/* Returns the word's index among the choices, ignoring letter case, or -1. */
int word_find(const char *word, const char *const *choices, int count);
/* Stores word_find()'s result in `place`. If the word is not a choice, returns
 * false with the message "<what> cannot be '<word>', but one of: <choices>". */
bool word_choose(const char *what, const char *word, const char *const *choices,
                 int count, int *place, struct fault *fault);

#endif
