#include "formats/throws_code.h"

#include <string.h>

#include "base/translate.h"
#include "base/utf8.h"
#include "formats/digits.h"
#include "formats/match_code.h"
#include "formats/trial_book.h"

#define CHECK_DIGITS 4
/* The largest prime of CHECK_DIGITS digits. A remainder by it changes with any
 * one digit, and with any two that are swapped. */
#define CHECK_PRIME 1048573
#define MOST_BITS ((THROWS_CODE_MOST_DIGITS - CHECK_DIGITS) * DIGIT_BITS)

enum { KIND_MATCH, KIND_TRIAL };
/* These stand in for a step of the meter. */
enum { POWER_FUMBLED = 126, POWER_PASSED };
/* The bits that each number takes. */
enum {
    KIND_BITS = 2,
    RULES_BITS = 3,
    SHORT_SEED_BITS = 25,
    LONG_SEED_BITS = 37,
    TRIAL_BITS = 6,
    PIECE_BITS = 4,
    ANGLE_BITS = 10,
    POWER_BITS = 7,
    BYTE_BITS = 8
};

/* `next` may run past `count`, which shows that the bits did not suffice. */
struct bits {
    bool bit[MOST_BITS];
    int next, count;
};

static void
put(struct bits *bits, int width, int64_t value)
{
    for (int i = width - 1; i >= 0; i--, bits->next++)
        if (bits->next < bits->count)
            bits->bit[bits->next] = value >> i & 1;
}

static int64_t
take(struct bits *bits, int width)
{
    int64_t value = 0;

    for (int i = 0; i < width; i++, bits->next++)
        value = 2 * value + (bits->next < bits->count && bits->bit[bits->next]);
    return value;
}

static int
step_bits(const struct field *field)
{
    int width = 0;

    while (1 << width < field_period(field))
        width++;
    return width;
}

/* They make the whole code, with a 1 in front, leave a remainder of 1. */
static struct sentence
check_digits(const char *code, size_t length)
{
    struct sentence check = {""};
    uint64_t rest = 1;

    for (size_t i = 0; i < length + CHECK_DIGITS; i++)
        rest = (rest * DIGIT_BASE +
                (uint64_t)(i < length ? digit_value(code[i]) : 0)) %
               CHECK_PRIME;
    rest = (CHECK_PRIME + 1 - rest) % CHECK_PRIME;
    for (int i = CHECK_DIGITS - 1; i >= 0; i--, rest /= DIGIT_BASE)
        check.text[i] = digit_of(rest);
    return check;
}

static bool
put_layout(struct bits *bits, const struct record *game)
{
    bool is_long = game->seed > LARGEST_SHORT_SEED;

    if (modes[game->mode].has_scene) {
        int number = trial_book_find(&game->trial);

        put(bits, KIND_BITS, KIND_TRIAL);
        put(bits, TRIAL_BITS, number);
        return number > 0;
    }
    put(bits, KIND_BITS, KIND_MATCH);
    put(bits, RULES_BITS, game->rules->version);
    put(bits, 1, is_long);
    put(bits, is_long ? LONG_SEED_BITS : SHORT_SEED_BITS, game->seed);
    return !modes[game->mode].is_stage;
}

static void
put_attempts(struct bits *bits, const struct record *game)
{
    struct match match;

    record_replay(game, &match);
    for (int i = 0; i < match.tally[0].attempts; i++) {
        const struct outcome *outcome = &match.tally[0].outcomes[i];
        const struct attempt *attempt = &outcome->attempt;
        const struct field *field = &match.layout.fields[outcome->arrow];

        put(bits, 1, attempt->call);
        put(bits, ANGLE_BITS, attempt->launch.angle_tenths);
        put(bits, POWER_BITS,
            attempt->passed ? POWER_PASSED
            : attempt->fumbled
                ? POWER_FUMBLED
                : attempt_meter_step(attempt, &game->rules->meter));
        put(bits, step_bits(field), field_at(field, attempt->step).step);
    }
}

static void
put_name(struct bits *bits, const char *name)
{
    struct sentence cut = text_start(name, SIZE_MAX);

    while (cut.text[0] != '\0' &&
           (bits->next + (int)strlen(cut.text) * BYTE_BITS > bits->count ||
            !name_check(cut.text, IGNORE_FAULT)))
        utf8_drop_last(cut.text);
    for (const char *next = cut.text; *next != '\0'; next++)
        put(bits, BYTE_BITS, (unsigned char)*next);
}

