/* One command of the admin's, with its operands. */
#ifndef ADMIN_ORDER_H
#define ADMIN_ORDER_H

#include "admin/games.h"
#include "admin/player_list.h"

struct order {
    const struct admin_verb *verb;
    struct sentence name;  /* of a player, as it was typed */
    struct game_name game; /* for the verbs that take one */
    /* The last operand, or an announcement. There is room to see that it is too
     * long. */
    struct sentence text;

    /* For a verb that takes a name, these are set before it runs. */
    struct player_list players;
    struct listed_player player;
};

/* Each verb has such a function. */
typedef bool admin_action(struct desk *desk, const struct order *order,
                          struct fault *fault);

#endif
