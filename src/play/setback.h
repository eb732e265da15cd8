/* A setback is the reason why a press or a release threw nothing. This file
 * notes it, and tells the player. */
#ifndef PLAY_SETBACK_H
#define PLAY_SETBACK_H

#include "paint/canvas.h"
#include "rules/charge.h"

/* When delay spoils many throws, the game offers untimed play, in which the
 * power is set by hand. This key accepts the offer, and a second press undoes
 * that. */
#define UNTIMED_KEY 'u'

enum setback {
    SETBACK_NONE,
    SETBACK_TOO_QUICK,  /* the player let go before the meter had risen */
    SETBACK_CANCELLED,  /* as by Esc, the right button or a loss of focus */
    SETBACK_HELD_EARLY, /* the press began before the player could throw */
    SETBACK_FIRST_TAP,  /* a finger's first tap, which only aims */
    SETBACK_BUNCHED,    /* a mouse's press and release arrived together */
    SETBACK_STALL,      /* network delay spoilt the throw */
    /* Delay spoilt many throws, so play without timing is offered. */
    SETBACK_MANY_STALLS,
    SETBACK_NOW_UNTIMED, /* the offer was taken */
};

/* The recent setbacks. It starts as all zero. */
struct setbacks {
    enum setback showing;
    unsigned stalls; /* a bit for each recent throw, set if delay spoilt it */
};

/* Sets `showing` and `stalls` from `result`. Call this whenever the power meter
 * stops, whether or not an arrow flew. */
void setbacks_take_result(struct setbacks *setbacks, enum charge_result result);
/* Whether the setback that is showing blames the network, as SETBACK_BUNCHED
 * and all after it do. */
bool setbacks_blame_link(const struct setbacks *setbacks);
/* Acts on UNTIMED_KEY. Returns false if there is no offer to accept or undo. */
bool setbacks_take_untimed_key(struct setbacks *setbacks);
/* Draws the setback above the bottom line. Returns false if there is none. */
bool setbacks_draw(const struct setbacks *setbacks, struct canvas *canvas);

#endif
