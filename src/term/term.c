#include "term/term.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/translate.h"
#include "term/charset.h"
#include "term/decoder.h"
#include "term/encoder.h"
#include "term/tty.h"

#define ASK_CURSOR "\033[6n"
#define ASK_KEYBOARD "\033[?u"
/* Drags, then all motion for those that have it, in the wide encoding. */
#define MOUSE_ON "\033[?1002h\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1003l\033[?1002l\033[?1006l"
#define FOCUS_AND_PASTE_ON "\033[?1004h\033[?2004h"
#define FOCUS_AND_PASTE_OFF "\033[?1004l\033[?2004l"
/* The kitty protocol, with releases, other layouts' keys and typed text. */
#define KEYBOARD_PUSH "\033[>31u"
#define KEYBOARD_POP "\033[<u"
/* With no reply after this long, none is waited for on the way out. */
#define FIRST_REPLY_WAIT MILLISECONDS(1500)
/* The greeting's request is the only one in the top row. */
#define GREETING_SPOT ((struct spot){1, 0})

struct term {
    struct term_options options;
    struct display display;
    struct display richest; /* its colours and unicode, on a good link */
    struct encoder *encoder;
    struct decoder decoder;
    struct link link;
    struct buffer out;
    nanos now, greeted_at, next_frame, last_stamp;
    struct spot last_spot;
    nanos unheard_since; /* the input came between this and `now` */
    bool greeting_owed;
    int fatal_signal;
    bool suspend_typed, redraw;

    unsigned char input[1024];
    size_t input_length, input_used;
    struct event events[MOST_EVENTS];
    int event_count, events_used;
};

static void
flush(struct term *term)
{
    if (term->out.length == 0 || term->fatal_signal)
        return;

    ssize_t sent = tty_write(term->out.bytes, term->out.length);

    if (sent < 0)
        term->fatal_signal = SIGHUP;
    else
        buffer_drop_front(&term->out, (size_t)sent);
}

static void
update_farewell(struct term *term)
{
    struct buffer screen = {0};
    char modes[128];

    snprintf(modes, sizeof modes, "%s%s%s",
             term->display.key_up ? KEYBOARD_POP : "",
             term->options.no_mouse ? "" : MOUSE_OFF, FOCUS_AND_PASTE_OFF);
    encoder_add_leave(term->encoder, &screen);
    tty_set_farewell(modes, screen.bytes ? screen.bytes : "", screen.length);
    buffer_free(&screen);
}

static void
update_patience(struct term *term)
{
    tty_set_patience(term->link.answers ? NEVER
                                        : term->greeted_at + FIRST_REPLY_WAIT,
                     link_patience(&term->link));
}

static void
read_size(struct display *display)
{
    tty_size(&display->cols, &display->rows);
    display->cols = LESSER(display->cols, GRID_MOST_COLS);
    display->rows = LESSER(display->rows, GRID_MOST_ROWS);
}

/* Even back at the same size, the terminal may have lost cells. */
static void
start_picture_over(struct term *term)
{
    read_size(&term->display);
    encoder_repaint(term->encoder);
    term->redraw = true;
}

/* The greeting asks how wide a sample came out. No frame waits for that. */
static void
take_terminal(struct term *term)
{
    term->display.key_up = false;
    term->out.length = 0;
    term->decoder = (struct decoder){0};
    update_farewell(term);
    if (!tty_make_raw()) {
        term->fatal_signal = SIGHUP;
        return;
    }
    term->now = term->greeted_at = tty_clock();
    start_picture_over(term);

    encoder_add_enter(term->encoder, &term->out);
    if (!term->options.no_mouse)
        buffer_add_text(&term->out, MOUSE_ON);
    buffer_add_text(&term->out, FOCUS_AND_PASTE_ON ASK_KEYBOARD "\033[H");
    buffer_add_text(&term->out, term->display.unicode ? AMBIGUOUS_SAMPLE : " ");
    buffer_add_text(&term->out, ASK_CURSOR);
    link_forget(&term->link, term->now);
    link_sent_bare_request(&term->link, GREETING_SPOT, term->now);
    term->greeting_owed = true;
    update_patience(term);
    flush(term);
}

