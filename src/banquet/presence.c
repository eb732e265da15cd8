#include "banquet/presence.h"

#include <string.h>

#include "base/entropy.h"

bool
presence_open(struct presence *own, const char *shared_path,
              const struct identity *identity, struct fault *fault)
{
    uint64_t bits = 0;

    entropy_read(&bits);
    own->name = (struct live_name){LOBBY_TABLE, 0, LIVE_SEAT, identity->player,
                                   .random = (uint32_t)bits};
    memcpy(own->seat_file.guest, identity->guest, NAME_SIZE);
    own->seat_file.outfit = identity->outfit;
    return live_folder_open(&own->live, shared_path, fault);
}

/* The file has just been written or touched, so it shows the folder's time. */
static void
compare_clocks(struct presence *own, int64_t now)
{
    struct live_file file;

    if (live_stat(&own->live, live_name_format(&own->name).text, &file) == 0)
        own->seconds_ahead = now - file.changed;
}

void
presence_write(struct presence *own, int64_t now)
{
    char text[LIVE_TEXT_SIZE];

    seat_file_format(&own->seat_file, text);
    own->error =
        live_write(&own->live, live_name_format(&own->name).text, text);
    own->last_beat = now;
    if (own->error == 0)
        compare_clocks(own, now);
    else if (own->seat_file.arrow > 0)
        own->seat_file.write_failed = true;
}

void
presence_beat(struct presence *own, int64_t now)
{
    if (now >= own->last_beat && now - own->last_beat < HEARTBEAT_SECONDS)
        return;
    if (own->error != 0 ||
        live_touch(&own->live, live_name_format(&own->name).text) != 0)
        presence_write(own, now);
    else
        compare_clocks(own, now);
    own->last_beat = now;
}

bool
presence_clock_is_ahead(const struct presence *own)
{
    return own->seconds_ahead > MOST_SECONDS_AHEAD;
}

void
presence_withdraw(struct presence *own, int64_t now)
{
    own->seat_file.left = true;
    if (own->seat_file.ready)
        presence_write(own, now);
    else
        live_remove(&own->live, live_name_format(&own->name).text);
}
