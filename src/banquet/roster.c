#include "banquet/roster.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"

#include "boards/accounts.h"

struct taking {
    struct roster *roster;
    const struct live *live;
    struct roster_call call;
    int64_t now;
};

static bool
is_beating(const struct live_file *file, int64_t now)
{
    return now - file->changed <= SILENT_SECONDS;
}

bool
member_is_here(const struct member *member, int64_t now)
{
    return member != NULL && is_beating(&member->file, now) &&
           !member->seat_file.left && !member->seat_file.done;
}

struct member *
roster_find(const struct roster *roster, struct player player, int match)
{
    for (int i = 0; i < roster->count; i++)
        if (player_equal(roster->members[i].name.player, player) &&
            roster->members[i].name.match == match)
            return &roster->members[i];
    return NULL;
}

void
player_shown_name(struct player player, const char *guest, char name[NAME_SIZE])
{
    struct sentence shown =
        *guest != '\0'
            ? text_start(guest, SIZE_MAX)
            : text_start(account_name(player.uid).text, NAME_MOST_CHARACTERS);
    struct fault ignored;

    if (!name_check(shown.text, &ignored))
        shown = sentence("uid %lu", (unsigned long)player.uid);
    memcpy(name, shown.text, strlen(shown.text) + 1);
}

static void
read_member(struct member *member, const struct live *live)
{
    char text[LIVE_TEXT_SIZE];
    struct live_file file;
    struct seat_file seat_file;

    if (live_read(live, live_name_format(&member->name).text, &file, text) !=
            0 ||
        file.uid != member->name.player.uid ||
        !seat_file_parse(text, &seat_file))
        return;
    member->file = file;
    member->seat_file = seat_file;
    if (member->is_read)
        return;
    member->is_read = true;
    member->cheers_heard = seat_file.cheers;
    player_shown_name(member->name.player, seat_file.guest, member->shown_name);
}

void
member_refresh(struct member *member, const struct live *live)
{
    struct live_file file;

    if (live_look(live, live_name_format(&member->name).text, &file) == 0 &&
        file.version != member->file.version)
        read_member(member, live);
}

static struct member *
find_or_add(struct roster *roster, const struct live_name *name)
{
    int of_account = 0;

    for (int i = 0; i < roster->count; i++) {
        const struct live_name *other = &roster->members[i].name;

        if (player_equal(other->player, name->player) &&
            other->match == name->match && other->table == name->table)
            return &roster->members[i];
        of_account += other->player.uid == name->player.uid;
    }
    if (roster->count == ROSTER_MOST_MEMBERS ||
        of_account == ROSTER_MOST_OF_AN_ACCOUNT)
        return NULL;

    struct member *members =
        array_grow(roster->members, roster->count, sizeof *members);

    if (members == NULL)
        return NULL;
    roster->members = members;
    members[roster->count] = (struct member){.name = *name};
    return &members[roster->count++];
}

static bool
is_newer(const struct live_name *a, const struct live_name *b)
{
    return a->turn != b->turn ? a->turn > b->turn : a->random > b->random;
}

static void
take_name(const char *text, void *context)
{
    struct taking *taking = context;
    const struct roster_call *call = &taking->call;
    struct live_name name;
    struct live_file file;

    if (!live_name_parse(text, &name) ||
        live_look(taking->live, text, &file) != 0)
        return;
    if (file.uid == call->own_uid &&
        taking->now - file.changed > CLEARED_SECONDS) {
        live_remove(taking->live, text);
        return;
    }
    if (name.kind == LIVE_START)
        taking->roster->last_started =
            GREATER(taking->roster->last_started, name.match);
    if (name.kind != LIVE_SEAT || file.uid != name.player.uid ||
        !(is_beating(&file, taking->now) || name.match == call->match ||
          (call->player != NULL && player_equal(name.player, *call->player))))
        return;

    struct member *member = find_or_add(taking->roster, &name);

    if (member == NULL || is_newer(&member->name, &name))
        return;
    member->name = name;
    member->is_listed = true;
    if (file.version != member->file.version)
        read_member(member, taking->live);
}

void
roster_take(struct roster *roster, struct live *live, struct roster_call call,
            int64_t now)
{
    int kept = 0;

    for (int i = 0; i < roster->count; i++)
        roster->members[i].is_listed = false;
    live_list(live, call.prefix, now, take_name,
              &(struct taking){roster, live, call, now});
    for (int i = 0; i < roster->count; i++) {
        struct member *member = &roster->members[i];

        /* A listing can miss a file just as it is replaced. */
        if (!member->is_listed && member->is_read &&
            (is_beating(&member->file, now) ||
             member->name.match == call.match))
            member->is_listed =
                live_look(live, live_name_format(&member->name).text,
                          &(struct live_file){0}) == 0;
        if (member->is_listed && member->is_read)
            roster->members[kept++] = *member;
    }
    roster->count = kept;
}

void
roster_free(struct roster *roster)
{
    free(roster->members);
    *roster = (struct roster){0};
}
