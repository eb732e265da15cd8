#include "formats/record_text.h"

#include <inttypes.h>
#include <string.h>

#include "base/date.h"
#include "formats/attempt_text.h"
#include "formats/trial_text.h"

const char *const seat_words[OCCUPANTS] = {"", "novice", "scholar", "master",
                                           "", "ghost",  "own",     "other"};
const char *const doubt_words[DOUBTS] = {"early", "unwritten", "clock",
                                         "disputed", "unconfirmed"};

struct sentence
record_doubt_line(const struct record *record)
{
    struct sentence words = {""};

    for (int doubt = 0; doubt < DOUBTS; doubt++)
        if (record->doubts & DOUBT_BIT(doubt))
            text_append(words.text, sizeof words.text, " %s",
                        doubt_words[doubt]);
    return record->doubts != 0 ? sentence("doubt%s\n", words.text) : words;
}

/* Returns "" unless the name could be read back; an account's may not be. */
static const char *
ghost_name(const struct record *record)
{
    int seat = record_find_seat(record, OCCUPANT_GHOST);

    return !modes[record->mode].has_scene && seat != NO_SEAT &&
                   name_check(name_unmarked(record->seat[seat].name),
                              IGNORE_FAULT)
               ? record->seat[seat].name
               : "";
}

static bool
is_challenge_or_answer(const struct record *record)
{
    return record->is_addressed || record->answers != 0;
}

static bool
names_outfits(const struct record *record)
{
    bool any = false;

    for (int seat = 0; seat < record->seats; seat++)
        any |= !outfit_is_default(record->seat[seat].outfit);
    return any && (record->rules->version >= OLDEST_RULES_WITH_EXTRAS ||
                   is_challenge_or_answer(record));
}

/* Only a game that is listed by its day needs to name it. */
static bool
names_day(const struct record *record)
{
    return record->day_shift != 0 && modes[record->mode].is_listed;
}

static bool
names_account(const struct record *record)
{
    return record->account.text[0] != '\0' && account_exists(record->account) &&
           record->rules->version >= OLDEST_RULES_WITH_EXTRAS;
}

static bool
tells_of_site(const struct record *record)
{
    bool any =
        names_day(record) || names_account(record) || record->table[0] != '\0';

    for (int seat = 0; seat < record->seats; seat++)
        any |= record->seat[seat].name[0] == GUEST_MARK[0] &&
               (modes[record->mode].is_live ||
                record->seat[seat].occupant == OCCUPANT_GHOST);
    return any;
}

static int
oldest_version_for(const struct record *record)
{
    int version = modes[record->mode].oldest_format;

    for (const struct seat *seat = record->seat;
         seat < record->seat + record->seats; seat++)
        for (int i = 0; i < seat->attempts; i++)
            if (seat->attempt[i].passed)
                version = GREATER(version, RECORD_VERSION_FOR_PASSES);
    if (*ghost_name(record) != '\0')
        version = GREATER(version, RECORD_VERSION_FOR_GHOST_NAMES);
    if (record->is_practice)
        version = GREATER(version, RECORD_VERSION_FOR_PRACTICE);
    if (is_challenge_or_answer(record))
        version = GREATER(version, RECORD_VERSION_FOR_CHALLENGES);
    if (modes[record->mode].is_live &&
        record_find_seat(record, OCCUPANT_GHOST) != NO_SEAT)
        version = GREATER(version, RECORD_VERSION_FOR_GHOST_SEATS);
    if (tells_of_site(record))
        version = GREATER(version, RECORD_VERSION_FOR_SITES);
    if (names_outfits(record))
        version = GREATER(version, RECORD_VERSION_FOR_OUTFITS);
    if (record->untimed)
        version = GREATER(version, RECORD_VERSION_FOR_UNTIMED);
    return record->doubts != 0 ? GREATER(version, RECORD_VERSION_FOR_DOUBTS)
                               : version;
}

static void
format_attempts(const struct record *record, int seats, char *text)
{
    int count = 0;

    for (int i = 0; i < STAGE_MOST_ATTEMPTS; i++) {
        for (int seat = 0; seat < seats; seat++) {
            const struct attempt *attempt = &record->seat[seat].attempt[i];

            if (i >= record->seat[seat].attempts)
                continue;
            text_append(
                text, RECORD_TEXT_SIZE, "%s %d%s%s\n", attempt_word(attempt),
                seat + 1, attempt->passed ? "" : " ",
                attempt_format(attempt, record->rules->has_fine_ways).text);
            count++;
        }
    }
    text_append(text, RECORD_TEXT_SIZE, "end %d\n", count);
}

