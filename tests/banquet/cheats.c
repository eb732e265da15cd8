/* Two honest people, and a third who writes files by hand. */
#include "banquet/hall.h"
#include "banquet/lobby.h"

#define CHEAT_UID (FIRST_UID + 2)
/* With a few seconds for arrows that are caught. */
#define BRISK_MATCH ((nanos)ARROWS * SECONDS(6))

static struct window *ann, *bo;
static struct presence cheat;

static void
cheat_writes(void)
{
    hall.uid = CHEAT_UID;
    presence_write(&cheat, hall_unix_time());
}

/* The cheat's heart beats all the while. */
#define CHEAT_UNTIL(condition, limit)                                          \
    RUN_UNTIL((cheat_writes(), (condition)), limit)

static void
gather(void)
{
    hall_begin(1, 0);
    ann = window_open((struct player){FIRST_UID, 0}, LABEL, false);
    hall_run(SECONDS(1));
    bo = window_open((struct player){FIRST_UID + 1, 0}, LABEL, false);
    cheat = (struct presence){
        .name = {table_id_of(LABEL), 1, LIVE_SEAT, {CHEAT_UID, 0}, 0, 0},
        .seat_file = {LABEL, .since = hall_unix_time() + 1, .ready = true}};
    cheat_writes();
}

static struct live_name
file_name(enum live_kind kind, int serial)
{
    hall.uid = CHEAT_UID;
    return (struct live_name){cheat.name.table, 1, kind, .serial = serial};
}

static void
start_within(nanos limit)
{
    table_say_ready(&ann->table, window_use(ann));
    table_say_ready(&bo->table, window_use(bo));
    CHEAT_UNTIL(ann->table.phase == TABLE_PLAYING &&
                    bo->table.phase == TABLE_PLAYING,
                limit);
    ck_assert_int_eq(ann->table.game.own_seat, 0);
    ck_assert_int_eq(bo->table.game.own_seat, 1);
    ck_assert_int_eq(ann->table.game.record.seed, bo->table.game.record.seed);
}

static void
begin(void)
{
    gather();
    start_within(SECONDS(1));
}

static void
cheat_throws(int count)
{
    for (; count > 0; count--)
        cheat.seat_file.attempt[cheat.seat_file.attempts++] = any_throw();
    cheat_writes();
}

static int
passes_of(const struct window *window, int seat)
{
    const struct seat *thrown = &window->table.result.seat[seat];
    int passes = 0;

    for (int i = 0; i < thrown->attempts; i++)
        passes += thrown->attempt[i].passed;
    return passes;
}

static void
expect_no_harm(nanos limit)
{
    CHEAT_UNTIL(ann->table.results + bo->table.results == 2, limit);
    for (int seat = 0; seat < 2; seat++) {
        ck_assert_int_eq(passes_of(ann, seat), 0);
        ck_assert(seats_equal(&ann->table.result.seat[seat],
                              &bo->table.result.seat[seat]));
    }
}

START_TEST(nobody_can_throw_for_another)
{
    begin();

    struct presence forged = ann->table.own;

    forged.name.serial++;
    forged.seat_file.attempt[forged.seat_file.attempts++].passed = true;
    hall.uid = CHEAT_UID;
    presence_write(&forged, hall_unix_time());
    cheat_throws(ARROWS);
    expect_no_harm(BRISK_MATCH + ARROW_CLOCK);
}
END_TEST

START_TEST(false_starts_cost_one_short_wait_in_all)
{
    enum { NEVER_CAME, WRONG_BOTS, NOT_THE_MAKERS, LIES };

    for (int lie = 0; lie < LIES; lie++) {
        gather();

        struct start start = {.rules = rules_newest(),
                              .people = lie == NOT_THE_MAKERS ? 1 : 2,
                              .bots =
                                  lie == WRONG_BOTS || lie == NOT_THE_MAKERS,
                              .player = {{lie == NEVER_CAME ? 7 : FIRST_UID, 0},
                                         cheat.name.player}};

        for (int serial = 0; serial < 100; serial++) {
            start.name = file_name(LIVE_START, serial);
            start_create(&cheat.live, &start);
        }
        start_within(SECONDS(PATIENCE_SECONDS + 2));
        ck_assert_int_eq(ann->table.game.record.seats, 3);
    }
}
END_TEST

