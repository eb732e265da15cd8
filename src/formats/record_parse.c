#include "formats/record_parse.h"

#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "base/lines.h"
#include "base/text.h"
#include "base/translate.h"
#include "base/unicode.h"
#include "formats/attempt_text.h"
#include "formats/digits.h"
#include "formats/trial_text.h"
#include "rules/journey.h"
#include "rules/rules2.h"
#include "rules/rules3.h"

enum keyword {
    KEYWORD_RULES,
    KEYWORD_MODE,
    KEYWORD_SEED,
    KEYWORD_STAGE,
    KEYWORD_BEGAN,
    KEYWORD_DAY,
    KEYWORD_UID,
    KEYWORD_ACCOUNT,
    KEYWORD_GUEST,
    KEYWORD_TABLE,
    KEYWORD_AGAINST,
    KEYWORD_OUTFITS,
    KEYWORD_TIMING,
    KEYWORD_PRACTICE,
    KEYWORD_TO,
    KEYWORD_ANSWERS,
    KEYWORD_DOUBT,
    KEYWORD_TRIAL,
    KEYWORD_SEAT,
    KEYWORD_THROW,
    KEYWORD_FUMBLE,
    KEYWORD_PASS,
    KEYWORD_END,
    KEYWORDS
};

struct parser {
    struct lines lines;
    struct line line;
    struct record *record;
    struct fault *fault;
    int version;
    struct trial_reader trial;
    int seats_named;
    int day; /* from the `day` line */

    int keyword_line[KEYWORDS]; /* line numbers; 0 for a keyword not yet seen */
    int attempt_line[MOST_SEATS][STAGE_MOST_ATTEMPTS];
};

static struct sentence
quoted(const struct parser *parser, int word)
{
    return text_excerpt(parser->line.word[word]);
}

/* Reads the number that follows the line's keyword. */
static bool
take_number(struct parser *parser, const char *name, int64_t least,
            int64_t most, int64_t *value)
{
    return decimal_parse(&(struct quantity){name, 0, least, most},
                         parser->line.word[1], value, parser->fault);
}

static bool
take_rules(struct parser *parser)
{
    int64_t version;

    if (!take_number(parser, N_("rules version"), 1, INT32_MAX, &version))
        return false;
    parser->record->rules = rules_find((int)version);
    return parser->record->rules != NULL ||
           fault_set(
               parser->fault,
               _("rules version %d needs a newer touhu (this one knows %d)"),
               (int)version, rules_newest()->version);
}

static bool
take_mode(struct parser *parser)
{
    for (enum mode mode = 0; mode < MODES; mode++) {
        parser->record->mode = mode;
        if (name_equal(parser->line.word[1], modes[mode].word))
            return true;
    }
    return fault_set(parser->fault, _("unknown mode '%s'"),
                     quoted(parser, 1).text);
}

static bool
take_seed(struct parser *parser)
{
    return take_number(parser, N_("seed"), 0, LARGEST_RECORDED_SEED,
                       &parser->record->seed);
}

static bool
take_stage(struct parser *parser)
{
    return take_number(parser, N_("stage"), 1, (int64_t)STAGES,
                       &parser->record->seed);
}

