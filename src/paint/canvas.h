/* The grid of cells that screens draw on, and its text and buttons. */
#ifndef PAINT_CANVAS_H
#define PAINT_CANVAS_H

#include "base/text.h"
#include "paint/ink.h"
#include "paint/viewport.h"
#include "term/event.h"
#include "term/grid.h"

/*
 * A cell's `tag` says what the cell holds. TAG_FRONT is a thing that lines must
 * not be drawn over. TAG_PUZZLE is a thing that the player aims by, such as a
 * pot or the meter, which panels should not hide. TAG_PANEL is a panel or a
 * bar. A button has TAG_BUTTON plus its number, and a cell that can be tapped
 * in place of a key has TAG_KEY plus that key.
 */
enum { TAG_NONE, TAG_FRONT, TAG_PUZZLE, TAG_PANEL, TAG_BUTTON, TAG_KEY = 128 };
#define CANVAS_MOST_BUTTONS (TAG_KEY - TAG_BUTTON)

struct box {
    int col, row, cols, rows;
};

/* A canvas is all zero until the first canvas_fit(). */
struct canvas {
    struct display display;
    struct viewport viewport;
    struct grid grid;
    bool drops_presses; /* presses are ignored, so hide the Throw button */
    /* Only tests set this. It is called for each text that is drawn. */
    void (*on_text)(const struct canvas *canvas, int col, int row, int end_col,
                    const char *text);
};

/* Sizes the canvas to the display. Returns false if memory ran out. */
bool canvas_fit(struct canvas *canvas, const struct display *display);
void canvas_free(struct canvas *canvas);
/* With 256 colours or more the scene is painted; else it is drawn in lines. */
bool canvas_is_painted(const struct canvas *canvas);
/* Whether the window is tall enough for blank rows and other extras. */
bool canvas_is_tall(const struct canvas *canvas);
/* Whether what was painted for one display suits another of the same size. */
bool canvas_paints_alike(const struct display *a, const struct display *b);

/* All drawing is clipped to the grid. `ground` is the background colour. */
void canvas_clear(struct canvas *canvas, int col, int row, int cols, int rows,
                  enum ink ground);
/* Like canvas_clear(), but tags the cells as TAG_PANEL, so that panels that are
 * placed later can avoid them. */
void canvas_cover(struct canvas *canvas, int col, int row, int cols, int rows,
                  enum ink ground);
/* Copies as much of a picture as fits into a box, from its top left. */
void canvas_paste(struct canvas *canvas, struct box box,
                  const struct grid *picture);
/* Whether a cell holds part of a panel, a bar or a button. */
bool canvas_is_covered(const struct canvas *canvas, int col, int row);
/*
 * Draws a glyph on the cell's present background. In a painting, the ink of any
 * glyph but a block is darkened or lightened until it can be read. Returns the
 * cell, or NULL outside the grid.
 */
struct cell *canvas_put(struct canvas *canvas, int col, int row, uint32_t glyph,
                        enum ink ink);
/* Makes cells bold, and with `reversed` swaps their colours too. */
void canvas_embolden(struct canvas *canvas, int col, int row, int cols,
                     bool reversed);
/* Marks cells as a button; a chosen one stands out, with or without colour. */
void canvas_button(struct canvas *canvas, int col, int row, int cols,
                   int number, bool chosen);
/* Like canvas_button(), for a list: the cursor rests on the chosen one. */
void canvas_choice(struct canvas *canvas, int col, int row, int cols,
                   int number, bool chosen);
/* These return the number of the button at a cell, or under a press, or -1. */
int canvas_button_at(const struct canvas *canvas, int col, int row);
int canvas_button_pressed(const struct canvas *canvas,
                          const struct event *event);
/* Marks cells so that a press there stands for a key, unless that is 0. */
void canvas_key(struct canvas *canvas, int col, int row, int cols, int key);
/* Returns the key that a pressed cell stands for, or 0. */
int canvas_key_pressed(const struct canvas *canvas, const struct event *event);

/* Draws text, which may hold any bytes. Returns the column after it. */
int canvas_text(struct canvas *canvas, int col, int row, enum ink ink,
                const char *text);
int canvas_text_width(const struct canvas *canvas, const char *text);
/* Returns the rest of the text, after the part that fits in `cols` columns. */
const char *canvas_text_beyond(const struct canvas *canvas, const char *text,
                               int cols);
/* Returns the part that fits. */
struct sentence canvas_text_cut(const struct canvas *canvas, const char *text,
                                int cols);
/* Likewise, but ends with dots if some is left out. */
struct sentence canvas_text_shorten(const struct canvas *canvas,
                                    const char *text, int cols);
/* Draws the part of the text that fits before `end_col`. */
int canvas_text_until(struct canvas *canvas, int col, int row, int end_col,
                      enum ink ink, const char *text);
void canvas_centred(struct canvas *canvas, int row, enum ink ink,
                    const char *text);

#endif