static void
format_seats(const struct record *record, char *text)
{
    for (const struct seat *seat = record->seat;
         seat < record->seat + record->seats; seat++)
        text_append(text, RECORD_TEXT_SIZE, "seat %s %s%s%s\n",
                    seat_words[seat->occupant],
                    seat->untimed ? "untimed" : "timed",
                    seat->name[0] ? " " : "", seat->name);
}

static void
format_outfits(const struct record *record, char *text)
{
    text_append(text, RECORD_TEXT_SIZE, "outfits");
    for (int seat = 0; seat < record->seats; seat++)
        for (enum piece piece = 0; piece < PIECES; piece++)
            text_append(text, RECORD_TEXT_SIZE, " %s",
                        outfit_word(record->seat[seat].outfit, piece));
    text_append(text, RECORD_TEXT_SIZE, "\n");
}

static void
format_challenge(const struct record *record, char *text)
{
    const struct contact *to = &record->addressee;

    if (record->is_addressed && to->uid == UID_EVERYONE)
        text_append(text, RECORD_TEXT_SIZE, "to everyone\n");
    else if (record->is_addressed)
        text_append(text, RECORD_TEXT_SIZE, "to %" PRId64 "%s%s\n", to->uid,
                    to->guest[0] ? " " : "", to->guest);
    if (record->answers != 0)
        text_append(text, RECORD_TEXT_SIZE, "answers %016" PRIx64 "\n",
                    record->answers);
}

static void
format_origin(const struct record *record, char *text)
{
    text_append(text, RECORD_TEXT_SIZE, "began %s\n",
                date_format_time(record->began).text);
    if (names_day(record))
        text_append(text, RECORD_TEXT_SIZE, "day %s\n",
                    date_format_day(record_day(record)).text);
    text_append(text, RECORD_TEXT_SIZE, "uid %" PRId64 "\n", record->uid);
    if (names_account(record))
        text_append(text, RECORD_TEXT_SIZE, "account %s\n",
                    record->account.text);
    if (record->guest[0] != '\0')
        text_append(text, RECORD_TEXT_SIZE, "guest %s\n", record->guest);
    if (record->table[0] != '\0')
        text_append(text, RECORD_TEXT_SIZE, "table %s\n", record->table);
}

size_t
record_format(const struct record *record, char text[RECORD_TEXT_SIZE])
{
    enum occupant opponent = record_opponent(record);
    bool trial = modes[record->mode].has_scene,
         banquet = modes[record->mode].is_live;

    text[0] = '\0';
    if (banquet ? record_find_seat(record, OCCUPANT_OWNER) == NO_SEAT
                : record->seats > RECORD_FORMAT_SEATS ||
                      record_find_seat(record, OCCUPANT_OWNER) != 0)
        return 0;
    text_append(text, RECORD_TEXT_SIZE, "%s %d\nrules %d\nmode %s\n",
                RECORD_MAGIC, oldest_version_for(record),
                record->rules->version, modes[record->mode].word);
    if (!trial)
        text_append(text, RECORD_TEXT_SIZE, "%s %" PRId64 "\n",
                    modes[record->mode].is_stage ? "stage" : "seed",
                    record->seed);
    format_origin(record, text);
    if (banquet)
        format_seats(record, text);
    else if (opponent != OCCUPANT_NOBODY && !trial)
        text_append(text, RECORD_TEXT_SIZE, "against %s%s%s\n",
                    opponent_words[opponent], *ghost_name(record) ? " " : "",
                    ghost_name(record));
    if (names_outfits(record))
        format_outfits(record, text);
    if (record->untimed)
        text_append(text, RECORD_TEXT_SIZE, "timing untimed\n");
    if (record->is_practice)
        text_append(text, RECORD_TEXT_SIZE, "practice\n");
    format_challenge(record, text);
    text_append(text, RECORD_TEXT_SIZE, "%s", record_doubt_line(record).text);
    if (trial)
        trial_format(&record->trial, "trial ", text, RECORD_TEXT_SIZE);
    /* A rival's throws are among the trial's own lines. */
    format_attempts(record, trial ? 1 : record->seats, text);
    return strlen(text);
}
