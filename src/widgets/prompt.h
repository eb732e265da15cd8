/* The bottom line: what to press now. Every key in it can also be tapped. */
#ifndef WIDGETS_PROMPT_H
#define WIDGETS_PROMPT_H

#include "paint/canvas.h"

/* A sentence, and a form that fits 40 columns. Both are untranslated, and
 * marked with N_(). In them, {Enter} or {q} shows a key's name and can be
 * tapped. {Any key|x} shows "Any key", and a tap on it presses x. On a touch
 * screen, the key name Arrows draws the four arrow keys. */
struct phrase {
    const char *full, *brief;
};

/* These two draw the full form if it fits, and otherwise the brief one. */
void prompt_draw(struct canvas *canvas, const char *full, const char *brief);
void prompt_draw_on_row(struct canvas *canvas, int row, struct phrase phrase);

/* These two measure and draw a translated text with such keys, anywhere on the
 * screen. prompt_put() returns the column after the text. */
int prompt_width(struct canvas *canvas, const char *text);
int prompt_put(struct canvas *canvas, int col, int row, const char *text);

#endif
