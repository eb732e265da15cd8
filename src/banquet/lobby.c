#include "banquet/lobby.h"

#include <stdlib.h>
#include <string.h>

#include "guests/name_policy.h"

#define QUIET_POLL SECONDS(1)
/* A poll reads every seat file, so each CROWD people add a second between
 * polls. Our heartbeat waits for the poll, hence the upper limit. */
#define CROWD 50
#define SLOWEST_POLL SECONDS(5)

bool
lobby_enter(struct lobby *lobby, const char *shared_path,
            const struct identity *identity, struct clocks clocks,
            struct fault *fault)
{
    struct presence *own = &lobby->own;

    if (!presence_open(own, shared_path, identity, fault))
        return false;
    presence_write(own, clocks.unix_time);
    if (own->error != 0) {
        live_folder_close(&own->live);
        return fault_set(fault, "%.700s: %s", shared_path,
                         fault_cause(own->error));
    }
    lobby_poll(lobby, clocks);
    return true;
}

/* Finds or adds the member's table. Returns NULL if the list is full, or if the
 * label does not give the table's id, as with another protocol version. */
static struct table_listing *
listing_for(struct lobby *lobby, const struct member *member)
{
    for (int i = 0; i < lobby->count; i++)
        if (lobby->tables[i].id == member->name.table)
            return &lobby->tables[i];
    if (lobby->count == LOBBY_MOST_TABLES ||
        table_id_of(member->seat_file.table) != member->name.table ||
        name_holds_forbidden_word(member->seat_file.table))
        return NULL;

    struct table_listing *table = &lobby->tables[lobby->count++];

    *table = (struct table_listing){.id = member->name.table};
    memcpy(table->label, member->seat_file.table, NAME_SIZE);
    return table;
}

static int
by_label(const void *a, const void *b)
{
    return strcmp(((const struct table_listing *)a)->label,
                  ((const struct table_listing *)b)->label);
}

static void
list_member(struct lobby *lobby, const struct member *member)
{
    if (member->name.table == LOBBY_TABLE) {
        if (!player_equal(member->name.player, lobby->own.name.player))
            text_add_to_list(&lobby->others_in_lobby, member->shown_name);
        return;
    }

    struct table_listing *table = listing_for(lobby, member);
    bool watching = member->seat_file.watching ||
                    (member->seat_file.arrow > 0 && !member->seat_file.ready);

    if (table == NULL)
        return;
    table->arrow = GREATER(table->arrow, (int)member->seat_file.arrow);
    table->watching += watching;
    table->seated += !watching;
    if (!watching)
        text_add_to_list(&table->players, member->shown_name);
}

void
lobby_poll(struct lobby *lobby, struct clocks clocks)
{
    presence_beat(&lobby->own, clocks.unix_time);
    roster_read(&lobby->roster, &lobby->own.live, &lobby->own.name,
                clocks.unix_time);
    lobby->count = 0;
    lobby->others_in_lobby.text[0] = '\0';
    for (int i = 0; i < lobby->roster.count; i++)
        if (member_is_here(&lobby->roster.members[i], clocks.unix_time))
            list_member(lobby, &lobby->roster.members[i]);
    qsort(lobby->tables, (size_t)lobby->count, sizeof *lobby->tables, by_label);
    lobby->next_poll =
        clocks.now +
        LESSER(QUIET_POLL * (1 + lobby->roster.count / CROWD), SLOWEST_POLL);
}

void
lobby_leave(struct lobby *lobby, struct clocks clocks)
{
    presence_withdraw(&lobby->own, clocks.unix_time);
    live_folder_close(&lobby->own.live);
    roster_free(&lobby->roster);
}

int
lobby_headcount(const char *shared_path, int64_t now)
{
    const struct live_name nobody = {LOBBY_TABLE, .player.uid = -1};
    struct roster roster = {0};
    struct live_folder live;
    int count = 0;

    if (!live_folder_open(&live, shared_path, IGNORE_FAULT))
        return 0;
    roster_read(&roster, &live, &nobody, now);
    for (int i = 0; i < roster.count; i++)
        count += member_is_here(&roster.members[i], now);
    roster_free(&roster);
    live_folder_close(&live);
    return count;
}
