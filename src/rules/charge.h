/*
 * A charge turns a press and a release into a power. Each frame is stamped with
 * the time of the step that it shows, and a release comes with the stamp of the
 * frame that the player saw (`seen`). That step is thrown, however late the
 * release arrives.
 */
#ifndef RULES_CHARGE_H
#define RULES_CHARGE_H

#include "base/nanos.h"
#include "rules/meter.h"

/* A plain click is shorter than this, and is no throw. */
#define CHARGE_FEWEST_STEPS 7

enum charge_result {
    CHARGE_PENDING,
    CHARGE_THROWN, /* charge_power() gives the power */
    CHARGE_FUMBLED,
    CHARGE_TOO_SHORT,
    CHARGE_CANCELLED,
    CHARGE_STALLED,    /* a slow connection spoilt the throw */
    CHARGE_BUNCHED,    /* a mouse's press and release arrived together */
    CHARGE_FIRST_TAP,  /* no throw: CLICK_FIRST_TAP in term/event.h */
    CHARGE_ONLY_AIMED, /* no throw: a finger's tap (CLICK_TAP) */
};

struct charge {
    const struct meter *meter; /* set this before charge_begin() */
    bool running;
    nanos began;
    int step;         /* how far the charge has run */
    int shown_step;   /* what the meter displays */
    nanos full_since; /* when it reached full power, or NEVER */
    bool noted;       /* a release will throw `noted_step`, whatever it saw */
    int noted_step;
    bool stopped; /* the meter stays at `noted_step` */
};

void charge_begin(struct charge *charge, nanos now);
/* Notes the step seen, for a release that will be recognised only later. */
void charge_note(struct charge *charge, nanos seen, bool stop_meter);
void charge_drop_note(struct charge *charge);
bool charge_note_would_throw(const struct charge *charge);
enum charge_result charge_release(struct charge *charge, nanos seen);
enum charge_result charge_cancel(struct charge *charge);
/* Ends the charge with no throw, and returns `reason` if it was running. */
enum charge_result charge_drop(struct charge *charge,
                               enum charge_result reason);

/* Runs the meter. Held too long, the charge is fumbled or cancelled. */
enum charge_result charge_advance(struct charge *charge, nanos now, nanos seen);
/* Returns when charge_advance() is next due, or NEVER. */
nanos charge_deadline(const struct charge *charge, nanos now);
/* Returns the stamp for a frame drawn now, or 0 if there is no charge. */
nanos charge_stamp(const struct charge *charge);
int charge_power(const struct charge *charge); /* in hundredths */

#endif
