#include "banquet/presence.h"

#include <stdlib.h>

#include "banquet/lots.h"
#include "base/entropy.h"
#include "base/text.h"

/* The seat has just been written or touched, so its time is the folder's. */
static void
compare_clocks(struct presence *presence, int64_t now)
{
    struct live_file file;

    if (live_look(&presence->live, live_name_format(&presence->name).text,
                  &file) == 0)
        presence->seconds_ahead = now - file.changed;
}

void
presence_write(struct presence *presence, int64_t now)
{
    char text[LIVE_TEXT_SIZE];

    seat_file_format(&presence->seat_file, text);
    presence->error = live_write(&presence->live,
                                 live_name_format(&presence->name).text, text);
    presence->last_beat = now;
    if (presence->error == 0)
        compare_clocks(presence, now);
    else if (presence->seat_file.arrow > 0)
        presence->seat_file.write_failed = true;
}

bool
presence_clock_is_ahead(const struct presence *presence)
{
    return presence->seconds_ahead > MOST_SECONDS_AHEAD;
}

void
presence_pledge(struct presence *presence)
{
    uint64_t bits = 0;

    entropy_read(&bits);
    presence->secret = (int64_t)(bits & LARGEST_SECRET) | 1;
    presence->seat_file.pledge = lots_pledge(presence->secret);
    presence->seat_file.secret = 0;
}

static struct name_text
kept_name(const struct presence *presence)
{
    return live_name_format(&(struct live_name){
        presence->name.table, presence->name.match, LIVE_KEPT,
        presence->name.player, .random = (uint32_t)presence->seat_file.pledge});
}

void
presence_keep_secret(const struct presence *presence)
{
    live_write_private(&presence->live, kept_name(presence).text,
                       sentence("%lld", (long long)presence->secret).text);
}

void
presence_recall_secret(struct presence *presence)
{
    char text[LIVE_TEXT_SIZE];
    struct live_file file;
    int64_t secret = presence->seat_file.secret;

    if (secret == 0 &&
        live_read(&presence->live, kept_name(presence).text, &file, text) == 0)
        secret = strtoll(text, NULL, 10);
    presence->secret =
        lots_pledge(secret) == presence->seat_file.pledge ? secret : 0;
}

void
presence_tell_secret(struct presence *presence, int64_t now)
{
    presence->seat_file.secret = presence->secret;
    presence_write(presence, now);
    if (presence->error == 0)
        live_remove(&presence->live, kept_name(presence).text);
}

void
presence_beat(struct presence *presence, int64_t now)
{
    if (now >= presence->last_beat &&
        now - presence->last_beat < HEARTBEAT_SECONDS)
        return;
    if (presence->error != 0 ||
        live_touch(&presence->live, live_name_format(&presence->name).text) !=
            0)
        presence_write(presence, now);
    else
        compare_clocks(presence, now);
    presence->last_beat = now;
}

void
presence_withdraw(struct presence *presence, int64_t now)
{
    presence->seat_file.left = true;
    if (presence->seat_file.ready)
        presence_write(presence, now);
    else
        live_remove(&presence->live, live_name_format(&presence->name).text);
}
