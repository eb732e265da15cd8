#include "term/sequence.h"

#include <string.h>

#include "base/macros.h"
#include "base/utf8.h"

#define FIELDS 3
#define LARGEST_NUMBER 0x10ffff

enum { MOUSE_BUTTONS = 3, MOUSE_MOTION = 32, MOUSE_WHEEL = 64 };
enum { BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT, BUTTON_NONE };
/* rxvt-unicode sends this code for motion with no button down. */
#define URXVT_MOTION 31

/* These numbers come from the kitty keyboard protocol. */
enum { MOD_SHIFT = 1, MOD_CONTROL = 4, MOD_LOCKS = 64 | 128 };
enum { ACTION_REPEAT = 2, ACTION_RELEASE = 3 };
enum { FUNCTION_KEYS = 57344, FUNCTION_KEYS_END = 63744 };

/* Each key of the keypad, from its 0 onwards, stands for an ordinary key. */
#define KEYPAD_FIRST 57399
static const int keypad[] = {
    '0',         '1',          '2',           '3',
    '4',         '5',          '6',           '7',
    '8',         '9',          '.',           '/',
    '*',         '-',          '+',           KEY_CODE_ENTER,
    '=',         ',',          KEY_CODE_LEFT, KEY_CODE_RIGHT,
    KEY_CODE_UP, KEY_CODE_DOWN};

/* A Chinese input method types these characters for these keys. */
static const uint32_t chinese_forms[][2] = {{U'【', '['}, {U'】', ']'},
                                            {U'《', '<'}, {U'》', '>'},
                                            {U'。', '.'}, {0x3000, ' '}};

/* Fields are split by ';' and their parts by ':'. An absent number is 0. */
struct numbers {
    int at[FIELDS][MOST_EVENTS];
    int fields;
};

static bool
parse_numbers(const char *text, struct numbers *numbers)
{
    int field = 0, part = 0, sign = 1;

    *numbers = (struct numbers){0};
    for (; *text; text++) {
        int *number = &numbers->at[field][part];

        if (*text >= '0' && *text <= '9') {
            *number = CLAMP(*number * 10 + sign * (*text - '0'),
                            -LARGEST_NUMBER, LARGEST_NUMBER);
        } else if (*text == '-' && *number == 0) {
            sign = -1; /* rxvt-unicode, outside its window */
        } else if (*text == ':' && part + 1 < MOST_EVENTS) {
            part++;
            sign = 1;
        } else if (*text == ';' && field + 1 < FIELDS) {
            field++;
            part = 0;
            sign = 1;
        } else {
            return false;
        }
    }
    numbers->fields = field + 1;
    return true;
}

static uint32_t
plain_form(uint32_t code)
{
    if (code >= U'！' && code <= U'～') /* the full-width forms of ASCII */
        return code - U'！' + '!';
    for (int i = 0; i < COUNT(chinese_forms); i++)
        if (code == chinese_forms[i][0])
            return chinese_forms[i][1];
    return code;
}

struct event
sequence_character(uint32_t code)
{
    uint32_t plain = plain_form(code);
    struct event event = {.type = EVENT_KEY, .key = (int)plain};

    if (plain >= 'A' && plain <= 'Z')
        event.key += 'a' - 'A';
    else if (plain == '\n')
        event.key = KEY_CODE_ENTER;
    else if (plain == '\b')
        event.key = KEY_CODE_BACKSPACE;
    /* Names may hold full-width letters, so those are typed as they are. */
    if (utf8_is_printable(code))
        event.text = event.key >= 'a' && event.key <= 'z' ? code : plain;
    return event;
}

int
sequence_mouse(int code, int col, int row, bool released, struct event *event)
{
    int button = code & MOUSE_BUTTONS;

    *event = (struct event){.col = col - 1, .row = row - 1};
    if (code < 0 || code >= MOUSE_WHEEL)
        return 0;
    if (code == URXVT_MOTION)
        event->type = EVENT_POINT;
    else if (code & MOUSE_MOTION)
        event->type = button == BUTTON_LEFT ? EVENT_DRAG : EVENT_POINT;
    else if (button == BUTTON_NONE || (button == BUTTON_LEFT && released))
        event->type = EVENT_RELEASE;
    else if (button == BUTTON_LEFT)
        event->type = EVENT_PRESS;
    else if (button == BUTTON_RIGHT && !released)
        event->type = EVENT_CANCEL;
    else
        return 0;
    return 1;
}

