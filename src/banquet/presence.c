#include "banquet/presence.h"

void
presence_write(struct presence *presence, int64_t now)
{
    char text[LIVE_TEXT_SIZE];

    note_format(&presence->note, text);
    presence->error = live_write(&presence->live,
                                 live_name_format(&presence->name).text, text);
    presence->last_beat = now;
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
    presence->last_beat = now;
}

void
presence_withdraw(struct presence *presence, int64_t now)
{
    presence->note.left = true;
    if (presence->note.ready)
        presence_write(presence, now);
    else
        live_remove(&presence->live, live_name_format(&presence->name).text);
}
