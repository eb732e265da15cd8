/* Plays model against model and prints the figures in docs/balance.md. */
#include <stdio.h>
#include <stdlib.h>

#include "game/band.h"
#include "game/model.h"
#include "game/rules1.h"
#include "scenery/venues.h"

#define USUAL_MATCHES 600

static const struct skill casual = {50, 8, EARS_NEVER};
static const struct skill good = {25, 4, EARS_NEVER};
static int targets_missed;

struct totals {
    double hit_percent, score, catches, win_percent;
};

static struct totals
play(struct skill first, const struct skill *second, int matches)
{
    struct totals sum = {0};

    for (int seed = 0; seed < matches; seed++) {
        struct match match;
        const struct tally *first_seat = &match.tally[0];

        match_begin(&match, &rules1, seed, second ? 2 : 1);
        while (!match_is_over(&match)) {
            int turn = match_turn(&match);
            const struct skill *skill = turn && second ? second : &first;

            match_play(&match,
                       model_attempt(skill, &match,
                                     2 * (uint64_t)seed + (uint64_t)turn));
        }
        sum.hit_percent += 100.0 * first_seat->hits / ARROWS / matches;
        sum.score += (double)first_seat->score / matches;
        sum.win_percent += 100.0 * (match_winner(&match) == 0) / matches;
        for (int i = 0; i < first_seat->attempts; i++)
            sum.catches +=
                (first_seat->outcomes[i].feat == FEAT_CAUGHT) / (double)matches;
    }
    return sum;
}

static const char *
verdict(bool met)
{
    targets_missed += !met;
    return met ? "" : "  MISSED";
}

static struct skill
calling(struct skill skill, unsigned ears)
{
    skill.ears = ears;
    return skill;
}

static void
report_player(const char *name, struct skill skill, int least, int most,
              int matches)
{
    struct totals mouth = play(skill, NULL, matches);
    struct totals ears = play(calling(skill, EARS_ALWAYS), NULL, matches);
    struct totals mixed =
        play(calling(skill, EARS_IN_THE_MIDDLE), NULL, matches);

    printf("%s: %.0f %% hits (%d to %d)%s, %.2f catches a match\n", name,
           mouth.hit_percent, least, most,
           verdict(mouth.hit_percent >= least && mouth.hit_percent <= most),
           mouth.catches);
    printf("  score: mouth %.0f, ears %.0f, ears in the middle %.0f%s\n",
           mouth.score, ears.score, mixed.score,
           verdict(mixed.score > mouth.score && mixed.score > ears.score));
}

static void
report_duel(const char *name, struct skill winner, struct skill loser,
            int matches)
{
    double wins = play(winner, &loser, matches).win_percent;

    printf("%s: %.0f %% (about 75)%s\n", name, wins,
           verdict(wins >= 68 && wins <= 82));
}

/* "Usual" is the mean window over the angles that score at all. */
static void
report_windows(enum venue venue, int layouts)
{
    int sum = 0, count = 0, widest = 0, narrowest_best = 1000;

    for (int seed = 0; seed < layouts; seed++) {
        struct layout layout;
        const struct field *field =
            &layout.fields[(size_t)venue * ARROWS_PER_ROUND];
        int best = 0;

        rules1.lay_out(seed, &layout);
        for (int angle = 0; angle <= RIGHT_ANGLE_TENTHS; angle += 5) {
            int width = band_width_ms(
                band_find(field, &rules1.meter, angle, FATE_POT, 0));

            sum += width;
            count += width > 0;
            best = GREATER(best, width);
        }
        widest = GREATER(widest, best);
        narrowest_best = LESSER(narrowest_best, best);
    }

    int usual = sum / GREATER(count, 1);

    printf("%s: usual window %d ms, best angle's %d to %d ms%s\n",
           venue_looks[venue].name, usual, narrowest_best, widest,
           verdict(narrowest_best >= 60 && widest <= 2 * usual));
}

int
main(int argc, char **argv)
{
    int matches = argc > 1 ? (int)strtol(argv[1], NULL, 10) : USUAL_MATCHES;

    if (matches < 10) {
        fprintf(stderr, "usage: balance [MATCHES], with 10 or more\n");
        return 2;
    }
    report_player("casual", casual, 45, 65, matches);
    report_player("good", good, 75, 90, matches);
    report_duel("casual beats novice", casual, novice_skill, matches);
    report_duel("scholar beats casual", scholar_skill, casual, matches);
    report_duel("master beats good", master_skill, good, matches);
    for (int venue = 0; venue < VENUES; venue++)
        report_windows((enum venue)venue, matches / 10);
    return targets_missed > 0;
}
