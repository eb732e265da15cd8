#include "guests/name_policy.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>

#include "base/translate.h"
#include "base/utf8.h"
#include "boards/shared.h"
#include "guests/new_name.h"
#include "site/attendance.h"

#define MARKS " -_.'"
#define HIDDEN_NAME "..."
#define DIGITS "0123456789"

/* The first count as whole words, so that Badminton is free. Chinese has no
 * spaces, so the second count anywhere. */
#define OFFICIAL_WORDS "admin administrator moderator operator root sysop touhu"
#define OFFICIAL_CHINESE "管理员 管理員 站长 站長 版主"

static struct folded_name
letters_of(const char *name)
{
    struct folded_name folded = new_name_fold(name), letters = {""};

    for (const char *next = folded.text; *next != '\0';) {
        uint32_t code = utf8_next(&next);

        if (code != NAME_DOT && (code >= 0x80 || !strchr(MARKS, (int)code)))
            utf8_append(letters.text, sizeof letters.text, code);
    }
    return letters;
}

static bool
holds_any(const char *name, const char *words)
{
    struct folded_name letters = letters_of(name);

    for (; *(words += strspn(words, " ")) != '\0';
         words += strcspn(words, " ")) {
        struct folded_name word =
            letters_of(text_start(words, strcspn(words, " ")).text);

        if (word.text[0] != '\0' && strstr(letters.text, word.text) != NULL)
            return true;
    }
    return false;
}

bool
name_holds_forbidden_word(const char *name)
{
    return holds_any(name, site_config()->forbidden_words);
}

bool
name_check_words(const char *name, struct fault *fault)
{
    return !name_holds_forbidden_word(name) ||
           fault_set(fault, _("that name is not allowed here"));
}

/* A table that is opened from the lobby is named after its first player. */
const char *
name_of_table(const char *table)
{
    const struct rulings *rulings = site_rulings();
    const char *shown = table;

    for (int i = 0; i < rulings->count; i++) {
        const struct ruling *ruling = &rulings->items[i];

        if (ruling->who.guest_hash != name_hash(table))
            continue;
        if (ruling->kind == RULING_BAN || ruling->kind == RULING_FORGET)
            return HIDDEN_NAME;
        if (ruling->kind == RULING_RENAME)
            shown = ruling->what;
    }
    return name_holds_forbidden_word(shown) ? HIDDEN_NAME : shown;
}

static bool
sounds_official(const char *name)
{
    struct folded_name folded = new_name_fold(name);
    char *rest = NULL;

    for (const char *word = strtok_r(folded.text, MARKS DIGITS, &rest);
         word != NULL; word = strtok_r(NULL, MARKS DIGITS, &rest))
        if (text_has_word(OFFICIAL_WORDS, word))
            return true;
    return text_has_word(OFFICIAL_WORDS, letters_of(name).text) ||
           holds_any(name, OFFICIAL_CHINESE);
}

static bool
has_played(int64_t uid)
{
    const struct home member = {.uid = uid};
    struct attendee *attendees;
    struct shared shared;
    int count = attendance_list(site_path(), &attendees);
    bool found = false;

    for (int i = 0; i < count; i++)
        found |= attendees[i].who.uid == uid && !attendees[i].is_guest;
    free(attendees);
    shared_open(&shared, site_path(), &member, IGNORE_FAULT);
    shared_list_all(&shared);
    for (int i = 0; i < shared.count; i++)
        found |= posting_is_of(&shared.postings[i], &member);
    shared_close(&shared);
    return found;
}

/* Other accounts' names are free, or strangers could learn which exist. */
static bool
is_name_of_member(const char *name)
{
    const struct passwd *account = getpwnam(new_name_fold(name).text);

    if (account == NULL)
        account = getpwnam(name);
    return account != NULL && has_played(account->pw_uid);
}

static bool
is_set_aside(int64_t uid, const char *name)
{
    const struct rulings *rulings = site_rulings();
    struct folded_name wanted = new_name_fold(name);

    for (int i = 0; i < rulings->count; i++) {
        const struct ruling *ruling = &rulings->items[i];

        if (ruling->who.uid != uid || ruling->kind == RULING_FORGET)
            continue;
        if (ruling->who.guest_hash == name_hash(name) ||
            strcmp(new_name_fold(ruling->who.guest).text, wanted.text) == 0 ||
            (ruling->kind == RULING_RENAME &&
             strcmp(new_name_fold(ruling->what).text, wanted.text) == 0))
            return true;
    }
    return false;
}

bool
name_policy_allows(int64_t uid, const char *name, struct fault *fault)
{
    if (name_holds_forbidden_word(name) || sounds_official(name))
        return fault_set(fault, _("that name is not allowed here"));
    return (!is_set_aside(uid, name) && !is_name_of_member(name)) ||
           fault_set(fault, _("that name is taken"));
}
