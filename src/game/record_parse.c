/* Reading a record, and refusing one that no game could have written. */
#include "game/record.h"

#include <string.h>

#include "base/date.h"
#include "base/text.h"
#include "game/lines.h"
#include "game/meter.h"

#define MAGIC "touhu-record"

enum keyword {
    KEYWORD_RULES,
    KEYWORD_MODE,
    KEYWORD_SEED,
    KEYWORD_BEGAN,
    KEYWORD_UID,
    KEYWORD_GUEST,
    KEYWORD_AGAINST,
    KEYWORD_THROW,
    KEYWORD_FUMBLE,
    KEYWORD_END,
    KEYWORDS
};

struct parser {
    struct lines lines;
    struct line line;
    struct record *record;
    struct fault *fault;
    int keyword_line[KEYWORDS]; /* 0 until it is seen */
    int attempt_line[MOST_PLAYERS][MOST_ATTEMPTS];
};

static bool
take_version(struct parser *parser, const char *what, int known)
{
    struct quantity quantity = {what, 0, 1, INT32_MAX};
    int64_t version;

    if (!decimal_parse(&quantity, parser->line.word[1], &version,
                       parser->fault))
        return false;
    return version <= known ||
           fault_set(parser->fault,
                     "%s %d needs a newer touhu (this one knows %d)", what,
                     (int)version, known);
}

/* Returns the word's place among the choices, or -1. */
static int
take_choice(struct parser *parser, const char *what, const char *word,
            const char *const *choices, int count)
{
    for (int i = 0; i < count; i++)
        if (name_equal(word, choices[i]))
            return i;
    fault_set(parser->fault, "unknown %s '%.40s'", what, word);
    return -1;
}

static bool
take_rules(struct parser *parser)
{
    return take_version(parser, "rules version", RULES_VERSION);
}

static bool
take_mode(struct parser *parser)
{
    int mode =
        take_choice(parser, "mode", parser->line.word[1], mode_words, MODES);

    parser->record->mode = (enum mode)GREATER(mode, 0);
    return mode >= 0;
}

static bool
take_seed(struct parser *parser)
{
    static const struct quantity seed = {"seed", 0, 0, INT64_C(99999999999)};

    return decimal_parse(&seed, parser->line.word[1], &parser->record->seed,
                         parser->fault);
}

static bool
take_began(struct parser *parser)
{
    return date_parse_moment(parser->line.word[1], &parser->record->began) ||
           fault_set(parser->fault,
                     "'%.40s' is not a time like 2026-12-25T18:30:00Z",
                     parser->line.word[1]);
}

static bool
take_uid(struct parser *parser)
{
    static const struct quantity uid = {"uid", 0, 0, UINT32_MAX};

    return decimal_parse(&uid, parser->line.word[1], &parser->record->uid,
                         parser->fault);
}

static bool
take_guest(struct parser *parser)
{
    char name[sizeof parser->line.text] = "";

    for (int i = 1; i < parser->line.words; i++)
        text_append(name, sizeof name, "%s%s", i > 1 ? " " : "",
                    parser->line.word[i]);
    if (!name_check(name, parser->fault))
        return fault_set(parser->fault, "bad guest name: %s",
                         parser->fault->text);
    text_append(parser->record->guest, NAME_SIZE, "%s", name);
    return true;
}

static bool
take_against(struct parser *parser)
{
    int rival = take_choice(parser, "opponent", parser->line.word[1],
                            rival_words, RIVALS);

    parser->record->rival = (enum rival)GREATER(rival, 0);
    return rival >= 0;
}

static bool
take_power(struct parser *parser, int *power)
{
    const char *word = parser->line.word[4];
    int64_t value;

    if (!decimal_parse(&power_quantity, word, &value, parser->fault))
        return false;
    *power = (int)value;
    return meter_power(&match_meter, meter_step(&match_meter, *power)) ==
               *power ||
           fault_set(parser->fault, "power %.40s is not a step of the meter",
                     word);
}

static bool
take_attempt(struct parser *parser)
{
    static const struct quantity player_quantity = {"player", 0, 1,
                                                    MOST_PLAYERS};
    const char *const *word = parser->line.word;
    struct attempt attempt = {.fumbled = name_equal(word[0], "fumble")};
    int call = take_choice(parser, "call", word[2], call_words, CALLS);
    int64_t player, angle;

    if (call < 0 ||
        !decimal_parse(&player_quantity, word[1], &player, parser->fault) ||
        !decimal_parse(&angle_quantity, word[3], &angle, parser->fault) ||
        (!attempt.fumbled &&
         !take_power(parser, &attempt.launch.power_hundredths)))
        return false;

    int *count = &parser->record->attempts[player - 1];

    if (*count == MOST_ATTEMPTS)
        return fault_set(parser->fault, "more throws than a match can have");
    attempt.call = (enum call)call;
    attempt.launch.angle_tenths = (int)angle;
    parser->attempt_line[player - 1][*count] = parser->lines.number;
    parser->record->attempt[player - 1][(*count)++] = attempt;
    return true;
}

static bool
take_end(struct parser *parser)
{
    static const struct quantity quantity = {"count", 0, 0, INT32_MAX};
    int found = parser->record->attempts[0] + parser->record->attempts[1];
    int64_t count;

    if (!decimal_parse(&quantity, parser->line.word[1], &count, parser->fault))
        return false;
    return count == found ||
           fault_set(
               parser->fault,
               "cut or altered: the closing line counts %d throws, not %d",
               (int)count, found);
}

