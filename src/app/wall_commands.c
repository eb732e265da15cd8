#include "app/wall_commands.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/language.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "guests/guest_keys.h"
#include "wall/codes.h"
#include "wall/people.h"
#include "wall/sending.h"
#include "widgets/challenge_words.h"

/* No code has a slash, or a dot with more after it. */
static bool
names_file(const struct invocation *invocation)
{
    const char *word = invocation->operand[0], *dot = strchr(word, '.');

    return invocation->operand[1] == NULL &&
           (strchr(word, '/') != NULL || (dot != NULL && dot[1] != '\0'));
}

bool
read_answer(struct invocation *invocation, struct fault *fault)
{
    char typed[CODES_TYPED_SIZE] = "";
    struct record game;

    if (names_file(invocation)) {
        invocation->file = invocation->operand[0];
        return true;
    }
    for (int i = 0; i < MOST_OPERANDS && invocation->operand[i] != NULL; i++)
        text_append(typed, sizeof typed, "%s ", invocation->operand[i]);

    struct sentence code = codes_pick_out(typed);

    if (!codes_is_of_challenge(code.text) &&
        match_code_parse(code.text, &invocation->layout, IGNORE_FAULT)) {
        invocation->starts_match = true;
        invocation->route = (struct route){TO_MODE(MODE_MATCH)};
        return true;
    }
    text_append(invocation->route.code, sizeof invocation->route.code, "%s",
                code.text);
    return strlen(code.text) == SHORT_CODE_DIGITS ||
           throws_code_parse(code.text, &game, fault);
}

/* A guest with no terminal is known only by their key. */
static struct home
home_of_reader(const struct invocation *invocation)
{
    struct guest_key key = guest_key_read(invocation->key_file);
    struct guest guest;
    struct home home;

    home_locate(&home);
    if (invocation->guest_command == NULL)
        return home;
    return guest_key_find(&home, &key, &guest) ? guest.home
                                               : (struct home){.uid = -1};
}

static void
print_column(const char *text)
{
    utf8_print_safely(stdout, text);
    fputc('\t', stdout);
}

/* Scripts rely on this format, so it is always in English. */
bool
print_wall(const struct invocation *invocation, struct fault *fault)
{
    struct home home = home_of_reader(invocation);
    struct wall wall;

    (void)fault;
    language_use(ENGLISH);
    wall_read(&wall, &home, invocation->shared_path, time(NULL));
    wall_gather_all(&wall);
    fputs("code\tfrom\tto\ttitle\tanswers\n", stdout);
    for (struct wall_row *row = wall.rows; row < wall.rows + wall.count;
         row++) {
        wall_complete_row(&wall, row);
        print_column(challenge_code(row->letter.hash).text);
        print_column(contact_label(&row->sender).text);
        print_column(row->addressee.uid == UID_EVERYONE
                         ? "-"
                         : contact_label(&row->addressee).text);
        print_column(subject_title(&row->subject).text);
        printf("%d\n", row->answers);
    }
    wall_close(&wall);
    return true;
}

static bool
load_own_game(const char *path, const struct home *home,
              struct challenge *challenge, struct fault *fault)
{
    struct record game;
    struct match match;

    if (!record_file_load(path, &game, &match, fault))
        return false;
    if (game.uid != home->uid || game.guest[0] != '\0')
        return fault_set(fault, _("%.700s: that is another player's game"),
                         path);
    return sending_prepare(home, &game, challenge, fault) ||
           fault_set(fault, "%.700s: %s", path, fault->text);
}

/* With nowhere to post a challenge, only a code that holds the throws is of
 * use, and it can have no addressee. */
static bool
print_throws_code(const struct challenge *challenge, const char *name,
                  struct fault *fault)
{
    struct sentence code = throws_code_format(
        &challenge->record, contact_name(&challenge->sender).text);

    if (name != NULL || code.text[0] == '\0')
        return fault_set(fault, _("this machine has no shared folder"));
    puts(code.text);
    return true;
}

static bool
post_and_print_code(struct wall *wall, const char *shared_path,
                    const struct challenge *challenge, const char *name,
                    struct fault *fault)
{
    struct contact addressee = {UID_EVERYONE, ""};

    if (name != NULL &&
        !people_find(wall, shared_path, NULL, name, &addressee, fault))
        return false;
    if (!sending_challenge(wall, challenge, &addressee, fault))
        return false;
    puts(challenge_code(challenge->hash).text);
    return true;
}

bool
print_new_challenge(const struct invocation *invocation, struct fault *fault)
{
    const char *name = invocation->option[OPTION_TO];
    struct home home = home_of_reader(invocation);
    struct challenge challenge = {0};
    struct wall wall;

    if (!load_own_game(invocation->operand[0], &home, &challenge, fault))
        return false;
    wall_read(&wall, &home, invocation->shared_path, time(NULL));

    bool ok = mail_is_shared(&wall.mail)
                  ? post_and_print_code(&wall, invocation->shared_path,
                                        &challenge, name, fault)
                  : print_throws_code(&challenge, name, fault);

    wall_close(&wall);
    return ok;
}

/* The address book is not saved, so nothing is marked as read. */
bool
print_news(const struct invocation *invocation, struct fault *fault)
{
    struct home home = home_of_reader(invocation);
    struct news news = {0};
    int64_t now = time(NULL);
    struct wall wall;

    (void)fault;
    wall_open(&wall, &home, invocation->shared_path, true, now);
    while (mail_list_more(&wall.mail))
        continue;
    news_gather(&wall, invocation->shared_path, &news, MOST_NEWS);
    wall_close(&wall);
    for (int i = 0; i < news.count; i++) {
        utf8_print_safely(stdout,
                          news_words(&news.items[i], date_local_day(now)).text);
        fputc('\n', stdout);
    }
    return true;
}
