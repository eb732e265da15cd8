#include "term/decoder.h"

#include <string.h>

#include "base/utf8.h"

#define ESC 0x1b
#define ESCAPE_WAIT MILLISECONDS(40)
#define ESCAPE_WAIT_FOR_REPLY MILLISECONDS(400)
/* A terminal sends a sequence at once, so a pause this long means typing. */
#define PAUSE MILLISECONDS(100)
/* These time-outs keep an unfinished string or paste from blocking input. */
#define LONGEST_STRING MILLISECONDS(800)
#define LOST_PASTE_END SECONDS(2)
/* Pasted keys come closer together than this, and typed ones do not. */
#define PASTING_PACE MILLISECONDS(20)
#define NAME_MARK "P>|"
#define COLOUR_MARK "P1$" /* it is as long as NAME_MARK */
#define OLD_MOUSE_OFFSET 32

static int
enter(struct decoder *decoder, enum decoder_state state)
{
    decoder->state = state;
    decoder->length = 0;
    decoder->body[0] = '\0';
    return 0;
}

static void
keep(struct decoder *decoder, unsigned char byte)
{
    if (++decoder->length < sizeof decoder->body) {
        decoder->body[decoder->length - 1] = (char)byte;
        decoder->body[decoder->length] = '\0';
    }
}

static int
not_utf8(struct event *events)
{
    events[0] = (struct event){.type = EVENT_TEXT, .text = UTF8_INVALID};
    return 1;
}

static int
in_ground(struct decoder *decoder, unsigned char byte, struct event *events)
{
    enter(decoder, DECODE_GROUND);
    if (byte == ESC)
        return enter(decoder, DECODE_ESCAPE);
    if (byte < 0x80) {
        events[0] = sequence_character(byte);
        return 1;
    }
    if (byte < 0xc0)
        return not_utf8(events);
    enter(decoder, DECODE_UTF8);
    keep(decoder, byte);
    return 0;
}

static int
in_utf8(struct decoder *decoder, unsigned char byte, struct event *events)
{
    const char *text = decoder->body;
    unsigned char lead = (unsigned char)*text;

    if ((byte & 0xc0) != 0x80)
        return not_utf8(events) + in_ground(decoder, byte, events + 1);
    keep(decoder, byte);
    if (decoder->length < 2U + (lead >= 0xe0) + (lead >= 0xf0))
        return 0;
    decoder->state = DECODE_GROUND;
    uint32_t code = utf8_next(&text);

    if (code == UTF8_INVALID)
        return not_utf8(events);
    events[0] = sequence_character(code);
    return events[0].text != 0;
}

static int
in_escape(struct decoder *decoder, unsigned char byte, nanos quiet,
          struct event *events)
{
    bool reported = decoder->state == DECODE_AFTER_ESCAPE_KEY;
    bool prompt = !reported && quiet < ESCAPE_WAIT;

    if (byte == '[')
        return enter(decoder, DECODE_CSI);
    if (byte == 'O' && quiet <= PAUSE)
        return enter(decoder, DECODE_SS3);
    if (byte >= ' ' && quiet <= PAUSE &&
        strchr(prompt ? "]P_^X" : "]P_^", byte)) {
        enter(decoder, DECODE_STRING);
        keep(decoder, byte);
        return 0;
    }
    if (reported)
        return in_ground(decoder, byte, events);
    if (prompt && byte >= ' ' && byte <= '/')
        return enter(decoder, byte == ' ' ? DECODE_GROUND : DECODE_ONE_MORE);
    if (prompt && byte >= ' ') /* Alt and a key */
        return enter(decoder, DECODE_GROUND);
    events[0] = sequence_character(ESC);
    return 1 + in_ground(decoder, byte, events + 1);
}

static int
in_string(struct decoder *decoder, unsigned char byte)
{
    if (byte == '\a')
        return enter(decoder, DECODE_GROUND);
    if (byte == ESC)
        decoder->state = DECODE_STRING_ESCAPE;
    else if (byte >= ' ' && byte <= '~')
        keep(decoder, byte);
    return 0;
}

static int
end_string(struct decoder *decoder, struct event *events)
{
    bool is_name = strncmp(decoder->body, NAME_MARK, strlen(NAME_MARK)) == 0;

    decoder->state = DECODE_GROUND;
    events[0] = (struct event){.type = is_name ? EVENT_NAME_REPORT
                                               : EVENT_COLOUR_REPORT};
    return is_name ||
           strncmp(decoder->body, COLOUR_MARK, strlen(COLOUR_MARK)) == 0;
}

static int
in_csi(struct decoder *decoder, unsigned char byte, struct event *events)
{
    const char *body = decoder->body;
    /* rxvt ends a shifted function key with '$'. */
    bool rxvt_end = byte == '$' && strspn(body, "0123456789") == strlen(body);

    if (byte < '@' && !rxvt_end) {
        keep(decoder, byte);
        return 0;
    }
    if (decoder->length == 0 && (byte == 'M' || byte == '['))
        return enter(decoder, byte == 'M' ? DECODE_OLD_MOUSE : DECODE_ONE_MORE);
    decoder->state = DECODE_GROUND;
    if (byte == '~' && strcmp(body, "200") == 0)
        decoder->pasting = true;
    else if (byte == '~' && strcmp(body, "201") == 0)
        decoder->pasting = false;
    else if (decoder->length < sizeof decoder->body)
        return sequence_events(body, (char)byte, events);
    return 0;
}

