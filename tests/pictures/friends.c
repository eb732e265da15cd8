#include "pictures/friends.h"

#include "banquet/table.h"
#include "pictures/hands.h"
#include "support/sitting.h"
#include "support/support.h"

#define MOST_FRIENDS 4
#define TICK MILLISECONDS(250)

static struct companion {
    struct identity identity;
    struct banquet_table table;
    bool is_there;
} friends[MOST_FRIENDS];
static int count;

static struct companion *
friend_named(const char *name)
{
    for (int i = 0; i < count; i++)
        if (strcmp(friends[i].identity.guest, name) == 0)
            return &friends[i];
    HOLDS(count < MOST_FRIENDS, "too many friends");
    friends[count].identity.player = (struct player){getuid(), name_hash(name)};
    snprintf(friends[count].identity.guest, NAME_SIZE, "%s", name);
    return &friends[count++];
}

/* Each comes at a different second, or the order of a folder would seat them.
 */
static void
join(struct companion *friend, const char *table, bool watching)
{
    struct clocks clocks = ui.clock;
    struct fault fault;

    clocks.unix_time += friend - friends + 1;
    memset(&friend->table, 0, sizeof friend->table);
    HOLDS(table_join(&friend->table, getenv("TOUHU_SCORES"), table,
                     &friend->identity, watching, clocks, &fault),
          "%s", fault.text);
    friend->is_there = true;
}

static void
leave(struct companion *friend)
{
    if (friend->is_there)
        table_leave(&friend->table, ui.clock);
    friend->is_there = false;
}

void
friend_act(const char *name, const char *deed, const char *detail)
{
    struct companion *friend = friend_named(name);

    if (strcmp(deed, "joins") == 0 || strcmp(deed, "watches") == 0)
        join(friend, detail, strcmp(deed, "watches") == 0);
    else if (strcmp(deed, "cheers") == 0)
        table_cheer(&friend->table, detail[0] - '1', ui.clock);
    else if (strcmp(deed, "ready") == 0)
        table_say_ready(&friend->table, ui.clock);
    else if (strcmp(deed, "leaves") == 0)
        leave(friend);
    else
        ck_abort_msg("not a deed: %s", deed);
}

/* The first friend hits every arrow, the second every other, and so on. */
static void
play_on(struct banquet_table *table, int hits_one_in)
{
    const struct live_match *game = &table->game;

    table_poll(table, false, ui.clock);
    if (table->phase == TABLE_PLAYING &&
        live_match_awaits_own_throw(game, ui.clock.now))
        table_throw(
            table,
            hands_find_throw(&game->match.layout.fields[game->arrow],
                             &game->match.rules->meter,
                             game->arrow % hits_one_in ? FATE_FLOOR : FATE_POT),
            false, ui.clock);
}

void
friends_wait(nanos time)
{
    for (; count > 0 && time >= TICK; time -= TICK) {
        sitting_wait(TICK);
        for (int i = 0; i < count; i++)
            if (friends[i].is_there)
                play_on(&friends[i].table, i + 1);
    }
    sitting_wait(time);
}

void
friends_leave(void)
{
    while (count > 0)
        leave(&friends[--count]);
}
