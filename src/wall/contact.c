#include "wall/contact.h"

#include "base/translate.h"
#include "site/names.h"
#include "site/verdicts.h"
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

    struct sentence text =
        sentence("%" PRId64 " %s", contact->uid, contact->guest);

    if (!contact_is_on_server(contact))
        return hash_of_text(text.text);

    const struct ruling *forgetting = site_ruling(
        RULING_FORGET, contact->uid, NULL, name_hash(contact->guest), NULL);

    return hash_of_text(sentence("%s %s %" PRId64, text.text,
                                 name_first_of_account(contact->uid).text,
                                 forgetting != NULL ? forgetting->made : 0)
                            .text);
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

    if (contact_is_on_server(contact) || contact->guest[0] != '\0')
        return name_in_short(contact->uid, contact->guest);
    return sentence("%s", _(without_account[-contact->uid]));
}

struct sentence
contact_label(const struct contact *contact)
{
    if (!contact_is_on_server(contact))
        return contact_name(contact);

    struct site_player player = site_player_of(contact->uid, contact->guest);

    return name_in_full(&player);
}
