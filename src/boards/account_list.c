#include "boards/account_list.h"

#include <pwd.h>
#include <string.h>

#include "base/hashmap.h"
#include "base/lines.h"
#include "base/text.h"

/* For fewer, asking about each is quicker. */
#define FEWEST_ROWS 50

static bool
accounts_are_local(void)
{
    static const char *const local[] = {"files", "systemd"};
    struct file file;
    struct line line;

    if (file_read_plain("/etc/nsswitch.conf", &file) != 0)
        return false;

    struct lines lines = lines_begin(file.text, file.length);

    lines.separators = ":";
    lines.comment = '#';
    while (lines_next(&lines, &line)) {
        int word = 1;

        while (word < line.words &&
               word_find(line.word[word], local, COUNT(local)) >= 0)
            word++;
        if (strcmp(line.word[0], "passwd") == 0)
            return word == line.words;
    }
    return false;
}

static struct hashmap_key
key_for(int64_t uid)
{
    return (struct hashmap_key){(uint64_t)uid, 0};
}

void
account_list_name_rows(const struct board *board)
{
    struct hashmap first_rows = {0}; /* each uid's, plus one */
    const struct passwd *account;

    if (board->count < FEWEST_ROWS || !accounts_are_local())
        return;
    for (int i = board->count - 1; i >= 0; i--) {
        int *first = hashmap_entry(&first_rows, key_for(board->rows[i].uid));

        if (first != NULL)
            *first = i + 1;
    }
    setpwent();
    while ((account = getpwent()) != NULL) {
        int first = hashmap_value(&first_rows, key_for(account->pw_uid));

        if (first > 0 && board->rows[first - 1].account.text[0] == '\0')
            text_append(board->rows[first - 1].account.text,
                        sizeof(struct account_name), "%s", account->pw_name);
    }
    endpwent();
    for (int i = 0; i < board->count; i++) {
        struct row *row = &board->rows[i];
        int first = hashmap_value(&first_rows, key_for(row->uid));

        if (first == i + 1 && row->account.text[0] == '\0')
            row->account = account_number(row->uid);
        else if (first > 0)
            row->account = board->rows[first - 1].account;
    }
    hashmap_free(&first_rows);
}