START_TEST(two_accounts_that_take_turns_at_false_starts_cost_two_waits)
{
    gather();

    struct start start = {
        .rules = rules_newest(), .people = 2, .player = {{7, 0}}};

    for (int serial = 0; serial < 100; serial++) {
        start.name = file_name(LIVE_START, serial);
        hall.uid += serial % 2;
        start.player[1].uid = hall.uid;
        start_create(&cheat.live, &start);
    }
    start_within(SECONDS(2 * PATIENCE_SECONDS + 2));
}
END_TEST

START_TEST(a_start_cannot_seat_someone_who_is_not_ready)
{
    gather();
    start_create(
        &cheat.live,
        &(struct start){file_name(LIVE_START, 0), rules_newest(), .people = 2,
                        .player = {ann->identity.player, cheat.name.player}});
    CHEAT_UNTIL(hall.now > SECONDS(PATIENCE_SECONDS + 2), SECONDS(20));
    ck_assert_int_eq(ann->table.phase, TABLE_GATHERING);
    start_within(SECONDS(1));
}
END_TEST

START_TEST(junk_starts_are_passed_over_at_once)
{
    gather();
    for (int serial = 0; serial < 100; serial++) {
        struct live_name name = file_name(LIVE_START, serial);

        live_create(&cheat.live, live_name_format(&name).text, "junk");
    }
    start_within(SECONDS(1));
}
END_TEST

START_TEST(a_start_with_the_last_number_closes_no_table)
{
    begin();

    struct live_name name = file_name(LIVE_START, 0);

    name.match = LAST_MATCH_NUMBER;
    live_create(&cheat.live, live_name_format(&name).text, "junk");
    RUN_UNTIL(ann->table.results + bo->table.results == 2,
              BRISK_MATCH + ARROW_CLOCK);
    ck_assert_int_eq(ann->table.own.name.match, 2);
}
END_TEST

static void
cheat_ends(int first, int second)
{
    hall.uid = CHEAT_UID;
    ending_create(&cheat.live, &ann->table.game.start,
                  &(struct ending){.attempts = {first, second, 0}});
}

START_TEST(a_junk_end_costs_nobody_an_arrow)
{
    begin();

    struct live_name name = file_name(LIVE_END, 0);

    live_create(&cheat.live, live_name_format(&name).text, "touhu-end 1\nx\n");
    expect_no_harm(BRISK_MATCH + 2 * ARROW_CLOCK);
    ck_assert_uint_eq(ann->table.result.doubts, DOUBT_BIT(DOUBT_UNCONFIRMED));
}
END_TEST

START_TEST(an_early_or_lying_end_costs_nobody_an_arrow)
{
    static const nanos delays[] = {SECONDS(2), SECONDS(15)};

    for (int arrow = 0; arrow < ARROWS; arrow++) {
        for (int way = 0; way < 6; way++) {
            begin();
            ann->delay = bo->delay = delays[way % 2];
            CHEAT_UNTIL(ann->table.game.arrow == arrow,
                        (nanos)ARROWS * SECONDS(30));

            int counts[] = {0, ann->table.own.seat_file.attempts,
                            MOST_ATTEMPTS};

            cheat_ends(counts[way / 2], counts[way / 2]);
            expect_no_harm((nanos)ARROWS * SECONDS(30));
            ck_assert(ann->table.result.doubts != 0 &&
                      bo->table.result.doubts != 0);
        }
    }
}
END_TEST

START_TEST(an_end_cannot_take_the_arrows_of_someone_who_has_gone)
{
    begin();
    CHEAT_UNTIL(ann->table.game.arrow == 5, BRISK_MATCH);
    window_leave(ann);
    CHEAT_UNTIL(bo->table.game.match.tally[1].arrows == ARROWS, BRISK_MATCH);
    cheat_ends(0, MOST_ATTEMPTS);
    CHEAT_UNTIL(bo->table.results == 1, BRISK_MATCH);
    ck_assert(passes_of(bo, 0) == ARROWS - 5);
}
END_TEST

