/* The whole game but for the terminal: events in, on a made-up clock. */
#ifndef TESTS_SITTING_H
#define TESTS_SITTING_H

#include "ui/ui.h"

#define WINDOW_OF(colour_count)                                                \
    ((struct display){.cols = 80,                                              \
                      .rows = 24,                                              \
                      .colours = (colour_count),                               \
                      .unicode = true,                                         \
                      .mouse = true})
#define PAINTED WINDOW_OF(256)
/* Lines cost far less than a painting, so most tests use them. */
#define IN_LINES WINDOW_OF(8)

/* The one game that is running. */
extern struct ui ui;
/* True while it draws. */
extern bool sitting_is_drawing;
/* If set, it is called once each frame is drawn. */
extern void (*sitting_on_frame)(void);

/* As `touhu ARGUMENTS` would, at noon on SOME_DAY, with the HOME that is set.
 */
void sitting_start(struct display display, const char *arguments);
/* Opens a screen as another would. */
void sitting_go(struct route route);
/* As the game does on its way out. */
void sitting_end(void);

/* Each is followed by a frame, which the player sees at once. */
void sitting_send(struct event event);
void sitting_press(int key);
void sitting_type(const char *text);
void sitting_click(int col, int row);
void sitting_wait(nanos time);
/* Each first waits a second, since a new screen may drop early keys. */
void sitting_press_later(int key);
void sitting_answer(const char *text);
/* Until nothing moves. */
void sitting_settle(void);
/* With the keys. */
void sitting_aim(int angle_tenths);
/* Aims, and holds Space until the meter shows the power. */
void sitting_charge(struct launch launch);
void sitting_release(void);
/* Both, and then settles. */
void sitting_throw(struct launch launch);
/* Throws so many arrows that fall short, or fewer if the screen changes. */
void sitting_miss(int arrows);
/* Clicks where the last frame shows this text. */
void sitting_click_on(const char *text);
/* One event, some time, and one frame. */
void sitting_play_at_random(struct rng *rng);

/* The last frame's characters; rows end with a newline. */
const char *sitting_text(void);
/* The highest row in which a painted meter shows this ink, or -1. */
int sitting_meter_row(enum ink ink);

#endif
