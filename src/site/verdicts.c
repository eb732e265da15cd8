#include "site/verdicts.h"

#include <pwd.h>
#include <string.h>

#include "base/date.h"
#include "site/names.h"

static bool ignores_bars;

struct sentence
strike_word(enum mode mode, int day, int64_t seed)
{
    if (modes[mode].is_stage)
        return sentence(STAGE_WORD "%" PRId64, seed);
    if (modes[mode].is_live)
        return sentence(BANQUET_WORD "%" PRId64, seed);
    return date_format_day(day);
}

bool
site_has_ruled_on(int64_t uid, uint64_t guest_hash)
{
    return rulings_latest(site_rulings(), uid, guest_hash) != NULL ||
           rulings_latest(site_rulings(), uid, WHOLE_ACCOUNT) != NULL;
}

/* A uid with no account is still taken for its last holder. */
static bool
is_about_account(const struct ruling *ruling, const char *account)
{
    struct account_name present = account_name(ruling->who.uid);

    if (!account_exists(present) &&
        (account == NULL || !account_exists(ruling->who.account)))
        return true;
    return strcmp(ruling->who.account.text,
                  account != NULL ? account : present.text) == 0;
}

const struct ruling *
site_ruling(enum ruling_kind kind, int64_t uid, const char *account,
            uint64_t guest_hash, const char *what)
{
    const struct rulings *rulings = site_rulings();
    const uint64_t hashes[] = {guest_hash, WHOLE_ACCOUNT};

    for (int i = 0; i < COUNT(hashes); i++)
        for (const struct ruling *ruling =
                 rulings_latest(rulings, uid, hashes[i]);
             ruling != NULL; ruling = rulings_earlier(rulings, ruling))
            if (ruling->kind == kind && is_about_account(ruling, account) &&
                (what == NULL || strcmp(ruling->what, what) == 0))
                return ruling;
    return NULL;
}

bool
site_bars(int64_t uid, const char *account, uint64_t guest_hash,
          const char *game)
{
    return !ignores_bars &&
           (site_ruling(RULING_BAN, uid, account, guest_hash, NULL) != NULL ||
            (game != NULL && site_ruling(RULING_STRIKE, uid, account,
                                         guest_hash, game) != NULL));
}

bool
site_bans(int64_t uid, const char *guest)
{
    return site_bars(uid, NULL, name_hash(guest), NULL);
}

bool
site_bars_content(uint64_t content)
{
    const struct rulings *rulings = site_rulings();

    for (int i = 0; i < rulings->count && !ignores_bars; i++)
        if (rulings->items[i].content == content)
            return true;
    return false;
}

bool
site_bars_key(const char *key_hash)
{
    const struct rulings *rulings = site_rulings();

    for (int i = 0; i < rulings->count; i++)
        if (rulings->items[i].kind == RULING_BAN_KEY &&
            strcmp(rulings->items[i].what, key_hash) == 0)
            return true;
    return false;
}

void
site_ignore_bars(bool ignores)
{
    ignores_bars = ignores;
}

/* If the uid has no account, as while LDAP is down, the record's word is taken
 * for its name, unless that is another account's. */
static bool
settle_account(struct record *record)
{
    struct account_name present = account_name(record->uid);

    if (record->account.text[0] == '\0')
        record->account = present;
    if (strcmp(record->account.text, present.text) == 0)
        return true;
    record->account = name_of_account(record->uid, record->account);
    return account_exists(present)
               ? strcmp(record->account.text, present.text) == 0
               : getpwnam(record->account.text) == NULL;
}

/* A member's home outlasts their being forgotten, and would post its games
 * again. A guest's does not, and their name may be taken anew that same day. */
static bool
is_forgotten(const struct record *record, const char *account)
{
    const struct ruling *ruling = site_ruling(
        RULING_FORGET, record->uid, account, name_hash(record->guest), NULL);

    return ruling != NULL &&
           (record->began < ruling->made ||
            (record->guest[0] == '\0' && mode_is_daily(record->mode) &&
             record_day(record) <= date_local_day(ruling->made)));
}

enum verdict
site_judge(struct record *record, const char *game)
{
    if (!settle_account(record))
        return VERDICT_VOID;

    const char *account =
        account_exists(record->account) ? record->account.text : NULL;

    return site_bars(record->uid, account, name_hash(record->guest), game) ||
                   is_forgotten(record, account)
               ? VERDICT_VOID
               : VERDICT_SOUND;
}

void
site_sign(struct record *record, int64_t uid, const char *guest)
{
    record->uid = uid;
    record->account = account_name(uid);
    snprintf(record->guest, sizeof record->guest, "%s", guest);
}
