#include "admin/admin.h"

#include <string.h>

#include "admin/acts.h"
#include "admin/player_search.h"
#include "admin/reports.h"
#include "base/translate.h"
#include "site/names.h"

const struct admin_verb admin_verbs[] = {
    {"players", "", N_("list everyone, with their last visit and their keys"),
     TAKES_NOTHING, false, report_players},
    {"who", "", N_("list those who are playing now"), TAKES_NOTHING, false,
     report_who},
    {"stats", "", N_("count those who played today and this week"),
     TAKES_NOTHING, false, report_stats},
    {"config", "", N_("print the site's settings, and name any bad line"),
     TAKES_NOTHING, false, report_config},
    {"announce", "TEXT", N_("put a line in everyone's news"), TAKES_TEXT, true,
     act_announce},
    {"retract", "", N_("take back the last announcement"), TAKES_NOTHING, true,
     act_retract},
    {"rename", "NAME NEW", N_("give a player another name"),
     TAKES_NAME_AND_WORD, true, act_rename},
    {"ban", "NAME", N_("shut a player out, and hide all that they posted"),
     TAKES_NAME, true, act_ban},
    {"unban", "NAME", N_("undo a ban"), TAKES_NAME, true, act_unban},
    {"code", "NAME", N_("give a guest a new code"), TAKES_NAME, true, act_code},
    {"revoke", "NAME KEY",
     N_("remove a guest's key, by its fingerprint, or all"),
     TAKES_NAME_AND_WORD, true, act_revoke},
    {"watch", "NAME GAME", N_("watch a game; piped, print its record"),
     TAKES_NAME_AND_GAME, false, NULL},
    {"strike", "NAME GAME", N_("take a game off the boards or the wall"),
     TAKES_NAME_AND_GAME, true, act_strike},
    {"unstrike", "NAME GAME", N_("undo a strike"), TAKES_NAME_AND_GAME, true,
     act_unstrike},
    {"forget", "NAME", N_("remove a player and all their rows, for good"),
     TAKES_NAME, true, act_forget},
    {"tidy", "", N_("close finished days, and remove what is old"),
     TAKES_NOTHING, true, act_tidy},
    {0},
};

static struct sentence
joined(const char *const *words, int count)
{
    struct sentence all = {""};

    for (int i = 0; i < count; i++)
        text_append(all.text, sizeof all.text, "%s%s", i > 0 ? " " : "",
                    words[i]);
    return all;
}

bool
admin_parse(const char *const *words, struct order *order, struct fault *fault)
{
    const struct admin_verb *verb = admin_verbs;
    const char *const *operands = words + 1;
    int count = 0;

    while (verb->word != NULL && strcmp(verb->word, words[0]) != 0)
        verb++;
    if (verb->word == NULL)
        return fault_set(fault, _("unknown command '%s' (try: touhu admin)"),
                         text_excerpt(words[0]).text);
    while (operands[count] != NULL)
        count++;

    bool has_last_word = verb->operands >= TAKES_NAME_AND_WORD;

    if (verb->operands == TAKES_NOTHING && count > 0)
        return fault_set(fault, _("unexpected argument '%s'"),
                         text_excerpt(operands[0]).text);
    if (verb->operands != TAKES_NOTHING && count < 1 + has_last_word)
        return fault_set(fault, _("%s needs %s"), verb->word, verb->usage);
    *order =
        (struct order){verb, .name = joined(operands, count - has_last_word)};
    order->text =
        has_last_word ? sentence("%s", operands[count - 1]) : order->name;
    return verb->operands != TAKES_NAME_AND_GAME ||
           game_name_parse(order->text.text, &order->game, fault);
}

static bool
find_player(const struct desk *desk, struct order *order, struct fault *fault)
{
    return order->verb->operands < TAKES_NAME ||
           (player_search_all(desk, true, &order->players, fault) &&
            player_search_by_name(&order->players, order->name.text,
                                  &order->player, fault));
}

static struct sentence
as_typed(const struct order *order)
{
    const char *const words[] = {order->verb->word, order->name.text,
                                 order->text.text};
    enum admin_operands operands = order->verb->operands;

    return joined(words, 1 + (operands > TAKES_NOTHING) +
                             (operands >= TAKES_NAME_AND_WORD));
}

bool
admin_run(struct desk desk, struct order order, struct fault *fault)
{
    bool ok = desk_open(&desk, fault) &&
              (!order.verb->changes ||
               desk_begin_changes(&desk, as_typed(&order).text, fault)) &&
              find_player(&desk, &order, fault) &&
              order.verb->run(&desk, &order, fault);

    if (!ok)
        desk_log(&desk, sentence("failed: %s", fault->text).text);
    player_list_free(&order.players);
    desk_close(&desk);
    return ok;
}

bool
admin_load_game(struct desk desk, struct order order, struct record *record,
                struct fault *fault)
{
    const struct site_player *who = &order.player.who;
    bool ok = desk_open(&desk, fault) && find_player(&desk, &order, fault) &&
              errand_give_up_rights(&desk, fault);

    if (ok) {
        struct found_game found = games_find(&desk, who, &order.game);

        *record = found.record;
        ok = found.exists ||
             fault_set(fault, _("%s has no game %s here"),
                       name_in_full(who).text, order.game.word.text);
    }
    player_list_free(&order.players);
    desk_close(&desk);
    return ok;
}
