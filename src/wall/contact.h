/* Telling contacts (rules/contact.h) apart, and naming them. */
#ifndef WALL_CONTACT_H
#define WALL_CONTACT_H

#include "base/text.h"
#include "home/home.h"

#define ID_OF_EVERYONE 0

struct contact contact_of(int64_t uid, const char *guest);
/* The number that stands for a contact in the names of files. Whoever comes
 * after them, with the same uid or the same name, gets another. */
uint64_t contact_id(const struct contact *contact);
/* Returns the name that a contact's ghost bears. */
struct sentence contact_name(const struct contact *contact);
/* The same for a list, which also names the account of a guest, since any
 * account can invent one. */
struct sentence contact_label(const struct contact *contact);

static inline struct contact
contact_of_home(const struct home *home)
{
    return contact_of(home->uid, home->guest);
}

static inline bool
contact_is_on_server(const struct contact *contact)
{
    return contact->uid >= 0;
}

#endif
