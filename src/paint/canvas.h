/* A grid to draw on, in whichever form the terminal can show. */
#ifndef PAINT_CANVAS_H
#define PAINT_CANVAS_H

#include "paint/ink.h"
#include "paint/viewport.h"
#include "term/event.h"
#include "term/grid.h"

/* A cell's tag. Screens number their buttons from TAG_BUTTON up. */
enum { TAG_NONE, TAG_FRONT, TAG_BUTTON, TAG_KEY = 128 };
#define CANVAS_MOST_BUTTONS (TAG_KEY - TAG_BUTTON)

/* All zero until the first canvas_fit(). */
struct canvas {
    struct display display;
    struct viewport viewport;
    struct grid grid;
    bool drops_presses; /* for now, so nothing drawn should invite one */
    /* Or NULL. Told of each text before it is drawn, so that a test can find
     * what is cut or covered. */
    void (*on_text)(const struct canvas *canvas, int col, int row, int end_col,
                    const char *text);
};

/* False if memory ran out. */
bool canvas_fit(struct canvas *canvas, const struct display *display);
void canvas_free(struct canvas *canvas);
/* With 256 colours the scene is painted; with fewer it is drawn in lines. */
bool canvas_is_painted(const struct canvas *canvas);
/* With block characters too, so are the people, the pot and the arrow. */
bool canvas_has_pixels(const struct canvas *canvas);

/* Everything here is clipped to the grid. */
void canvas_clear(struct canvas *canvas, int col, int row, int cols, int rows,
                  enum ink ground);
/* Keeps the cell's ground. Returns the cell, or NULL outside the grid. */
struct cell *canvas_put(struct canvas *canvas, int col, int row, uint32_t glyph,
                        enum ink ink);
/* Makes what is there bold, and with `reversed` swaps its colours too. */
void canvas_embolden(struct canvas *canvas, int col, int row, int cols,
                     bool reversed);
/* Marks cells as a button; a chosen one stands out, with or without colour. */
void canvas_button(struct canvas *canvas, int col, int row, int cols,
                   int number, bool chosen);
/* A button in a list. The cursor rests on the chosen one. */
void canvas_choice(struct canvas *canvas, int col, int row, int cols,
                   int number, bool chosen);
/* The button's number, or -1. */
int canvas_button_at(const struct canvas *canvas, int col, int row);
int canvas_button_pressed(const struct canvas *canvas,
                          const struct event *event);
/* Marks cells so that a press there stands for a key, unless that is 0. */
void canvas_key(struct canvas *canvas, int col, int row, int cols, int key);
/* 0 if the event is no press on such a cell. */
int canvas_key_pressed(const struct canvas *canvas, const struct event *event);

/* Any bytes are safe here. Returns the column after the text. */
int canvas_text(struct canvas *canvas, int col, int row, enum ink ink,
                const char *text);
int canvas_text_width(const struct canvas *canvas, const char *text);
/* What is left of the text once it has filled this many columns. */
const char *canvas_text_beyond(const struct canvas *canvas, const char *text,
                               int cols);
/* Stops before `end_col`. */
int canvas_text_until(struct canvas *canvas, int col, int row, int end_col,
                      enum ink ink, const char *text);
void canvas_centred(struct canvas *canvas, int row, enum ink ink,
                    const char *text);

#endif
