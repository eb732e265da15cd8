/* The tests that need no terminal. Their folders mirror src/. */
#include "support/support.h"

Suite *base_suite(void), *flight_suite(void), *pot_suite(void),
    *charge_suite(void), *layout_suite(void), *match_suite(void),
    *record_suite(void), *home_suite(void), *shared_suite(void),
    *guests_suite(void), *decoder_suite(void), *link_suite(void),
    *pen_suite(void), *canvas_suite(void), *session_suite(void),
    *cli_suite(void);

int
main(void)
{
    return run_suites((Suite *[]){
        base_suite(), flight_suite(), pot_suite(), charge_suite(),
        layout_suite(), match_suite(), record_suite(), home_suite(),
        shared_suite(), guests_suite(), decoder_suite(), link_suite(),
        pen_suite(), canvas_suite(), session_suite(), cli_suite(), NULL});
}
