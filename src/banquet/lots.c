#include "banquet/lots.h"

#include <errno.h>
#include <sha2.h>
#include <string.h>

#include "base/text.h"

int64_t
lots_pledge(int64_t secret)
{
    char text[32] = "";
    uint8_t digest[SHA256_DIGEST_LENGTH];
    uint64_t bits = 0;
    SHA2_CTX hash;

    text_append(text, sizeof text, "%lld", (long long)secret);
    SHA256Init(&hash);
    SHA256Update(&hash, (const uint8_t *)text, strlen(text));
    SHA256Final(digest, &hash);
    for (size_t i = 0; i < sizeof bits; i++)
        bits = bits << 8 | digest[i];
    return (int64_t)(bits & LARGEST_SECRET);
}

/* One who is left alone gets a computer player for company. */
static int
bots_beside(const struct start *start, int people)
{
    return GREATER(start->bots, 2 - people);
}

struct start
lots_told(const struct start *start, const struct roster *roster, int match)
{
    struct start lots = {.rules = start->rules};

    for (int i = 0; i < start->people; i++) {
        const struct member *member =
            roster_find(roster, start->player[i], match);

        if (member == NULL || member->seat_file.secret == 0 ||
            lots_pledge(member->seat_file.secret) != start->random[i])
            continue;
        lots.player[lots.people] = start->player[i];
        lots.random[lots.people++] = member->seat_file.secret;
    }
    lots.bots = bots_beside(start, lots.people);
    return lots;
}

static bool
keep_the_pledges(const struct start *lots, const struct start *start)
{
    int kept = 0;

    for (int i = 0; i < start->people && kept < lots->people; i++)
        kept += player_equal(lots->player[kept], start->player[i]) &&
                lots_pledge(lots->random[kept]) == start->random[i];
    return kept == lots->people &&
           lots->bots == bots_beside(start, lots->people);
}

bool
lots_find(const struct live *live, struct live_name *name,
          const struct start *start, struct start *lots)
{
    for (int tried = 0; tried < PACTS_READ_AT_A_TIME; tried++, name->turn++) {
        struct live_file file;
        int error = start_read(live, name, lots, &file);

        if (error == ENOENT)
            break;
        if (error == 0 && keep_the_pledges(lots, start))
            return true;
    }
    return false;
}
