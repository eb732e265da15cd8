/* The text drawn over and around the scene (the head-up display). */
#ifndef WIDGETS_HUD_H
#define WIDGETS_HUD_H

#include "base/text.h"
#include "widgets/prompt.h"

/* A labelled value, such as the number of hits. */
struct reading {
    const char *label;
    struct sentence value;
};

/* From this width on, the second row has room for readings at its right. */
#define HUD_WIDE_COLS 76
#define HUD_SCORE_COL 5 /* the score's column, which won points fly to */
/* As the `line` of hud_readings(), this means the window's second row, or its
 * third in a window that is narrower than HUD_WIDE_COLS. */
#define HUD_SECOND_LINE 1

/* A plaque is a sign with a few words. Each kind is showier than the last. */
enum plaque { PLAQUE_PLAIN, PLAQUE_FESTIVE, PLAQUE_GRAND };

/* Clears the top row, and draws the score at its left, highlighted if `lit`.
 * `value` gets at least `value_cols` columns. Returns the next free column. */
int hud_score(struct canvas *canvas, const char *label, const char *value,
              int value_cols, bool lit);
/* Draws the angle, power and speed on the second row. The speed is in
 * hundredths of a world unit (see physics/field.h) for each 1/60 s. */
void hud_throw_figures(struct canvas *canvas, int angle_tenths,
                       int power_hundredths, int speed_hundredths);
int hud_readings_cols(const struct canvas *canvas,
                      const struct reading *readings, int count);
/* Draws readings at the right end of `line`, which is 0 or HUD_SECOND_LINE. */
void hud_readings(struct canvas *canvas, int line,
                  const struct reading *readings, int count);
int hud_row_under_readings(const struct canvas *canvas);
/* Draws a badge: a few words in reverse video, which stand out from any
 * scene. */
void hud_badge(struct canvas *canvas, int col, int row, const char *text);
/* Draws a badge that is flying to the top row, unless it would cover a
 * panel. */
void hud_passing_badge(struct canvas *canvas, int col, int row,
                       const char *text);
/* Draws a badge where there is room, as near as can be to the top left. */
void hud_label(struct canvas *canvas, const char *text);
/* Draws a short text with keys in it (see prompt.h) on a strip of paper, in the
 * free room that is nearest to a cell. */
void hud_keys(struct canvas *canvas, int col, int row, const char *keys);
/* Draws a message above the bottom line. A tap on the message presses `key`,
 * unless that is 0. */
void hud_notice(struct canvas *canvas, const char *text, int key);
/* Draws a remark just above the bottom line, such as how a throw went. */
void hud_verdict(struct canvas *canvas, enum ink ink, const char *text);
/* Draws a plaque in the sky. `chinese` is an untranslated term to put before
 * `words` where Unicode can be shown, or is empty. */
void hud_plaque(struct canvas *canvas, const char *chinese, const char *words,
                enum plaque kind);
/* Fills the window with a request to make it larger. */
void hud_too_small(struct canvas *canvas);

#endif
