#include "game/record_parse.h"

#include <string.h>

#include "base/date.h"
#include "base/text.h"
#include "base/translate.h"
#include "game/lines.h"

enum keyword {
    KEYWORD_RULES,
    KEYWORD_MODE,
    KEYWORD_SEED,
    KEYWORD_BEGAN,
    KEYWORD_UID,
    KEYWORD_GUEST,
    KEYWORD_AGAINST,
    KEYWORD_TIMING,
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
    int version;
    int keyword_line[KEYWORDS]; /* 0 until it is seen */
    int attempt_line[RECORD_FORMAT_SEATS][MOST_ATTEMPTS];
};

static struct sentence
quoted(const struct parser *parser, int word)
{
    return text_excerpt(parser->line.word[word]);
}

/* Returns 0 if it is no version. */
static int
take_version(struct parser *parser, const char *what)
{
    struct quantity quantity = {what, 0, 1, INT32_MAX};
    int64_t version = 0;

    decimal_parse(&quantity, parser->line.word[1], &version, parser->fault);
    return (int)version;
}

/* Returns the word's place among the choices, or -1. */
static int
find_choice(const char *word, const char *const *choices, int count)
{
    for (int i = 0; i < count; i++)
        if (name_equal(word, choices[i]))
            return i;
    return -1;
}

static bool
take_rules(struct parser *parser)
{
    int version = take_version(parser, N_("rules version"));

    if (version == 0)
        return false;
    parser->record->rules = rules_find(version);
    return parser->record->rules != NULL ||
           fault_set(
               parser->fault,
               _("rules version %d needs a newer touhu (this one knows %d)"),
               version, rules_newest()->version);
}

static bool
take_mode(struct parser *parser)
{
    int mode = find_choice(parser->line.word[1], mode_words, MODES);

    if (mode < 0)
        return fault_set(parser->fault, _("unknown mode '%s'"),
                         quoted(parser, 1).text);
    parser->record->mode = (enum mode)mode;
    return true;
}

static bool
take_seed(struct parser *parser)
{
    static const struct quantity seed = {N_("seed"), 0, 0,
                                         INT64_C(99999999999)};

    return decimal_parse(&seed, parser->line.word[1], &parser->record->seed,
                         parser->fault);
}

static bool
take_began(struct parser *parser)
{
    return date_parse_time(parser->line.word[1], &parser->record->began) ||
           fault_set(parser->fault,
                     _("'%s' is not a time like 2026-12-25T18:30:00Z"),
                     quoted(parser, 1).text);
}

static bool
take_uid(struct parser *parser)
{
    static const struct quantity uid = {N_("uid"), 0, 0, UINT32_MAX};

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
        return fault_set(parser->fault, _("bad guest name: %s"),
                         parser->fault->text);
    text_append(parser->record->guest, NAME_SIZE, "%s", name);
    return true;
}

static bool
take_against(struct parser *parser)
{
    int opponent = find_choice(parser->line.word[1], opponent_words,
                               COUNT(opponent_words));

    if (opponent < 0)
        return fault_set(parser->fault, _("unknown opponent '%s'"),
                         quoted(parser, 1).text);
    record_add_seat(parser->record, (enum occupant)opponent);
    return true;
}

static bool
take_timing(struct parser *parser)
{
    if (parser->version < RECORD_VERSION_FOR_UNTIMED)
        return fault_set(parser->fault,
                         _("a 'timing' line needs format version %d"),
                         RECORD_VERSION_FOR_UNTIMED);
    parser->record->untimed = name_equal(parser->line.word[1], "untimed");
    return parser->record->untimed ||
           fault_set(parser->fault, _("unknown timing '%s'"),
                     quoted(parser, 1).text);
}

static bool
take_attempt(struct parser *parser)
{
    static const struct quantity player_quantity = {N_("player"), 0, 1,
                                                    RECORD_FORMAT_SEATS};
    const char *const *word = parser->line.word;
    bool fumbled = name_equal(word[0], "fumble");
    int call = find_choice(word[2], call_words, CALLS);
    int64_t player, angle, power = 0;

    if (call < 0)
        return fault_set(parser->fault, _("unknown call '%s'"),
                         quoted(parser, 2).text);
    if (!decimal_parse(&player_quantity, word[1], &player, parser->fault) ||
        !decimal_parse(&angle_quantity, word[3], &angle, parser->fault) ||
        (!fumbled &&
         !decimal_parse(&power_quantity, word[4], &power, parser->fault)))
        return false;

    struct attempt attempt = {
        (enum call)call, {(int)angle, (int)power}, fumbled};
    struct seat *seat = &parser->record->seat[player - 1];

    if (seat->attempts == MOST_ATTEMPTS)
        return fault_set(parser->fault, _("more throws than a match can have"));
    parser->attempt_line[player - 1][seat->attempts] = parser->lines.number;
    seat->attempt[seat->attempts++] = attempt;
    return true;
}