START_TEST(a_seat_that_rewrites_keeps_only_what_was_seen_first)
{
    begin();
    cheat_throws(1);

    struct attempt first = cheat.seat_file.attempt[0];

    hall_run(SECONDS(1));
    cheat.seat_file.attempt[0].launch.angle_tenths++;
    cheat_throws(3);
    expect_no_harm(BRISK_MATCH);
    ck_assert(attempt_equal(&ann->table.result.seat[2].attempt[0], &first));
    ck_assert_uint_eq(ann->table.result.doubts, DOUBT_BIT(DOUBT_DISPUTED));
    ck_assert(passes_of(ann, 2) == ARROWS - 1);
}
END_TEST

START_TEST(a_seat_that_jumps_ahead_hurries_nobody)
{
    begin();
    ann->delay = SECONDS(18);
    cheat_throws(MOST_ATTEMPTS);
    expect_no_harm((nanos)ARROWS * SECONDS(22));
}
END_TEST

START_TEST(an_impossible_power_scores_nothing)
{
    begin();
    cheat_throws(2);
    cheat.seat_file.attempt[0].launch.power_hundredths++;
    expect_no_harm(BRISK_MATCH);
    ck_assert(passes_of(ann, 2) == ARROWS);
}
END_TEST

START_TEST(a_seat_that_never_throws_costs_one_clock)
{
    begin();
    expect_no_harm(BRISK_MATCH + ARROW_CLOCK);
}
END_TEST

static void
flood(int64_t uid, int count, bool one_table)
{
    struct presence extra = {.name = cheat.name, .seat_file.watching = true};

    hall.uid = extra.name.player.uid = uid;
    for (int i = 1; i <= count; i++) {
        snprintf(extra.seat_file.table, NAME_SIZE, "Table %d", i);
        extra.name.table =
            one_table ? cheat.name.table : table_id_of(extra.seat_file.table);
        extra.name.player.id = (uint64_t)i;
        presence_write(&extra, hall_unix_time());
    }
}

START_TEST(a_flood_of_names_stays_within_the_caps)
{
    struct lobby lobby = {0};
    struct fault fault;

    gather();
    flood(CHEAT_UID + 1, 2 * ROSTER_MOST_OF_AN_ACCOUNT, true);
    start_within(SECONDS(1));
    ck_assert_int_eq(ann->table.roster.count, ROSTER_MOST_OF_AN_ACCOUNT + 3);
    for (int i = 2; i < 6; i++)
        flood(CHEAT_UID + i, ROSTER_MOST_OF_AN_ACCOUNT, i > 2);
    hall_run(SECONDS(1));
    ck_assert_int_eq(ann->table.roster.count, ROSTER_MOST_MEMBERS);
    ck_assert_ptr_nonnull(
        roster_find(&ann->table.roster, bo->identity.player, 1));
    ck_assert(lobby_enter(&lobby, "", &bo->identity, window_use(bo), &fault));
    ck_assert_int_eq(lobby.count, LOBBY_MOST_TABLES);
    lobby_leave(&lobby, window_use(bo));
}
END_TEST

SUITE(cheats, nobody_can_throw_for_another,
      false_starts_cost_one_short_wait_in_all,
      two_accounts_that_take_turns_at_false_starts_cost_two_waits,
      a_start_cannot_seat_someone_who_is_not_ready,
      junk_starts_are_passed_over_at_once,
      a_start_with_the_last_number_closes_no_table,
      a_junk_end_costs_nobody_an_arrow,
      an_early_or_lying_end_costs_nobody_an_arrow,
      an_end_cannot_take_the_arrows_of_someone_who_has_gone,
      a_seat_that_rewrites_keeps_only_what_was_seen_first,
      a_seat_that_jumps_ahead_hurries_nobody,
      an_impossible_power_scores_nothing,
      a_seat_that_never_throws_costs_one_clock,
      a_flood_of_names_stays_within_the_caps)
