#include "banquet/seat_file.h"

#include <inttypes.h>
#include <stddef.h>
#include <string.h>

#include "base/lines.h"
#include "formats/attempt_text.h"
#include "rules/match.h"

#define MAGIC "touhu-seat"
#define FIELD(name) #name, .offset = offsetof(struct seat_file, name)

static const struct field_entry {
    const char *word;
    size_t offset;
    int64_t most; /* for a number */
} names[] = {{FIELD(table)}, {FIELD(guest)}},
  numbers[] = {{FIELD(since), INT64_C(99999999999)},
               {FIELD(bots), MOST_SEATS - 1},
               {FIELD(wins), 9999},
               {FIELD(arrow), (int64_t)ARROWS},
               {FIELD(cheers), INT32_MAX},
               {FIELD(phrase), CHEER_PHRASES - 1},
               {FIELD(stalled), (int64_t)ARROWS}},
  flags[] = {{FIELD(watching)}, {FIELD(ready)},        {FIELD(untimed)},
             {FIELD(away)},     {FIELD(left)},         {FIELD(disputes)},
             {FIELD(done)},     {FIELD(write_failed)}, {FIELD(clock_ahead)}};

void
seat_file_format(const struct seat_file *seat_file, char text[LIVE_TEXT_SIZE])
{
    const char *fields = (const char *)seat_file;

    text[0] = '\0';
    text_append(text, LIVE_TEXT_SIZE, MAGIC " 1\n");
    for (int i = 0; i < COUNT(names); i++)
        if (fields[names[i].offset] != '\0')
            text_append(text, LIVE_TEXT_SIZE, "%s %s\n", names[i].word,
                        fields + names[i].offset);
    for (int i = 0; i < COUNT(numbers); i++)
        text_append(text, LIVE_TEXT_SIZE, "%s %" PRId64 "\n", numbers[i].word,
                    *(const int64_t *)(fields + numbers[i].offset));
    for (int i = 0; i < COUNT(flags); i++)
        if (*(const bool *)(fields + flags[i].offset))
            text_append(text, LIVE_TEXT_SIZE, "%s\n", flags[i].word);
    if (!outfit_is_default(seat_file->outfit))
        text_append(text, LIVE_TEXT_SIZE, "outfit %s %s\n",
                    outfit_word(seat_file->outfit, PIECE_ROBE),
                    outfit_word(seat_file->outfit, PIECE_FLETCHING));
    for (const struct attempt *attempt = seat_file->attempt;
         attempt < seat_file->attempt + seat_file->attempts; attempt++)
        text_append(text, LIVE_TEXT_SIZE, "%s%s%s\n", attempt_word(attempt),
                    attempt->passed ? "" : " ",
                    attempt_format(attempt, false).text);
}

static bool
take_attempt(const struct line *line, struct seat_file *seat_file)
{
    bool fumbled = strcmp(line->word[0], "fumble") == 0;
    struct attempt *attempt = &seat_file->attempt[seat_file->attempts];

    if (seat_file->attempts == MOST_ATTEMPTS)
        return false;
    seat_file->attempts++;
    attempt->passed = strcmp(line->word[0], "pass") == 0;
    return attempt->passed || (line->words >= 4 - fumbled &&
                               attempt_parse(line->word + 1, line->words - 1,
                                             fumbled, attempt, IGNORE_FAULT));
}

static bool
take_line(const struct line *line, struct seat_file *seat_file)
{
    static const char *const attempt_words[] = {"throw", "fumble", "pass"};
    const char *word = line->word[0];
    char *fields = (char *)seat_file;

    if (word_find(word, attempt_words, COUNT(attempt_words)) >= 0)
        return take_attempt(line, seat_file);
    if (strcmp(word, "outfit") == 0)
        seat_file->outfit = outfit_from_words(line->word + 1, line->words - 1);
    for (int i = 0; i < COUNT(flags); i++)
        *(bool *)(fields + flags[i].offset) |= strcmp(word, flags[i].word) == 0;
    for (int i = 0; i < COUNT(numbers); i++)
        if (strcmp(word, numbers[i].word) == 0)
            return line->words == 2 &&
                   decimal_parse(
                       &(struct quantity){word, 0, 0, numbers[i].most},
                       line->word[1], (int64_t *)(fields + numbers[i].offset),
                       IGNORE_FAULT);
    for (int i = 0; i < COUNT(names); i++) {
        if (strcmp(word, names[i].word) != 0)
            continue;

        struct line_text name = line_join(line, 1);

        if (!name_check(name.text, IGNORE_FAULT))
            return false;
        memcpy(fields + names[i].offset, name.text, strlen(name.text) + 1);
    }
    return true;
}

bool
seat_file_parse(const char *text, struct seat_file *seat_file)
{
    struct lines lines = lines_begin(text, strlen(text));
    struct line line;
    bool sound = lines_take_version(&lines, MAGIC, 1, IGNORE_FAULT) > 0;

    *seat_file = (struct seat_file){0};
    while (sound && lines_next(&lines, &line))
        sound = !line.garbled && take_line(&line, seat_file);
    return sound;
}
