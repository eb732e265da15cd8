#include "site/accounts.h"

#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/hashmap.h"
#include "base/text.h"

/* getpwuid() reads all of /etc/passwd for each uid, so after this many the
 * file is read once for all. */
#define SINGLE_LOOK_UPS 8

static struct {
    struct account_name *names;
    int count, look_ups;
    struct hashmap by_uid; /* 1 + an index in `names` */
} known;

static struct hashmap_key
key_of(int64_t uid)
{
    return (struct hashmap_key){(uint64_t)uid, 0};
}

static void
remember(int64_t uid, struct account_name name)
{
    int *number = hashmap_entry(&known.by_uid, key_of(uid));

    if (number != NULL && *number == 0 &&
        ARRAY_APPEND(known.names, known.count, name))
        *number = known.count;
}

static void
remember_local_accounts(void)
{
    FILE *file = fopen("/etc/passwd", "r");
    struct account_name name;
    char *line = NULL, uid[12];
    size_t size = 0;

    if (file == NULL)
        return;
    /* A line that starts with #, + or - is a comment or a rule for NIS. */
    while (getline(&line, &size, file) > 0)
        if (sscanf(line, " %39[^:]:%*[^:]:%11[0-9]", name.text, uid) == 2 &&
            strchr("#+-", name.text[0]) == NULL)
            remember(strtoll(uid, NULL, 10), name);
    fclose(file);
    free(line);
}

struct account_name
account_name(int64_t uid)
{
    int number = hashmap_value(&known.by_uid, key_of(uid));

    if (number == 0 && known.look_ups++ == SINGLE_LOOK_UPS) {
        remember_local_accounts();
        number = hashmap_value(&known.by_uid, key_of(uid));
    }
    if (number > 0)
        return known.names[number - 1];

    const struct passwd *account = getpwuid((uid_t)uid);
    struct account_name name = {""};

    if (account == NULL)
        text_append(name.text, sizeof name.text, "#%" PRId64, uid);
    else
        text_append(name.text, sizeof name.text, "%s", account->pw_name);
    remember(uid, name);
    return name;
}
