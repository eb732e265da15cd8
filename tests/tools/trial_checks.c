#include "tools/trial_checks.h"

#include "rules/rules2.h"

const char *const element_names[ELEMENTS] = {"gate", "wind", "gong", "drum",
                                             "swing"};

void
trial_survey(struct ways *ways, const struct trial *trial, int angle_tenths,
             int moments)
{
    int period = field_period(&trial->scene.field);

    for (int moment = 0; moment < (period > 0 ? moments : 1); moment++) {
        struct field field =
            field_at(&trial->scene.field, moment * period / moments);

        ways_survey(ways, &field, &rules2.meter, angle_tenths);
    }
}

void
trial_play(const struct trial *trial, const struct solution *solution,
           struct match *match)
{
    trial_begin_match(trial, match);
    while (!match_is_over(match)) {
        int turn = match_turn(match), made = match->tally[turn].attempts;

        if (made == (turn == 0 ? solution->attempts : trial->rival.attempts))
            return;
        match_play(match, turn == 0 ? solution->attempt[made]
                                    : trial->rival.attempt[made]);
    }
}

int
trial_seals_at_45(const struct trial *trial)
{
    static struct ways ways;

    ways.count = 0;
    trial_survey(&ways, trial, 450,
                 GREATER(field_period(&trial->scene.field), 1));
    return solver_combine(trial, &ways).seals;
}

static struct field
without(const struct field *field, enum element element)
{
    static const enum body_kind kinds[ELEMENTS] = {
        BODY_GATE, BODY_KINDS, BODY_GONG, BODY_DRUM, BODY_KINDS};
    struct field rest = {0};

    if (element != ELEMENT_WIND) {
        rest.wind = field->wind;
        rest.gust = field->gust;
    }
    for (int i = 0; i < field->count; i++) {
        struct body body = field->bodies[i];

        if (element == ELEMENT_SWING)
            body.swing = (struct swing){0};
        if (body.kind != kinds[element])
            field_add(&rest, body);
    }
    return rest;
}

int
trial_seals_without(const struct trial *trial, const struct solution *solution,
                    enum element element)
{
    struct trial plainer = *trial;
    struct match match;

    plainer.scene.field = without(&trial->scene.field, element);
    if (field_equal(&plainer.scene.field, &trial->scene.field))
        return -1;
    trial_play(&plainer, solution, &match);
    return match_seals(&match);
}
