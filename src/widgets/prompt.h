/* The bottom line: what to press now. Every key in it can also be tapped. */
#ifndef WIDGETS_PROMPT_H
#define WIDGETS_PROMPT_H

#include "paint/canvas.h"

/*
 * A sentence, and a form that fits 40 columns, both marked with N_(). A key is
 * written by its own name, as {Enter} or {q}, or else as {label|name}. The name
 * Arrows stands for all four.
 */
struct phrase {
    const char *full, *brief;
};

void prompt_draw(struct canvas *canvas, const char *full, const char *brief);
void prompt_draw_on_row(struct canvas *canvas, int row, struct phrase phrase);

/* These two measure and draw named keys anywhere else on the screen. They take
 * text that is already translated. */
int prompt_width(struct canvas *canvas, const char *text);
int prompt_put(struct canvas *canvas, int col, int row, const char *text);

#endif
