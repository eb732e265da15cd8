/* For someone who designs a trial: every way into its pots, and what they earn.
 */
#include <stdio.h>

#include "formats/attempt_text.h"
#include "home/record_file.h"
#include "physics/body_kinds.h"
#include "tools/trial_checks.h"

static void
print_way(const struct way *way, const struct field *field)
{
    const struct course *course = &way->flight.course;

    printf("  %3d ms  %-22s pot at %d, %d banks", window_ms(way->window),
           attempt_format(&way->attempt, false).text,
           field->bodies[course->body].pot.x, course->banks);
    for (int i = 0; i < field->count; i++)
        if (course->threaded >> i & 1)
            printf(", %s at %d %d", body_types[field->bodies[i].kind]->word,
                   field->bodies[i].prop.x, field->bodies[i].prop.y);
    putchar('\n');
}

static void
report(const struct trial *trial)
{
    static struct ways ways;
    struct solution solution = solver_solve(trial);
    struct match match;

    ways.count = 0;
    for (int angle = 0; angle <= RIGHT_ANGLE_TENTHS; angle += 10)
        trial_survey(&ways, trial, angle, 12);
    for (int i = 0; i < ways.count; i++)
        print_way(&ways.way[i], &trial->scene.field);
    printf("  solved: %d seals, with windows of %d ms or more:", solution.seals,
           window_ms(solution.window));
    for (int i = 0; i < solution.attempts; i++)
        printf(" [%s]", attempt_format(&solution.attempt[i], false).text);
    trial_play(trial, &solution, &match);
    if (match.seats > 1)
        printf("\n  points: %d, and the rival's %d", match.tally[0].score,
               match.tally[1].score);
    printf("\n  seals at 45 degrees: %d\n", trial_seals_at_45(trial));
    for (int element = 0; element < ELEMENTS; element++) {
        int seals =
            trial_seals_without(trial, &solution, (enum element)element);

        if (seals >= 0)
            printf("  seals by those throws without the %s: %d\n",
                   element_names[element], seals);
    }
}

int
main(int argc, char **argv)
{
    int status = 0;

    for (int i = 1; i < argc; i++) {
        struct trial trial;
        struct fault fault;

        if (!trial_file_load(argv[i], &trial, &fault)) {
            fprintf(stderr, "%s\n", fault.text);
            status = 1;
            continue;
        }
        printf("%s: %s\n", argv[i], trial.title);
        report(&trial);
    }
    return status;
}
