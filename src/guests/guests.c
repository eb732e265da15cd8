#include "guests/guests.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

#include "base/entropy.h"
#include "base/text.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "guests/guest_quota.h"
#include "guests/name_policy.h"
#include "guests/new_name.h"
#include "site/names.h"

/* The file has one line: the code, a space, and the name as first spelt. */
#define CODE_FILE "code"
/* Characters that are easily confused, such as 0 and O, are left out. */
#define CODE_LETTERS "23456789ABCDEFGHJKMNPQRSTVWXYZ"

static struct sentence
folder_for(const char *name)
{
    return sentence("%016" PRIx64, name_hash(name));
}

int
guest_read(const struct home *host, const char *folder, struct guest *guest)
{
    struct file file;

    *guest = (struct guest){.home = *host};
    text_append(guest->home.path, FOLDER_PATH_SIZE, "/%s/%s", GUESTS_FOLDER,
                folder);

    int error = home_read(&guest->home, CODE_FILE, &file);

    if (error != 0)
        return error;
    if (strcspn(file.text, " ") != GUEST_CODE_LENGTH ||
        file.length <= GUEST_CODE_LENGTH)
        return EINVAL;

    char *name = file.text + GUEST_CODE_LENGTH + 1;

    name[strcspn(name, "\r\n")] = '\0';
    if (!name_check(name, IGNORE_FAULT))
        return EINVAL;
    /* A game that is running must not bring back a guest who is forgotten. */
    guest->home.must_exist = strlen(guest->home.path);
    memcpy(guest->code, file.text, GUEST_CODE_LENGTH);
    memcpy(guest->home.guest, name, strlen(name) + 1);
    return 0;
}

struct sentence
guest_name(const struct guest *guest)
{
    return name_of_guest(guest->home.uid, guest->home.guest);
}

/* Release 1 allowed two names that fold to the same form, so the name as it was
 * typed is tried first. */
bool
guest_find(const struct home *host, const char *typed, struct guest *guest)
{
    struct sentence first = name_first_taken(host->uid, typed);
    struct folded_name wanted = new_name_fold(first.text);
    struct home all = home_within(host, GUESTS_FOLDER);
    const struct dirent *entry;
    bool found = false;

    if (guest_read(host, folder_for(first.text).text, guest) == 0 &&
        name_equal(guest->home.guest, first.text))
        return true;

    DIR *listing = wanted.text[0] != '\0' ? opendir(all.path) : NULL;

    while (listing != NULL && !found && (entry = folder_next(listing)) != NULL)
        found =
            guest_read(host, entry->d_name, guest) == 0 &&
            (strcmp(new_name_fold(guest->home.guest).text, wanted.text) == 0 ||
             strcmp(new_name_fold(guest_name(guest).text).text, wanted.text) ==
                 0);
    if (listing != NULL)
        closedir(listing);
    return found;
}

static int
write_code(int folder, struct guest *guest, int placement)
{
    uint64_t bits = 0;
    int error = entropy_read(&bits);

    if (error != 0)
        return error;
    for (int i = 0; i < GUEST_CODE_LENGTH; i++) {
        guest->code[i] = CODE_LETTERS[bits % strlen(CODE_LETTERS)];
        bits /= strlen(CODE_LETTERS);
    }
    return file_write_in(
        folder, CODE_FILE,
        sentence("%s %s\n", guest->code, guest->home.guest).text, 0600,
        placement);
}

int
guest_renew_code(struct guest *guest)
{
    int folder = folder_open(guest->home.path);

    if (folder < 0)
        return errno;

    int error = write_code(folder, guest, PLACE_OVER);

    close(folder);
    return error;
}

/* If two guests take forms of the same name at once, both get the same folder,
 * and only one of them can write the code file. */
static int
enrol(const struct home *host, const char *name, struct guest *guest)
{
    int error =
        guest_read(host, folder_for(new_name_fold(name).text).text, guest);

    if (error != ENOENT)
        return error == 0 ? EEXIST : error;
    text_append(guest->home.guest, NAME_SIZE, "%s", name);
    guest->is_new = true;

    int folder = home_open(&guest->home);

    if (folder < 0)
        return errno;
    guest->home.must_exist = strlen(guest->home.path);
    error = guest_quota_take(&guest->home);
    if (error == 0)
        error = write_code(folder, guest, PLACE_NEW);
    if (error != 0 && error != EEXIST)
        guest_quota_give_back(&guest->home);
    close(folder);
    return error;
}

bool
guest_arrive(const struct home *host, const char *typed, struct guest *guest,
             struct fault *fault)
{
    char name[NAME_SIZE];

    if (host->path[0] == '\0')
        return fault_set(fault, _("this account has no home folder"));
    if (guest_find(host, typed, guest))
        return true;
    if (!new_name_check(typed, name, fault) ||
        !name_policy_allows(host->uid, name, fault))
        return false;

    int error = enrol(host, name, guest);

    if (error == EUSERS)
        return fault_set(fault, _("no room for names: play with none"));
    if (error == EEXIST || error == EINVAL)
        return fault_set(fault, _("that name is taken"));
    return error == 0 ||
           fault_set(fault, _("cannot save: %s"), fault_cause(error));
}

/* Modifier letters do not count: a Japanese input method types one for "-". */
static bool
counts_in_code(uint32_t character)
{
    utf8proc_category_t category =
        utf8proc_category((utf8proc_int32_t)character);

    return category == UTF8PROC_CATEGORY_LU ||
           category == UTF8PROC_CATEGORY_LL ||
           category == UTF8PROC_CATEGORY_LO || category == UTF8PROC_CATEGORY_ND;
}

/* Keeps only the letters and digits, in their plain forms and in lower case. */
static struct sentence
fold_code(const char *code)
{
    struct folded_name normal = new_name_fold(code);
    struct sentence folded = {""};

    for (const char *next = normal.text; *next != '\0';) {
        uint32_t character = utf8_next(&next);

        if (counts_in_code(character))
            utf8_append(folded.text, sizeof folded.text, character);
    }
    return folded;
}

bool
guest_code_matches(const struct guest *guest, const char *code)
{
    struct sentence typed = fold_code(code);

    return typed.text[0] != '\0' &&
           strcmp(typed.text, fold_code(guest->code).text) == 0;
}
