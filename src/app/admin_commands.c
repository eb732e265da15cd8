#include "app/admin_commands.h"

#include "admin/admin.h"
#include "app/messages.h"
#include "app/wait.h"
#include "base/translate.h"
#include "formats/record_text.h"

bool
read_admin(struct invocation *invocation, struct fault *fault)
{
    if (invocation->operand[0] != NULL &&
        !admin_parse(invocation->operand, &invocation->order, fault))
        return false;
    invocation->must_print =
        invocation->order.verb == NULL || invocation->order.verb->run != NULL;
    return true;
}

static struct desk
desk_for(const struct invocation *invocation)
{
    return (struct desk){invocation->shared_path, wait_unix_time(), stdout,
                         .complain = print_complaint};
}

static void
print_verbs(void)
{
    printf(
        "%s\n\n",
        _("Usage: touhu admin COMMAND, as root or the shared folder's owner"));
    for (const struct admin_verb *verb = admin_verbs; verb->word != NULL;
         verb++)
        print_help_entry(verb->word, verb->usage, verb->about);
    printf("\n%s\n", _("A GAME is a daily's date, stage-N, a banquet's id or a "
                       "challenge's code."));
}

bool
load_watched_game(const struct invocation *invocation, struct record *record,
                  struct fault *fault)
{
    return admin_load_game(desk_for(invocation), invocation->order, record,
                           fault);
}

bool
print_admin(const struct invocation *invocation, struct fault *fault)
{
    const struct admin_verb *verb = invocation->order.verb;
    char text[RECORD_TEXT_SIZE];
    struct record record;

    if (verb == NULL) {
        print_verbs();
        return true;
    }
    if (verb->run != NULL)
        return admin_run(desk_for(invocation), invocation->order, fault);
    if (!load_watched_game(invocation, &record, fault))
        return false;
    record_format(&record, text);
    fputs(text, stdout);
    return true;
}
