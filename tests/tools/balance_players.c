/* Model against model, on one daily after another. */
#include <stdio.h>

#include "base/date.h"
#include "rules/mode.h"
#include "rules/model.h"
#include "rules/rules3.h"
#include "tools/balance.h"
#include "tools/people.h"

struct totals {
    double hit_percent, score, win_percent;
    double on_weekday[DAYS_A_WEEK]; /* hits, in per cent */
};

static struct totals
play(struct skill first, const struct skill *second, int matches)
{
    struct totals sum = {0};

    for (int day = FIRST_DAY; day < FIRST_DAY + matches; day++) {
        struct match match;

        match_begin(&match, &rules3, mode_seed_of_day(MODE_DAILY, day),
                    second ? 2 : 1);
        while (!match_is_over(&match)) {
            int turn = match_turn(&match);
            const struct skill *skill = turn && second ? second : &first;

            match_play(&match,
                       model_attempt(skill, &match,
                                     2 * (uint64_t)day + (uint64_t)turn));
        }

        double hits = 100.0 * match.tally[0].hits / ARROWS / matches;

        sum.hit_percent += hits;
        sum.on_weekday[date_weekday(day)] += hits * DAYS_A_WEEK;
        sum.score += (double)match.tally[0].score / matches;
        sum.win_percent += 100.0 * (match_winner(&match) == 0) / matches;
    }
    return sum;
}

static struct totals
report_player(const char *name, struct skill skill, int least, int most,
              int matches)
{
    struct totals plain = play(skill, NULL, matches);
    struct totals fine =
        play(skill_calling(skill, FINE_ALWAYS), NULL, matches / 4);
    struct totals mixed =
        play(skill_calling(skill, FINE_IN_THE_MIDDLE), NULL, matches / 4);

    printf("%s: %.0f %% hits (%d to %d)%s\n  from Monday:", name,
           plain.hit_percent, least, most,
           verdict(plain.hit_percent >= least && plain.hit_percent <= most));
    for (int day = 0; day < DAYS_A_WEEK; day++)
        printf(" %.0f", plain.on_weekday[day]);
    printf("\n  score: plain %.0f, fine %.0f, fine in the middle %.0f%s\n",
           plain.score, fine.score, mixed.score,
           verdict(mixed.score > plain.score));
    return plain;
}

static void
report_duel(const char *name, struct skill winner, struct skill loser,
            int matches)
{
    double wins = play(winner, &loser, matches).win_percent;

    printf("%s: %.0f %% (about 75)%s\n", name, wins,
           verdict(wins >= 68 && wins <= 82));
}

void
report_players(int matches)
{
    struct totals totals =
        report_player("casual", casual_skill, 40, 60, matches);
    double ease = totals.on_weekday[0] / totals.on_weekday[5];

    printf("  Monday against Saturday: %.2f times (1.33 or more)%s\n", ease,
           verdict(3 * ease >= 4));
    report_player("good", good_skill, 70, 85, matches);
    report_duel("casual beats novice", casual_skill, novice_skill, matches / 2);
    report_duel("scholar beats casual", scholar_skill, casual_skill,
                matches / 2);
    report_duel("master beats good", master_skill,
                skill_calling(good_skill, FINE_IN_THE_MIDDLE), matches / 2);
}
