/* Why a press or a release threw nothing, and how the player is told. */
#ifndef PLAY_SETBACK_H
#define PLAY_SETBACK_H

#include "paint/canvas.h"
#include "rules/charge.h"

/* The key that accepts the offer of untimed play, or undoes that. */
#define UNTIMED_KEY 'u'

enum setback {
    SETBACK_NONE,
    SETBACK_TOO_QUICK,
    SETBACK_CANCELLED,
    SETBACK_HELD_EARLY, /* the press began before the turn did */
    SETBACK_FIRST_TAP,  /* for this and the next two, see enum charge_result */
    SETBACK_BUNCHED,
    SETBACK_STALL,
    SETBACK_MANY_STALLS, /* with the offer of untimed play */
    SETBACK_NOW_UNTIMED, /* the offer was taken */
};

/* The recent setbacks. It starts as all zero. */
struct setbacks {
    enum setback showing;
    unsigned stalls; /* a bit for each recent throw, set if it was given back */
};

/* Takes the end of each charge, whatever came of it. */
void setbacks_take_result(struct setbacks *setbacks, enum charge_result result);
/* Whether what is showing names the link as a cause. */
bool setbacks_blame_link(const struct setbacks *setbacks);
/* Takes UNTIMED_KEY. False unless untimed play is on offer or just taken. */
bool setbacks_take_untimed_key(struct setbacks *setbacks);
/* Draws the setback on the verdict's line. False if there is none. */
bool setbacks_draw(const struct setbacks *setbacks, struct canvas *canvas);

#endif
