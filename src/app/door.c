#include "app/door.h"

#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "app/wait.h"
#include "base/translate.h"
#include "guests/guest_keys.h"
#include "site/verdicts.h"

bool
door_check_guest(const struct invocation *invocation, struct fault *fault)
{
    if (invocation->guest_command == NULL)
        return true;

    struct guest_key key = guest_key_read(invocation->key_file);
    struct guest guest;
    struct home host;

    home_locate(&host);
    if (guest_key_is_banned(&key) || (guest_key_find(&host, &key, &guest) &&
                                      site_bans(host.uid, guest.home.guest)))
        return fault_set(fault, _("the admin has banned you"));
    return true;
}

/* Only this account's files count, or a member could fill the server. */
static int
count_guests_playing(const char *shared_path)
{
    struct attendee *attendees;
    int count = attendance_list(shared_path, &attendees), playing = 0;

    for (int i = 0; i < count; i++)
        playing += attendees[i].is_playing && attendees[i].is_guest &&
                   attendees[i].who.uid == (int64_t)geteuid();
    free(attendees);
    return playing;
}

/* Guests take turns by a lock on their account's own folder, so that a rush of
 * them gets exactly the places that there are. */
static bool
admit_guest(const char *shared_path, struct attendance *own,
            struct fault *fault)
{
    int most = site_config()->limit[MOST_PLAYING];
    struct home host;

    home_locate(&host);

    int turnstile = most < NO_LIMIT_OF_PEOPLE ? home_open(&host) : -1;

    flock(turnstile, LOCK_EX);

    bool has_room = count_guests_playing(shared_path) < most;

    if (has_room)
        attendance_begin(own, shared_path, true, wait_unix_time());
    if (turnstile >= 0)
        close(turnstile);
    return has_room ||
           fault_set(fault, _("Sorry, the server is full just now. Please come "
                              "back in a few minutes."));
}

bool
door_enter(const struct invocation *invocation, struct attendance *own,
           struct fault *fault)
{
    *own = (struct attendance){.folder = -1, .file = -1};
    if (invocation->guest_command != NULL)
        return admit_guest(invocation->shared_path, own, fault);
    if (invocation->order.verb == NULL && isatty(STDOUT_FILENO))
        attendance_begin(own, invocation->shared_path, false, wait_unix_time());
    return true;
}

void
door_leave(struct attendance *own)
{
    attendance_end(own, wait_unix_time());
}
