#include "boards/account_list.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hashmap.h"
#include "base/text.h"

static struct hashmap_key
key_for(int64_t uid)
{
    return (struct hashmap_key){(uint64_t)uid, 0};
}

void
account_list_name_rows(const struct board *board)
{
    struct hashmap first_rows = {0}; /* 1 + the index of each uid's first row */
    FILE *file = fopen("/etc/passwd", "r");
    char *line = NULL, name[sizeof(struct account_name)], uid[12];
    size_t size = 0;

    for (int i = board->count - 1; i >= 0; i--) {
        int *first = hashmap_entry(&first_rows, key_for(board->rows[i].uid));

        if (first != NULL)
            *first = i + 1;
    }
    while (file != NULL && getline(&line, &size, file) > 0) {
        /* A line that starts with #, + or - is a comment or a rule for NIS. */
        if (sscanf(line, " %39[^:]:%*[^:]:%11[0-9]", name, uid) != 2 ||
            strchr("#+-", name[0]) != NULL)
            continue;

        int first = hashmap_value(&first_rows, key_for(strtoll(uid, NULL, 10)));

        if (first > 0 && board->rows[first - 1].account.text[0] == '\0')
            text_append(board->rows[first - 1].account.text, sizeof name, "%s",
                        name);
    }
    for (int i = 0; i < board->count; i++) {
        struct row *row = &board->rows[i];
        int first = hashmap_value(&first_rows, key_for(row->uid));

        if (row->account.text[0] == '\0')
            row->account = first > 0 && first <= i
                               ? board->rows[first - 1].account
                               : account_name(row->uid);
    }
    if (file != NULL)
        fclose(file);
    free(line);
    hashmap_free(&first_rows);
}
