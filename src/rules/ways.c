#include "rules/ways.h"

#include "rules/charge.h"

/* No seal asks for more banks than this. */
#define BANKS_COUNTED 2

bool
way_covers(const struct way *a, const struct way *b)
{
    const struct course *p = &a->flight.course, *q = &b->flight.course;

    return p->body == q->body && a->attempt.call >= b->attempt.call &&
           p->banks >= LESSER(q->banks, BANKS_COUNTED) &&
           (q->threaded & ~p->threaded) == 0;
}

static bool
is_same_way(const struct way *a, const struct way *b)
{
    return way_covers(a, b) && way_covers(b, a);
}

/* Returns a way whose window is 1 if the throw scores, and 0 if not. */
static struct way
try_step(const struct field *field, const struct meter *meter, int angle_tenths,
         int step)
{
    struct field released = field_at(field, field->step + step);
    struct way found = {
        .attempt = {.launch = {angle_tenths, meter_power(meter, step)},
                    .step = released.step}};

    found.flight = flight_throw(found.attempt.launch, &released);
    found.attempt.call = found.flight.fate == FATE_EAR ? CALL_FINE : CALL_PLAIN;
    found.window = found.flight.fate == call_goal(found.attempt.call);
    return found;
}

static void
keep_if_widest(struct ways *ways, const struct way *found)
{
    int i = 0;

    while (i < ways->count && !is_same_way(&ways->way[i], found))
        i++;
    if (i == ways->count && i < MOST_WAYS)
        ways->way[ways->count++] = *found;
    else if (i < ways->count && found->window > ways->way[i].window)
        ways->way[i] = *found;
}

void
ways_survey(struct ways *ways, const struct field *field,
            const struct meter *meter, int angle_tenths)
{
    int end = meter_step(meter, FULL_POWER) + 1;
    struct way run = {0};

    for (int step = CHARGE_FEWEST_STEPS; step <= end; step++) {
        struct way found = step < end
                               ? try_step(field, meter, angle_tenths, step)
                               : (struct way){0};

        if (run.window > 0 && found.window > 0 && is_same_way(&run, &found)) {
            run.window++;
            continue;
        }
        if (run.window > 0) {
            struct way middle =
                try_step(field, meter, angle_tenths, step - 1 - run.window / 2);

            middle.window = run.window;
            keep_if_widest(ways, &middle);
        }
        run = found;
    }
}
