#include "banquet/agreement.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/text.h"
#include "formats/match_code.h"
#include "rules/rng.h"

#define START_MAGIC "touhu-start"
#define END_MAGIC "touhu-end"

bool
start_lists(const struct start *start, struct player player)
{
    for (int i = 0; i < start->people; i++)
        if (player_equal(start->player[i], player))
            return true;
    return false;
}

void
start_claim(const struct live *live, const struct live_name *name,
            const struct start *start)
{
    char text[LIVE_TEXT_SIZE] = START_MAGIC " 1\n";

    text_append(text, sizeof text, "rules %d\nbots %d\n", start->rules->version,
                start->bots);
    for (int i = 0; i < start->people; i++)
        text_append(
            text, sizeof text, "seat %" PRId64 " %" PRIx64 " %" PRId64 "\n",
            start->player[i].uid, start->player[i].id, start->random[i]);
    live_claim(live, live_name_format(name).text, text);
}

/* -1 unless the next line is the word and a number up to `most`. */
static int
take_count(struct lines *lines, const char *word, int most)
{
    struct fault ignored;
    struct line line;
    int64_t count = -1;

    if (lines_next(lines, &line) && line.words == 2 &&
        strcmp(line.word[0], word) == 0)
        decimal_parse(&(struct quantity){word, 0, 0, most}, line.word[1],
                      &count, &ignored);
    return (int)count;
}

static bool
take_seat(const struct line *line, struct start *start)
{
    static const struct quantity number = {"number", 0, 0, UINT32_MAX},
                                 secret = {"secret", 0, 0, LARGEST_SECRET};
    struct player player;
    struct fault ignored;
    int64_t random;
    char *rest;

    if (line->words != 4 || strcmp(line->word[0], "seat") != 0 ||
        start->people + start->bots == MOST_SEATS)
        return false;
    player.id = strtoull(line->word[2], &rest, 16);
    if (*rest != '\0' ||
        !decimal_parse(&number, line->word[1], &player.uid, &ignored) ||
        !decimal_parse(&secret, line->word[3], &random, &ignored))
        return false;
    if (start_lists(start, player))
        return false;
    start->player[start->people] = player;
    start->random[start->people++] = random;
    return true;
}

static bool
lists_account(const struct start *start, int64_t uid)
{
    for (int i = 0; i < start->people; i++)
        if (start->player[i].uid == uid)
            return true;
    return false;
}

/* Leaves `lines` after the first. */
static int
open_text(const struct live *live, const struct live_name *name,
          const char *magic, struct live_file *file, char *text,
          struct lines *lines)
{
    int error = live_read(live, live_name_format(name).text, file, text);
    struct fault ignored;

    if (error != 0)
        return error == ENOENT ? ENOENT : EINVAL;
    *lines = lines_begin(text, strlen(text));
    return lines_take_version(lines, magic, 1, &ignored) > 0 ? 0 : EINVAL;
}

int
start_read(const struct live *live, const struct live_name *name,
           struct start *start, struct live_file *file)
{
    char text[LIVE_TEXT_SIZE];
    struct lines lines;
    struct line line;
    int error = open_text(live, name, START_MAGIC, file, text, &lines);

    if (error != 0)
        return error;
    *start = (struct start){
        .rules = rules_find(take_count(&lines, "rules", INT32_MAX))};
    start->bots = take_count(&lines, "bots", MOST_SEATS - 1);

    bool sound = start->rules == rules_newest() && start->bots >= 0;

    while (sound && lines_next(&lines, &line))
        sound = take_seat(&line, start);
    return sound && start->people + start->bots >= 2 &&
                   lists_account(start, file->uid)
               ? 0
               : EINVAL;
}

bool
start_is_borne_out(const struct start *start, const struct roster *roster,
                   int match)
{
    int64_t bots = 0;

    for (int i = 0; i < start->people; i++) {
        const struct member *member =
            roster_find(roster, start->player[i], match);

        if (member == NULL || !member->seat_file.ready ||
            member->seat_file.pledge != start->random[i])
            return false;
        bots = GREATER(bots, member->seat_file.bots);
    }
    return start->bots <= bots;
}

/* By a sum, so that whoever lists the seats gains nothing from their order. */
int64_t
start_seed(const struct start *start)
{
    struct rng mixed = {0};

    for (int i = 0; i < start->people; i++)
        mixed.state += rng_next(&(struct rng){(uint64_t)start->random[i]});
    return (int64_t)(rng_next(&mixed) & LARGEST_SHORT_SEED);
}

void
ending_claim(const struct live *live, const struct live_name *name,
             const struct start *start, const struct ending *ending)
{
    char text[LIVE_TEXT_SIZE] = END_MAGIC " 1\n";

    for (int i = 0; i < start->people; i++)
        text_append(text, sizeof text, "attempts %d\n", ending->attempts[i]);
    live_claim(live, live_name_format(name).text, text);
}

int
ending_read(const struct live *live, const struct live_name *name,
            const struct start *start, struct ending *ending)
{
    char text[LIVE_TEXT_SIZE];
    struct live_file file;
    struct lines lines;
    int error = open_text(live, name, END_MAGIC, &file, text, &lines);

    ending->made = error == 0 ? file.changed : 0;
    for (int i = 0; error == 0 && i < start->people; i++) {
        ending->attempts[i] = take_count(&lines, "attempts", MOST_ATTEMPTS);
        error = ending->attempts[i] >= 0 && lists_account(start, file.uid)
                    ? 0
                    : EINVAL;
    }
    return error;
}
