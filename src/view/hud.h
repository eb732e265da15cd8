/* The words around the scene: readings, notices, verdicts and plaques. */
#ifndef VIEW_HUD_H
#define VIEW_HUD_H

#include "base/text.h"
#include "view/prompt.h"

/* A word and its number. */
struct reading {
    const char *label;
    struct sentence value;
};

/* Below this width the readings take two rows. */
#define HUD_WIDE_COLS 76

/* Text on a bar of its own, with a margin. Returns the column after it. */
int hud_label(struct canvas *canvas, int col, int row, enum ink ink,
              const char *text);
void hud_gauges(struct canvas *canvas, int angle_tenths, int power_hundredths,
                int speed_hundredths);
/* Readings at the right. Line 0 shares the gauges' row if there is room. */
void hud_readings(struct canvas *canvas, int line,
                  const struct reading *readings, int count);
/* Above the prompt: something to know. A tap on it stands for `key`, or 0. */
void hud_notice(struct canvas *canvas, const char *text, int key);
/* On the floor: how the last throw went. */
void hud_verdict(struct canvas *canvas, enum ink ink, const char *text);
/* A plaque in the sky. The Chinese is left out where it cannot be shown. */
void hud_plaque(struct canvas *canvas, const char *chinese, const char *words,
                bool festive);
void hud_too_small(struct canvas *canvas);

#endif
