/*
 * The throw that is on screen, through its four phases: aiming, a scripted
 * thrower's wind-up, the flight and the result. It also keeps each seat's last
 * throw and coaching. Only play/turn*.c may change its fields.
 */
#ifndef PLAY_TURN_H
#define PLAY_TURN_H

#include "effects/animation.h"
#include "effects/celebration.h"
#include "effects/trail.h"
#include "play/coach.h"
#include "play/input.h"
#include "play/motion.h"
#include "play/setback.h"
#include "scenery/stage.h"

enum turn_event {
    TURN_NOTHING,
    TURN_LAUNCHED,
    TURN_GIVEN_BACK, /* the arrow is in the hand again, even if it had left */
    TURN_LANDED,
    TURN_OVER, /* the result has been shown */
};

/* Who throws next, and where. */
struct turn_plan {
    int seat;
    enum occupant thrower;
    struct view view;
    const struct field *field;
    /* The computer's or a record's throw, or NULL to wait for the player. */
    const struct attempt *script;
    bool takes_calls; /* the thrower names an opening; see enum call */
    enum call call;   /* the call to start with */
    bool is_deciding; /* the arrow will slow down near the rim */
    bool is_resting;  /* there is no arrow to throw until turn_rest(false) */
};

/* The banner for a throw, and the goal that the coach advises on next. */
struct turn_result {
    struct banner banner;
    struct goal goal;
};

struct last_throw {
    struct launch launch;
    int set_step; /* the field's step that was chosen, in untimed play */
    struct trail trail;
    struct coaching coaching;
};

struct turn {
    int seat;
    struct stage stage; /* without the thrower's stance or any celebration */
    struct motion motion;
    int first_step; /* the field's step when this phase began */
    struct meter meter;
    bool calm;   /* show little motion; copied from the display */
    bool guided; /* dots show the start of the flight */
    bool deciding, takes_calls, scripted, resting; /* see struct turn_plan */
    bool has_won; /* whoever is on stage has won, and cheers */
    bool untimed;
    int set_power;    /* the power chosen so far, in untimed play */
    int power_before; /* the seat's last power, in case this arrow comes back */
    struct attempt attempt;

    struct throw_input input;
    struct setbacks setbacks;
    struct animation animation;
    struct celebration celebration;
    struct last_throw last[MOST_SEATS];
};

/* The caller must have zeroed the turn. */
void turn_init(struct turn *turn, const struct meter *meter, bool untimed,
               bool guided, nanos now);
void turn_begin(struct turn *turn, const struct turn_plan *plan, nanos now);
/* Stops the throw that is under way and removes spent arrows. Aims are kept. */
void turn_abandon(struct turn *turn, nanos now);
/* Takes the arrow out of the hand, or puts it back. */
void turn_rest(struct turn *turn, bool resting, nanos now);
/* Removes spent arrows, trails and bands, which mean nothing in a new place. */
void turn_clear(struct turn *turn);
/* Leaves an arrow where this flight ended. */
void turn_add_arrow(struct turn *turn, int seat, const struct flight *flight,
                    const struct field *released);
/* Restores an earlier attempt's arrow and aim, as when a round is resumed. */
void turn_recall(struct turn *turn, int seat, struct attempt attempt,
                 const struct field *field);
/* Lights the rings that have been threaded, given as a bit for each. */
void turn_light_rings(struct turn *turn, unsigned rings);
/* Shows a remark in place of a seat's verdict. */
void turn_say(struct turn *turn, int seat, const char *remark);
void turn_call(struct turn *turn, enum call call);
/* Sets the speed of a replay, in per cent. */
void turn_set_pace(struct turn *turn, int percent, nanos now);
void turn_dismiss_setback(struct turn *turn);

/* Puts whatever swings or gusts at this step of its motion. */
void turn_show_step(struct turn *turn, int step);
/* Launches the turn's `attempt`. */
void turn_launch(struct turn *turn, nanos now);
/* Moves any phase but the aiming on to the present. */
enum turn_event turn_play_on(struct turn *turn, nanos now);
/* Ends any phase but the aiming at once. */
enum turn_event turn_skip(struct turn *turn, nanos now);
void turn_show_result(struct turn *turn, struct turn_result result, nanos now);
/* The winner stays on stage until the next turn_begin(). */
void turn_show_winner(struct turn *turn, enum occupant winner, nanos now);

/* Finds the band, the powers that score, for the present angle and call. */
void turn_find_band(struct turn *turn);
/* Finds the band again for a charge that begins at this step of the field. */
void turn_renew_band(struct turn *turn, int step);
/* The last band that was found, if it is for this call and this field. */
struct band turn_band(const struct turn *turn);
/* Whether the band was found for another angle, and so is only a guide. */
bool turn_band_is_stale(const struct turn *turn);

/* Whether the arrow is in the hand, with no charge running. */
bool turn_is_idle(const struct turn *turn);
/* Whether the player is watching something move, for the moment to press. */
bool turn_waits_for_moment(const struct turn *turn);
/* Whether a deciding arrow is near the rim, and so is shown close up. */
bool turn_is_in_suspense(const struct turn *turn);
/* The field as it was when the last arrow left the hand. */
struct field turn_field_at_release(const struct turn *turn);
/* How the last arrow's flight ends, even while it is still in the air. */
const struct flight *turn_flight(const struct turn *turn);
/* The angle and the power that the HUD shows. */
struct launch turn_shown(const struct turn *turn);

static inline bool
turn_is_charging(const struct turn *turn)
{
    return turn->input.charge.running;
}

static inline bool
turn_has_motion(const struct turn *turn)
{
    return field_period(&turn->stage.field) > 0;
}

#endif
