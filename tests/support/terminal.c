#include "support/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/text.h"
#include "base/utf8.h"
#include "support/fixtures.h"
#include "support/program.h"
#include "term/tty.h"

/* Reached only when a test has failed. */
#define GIVE_UP SECONDS(60)
#define ASK_CURSOR "\033[6n"
#define ASK_KEYBOARD "\033[?u"
#define KEYBOARD_PUSH "\033[>31u"

nanos
terminal_clock(void)
{
    return tty_clock();
}

static void
wire_add(struct terminal *terminal, struct wire *wire, const char *bytes,
         size_t length, int baud)
{
    struct packet *packet = malloc(sizeof *packet + length);
    nanos now = terminal_clock();
    nanos jitter =
        terminal->setup.jitter * rng_between(&terminal->rng, 0, 100) / 100;

    REQUIRE(packet != NULL, "out of memory");
    wire->free_at = GREATER(wire->free_at, now) +
                    (baud ? SECONDS(10) * (nanos)length / baud : 0);
    *packet = (struct packet){
        NULL, now, wire->free_at + terminal->setup.round_trip / 2 + jitter,
        length};
    memcpy(packet->bytes, bytes, length);
    *(wire->first ? &wire->last->next : &wire->first) = packet;
    wire->last = packet;
}

static nanos
wire_next_due(const struct wire *wire)
{
    return wire->first ? GREATER(wire->first->due, wire->stalled_until) : NEVER;
}

static struct packet *
wire_due(const struct wire *wire)
{
    return wire_next_due(wire) <= terminal_clock() ? wire->first : NULL;
}

static void
wire_drop(struct wire *wire)
{
    struct packet *packet = wire->first;

    wire->first = packet->next;
    free(packet);
}

static void
send_due(struct terminal *terminal)
{
    for (struct packet *packet; (packet = wire_due(&terminal->up)) != NULL;) {
        ssize_t sent =
            program_take_input(terminal, packet->bytes, packet->length);

        if (sent < 0)
            return;
        packet->length -= (size_t)sent;
        memmove(packet->bytes, packet->bytes + sent, packet->length);
        if (packet->length == 0)
            wire_drop(&terminal->up);
    }
}

void
terminal_send(struct terminal *terminal, const char *bytes)
{
    wire_add(terminal, &terminal->up, bytes, strlen(bytes), 0);
    send_due(terminal);
}

void
terminal_give_replies(struct terminal *terminal)
{
    terminal->withholding = false;
    buffer_add(&terminal->withheld, "", 1);
    terminal_send(terminal, terminal->withheld.bytes);
    terminal->withheld.length = 0;
}

static void
answer(const char *bytes, size_t length, void *context)
{
    struct terminal *terminal = context;
    char reply[64];

    snprintf(reply, sizeof reply, "%.*s", (int)length, bytes);
    if (terminal->setup.model != NULL && strncmp(reply, "\033[>", 3) == 0)
        snprintf(reply, sizeof reply, "%s", terminal->setup.model);
    /* libvterm 0.3 also gives its name, which would outrank the model. */
    if (strncmp(reply, "\033P>|libvterm", 12) == 0)
        return;
    if (terminal->setup.wide_ambiguous && strcmp(reply, "\033[1;2R") == 0)
        reply[4] = '3';
    if (terminal->withholding)
        buffer_add_text(&terminal->withheld, reply);
    else if (!terminal->setup.silent)
        terminal_send(terminal, reply);
    /* Only these two reports mark a frame. */
    if (bytes[length - 1] != 'R' && bytes[length - 1] != 'n')
        return;
    terminal->requests++;
    if (terminal->on_frame != NULL)
        terminal->on_frame(terminal, terminal->context);
}

