/* The words around the scene: readings, notices, verdicts and plaques. */
#ifndef WIDGETS_HUD_H
#define WIDGETS_HUD_H

#include "base/text.h"
#include "widgets/prompt.h"

/* A labelled value, such as the number of hits. */
struct reading {
    const char *label;
    struct sentence value;
};

/* The gauges are the figures for angle, power and speed, not the power meter.
 * Below this width they have their row to themselves. */
#define HUD_WIDE_COLS 76
#define HUD_SCORE_COL 5 /* the column that points fly to */
/* The line for hud_readings() that is beside the gauges, or else under them. */
#define HUD_BESIDE_GAUGES 1

enum plaque { PLAQUE_PLAIN, PLAQUE_FESTIVE, PLAQUE_GRAND };

/* Clears the top row, and draws the score at its left. Returns the column after
 * the room for `value`, which is at least `value_cols` wide. */
int hud_score(struct canvas *canvas, const char *label, const char *value,
              int value_cols, bool lit);
/* Draws the gauges on the second row. The speed is in world units a step. */
void hud_gauges(struct canvas *canvas, int angle_tenths, int power_hundredths,
                int speed_hundredths);
int hud_readings_cols(const struct canvas *canvas,
                      const struct reading *readings, int count);
/* Draws readings at the right of line 0 or HUD_BESIDE_GAUGES. */
void hud_readings(struct canvas *canvas, int line,
                  const struct reading *readings, int count);
int hud_row_under_readings(const struct canvas *canvas);
/* Draws a few words so that they stand out from any scene. */
void hud_badge(struct canvas *canvas, int col, int row, const char *text);
/* Draws a notice above the prompt. A tap on it presses `key`, if not 0. */
void hud_notice(struct canvas *canvas, const char *text, int key);
/* Draws a remark on the floor of the scene, such as how a throw went. */
void hud_verdict(struct canvas *canvas, enum ink ink, const char *text);
/* Draws a plaque in the sky. The Chinese, marked with N_(), is left out where
 * it cannot be shown. */
void hud_plaque(struct canvas *canvas, const char *chinese, const char *words,
                enum plaque kind);
void hud_too_small(struct canvas *canvas);

#endif
