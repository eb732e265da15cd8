/* Text as lines of words, whatever an editor or a chat did to its spacing. */
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include <stdbool.h>
#include <stddef.h>

#include "base/fault.h"

#define LINE_MOST_WORDS 40
#define LINE_SIZE 320

struct lines {
    const char *next, *end;
    int number;             /* of the line last read, from 1 */
    const char *separators; /* that count as spaces */
    char comment;           /* starts one, or is 0 */
    int typed_words; /* how many of a line's words are read as people type */
    bool drops_sign; /* a = or : may stand between those words and the rest */
};

struct line {
    int words;
    const char *word[LINE_MOST_WORDS];
    bool fenced;  /* it starts with a chat's ``` or ~~~ */
    bool garbled; /* too long, or with a NUL: the words are only its start */
    char text[LINE_SIZE];
    const char *start, *end; /* in the text that was read, less any comment */
};

struct line_text {
    char text[LINE_SIZE];
};

/* For what the game wrote: only spaces part the words. */
struct lines lines_begin(const char *text, size_t length);
/*
 * For what a person wrote. The marks = : , ; and quotes part words too, #
 * starts a comment, each character is read as typed_plain() gives it, and a
 * unit stays with its number. The first word may have _ for -. So `x=８３０,
 * tilt：45 °` has the words x, 830, tilt and 45°.
 */
struct lines lines_begin_typed(const char *text, size_t length);
/* Skips blank lines and a chat's code fences; false at the end. */
bool lines_next(struct lines *lines, struct line *line);
/* Reads a line again, as lines_begin_typed() would. It may have no words. */
void line_read_as_typed(struct line *line);
/*
 * The same for just its first few words. The rest is free text, and keeps all
 * its marks, but for one = or : before it if `drop_sign` is set.
 */
void line_read_with_text(struct line *line, int typed_words, bool drop_sign);
/* By its byte-order mark. */
bool lines_are_utf16(const char *text);

/* Reads a file's first line, "MAGIC VERSION". Returns the version, or 0. */
int lines_take_version(struct lines *lines, const char *magic, int newest,
                       struct fault *fault);
/* The words from this one on, with a space between each two. */
struct line_text line_join(const struct line *line, int first_word);

/* The word's place among the choices, in either letter case; or -1. */
int word_find(const char *word, const char *const *choices, int count);
/* The same, with a fault that lists them. */
bool word_choose(const char *what, const char *word, const char *const *choices,
                 int count, int *place, struct fault *fault);

#endif
