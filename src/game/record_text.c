#include "game/record_text.h"

#include <inttypes.h>
#include <string.h>

#include "base/date.h"
#include "base/text.h"

const char *const mode_words[MODES] = {"match", "daily"};
const char *const opponent_words[OCCUPANT_OWNER] = {
    "nobody", "novice", "scholar", "master", "human", "ghost"};
const char *const call_words[CALLS] = {"mouth", "ear"};

static void
format_attempt(const struct attempt *attempt, int seat, char *text)
{
    text_append(text, RECORD_TEXT_SIZE, "%s %d %s %s",
                attempt->fumbled ? "fumble" : "throw", seat + 1,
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
    enum occupant opponent = record_opponent(record);
    int count = 0;

    text[0] = '\0';
    if (record->seats > RECORD_FORMAT_SEATS ||
        record_find_seat(record, OCCUPANT_OWNER) != 0)
        return 0;
    text_append(text, RECORD_TEXT_SIZE,
                "%s %d\nrules %d\nmode %s\nseed %" PRId64
                "\nbegan %s\nuid %" PRId64 "\n",
                RECORD_MAGIC, record->untimed ? RECORD_VERSION_FOR_UNTIMED : 1,
                record->rules->version, mode_words[record->mode], record->seed,
                date_format_time(record->began).text, record->uid);
    if (record->guest[0] != '\0')
        text_append(text, RECORD_TEXT_SIZE, "guest %s\n", record->guest);
    if (opponent != OCCUPANT_NOBODY)
        text_append(text, RECORD_TEXT_SIZE, "against %s\n",
                    opponent_words[opponent]);
    if (record->untimed)
        text_append(text, RECORD_TEXT_SIZE, "timing untimed\n");
    for (int i = 0; i < MOST_ATTEMPTS; i++) {
        for (int seat = 0; seat < record->seats; seat++) {
            if (i < record->seat[seat].attempts) {
                format_attempt(&record->seat[seat].attempt[i], seat, text);
                count++;
            }
        }
    }
    text_append(text, RECORD_TEXT_SIZE, "end %d\n", count);
    return strlen(text);
}