static bool
take_end(struct parser *parser)
{
    static const struct quantity quantity = {N_("count"), 0, 0, INT32_MAX};
    int found = 0;
    int64_t count;

    for (int seat = 0; seat < RECORD_FORMAT_SEATS; seat++)
        found += parser->record->seat[seat].attempts;
    if (!decimal_parse(&quantity, parser->line.word[1], &count, parser->fault))
        return false;
    return count == found ||
           fault_set(
               parser->fault,
               _("cut or altered: the closing line counts %d throws, not %d"),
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
    {"timing", "untimed", 2, AT_MOST_ONCE, take_timing},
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
        return fault_set(parser->fault, _("text after the closing line"));
    if (line->garbled)
        return fault_set(parser->fault,
                         _("the line is too long, or is not text"));
    while (i < KEYWORDS && !name_equal(line->word[0], keywords[i].word))
        i++;
    if (i == KEYWORDS)
        return fault_set(parser->fault, _("unknown word '%s'"),
                         quoted(parser, 0).text);
    if (keywords[i].words ? line->words != keywords[i].words : line->words < 2)
        return fault_set(parser->fault, _("expected '%s %s'"), keywords[i].word,
                         keywords[i].form);
    if (parser->keyword_line[i] && keywords[i].times != ANY_NUMBER)
        return fault_set(parser->fault, _("a second '%s' line"),
                         keywords[i].word);
    parser->keyword_line[i] = parser->lines.number;
    return keywords[i].take(parser);
}

static bool
take_first_line(struct parser *parser)
{
    const struct line *line = &parser->line;

    if (!lines_next(&parser->lines, &parser->line))
        return fault_set(parser->fault, _("the file is empty"));
    if (lines_are_utf16(line->word[0]))
        return fault_set(parser->fault,
                         _("the file is UTF-16: save it as UTF-8"));
    if (line->words != 2 || !name_equal(line->word[0], RECORD_MAGIC))
        return fault_set(parser->fault,
                         _("not a touhu record, which starts '%s %d'"),
                         RECORD_MAGIC, 1);

    int version = take_version(parser, N_("format version"));

    parser->version = version;
    if (version > RECORD_VERSION)
        return fault_set(
            parser->fault,
            _("format version %d needs a newer touhu (this one knows %d)"),
            version, RECORD_VERSION);
    return version > 0;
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
                         _("cut short: the closing line is missing"));
    for (int i = 0; i < KEYWORDS; i++)
        if (keywords[i].times == ONCE && !parser->keyword_line[i])
            return fault_set(parser->fault, _("no '%s' line"),
                             keywords[i].word);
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
    if (record->seats > 1)
        return fail_at(parser, parser->keyword_line[KEYWORD_AGAINST],
                       _("a daily has no opponent"));
    return record->seed == layout_daily_seed(date_day(record->began)) ||
           fail_at(parser, parser->keyword_line[KEYWORD_SEED],
                   _("not the seed of the daily for that date"));
}

/* Left until now, since the `rules` line may come after the throws. */
static bool
check_powers(struct parser *parser)
{
    const struct meter *meter = &parser->record->rules->meter;

    for (int seat = 0; seat < RECORD_FORMAT_SEATS; seat++) {
        for (int i = 0; i < parser->record->seat[seat].attempts; i++) {
            const struct attempt *attempt =
                &parser->record->seat[seat].attempt[i];
            int power = attempt->launch.power_hundredths;

            if (!attempt->fumbled &&
                meter_power(meter, meter_step(meter, power)) != power)
                return fail_at(
                    parser, parser->attempt_line[seat][i],
                    sentence(_("power %s is not a step of the meter"),
                             decimal_format(power, 2).text)
                        .text);
        }
    }
    return true;
}

/* A ghost's attempts run ahead of the match, and must make a whole one. */
static bool
check_ghost(struct parser *parser, const struct seat *ghost, int *played)
{
    struct match alone;

    match_begin(&alone, parser->record->rules, parser->record->seed, 1);
    for (*played = 0; *played < ghost->attempts && !match_is_over(&alone);)
        match_play(&alone, ghost->attempt[(*played)++]);
    return match_is_over(&alone) ||
           fail_at(parser, parser->keyword_line[KEYWORD_AGAINST],
                   _("the ghost has too few throws"));
}

static bool
check_turns(struct parser *parser, const struct match *match)
{
    for (int i = 0; i < RECORD_FORMAT_SEATS; i++) {
        const struct seat *seat = &parser->record->seat[i];
        int played = match->tally[i].attempts;

        if (seat->occupant == OCCUPANT_GHOST &&
            !check_ghost(parser, seat, &played))
            return false;
        if (played < seat->attempts)
            return fail_at(parser, parser->attempt_line[i][played],
                           match->tally[i].arrows == ARROWS
                               ? _("a throw after the last arrow")
                               : _("a throw out of turn"));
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
    record_add_seat(record, OCCUPANT_OWNER);
    if (take_first_line(&parser) && take_body(&parser) &&
        check_powers(&parser) && check_daily(&parser)) {
        record_replay(record, match);
        if (check_turns(&parser, match))
            return true;
    }
    return fault_set(fault, "%d: %s", GREATER(parser.lines.number, 1),
                     fault->text);
}
