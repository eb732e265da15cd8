#include "term/dialect.h"

/* Space has a release only with "event types" and "all keys as escapes". */
#define RELEASE_FLAGS (2 | 8)
/* By then a key has either repeated or come up. */
#define LONGEST_SILENT_KEY MILLISECONDS(1200)
/* No finger presses a button this briefly. */
#define LONGEST_TAP MILLISECONDS(20)
#define SHORTEST_HOLD MILLISECONDS(200)

void
dialect_take_flags(struct dialect *dialect, int kitty_flags)
{
    dialect->releases_promised = (kitty_flags & RELEASE_FLAGS) == RELEASE_FLAGS;
}

static bool
broke_its_promise(const struct dialect *dialect, nanos now)
{
    return dialect->key_down != 0 && !dialect->releases_seen &&
           now - dialect->key_heard > LONGEST_SILENT_KEY;
}

bool
dialect_has_key_up(const struct dialect *dialect, nanos now)
{
    return dialect->space_release_seen ||
           (dialect->releases_promised && !broke_its_promise(dialect, now));
}

/*
 * Some terminals send a held key's repeats as presses. Until one release has
 * come, though, a second press may just as well be a second tap.
 */
static void
take_key(struct dialect *dialect, struct event *event, nanos now)
{
    if (!event->up_coming)
        return;
    if (broke_its_promise(dialect, now))
        dialect->releases_promised = false;
    event->up_coming = dialect->releases_seen;
    event->repeat |= dialect->releases_seen && event->key == dialect->key_down;
    dialect->key_down = event->key;
    dialect->key_heard = now;
}

/* A shifted key may come up under another name, so any release will do. */
static void
take_key_up(struct dialect *dialect, const struct event *event)
{
    dialect->releases_seen = true;
    dialect->space_release_seen |= event->key == ' ';
    if (event->key == ' ' || dialect->key_down != ' ')
        dialect->key_down = 0;
}

static void
take_release(struct dialect *dialect, struct event *event, nanos now)
{
    nanos held = now - dialect->pressed_at;

    if (dialect->press.type != EVENT_PRESS)
        return;
    event->tap = held <= LONGEST_TAP && event->col == dialect->press.col &&
                 event->row == dialect->press.row;
    dialect->touch = event->tap || (dialect->touch && held < SHORTEST_HOLD);
    dialect->press = *event;
}

void
dialect_take_event(struct dialect *dialect, struct event *event, nanos now)
{
    switch (event->type) {
    case EVENT_KEY:
        take_key(dialect, event, now);
        break;
    case EVENT_KEY_UP:
        take_key_up(dialect, event);
        break;
    case EVENT_FOCUS_LOST: /* the release goes to another window */
        dialect->key_down = 0;
        event->type = EVENT_CANCEL;
        break;
    case EVENT_PRESS:
        dialect->press = *event;
        dialect->pressed_at = now;
        break;
    case EVENT_RELEASE:
        take_release(dialect, event, now);
        break;
    case EVENT_POINT: /* a finger cannot hover */
        dialect->touch = false;
        break;
    default:
        break;
    }
}
