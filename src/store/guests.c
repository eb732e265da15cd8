#include "store/guests.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/entropy.h"
#include "base/text.h"
#include "base/translate.h"
#include "store/history.h"

/* One line: the code, a space, and the name as it was first spelt. */
#define CODE_FILE "code"
/* Nothing that is easily taken for something else. */
#define CODE_LETTERS "23456789ABCDEFGHJKMNPQRSTVWXYZ"

static int
count_name(const char *name, void *count)
{
    (void)name;
    ++*(int *)count;
    return 0;
}

static int
read_code(struct guest *guest)
{
    struct file file;
    struct fault ignored;
    int folder = folder_open(guest->home.path);
    int error = folder < 0 ? errno : file_read_in(folder, CODE_FILE, &file);

    if (folder >= 0)
        close(folder);
    if (folder < 0 || error != 0)
        return error;
    if (strcspn(file.text, " ") != GUEST_CODE_LENGTH ||
        file.length <= GUEST_CODE_LENGTH)
        return EINVAL;

    char *name = file.text + GUEST_CODE_LENGTH + 1;

    name[strcspn(name, "\r\n")] = '\0';
    if (!name_check(name, &ignored) || !name_equal(name, guest->home.guest))
        return EINVAL;
    memcpy(guest->code, file.text, GUEST_CODE_LENGTH);
    memcpy(guest->home.guest, name, strlen(name) + 1);
    return 0;
}

static int
write_code(int folder, struct guest *guest)
{
    char line[GUEST_CODE_LENGTH + NAME_SIZE + 2];
    uint64_t bits = 0;
    int error = entropy_read(&bits);

    for (int i = 0; i < GUEST_CODE_LENGTH; i++) {
        guest->code[i] = CODE_LETTERS[bits % strlen(CODE_LETTERS)];
        bits /= strlen(CODE_LETTERS);
    }
    snprintf(line, sizeof line, "%s %s\n", guest->code, guest->home.guest);
    return error != 0 ? error
                      : file_write_in(folder, CODE_FILE, line, 0600, PLACE_NEW);
}

/* Counted after the folder is made, so that a rush cannot pass the limit. */
static int
enrol(const char *all_guests, struct guest *guest)
{
    int own = home_open(&guest->home), names = 0;

    if (own < 0)
        return errno;

    int all = folder_open(all_guests);
    int error = all < 0 ? errno : folder_each(all, count_name, &names);

    if (error == 0)
        error = names > GUEST_MOST_NAMES ? EUSERS : write_code(own, guest);
    if (error != 0 && error != EEXIST)
        rmdir(guest->home.path);
    if (all >= 0)
        close(all);
    close(own);
    return error;
}

bool
guest_arrive(const struct home *host, const char *name, struct guest *guest,
             struct fault *fault)
{
    char all_guests[FOLDER_PATH_SIZE] = "";

    if (!name_check(name, fault))
        return false;
    if (host->path[0] == '\0')
        return fault_set(fault, _("this account has no home folder"));
    *guest = (struct guest){.home = *host};
    text_append(all_guests, sizeof all_guests, "%s/guests", host->path);
    text_append(guest->home.path, FOLDER_PATH_SIZE, "/guests/%016" PRIx64,
                name_hash(name));
    text_append(guest->home.guest, NAME_SIZE, "%s", name);

    int error = read_code(guest);

    if (error == ENOENT) {
        error = enrol(all_guests, guest);
        guest->is_new = true;
    }
    if (error == EUSERS)
        return fault_set(fault, _("no room for new names here"));
    if (error == EEXIST || error == EINVAL)
        return fault_set(fault, _("that name is taken"));
    return error == 0 ||
           fault_set(fault, _("cannot save: %s"), strerror(error));
}

bool
guest_code_matches(const struct guest *guest, const char *code)
{
    return name_equal(guest->code, code);
}

static bool
is_best_daily(const struct history *history, struct home_entry entry)
{
    for (int i = 0; i < history->games.count; i++) {
        const struct row *row = &history->games.rows[i];

        if (row->entry.day == entry.day && row->entry.number == entry.number)
            return row->ranked && board_is_best(&history->games, row);
    }
    return false;
}

void
guest_trim(const struct home *home, int today)
{
    int room[MODES] = {
        [MODE_MATCH] = GUEST_KEPT_MATCHES, [MODE_DAILY] = GUEST_KEPT_DAILIES};
    struct home_entry *entries;
    struct history history;
    int count = home_list(home, &entries);

    history_load(home, today, &history);
    for (int i = count - 1; i >= 0; i--) {
        struct home_entry entry = entries[i];
        /* A day's later attempts count as matches, and so never oust a daily.
         */
        enum mode kind = entry.mode;

        for (int j = i - 1; j >= 0 && entries[j].day == entry.day; j--)
            if (entries[j].mode == MODE_DAILY)
                kind = MODE_MATCH;
        if (room[kind]-- <= 0 && !is_best_daily(&history, entry))
            home_remove(home, entry);
    }
    board_free(&history.games);
    free(entries);
}