static bool
take_practice(struct parser *parser)
{
    parser->record->is_practice = true;
    return true;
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
take_day(struct parser *parser)
{
    parser->day = date_parse_day(parser->line.word[1]);
    return parser->day >= 0 ||
           fault_set(parser->fault, _("'%s' is not a date like 2026-12-25"),
                     quoted(parser, 1).text);
}

static bool
take_account(struct parser *parser)
{
    struct account_name *account = &parser->record->account;

    text_append(account->text, sizeof account->text, "%s",
                line_join(&parser->line, 1).text);
    return unicode_check_text(account->text, parser->fault);
}

static bool
take_uid(struct parser *parser)
{
    return take_number(parser, N_("uid"), 0, UINT32_MAX, &parser->record->uid);
}

/* Reads the rest of the line, from `first_word`, as a player's name. */
static bool
take_name(struct parser *parser, int first_word, char name[NAME_SIZE])
{
    struct line_text words = line_join(&parser->line, first_word);

    if (first_word < parser->line.words &&
        !name_check(words.text, parser->fault))
        return false;
    text_append(name, NAME_SIZE, "%s", words.text);
    return true;
}

/* A seat's name may be marked as a guest's. */
static bool
take_seat_name(struct parser *parser, int first_word, char name[NAME_SIZE])
{
    const char **word = &parser->line.word[first_word];

    if (first_word < parser->line.words && **word == GUEST_MARK[0] &&
        parser->version >= RECORD_VERSION_FOR_SITES) {
        text_append(name, NAME_SIZE, GUEST_MARK);
        ++*word;
    }
    return take_name(parser, first_word, name);
}

static bool
take_table(struct parser *parser)
{
    return take_name(parser, 1, parser->record->table);
}

static bool
take_guest(struct parser *parser)
{
    return take_name(parser, 1, parser->record->guest) ||
           fault_set(parser->fault, _("bad guest name: %s"),
                     parser->fault->text);
}

static bool
take_to(struct parser *parser)
{
    struct contact *to = &parser->record->addressee;

    parser->record->is_addressed = true;
    to->uid = UID_EVERYONE;
    return (parser->line.words == 2 &&
            name_equal(parser->line.word[1], "everyone")) ||
           (take_number(parser, N_("uid"), 0, UINT32_MAX, &to->uid) &&
            take_name(parser, 2, to->guest));
}

static bool
take_answers(struct parser *parser)
{
    return hash_parse(parser->line.word[1], &parser->record->answers) ||
           fault_set(parser->fault, _("'%s' is not the hash of a challenge"),
                     quoted(parser, 1).text);
}

static bool
take_against(struct parser *parser)
{
    int opponent =
        word_find(parser->line.word[1], opponent_words, COUNT(opponent_words));

    if (opponent < 0)
        return fault_set(parser->fault, _("unknown opponent '%s'"),
                         quoted(parser, 1).text);
    record_add_seat(parser->record, (enum occupant)opponent);
    if (parser->line.words > 2 &&
        (opponent != OCCUPANT_GHOST ||
         parser->version < RECORD_VERSION_FOR_GHOST_NAMES))
        return fault_set(parser->fault, _("expected '%s %s'"), "against",
                         "OPPONENT");
    return take_seat_name(parser, 2, parser->record->seat[1].name);
}

static bool
take_outfits(struct parser *parser)
{
    const struct line *line = &parser->line;

    for (int seat = 0, word = 1; word < line->words; seat++, word += PIECES)
        parser->record->seat[seat].outfit =
            outfit_from_words(line->word + word, line->words - word);
    return true;
}

static bool
take_timing(struct parser *parser)
{
    parser->record->untimed = name_equal(parser->line.word[1], "untimed");
    return parser->record->untimed ||
           fault_set(parser->fault, _("unknown timing '%s'"),
                     quoted(parser, 1).text);
}

static bool
take_doubt(struct parser *parser)
{
    for (int word = 1; word < parser->line.words; word++) {
        int doubt;

        if (!word_choose("doubt", parser->line.word[word], doubt_words, DOUBTS,
                         &doubt, parser->fault))
            return false;
        parser->record->doubts |= DOUBT_BIT(doubt);
    }
    return true;
}

static bool
take_trial(struct parser *parser)
{
    struct line *line = &parser->line;

    memmove(line->word, line->word + 1,
            (size_t)--line->words * sizeof *line->word);
    return trial_take_line(&parser->trial, line, parser->lines.number,
                           parser->fault);
}

static bool
take_seat(struct parser *parser)
{
    static const char *const timings[] = {"timed", "untimed"};
    int occupant = word_find(parser->line.word[1], seat_words, OCCUPANTS),
        untimed;

    if (parser->seats_named == MOST_SEATS)
        return fault_set(parser->fault, _("more than %d seats"), MOST_SEATS);
    if (occupant < 0)
        return fault_set(parser->fault, _("unknown player '%s'"),
                         quoted(parser, 1).text);
    if (occupant == OCCUPANT_GHOST &&
        parser->version < RECORD_VERSION_FOR_GHOST_SEATS)
        return fault_set(parser->fault,
                         _("a '%s' line needs format version %d"), "seat ghost",
                         RECORD_VERSION_FOR_GHOST_SEATS);
    if (!word_choose("timing", parser->line.word[2], timings, COUNT(timings),
                     &untimed, parser->fault))
        return false;

    struct seat *seat = &parser->record->seat[parser->seats_named++];

    seat->occupant = (enum occupant)occupant;
    seat->untimed = untimed;
    return take_seat_name(parser, 3, seat->name);
}

static bool
take_attempt(struct parser *parser)
{
    const struct line *line = &parser->line;
    struct attempt attempt = {.passed = name_equal(line->word[0], "pass")};
    int64_t player;

    if (!take_number(parser, N_("player"), 1, MOST_SEATS, &player) ||
        !(attempt.passed || attempt_parse(line->word + 2, line->words - 2,
                                          name_equal(line->word[0], "fumble"),
                                          &attempt, parser->fault)))
        return false;

    struct seat *seat = &parser->record->seat[player - 1];

    if (seat->attempts == (parser->version < RECORD_VERSION_FOR_STAGES
                               ? MOST_ATTEMPTS
                               : STAGE_MOST_ATTEMPTS))
        return fault_set(parser->fault, _("more throws than a match can have"));
    parser->attempt_line[player - 1][seat->attempts] = parser->lines.number;
    seat->attempt[seat->attempts++] = attempt;
    return true;
}

static bool
take_end(struct parser *parser)
{
    int found = 0;
    int64_t count;

    for (int seat = 0; seat < MOST_SEATS; seat++)
        found += parser->record->seat[seat].attempts;
    if (!take_number(parser, N_("count"), 0, INT32_MAX, &count))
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
    int fewest_words, most_words;
    enum { ONCE, AT_MOST_ONCE, ANY_NUMBER } times;
    int oldest_format; /* the first format version that has the line */
    bool (*take)(struct parser *);
} keywords[KEYWORDS] = {
    {"rules", "VERSION", 2, 2, ONCE, 1, take_rules},
    {"mode", "MODE", 2, 2, ONCE, 1, take_mode},
    {"seed", "NUMBER", 2, 2, ONCE, 1, take_seed},
    {"stage", "NUMBER", 2, 2, AT_MOST_ONCE, RECORD_VERSION_FOR_STAGES,
     take_stage},
    {"began", "TIME", 2, 2, ONCE, 1, take_began},
    {"day", "DATE", 2, 2, AT_MOST_ONCE, RECORD_VERSION_FOR_SITES, take_day},
    {"uid", "NUMBER", 2, 2, ONCE, 1, take_uid},
    {"account", "NAME", 2, LINE_MOST_WORDS, AT_MOST_ONCE,
     RECORD_VERSION_FOR_SITES, take_account},
    {"guest", "NAME", 2, LINE_MOST_WORDS, AT_MOST_ONCE, 1, take_guest},
    {"table", "NAME", 2, LINE_MOST_WORDS, AT_MOST_ONCE,
     RECORD_VERSION_FOR_SITES, take_table},
    {"against", "OPPONENT", 2, LINE_MOST_WORDS, AT_MOST_ONCE, 1, take_against},
    {"outfits", "ROBE FLETCHING...", 1 + PIECES, 1 + (PIECES * MOST_SEATS),
     AT_MOST_ONCE, RECORD_VERSION_FOR_OUTFITS, take_outfits},
    {"timing", "untimed", 2, 2, AT_MOST_ONCE, RECORD_VERSION_FOR_UNTIMED,
     take_timing},
    {"practice", "", 1, 1, AT_MOST_ONCE, RECORD_VERSION_FOR_PRACTICE,
     take_practice},
    {"to", "everyone|UID [GUEST]", 2, LINE_MOST_WORDS, AT_MOST_ONCE,
     RECORD_VERSION_FOR_CHALLENGES, take_to},
    {"answers", "HASH", 2, 2, AT_MOST_ONCE, RECORD_VERSION_FOR_CHALLENGES,
     take_answers},
    {"doubt", "CAUSE...", 2, LINE_MOST_WORDS, AT_MOST_ONCE,
     RECORD_VERSION_FOR_DOUBTS, take_doubt},
    {"trial", "LINE", 2, LINE_MOST_WORDS, ANY_NUMBER, 1, take_trial},
    {"seat", "WHO TIMING [NAME]", 3, LINE_MOST_WORDS, ANY_NUMBER, 1, take_seat},
    {"throw", "PLAYER CALL ANGLE POWER [STEP]", 5, 6, ANY_NUMBER, 1,
     take_attempt},
    {"fumble", "PLAYER CALL ANGLE [STEP]", 4, 5, ANY_NUMBER, 1, take_attempt},
    {"pass", "PLAYER", 2, 2, ANY_NUMBER, RECORD_VERSION_FOR_PASSES,
     take_attempt},
    {"end", "COUNT", 2, 2, ONCE, 1, take_end},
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
    if (line->words < keywords[i].fewest_words ||
        line->words > keywords[i].most_words)
        return fault_set(parser->fault, _("expected '%s %s'"), keywords[i].word,
                         keywords[i].form);
    if (parser->keyword_line[i] && keywords[i].times != ANY_NUMBER)
        return fault_set(parser->fault, _("a second '%s' line"),
                         keywords[i].word);
    parser->keyword_line[i] = parser->lines.number;
    if (parser->version < keywords[i].oldest_format)
        return fault_set(parser->fault,
                         _("a '%s' line needs format version %d"),
                         keywords[i].word, keywords[i].oldest_format);
    return keywords[i].take(parser);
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
        if (keywords[i].times == ONCE && !parser->keyword_line[i] &&
            !(i == KEYWORD_SEED && (modes[parser->record->mode].has_scene ||
                                    modes[parser->record->mode].is_stage)))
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

/* No time zone is more than a day from UTC. */
static bool
check_day(struct parser *parser)
{
    struct record *record = parser->record;

    if (!parser->keyword_line[KEYWORD_DAY])
        return true;
    record->day_shift = parser->day - date_day(record->began);
    return abs(record->day_shift) <= 1 ||
           fail_at(parser, parser->keyword_line[KEYWORD_DAY],
                   _("the game did not begin on that day"));
}

static bool
check_daily(struct parser *parser)
{
    const struct record *record = parser->record;

    if (!mode_is_daily(record->mode))
        return true;
    if (record->seats > 1)
        return fail_at(parser, parser->keyword_line[KEYWORD_AGAINST],
                       _("a daily has no opponent"));
    return record->seed == mode_seed_of_day(record->mode, record_day(record)) ||
           fail_at(parser, parser->keyword_line[KEYWORD_SEED],
                   _("not the seed of the daily for that date"));
}

static bool
check_banquet(struct parser *parser)
{
    struct record *record = parser->record;
    const int *line_of = parser->keyword_line;
    int owners = 0;

    if (!modes[record->mode].is_live && line_of[KEYWORD_DOUBT])
        return fail_at(parser, line_of[KEYWORD_DOUBT],
                       _("only a banquet has a 'doubt' line"));
    if (!modes[record->mode].is_live)
        return !line_of[KEYWORD_SEAT] ||
               fail_at(parser, line_of[KEYWORD_SEAT],
                       _("only a banquet has 'seat' lines"));
    record->seats = parser->seats_named;
    for (int seat = 0; seat < record->seats; seat++)
        owners += record->seat[seat].occupant == OCCUPANT_OWNER;
    if (parser->version < modes[record->mode].oldest_format)
        return fail_at(parser, line_of[KEYWORD_MODE],
                       _("a banquet needs format version 2"));
    return (record->seats >= 2 && owners == 1 && !line_of[KEYWORD_AGAINST]) ||
           fail_at(parser, line_of[KEYWORD_MODE],
                   _("a banquet has two seats or more, of which one is 'own', "
                     "and no 'against' line"));
}

static bool
check_trial(struct parser *parser)
{
    struct record *record = parser->record;
    const int *line_of = parser->keyword_line;

    if (!modes[record->mode].has_scene)
        return !line_of[KEYWORD_TRIAL] ||
               fail_at(parser, line_of[KEYWORD_TRIAL],
                       _("only a trial has 'trial' lines"));
    if (parser->version < modes[record->mode].oldest_format ||
        record->rules != &rules2)
        return fail_at(parser, line_of[KEYWORD_MODE],
                       _("a trial needs format version 2 and rules 2"));
    if (record->seats > 1 || record->seat[1].attempts > 0)
        return fail_at(
            parser,
            GREATER(line_of[KEYWORD_AGAINST], parser->attempt_line[1][0]),
            _("a trial has no second player but its rival"));
    if (!trial_finish(&parser->trial, &parser->lines.number, parser->fault))
        return false;
    record_set_trial(record, &record->trial);
    return true;
}

static bool
check_stage(struct parser *parser)
{
    const int *line_of = parser->keyword_line;

    if (!modes[parser->record->mode].is_stage)
        return !line_of[KEYWORD_STAGE] ||
               fail_at(parser, line_of[KEYWORD_STAGE],
                       _("only the Journey has a 'stage' line"));
    return (line_of[KEYWORD_STAGE] && !line_of[KEYWORD_SEED] &&
            parser->record->rules == &rules3) ||
           fail_at(parser, line_of[KEYWORD_MODE],
                   _("the Journey needs rules 3, a 'stage' line and no 'seed' "
                     "line"));
}

/* Attempts are checked last, since the `rules` line may follow them. */
static bool
check_attempts(struct parser *parser)
{
    const struct rules *rules = parser->record->rules;

    for (int seat = 0; seat < MOST_SEATS; seat++) {
        for (int i = 0; i < parser->record->seat[seat].attempts; i++) {
            const struct attempt *attempt =
                &parser->record->seat[seat].attempt[i];
            int line = parser->attempt_line[seat][i];

            if (!attempt_check_power(attempt, &rules->meter, parser->fault))
                return fail_at(parser, line, parser->fault->text);
            if (attempt->step != 0 && !rules->has_twists)
                return fail_at(parser, line,
                               _("nothing moves under these rules, so a throw "
                                 "has no step"));
        }
    }
    return true;
}

/* A ghost's attempts run ahead of the match, and must make a whole one. */
static bool
check_ghost(struct parser *parser, const struct seat *ghost, int *played)
{
    struct match alone;

    record_begin_match(parser->record, &alone);
    alone.seats = 1;
    for (*played = 0; *played < ghost->attempts && !match_is_over(&alone);)
        match_play(&alone, ghost->attempt[(*played)++]);
    return match_is_over(&alone) ||
           fail_at(parser, parser->keyword_line[KEYWORD_AGAINST],
                   _("the ghost has too few throws"));
}

static bool
check_turns(struct parser *parser, const struct match *match)
{
    for (int i = 0; i < MOST_SEATS; i++) {
        const struct seat *seat = &parser->record->seat[i];
        int played = match->tally[i].attempts;
        bool ghost = seat->occupant == OCCUPANT_GHOST;

        if (ghost && modes[parser->record->mode].has_scene)
            continue;
        if (ghost && !check_ghost(parser, seat, &played))
            return false;
        if (played < seat->attempts)
            return fail_at(parser, parser->attempt_line[i][played],
                           match->tally[i].arrows == match->arrows ||
                                   match_is_over(match)
                               ? _("a throw after the last arrow")
                               : _("a throw out of turn"));
    }
    return true;
}

bool
record_parse(const char *text, size_t length, struct record *record,
             struct match *match, struct fault *fault)
{
    struct parser parser = {.lines = lines_begin(text, length),
                            .record = record,
                            .fault = fault,
                            .trial.trial = &record->trial};

    *record = (struct record){0};
    record_add_seat(record, OCCUPANT_OWNER);
    parser.version =
        lines_take_version(&parser.lines, RECORD_MAGIC, RECORD_VERSION, fault);
    if (parser.version > 0 && take_body(&parser) && check_attempts(&parser) &&
        check_day(&parser) && check_daily(&parser) && check_trial(&parser) &&
        check_stage(&parser) && check_banquet(&parser)) {
        record_replay(record, match);
        if (check_turns(&parser, match))
            return true;
    }
    return fault_set(fault, "%d: %s", GREATER(parser.lines.number, 1),
                     fault->text);
}
