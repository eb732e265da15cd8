#include "game/record.h"

#include <inttypes.h>
#include <string.h>

#include "base/date.h"
#include "base/text.h"

const char *const mode_words[MODES] = {"match", "daily"};
const char *const rival_words[RIVALS] = {"nobody", "novice", "scholar",
                                         "master", "human",  "ghost"};
const char *const call_words[CALLS] = {"mouth", "ear"};

void
record_begin_match(const struct record *record, struct match *match)
{
    match_begin(match, record->seed, record->rival == RIVAL_NONE ? 1 : 2);
}

const struct attempt *
record_next_attempt(const struct record *record, const struct match *match)
{
    int turn = match_turn(match), made = match->player[turn].attempts;

    if (match_is_over(match) || made >= record->attempts[turn])
        return NULL;
    return &record->attempt[turn][made];
}

void
record_replay(const struct record *record, struct match *match)
{
    const struct attempt *attempt;

    record_begin_match(record, match);
    while ((attempt = record_next_attempt(record, match)) != NULL)
        match_play(match, *attempt);
}

struct outcome
record_play(struct record *record, struct match *match, struct attempt attempt)
{
    int turn = match_turn(match);

    if (record_next_attempt(record, match) == NULL)
        record->attempt[turn][record->attempts[turn]++] = attempt;
    return match_play(match, attempt);
}

void
record_add_ghost(struct record *record, const struct record *ghost, int player)
{
    record->rival = RIVAL_GHOST;
    record->seed = ghost->seed;
    record->attempts[1] = ghost->attempts[player];
    memcpy(record->attempt[1], ghost->attempt[player],
           sizeof record->attempt[1]);
}

static void
format_attempt(const struct attempt *attempt, int player, char *text)
{
    text_append(text, RECORD_TEXT_SIZE, "%s %d %s %s",
                attempt->fumbled ? "fumble" : "throw", player + 1,
                call_words[attempt->call],
                decimal_format(attempt->launch.angle_tenths, 1).text);
    if (!attempt->fumbled)
        text_append(text, RECORD_TEXT_SIZE, " %s",
                    decimal_format(attempt->launch.power_hundredths, 2).text);
    text_append(text, RECORD_TEXT_SIZE, "\n");
}

size_t
record_format(const struct record *record, char text[RECORD_TEXT_SIZE])
{
    text[0] = '\0';
    text_append(text, RECORD_TEXT_SIZE,
                "touhu-record %d\nrules %d\nmode %s\nseed %" PRId64
                "\nbegan %s\nuid %" PRId64 "\n",
                RECORD_VERSION, RULES_VERSION, mode_words[record->mode],
                record->seed, date_format_moment(record->began).text,
                record->uid);
    if (record->guest[0] != '\0')
        text_append(text, RECORD_TEXT_SIZE, "guest %s\n", record->guest);
    if (record->rival != RIVAL_NONE)
        text_append(text, RECORD_TEXT_SIZE, "against %s\n",
                    rival_words[record->rival]);
    for (int i = 0; i < MOST_ATTEMPTS; i++)
        for (int player = 0; player < MOST_PLAYERS; player++)
            if (i < record->attempts[player])
                format_attempt(&record->attempt[player][i], player, text);
    text_append(text, RECORD_TEXT_SIZE, "end %d\n",
                record->attempts[0] + record->attempts[1]);
    return strlen(text);
}
