/* A charge is the time in which the power meter rises, one step every 1/60 s. A
 * press starts it, and a "release" (letting go, or a second tap) ends it. Over
 * a network the player sees the meter late. So each frame that is drawn carries
 * a stamp, the time of the meter step in it, and input comes with the stamp of
 * the frame that the player was seeing (`seen`). The throw gets the power of
 * that frame. */
#ifndef RULES_CHARGE_H
#define RULES_CHARGE_H

#include "base/nanos.h"
#include "rules/meter.h"

/* A charge of fewer steps than this is taken for a plain click, and throws
 * nothing. */
#define CHARGE_FEWEST_STEPS 7

enum charge_result {
    CHARGE_PENDING,    /* nothing has ended: still charging, or not charging */
    CHARGE_THROWN,     /* charge_power() gives the power */
    CHARGE_FUMBLED,    /* the meter ran past full power */
    CHARGE_TOO_SHORT,  /* no throw: fewer than CHARGE_FEWEST_STEPS steps */
    CHARGE_CANCELLED,  /* no throw: interrupted, or its release was missed */
    CHARGE_STALLED,    /* no throw: a slow connection spoilt the timing */
    CHARGE_BUNCHED,    /* no throw: a mouse's press and release came together */
    CHARGE_FIRST_TAP,  /* no throw: the tap that revealed a touch screen */
    CHARGE_ONLY_AIMED, /* no throw: a later tap on a touch screen, which aims */
};

struct charge {
    const struct meter *meter; /* set this before charge_begin() */
    bool running;
    nanos began;
    int step;         /* the meter's step at the present time */
    int shown_step;   /* the step drawn: `step`, unless stopped or ended */
    nanos full_since; /* when it reached full power, or NEVER */
    bool noted;       /* a release will use `noted_step` instead of `seen` */
    int noted_step;
    bool stopped; /* the meter is drawn standing still at `noted_step` */
};

void charge_begin(struct charge *charge, nanos now);
/* Most terminals do not report a key's release, which shows only later, when
 * the key stops repeating. This notes the step seen at a possible release, and
 * with `stop_meter` draws the meter standing there. charge_drop_note() forgets
 * the step if the key proves to be still down. */
void charge_note(struct charge *charge, nanos seen, bool stop_meter);
void charge_drop_note(struct charge *charge);
/* Whether a step is noted, and a release at that step would throw an arrow. */
bool charge_note_would_throw(const struct charge *charge);
/* Ends the charge, at the noted step if there is one, or else the step seen.
 * Returns CHARGE_THROWN, CHARGE_FUMBLED or CHARGE_TOO_SHORT, or CHARGE_PENDING
 * if no charge was running. */
enum charge_result charge_release(struct charge *charge, nanos seen);
/* Ends the charge with no throw, and returns `reason`. If no charge was
 * running, it returns CHARGE_PENDING. */
enum charge_result charge_drop(struct charge *charge,
                               enum charge_result reason);

/* Moves the meter on to `now`. A charge held past full power is fumbled or,
 * with a meter that does not fumble, cancelled after five seconds. Returns
 * CHARGE_PENDING unless one of those happens. */
enum charge_result charge_advance(struct charge *charge, nanos now, nanos seen);
/* Returns when charge_advance() is next due, or NEVER. */
nanos charge_deadline(const struct charge *charge, nanos now);
/* Returns the stamp for a frame drawn now, or 0 if there is no charge. */
nanos charge_stamp(const struct charge *charge);
/* Returns the power at `shown_step`, in hundredths: 1046 is shown as 10.46. */
int charge_power(const struct charge *charge);

#endif
