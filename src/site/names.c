#include "site/names.h"

#include <string.h>

#include "base/translate.h"
#include "site/site.h"

/* Returns the new name, or NULL. */
static const char *
renamed(int64_t uid, uint64_t guest_hash, const struct account_name *account)
{
    const struct rulings *rulings = site_rulings();

    for (const struct ruling *ruling = rulings_latest(rulings, uid, guest_hash);
         ruling != NULL; ruling = rulings_earlier(rulings, ruling))
        if (ruling->kind == RULING_RENAME &&
            (account == NULL ||
             strcmp(ruling->who.account.text, account->text) == 0))
            return ruling->what;
    return NULL;
}

struct account_name
name_of_account(int64_t uid, struct account_name former)
{
    const char *name = renamed(uid, 0, &former);
    struct account_name present = {""};

    if (name == NULL)
        return former;
    text_append(present.text, sizeof present.text, "%s", name);
    return present;
}

struct account_name
name_first_of_account(int64_t uid)
{
    const struct rulings *rulings = site_rulings();
    struct account_name present = account_name(uid), first = present;

    for (const struct ruling *ruling = rulings_latest(rulings, uid, 0);
         ruling != NULL; ruling = rulings_earlier(rulings, ruling))
        if (ruling->kind == RULING_RENAME &&
            strcmp(ruling->what, present.text) == 0)
            first = ruling->who.account;
    return first;
}

struct sentence
name_of_guest(int64_t uid, const char *guest)
{
    const char *name =
        guest[0] != '\0' ? renamed(uid, name_hash(guest), NULL) : NULL;

    return sentence("%s", name != NULL ? name : guest);
}

struct sentence
name_first_taken(int64_t uid, const char *shown)
{
    const struct rulings *rulings = site_rulings();

    for (int i = 0; i < rulings->count; i++) {
        const struct ruling *ruling = &rulings->items[i];

        if (ruling->kind == RULING_RENAME && ruling->who.uid == uid &&
            ruling->who.guest_hash != 0 && name_equal(ruling->what, shown))
            return sentence("%s", ruling->who.guest);
    }
    return sentence("%s", shown);
}

struct sentence
name_in_short(int64_t uid, const char *guest)
{
    return guest[0] == '\0'
               ? sentence("%s", account_name(uid).text)
               : sentence(GUEST_MARK "%s", name_of_guest(uid, guest).text);
}

struct sentence
name_in_full(const struct site_player *player)
{
    if (player->guest[0] == '\0')
        return sentence("%s", player->account.text);
    return sentence("%s%s", name_of_guest(player->uid, player->guest).text,
                    sentence(_(" (guest@%s)"), player->account.text).text);
}