static int
in_ss3(struct decoder *decoder, unsigned char byte, struct event *events)
{
    if (byte < '@')
        return 0;
    decoder->state = DECODE_GROUND;
    /* These are the keypad's Enter, signs and digits. */
    if (byte == 'M' || (byte >= 'j' && byte <= 'y'))
        return in_ground(decoder, (unsigned char)(byte - '@'), events);
    return byte <= 'D' ? sequence_events("", (char)byte, events) : 0;
}

static int
in_old_mouse(struct decoder *decoder, unsigned char byte, struct event *events)
{
    const unsigned char *body = (const unsigned char *)decoder->body;

    /* This encoding sends NUL for any column past 223, which is read as
     * 223. */
    keep(decoder, byte == 0 ? UINT8_MAX : byte);
    if (decoder->length < 3)
        return 0;
    decoder->state = DECODE_GROUND;
    return sequence_mouse(body[0] - OLD_MOUSE_OFFSET,
                          body[1] - OLD_MOUSE_OFFSET,
                          body[2] - OLD_MOUSE_OFFSET, false, events);
}

/* Whether the byte abandons the sequence under way and starts something new. */
static bool
interrupts_sequence(const struct decoder *decoder, unsigned char byte,
                    nanos now)
{
    if (decoder->state == DECODE_STRING)
        return byte == CONTROL('c') || now - decoder->began > LONGEST_STRING;
    if (byte == ESC || byte == CONTROL('c'))
        return true;
    if (now - decoder->last_byte <= PAUSE)
        return false;
    /* A stall can split a report, whose rest must not be taken for keys. */
    return decoder->state != DECODE_CSI || byte == '\0' ||
           !strchr(decoder->length > 0 ? "0123456789;:RMmuc~ABCD"
                                       : "0123456789<ABCD",
                   byte);
}

static int
decode(struct decoder *decoder, unsigned char byte, nanos now,
       struct event *events)
{
    if (decoder->state == DECODE_STRING_ESCAPE && byte == '\\')
        return end_string(decoder, events);
    if (decoder->state == DECODE_ESCAPE ||
        decoder->state == DECODE_AFTER_ESCAPE_KEY ||
        decoder->state == DECODE_STRING_ESCAPE) {
        decoder->began = now;
        return in_escape(decoder, byte, now - decoder->last_byte, events);
    }
    if (decoder->state != DECODE_UTF8 &&
        interrupts_sequence(decoder, byte, now))
        return in_ground(decoder, byte, events);

    switch (decoder->state) {
    case DECODE_CSI:
        return byte < ' ' ? 0 : in_csi(decoder, byte, events);
    case DECODE_SS3:
        return in_ss3(decoder, byte, events);
    case DECODE_ONE_MORE:
        return enter(decoder, DECODE_GROUND);
    case DECODE_OLD_MOUSE:
        return in_old_mouse(decoder, byte, events);
    case DECODE_STRING:
        return in_string(decoder, byte);
    case DECODE_UTF8:
        return in_utf8(decoder, byte, events);
    default:
        return in_ground(decoder, byte, events);
    }
}

/* Some terminals send Enter as CR LF, and telnet as CR NUL. */
static bool
only_ends_a_return(struct decoder *decoder, unsigned char byte, nanos now)
{
    bool after_return =
        decoder->after_return && now - decoder->last_byte <= PAUSE;

    decoder->after_return = byte == '\r';
    return after_return && (byte == '\n' || byte == '\0');
}

int
decoder_feed(struct decoder *decoder, unsigned char byte, nanos now,
             struct event events[MOST_EVENTS])
{
    if (now - decoder->last_burst > LOST_PASTE_END)
        decoder->pasting = false;

    bool was_pasting = decoder->pasting;
    int count = only_ends_a_return(decoder, byte, now)
                    ? 0
                    : decode(decoder, byte, now, events);

    decoder->last_byte = now;
    if (!decoder->pasting)
        return count;
    /* Replies may come in the middle of a paste, and do not prolong it. */
    if (count == 1 && events[0].type == EVENT_CURSOR_REPORT)
        return 1;
    if (!was_pasting || (count > 0 && events[0].type == EVENT_KEY &&
                         now - decoder->last_pasted < PASTING_PACE))
        decoder->last_burst = now;
    if (count > 0)
        decoder->last_pasted = now;
    if (count == 0 || events[0].text == 0)
        return 0;
    events[0] = (struct event){.type = EVENT_TEXT, .text = events[0].text};
    return 1;
}

nanos
decoder_deadline(const struct decoder *decoder, bool reply_due)
{
    if (decoder->state != DECODE_ESCAPE || decoder->pasting)
        return NEVER;
    return decoder->last_byte +
           (reply_due ? ESCAPE_WAIT_FOR_REPLY : ESCAPE_WAIT);
}

struct event
decoder_escape_key(struct decoder *decoder)
{
    enter(decoder, DECODE_AFTER_ESCAPE_KEY);
    return sequence_character(ESC);
}

const char *
decoder_text(const struct decoder *decoder)
{
    return decoder->body + strlen(NAME_MARK);
}
