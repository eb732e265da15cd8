/* `touhu admin`: its verbs, and running one. docs/admin.md describes them. */
#ifndef ADMIN_ADMIN_H
#define ADMIN_ADMIN_H

#include "admin/order.h"

/* What follows a verb. */
enum admin_operands {
    TAKES_NOTHING,
    TAKES_TEXT,
    TAKES_NAME,
    TAKES_NAME_AND_WORD,
    TAKES_NAME_AND_GAME
};

struct admin_verb {
    const char *word, *usage, *about; /* as `touhu admin` lists them */
    enum admin_operands operands;
    bool changes;      /* whether it is logged, and waits for other admins */
    admin_action *run; /* NULL for `watch`, which admin_load_game() serves */
};

/* A row with no word ends the table. */
extern const struct admin_verb admin_verbs[];

/* Reads a verb and its operands, from a list that ends with NULL. Words that
 * are left over belong to the name or the text, so those need no quotes. */
bool admin_parse(const char *const *words, struct order *order,
                 struct fault *fault);
/* The desk is as desk_open() takes it. */
bool admin_run(struct desk desk, struct order order, struct fault *fault);
/* Loads the game to watch. Root gives up its rights for good to do so. */
bool admin_load_game(struct desk desk, struct order order,
                     struct record *record, struct fault *fault);

#endif