static int
modifiers(const struct numbers *numbers)
{
    return GREATER(numbers->at[1][0] - 1, 0) & ~MOD_LOCKS;
}

static struct event
with_action(struct event event, const struct numbers *numbers)
{
    event.repeat = numbers->at[1][1] == ACTION_REPEAT;
    if (numbers->at[1][1] == ACTION_RELEASE)
        event.type = EVENT_KEY_UP;
    return event;
}

static struct event
function_key(int code)
{
    int place = code - KEYPAD_FIRST;

    if (place < 0 || place >= COUNT(keypad))
        return (struct event){.type = EVENT_KEY};
    return sequence_character((uint32_t)keypad[place]);
}

/* The form is CSI code:shifted:base ; modifiers:action ; text... u */
static int
kitty_key(const struct numbers *numbers, struct event events[MOST_EVENTS])
{
    const int *codes = numbers->at[0], *text = numbers->at[2];
    int held = modifiers(numbers), count = 1;
    int code = (held & MOD_SHIFT) && codes[1] > 0 ? codes[1] : codes[0];
    struct event event;

    if (text[0] > 0 && !(held & MOD_CONTROL))
        code = text[0];
    if (code <= 0)
        return 0;
    event = sequence_character((uint32_t)code);
    if (code >= FUNCTION_KEYS && code < FUNCTION_KEYS_END)
        event = function_key(code);
    else if (code > 0x7f && codes[2] > 0)
        event.key = codes[2]; /* where it lies on a Latin keyboard */

    /* Space is Space whatever else is down, or its release could be lost. */
    if ((held & ~MOD_SHIFT) && event.key != ' ' && text[0] == 0) {
        if ((held & ~MOD_SHIFT) != MOD_CONTROL || event.key < '\\' ||
            event.key > 'z')
            return 0;
        event.key = CONTROL(event.key);
        event.text = 0;
    }
    if (event.key == 0)
        return 0;
    /* Text with no key, from an input method, has no release either. */
    event.up_coming = codes[0] > 0;
    events[0] = with_action(event, numbers);
    for (; count < MOST_EVENTS && text[count] > 0; count++)
        events[count] = sequence_character((uint32_t)text[count]);
    return count;
}

int
sequence_events(const char *body, char final, struct event events[MOST_EVENTS])
{
    bool marked = *body == '<' || *body == '?' || *body == '>';
    struct numbers numbers;

    if (!parse_numbers(body + marked, &numbers))
        return 0;
    if (*body == '<' && strchr("Mm", final) && numbers.fields == 3)
        return sequence_mouse(numbers.at[0][0], numbers.at[1][0],
                              numbers.at[2][0], final == 'm', events);
    if (*body == '?' && final == 'u')
        events[0] = (struct event){.type = EVENT_KEYBOARD_REPORT,
                                   .key = numbers.at[0][0]};
    else if (*body == '>' && final == 'c')
        events[0] = (struct event){.type = EVENT_MODEL_REPORT,
                                   .col = numbers.at[0][0],
                                   .row = numbers.at[1][0]};
    else if (!marked && final == 'u')
        return kitty_key(&numbers, events);
    else if (!marked && final == 'R' && numbers.fields == 2)
        events[0] = (struct event){.type = EVENT_CURSOR_REPORT,
                                   .row = numbers.at[0][0] - 1,
                                   .col = numbers.at[1][0] - 1};
    else if (!marked && final >= 'A' && final <= 'D')
        events[0] = with_action(
            (struct event){.type = EVENT_KEY, .key = KEY_CODE_UP + final - 'A'},
            &numbers);
    else if (*body == '\0' && final == 'O')
        events[0] = (struct event){.type = EVENT_FOCUS_LOST};
    else
        return 0;
    return 1;
}
