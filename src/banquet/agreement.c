#include "banquet/agreement.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "formats/match_code.h"

#define START_HEADER "touhu-start 2\n"
#define END_HEADER "touhu-end 1\n"

struct file_text {
    char text[LIVE_TEXT_SIZE];
};

bool
start_lists(const struct start *start, struct player player)
{
    for (int seat = 0; seat < start->people; seat++)
        if (player_equal(start->player[seat], player))
            return true;
    return false;
}

struct member *
start_member(const struct start *start, const struct roster *roster, int seat)
{
    return roster_find(roster, start->player[seat], start->name.match);
}

bool
start_is_confirmed(const struct start *start, const struct roster *roster)
{
    int64_t bots_asked_for = 0;

    for (int seat = 0; seat < start->people; seat++) {
        const struct member *member = start_member(start, roster, seat);

        if (member == NULL || !member->seat_file.ready)
            return false;
        bots_asked_for = GREATER(bots_asked_for, member->seat_file.bots);
    }
    return start->bots <= bots_asked_for;
}

static bool
lists_account(const struct start *start, int64_t uid)
{
    for (int seat = 0; seat < start->people; seat++)
        if (start->player[seat].uid == uid)
            return true;
    return false;
}

static struct file_text
start_format(const struct start *start)
{
    struct file_text file = {START_HEADER};

    text_append(file.text, sizeof file.text,
                "rules %d\nseed %" PRId64 "\nbots %d\n", start->rules->version,
                start->seed, start->bots);
    for (int seat = 0; seat < start->people; seat++)
        text_append(file.text, sizeof file.text,
                    "seat %" PRId64 " %" PRIx64 "\n", start->player[seat].uid,
                    start->player[seat].id);
    return file;
}

void
start_create(const struct live_folder *live, const struct start *start)
{
    live_create(live, live_name_format(&start->name).text,
                start_format(start).text);
}

int
start_read(const struct live_folder *live, const struct live_name *name,
           struct start *start, struct live_file *file)
{
    char text[LIVE_TEXT_SIZE] = "";
    const char *next = text + strlen(START_HEADER "rules ");
    int error = live_read(live, live_name_format(name).text, file, text);

    if (error != 0)
        return error == ENOENT ? ENOENT : EINVAL;
    *start = (struct start){*name, .rules = rules_newest()};
    start->seed = (int64_t)scan_next_number(&next, 10, LARGEST_SHORT_SEED);
    start->bots = (int)scan_next_number(&next, 10, MOST_SEATS - 1);
    while (start->people + start->bots < MOST_SEATS && strchr(next, ' ')) {
        struct player player;

        player.uid = (int64_t)scan_next_number(&next, 10, UINT32_MAX);
        player.id = scan_next_number(&next, 16, UINT64_MAX);
        if (start_lists(start, player))
            return EINVAL;
        start->player[start->people++] = player;
    }
    if (start->people + start->bots < 2 || !lists_account(start, file->uid))
        return EINVAL;
    return strcmp(start_format(start).text, text) == 0 ? 0 : EINVAL;
}

static struct sentence
ending_name(const struct start *start)
{
    return live_name_format(&(struct live_name){
        start->name.table, start->name.match, .kind = LIVE_END});
}

static struct file_text
ending_format(const struct start *start, const struct ending *ending)
{
    struct file_text file = {END_HEADER};

    for (int seat = 0; seat < start->people; seat++)
        text_append(file.text, sizeof file.text, "attempts %d\n",
                    ending->attempts[seat]);
    return file;
}

void
ending_create(const struct live_folder *live, const struct start *start,
              const struct ending *ending)
{
    live_create(live, ending_name(start).text,
                ending_format(start, ending).text);
}

int
ending_read(const struct live_folder *live, const struct start *start,
            struct ending *ending)
{
    char text[LIVE_TEXT_SIZE] = "";
    const char *next = text + strlen(END_HEADER);
    struct live_file file;
    int error = live_read(live, ending_name(start).text, &file, text);

    if (error != 0)
        return error == ENOENT ? ENOENT : EINVAL;
    *ending = (struct ending){.written_at = file.changed};
    for (int seat = 0; seat < start->people; seat++)
        ending->attempts[seat] =
            (int)scan_next_number(&next, 10, MOST_ATTEMPTS);
    if (!lists_account(start, file.uid))
        return EINVAL;
    return strcmp(ending_format(start, ending).text, text) == 0 ? 0 : EINVAL;
}
