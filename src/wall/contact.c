#include "wall/contact.h"

#include "base/translate.h"
#include "boards/accounts.h"
#include "wall/hash.h"

struct contact
contact_of(int64_t uid, const char *guest)
{
    struct contact contact = {uid, ""};

    text_append(contact.guest, sizeof contact.guest, "%s", guest);
    return contact;
}

uint64_t
contact_id(const struct contact *contact)
{
    if (contact->uid == UID_EVERYONE)
        return ID_OF_EVERYONE;
    return hash_of_text(
        sentence("%" PRId64 " %s", contact->uid, contact->guest).text);
}

struct sentence
contact_name(const struct contact *contact)
{
    static const char *const without_account[] = {
        [-UID_EVERYONE] = N_("Everyone"),
        [-UID_ELSEWHERE] = N_("Friend"),
        [-UID_NOVICE] = N_("Novice"),
        [-UID_SCHOLAR] = N_("Scholar"),
        [-UID_MASTER] = N_("Master")};

    if (contact->guest[0] != '\0')
        return sentence("%s", contact->guest);
    if (contact_is_on_server(contact))
        return sentence("%s", account_name(contact->uid).text);
    return sentence("%s", _(without_account[-contact->uid]));
}

struct sentence
contact_label(const struct contact *contact)
{
    if (contact_is_on_server(contact) && contact->guest[0] != '\0')
        return sentence(
            "%s%s", contact->guest,
            sentence(_(" (guest@%s)"), account_name(contact->uid).text).text);
    return contact_name(contact);
}