static const struct {
    const char *word;
    const char *form;
    int words; /* 0 for two or more */
    enum { ONCE, AT_MOST_ONCE, ANY_NUMBER } times;
    bool (*take)(struct parser *);
} keywords[KEYWORDS] = {
    {"rules", "VERSION", 2, ONCE, take_rules},
    {"mode", "MODE", 2, ONCE, take_mode},
    {"seed", "NUMBER", 2, ONCE, take_seed},
    {"began", "TIME", 2, ONCE, take_began},
    {"uid", "NUMBER", 2, ONCE, take_uid},
    {"guest", "NAME", 0, AT_MOST_ONCE, take_guest},
    {"against", "OPPONENT", 2, AT_MOST_ONCE, take_against},
    {"throw", "PLAYER CALL ANGLE POWER", 5, ANY_NUMBER, take_attempt},
    {"fumble", "PLAYER CALL ANGLE", 4, ANY_NUMBER, take_attempt},
    {"end", "COUNT", 2, ONCE, take_end},
};

static bool
take_line(struct parser *parser)
{
    const struct line *line = &parser->line;
    int i = 0;

    if (parser->keyword_line[KEYWORD_END])
        return fault_set(parser->fault, "text after the closing line");
    if (line->garbled)
        return fault_set(parser->fault, "the line is too long, or is not text");
    while (i < KEYWORDS && !name_equal(line->word[0], keywords[i].word))
        i++;
    if (i == KEYWORDS)
        return fault_set(parser->fault, "unknown word '%.40s'", line->word[0]);
    if (keywords[i].words ? line->words != keywords[i].words : line->words < 2)
        return fault_set(parser->fault, "expected '%s %s'", keywords[i].word,
                         keywords[i].form);
    if (parser->keyword_line[i] && keywords[i].times != ANY_NUMBER)
        return fault_set(parser->fault, "a second '%s' line", keywords[i].word);
    parser->keyword_line[i] = parser->lines.number;
    return keywords[i].take(parser);
}

static bool
take_first_line(struct parser *parser)
{
    const struct line *line = &parser->line;

    if (!lines_next(&parser->lines, &parser->line))
        return fault_set(parser->fault, "the file is empty");
    if (strncmp(line->word[0], "\377\376", 2) == 0 ||
        strncmp(line->word[0], "\376\377", 2) == 0)
        return fault_set(parser->fault, "the file is UTF-16: save it as UTF-8");
    if (line->words != 2 || !name_equal(line->word[0], MAGIC))
        return fault_set(parser->fault,
                         "not a touhu record, which starts '%s %d'", MAGIC,
                         RECORD_VERSION);
    return take_version(parser, "format version", RECORD_VERSION);
}

static bool
take_body(struct parser *parser)
{
    while (lines_next(&parser->lines, &parser->line)) {
        if (take_line(parser))
            continue;

        /* A bad last line is most likely half of a good one. */
        struct lines rest = parser->lines;

        if (parser->keyword_line[KEYWORD_END] ||
            lines_next(&rest, &parser->line))
            return false;
    }
    if (!parser->keyword_line[KEYWORD_END])
        return fault_set(parser->fault,
                         "cut short: the closing line is missing");
    for (int i = 0; i < KEYWORDS; i++)
        if (keywords[i].times == ONCE && !parser->keyword_line[i])
            return fault_set(parser->fault, "no '%s' line", keywords[i].word);
    return true;
}

static bool
fail_at(struct parser *parser, int line, const char *cause)
{
    parser->lines.number = line;
    return fault_set(parser->fault, "%s", cause);
}

static bool
check_daily(struct parser *parser)
{
    const struct record *record = parser->record;

    if (record->mode != MODE_DAILY)
        return true;
    if (record->rival != RIVAL_NONE)
        return fail_at(parser, parser->keyword_line[KEYWORD_AGAINST],
                       "a daily has no opponent");
    return record->seed == layout_daily_seed(date_day(record->began)) ||
           fail_at(parser, parser->keyword_line[KEYWORD_SEED],
                   "not the seed of the daily for that date");
}

/* A ghost's attempts run ahead of the match, and must make a whole one. */
static bool
check_ghost(struct parser *parser, int *played)
{
    const struct record *record = parser->record;
    struct match alone;

    match_begin(&alone, record->seed, 1);
    for (*played = 0; *played < record->attempts[1] && !match_is_over(&alone);)
        match_play(&alone, record->attempt[1][(*played)++]);
    return match_is_over(&alone) ||
           fail_at(parser, parser->keyword_line[KEYWORD_AGAINST],
                   "the ghost has too few throws");
}

static bool
check_turns(struct parser *parser, const struct match *match)
{
    for (int player = 0; player < MOST_PLAYERS; player++) {
        int played = match->player[player].attempts;

        if (player == 1 && parser->record->rival == RIVAL_GHOST &&
            !check_ghost(parser, &played))
            return false;
        if (played < parser->record->attempts[player])
            return fail_at(parser, parser->attempt_line[player][played],
                           match->player[player].arrows == ARROWS
                               ? "a throw after the last arrow"
                               : "a throw out of turn");
    }
    return true;
}

bool
record_parse(const char *text, size_t length, struct record *record,
             struct match *match, struct fault *fault)
{
    struct parser parser = {
        .lines = lines_begin(text, length), .record = record, .fault = fault};

    *record = (struct record){0};
    if (take_first_line(&parser) && take_body(&parser) &&
        check_daily(&parser)) {
        record_replay(record, match);
        if (check_turns(&parser, match))
            return true;
    }
    return fault_set(fault, "%d: %s", GREATER(parser.lines.number, 1),
                     fault->text);
}
