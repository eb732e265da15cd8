#include "admin/acts.h"

#include <stdlib.h>
#include <string.h>

#include "admin/closing.h"
#include "admin/guest_errands.h"
#include "admin/player_search.h"
#include "admin/sweep.h"
#include "base/date.h"
#include "base/translate.h"
#include "base/unicode.h"
#include "base/utf8.h"
#include "guests/new_name.h"
#include "site/names.h"
#include "wall/news.h"

#define ALL_KEYS "all"

static const struct site_player no_player = {.uid = -1};

/* What an errand tells of a game that is to be struck. */
struct game_facts {
    bool exists, is_shot;
    uint64_t content;
};

static bool
rule(struct desk *desk, enum ruling_kind kind, const struct site_player *who,
     const char *what, struct fault *fault)
{
    return desk_add_ruling(desk, desk_ruling(desk, kind, who, what), fault);
}

/* A ruling can change who has the best daily, and who won a season. */
static bool
publish(const struct desk *desk, struct fault *fault)
{
    return desk_save_rulings(desk, fault) && closing_sum_up(desk, fault);
}

bool
act_ban(struct desk *desk, const struct order *order, struct fault *fault)
{
    const struct site_player *who = &order->player.who;
    struct guest_key keys[GUEST_MOST_KEYS];
    int count = 0;

    if (order->player.has_folder &&
        !guest_errand_keys(desk, who, keys, &count, fault))
        return false;
    desk_drop_rulings(desk, RULING_BAN, who, NULL);

    bool ok = rule(desk, RULING_BAN, who, "", fault);

    for (int i = 0; ok && i < count; i++) {
        desk_drop_rulings(desk, RULING_BAN_KEY, who, keys[i].hash);
        ok = rule(desk, RULING_BAN_KEY, who, keys[i].hash, fault);
    }
    if (!ok || !publish(desk, fault))
        return false;
    desk_say(desk, _("Banned %s: off every board, the wall and the tables."),
             name_in_full(who).text);
    if (count > 0)
        desk_say(desk,
                 translate_count("%d key is shut out.", "%d keys are shut out.",
                                 count),
                 count);
    return true;
}

bool
act_unban(struct desk *desk, const struct order *order, struct fault *fault)
{
    const struct site_player *who = &order->player.who;

    if (desk_drop_rulings(desk, RULING_BAN, who, NULL) == 0)
        return fault_set(fault, _("%s is not banned"), name_in_full(who).text);
    desk_drop_rulings(desk, RULING_BAN_KEY, who, NULL);
    if (!publish(desk, fault))
        return false;
    desk_say(desk, _("%s is no longer banned, and is back on the boards."),
             name_in_full(who).text);
    return true;
}

static bool
rename_guest(struct desk *desk, const struct order *order, struct fault *fault)
{
    const struct site_player *who = &order->player.who;
    char name[NAME_SIZE];

    if (!new_name_check(order->text.text, name, fault))
        return false;
    for (int i = 0; i < order->players.count; i++) {
        const struct site_player *other = &order->players.entries[i].who;

        if (!site_player_equal(other, who) &&
            (other->uid == who->uid || other->guest[0] == '\0') &&
            player_is_called(other, name))
            return fault_set(fault, _("that name is taken"));
    }
    desk_drop_rulings(desk, RULING_RENAME, who, NULL);
    return strcmp(name, who->guest) == 0 ||
           rule(desk, RULING_RENAME, who, name, fault);
}

/* A renamed account looks just like a new one with the old uid, until the admin
 * says that it is the same person. */
static bool
rename_member(struct desk *desk, const struct order *order, struct fault *fault)
{
    const struct site_player *who = &order->player.who;
    struct account_name present = account_name(who->uid);

    if (strcmp(present.text, order->text.text) != 0 ||
        strcmp(present.text, who->account.text) == 0)
        return fault_set(fault,
                         _("a member has their account's name, so first run: "
                           "usermod --login %s %s"),
                         text_excerpt(order->text.text).text,
                         who->account.text);
    for (int i = 0; i < desk->rulings.count; i++) {
        struct ruling *ruling = &desk->rulings.items[i];
        bool renames_account =
            ruling->kind == RULING_RENAME && ruling->who.guest_hash == 0;

        if (ruling->who.uid != who->uid ||
            strcmp(renames_account ? ruling->what : ruling->who.account.text,
                   who->account.text) != 0)
            continue;
        if (renames_account)
            memcpy(ruling->what, present.text, sizeof present.text);
        else
            ruling->who.account = present;
    }
    return rule(desk, RULING_RENAME, who, present.text, fault);
}

bool
act_rename(struct desk *desk, const struct order *order, struct fault *fault)
{
    struct site_player who = order->player.who;
    struct sentence before = name_in_full(&who);

    if (!(who.guest[0] != '\0' ? rename_guest : rename_member)(desk, order,
                                                               fault) ||
        !publish(desk, fault))
        return false;
    who.account = name_of_account(who.uid, who.account);
    desk_say(desk, _("%s is now %s, with the same games."), before.text,
             name_in_full(&who).text);
    return true;
}

