/* One throw after another: aim, charge, flight, and the moment after. */
#ifndef SCREENS_PITCH_H
#define SCREENS_PITCH_H

#include "game/band.h"
#include "game/charge.h"
#include "screens/aim.h"
#include "screens/session.h"
#include "view/arrow.h"
#include "view/hud.h"

#define TRAIL_DOTS 60
#define MOST_LANDED 8
#define SETTLING_STEPS 22

enum phase {
    PHASE_AIMING,
    PHASE_WINDING_UP, /* for an attempt that is already decided */
    PHASE_FLYING,
    PHASE_MOMENT,
};

enum pitch_news {
    PITCH_NOTHING,
    PITCH_LAUNCHED, /* see `attempt` */
    PITCH_LANDED,   /* see `flight`; answer with pitch_mark() */
    PITCH_READY,    /* for the next throw */
};

/* What one player's last throw left for them to learn from. */
struct hand {
    int angle_tenths, power_hundredths;
    struct band band;
    struct point trail[TRAIL_DOTS];
    int trail_dots;
    char verdict[80];
    enum ink verdict_ink;
};

struct moment {
    int steps; /* 0 for none */
    const char *chinese;
    char english[48];
    bool festive;
    bool arrow_stays;
};

struct landed {
    struct pose pose;
    int player;
};

struct pitch {
    struct session *session;
    struct stage stage; /* its `player` is whose turn it is */
    bool guided;        /* dots show the start of the flight */
    bool scripted;

    struct aim aim;
    struct charge charge;
    int noted_angle;
    struct hand hands[MOST_PLAYERS];

    enum phase phase;
    nanos began;
    int step;
    struct attempt attempt; /* its call is the owner's to set */
    struct flight flight;
    int bounced_at;
    fixed speed; /* taken with each dot of the trail: any faster is a blur */
    struct moment moment;

    struct landed landed[MOST_LANDED];
    int landings, in_pot;
};

void pitch_init(struct pitch *pitch, struct session *session,
                const struct meter *meter);
/* Clears the arrows, trails and bands, which mean nothing in a new place. */
void pitch_clear(struct pitch *pitch);
/* Leaves an arrow where a flight ended. */
void pitch_leave_arrow(struct pitch *pitch, const struct flight *flight,
                       int player);
void pitch_script(struct pitch *pitch, struct attempt attempt);
void pitch_mark(struct pitch *pitch, struct moment moment);

enum pitch_news pitch_handle(struct pitch *pitch, const struct event *event);
/* Call it until it has no more news. */
enum pitch_news pitch_advance(struct pitch *pitch, nanos seen);
nanos pitch_deadline(const struct pitch *pitch);

/* What the hand shows now, which during a wind-up is on its way there. */
struct launch pitch_shown(const struct pitch *pitch);
/* The scene, the gauges and the prompt. Returns the frame's stamp. */
nanos pitch_draw(const struct pitch *pitch);

#endif
