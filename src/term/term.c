#include "term/term.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/decimal.h"
#include "base/translate.h"
#include "term/charset.h"
#include "term/look.h"
#include "term/modes.h"
#include "term/signals.h"
#include "term/tty.h"

/* Reads a size to use until the device or the terminal has given one. */
static int
size_from(const char *variable, int usual)
{
    static const struct quantity cells = {"", 0, 1, 9999};
    const char *text = getenv(variable);
    struct fault ignored;
    int64_t size = usual;

    if (text != NULL)
        decimal_parse(&cells, text, &size, &ignored);
    return (int)size;
}

struct term *
term_open(const struct term_options *options, struct fault *fault)
{
    struct term *term = calloc(1, sizeof *term);

    if (term == NULL) {
        fault_set(fault, _("out of memory"));
        return NULL;
    }
    term->display.cols = size_from("COLUMNS", 80);
    term->display.rows = size_from("LINES", 24);
    /* The tty is opened first, or ncurses would catch our signals. */
    if (tty_open(fault))
        term->encoder = encoder_open(&term->capable, fault);
    if (term->encoder == NULL) {
        free(term);
        return NULL;
    }
    term->options = *options;
    term->identity =
        identity_from_environment(term->capable.colours, !options->is_guest);
    /* The terminals that lack braille, the Linux console and the VTs, also
     * report no mouse. */
    term->capable.mouse = charset_suits(getenv("TERM"));
    term->can_send_sextants = wcwidth(L'\x1fb00') == 1;
    relay_detect(&term->relay);
    term->is_surveying = look_may_be_painted(term);
    term->now = term->greeted_at = tty_clock();
    modes_choose_display(term);
    modes_take_terminal(term);
    if (term->is_surveying)
        modes_probe_link(term);
    return term;
}

bool
term_close(struct term *term, int *signal_number, struct fault *fault)
{
    bool sound = encoder_check(term->encoder, fault) &&
                 (!term->out.failed || fault_set(fault, _("out of memory")));

    tty_restore();
    *signal_number = term->fatal_signal;
    encoder_close(term->encoder);
    buffer_free(&term->out);
    free(term);
    return sound;
}

void
term_set_options(struct term *term, const struct term_options *options)
{
    bool mouse_changes = options->no_mouse != term->options.no_mouse;

    term->redraw |= options->lag != term->options.lag;
    term->options = *options;
    modes_choose_display(term);
    if (mouse_changes)
        modes_use_mouse(term, !options->no_mouse);
}

const struct display *
term_display(const struct term *term)
{
    return &term->display;
}

/* The player's `lag` setting and a relay's measured round trip are the same
 * delay, so the greater is used and not their sum. */
static nanos
lag_allowed(const struct term *term)
{
    return GREATER(term->options.lag, relay_round_trip(&term->relay));
}

struct term_facts
term_facts(const struct term *term)
{
    struct term_facts facts = {
        .relay = term->relay.kind,
        .passthrough = term->relay.passthrough,
        .answers = term->link.has_answered,
        .round_trip =
            GREATER(term->link.round_trip, relay_round_trip(&term->relay)),
        .lag = lag_allowed(term),
    };

    memcpy(facts.name, term->identity.name, sizeof facts.name);
    return facts;
}

bool
term_wants_redraw(struct term *term)
{
    struct display *display = &term->display;
    bool key_up = dialect_has_key_up(&term->dialect, term->now);
    bool touch = term->dialect.pointer == POINTER_FINGER && term->mouse_is_on;
    /* `known` packs the facts that need a redraw when they change. The round
     * trip is left out, since it varies all the time. */
    int known = term->link.has_answered + 2 * (int)term->relay.passthrough +
                8 * (int)term->relay.kind;
    bool wanted = term->redraw || key_up != display->key_up ||
                  touch != display->touch || known != term->facts_drawn;

    display->key_up = key_up;
    display->touch = touch;
    term->facts_drawn = known;
    term->redraw = false;
    return wanted;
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
        signals_admit();
    term->input_length = (size_t)GREATER(got, 0);
}

/* Takes the terminal again after a stop. A SIGSTOP gave us no chance to restore
 * it first, and the shell has since used the screen. */
static struct term_news
resume(struct term *term, bool stop_first)
{
    nanos stopped_at = term->now;

    if (!stop_first)
        tty_make_raw();
    tty_restore();
    if (stop_first)
        signals_stop(term->suspend_typed);
    modes_take_terminal(term);
    term->suspend_typed = false;
    return (struct term_news){.interrupted = true,
                              .stopped_for = term->now - stopped_at};
}

/* Waking for each reply would double the wake-ups during a flight. So if
 * nothing is being timed and a step is due soon, input waits for that step. */
static bool
input_may_wait(const struct term *term, nanos deadline)
{
    return !term->timing && !term->is_surveying &&
           deadline <= step_time(term->now, 1) &&
           term->input_length < sizeof term->input &&
           link_reply_due(&term->link, term->now) &&
           !link_is_slow(&term->link) && !relay_is_owed(&term->relay);
}

nanos
term_before_wait(struct term *term, nanos deadline, struct watch *watch)
{
    *watch = (struct watch){.fd = tty_descriptor(),
                            .for_reading = !input_may_wait(term, deadline),
                            .for_writing = term->out.length > 0};
    if (term->suspend_typed || term->fatal_signal || term->out.failed)
        return 0;
    deadline = LESSER(deadline, relay_deadline(&term->relay));
    deadline = LESSER(deadline, look_survey_deadline(term));
    return LESSER(deadline, escape_deadline(term));
}

