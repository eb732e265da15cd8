#include "home/ledger.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/date.h"
#include "base/decimal.h"
#include "base/lines.h"
#include "base/translate.h"

#define MAGIC "touhu-ledger"
#define FORMAT 1
/* No honest sum comes near this, and several can be added in an int. */
#define LARGEST_SUM 100000000
#define LATEST_TIME INT64_C(253402300799) /* the end of the year 9999 */

/* A day with no daily is a dot, and any other is its hits in hexadecimal. */
static const char day_symbols[] = ".0123456789abc";
static const char *const counted_words[COUNTED_KINDS] = {"nothing", "throws",
                                                         "all"};
static const char *const occupant_words[OCCUPANTS] = {
    [OCCUPANT_NOBODY] = "",         [OCCUPANT_NOVICE] = "novice",
    [OCCUPANT_SCHOLAR] = "scholar", [OCCUPANT_MASTER] = "master",
    [OCCUPANT_FRIEND] = "human",    [OCCUPANT_GHOST] = "ghost",
    [OCCUPANT_OWNER] = "",          [OCCUPANT_COMPANION] = "other"};

struct writer {
    size_t length;
    char text[FILE_MOST_BYTES];
};

static void
put_line(struct writer *writer, struct sentence line)
{
    char *end = writer->text + writer->length;

    text_append(end, sizeof writer->text - writer->length, "%s\n", line.text);
    writer->length += strlen(end);
}

static struct sentence
month_line(const struct month *month)
{
    char days[LONGEST_MONTH + 1] = "";

    for (int i = 0; i < LONGEST_MONTH; i++)
        days[i] = day_symbols[month->hits[i] - NO_DAILY];
    return sentence("dailies %d %s", month->number, days);
}

static void
put_totals(struct writer *writer, const struct totals *totals)
{
    put_line(writer, sentence("games %d", totals->games));
    for (int i = 0; i < totals->week_count; i++) {
        const struct week *week = &totals->weeks[i];

        put_line(writer, sentence("week %d %d %d %d", date_number(week->monday),
                                  week->timing.throws, week->timing.error_ms,
                                  week->timing.late_ms));
    }
    for (int i = 0; i < totals->month_count; i++)
        put_line(writer, month_line(&totals->months[i]));
    for (int i = 0; i < totals->opponent_count; i++) {
        const struct opponent *met = &totals->opponents[i];

        put_line(writer, sentence("against %s %d %d %d%s%s",
                                  occupant_words[met->occupant],
                                  met->meetings[MEETING_WON],
                                  met->meetings[MEETING_LOST],
                                  met->meetings[MEETING_TIED],
                                  met->name[0] != '\0' ? " " : "", met->name));
    }
}

static struct sentence
entry_words(struct home_entry entry)
{
    return sentence("%s %d %d", modes[entry.mode].word, date_number(entry.day),
                    entry.number);
}

static struct sentence
last_line(const char *text, size_t length)
{
    return sentence("end %016" PRIx64, home_digest(text, length));
}

bool
ledger_write(const struct home *home, const struct ledger *ledger,
             struct fault *fault)
{
    struct writer writer = {0};

    put_line(&writer, sentence(MAGIC " %d", FORMAT));
    put_totals(&writer, &ledger->totals);
    if (ledger->through.number > 0)
        put_line(&writer,
                 sentence("through %s", entry_words(ledger->through).text));
    for (int i = 0; i < ledger->game_count; i++) {
        const struct ledger_game *game = &ledger->games[i];

        put_line(&writer,
                 sentence("game %s %s %" PRId64, entry_words(game->entry).text,
                          counted_words[game->counted], game->began));
    }
    for (int i = 0; i < ledger->run_count; i++)
        put_line(&writer, sentence("run %d %" PRId64, ledger->runs[i].stage,
                                   ledger->runs[i].began));
    put_line(&writer, last_line(writer.text, writer.length));
    return home_write(home, LEDGER_FILE, writer.text, fault) &&
           home_sync(home, LEDGER_FILE, fault) &&
           home_write(home, LEDGER_COPY, writer.text, fault) &&
           home_sync(home, LEDGER_COPY, fault);
}

/* Takes a line's words from left to right. After a mistake `ok` stays false. */
struct reader {
    struct line line;
    int next;
    bool ok;
};

static const char *
take_word(struct reader *reader)
{
    reader->ok &= reader->next < reader->line.words;
    return reader->ok ? reader->line.word[reader->next++] : "";
}

static int64_t
take_number(struct reader *reader, int64_t least, int64_t most)
{
    int64_t value = least;
    const char *word = take_word(reader);

    reader->ok &= decimal_parse(&(struct quantity){"", 0, least, most}, word,
                                &value, IGNORE_FAULT);
    return reader->ok ? value : least;
}

static int
take_count(struct reader *reader)
{
    return (int)take_number(reader, 0, LARGEST_SUM);
}

static int
take_day(struct reader *reader)
{
    int day = date_from_number(take_count(reader));

    reader->ok &= day >= 0;
    return day;
}

static int
take_choice(struct reader *reader, const char *const *words, int count)
{
    int place = word_find(take_word(reader), words, count);

    reader->ok &= place >= 0;
    return GREATER(place, 0);
}

static struct home_entry
take_entry(struct reader *reader)
{
    const char *words[MODES];
    struct home_entry entry = {0};

    for (int mode = 0; mode < MODES; mode++)
        words[mode] = modes[mode].word;
    entry.mode = (enum mode)take_choice(reader, words, MODES);
    entry.day = take_day(reader);
    entry.number = take_count(reader);
    return entry;
}