/* The code is a secret, so it is not logged. */
bool
act_code(struct desk *desk, const struct order *order, struct fault *fault)
{
    const struct site_player *who = &order->player.who;
    struct sentence code;

    if (!guest_errand_renew_code(desk, who, &code, fault))
        return false;
    desk_say(desk, _("The old code of %s no longer works. The new one is:"),
             name_in_full(who).text);
    utf8_print_safely(desk->out, code.text);
    fputc('\n', desk->out);
    return true;
}

static bool
is_key_meant(const struct guest_key *key, const char *typed)
{
    struct fingerprint label = key_label(key);

    return strcmp(typed, ALL_KEYS) == 0 || strcmp(typed, label.text) == 0 ||
           strcmp(sentence(FINGERPRINT_PREFIX "%s", typed).text, label.text) ==
               0;
}

bool
act_revoke(struct desk *desk, const struct order *order, struct fault *fault)
{
    const struct site_player *who = &order->player.who;
    struct guest_key keys[GUEST_MOST_KEYS];
    int count, revoked = 0;

    if (!guest_errand_keys(desk, who, keys, &count, fault))
        return false;
    for (int i = 0; i < count; i++) {
        if (!is_key_meant(&keys[i], order->text.text))
            continue;
        if (!guest_errand_revoke(desk, who, &keys[i], fault))
            return false;
        desk_say(
            desk,
            _("The key %s no longer logs in as %s, unless the code is given."),
            key_label(&keys[i]).text, name_in_full(who).text);
        revoked++;
    }
    return revoked > 0 ||
           fault_set(fault, _("%s has no such key; their keys are: %s"),
                     name_in_full(who).text,
                     count > 0 ? order->player.keys : "-");
}

static bool
look_at_game(const struct errand *errand, struct fault *fault)
{
    const struct order *order = errand->context;
    struct found_game found =
        games_find(errand->desk, &order->player.who, &order->game);

    (void)fault;
    errand_answer(errand, &(struct game_facts){found.exists, found.is_shot,
                                               found.content});
    return true;
}

static bool
find_game_facts(const struct desk *desk, const struct order *order,
                struct game_facts *facts, struct fault *fault)
{
    struct errand errand = {look_at_game, order, .item_size = sizeof *facts};
    bool ok = errand_run(desk, &errand, fault);

    *facts = errand.count > 0 ? *(struct game_facts *)errand.items
                              : (struct game_facts){0};
    free(errand.items);
    return ok;
}

/* A game that is not there now is struck all the same, as it could be posted
 * again. A challenge has to be there, for its content to be known. */
bool
act_strike(struct desk *desk, const struct order *order, struct fault *fault)
{
    const struct site_player *who = &order->player.who;
    const char *word = order->game.word.text;
    struct ruling strike = desk_ruling(desk, RULING_STRIKE, who, word);
    struct game_facts facts;

    if (order->game.kind == GAME_DAILY && order->game.number > desk->today)
        return fault_set(fault, _("%s has yet to come"), word);
    if (!find_game_facts(desk, order, &facts, fault))
        return false;
    if (!facts.exists && order->game.kind == GAME_CHALLENGE)
        return fault_set(fault, _("%s has no game %s here"),
                         name_in_full(who).text, word);
    strike.content = facts.content;
    desk_drop_rulings(desk, RULING_STRIKE, who, word);
    if (!desk_add_ruling(desk, strike, fault) || !publish(desk, fault))
        return false;
    desk_say(desk, _("Struck the game %s of %s."), word,
             name_in_full(who).text);
    if (facts.is_shot)
        desk_say(desk, "%s", _("Nobody can send that shot again."));
    if (!facts.exists)
        desk_say(desk, "%s",
                 _("No file of that game was found. It stays off the boards if "
                   "one comes."));
    return true;
}

bool
act_unstrike(struct desk *desk, const struct order *order, struct fault *fault)
{
    const struct site_player *who = &order->player.who;
    const char *word = order->game.word.text;

    if (desk_drop_rulings(desk, RULING_STRIKE, who, word) == 0)
        return fault_set(fault, _("the game %s of %s is not struck"), word,
                         name_in_full(who).text);
    if (!publish(desk, fault))
        return false;
    desk_say(desk, _("The game %s of %s counts again."), word,
             name_in_full(who).text);
    return true;
}

/* A ban stays, but without a guest's name. So does the strike of a challenge.
 */
static bool
forget_in_rulings(struct desk *desk, const struct site_player *who,
                  struct fault *fault)
{
    struct site_player nameless = *who;