struct term *
term_open(const struct term_options *options, struct fault *fault)
{
    struct term *term = calloc(1, sizeof *term);

    if (term == NULL) {
        fault_set(fault, _("out of memory"));
        return NULL;
    }
    /* In this order: ncurses catches any signal that we have not. */
    if (tty_open(fault)) {
        read_size(&term->display);
        term->encoder = encoder_open(options->ascii, options->no_colour,
                                     &term->display, fault);
    }
    if (term->encoder == NULL) {
        free(term);
        return NULL;
    }
    term->options = *options;
    term->richest = term->display;
    term->display.mouse = !options->no_mouse && charset_suits(getenv("TERM"));
    term->link.lag = options->lag;
    take_terminal(term);
    return term;
}

bool
term_close(struct term *term, int *signal_number, struct fault *fault)
{
    bool sound = !term->out.failed;

    tty_restore();
    *signal_number = term->fatal_signal;
    encoder_close(term->encoder);
    buffer_free(&term->out);
    free(term);
    return sound || fault_set(fault, _("out of memory"));
}

const struct display *
term_display(const struct term *term)
{
    return &term->display;
}

static nanos
escape_deadline(const struct term *term)
{
    return decoder_deadline(&term->decoder,
                            link_reply_due(&term->link, term->now));
}

static void
read_input(struct term *term)
{
    ssize_t got = tty_read(term->input, sizeof term->input);

    if (got < 0)
        term->fatal_signal = SIGHUP;
    if (got == (ssize_t)sizeof term->input)
        tty_admit_signals();
    term->input_length = (size_t)GREATER(got, 0);
}

/* After a SIGSTOP nothing was given back, and the shell has had the screen. */
static struct term_news
come_back(struct term *term, bool stop_first)
{
    nanos stopped_at = term->now;

    if (!stop_first)
        tty_make_raw();
    tty_restore();
    if (stop_first)
        tty_stop(term->suspend_typed);
    take_terminal(term);
    term->suspend_typed = term->redraw = false;
    return (struct term_news){.redraw = true,
                              .interrupted = true,
                              .stopped_for = term->now - stopped_at};
}

/*
 * Waking for each reply would double a flight's wake-ups. With no stamp at
 * stake and a step due anyway, input can wait for that step.
 */
static bool
may_doze(const struct term *term, nanos deadline)
{
    return term->last_stamp == 0 && deadline <= step_time(term->now, 1) &&
           term->input_length < sizeof term->input &&
           link_reply_due(&term->link, term->now) && !link_is_slow(&term->link);
}

nanos
term_before_wait(struct term *term, nanos deadline, struct watch *watch)
{
    *watch = (struct watch){.fd = tty_descriptor(),
                            .for_reading = !may_doze(term, deadline),
                            .for_writing = term->out.length > 0};
    if (term->redraw || term->suspend_typed || term->fatal_signal ||
        term->out.failed)
        return 0;
    return LESSER(deadline, escape_deadline(term));
}

struct term_news
term_after_wait(struct term *term, const struct watch *watch)
{
    struct tty_signals heard = tty_take_signals();
    bool dozing = !watch->for_reading;
    nanos slept_at = term->now;

    if (heard.fatal_signal)
        term->fatal_signal = heard.fatal_signal;
    if (term->fatal_signal || term->out.failed)
        return (struct term_news){.ended = true};
    if (heard.continued)
        return come_back(term, false);
    term->now = tty_clock();
    if (heard.suspend_asked || term->suspend_typed)
        return come_back(term, true);

    if (heard.resized)
        start_picture_over(term);
    if (watch->writable)
        flush(term);
    term->unheard_since = dozing ? slept_at : term->now;
    term->input_length = term->input_used = 0;
    if (watch->readable || dozing)
        read_input(term);
    if (term->input_length == 0 && term->now >= escape_deadline(term)) {
        term->events[0] = decoder_escape_key(&term->decoder);
        term->event_count = 1;
        term->events_used = 0;
    }

    struct term_news news = {.redraw = term->redraw};

    term->redraw = false;
    return news;
}

