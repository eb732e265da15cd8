#include "banquet/roster.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "site/names.h"
#include "site/verdicts.h"

/* A player whose file has had no heartbeat for this long is gone. */
#define SILENT_SECONDS 10

static bool
has_heartbeat(const struct live_file *file, int64_t now)
{
    return now - file->changed <= SILENT_SECONDS;
}

bool
member_is_here(const struct member *member, int64_t now)
{
    return member != NULL && has_heartbeat(&member->file, now) &&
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
    struct sentence shown = name_in_short(player.uid, guest);

    if (*guest == '\0')
        shown = text_start(shown.text, NAME_MOST_CHARACTERS);
    if (!name_check(name_unmarked(shown.text), IGNORE_FAULT))
        shown = sentence("uid %lu", (unsigned long)player.uid);
    name[0] = '\0';
    text_append(name, NAME_SIZE, "%s", shown.text);
}

void
member_refresh(struct member *member, const struct live_folder *live)
{
    struct sentence name = live_name_format(&member->name);
    char text[LIVE_TEXT_SIZE];
    struct live_file file;
    struct seat_file seat_file;

    if (live_stat(live, name.text, &file) != 0 ||
        file.version == member->file.version ||
        live_read(live, name.text, &file, text) != 0 ||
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

/* Returns NULL if the roster is full, or holds too many of that account. */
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
        of_account == ROSTER_MOST_OF_AN_ACCOUNT ||
        !ARRAY_APPEND(roster->members, roster->count,
                      (struct member){.name = *name}))
        return NULL;
    return &roster->members[roster->count - 1];
}

static bool
is_banned(struct player player)
{
    return site_bars(player.uid, NULL, player.id, NULL);
}

/* A silent player's attempts still count, and our player's old files say what
 * we should resume. */
static bool
is_wanted_though_silent(const struct live_name *name,
                        const struct live_name *own)
{
    return own->table != LOBBY_TABLE &&
           (name->match == own->match ||
            player_equal(name->player, own->player));
}

static void
take_file(struct roster *roster, const struct live_folder *live,
          const char *text, const struct live_name *own, int64_t now)
{
    struct live_name name;
    struct live_file file;

    if (live_stat(live, text, &file) != 0)
        return;
    /* Our old files go even if an older release gave them another name. */
    if (file.uid == own->player.uid &&
        now - file.changed > STALE_FILE_SECONDS) {
        live_remove(live, text);
        return;
    }
    if (!live_name_parse(text, &name))
        return;
    if (name.kind == LIVE_START)
        roster->last_started = GREATER(roster->last_started, name.match);
    if (name.kind != LIVE_SEAT || file.uid != name.player.uid ||
        is_banned(name.player) ||
        !(has_heartbeat(&file, now) || is_wanted_though_silent(&name, own)))
        return;

    struct member *member = find_or_add(roster, &name);

    if (member == NULL || live_name_is_newer(&member->name, &name))
        return;
    member->name = name;
    member->is_listed = true;
    if (file.version != member->file.version)
        member_refresh(member, live);
}

void
roster_read(struct roster *roster, struct live_folder *live,
            const struct live_name *own, int64_t now)
{
    bool at_table = own->table != LOBBY_TABLE;
    int kept = 0;

    site_refresh();
    live_list(live, at_table ? live_name_prefix(own->table).text : LIVE_PREFIX,
              now);
    for (int i = 0; i < live->listing.count; i++)
        take_file(roster, live, live->listing.names[i].text, own, now);
    for (int i = 0; i < roster->count; i++) {
        struct member *member = &roster->members[i];
        bool exists = member->is_listed;

        /* A listing can miss a file just as it is replaced. */
        if (!exists && (has_heartbeat(&member->file, now) ||
                        (at_table && member->name.match == own->match)))
            exists = live_stat(live, live_name_format(&member->name).text,
                               &(struct live_file){0}) == 0;
        member->is_listed = false;
        if (exists && member->is_read && !is_banned(member->name.player))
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
