#include "support/admin.h"

#include <stdlib.h>
#include <string.h>

#include "admin/admin.h"

#define MOST_WORDS 64

int64_t admin_clock = NOON;
char admin_said[16384], admin_complaints[4096];

static void
note_complaint(const char *text)
{
    text_append(admin_complaints, sizeof admin_complaints, "%s\n", text);
}

bool
admin_tries(const char *command)
{
    const char *words[MOST_WORDS + 1] = {NULL},
                                   *shared = getenv("TOUHU_SCORES");
    char line[1024] = "";
    struct fault fault = {""};
    struct order order;
    int count = 0;

    text_append(line, sizeof line, "%s", command);
    for (char *word = strtok(line, " "); word != NULL && count < MOST_WORDS;
         word = strtok(NULL, " "))
        words[count++] = word;
    REQUIRE(count > 0 && shared != NULL, "no command, or no shared folder");
    memset(admin_said, 0, sizeof admin_said);
    admin_complaints[0] = '\0';
    /* Root reads the games as nobody. */
    chmod(shared, 01777);

    FILE *out = fmemopen(admin_said, sizeof admin_said - 1, "w");
    bool ok = admin_parse(words, &order, &fault) &&
              admin_run((struct desk){shared, admin_clock, out,
                                      .complain = note_complaint},
                        order, &fault);

    fclose(out);
    if (!ok)
        note_complaint(fault.text);
    return ok;
}

const char *
admin_does(const char *command)
{
    REQUIRE(admin_tries(command), "admin %s: %s", command, admin_complaints);
    return admin_said;
}

void
configure_site(const char *text)
{
    struct path path = path_in(getenv("TOUHU_SCORES"), CONFIG_FILE);
    struct path draft = path_in(getenv("TOUHU_SCORES"), "draft");

    /* A new file is noticed even within the same tick of the clock. */
    write_text(draft.text, text);
    REQUIRE(rename(draft.text, path.text) == 0, "cannot write %s", path.text);
    site_follow(getenv("TOUHU_SCORES"));
}
