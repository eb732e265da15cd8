/* What the tests on the made-up clock share. */
#ifndef TESTS_SIMULATED_H
#define TESTS_SIMULATED_H

#include "simulated/machine.h"
#include "support/support.h"
#include "support/thrower.h"

#define PLAIN ((struct setup){0})
#define KITTY ((struct setup){.key_up = true})
#define MATCH "match --seed 7"
#define GIVEN_BACK "The link stalled"

#define SHOWS(terminal, text) CONTAINS(terminal_screen(terminal), text)
#define DOES_NOT_SHOW(terminal, text) LACKS(terminal_screen(terminal), text)

/* In a fresh home, once the terminal has answered all that it will. */
struct terminal *begin_game(struct setup setup, const char *arguments);
/* The owner's attempts in the newest record at home; none if there is none. */
struct seat saved_attempts(void);
/* The power of the last of them, which must be a throw. */
int saved_power(void);

bool is_charging(struct terminal *terminal);
/* Returns the power on screen, once that is this much or more. */
int watch_meter(struct terminal *terminal, int power);
/* Sends the bytes as a held key does, until the meter shows the power. */
int repeat_until(struct terminal *terminal, const char *bytes, int power);
void stall(struct terminal *terminal, bool down, bool up, nanos time);
/* A finger's tap: press and release in one write. The cells count from 0. */
void tap(struct terminal *terminal, int col, int row);
/* On the last place where the text stands. */
void tap_on(struct terminal *terminal, const char *text);

#endif
