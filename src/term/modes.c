#include "term/modes.h"

#include <signal.h>

#include "base/text.h"
#include "term/charset.h"
#include "term/look.h"
#include "term/tty.h"

/* The "greeting" is the set of questions that is sent on taking the terminal.
 * Its cursor request is the only one that is sent from the top row. */
#define GREETING_CELL ((struct request_cell){1, 0})
#define ASK_KEYBOARD "\033[?u"
#define ASK_MODEL_AND_NAME "\033[>c\033[>q"
#define ASK_SIZE "\0337\033[999;999H" ASK_CURSOR "\0338"
/* The modes are drags, then all motion if supported, then the SGR encoding. */
#define MOUSE_ON "\033[?1002h\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1003l\033[?1002l\033[?1006l"
#define FOCUS_AND_PASTE_ON "\033[?1004h\033[?2004h"
#define FOCUS_AND_PASTE_OFF "\033[?1004l\033[?2004l"
/* The kitty protocol is asked for releases, other layouts' keys and text. */
#define KEYBOARD_PUSH "\033[>31u"
#define KEYBOARD_POP "\033[<u"
#define PROBE_BYTES 1000
/* If no reply has come after this long, none is waited for at exit. */
#define FIRST_REPLY_WAIT SECONDS(3)

void
modes_flush(struct term *term)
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
    struct buffer bytes = {0};

    if (term->kitty_keys_are_on)
        buffer_add_text(&bytes, KEYBOARD_POP);
    if (term->mouse_is_on)
        buffer_add_text(&bytes, MOUSE_OFF);
    buffer_add_text(&bytes, FOCUS_AND_PASTE_OFF);
    term->exit_is_via_relay = relay_is_owed(&term->relay);
    if (term->exit_is_via_relay)
        relay_wrap(&term->relay, "\0337" TTY_LAST_REQUEST "\0338", &bytes);
    else
        buffer_add_text(&bytes, TTY_LAST_REQUEST);
    encoder_add_leave(term->encoder, &bytes);
    if (!bytes.failed)
        tty_set_exit_bytes(bytes.bytes, bytes.length);
    buffer_free(&bytes);
}

void
modes_prepare_exit(struct term *term)
{
    nanos patience =
        link_patience(&term->link) + 2 * relay_round_trip(&term->relay);

    if (term->exit_is_via_relay != relay_is_owed(&term->relay))
        update_farewell(term);
    if (term->link.answers && relay_deadline(&term->relay) == NEVER)
        tty_set_reply_timeouts(NEVER, patience);
    else
        tty_set_reply_timeouts(term->link.answers
                                   ? relay_deadline(&term->relay)
                                   : term->greeted_at + FIRST_REPLY_WAIT,
                               GREATER(patience, FIRST_REPLY_WAIT));
}

static void
set_size(struct term *term, int cols, int rows)
{
    term->display.cols = LESSER(cols, GRID_MOST_COLS);
    term->display.rows = LESSER(rows, GRID_MOST_ROWS);
    encoder_repaint(term->encoder);
    term->redraw = true;
}

void
modes_start_picture_over(struct term *term)
{
    int cols = term->display.cols, rows = term->display.rows;

    /* A serial line knows no size, but the terminal at its end does. */
    if (!tty_size(&cols, &rows)) {
        buffer_add_text(&term->out, ASK_SIZE);
        term->size_owed = true;
    }
    set_size(term, cols, rows);
}

void
modes_choose_display(struct term *term)
{
    if (look_choose(term))
        update_farewell(term);
}

void
modes_use_mouse(struct term *term, bool wanted)
{
    buffer_add_text(&term->out, wanted ? MOUSE_ON : MOUSE_OFF);
    term->mouse_is_on = wanted;
    term->display.mouse = wanted && term->capable.mouse;
    update_farewell(term);
    term->redraw = true;
}

/* A multiplexer may keep only some of the flags, so we ask what it kept. */
static void
push_keyboard(struct term *term)
{
    term->kitty_keys_are_on = true;
    update_farewell(term);
    buffer_add_text(&term->out, KEYBOARD_PUSH ASK_KEYBOARD);
    modes_flush(term);
}

