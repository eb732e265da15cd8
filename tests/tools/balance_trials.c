/* Every shipped trial can be solved, is hard to see and not to time, and is its
 * own problem. */
#include <stdio.h>

#include "formats/trial_book.h"
#include "tools/balance.h"
#include "tools/trial_checks.h"

#define NARROWEST_MS 80

static struct trial trials[TRIALS];
static struct solution solutions[TRIALS];

static void
report_trial(int i)
{
    const struct trial *trial = &trials[i];
    const struct solution *solution = &solutions[i];
    int chapter = i / TRIALS_A_CHAPTER, window = window_ms(solution->window);
    bool is_last = i % TRIALS_A_CHAPTER == TRIALS_A_CHAPTER - 1;
    struct match match;

    trial_play(trial, solution, &match);

    bool sound = match_seals(&match) == SEALS && window >= NARROWEST_MS &&
                 is_last == (match.seats > 1);

    printf("%2d %-24s %d seals, %3d ms", i + 1, trial->title,
           match_seals(&match), window);
    if (chapter > 0) {
        int at_45 = trial_seals_at_45(trial);
        int without =
            trial_seals_without(trial, solution, (enum element)(chapter - 1));

        printf("; %d at 45 degrees, %d without the %s", at_45, without,
               element_names[chapter - 1]);
        sound = sound && at_45 <= 1 && without >= 0 && without < SEALS;
    }
    for (int other = 0; other < TRIALS; other++) {
        trial_play(&trials[other], solution, &match);
        if (other != i && match_seals(&match) == SEALS) {
            printf("; the same throws solve %d", other + 1);
            sound = false;
        }
    }
    puts(verdict(sound));
}

void
report_trials(void)
{
    for (int i = 0; i < TRIALS; i++) {
        trial_book_open(i + 1, &trials[i]);
        solutions[i] = solver_solve(&trials[i]);
    }
    for (int i = 0; i < TRIALS; i++)
        report_trial(i);
}
