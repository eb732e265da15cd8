/* A player's hands, on the far side of a terminal. */
#ifndef TESTS_THROWER_H
#define TESTS_THROWER_H

#include "physics/flight.h"
#include "support/terminal.h"

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define BUTTON_DOWN "\033[<0;30;8M"
#define BUTTON_UP "\033[<0;30;8m"
#define RIGHT_CLICK "\033[<2;30;8M\033[<2;30;8m"
#define SPACE_DOWN "\033[32u"
#define SPACE_UP "\033[32;1:3u"

/* What starts a charge, and what ends it. */
struct gesture {
    const char *name, *press, *release;
};

extern const struct gesture by_mouse, by_key_up, by_taps, by_enter;

/* Runs the touhu that TOUHU_PROGRAM names, and waits for its first frame. */
struct terminal *touhu_start(struct setup setup, const char *arguments);
struct terminal *touhu_start_without_waiting(struct setup setup,
                                             const char *arguments);

void wait_until_ready(struct terminal *terminal);
/* With the keys. A click that follows keeps the angle. */
void aim_at(struct terminal *terminal, int angle_tenths);
/*
 * Charges until a frame shows this power or more, and answers no later frame.
 * Returns that frame's power.
 */
int charge_to(struct terminal *terminal, const struct gesture *gesture,
              int power);
/*
 * Lets go of a charge_to(), and waits until the meter has gone. False if the
 * arrow was given back, as it is when a busy machine freezes the picture.
 */
bool let_go(struct terminal *terminal, const struct gesture *gesture);
/* Both, until the arrow flies. Returns the power seen. */
int throw_at_least(struct terminal *terminal, const struct gesture *gesture,
                   int power);
/* Starts over if the frame with just this power was skipped. */
void throw_exactly(struct terminal *terminal, const struct gesture *gesture,
                   struct launch launch);

#endif
