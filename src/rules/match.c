#include "rules/match.h"

#include "base/bits.h"

void
match_begin(struct match *match, const struct rules *rules, int64_t seed,
            int seats)
{
    *match = (struct match){.rules = rules,
                            .arrows = ARROWS,
                            .round_arrows = ARROWS_PER_ROUND,
                            .seats = seats};
    rules->lay_out(seed, &match->layout);
}

bool
match_is_over(const struct match *match)
{
    return match_arrow(match) == match->arrows ||
           (match->seats == 1 && match_seals(match) == SEALS);
}

int
match_turn(const struct match *match)
{
    int turn = 0;

    for (int seat = 1; seat < match->seats; seat++)
        if (match->tally[seat].arrows < match->tally[turn].arrows)
            turn = seat;
    return turn;
}

int
match_arrow(const struct match *match)
{
    return match->tally[match_turn(match)].arrows;
}

const struct field *
match_field(const struct match *match)
{
    return &match->layout.fields[match_arrow(match)];
}

static enum feat
feat_of_next_hit(const struct match *match, const struct tally *tally)
{
    int in_round = tally->arrows % match->round_arrows;

    if (in_round == 0)
        return FEAT_FIRST;
    if (in_round == match->round_arrows - 1)
        return FEAT_LAST;
    return tally_run(tally) >= in_round ? FEAT_RUNNING : FEAT_SCATTERED;
}

int
match_points_on_offer(const struct match *match, int seat, enum call call)
{
    return match->rules
        ->points[feat_of_next_hit(match, &match->tally[seat])][call];
}

static bool
has_had(const struct tally *tally, enum feat feat, int since_arrow)
{
    for (int i = 0; i < tally->attempts; i++)
        if (tally->outcomes[i].feat == feat &&
            tally->outcomes[i].arrow >= since_arrow)
            return true;
    return false;
}

static enum feat
feat_of(const struct match *match, const struct tally *tally,
        struct attempt attempt, const struct flight *flight)
{
    const struct field *field = &match->layout.fields[tally->arrows];

    if (attempt.fumbled)
        return has_had(tally, FEAT_FORGIVEN, 0) ? FEAT_FUMBLE : FEAT_FORGIVEN;
    if (goal_is_met(goal_of_call(field, attempt.call), flight))
        return feat_of_next_hit(match, tally);
    if (flight_went_in(flight))
        return FEAT_LUCK;
    if (flight->fate == FATE_CAUGHT &&
        !has_had(tally, FEAT_CAUGHT, tally->arrows))
        return FEAT_CAUGHT;
    return FEAT_MISS;
}

/* Every arrow counts one, but a fine hit earns its arrow back. */
static void
count_at_station(struct outcome *outcome, const struct tally *tally)
{
    int retries = tally_retries(tally);

    if (outcome->feat == FEAT_FORGIVEN) {
        outcome->points = 0;
    } else if (feat_is_hit(outcome->feat)) {
        outcome->points = outcome->attempt.call == CALL_PLAIN;
    } else if (retries < STATION_MOST_ARROWS - 1) {
        outcome->feat = FEAT_RETRY;
        outcome->points = 1;
    } else {
        outcome->feat = FEAT_MISS;
        outcome->points = WAVED_ON_COUNT - retries;
    }
}

static struct outcome
score(struct match *match, struct tally *tally, struct attempt attempt,
      const struct flight *flight)
{
    enum feat feat = feat_of(match, tally, attempt, flight);
    struct outcome outcome = {attempt,
                              tally->arrows,
                              feat,
                              match->rules->points[feat][attempt.call],
                              match->layout.fields[tally->arrows].fine_way,
                              flight->course};

    if (match->is_stage)
        count_at_station(&outcome, tally);
    tally->outcomes[tally->attempts++] = outcome;
    tally->score += outcome.points;
    tally->arrows += feat_spends_arrow(outcome.feat);
    if (feat_is_hit(outcome.feat)) {
        tally->hits++;
        tally->threaded |= flight->course.threaded;
        tally->pots |= 1U << flight->course.body;
    }
    return outcome;
}

struct outcome
match_score(struct match *match, struct attempt attempt,
            const struct flight *flight)
{
    return score(match, &match->tally[match_turn(match)], attempt, flight);
}

struct outcome
match_play_seat(struct match *match, int seat, struct attempt attempt)
{
    struct tally *tally = &match->tally[seat];
    struct flight flight =
        attempt.fumbled || attempt.passed
            ? (struct flight){.fate = FATE_FLOOR}
            : attempt_throw(&attempt, &match->layout.fields[tally->arrows]);

    return score(match, tally, attempt, &flight);
}

struct outcome
match_play(struct match *match, struct attempt attempt)
{
    return match_play_seat(match, match_turn(match), attempt);
}

int
match_compare(int hits, int score, int other_hits, int other_score)
{
    int perfection = COMPARE(hits == ARROWS, other_hits == ARROWS);

    return perfection != 0 ? perfection : COMPARE(score, other_score);
}

int
match_leader(const struct match *match)
{
    int leader = 0;

    while (match_place(match, leader) > 1)
        leader++;
    return leader;
}

int
match_place(const struct match *match, int seat)
{
    const struct tally *all = match->tally;
    int place = 1;

    for (int other = 0; other < match->seats; other++)
        place += match->is_stage
                     ? all[other].score < all[seat].score
                     : match_compare(all[other].hits, all[other].score,
                                     all[seat].hits, all[seat].score) > 0;
    return place;
}

int
match_winner(const struct match *match)
{
    int leader = match_leader(match);

    for (int seat = leader + 1; seat < match->seats; seat++)
        if (match_place(match, seat) == 1)
            return NO_SEAT;
    return leader;
}

int
match_seal_progress(const struct match *match, int seal)
{
    bool won = match->seats > 1 && match_arrow(match) == match->arrows &&
               match_winner(match) == 0;
    const struct field *field = &match->layout.fields[0];
    const struct tally *tally = &match->tally[0];
    unsigned gates = field_bodies_of(field, BODY_GATE);
    unsigned rings = field_bodies_of(field, BODY_RING) & tally->threaded;
    int done[SEAL_KINDS] = {[SEAL_HITS] = tally->hits,
                            [SEAL_POTS] = bits_in(tally->pots),
                            [SEAL_RINGS] = bits_in(rings),
                            [SEAL_POINTS] = tally->score,
                            [SEAL_WIN] = won};
    int run = 0;

    for (const struct outcome *outcome = tally->outcomes;
         outcome < tally->outcomes + tally->attempts; outcome++) {
        if (!feat_is_hit(outcome->feat)) {
            run = feat_spends_arrow(outcome->feat) ? 0 : run;
            continue;
        }
        run++;
        done[SEAL_RUN] = GREATER(done[SEAL_RUN], run);
        done[SEAL_EARS] += outcome->attempt.call == CALL_FINE;
        done[SEAL_GATES] += (outcome->course.threaded & gates) != 0;
        done[SEAL_BANKS] += outcome->course.banks > 0;
        done[SEAL_DOUBLE_BANKS] += outcome->course.banks > 1;
    }
    return LESSER(done[match->seals[seal].kind], match->seals[seal].count);
}

bool
match_has_seal(const struct match *match, int seal)
{
    return match->seals[seal].kind != SEAL_NONE &&
           match_seal_progress(match, seal) == match->seals[seal].count;
}

int
match_seals(const struct match *match)
{
    int earned = 0;

    for (int seal = 0; seal < SEALS; seal++)
        earned += match_has_seal(match, seal);
    return earned;
}
