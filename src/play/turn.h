/*
 * A turn is the throw that is on screen, from the aiming to the result. Only
 * play/turn*.c may change a struct turn. The words used here:
 *
 * A seat is a player's number. The field is the pots, obstacles and wind, and
 * its step says how far they have swung or gusted, in 1/60 s. A call names the
 * opening of the pot that the thrower aims for. The band is the range of powers
 * that would score. A charge is one rise of the power meter. In untimed play
 * the power is set by hand instead. A phase is one part of the turn, such as
 * the aiming or the flight (see effects/animation.h). A body is a pot or an
 * obstacle.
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
#include "scenery/tableau.h"

enum turn_event {
    TURN_NOTHING,
    TURN_LAUNCHED,
    TURN_GIVEN_BACK, /* the throw did not count, and may be made again */
    TURN_LANDED,
    TURN_OVER, /* the result has been shown */
};

/* Who throws next, and where. */
struct turn_plan {
    int seat;
    enum occupant thrower; /* which kind of player is drawn throwing */
    struct view view;      /* the background */
    const struct field *field;
    /* The computer's or a record's throw, or NULL to wait for the player. */
    const struct attempt *script;
    bool takes_calls;    /* the thrower must call a way in */
    bool marks_fine_way; /* see struct tableau */
    enum call call;      /* the call to start with */
    /* The throw may decide the match, so it gets slow motion. */
    bool is_deciding;
    /* There is no arrow to throw until turn_rest() gives one. */
    bool is_resting;
    const struct costume *costume; /* NULL for the thrower's usual one */
    struct attire attire;
};

/* What to show for a landing, and what the next arrow should aim to do. */
struct turn_result {
    struct banner banner;
    struct goal goal;
};

/* What is kept of one seat's last throw: its angle and power, the dots that
 * mark its path, and the advice on it. */
struct last_throw {
    struct launch launch;
    int set_step; /* the field's step that was chosen, in untimed play */
    struct trail trail;
    struct coaching coaching;
};

struct turn {
    int seat;
    /* The scene; drawing adds the thrower's pose and effects. */
    struct tableau tableau;
    struct motion motion;
    int first_step; /* the field's step when this phase began */
    struct meter meter;
    bool calm;   /* show little motion; copied from the display */
    bool guided; /* dots show the start of the flight */
    bool deciding, takes_calls, scripted, resting; /* see struct turn_plan */
    bool has_won;  /* the figure shown has won the game, and cheers */
    bool untimed;  /* the player sets the power with keys, and times nothing */
    int set_power; /* the power chosen so far, in untimed play */
    /* The last throw's power, in case this one is given back. */
    int power_before;
    struct attempt attempt; /* the throw that is being made, or was just made */

    struct throw_input input;
    struct setbacks setbacks;
    struct animation animation;
    struct celebration celebration;
    struct last_throw last[MOST_SEATS];
};

/* Sets up a turn that the caller has zeroed. turn_begin() then begins each
 * throw. */
void turn_init(struct turn *turn, const struct meter *meter, bool untimed,
               bool guided, nanos now);
void turn_begin(struct turn *turn, const struct turn_plan *plan, nanos now);
/* Stops the present throw and removes landed arrows. The angles are kept. */
void turn_abandon(struct turn *turn, nanos now);
/* Takes the arrow out of the hand if `resting`, and otherwise puts it back. */
void turn_rest(struct turn *turn, bool resting, nanos now);
/* Removes landed arrows, trails and bands, for a change of scene. */
void turn_clear(struct turn *turn);
/* Leaves an arrow where it landed. `released` is the field at the throw. */
void turn_add_arrow(struct turn *turn, int seat, const struct flight *flight,
                    const struct field *released);
/* Puts an earlier attempt's arrow where it landed, and restores its aim, as
 * when a saved game is resumed. */
void turn_recall(struct turn *turn, int seat, struct attempt attempt,
                 const struct field *field);
/* Lights the rings that arrows have passed through: bit i for body i. */
void turn_light_rings(struct turn *turn, unsigned rings);
/* Shows a remark in place of the line on how a seat's last throw went. */
void turn_say(struct turn *turn, int seat, const char *remark);
/* Sets the call, and lights that way in. Where the field has no fine way, the
 * call is always the plain one. */
void turn_call(struct turn *turn, enum call call);
/* Sets the speed of a replay, in per cent. */
void turn_set_pace(struct turn *turn, int percent, nanos now);
/* Removes the message that says why a press threw nothing (setback.h). */
void turn_dismiss_setback(struct turn *turn);

/* Shows the swinging things and gusts as they are at this step. */
void turn_show_step(struct turn *turn, int step);
/* Launches the turn's `attempt`. */
void turn_launch(struct turn *turn, nanos now);
/* Moves a scripted aim, a flight or a result on to `now`, and returns what
 * happened. It must not be called while the player aims. */
enum turn_event turn_play_on(struct turn *turn, nanos now);
/* Ends the present phase at once, and returns what that led to. Do not call it
 * while the player aims. */
enum turn_event turn_skip(struct turn *turn, nanos now);
/* Begins PHASE_RESULT after TURN_LANDED, with the banner and the advice. */
void turn_show_result(struct turn *turn, struct turn_result result, nanos now);
/* Shows the winner cheering, until the next turn_begin(). */
void turn_show_winner(struct turn *turn, enum occupant winner,
                      const struct costume *costume, int seat, nanos now);

/* Finds the band for the present angle and call. */
void turn_find_band(struct turn *turn);
/* Finds the band again, if there is one, for a meter that starts at this step
 * of the field. */
void turn_renew_band(struct turn *turn, int step);
/* Returns the last band found. It is empty if the call or field has changed
 * since, or while turn_waits_for_moment(). */
struct band turn_band(const struct turn *turn);
/* Whether the band was found for another angle, and so is only a guide. */
bool turn_band_is_stale(const struct turn *turn);

/* Whether the phase is PHASE_AIMING, and the meter is not rising. */
bool turn_is_idle(const struct turn *turn);
/* Whether the player is watching something move, and choosing the moment to
 * press. */
bool turn_waits_for_moment(const struct turn *turn);
/* Whether an `is_deciding` arrow is near the pot, and so is shown close up. */
bool turn_is_in_suspense(const struct turn *turn);
/* What a throw must do to be a hit, under the present call. */
struct goal turn_goal(const struct turn *turn);
/* The field as it was when the last arrow left the hand. */
struct field turn_field_at_release(const struct turn *turn);
/* How the last arrow's flight ends, even while it is still in the air. */
const struct flight *turn_flight(const struct turn *turn);
/* The angle and the power to show on screen. */
struct launch turn_shown(const struct turn *turn);

static inline bool
turn_is_charging(const struct turn *turn)
{
    return turn->input.charge.running;
}

/* Whether anything in the field swings or gusts. */
static inline bool
turn_has_motion(const struct turn *turn)
{
    return field_period(&turn->tableau.field) > 0;
}

#endif
