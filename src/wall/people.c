#include "wall/people.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>

#include "base/translate.h"
#include "boards/posted_runs.h"
#include "boards/shared.h"
#include "boards/waste.h"
#include "guests/guests.h"
#include "site/names.h"

#define NO_ACCOUNT (-1)

struct search {
    const struct wall *wall;
    struct people *people;
    const char *name;    /* if set, only those with this name are sought */
    int64_t account;     /* the uid that has that name, or NO_ACCOUNT */
    struct hashmap seen; /* by uid, and name_hash() of the guest */
    int wasted;          /* the files that were not what their names claimed */
};

static struct hashmap_key
key_of(int64_t uid, uint64_t guest_hash)
{
    return (struct hashmap_key){(uint64_t)uid, guest_hash};
}

static bool
is_sought(const struct search *search, int64_t uid, uint64_t guest_hash)
{
    return search->people->count < MOST_PEOPLE &&
           search->wasted < MOST_USELESS_FILES &&
           hashmap_value(&search->seen, key_of(uid, guest_hash)) == 0 &&
           (search->name == NULL ||
            (guest_hash == 0
                 ? uid == search->account
                 : guest_hash ==
                       name_hash(name_first_taken(uid, search->name).text)));
}

static void
add(struct search *search, struct contact contact)
{
    if (!contact_is_on_server(&contact) ||
        !is_sought(search, contact.uid, name_hash(contact.guest)))
        return;
    hashmap_increment(&search->seen,
                      key_of(contact.uid, name_hash(contact.guest)));
    if (contact_id(&contact) != search->wall->reader_id &&
        !site_bans(contact.uid, contact.guest) &&
        !book_mutes(&search->wall->book, &contact))
        search->people->contacts[search->people->count++] = contact;
}

static int
latest_first(const void *first, const void *second)
{
    const struct posting *a = first, *b = second;

    if (a->date != b->date)
        return COMPARE(b->date, a->date);
    return a->uid != b->uid ? COMPARE(a->uid, b->uid)
                            : COMPARE(a->guest_hash, b->guest_hash);
}

static void
add_from_dailies(struct search *search, const char *shared_path)
{
    struct shared shared;
    struct row row;

    shared_open(&shared, shared_path, search->wall->home, IGNORE_FAULT);
    shared_list_all(&shared);
    if (shared.count > 0)
        qsort(shared.postings, (size_t)shared.count, sizeof *shared.postings,
              latest_first);
    for (const struct posting *posting = shared.postings;
         posting < shared.postings + shared.count; posting++) {
        if (!is_sought(search, posting->uid, posting->guest_hash))
            continue;
        if (shared_load_posted(&shared, posting, &row) &&
            row.uid == posting->uid && row.guest_hash == posting->guest_hash)
            add(search, contact_of(row.uid, row.guest));
        else
            search->wasted++;
    }
    shared_close(&shared);
}

/* Whoever has posted runs has one of the first stage, so only those are read.
 */
static void
add_from_road(struct search *search, const char *shared_path)
{
    struct posted_runs runs;
    struct record record;

    posted_runs_open(&runs, shared_path, IGNORE_FAULT);
    while (runs.listed < RUN_FOLDERS)
        posted_runs_list_more(&runs);
    for (int i = 0; i < runs.stages[0].count; i++) {
        const struct posted_run *run = &runs.stages[0].runs[i];

        if (!is_sought(search, run->uid, run->guest_hash))
            continue;
        if (posted_run_load(&runs, run, &record) == VERDICT_SOUND)
            add(search, contact_of(record.uid, record.guest));
        else
            search->wasted++;
    }
    posted_runs_close(&runs);
}

static void
search_all(struct wall *wall, const char *shared_path, struct search search)
{
    struct people *people = search.people;

    people->count = 0;
    wall_gather_all(wall);
    for (int i = 0; i < wall->book.entry_count; i++)
        add(&search, wall->book.entries[i].contact);
    for (int i = 0; i < wall->count; i++) {
        add(&search, wall->rows[i].sender);
        add(&search, wall->rows[i].addressee);
    }
    if (people->count < MOST_PEOPLE)
        add_from_dailies(&search, shared_path);
    search.wasted = 0;
    if (people->count < MOST_PEOPLE)
        add_from_road(&search, shared_path);
    hashmap_free(&search.seen);
}

void
people_list(struct wall *wall, const char *shared_path, struct people *people)
{
    search_all(wall, shared_path, (struct search){wall, .people = people});
}

/* A guest is not told which accounts exist, beyond those that have played. */
bool
people_find(struct wall *wall, const char *shared_path, const struct home *host,
            const char *name, struct contact *found, struct fault *fault)
{
    const struct passwd *account = getpwnam(name);
    struct people people;
    struct guest guest;

    *found =
        contact_of(account != NULL ? (int64_t)account->pw_uid : NO_ACCOUNT, "");
    if (host == NULL && found->uid != NO_ACCOUNT)
        return true;
    search_all(wall, shared_path,
               (struct search){wall, &people, name, .account = found->uid});
    for (int i = 0; i < people.count; i++)
        if (people.contacts[i].guest[0] == '\0')
            return true;
    if (host != NULL && guest_find(host, name, &guest)) {
        *found = contact_of_home(&guest.home);
        return true;
    }
    if (people.count != 1)
        return fault_set(fault,
                         people.count == 0
                             ? _("nobody called '%s' has played here")
                             : _("several accounts have a guest called '%s': "
                                 "choose from the game's list"),
                         text_excerpt(name).text);
    *found = people.contacts[0];
    return true;
}