struct terminal *
terminal_new(struct setup setup)
{
    struct terminal *terminal = calloc(1, sizeof *terminal);

    REQUIRE(terminal != NULL, "out of memory");
    terminal->setup = setup;
    terminal->setup.cols = setup.cols ? setup.cols : 80;
    terminal->setup.rows = setup.rows ? setup.rows : 24;
    terminal->rng.state = setup.seed;
    terminal->vterm = vterm_new(terminal->setup.rows, terminal->setup.cols);
    vterm_set_utf8(terminal->vterm, 1);
    vterm_output_set_callback(terminal->vterm, answer, terminal);
    vterm_screen_enable_altscreen(vterm_obtain_screen(terminal->vterm), 1);
    vterm_screen_reset(vterm_obtain_screen(terminal->vterm), 1);
    return terminal;
}

void
terminal_empty_link(struct terminal *terminal)
{
    while (terminal->down.first)
        wire_drop(&terminal->down);
    while (terminal->up.first)
        wire_drop(&terminal->up);
}

void
terminal_delete(struct terminal *terminal)
{
    terminal_empty_link(terminal);
    vterm_free(terminal->vterm);
    buffer_free(&terminal->log);
    buffer_free(&terminal->text);
    buffer_free(&terminal->withheld);
    free(terminal);
}

/* libvterm knows no kitty protocol. The greeting asks before it asks anything
 * else. */
static void
speak_kitty(struct terminal *terminal, const char *bytes, size_t length)
{
    if (memmem(bytes, length, KEYBOARD_PUSH, strlen(KEYBOARD_PUSH)))
        terminal->kitty_flags =
            terminal->setup.kept_flags ? terminal->setup.kept_flags : 31;
    if (memmem(bytes, length, ASK_KEYBOARD, strlen(ASK_KEYBOARD)))
        terminal_send(terminal,
                      sentence("\033[?%du", terminal->kitty_flags).text);
}

/* For a terminal set up for CJK, a wide character stands in for each Latin or
 * Cyrillic one. */
static void
feed(struct terminal *terminal, const char *bytes, size_t length)
{
    size_t start = 0;

    for (size_t i = 0; terminal->setup.wide_ambiguous && i < length; i++) {
        if ((bytes[i] & 0xe0) != 0xc0)
            continue;
        vterm_input_write(terminal->vterm, bytes + start, i - start);
        vterm_input_write(terminal->vterm, WIDE_LETTER, strlen(WIDE_LETTER));
        start = i + 2;
    }
    vterm_input_write(terminal->vterm, bytes + start, length - start);
}

/* Each frame ends with a cursor request. The program's last words do not. */
static void
feed_what_is_whole(struct terminal *terminal)
{
    const char *log = terminal->log.bytes;
    size_t start = terminal->fed, end = terminal->scanned;
    size_t mark = strlen(ASK_CURSOR);

    if (terminal->whole_frames && !terminal->exited && !terminal->stopped) {
        while (end >= start + mark &&
               memcmp(log + end - mark, ASK_CURSOR, mark) != 0)
            end--;
        if (end < start + mark)
            return;
    }
    terminal->fed = end;
    if (end > start)
        feed(terminal, log + start, end - start);
}

/* libvterm loses a character that is split between two calls. */
static void
show(struct terminal *terminal, const struct packet *packet)
{
    struct buffer *log = &terminal->log;
    size_t start = terminal->scanned, end;

    terminal->was_sent = packet->sent;
    terminal->arrived = packet->due;
    buffer_add(log, packet->bytes, packet->length);
    for (end = log->length; end > start && (log->bytes[end - 1] & 0x80);)
        end--;
    if (terminal->setup.key_up)
        speak_kitty(terminal, log->bytes + start, end - start);
    terminal->scanned = end;
    feed_what_is_whole(terminal);
}

/*
 * A packet arrives all at once. On a slow line a request must not wait for the
 * bytes behind it, just because they were read together.
 */