static void
take_week(struct reader *reader, struct week *week)
{
    week->monday = take_day(reader);
    week->timing.throws = take_count(reader);

    int64_t worst = (int64_t)week->timing.throws * TIMING_WORST_MS;

    week->timing.error_ms =
        (int)take_number(reader, 0, LESSER(worst, LARGEST_SUM));
    week->timing.late_ms =
        (int)take_number(reader, -week->timing.error_ms, week->timing.error_ms);
}

static void
take_month(struct reader *reader, struct month *month)
{
    month->number = (int)take_number(reader, 197001, 999912);

    const char *days = take_word(reader);

    reader->ok &= strspn(days, day_symbols) == LONGEST_MONTH &&
                  date_from_number(month->number * 100 + 1) >= 0;
    for (int i = 0; i < LONGEST_MONTH && reader->ok; i++)
        month->hits[i] =
            (int8_t)(strchr(day_symbols, days[i]) - day_symbols + NO_DAILY);
}

static void
take_opponent(struct reader *reader, struct opponent *met)
{
    met->occupant =
        (enum occupant)take_choice(reader, occupant_words, OCCUPANTS);
    for (int kind = 0; kind < MEETING_KINDS; kind++)
        met->meetings[kind] = take_count(reader);
    text_append(met->name, sizeof met->name, "%s",
                line_join(&reader->line, reader->next).text);
    reader->next = reader->line.words;
}

static void
take_game(struct reader *reader, struct ledger_game *game)
{
    game->entry = take_entry(reader);
    game->counted =
        (enum counted)take_choice(reader, counted_words, COUNTED_KINDS);
    game->began = take_number(reader, 0, LATEST_TIME);
}

static void
take_run(struct reader *reader, struct ledger_run *run)
{
    run->stage = take_count(reader);
    run->began = take_number(reader, 0, LATEST_TIME);
}

static bool
take_line(struct reader *reader, struct ledger *ledger)
{
    struct totals *totals = &ledger->totals;
    const char *word = take_word(reader);

    if (strcmp(word, "games") == 0)
        totals->games = take_count(reader);
    else if (strcmp(word, "week") == 0 && totals->week_count < TOTALS_WEEKS)
        take_week(reader, &totals->weeks[totals->week_count++]);
    else if (strcmp(word, "dailies") == 0 &&
             totals->month_count < TOTALS_MONTHS)
        take_month(reader, &totals->months[totals->month_count++]);
    else if (strcmp(word, "against") == 0 &&
             totals->opponent_count < TOTALS_OPPONENTS)
        take_opponent(reader, &totals->opponents[totals->opponent_count++]);
    else if (strcmp(word, "through") == 0)
        ledger->through = take_entry(reader);
    else if (strcmp(word, "game") == 0 && ledger->game_count < LEDGER_GAMES)
        take_game(reader, &ledger->games[ledger->game_count++]);
    else if (strcmp(word, "run") == 0 && ledger->run_count < LEDGER_RUNS)
        take_run(reader, &ledger->runs[ledger->run_count++]);
    else
        return false;
    return reader->ok && reader->next == reader->line.words;
}

/* Returns the length of the text before its last line, or 0 if that line does
 * not have the text's digest. */
static size_t
checked_length(const struct file *file)
{
    size_t tail = strlen(last_line("", 0).text) + 1;
    size_t length = file->length > tail ? file->length - tail : 0;
    struct sentence wanted = last_line(file->text, length);

    return strcmp(file->text + length, sentence("%s\n", wanted.text).text) == 0
               ? length
               : 0;
}

/* Every version ends with the digest, so damage is not taken for a new one. */
static enum ledger_state
parse(const struct file *file, struct ledger *ledger, struct fault *fault)
{
    struct lines lines = lines_begin(file->text, checked_length(file));
    struct reader reader = {.ok = lines.next != lines.end};

    if (reader.ok && lines_take_version(&lines, MAGIC, FORMAT, fault) == 0)
        return LEDGER_UNUSABLE;
    for (; reader.ok && lines_next(&lines, &reader.line); reader.next = 0)
        reader.ok = take_line(&reader, ledger);
    if (reader.ok)
        return LEDGER_SOUND;
    memset(ledger, 0, sizeof *ledger);
    fault_set(fault, "%s", _("the file is damaged"));
    return LEDGER_DAMAGED;
}

enum ledger_state
ledger_read(const struct home *home, const char *name, struct ledger *ledger,
            struct fault *fault)
{
    struct file file;
    struct fault cause;
    int error = home_read(home, name, &file);
    enum ledger_state state = error == EFBIG ? LEDGER_DAMAGED : LEDGER_UNUSABLE;

    memset(ledger, 0, sizeof *ledger);
    if (error == ENOENT || error == ENOTDIR)
        return LEDGER_MISSING;
    if (error == 0)
        state = parse(&file, ledger, &cause);
    else
        fault_set(&cause, "%s", fault_cause(error));
    if (state != LEDGER_SOUND)
        fault_set(fault, "%s: %s", name, cause.text);
    return state;
}

void
ledger_peek(const struct home *home, struct totals *totals)
{
    struct ledger ledger;

    if (ledger_read(home, LEDGER_FILE, &ledger, IGNORE_FAULT) != LEDGER_SOUND)
        ledger_read(home, LEDGER_COPY, &ledger, IGNORE_FAULT);
    *totals = ledger.totals;
}
