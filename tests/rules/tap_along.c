#include "rules/tap_along.h"
#include "rules/rng.h"
#include "support/support.h"

START_TEST(any_lag_is_found_despite_a_missed_note_and_a_stray_tap)
{
    struct rng rng = {1};

    for (int lag_ms = -1000; lag_ms <= 1000; lag_ms += 10) {
        struct tap_along test = {0};
        int missed = rng_between(&rng, 0, TAP_ALONG_NOTES - 1);
        nanos found;

        tap_along_add(&test, MILLISECONDS(rng_between(&rng, 0, 10000)));
        for (int note = 0; note < TAP_ALONG_NOTES; note++)
            if (note != missed)
                tap_along_add(
                    &test,
                    tap_along_note(note) +
                        MILLISECONDS(lag_ms + rng_between(&rng, -30, 30)));
        HOLDS(tap_along_lateness(&test, &found) &&
                  llabs(found - MILLISECONDS(lag_ms)) < MILLISECONDS(25),
              "%d ms", lag_ms);
    }
}
END_TEST

START_TEST(no_taps_mashing_or_an_even_beat_give_no_lag)
{
    for (int gap_ms = 0; gap_ms <= 1500; gap_ms += 50) {
        struct tap_along test = {0};
        nanos found;

        for (int ms = 500; gap_ms > 0 && ms < 11000; ms += gap_ms)
            tap_along_add(&test, MILLISECONDS(ms));
        HOLDS(!tap_along_lateness(&test, &found), "every %d ms", gap_ms);
    }
}
END_TEST

START_TEST(a_lag_needs_nine_notes_and_allows_four_stray_taps)
{
    static const struct {
        int notes, strays;
        bool is_found;
    } cases[] = {{9, 4, true}, {8, 0, false}, {13, 5, false}};

    for (int i = 0; i < COUNT(cases); i++) {
        struct tap_along test = {0};
        nanos found;

        for (int note = 0; note < cases[i].notes; note++)
            tap_along_add(&test, tap_along_note(note) + MILLISECONDS(72));
        for (int stray = 0; stray < cases[i].strays; stray++)
            tap_along_add(&test, 0);
        HOLDS(tap_along_lateness(&test, &found) == cases[i].is_found &&
                  found == MILLISECONDS(72),
              "case %d", i);
    }
}
END_TEST

SUITE(tap_along, any_lag_is_found_despite_a_missed_note_and_a_stray_tap,
      no_taps_mashing_or_an_even_beat_give_no_lag,
      a_lag_needs_nine_notes_and_allows_four_stray_taps)