    nameless.guest[0] = '\0';
    for (int i = 0; i < desk->rulings.count; i++) {
        struct ruling *ruling = &desk->rulings.items[i];

        if (!desk_ruling_is_on(ruling, who))
            continue;
        ruling->who.guest[0] = '\0';
        if (ruling->content != 0)
            ruling->who = no_player;
    }
    desk_drop_rulings(desk, RULING_STRIKE, who, NULL);
    desk_drop_rulings(desk, RULING_RENAME, who, NULL);
    desk_drop_rulings(desk, RULING_RETIRE, who, NULL);
    desk_drop_rulings(desk, RULING_FORGET, who, NULL);
    return rule(desk, RULING_FORGET, &nameless, "", fault);
}

/* Once a uid has passed to another account, its files are that one's to keep.
 */
bool
act_forget(struct desk *desk, const struct order *order, struct fault *fault)
{
    const struct site_player *who = &order->player.who;
    struct sentence name = name_in_full(who);
    struct account_name present = account_name(who->uid);
    int rows = 0, files = 0;

    if (who->guest_hash == 0 && player_list_find(&order->players, who) == NULL)
        return fault_set(fault, _("nobody called '%s' has played here"),
                         name.text);
    if (who->guest_hash != 0 && !errand_reaches_guests(desk) &&
        (who->uid == desk->guests_uid || desk->guests_uid == NO_GUEST_ACCOUNT))
        return fault_set(fault, _("only root can reach the guests' files"));
    if (!closing_remove_rows(desk, who, &rows, fault) ||
        (order->player.has_folder && !guest_errand_remove(desk, who, fault)))
        return false;
    if (!account_exists(present) ||
        strcmp(present.text, who->account.text) == 0)
        files = sweep_player(desk, who);
    if (!forget_in_rulings(desk, who, fault) || !publish(desk, fault))
        return false;
    desk_say(desk,
             _("Forgot %s. Posted files removed: %d. Rows of closed days "
               "removed: %d."),
             name.text, files, rows);
    if (order->player.has_folder)
        desk_say(
            desk, "%s",
            _("Their saved games, their code and their keys are gone too."));
    return true;
}

bool
act_announce(struct desk *desk, const struct order *order, struct fault *fault)
{
    const char *text = order->text.text;

    if (strlen(text) > RULING_MOST_BYTES || text[strspn(text, " ")] == '\0')
        return fault_set(fault,
                         _("an announcement has from 1 to %d bytes; a Chinese "
                           "character takes three"),
                         RULING_MOST_BYTES);
    if (!unicode_check_text(text, fault) ||
        !rule(desk, RULING_ANNOUNCE, &no_player, text, fault) ||
        !desk_save_rulings(desk, fault))
        return false;
    desk_say(desk, _("Announced to everyone who comes within %d days: %s"),
             RULING_NEWS_DAYS, text);
    return true;
}

bool
act_retract(struct desk *desk, const struct order *order, struct fault *fault)
{
    int last = desk->rulings.count - 1;

    (void)order;
    while (last >= 0 && desk->rulings.items[last].kind != RULING_ANNOUNCE)
        last--;
    if (last < 0)
        return fault_set(fault, _("nothing has been announced"));

    struct sentence text = sentence("%s", desk->rulings.items[last].what);

    desk_drop_rulings(desk, RULING_ANNOUNCE, &no_player, text.text);
    if (!desk_save_rulings(desk, fault))
        return false;
    desk_say(desk, _("Retracted: %s"), text.text);
    return true;
}

/* Whoever took the name of a guest who is gone would inherit its rows. */
static bool
retire_posted_names(struct desk *desk, struct fault *fault)
{
    int before = desk->rulings.count;
    struct player_list players = {0};
    bool ok = player_search_all(desk, true, &players, fault);

    for (int i = 0; ok && i < players.count; i++) {
        const struct listed_player *entry = &players.entries[i];
        const struct site_player *who = &entry->who;

        if (who->uid == desk->guests_uid && who->guest_hash != 0 &&
            entry->has_posted && !entry->has_folder &&
            site_ruling(RULING_RETIRE, who->uid, NULL, who->guest_hash, NULL) ==
                NULL)
            ok = rule(desk, RULING_RETIRE, who, "", fault);
    }
    player_list_free(&players);
    return ok &&
           (desk->rulings.count == before || desk_save_rulings(desk, fault));
}

/* No game is removed unless its day's results are safely written. */
bool
act_tidy(struct desk *desk, const struct order *order, struct fault *fault)
{
    int last_closed, lapsed = 0;

    (void)order;
    if (!closing_close_days(desk, &last_closed, fault) ||
        !closing_sum_up(desk, fault))
        return false;

    int files = sweep_old_files(desk, last_closed);
    bool ok = !errand_reaches_guests(desk) ||
              (guest_errand_tidy(desk, &lapsed, fault) &&
               retire_posted_names(desk, fault));

    desk_say(desk,
             _("Old files removed: %d. Guests removed for long absence: %d."),
             files, lapsed);
    return ok;
}
