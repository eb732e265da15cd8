/*
 * The game seen through libvterm, across a simulated link. What runs behind it
 * depends on what is linked in: see program.h.
 */
#ifndef TESTS_TERMINAL_H
#define TESTS_TERMINAL_H

#include <stdbool.h>
#include <sys/resource.h>
#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

#include "base/nanos.h"
#include "rules/rng.h"
#include "term/buffer.h"
#include "term/facts.h"

/* What a Latin or Cyrillic letter shows as, under `wide_ambiguous`. */
#define WIDE_LETTER "字"

struct setup {
    int cols, rows; /* 80 x 24 if 0 */
    nanos round_trip;
    nanos jitter;        /* at most this much more, each way */
    int baud;            /* towards the terminal; 0 for no limit */
    bool silent;         /* it answers nothing */
    bool key_up;         /* it has the kitty keyboard protocol */
    int kept_flags;      /* of that protocol, if not all */
    bool wide_ambiguous; /* it is set up for CJK */
    uint64_t seed;       /* for the jitter */
    const char *model;   /* its reply to CSI > c, if not libvterm's */

    /* Only for the simulated program. */
    enum relay_kind relay;
    bool passthrough_shut;

    /* Only on a pty. */
    bool no_size; /* the device says 0 x 0 */
    const struct rlimit *file_size_limit;
    bool job_control;     /* the shell takes the terminal back at a stop */
    bool hang_up_ignored; /* the program starts with SIGHUP ignored */
};

struct packet {
    struct packet *next;
    nanos sent, due;
    size_t length;
    char bytes[];
};

struct wire {
    struct packet *first, *last;
    nanos free_at, stalled_until;
};

struct terminal {
    struct setup setup;
    int master, slave, reports;
    pid_t shell, pid;
    nanos started;
    struct termios before;
    bool stopped, exited;
    int status;

    VTerm *vterm;
    int kitty_flags;
    struct wire down, up;
    struct rng rng;
    struct buffer log; /* all that has arrived */
    size_t scanned;    /* of the log, up to its last whole character */
    size_t fed;        /* of the log, to libvterm */
    struct buffer text;
    bool whole_frames; /* no part of a frame shows until all has arrived */
    bool withholding;  /* it keeps its replies back */
    struct buffer withheld;

    int requests;
    nanos arrived, was_sent; /* of the bytes being shown */
    /* Called at each cursor request, once it has been answered. */
    void (*on_frame)(struct terminal *terminal, void *context);
    void *context;
};

/* `command` is run by no shell: its words are split at spaces. */
struct terminal *terminal_start(struct setup setup, const char *command);
/* Kills the program if it still runs. */
void terminal_free(struct terminal *terminal);

/* Moves bytes both ways, waiting at most this long for some. */
void terminal_pump(struct terminal *terminal, nanos patience);
/* For acting out a delay; never to wait for the game. */
void terminal_run_for(struct terminal *terminal, nanos time);
void terminal_send(struct terminal *terminal, const char *bytes);
void terminal_give_replies(struct terminal *terminal);
void terminal_resize(struct terminal *terminal, int cols, int rows);
void terminal_hang_up(struct terminal *terminal);

/* Rows end with a newline. Good until the next call. */
const char *terminal_text(struct terminal *terminal, int first_row, int rows);
const char *terminal_screen(struct terminal *terminal);
bool terminal_shows(struct terminal *terminal, const char *text);
/* The number after a word, in hundredths; -1 if it is not there. */
int reading_in(const char *text, const char *word);
/* The same, in the HUD. */
int terminal_reading(struct terminal *terminal, const char *word);

/* Pumps until the condition holds, and fails the test if it never does. */
#define WAIT_UNTIL(terminal, condition)                                        \
    for (nanos since = terminal_clock(); !(condition);)                        \
    terminal_wait_more(terminal, since, #condition, __LINE__)

nanos terminal_clock(void);
void terminal_wait_more(struct terminal *terminal, nanos since,
                        const char *what, int line);
void terminal_wait_for(struct terminal *terminal, const char *text);
/* Waits for the text, and returns where it starts on the last row that has it.
 */
VTermPos terminal_find(struct terminal *terminal, const char *text);
/* Sends the press or the release of the left button. */
void terminal_click(struct terminal *terminal, VTermPos place, bool is_press);
/* Until the program has ended and the link is empty. */
void terminal_wait_for_exit(struct terminal *terminal);

#endif