/* Plain ASCII takes about half the bytes. */
static void
suit_display_to_link(struct term *term)
{
    int colours = term->link.narrow ? 0 : term->richest.colours;
    bool unicode = term->richest.unicode && !term->link.narrow;

    if (colours == term->display.colours && unicode == term->display.unicode)
        return;
    term->display.colours = colours;
    term->display.unicode = unicode;
    encoder_use_colour(term->encoder, colours > 0);
    term->redraw = true;
}

static void
take_cursor_report(struct term *term, struct spot spot)
{
    if (spot.row == GREETING_SPOT.row) {
        if (!term->greeting_owed)
            return; /* a modified F3 looks the same */
        if (spot.col > GREETING_SPOT.col) {
            encoder_avoid_ambiguous(term->encoder);
            term->redraw = true;
        }
        spot = GREETING_SPOT;
    }
    term->greeting_owed = false;
    link_reply(&term->link, spot, term->unheard_since, term->now);
    suit_display_to_link(term);
    if (link_wants_bare_request(&term->link)) {
        /* The cursor is still on the last frame's spot. */
        buffer_add_text(&term->out, ASK_CURSOR);
        link_sent_bare_request(&term->link, term->last_spot, term->now);
        flush(term);
    }
    update_patience(term);
}

static void
take_keyboard_report(struct term *term)
{
    if (term->display.key_up)
        return;
    term->display.key_up = term->redraw = true;
    update_farewell(term);
    buffer_add_text(&term->out, KEYBOARD_PUSH);
    flush(term);
}

/* The keys that the terminal driver would have acted on, and Ctrl-L. */
static bool
take_control_key(struct term *term, int key)
{
    if (key == CONTROL('c'))
        term->fatal_signal = SIGINT;
    else if (key == CONTROL('\\'))
        term->fatal_signal = term->options.no_suspend ? SIGINT : SIGQUIT;
    else if (key == CONTROL('z'))
        term->suspend_typed = !term->options.no_suspend;
    else if (key == CONTROL('l'))
        start_picture_over(term);
    else
        return false;
    return true;
}

bool
term_next_event(struct term *term, struct event *event)
{
    for (;;) {
        while (term->events_used == term->event_count) {
            if (term->input_used == term->input_length)
                return false;
            term->event_count =
                decoder_feed(&term->decoder, term->input[term->input_used++],
                             term->now, term->events);
            term->events_used = 0;
        }
        *event = term->events[term->events_used++];
        if (event->type == EVENT_CURSOR_REPORT) {
            take_cursor_report(term, (struct spot){event->col, event->row});
        } else if (event->type == EVENT_KEYBOARD_REPORT) {
            take_keyboard_report(term);
        } else if (event->type != EVENT_KEY ||
                   !take_control_key(term, event->key)) {
            event->up_coming &= term->display.key_up;
            event->seen = term_seen(term);
            return true;
        }
    }
}

nanos
term_seen(const struct term *term)
{
    return link_seen(&term->link, term->now);
}

nanos
term_ready_at(const struct term *term)
{
    if (term->out.length > 0)
        return NEVER;
    return GREATER(term->next_frame, link_free_at(&term->link));
}

void
term_show(struct term *term, const struct grid *grid, nanos stamp)
{
    nanos now = tty_clock(), period = SECONDS(1) / term->options.fps;
    struct link *link = &term->link;

    if (!encoder_take(term->encoder, grid) && stamp == term->last_stamp)
        return;

    struct spot spot = link_next_spot(link, grid->cols, grid->rows);
    size_t before = term->out.length;

    encoder_add_frame(term->encoder, spot, &term->out);
    buffer_add_text(&term->out, ASK_CURSOR);
    link_sent_frame(link, spot, term->out.length - before, stamp, tty_clock());
    update_patience(term);
    flush(term);
    term->last_stamp = stamp;
    term->last_spot = spot;
    /* A late frame may be followed sooner, so that the rate holds. */
    term->next_frame = GREATER(term->next_frame + period, now + period / 2);
}
