#include "rules/seal.h"

#include "base/bits.h"

int
seal_progress(struct seal seal, const struct tally *tally,
              const struct field *field, bool won)
{
    unsigned gates = field_bodies_of(field, BODY_GATE);
    unsigned rings = field_bodies_of(field, BODY_RING) & tally_threaded(tally);
    int done[SEAL_KINDS] = {[SEAL_HITS] = tally->hits,
                            [SEAL_POTS] = bits_in(tally_pots(tally)),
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
        done[SEAL_EARS] += outcome->attempt.call == CALL_EAR;
        done[SEAL_GATES] += (outcome->course.threaded & gates) != 0;
        done[SEAL_BANKS] += outcome->course.banks > 0;
        done[SEAL_DOUBLE_BANKS] += outcome->course.banks > 1;
    }
    return LESSER(done[seal.kind], seal.count);
}
