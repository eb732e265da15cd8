/* Finds the game that the admin names, to watch it or to strike it. */
#ifndef ADMIN_GAMES_H
#define ADMIN_GAMES_H

#include "admin/desk.h"
#include "rules/record.h"

/* A game as the admin types it: 2026-12-25, stage-12, banquet-SEED or a code.
 */
struct game_name {
    enum { GAME_DAILY, GAME_STAGE, GAME_BANQUET, GAME_CHALLENGE } kind;
    int64_t number;       /* the day, the stage or the seed */
    struct sentence word; /* its usual spelling, as a strike holds it */
};

struct found_game {
    bool exists;
    struct record record;
    bool is_shot;
    uint64_t content; /* from challenge_content_hash(), or 0 */
};

bool game_name_parse(const char *typed, struct game_name *name,
                     struct fault *fault);
/* This parses what players have written, so call it only in an errand, or after
 * errand_give_up_rights(). Of a stage it finds the best run. */
struct found_game games_find(const struct desk *desk,
                             const struct site_player *who,
                             const struct game_name *name);

#endif
