/* Text as lines of words, whatever an editor or a chat did to its spacing. */
#ifndef GAME_LINES_H
#define GAME_LINES_H

#include <stdbool.h>
#include <stddef.h>

#define LINE_MOST_WORDS 10

struct lines {
    const char *next, *end;
    int number;             /* of the line last read, from 1 */
    const char *separators; /* that count as spaces */
    char comment;           /* starts one, or is 0 */
};

struct line {
    int words;
    const char *word[LINE_MOST_WORDS];
    bool garbled; /* too long, or with a NUL: the words are only its start */
    char text[160];
    const char *start, *end; /* of its words, in the text that was read */
};

struct lines lines_begin(const char *text, size_t length);
/* Skips blank lines and a chat's ``` fences; false at the end. */
bool lines_next(struct lines *lines, struct line *line);
/* By its byte-order mark. */
bool lines_are_utf16(const char *text);

#endif
