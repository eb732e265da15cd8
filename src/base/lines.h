/* Reading text as lines of words, however an editor or a chat has spaced it. */
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include <stdbool.h>
#include <stddef.h>

#include "base/fault.h"

#define LINE_MOST_WORDS 40
#define LINE_SIZE 320

struct lines {
    const char *next, *end;
    int number;   /* of the line last read, counting from 1 */
    char comment; /* the character that starts a comment, or 0 */
    /* This many words of each line are read by lines_begin_typed()'s rules. */
    int typed_words;
    bool drops_sign; /* whether one = or : after those words is dropped */
};

struct line {
    int words;
    const char *word[LINE_MOST_WORDS];
    bool fenced; /* whether it starts with a code fence, ``` or ~~~ */
    /* Whether the line was too long or held a NUL, and so was cut short. */
    bool garbled;
    char text[LINE_SIZE];
    const char *start, *end; /* the line in the source, less any comment */
};

struct line_text {
    char text[LINE_SIZE];
};

/* Begins reading text that the game wrote, where only spaces separate words. */
struct lines lines_begin(const char *text, size_t length);
/* Begins reading text that a person wrote. The marks = : , ; and quotes also
 * separate words, and # starts a comment. Each character goes through
 * typed_plain(), a unit stays with its number, and the first word may have _
 * for -. So `x=８３０, tilt：45 °` has the words x, 830, tilt and 45°. */
struct lines lines_begin_typed(const char *text, size_t length);
/* Reads a line, skipping blank ones, code fences and ---. False at the end. */
bool lines_next(struct lines *lines, struct line *line);
/* Reads a line again, as lines_begin_typed() would. It may have no words. */
void line_read_as_typed(struct line *line);
/* Reads a line again, with only its first few words read as typed. The rest
 * keeps its punctuation, except for one leading = or : if `drop_sign` is
 * set. */
void line_read_with_text(struct line *line, int typed_words, bool drop_sign);
/* Whether the text starts with a UTF-16 byte-order mark. */
bool lines_are_utf16(const char *text);

/* Reads the first line, "MAGIC VERSION". Returns VERSION, or 0 on a fault. */
int lines_take_version(struct lines *lines, const char *magic, int newest,
                       struct fault *fault);
/* Joins the words from `first_word` onwards, with single spaces. */
struct line_text line_join(const struct line *line, int first_word);

/* Returns the word's index among the choices, ignoring letter case, or -1. */
int word_find(const char *word, const char *const *choices, int count);
/* Sets `place` by word_find(). A fault names `what`, and lists the choices. */
bool word_choose(const char *what, const char *word, const char *const *choices,
                 int count, int *place, struct fault *fault);

#endif