void
modes_take_terminal(struct term *term)
{
    term->kitty_keys_are_on = term->size_owed = false;
    term->out.length = 0;
    term->decoder = (struct decoder){0};
    term->dialect = (struct dialect){.pointer = term->dialect.pointer};
    update_farewell(term);
    if (!tty_make_raw()) {
        term->fatal_signal = SIGHUP;
        return;
    }
    term->now = term->greeted_at = tty_clock();
    encoder_add_enter(term->encoder, &term->out);
    modes_start_picture_over(term);
    if (!term->options.no_mouse)
        modes_use_mouse(term, true);
    buffer_add_text(&term->out, FOCUS_AND_PASTE_ON ASK_KEYBOARD);
    /* A console that knows no mouse would print these. */
    if (term->capable.mouse)
        buffer_add_text(&term->out, ASK_MODEL_AND_NAME);
    /* The cursor's place after the sample tells whether the terminal draws it
     * two cells wide. An ASCII look sends no sample, so the width then stays
     * unknown until the terminal is next taken. */
    buffer_add_text(&term->out, "\033[H");
    buffer_add_text(&term->out, term->display.unicode ? AMBIGUOUS_SAMPLE : " ");
    buffer_add_text(&term->out, ASK_CURSOR);
    link_forget(&term->link, term->now);
    link_forget(&term->relay.far, term->now);
    link_sent_bare_request(&term->link, GREETING_CELL, term->now);
    term->greeting_owed = true;
    modes_prepare_exit(term);
    modes_flush(term);
}

void
modes_probe_link(struct term *term)
{
    struct request_cell cell =
        link_next_cell(&term->link, term->display.cols, term->display.rows);

    /* This first erases the greeting's sample. */
    buffer_add_text(&term->out, "\r\033[K");
    for (int i = 0; i < PROBE_BYTES; i++)
        buffer_add_text(&term->out, "\r");
    buffer_add_move(&term->out, cell.col, cell.row);
    buffer_add_text(&term->out, ASK_CURSOR);
    link_sent_frame(&term->link, cell, PROBE_BYTES, (struct stamp){0},
                    term->now);
    modes_prepare_exit(term);
    modes_flush(term);
}

/* Takes a cursor report as the window's size, if it answers ASK_SIZE. That
 * answer comes before the greeting's, or else from a column beyond those that
 * other requests use. */
static bool
take_size(struct term *term, struct request_cell cell)
{
    if (!term->size_owed ||
        (!term->greeting_owed && cell.col < LINK_REQUEST_COLS))
        return false;
    term->size_owed = false;
    set_size(term, GREATER(cell.col, 0) + 1, GREATER(cell.row, 0) + 1);
    return true;
}

static void
send_bare_request(struct term *term)
{
    struct request_cell cell =
        link_next_cell(&term->link, term->display.cols, term->display.rows);

    encoder_end_frame(term->encoder, cell, &term->out);
    buffer_add_text(&term->out, ASK_CURSOR);
    encoder_rest_cursor(term->encoder, &term->out);
    link_sent_bare_request(&term->link, cell, term->now);
    modes_flush(term);
}

static void
take_plain_reply(struct term *term, struct request_cell cell)
{
    if (cell.row == GREETING_CELL.row) {
        if (!term->greeting_owed)
            return; /* a modified F3 looks the same */
        if (cell.col > GREETING_CELL.col) {
            encoder_avoid_ambiguous(term->encoder);
            term->display.wide_ambiguous = term->redraw = true;
        }
        cell = GREETING_CELL;
    }
    term->greeting_owed = false;
    link_reply(&term->link, cell, term->unheard_since, term->now);
    if (look_has_question(term) && term->link.answered == term->link.asked) {
        buffer_add_text(&term->out, ASK_COLOUR);
        send_bare_request(term);
        term->colour_request = term->link.asked;
    } else if (link_wants_bare_request(&term->link)) {
        send_bare_request(term);
    }
    modes_choose_display(term);
}

static void
take_cursor_report(struct term *term, struct request_cell cell)
{
    if (!take_size(term, cell) &&
        !relay_take_reply(&term->relay, cell, term->now))
        take_plain_reply(term, cell);
    modes_prepare_exit(term);
}

bool
modes_take_answer(struct term *term, const struct event *event)
{
    switch (event->type) {
    case EVENT_CURSOR_REPORT:
        take_cursor_report(term, (struct request_cell){event->col, event->row});
        return true;
    case EVENT_KEYBOARD_REPORT:
        if (term->kitty_keys_are_on)
            dialect_take_flags(&term->dialect, event->key);
        else
            push_keyboard(term);
        return true;
    case EVENT_MODEL_REPORT:
        term->identity.model = event->col;
        term->identity.version = event->row;
        relay_take_model(&term->relay, event->col, event->row,
                         term->kitty_keys_are_on);
        return true;
    case EVENT_NAME_REPORT:
        term->identity.name[0] = '\0';
        text_append(term->identity.name, sizeof term->identity.name, "%s",
                    decoder_text(&term->decoder));
        return true;
    case EVENT_COLOUR_REPORT:
        identity_take_colour(&term->identity, decoder_text(&term->decoder));
        return true;
    default:
        return false;
    }
}
