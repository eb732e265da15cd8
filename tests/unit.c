/* The tests that need no terminal. Their folders mirror src/. */
#include "support/support.h"

Suite *base_suite(void), *flight_suite(void), *field_suite(void),
    *pot_suite(void), *charge_suite(void), *layout_suite(void),
    *match_suite(void), *record_suite(void), *home_suite(void),
    *shared_suite(void), *guests_suite(void), *released_suite(void),
    *decoder_suite(void), *link_suite(void), *output_filter_suite(void),
    *canvas_suite(void), *bodies_suite(void), *shell_suite(void),
    *input_suite(void), *turn_suite(void), *screens_suite(void),
    *settings_suite(void), *tap_along_suite(void), *cli_suite(void),
    *wait_suite(void), *feel_suite(void), *learning_suite(void),
    *watching_suite(void), *trials_suite(void);

int
main(void)
{
    return run_suites(
        (Suite *[]){base_suite(),     flight_suite(),    field_suite(),
                    pot_suite(),      charge_suite(),    layout_suite(),
                    match_suite(),    record_suite(),    home_suite(),
                    shared_suite(),   guests_suite(),    released_suite(),
                    decoder_suite(),  link_suite(),      output_filter_suite(),
                    canvas_suite(),   shell_suite(),     input_suite(),
                    turn_suite(),     screens_suite(),   feel_suite(),
                    learning_suite(), watching_suite(),  trials_suite(),
                    settings_suite(), tap_along_suite(), cli_suite(),
                    wait_suite(),     bodies_suite(),    NULL},
        BUSY_SIDE_BY_SIDE);
}
