/* Who is credited with a win at a table. */
#include "banquet/hall.h"

#define PLAYERS 3
#define SEEDS 6

static bool
all_have_a_result(struct window *const windows[PLAYERS])
{
    for (int i = 0; i < PLAYERS; i++)
        if (windows[i]->table.results == 0)
            return false;
    return true;
}

START_TEST(only_first_place_is_a_win)
{
    int seconds = 0;

    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct window *windows[PLAYERS];

        hall_begin(seed, 0);
        for (int i = 0; i < PLAYERS; i++)
            windows[i] =
                window_open((struct player){FIRST_UID + i, 0}, LABEL, false);
        for (int i = 0; i < PLAYERS; i++)
            table_say_ready(&windows[i]->table, window_use(windows[i]));
        RUN_UNTIL(all_have_a_result(windows), SECONDS(600));
        for (int i = 0; i < PLAYERS; i++) {
            const struct banquet_table *table = &windows[i]->table;
            struct match match;

            record_replay(&table->result, &match);

            int place = match_place(
                &match, record_find_seat(&table->result, OCCUPANT_OWNER));

            ck_assert_int_eq(table->own.seat_file.wins, place == 1);
            seconds += place == 2;
        }
    }
    ck_assert_int_gt(seconds, 0);
}
END_TEST

SUITE(wins, only_first_place_is_a_win)