void
terminal_take_output(struct terminal *terminal, const char *bytes,
                     size_t length)
{
    int baud = terminal->setup.baud;
    size_t mark = strlen(ASK_CURSOR);

    while (length > 0) {
        const char *request =
            baud ? memmem(bytes, length, ASK_CURSOR, mark) : NULL;
        size_t part = request ? (size_t)(request - bytes) + mark : length;

        wire_add(terminal, &terminal->down, bytes, part, baud);
        bytes += part;
        length -= part;
    }
}

nanos
terminal_next_due(const struct terminal *terminal)
{
    nanos down = wire_next_due(&terminal->down),
          up = wire_next_due(&terminal->up);

    return LESSER(down, up);
}

void
terminal_deliver(struct terminal *terminal)
{
    for (const struct packet *packet;
         (packet = wire_due(&terminal->down)) != NULL;) {
        show(terminal, packet);
        wire_drop(&terminal->down);
    }
    if (terminal->exited || terminal->stopped)
        feed_what_is_whole(terminal);
    send_due(terminal);
}

void
terminal_run_for(struct terminal *terminal, nanos time)
{
    for (nanos end = terminal_clock() + time; terminal_clock() < end;)
        terminal_pump(terminal, GREATER(end - terminal_clock(), 0));
}

const char *
terminal_text(struct terminal *terminal, int first_row, int rows)
{
    terminal->text.length = 0;
    for (int row = first_row;
         row < LESSER(first_row + rows, terminal->setup.rows); row++) {
        VTermScreenCell cell;

        for (int col = 0; col < terminal->setup.cols;
             col += GREATER(cell.width, 1)) {
            char character[16] = "";

            vterm_screen_get_cell(vterm_obtain_screen(terminal->vterm),
                                  (VTermPos){row, col}, &cell);
            utf8_append(character, sizeof character,
                        cell.chars[0] && cell.chars[0] <= 0x10ffff
                            ? cell.chars[0]
                            : ' ');
            buffer_add_text(&terminal->text, character);
        }
        buffer_add_text(&terminal->text, "\n");
    }
    buffer_add(&terminal->text, "", 1);
    return terminal->text.bytes;
}

const char *
terminal_screen(struct terminal *terminal)
{
    return terminal_text(terminal, 0, terminal->setup.rows);
}

bool
terminal_shows(struct terminal *terminal, const char *text)
{
    return strstr(terminal_screen(terminal), text) != NULL;
}

int
reading_in(const char *text, const char *word)
{
    const char *found = strstr(text, word);

    return found ? (int)(strtod(found + strlen(word), NULL) * 100 + 0.5) : -1;
}

int
terminal_reading(struct terminal *terminal, const char *word)
{
    return reading_in(terminal_text(terminal, 0, 3), word);
}

void
terminal_wait_more(struct terminal *terminal, nanos since, const char *what,
                   int line)
{
    if (terminal_clock() - since > GIVE_UP)
        give_up("line %d: gave up waiting for %s, with this on screen:\n%s",
                line, what, terminal_screen(terminal));
    terminal_pump(terminal, MILLISECONDS(20));
}

void
terminal_wait_for(struct terminal *terminal, const char *text)
{
    for (nanos since = terminal_clock(); !terminal_shows(terminal, text);)
        terminal_wait_more(terminal, since, text, __LINE__);
}

VTermPos
terminal_find(struct terminal *terminal, const char *text)
{
    terminal_wait_for(terminal, text);
    for (VTermPos place = {terminal->setup.rows - 1, 0};; place.row--) {
        const char *line = terminal_text(terminal, place.row, 1),
                   *found = strstr(line, text);

        if (found == NULL)
            continue;
        while (line < found)
            place.col += wcwidth((wchar_t)utf8_next(&line));
        return place;
    }
}

void
terminal_click(struct terminal *terminal, VTermPos place, bool is_press)
{
    terminal_send(terminal, sentence("\033[<0;%d;%d%c", place.col + 1, place.row + 1, is_press ? 'M' : 'm').text);
}
