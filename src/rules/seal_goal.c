#include "rules/seal_goal.h"

/* Returns false if the seal asks for no particular path. */
static bool
narrow_to_seal(struct goal *goal, struct seal seal, const struct match *match)
{
    const struct field *field = &match->layout.fields[0];
    const struct tally *tally = &match->tally[0];

    switch (seal.kind) {
    case SEAL_POTS:
        goal->excluded_pots = tally->pots;
        return true;
    case SEAL_GATES:
        goal->threads = field_bodies_of(field, BODY_GATE);
        return true;
    case SEAL_RINGS:
        goal->threads = field_bodies_of(field, BODY_RING) & ~tally->threaded;
        return true;
    case SEAL_BANKS:
    case SEAL_DOUBLE_BANKS:
        goal->banks = seal.kind == SEAL_BANKS ? 1 : 2;
        return true;
    default:
        return false;
    }
}

/* Returns a mask of the kinds of seal that are still to be earned. */
static unsigned
kinds_unearned(const struct match *match)
{
    unsigned kinds = 0;

    for (int i = 0; i < SEALS; i++)
        if (match->seals[i].kind != SEAL_NONE && !match_has_seal(match, i))
            kinds |= 1U << match->seals[i].kind;
    return kinds;
}

struct goal
goal_of_seals(const struct match *match)
{
    struct goal goal = goal_of(FATE_POT);

    for (int i = 0; i < SEALS; i++)
        if (!match_has_seal(match, i) &&
            narrow_to_seal(&goal, match->seals[i], match))
            return goal;
    return kinds_unearned(match) & 1U << SEAL_EARS ? goal_of(FATE_EAR) : goal;
}

struct goal
goal_of_next_arrow(const struct match *match, enum call call)
{
    const struct tally *tally = &match->tally[0];
    unsigned unearned = kinds_unearned(match), ears = 1U << SEAL_EARS;
    bool first_hit_will_do =
        tally->hits == 0 && match->seals[0].kind == SEAL_HITS;
    struct goal goal = goal_of_seals(match);

    if (match_is_over(match) || first_hit_will_do ||
        (call == CALL_FINE && (unearned & ears)))
        return goal_of(call_goal(call));
    /* After a miss, coach the called opening while it can still earn a seal. */
    if (goal.fate == FATE_POT || (tally_run(tally) == 0 && unearned != ears))
        goal.fate = call_goal(call);
    return goal;
}
