/* The words around the scene: readings, notices, verdicts and plaques. */
#ifndef WIDGETS_HUD_H
#define WIDGETS_HUD_H

#include "base/text.h"
#include "widgets/prompt.h"

/* A word and its number. */
struct reading {
    const char *label;
    struct sentence value;
};

/* Below this width the gauges have their row to themselves. */
#define HUD_WIDE_COLS 76
#define HUD_SCORE_COL 5
/* For hud_readings(): on the gauges' row, or under it. */
#define HUD_BESIDE_GAUGES 1

enum plaque { PLAQUE_PLAIN, PLAQUE_FESTIVE, PLAQUE_GRAND };

/* Clears the top row, and leads it. Returns the column after the room for
 * `value`. */
int hud_score(struct canvas *canvas, const char *label, const char *value,
              int value_cols, bool lit);
/* On the second row, quietly. */
void hud_gauges(struct canvas *canvas, int angle_tenths, int power_hundredths,
                int speed_hundredths);
int hud_readings_cols(const struct canvas *canvas,
                      const struct reading *readings, int count);
/* At the right of the top row, or HUD_BESIDE_GAUGES. */
void hud_readings(struct canvas *canvas, int line,
                  const struct reading *readings, int count);
int hud_row_under_readings(const struct canvas *canvas);
/* A few words that stand out from any scene. */
void hud_badge(struct canvas *canvas, int col, int row, const char *text);
/* Above the prompt: something to know. A tap on it stands for `key`, or 0. */
void hud_notice(struct canvas *canvas, const char *text, int key);
/* On the floor: how the last throw went. */
void hud_verdict(struct canvas *canvas, enum ink ink, const char *text);
/* A plaque in the sky. The Chinese, marked with N_(), is left out where it
 * cannot be shown. */
void hud_plaque(struct canvas *canvas, const char *chinese, const char *words,
                enum plaque kind);
void hud_too_small(struct canvas *canvas);

#endif
