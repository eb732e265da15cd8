/* A later touhu, with a made-up rules 2 linked in, still keeps to rules 1. */
#include "boards/board.h"
#include "rules/rules1.h"
#include "support/sitting.h"
#include "support/support.h"

#define OLD_DAILY "tests/records/daily.touhu"

static void
lay_out_nearer(int64_t seed, struct layout *layout)
{
    rules1.lay_out(seed, layout);
    for (int arrow = 0; arrow < ARROWS; arrow++)
        layout->fields[arrow].bodies[0].pot.x -= 100;
}

static const struct rules made_up = {
    .version = 2,
    .meter = {.start = 400, .rate = 10, .fumbles = true},
    .points = {[FEAT_FIRST] = {50, 60}, [FEAT_LAST] = {70, 80}},
    .lay_out = lay_out_nearer,
};

const struct rules *const rulebook[] = {&made_up, &rules1, NULL};

static struct record record;
static struct match match;
static struct fault fault;

static const char *
saved_text(const struct home *home, const char *name)
{
    static struct file file;

    ck_assert_int_eq(file_read(path_in(home->path, name).text, &file), 0);
    return file.text;
}

START_TEST(a_rules_1_record_keeps_its_score_and_its_bytes)
{
    static struct file original;
    struct home home = fresh_home();

    ck_assert_int_eq(file_read(source_path(OLD_DAILY).text, &original), 0);
    ck_assert(record_file_parse(&original, "", &record, &match, &fault));
    ck_assert_int_eq(match.tally[0].score, 40);
    ck_assert_ptr_eq(row_of(&record, &match).league.rules, &rules1);

    struct saved_game game = {.record = record};

    ck_assert(home_save(&home, &game, &fault));
    ck_assert_str_eq(saved_text(&home, game.file), original.text);
}
END_TEST

START_TEST(an_unfinished_rules_1_match_goes_on_under_rules_1)
{
    struct home home = fresh_home();
    struct saved_game game = save_game(&home, MODE_MATCH, SOME_DAY, "OOO");

    sitting_start(IN_LINES, "");
    sitting_press('\r');
    sitting_throw(seed_7_throw(3, CALL_PLAIN, FATE_POT));
    CONTAINS(sitting_text(), "Score 35");
    CONTAINS(saved_text(&home, game.file), "rules 1\n");
}
END_TEST

START_TEST(a_ghost_and_a_practice_bring_their_own_rules)
{
    struct home home = fresh_home();

    sitting_start(
        IN_LINES,
        sentence("match --against %s", source_path(OLD_DAILY).text).text);
    CONTAINS(sitting_text(), "Mouth 10");
    save_game(&home, MODE_DAILY, SOME_DAY, "xxxxxxxxxxxx");
    sitting_start(IN_LINES, "daily");
    sitting_press('\r');
    CONTAINS(sitting_text(), "Mouth 10");
}
END_TEST

START_TEST(a_new_match_is_played_and_read_by_the_newest_rules)
{
    struct home home = fresh_home();
    const char *name = "match-20261225-001.touhu";

    match_begin(&match, &made_up, 7, 1);
    sitting_start(
        IN_LINES,
        sentence("match --seed %s",
                 match_code_format((struct layout_name){&made_up, 7}).text)
            .text);
    sitting_throw(
        attempt_for(match_field(&match), &made_up.meter, CALL_PLAIN, FATE_POT)
            .launch);
    CONTAINS(sitting_text(), "Score 50");
    CONTAINS(saved_text(&home, name), "rules 2\n");
    ck_assert(record_file_load(path_in(home.path, name).text, &record, &match,
                               &fault));
    ck_assert_int_eq(match.tally[0].score, 50);
}
END_TEST

SUITE(second_rules, a_rules_1_record_keeps_its_score_and_its_bytes,
      an_unfinished_rules_1_match_goes_on_under_rules_1,
      a_ghost_and_a_practice_bring_their_own_rules,
      a_new_match_is_played_and_read_by_the_newest_rules)

int
main(void)
{
    return run_suites((Suite *[]){second_rules_suite(), NULL},
                      BUSY_SIDE_BY_SIDE);
}
