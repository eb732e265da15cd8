#include "boards/summary.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

/* This seeds the checksum, so another format or byte order fails the check. */
#define FORMAT UINT64_C(0x746f756875690002)

/* The index is three words for each game, and then a checksum. */
struct packed {
    uint64_t name, inode, result;
};

void
summary_read(const struct home *home, struct summary *summary)
{
    struct saved_game game;
    struct match match;

    summary->state = SUMMARY_DAMAGED;
    if (!home_load(home, summary->entry, &game, &match, IGNORE_FAULT))
        return;

    const struct tally *own = record_own_tally(&game.record, &match);

    *summary = (struct summary){
        summary->entry,
        match_is_over(&match) && !game.record.is_practice ? SUMMARY_FINISHED
                                                          : SUMMARY_UNFINISHED,
        (uint8_t)game.record.rules->version,
        game.record.untimed,
        (uint8_t)record_opponent(&game.record),
        (uint8_t)own->hits,
        game.record.doubts != 0,
        own->score};
}

/* Packed names sort in the same order as their entries. */
static uint64_t
packed_name(struct home_entry entry)
{
    return (uint64_t)entry.day << 32 | (uint64_t)entry.number << 8 | entry.mode;
}

static struct packed
pack(const struct summary *summary)
{
    const uint64_t parts[] = {summary->state,   summary->rules,
                              summary->untimed, summary->opponent,
                              summary->hits,    summary->in_doubt};
    uint64_t result = (uint64_t)summary->score;

    for (int i = 0; i < COUNT(parts); i++)
        result = result << 8 | parts[i];
    return (struct packed){packed_name(summary->entry), summary->entry.inode,
                           result};
}

static void
unpack(uint64_t result, struct summary *summary)
{
    struct summary found = {summary->entry,
                            .state =
                                (enum summary_state)(uint8_t)(result >> 40),
                            .rules = (uint8_t)(result >> 32),
                            .untimed = (uint8_t)(result >> 24),
                            .opponent = (uint8_t)(result >> 16),
                            .hits = (uint8_t)(result >> 8),
                            .in_doubt = (uint8_t)result,
                            .score = (int)(result >> 48)};

    if (found.state <= SUMMARY_FINISHED && found.opponent < OCCUPANTS &&
        rules_find(found.rules) != NULL)
        *summary = found;
}

static uint64_t
checksum(const struct packed *games, size_t count)
{
    uint64_t sum = FORMAT;

    for (size_t i = 0; i < count; i++) {
        const uint64_t words[] = {games[i].name, games[i].inode,
                                  games[i].result};

        for (int word = 0; word < COUNT(words); word++) {
            sum = (sum ^ words[word]) * UINT64_C(0x9e3779b97f4a7c15);
            sum ^= sum >> 32;
        }
    }
    return sum;
}

/* Returns the count of games, or 0. The caller frees them. */
static size_t
read_index(const struct home *home, size_t most, struct packed **games)
{
    int fd = open(home_within(home, INDEX_FILE).path,
                  O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    struct stat status = {0};
    bool ok = fd >= 0 && fstat(fd, &status) == 0 &&
              status.st_size % (off_t)sizeof **games == 0;
    size_t slots = ok ? (size_t)status.st_size / sizeof **games : 0;

    *games = slots > 0 && slots <= most ? malloc(slots * sizeof **games) : NULL;
    ok = *games != NULL &&
         read(fd, *games, slots * sizeof **games) == status.st_size &&
         (*games)[slots - 1].result == checksum(*games, slots - 1);
    if (fd >= 0)
        close(fd);
    return ok ? slots - 1 : 0;
}

/* A file that has been replaced has another inode. */
void
summary_index_load(const struct home *home, struct summary *summaries,
                   int count)
{
    struct packed *games;
    size_t known = read_index(home, 2 * (size_t)count + 1, &games), next = 0;

    for (int i = 0; i < count; i++) {
        uint64_t name = packed_name(summaries[i].entry);

        while (next < known && games[next].name < name)
            next++;
        if (next < known && games[next].name == name &&
            games[next].inode == summaries[i].entry.inode)
            unpack(games[next].result, &summaries[i]);
    }
    free(games);
}

/* The index leaves out damaged games, which may be mended, and the games of
 * each mode's last day that may yet be finished or settled. */
void
summary_index_save(const struct home *home, const struct summary *summaries,
                   int count)
{
    struct packed *games = calloc((size_t)count + 1, sizeof *games);
    int folder = folder_open(home->path), last_day[MODES] = {0};
    size_t kept = 0;

    for (int i = 0; i < count; i++)
        last_day[summaries[i].entry.mode] = summaries[i].entry.day;
    for (int i = 0; i < count && games != NULL; i++) {
        const struct summary *summary = &summaries[i];
        bool may_change =
            (summary->state == SUMMARY_UNFINISHED || summary->in_doubt) &&
            summary->entry.day == last_day[summary->entry.mode];

        if (summary->state >= SUMMARY_UNFINISHED && !may_change)
            games[kept++] = pack(summary);
    }
    if (games != NULL && folder >= 0) {
        games[kept].result = checksum(games, kept);
        file_write_bytes_in(folder, INDEX_FILE, games,
                            (kept + 1) * sizeof *games, 0600, PLACE_UNSYNCED);
    }
    if (folder >= 0)
        close(folder);
    free(games);
}
