/* One turn after another: aim, charge, flight and result. */
#ifndef PLAY_TURN_H
#define PLAY_TURN_H

#include "effects/animation.h"
#include "effects/celebration.h"
#include "effects/trail.h"
#include "play/coach.h"
#include "play/input.h"
#include "play/motion.h"
#include "play/setback.h"
#include "rules/match.h"
#include "scenery/stage.h"

struct ui;

enum turn_event {
    TURN_NOTHING,
    TURN_LAUNCHED,   /* see `attempt` and turn_flight() */
    TURN_GIVEN_BACK, /* the arrow is in the hand again, even if it was launched
                      */
    TURN_LANDED,     /* answer with turn_show_result() */
    TURN_OVER,       /* answer with turn_begin() */
};

/* What one seat's last throw left for it to learn from. */
struct last_throw {
    struct launch launch;
    int set_step; /* while untimed */
    struct trail trail;
    struct coaching coaching;
};

struct turn {
    int seat;
    struct stage
        stage; /* at rest; the screen sets its scenery and its people */
    struct motion motion;
    int first_step; /* of the field's motion, when this phase began */
    struct meter meter;
    bool calm;     /* as in struct display */
    bool deciding; /* so the arrow slows near the rim */
    bool takes_calls;
    bool guided; /* dots show the start of the flight */
    bool scripted;
    bool resting; /* there is no arrow to throw yet */
    bool has_won; /* whoever is on stage has won, and cheers */
    bool untimed;
    int set_power;    /* while untimed */
    int power_before; /* the seat's last, until a throw is certain */
    struct attempt attempt;

    struct throw_input input;
    struct setbacks setbacks;
    struct animation animation;
    struct celebration celebration;
    struct last_throw last[MOST_SEATS];
};

/* For a turn that is all zero. */
void turn_init(struct turn *turn, const struct meter *meter, bool untimed,
               nanos now);
/* Drops whatever is under way, and takes away the arrows. The aims stay. */
void turn_abandon(struct turn *turn, nanos now);
/* Takes the arrow out of the hand, or puts it back. */
void turn_rest(struct turn *turn, bool resting, nanos now);
/* Clears the arrows, trails and bands, which mean nothing in a new place. */
void turn_clear(struct turn *turn);
/* Leaves an earlier attempt's arrow and aim, as when a round is resumed. */
void turn_recall(struct turn *turn, int seat, struct attempt attempt,
                 const struct field *field);

/* Waits for the keyboard, unless turn_script() follows. */
void turn_begin(struct turn *turn, int seat, const struct field *field);
void turn_call(struct turn *turn, enum call call);
/* Shows the band for the aim and the call as they are now. */
void turn_find_band(struct turn *turn);
/* Where things move, each moment of pressing has a band of its own. */
void turn_renew_band(struct turn *turn, int step);
void turn_script(struct turn *turn, struct attempt attempt, nanos now);
/* The goal is what the coach leads the next arrow to. */
void turn_show_result(struct turn *turn, struct goal goal, struct banner banner,
                      nanos now);
/* Until the next turn_begin(). */
void turn_show_winner(struct turn *turn, enum occupant winner, nanos now);
/* Makes room for what the screen has to say. */
void turn_dismiss_setback(struct turn *turn);

enum turn_event turn_handle(struct turn *turn, const struct event *event,
                            const struct viewport *viewport, nanos now);
/* Tab, or a press on a call's button. False for any other event. */
bool turn_handle_call(struct turn *turn, const struct event *event,
                      const struct canvas *canvas);
/* Ends the phase that is showing. */
enum turn_event turn_skip(struct turn *turn, nanos now);
/* Call it until it has no more news. */
enum turn_event turn_advance(struct turn *turn, nanos now,
                             const struct link_status *link_status);
/* Does so, for a screen that takes the news with this function. */
void turn_run(struct turn *turn, const struct ui *ui,
              const struct link_status *link_status,
              void (*take_event)(void *context, enum turn_event news),
              void *context);
nanos turn_deadline(const struct turn *turn, nanos now);
/* Once the screen has answered the news: guards its input, rings its bell, and
 * passes on a change to or from untimed play.
 */
void turn_tell_ui(const struct turn *turn, enum turn_event news, struct ui *ui);

/* The arrow is in the hand, and no charge is running. */
bool turn_is_idle(const struct turn *turn);
/* Whether the player is watching something move, for the moment to press. */
bool turn_waits_for_moment(const struct turn *turn);
/* The field as it was when the last arrow left the hand. */
struct field turn_field_at_release(const struct turn *turn);
bool turn_is_in_suspense(const struct turn *turn);
/* The last band found for the call and the field as they are; or none. */
struct band turn_band(const struct turn *turn);
/* Whether the angle has changed since, so that the band is only a guide. */
bool turn_band_is_stale(const struct turn *turn);
/* How the arrow that last left the hand ends, even while it still flies. */
const struct flight *turn_flight(const struct turn *turn);
/* The angle and power on show, which in a wind-up are on their way there. */
struct launch turn_shown(const struct turn *turn);

#endif
