#include "profile/visit.h"

#include <string.h>
#include <unistd.h>

#include "base/entropy.h"
#include "base/translate.h"
#include "guests/guest_quota.h"
#include "site/verdicts.h"

struct visit
visit_begin(const struct home *host, struct guest_key key)
{
    struct visit visit = {.is_guest = true, .host = *host, .key = key};
    struct guest guest;

    visit.anonymous_id = name_hash(key.hash);
    if (visit.anonymous_id == 0)
        entropy_read(&visit.anonymous_id);
    if (guest_key_find(host, &key, &guest))
        visit_take_name(&visit, &guest);
    return visit;
}

/* While its code was being asked for, the name may have gone to another. */
static bool
is_still_theirs(const struct home *host, const struct guest *guest)
{
    struct guest holder;

    return guest_read(host, strrchr(guest->home.path, '/') + 1, &holder) == 0 &&
           strcmp(holder.code, guest->code) == 0;
}

bool
visit_take_name(struct visit *visit, const struct guest *guest)
{
    int hold = guest_quota_enter(&guest->home, guest->is_new);

    if (hold < 0)
        return false;
    if (!is_still_theirs(&visit->host, guest)) {
        close(hold);
        return false;
    }
    if (visit->has_name)
        close(visit->hold);
    visit->has_name = true;
    visit->hold = hold;
    visit->guest = *guest;
    return true;
}

bool
visit_check_welcome(const struct visit *visit, struct fault *fault)
{
    uint64_t hash = name_hash(visit->guest.home.guest);
    struct stat folder;

    if (guest_key_is_banned(&visit->key) ||
        (visit->has_name &&
         site_bans(visit->host.uid, visit->guest.home.guest)))
        return fault_set(fault, _("the admin has banned you"));
    return !visit->has_name ||
           site_ruling(RULING_FORGET, visit->host.uid, NULL, hash, NULL) ==
               NULL ||
           fstat(visit->hold, &folder) != 0 || folder.st_nlink > 0 ||
           fault_set(fault, _("the admin has removed your name"));
}

void
visit_end(struct visit *visit)
{
    if (visit->has_name)
        close(visit->hold);
    *visit = (struct visit){0};
}