struct sentence
throws_code_format(const struct record *game, const char *name)
{
    struct bits bits = {.count = MOST_BITS};
    struct sentence code = {""};
    size_t length = 0;

    if (!put_layout(&bits, game))
        return code;
    put(&bits, 1, game->untimed);
    for (int piece = 0; piece < PIECES; piece++)
        put(&bits, PIECE_BITS, game->seat[0].outfit.worn[piece]);
    put_attempts(&bits, game);
    put_name(&bits, name);
    if (bits.next > bits.count)
        return code;
    bits.count = bits.next;
    for (bits.next = 0; bits.next < bits.count;)
        code.text[length++] = digit_of((uint64_t)take(&bits, DIGIT_BITS));
    return sentence("%s%s", code.text, check_digits(code.text, length).text);
}

static bool
read_digits(const char *code, struct bits *bits)
{
    size_t length = strlen(code);

    if (length < THROWS_CODE_FEWEST_DIGITS || length > THROWS_CODE_MOST_DIGITS)
        return false;
    for (size_t i = 0; i < length; i++)
        if (digit_value(code[i]) == NOT_A_DIGIT)
            return false;
    length -= CHECK_DIGITS;

    struct sentence check = check_digits(code, length);

    for (size_t i = 0; i < CHECK_DIGITS; i++)
        if (digit_value(code[length + i]) != digit_value(check.text[i]))
            return false;
    bits->count = (int)length * DIGIT_BITS;
    for (size_t i = 0; i < length; i++)
        put(bits, DIGIT_BITS, digit_value(code[i]));
    bits->next = 0;
    return true;
}

/* Returns false for what only a later release could have written. */
static bool
take_layout(struct bits *bits, struct record *game)
{
    int64_t kind = take(bits, KIND_BITS);
    struct trial trial;

    if (kind == KIND_MATCH) {
        game->rules = rules_find((int)take(bits, RULES_BITS));
        game->seed =
            take(bits, take(bits, 1) ? LONG_SEED_BITS : SHORT_SEED_BITS);
        return game->rules != NULL && game->seed <= LARGEST_RECORDED_SEED;
    }

    int number = (int)take(bits, TRIAL_BITS);

    if (kind != KIND_TRIAL || number < 1 || number > TRIALS)
        return false;
    trial_book_open(number, &trial);
    record_set_trial(game, &trial);
    return true;
}

static bool
take_attempt(struct bits *bits, const struct match *match,
             struct attempt *attempt)
{
    const struct meter *meter = &match->rules->meter;

    *attempt = (struct attempt){.call = (enum call)take(bits, 1)};
    attempt->launch.angle_tenths = (int)take(bits, ANGLE_BITS);

    int power = (int)take(bits, POWER_BITS);

    attempt->step = (int)take(bits, step_bits(match_field(match)));
    attempt->fumbled = power == POWER_FUMBLED;
    attempt->passed = power == POWER_PASSED;
    if (power < POWER_FUMBLED)
        attempt->launch.power_hundredths = meter_power(meter, power);
    return bits->next <= bits->count &&
           attempt->launch.angle_tenths <= RIGHT_ANGLE_TENTHS;
}

/* No count is stored: the attempts end when the game does. */
static bool
take_attempts(struct bits *bits, struct record *game)
{
    struct match match;
    struct attempt attempt;

    record_begin_match(game, &match);
    while (!match_is_over(&match)) {
        if (match_turn(&match) == 0) {
            if (!take_attempt(bits, &match, &attempt))
                return false;
            record_add_attempt(game, &match, attempt);
        }
        match_play(&match, *record_next_attempt(game, &match));
    }
    return true;
}

static bool
take_name(struct bits *bits, char name[NAME_SIZE])
{
    for (int i = 0; i < NAME_SIZE - 1 && bits->next + BYTE_BITS <= bits->count;
         i++)
        name[i] = (char)take(bits, BYTE_BITS);
    return name[0] == '\0' || name_check(name, IGNORE_FAULT);
}

bool
throws_code_parse(const char *code, struct record *game, struct fault *fault)
{
    struct bits bits = {0};

    *game = (struct record){.uid = UID_ELSEWHERE};
    record_add_seat(game, OCCUPANT_OWNER);
    if (!read_digits(code, &bits))
        return fault_set(fault,
                         _("that code has a wrong letter, or is cut short"));
    if (!take_layout(&bits, game))
        return fault_set(fault, _("that code needs a newer touhu"));
    game->untimed = take(&bits, 1);
    for (enum piece piece = 0; piece < PIECES; piece++) {
        int64_t kind = take(&bits, PIECE_BITS);

        game->seat[0].outfit.worn[piece] =
            (uint8_t)(kind < outfit_kinds(piece) ? kind : 0);
    }
    return (take_attempts(&bits, game) && take_name(&bits, game->guest)) ||
           fault_set(fault, _("that code holds no whole game"));
}
