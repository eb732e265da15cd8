#include "term/dialect.h"

/* Space has a release only with "event types" and "all keys as escapes". */
#define RELEASE_FLAGS (2 | 8)
/* After this long, a pressed key has either repeated or been released. */
#define LONGEST_SILENT_KEY MILLISECONDS(1200)

void
dialect_take_flags(struct dialect *dialect, int kitty_flags)
{
    dialect->releases_promised = (kitty_flags & RELEASE_FLAGS) == RELEASE_FLAGS;
}

static bool
release_is_missing(const struct dialect *dialect, nanos now)
{
    return dialect->key_down != 0 && !dialect->releases_seen &&
           now - dialect->key_heard > LONGEST_SILENT_KEY;
}

bool
dialect_has_key_up(const struct dialect *dialect, nanos now)
{
    return dialect->space_release_seen ||
           (dialect->releases_promised && !release_is_missing(dialect, now));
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
    if (release_is_missing(dialect, now))
        dialect->releases_promised = false;
    event->up_coming = dialect->releases_seen;
    event->repeat |= dialect->releases_seen && event->key == dialect->key_down;
    dialect->key_down = event->key;
    dialect->key_heard = now;
}

/* A shifted key's release may carry another code than its press, so any
 * release ends the hold. Only Space needs a release of its own. */
static void
take_key_up(struct dialect *dialect, const struct event *event)
{
    dialect->releases_seen = true;
    dialect->space_release_seen |= event->key == ' ';
    if (event->key == ' ' || dialect->key_down != ' ')
        dialect->key_down = 0;
}

/* A finger cannot hover, but some phones report one move just before a tap. */
static void
take_hover(struct dialect *dialect, nanos now)
{
    if (dialect->hovered_at != 0)
        dialect->pointer = POINTER_MOUSE;
    dialect->hovered_at = now;
}

static void
take_press(struct dialect *dialect, const struct event *event, nanos now)
{
    if (dialect->hovered_at != 0 && now - dialect->hovered_at > LONGEST_TAP)
        dialect->pointer = POINTER_MOUSE;
    dialect->press = *event;
    dialect->pressed_at = now;
    dialect->hovered_at = 0;
}

/* A stalled link can also delay a tap's release, but then the player sees no
 * new frame between the press and the release. */
static bool
was_held(const struct dialect *dialect, const struct event *release, nanos now)
{
    return now - dialect->pressed_at >= SHORTEST_HOLD &&
           release->seen > dialect->press.seen;
}

/* Two instant clicks in a row mean that the player has changed to a finger. */
static enum click
kind_of_click(const struct dialect *dialect, const struct event *release,
              nanos now)
{
    bool stayed = release->col == dialect->press.col &&
                  release->row == dialect->press.row;

    if (dialect->pointer == POINTER_FINGER)
        return stayed && !was_held(dialect, release, now) ? CLICK_TAP
                                                          : CLICK_HELD;
    if (now - dialect->pressed_at > LONGEST_TAP)
        return CLICK_HELD;
    return !stayed || (dialect->pointer == POINTER_MOUSE &&
                       dialect->last_click != CLICK_BUNCHED)
               ? CLICK_BUNCHED
               : CLICK_FIRST_TAP;
}

static void
take_release(struct dialect *dialect, struct event *event, nanos now)
{
    if (dialect->press.type != EVENT_PRESS)
        return;
    event->click = dialect->last_click = kind_of_click(dialect, event, now);
    if (event->click == CLICK_FIRST_TAP)
        dialect->pointer = POINTER_FINGER;
    else if (was_held(dialect, event, now))
        dialect->pointer = POINTER_MOUSE;
    dialect->press = *event;
}

bool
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
        take_press(dialect, event, now);
        break;
    case EVENT_RELEASE:
        take_release(dialect, event, now);
        break;
    case EVENT_POINT:
        take_hover(dialect, now);
        return dialect->pointer != POINTER_FINGER;
    default:
        break;
    }
    return true;
}
