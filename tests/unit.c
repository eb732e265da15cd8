/* The tests that need no terminal. Their folders mirror src/. */
#include "support/support.h"

/* clang-format off */
#define SUITES(EACH) \
    EACH(base) EACH(words) EACH(files) EACH(advice) EACH(relay) \
    EACH(flight) EACH(field) EACH(pot) EACH(props) \
    EACH(charge) EACH(layout) EACH(match) EACH(record) EACH(rules2) EACH(rules3) EACH(journey) \
    EACH(tap_along) EACH(trial) \
    EACH(home) EACH(shared) EACH(guests) EACH(released) EACH(settings) \
    EACH(guest_keys) EACH(guest_quota) EACH(history) EACH(live) \
    EACH(stages) EACH(road) EACH(journey_commands) \
    EACH(trial_typed) EACH(new_name) EACH(preferences) EACH(text) EACH(list) \
    EACH(decoder) EACH(identity) EACH(link) EACH(tty) \
    EACH(colour) EACH(blocks) EACH(fit) EACH(surface) EACH(brush) \
    EACH(shapes) EACH(canvas) EACH(drawing) EACH(bodies) EACH(terrain) EACH(people) \
    EACH(backdrop) EACH(ui) EACH(coach) EACH(input) EACH(turn) \
    EACH(screens) EACH(feel) EACH(learning) EACH(watching) EACH(panels) \
    EACH(trials) EACH(journey_map) EACH(journey_paths) \
    EACH(endings) EACH(ranking) EACH(redrawing) EACH(seals) EACH(privacy) \
    EACH(company) EACH(typing) EACH(classic_runs) EACH(dates) EACH(handling) \
    EACH(languages) EACH(boards) EACH(visits) EACH(banquet) EACH(cli) EACH(wait) \
    EACH(ledger) EACH(progress) EACH(honours) EACH(stage_card) EACH(outfits) \
    EACH(throws_code) EACH(shot_edit) EACH(wall) EACH(news) EACH(challenges) \
    EACH(editor) EACH(past_days) EACH(config) EACH(seasons) EACH(rulings) \
    EACH(admin_guests)
/* clang-format on */

#define DECLARED(name) Suite *name##_suite(void);
#define MADE(name) name##_suite(),

SUITES(DECLARED)

int
main(void)
{
    return run_suites((Suite *[]){SUITES(MADE) NULL}, BUSY_SIDE_BY_SIDE);
}