struct term_news
term_after_wait(struct term *term, const struct watch *watch)
{
    struct signals signals = signals_take();
    bool input_waited = !watch->for_reading;
    nanos slept_at = term->now;

    if (signals.fatal)
        term->fatal_signal = signals.fatal;
    if (term->fatal_signal || term->out.failed)
        return (struct term_news){.ended = true};
    if (signals.continued)
        return resume(term, false);
    term->now = tty_clock();
    if (signals.suspend_asked || term->suspend_typed)
        return resume(term, true);

    if (signals.resized)
        modes_start_picture_over(term);
    if (watch->writable)
        modes_flush(term);
    term->unheard_since = input_waited ? slept_at : term->now;
    term->input_length = term->input_used = 0;
    if (watch->readable || input_waited)
        read_input(term);
    if (term->input_length == 0 && term->now >= escape_deadline(term)) {
        term->events[0] = decoder_escape_key(&term->decoder);
        term->event_count = 1;
        term->events_used = 0;
    }
    relay_pass_time(&term->relay, term->now);
    modes_prepare_exit(term);
    return (struct term_news){0};
}

/* Handles Ctrl-L, and the keys that the terminal driver would have acted on. */
static bool
take_control_key(struct term *term, int key)
{
    if (key == CONTROL('c'))
        term->fatal_signal = SIGINT;
    else if (key == CONTROL('\\'))
        term->fatal_signal = term->options.is_guest ? SIGINT : SIGQUIT;
    else if (key == CONTROL('z'))
        term->suspend_typed = !term->options.is_guest;
    else if (key == CONTROL('l'))
        modes_start_picture_over(term);
    else
        return false;
    return true;
}

/* Returns the link whose replies say which frame the player sees. */
static const struct link *
link_to_player(const struct term *term)
{
    return relay_numbers_frames(&term->relay) ? &term->relay.far : &term->link;
}

static nanos
stamp_seen(const struct term *term)
{
    const struct relay *relay = &term->relay;
    nanos lag = lag_allowed(term) -
                (relay_numbers_frames(relay) ? relay_round_trip(relay) : 0);

    return link_seen(link_to_player(term), term->now, lag);
}

static void
take_press(struct term *term, const struct event *event)
{
    link_take_press(&term->link, term->now);
    if (event->type != EVENT_PRESS && event->key != ' ')
        return;
    term->has_throwing_press = true;
    term->asked_at_press = term->link.asked;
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
        if (modes_take_answer(term, event) ||
            (event->type == EVENT_KEY && take_control_key(term, event->key)))
            continue;
        if (event_is_press(event))
            take_press(term, event);
        event->seen = stamp_seen(term);
        event->freeze = link_freeze(link_to_player(term), term->now);
        event->freeze.is_on |= look_has_frozen_picture(term);
        if (!dialect_take_event(&term->dialect, event, term->now))
            continue;
        relay_take_event(&term->relay, event);
        return true;
    }
}

struct link_status
term_link_status(const struct term *term)
{
    const struct relay *relay = &term->relay;
    const struct link *link = link_to_player(term);

    return (struct link_status){
        .seen = stamp_seen(term),
        .heard = link->has_answered ? link->heard : term->now,
        .overdue = link_overdue(link, term->now),
        .is_narrow = term->afforded != AFFORDS_COLOUR,
        .holds_up_meter = term->link.asked <= term->asked_at_press + 1 &&
                          link_free_at(&term->link) > term->now,
        .freeze = link_freeze(link, term->now),
        .release_may_be_lost = relay->button == BUTTON_UNDER_TEST &&
                               relay->passthrough == PASSTHROUGH_OPEN};
}

void
term_ring(struct term *term)
{
    buffer_add_text(&term->out, "\a");
}

nanos
term_ready_at(const struct term *term)
{
    if (term->out.length > 0)
        return NEVER;

    nanos ready_at = GREATER(term->next_frame, link_free_at(&term->link));

    return GREATER(ready_at, look_ready_at(term));
}

void
term_show(struct term *term, const struct grid *grid, struct stamp stamp)
{
    nanos now = tty_clock(), period = SECONDS(1) / term->options.fps;
    struct link *link = &term->link;
    size_t before = term->out.length;

    term->has_throwing_press &= stamp.timed;
    if (!encoder_add_changes(term->encoder, grid, &term->out) && !stamp.timed &&
        !term->timing)
        return;

    if (stamp.next_within > 0)
        stamp.next_within = GREATER(stamp.next_within, period);

    struct request_cell cell = link_next_cell(link, grid->cols, grid->rows);

    encoder_end_frame(term->encoder, cell, &term->out);
    relay_follow_frame(&term->relay, stamp, tty_clock(), &term->out);
    buffer_add_text(&term->out, ASK_CURSOR);
    encoder_rest_cursor(term->encoder, &term->out);
    link_sent_frame(link, cell, term->out.length - before, stamp, tty_clock());
    modes_prepare_exit(term);
    modes_flush(term);
    term->timing = stamp.timed;
    /* A late frame may be followed sooner, so that the rate holds. */
    term->next_frame = GREATER(term->next_frame + period, now + period / 2);
}
