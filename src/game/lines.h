/* Text as lines of words, whatever an editor or a chat did to its spacing. */
#ifndef GAME_LINES_H
#define GAME_LINES_H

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
};

struct line {
    int words;
    const char *word[LINE_MOST_WORDS];
    bool fenced;  /* it starts with a chat's ``` */
    bool garbled; /* too long, or with a NUL: the words are only its start */
    char text[LINE_SIZE];
    const char *start, *end; /* of its words, in the text that was read */
};

struct line_text {
    char text[LINE_SIZE];
};

struct lines lines_begin(const char *text, size_t length);
/* Skips blank lines and a chat's ``` fences; false at the end. */
bool lines_next(struct lines *lines, struct line *line);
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
