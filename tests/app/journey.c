/* The commands that lead to a stage, and guests' requests with an operand. */
#include "app/start.h"
#include "formats/record_text.h"
#include "support/runs.h"
#include "support/sitting.h"
#include "support/support.h"

#define SHOWS(text) CONTAINS(sitting_text(), text)

static struct path
write_run(const struct record *run)
{
    return plant_run(fresh_folder().text, run, (struct posted_run){0});
}

static void
expect_refusal(struct path file, const char *cause)
{
    static struct saved_game stored;
    struct invocation invocation;
    struct fault fault;

    ck_assert(
        cli_parse(4, (const char *[]){"touhu", "match", "--against", file.text},
                  &invocation, &fault));
    ck_assert(!start_load(&invocation, &stored, &fault));
    CONTAINS(fault.text, cause);
}

static void
request(const char *line)
{
    setenv("SSH_ORIGINAL_COMMAND", line, 1);
    sitting_start(IN_LINES, "guest");
}

static void
miss(void)
{
    sitting_wait(SECONDS(1));
    sitting_throw((struct launch){850, 760});
}

START_TEST(a_stage_is_raced_only_if_it_is_open_and_no_first_pass_is_lost)
{
    struct home home = fresh_home(), ann = {.uid = home.uid, .guest = "Ann"};
    struct record ghost = finished_run(&ann, 2, 12),
                  own = stages_new_record(&home, 2, 1);
    struct path file = write_run(&ghost);
    struct saved_game raced;

    expect_refusal(file, "stage 2 is not open yet");
    store_run(&home, NULL, finished_run(&home, 1, 10));
    play_stations(&own, "xx");
    expect_refusal(write_run(&own), "unfinished");
    sitting_start(IN_LINES, sentence("match --against %s", file.text).text);
    SHOWS("Station 1/10");
    miss();
    ck_assert(stages_find(&home, 2, RUN_CURRENT, &raced) &&
              raced.record.seats == 2);
    ck_assert_str_eq(raced.record.seat[1].name, "~Ann");
    expect_refusal(file, "finish your first pass of stage 2");
}
END_TEST

START_TEST(any_stage_can_be_watched_and_opens_nothing)
{
    struct home home = fresh_home();
    struct record run = finished_run(&home, 40, 12);

    sitting_start(IN_LINES, sentence("replay %s", write_run(&run).text).text);
    SHOWS("Station 1/10");
    sitting_wait(SECONDS(1));
    for (int i = 0; i < 3; i++)
        sitting_press(KEY_CODE_RIGHT);
    SHOWS("Station 2/10");
    sitting_press(KEY_CODE_ESCAPE);
    sitting_end();
    ck_assert_int_eq(progress_in(&home).reached, 1);
}
END_TEST

START_TEST(a_guests_stage_is_checked_against_their_own_runs_after_login)
{
    struct home host = fresh_home();

    store_run(&host, NULL, finished_run(&host, 5, 10));
    request("journey 2");
    sitting_answer("Ann");
    ck_assert(!ui.navigation.done);
    sitting_answer("");
    CONTAINS(ui.navigation.failure.text, "stage 2 is not open yet");

    struct guest ann = ui.visit.guest;

    store_run(&ann.home, NULL, finished_run(&ann.home, 1, 10));
    request("journey 2");
    sitting_answer("Ann");
    sitting_answer(ann.code);
    miss();
    ck_assert_int_eq(progress_in(&ann.home).in_progress, 2);
}
END_TEST

START_TEST(a_guest_with_a_key_goes_straight_to_an_open_stage)
{
    fresh_home();
    come_with_key("first");
    request("journey 1");
    SHOWS("Station 1/10");
    request("");
    sitting_answer("Ann");
    request("journey 2");
    CONTAINS(ui.navigation.failure.text, "stage 2 is not open yet");
    store_run(&ui.storage.home, NULL, finished_run(&ui.storage.home, 1, 10));
    request("journey 2");
    SHOWS("Station 1/10");
    ck_assert(!ui.navigation.done);
}
END_TEST

START_TEST(a_guests_request_outlasts_the_login)
{
    struct saved_game game;
    struct match match;
    struct fault fault;

    fresh_home();
    fresh_shared_folder();
    request("match --seed 7");
    sitting_answer("Ann");
    sitting_answer("");
    miss();
    ck_assert(home_find_unfinished(&ui.storage.home, SOME_DAY, &game, &match,
                                   &fault) &&
              game.record.seed == 7 && game.record.uid == geteuid());
    ck_assert_str_eq(game.record.guest, "Ann");
    request("banquet Plum Garden");
    sitting_answer("");
    SHOWS("Plum Garden");
    request("trial 7");
    sitting_answer("");
    SHOWS("The moon gate");
}
END_TEST

SUITE(journey_commands,
      a_stage_is_raced_only_if_it_is_open_and_no_first_pass_is_lost,
      any_stage_can_be_watched_and_opens_nothing,
      a_guests_stage_is_checked_against_their_own_runs_after_login,
      a_guest_with_a_key_goes_straight_to_an_open_stage,
      a_guests_request_outlasts_the_login)
