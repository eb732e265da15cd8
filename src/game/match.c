#include "game/match.h"

#include <stddef.h>

static const int points[FEATS][CALLS] = {
    [FEAT_FIRST] = {10, 20},    [FEAT_RUNNING] = {5, 15},
    [FEAT_SCATTERED] = {1, 10}, [FEAT_LAST] = {15, 25},
    [FEAT_LUCK] = {1, 1},
};

void
match_begin(struct match *match, int64_t seed, int players)
{
    *match =
        (struct match){.layout = layout_from_seed(seed), .players = players};
}

bool
match_is_over(const struct match *match)
{
    return match->player[match->players - 1].arrows == ARROWS;
}

int
match_turn(const struct match *match)
{
    return match->players > 1 &&
           match->player[1].arrows < match->player[0].arrows;
}

const struct field *
match_field(const struct match *match)
{
    return &match->layout.fields[match->player[match_turn(match)].arrows];
}

const struct outcome *
player_arrow(const struct player *player, int arrow)
{
    for (int i = 0; i < player->attempts; i++) {
        const struct outcome *outcome = &player->outcomes[i];

        if (outcome->arrow == arrow && feat_spends_arrow(outcome->feat))
            return outcome;
    }
    return NULL;
}

enum fate
call_goal(enum call call)
{
    return call == CALL_EAR ? FATE_EAR : FATE_POT;
}

static enum feat
feat_of_next_hit(const struct player *player)
{
    int in_round = player->arrows % ARROWS_PER_ROUND;

    if (in_round == 0)
        return FEAT_FIRST;
    if (in_round == ARROWS_PER_ROUND - 1)
        return FEAT_LAST;
    for (int back = 1; back <= in_round; back++)
        if (!feat_is_hit(player_arrow(player, player->arrows - back)->feat))
            return FEAT_SCATTERED;
    return FEAT_RUNNING;
}

int
match_offer(const struct match *match, enum call call)
{
    return points[feat_of_next_hit(&match->player[match_turn(match)])][call];
}

static bool
has_had(const struct player *player, enum feat feat, int since_arrow)
{
    for (int i = 0; i < player->attempts; i++)
        if (player->outcomes[i].feat == feat &&
            player->outcomes[i].arrow >= since_arrow)
            return true;
    return false;
}

static enum feat
feat_of(const struct player *player, struct attempt attempt, enum fate fate)
{
    if (attempt.fumbled)
        return has_had(player, FEAT_FORGIVEN, 0) ? FEAT_FUMBLE : FEAT_FORGIVEN;
    if (fate == call_goal(attempt.call))
        return feat_of_next_hit(player);
    if (fate == FATE_POT || fate == FATE_EAR)
        return FEAT_LUCK;
    if (fate == FATE_CAUGHT && !has_had(player, FEAT_CAUGHT, player->arrows))
        return FEAT_CAUGHT;
    return FEAT_MISS;
}

struct outcome
match_score(struct match *match, struct attempt attempt, enum fate fate)
{
    struct player *player = &match->player[match_turn(match)];
    enum feat feat = feat_of(player, attempt, fate);
    struct outcome outcome = {attempt, player->arrows, feat,
                              points[feat][attempt.call]};

    player->outcomes[player->attempts++] = outcome;
    player->score += outcome.points;
    player->hits += feat_is_hit(feat);
    player->arrows += feat_spends_arrow(feat);
    return outcome;
}

struct outcome
match_play(struct match *match, struct attempt attempt)
{
    if (attempt.fumbled)
        return match_score(match, attempt, FATE_FLOOR);
    return match_score(match, attempt,
                       flight_throw(attempt.launch, match_field(match)).fate);
}

int
match_compare(int hits, int score, int other_hits, int other_score)
{
    int perfection = COMPARE(hits == ARROWS, other_hits == ARROWS);

    return perfection != 0 ? perfection : COMPARE(score, other_score);
}

int
match_winner(const struct match *match)
{
    const struct player *first = &match->player[0], *second = &match->player[1];
    int order =
        match_compare(first->hits, first->score, second->hits, second->score);

    return order == 0 ? -1 : order < 0;
}
