/* Trials, and all else that a player comes back for. */
#include "formats/attempt_text.h"
#include "home/progress.h"
#include "paint/ink.h"
#include "play/coach.h"
#include "rules/band.h"
#include "rules/classic.h"
#include "rules/rules2.h"
#include "rules/solver.h"
#include "support/sitting.h"
#include "support/support.h"

#define TERMS                                                                  \
    "hint Try harder\narrows 4\nseal hits 1\nseal hits 2\nseal run 3\n"        \
    "venue hall\n"
#define STILL TERMS "pot x 1000\n"
#define SWINGING TERMS "period 3\npot x 1150 swing 250\n"
#define RIVAL_THROW "rival-throw mouth 45 6.3\n"
#define RIVAL                                                                  \
    "rival scholar Wen\n" RIVAL_THROW RIVAL_THROW RIVAL_THROW RIVAL_THROW
#define A_MISS ((struct launch){500, 604})
#define NO_HITS "xxxxxxxxxxxx"
#define SHOWS(text) CONTAINS(sitting_text(), text)

static struct trial trial;
static struct home home;

static void
begin(const char *lines)
{
    home = fresh_home();
    sitting_start(PAINTED,
                  sentence("trial %s", write_trial(lines, &trial).text).text);
}

static void
throw_arrows(const char *arrows)
{
    struct attempt hit =
        attempt_for(&trial.scene.field, &rules2.meter, CALL_PLAIN, FATE_POT);

    for (; *arrows; arrows++)
        sitting_throw(*arrows == 'O' ? hit.launch : A_MISS);
}

static void
wait_for(const char *text)
{
    for (int step = 0; strstr(sitting_text(), text) == NULL; step++) {
        HOLDS(step < 3000, "no '%s' on:\n%.3000s", text, sitting_text());
        sitting_wait(MILLISECONDS(10));
    }
}

static int
kept_seals(void)
{
    struct record record = kept_try(0, &trial);
    struct match match;

    record_replay(&record, &match);
    return match_seals(&match);
}

START_TEST(a_trial_counts_its_seals_and_ends_with_the_third)
{
    begin(STILL);
    throw_arrows("O");
    SHOWS("● Land 1 arrow");
    SHOWS("○ Land 2 arrows (1)");
    throw_arrows("OO");
    SHOWS("All three seals!");
    ck_assert_int_eq(kept_try(0, &trial).seat[0].attempts, 3);
}
END_TEST

START_TEST(a_hit_is_told_what_the_next_seal_needs)
{
    begin("arrows 4\nseal hits 1\nseal hits 3\nseal ears 1\nvenue hall\npot x "
          "1000\n");
    throw_arrows("O");
    SHOWS("In the pot: now call an ear");
    /* The mouth still earns a seal, so a miss at it is helped. */
    throw_arrows("x");
    SHOWS("ms early");
}
END_TEST

START_TEST(r_starts_again_at_any_moment_with_the_same_aim)
{
    static const char *const moments[] = {"cancels", "q quit", "skips", "▸Wen"};

    for (int i = 0; i < COUNT(moments); i++) {
        begin(STILL RIVAL);
        throw_arrows("O");
        sitting_charge((struct launch){523, 800});
        if (i > 0) {
            sitting_release();
            sitting_wait(MILLISECONDS(200));
        }
        wait_for(moments[i]);
        sitting_press('r');
        SHOWS("Arrow 1/4");
        SHOWS("○ Land 1 arrow");
        SHOWS("52.3");
        sitting_settle();
        SHOWS("Arrow 1/4");
        throw_arrows("OO");
        ck_assert_int_eq(kept_try(0, &trial).seat[0].attempts, 2);
    }
}
END_TEST

START_TEST(i_gives_the_hint_then_the_angle_then_the_goal)
{
    begin(STILL);
    SHOWS("Land them all");
    sitting_press('i');
    SHOWS("Try harder");
    SHOWS("i angle");
    sitting_press('i');
    SHOWS("Try an angle of");
    sitting_press('i');
    SHOWS("Land them all");
    begin(strchr(STILL, '\n') + 1);
    sitting_press('i');
    SHOWS("Try an angle of");
}
END_TEST

START_TEST(a_hint_asked_for_while_an_arrow_flies_comes_with_the_next_turn)
{
    begin(STILL RIVAL);
    sitting_charge(A_MISS);
    sitting_release();
    wait_for("▸Wen");
    sitting_press('i');
    sitting_settle();
    SHOWS("Try harder");
}
END_TEST

START_TEST(i_at_the_result_starts_again_with_the_hint)
{
    begin(STILL);
    throw_arrows("xxx");
    sitting_charge(A_MISS);
    sitting_release();
    sitting_wait(MILLISECONDS(200));
    sitting_press('i');
    wait_for("No seal this time");
    sitting_wait(SECONDS(1));
    sitting_press('i');
    SHOWS("Try harder");
}
END_TEST

START_TEST(n_goes_to_the_next_trial_and_esc_to_the_map)
{
    fresh_home();
    sitting_start(PAINTED, "trial 35");
    sitting_press('n');
    trial_book_open(36, &trial);
    SHOWS(trial.title);
    sitting_wait(SECONDS(1));
    sitting_charge(A_MISS);
    sitting_press(KEY_CODE_ESCAPE);
    LACKS(sitting_text(), "of 108 seals");
    sitting_press(KEY_CODE_ESCAPE);
    SHOWS("0 of 108 seals");
    SHOWS(sentence("36. %s", trial.title).text);
    sitting_press('\r');
    sitting_press('n');
    SHOWS("0 of 108 seals");
}
END_TEST

START_TEST(the_maps_picture_follows_the_choice_by_one_frame)
{
    fresh_home();
    sitting_start(PAINTED, "trials");

    struct view first = ui.backdrop.tableau.view;

    sitting_press(KEY_CODE_RIGHT);
    trial_book_open(2, &trial);
    SHOWS(sentence("2. %s", trial.title).text);
    ck_assert(view_equal(&ui.backdrop.tableau.view, &first));
    sitting_settle();

    struct view second = view_of_field(trial.scene.venue, &trial.scene.field);

    ck_assert(!view_equal(&first, &second));
    ck_assert(view_equal(&ui.backdrop.tableau.view, &second));
}
END_TEST

START_TEST(only_a_better_try_replaces_the_best_and_it_can_be_watched)
{
    begin(STILL);
    throw_arrows("xOOx");
    SHOWS("Two seals");
    sitting_press('r');
    throw_arrows("O");
    ck_assert_int_eq(kept_seals(), 2);
    throw_arrows("OO");
    ck_assert_int_eq(kept_seals(), 3);
    sitting_start(
        PAINTED,
        sentence("replay %s",
                 path_in(home.path, progress_trial_name(0, &trial).text).text)
            .text);
    SHOWS("Replay");
    sitting_settle();
    SHOWS("All three seals!");
    sitting_wait(SECONDS(1));
    sitting_press('\r');
    SHOWS("Arrow 1/4");
    SHOWS("Esc the end");
    sitting_press(KEY_CODE_ESCAPE);
    SHOWS("All three seals!");
    SHOWS("Arrow 3/4");
}
END_TEST

static void
master(int number)
{
    struct record record = home_new_record(&home, NULL, 0, 0);
    struct fault fault;

    trial_book_open(number, &trial);
    record_set_trial(&record, &trial);

    struct solution solution = solver_solve(&trial);

    record.seat[0].attempts = solution.attempts;
    memcpy(record.seat[0].attempt, solution.attempt, sizeof solution.attempt);
    ck_assert(progress_keep_trial(&home, progress_trial_name(number, NULL).text,
                                  &record, &fault));
}

static int
count_if_damaged(const char *name, void *count)
{
    struct file file;

    *(int *)count += home_read(&home, name, &file) == 0 &&
                     strcmp(file.text, "damaged\n") == 0;
    return 0;
}

START_TEST(a_damaged_try_has_no_seals_and_is_set_aside)
{
    struct fault fault;
    int damaged = 0;

    home = fresh_home();
    ck_assert(home_write(&home, "trial-01.touhu", "damaged\n", &fault));
    sitting_start(PAINTED, "trials");
    SHOWS("0 of 108 seals");
    master(1);
    sitting_start(PAINTED, "trials");
    SHOWS("3 of 108 seals");
    folder_each(folder_open(home.path), count_if_damaged, &damaged);
    ck_assert_int_eq(damaged, 1);
}
END_TEST

START_TEST(the_title_and_the_map_show_how_far_the_player_has_come)
{
    home = fresh_home();
    master(1);
    master(2);
    save_game(&home, MODE_DAILY, SOME_DAY - 1, NO_HITS);
    sitting_start(PAINTED, "");
    SHOWS("Pupil 6 seals");
    SHOWS("Days in a row 1");
    SHOWS("Daily waiting");
    save_game(&home, MODE_DAILY, SOME_DAY, NO_HITS);
    sitting_start(PAINTED, "");
    SHOWS("Days in a row 2");
    SHOWS("Daily done");
    sitting_type("jj\r");
    SHOWS("●●●");
    trial_book_open(3, &trial);
    SHOWS(sentence("3. %s", trial.title).text);
    sitting_start(IN_LINES, "trials");
    SHOWS("2 ●●●");
}
END_TEST

START_TEST(classic_keeps_its_best_run)
{
    struct fault fault;

    home = fresh_home();
    sitting_start(PAINTED, "classic");
    sitting_throw(attempt_for(&ui.backdrop.tableau.field, &classic_meter,
                              CALL_PLAIN, FATE_POT)
                      .launch);
    ck_assert_int_eq(progress_best_run(&home, false), 1);
    ck_assert(progress_keep_run(&home, false, 7, &fault) &&
              progress_keep_run(&home, false, 3, &fault));
    sitting_start(PAINTED, "classic");
    SHOWS("Best 7");
}
END_TEST

START_TEST(a_dailys_card_has_the_place_the_best_and_the_wait)
{
    home = fresh_home();
    fresh_shared_folder();
    post_as_guest("Bo", SOME_DAY, "OOxxxxxxxxxx", false);
    save_game(&home, MODE_DAILY, SOME_DAY - 3, "OOOxxxxxxxxx");
    save_game(&home, MODE_DAILY, SOME_DAY, "Oxxxxxxxxxxx");
    sitting_start(PAINTED, "daily");
    SHOWS("Place 2 · Best 20 · Next in 12 h 00");
}
END_TEST

START_TEST(a_matchs_code_is_on_its_card_and_left_on_the_terminal)
{
    struct saved_game game = {
        .record = new_record_by(&rules2, MODE_MATCH, SOME_DAY, &home)};
    struct sentence command =
        sentence("touhu match --seed %s",
                 match_code_format((struct layout_name){&rules2, 7}).text);

    fresh_home();
    play_arrows(&game.record, "Oxxxxxxxxxxx");
    sitting_start(PAINTED, "");
    sitting_go((struct route){SCREEN_CARD, .game = &game});
    SHOWS(strrchr(command.text, ' '));
    CONTAINS(ui.exit_message.part[EXIT_MATCH], "Score 10.");
    CONTAINS(ui.exit_message.part[EXIT_MATCH], command.text);
}
END_TEST

START_TEST(an_earless_pot_takes_no_call_for_an_ear)
{
    begin(TERMS "pot x 1000 earless\n");
    sitting_press('\t');
    SHOWS("▸Mouth");
    LACKS(sitting_text(), "Ear");
    throw_arrows("O");
    ck_assert_int_eq(kept_seals(), 1);
}
END_TEST

START_TEST(a_wide_title_gives_way_to_the_calls)
{
    struct path path = path_in(fresh_folder().text, "wide.trial");

    write_text(path.text,
               "touhu-trial 1\ngoal In\n" STILL
               "title 壺壺壺壺壺壺壺壺壺壺壺壺壺壺壺壺壺壺壺壺壺壺壺壺\n");
    fresh_home();
    sitting_start(PAINTED, sentence("trial %s", path.text).text);
    SHOWS("Ear  Tab");
    SHOWS("Arrow 1/4");
}
END_TEST

START_TEST(where_things_move_each_press_has_its_own_band)
{
    int highest = INT32_MAX, lowest = -1;

    begin(TERMS "period 3\npot x 900 swing 200\n");
    throw_arrows("x");
    for (int press = 0; press < 8; press++) {
        sitting_press('r');
        sitting_wait(MILLISECONDS(370));
        sitting_charge((struct launch){500, 500});
        if (sitting_meter_row(INK_BAND) >= 0)
            highest = LESSER(highest, sitting_meter_row(INK_BAND));
        lowest = GREATER(lowest, sitting_meter_row(INK_BAND));
    }
    ck_assert_int_ge(lowest - highest, 2);
}
END_TEST

START_TEST(a_dim_copy_of_the_band_stays_when_the_angle_changes)
{
    begin(STILL);
    throw_arrows("x");

    int row = sitting_meter_row(INK_BAND);

    ck_assert(row >= 0 && sitting_meter_row(INK_STALE_BAND) < 0);
    sitting_press('k');
    ck_assert(sitting_meter_row(INK_BAND) < 0 &&
              sitting_meter_row(INK_STALE_BAND) == row);
    sitting_press('j');
    ck_assert_int_eq(sitting_meter_row(INK_BAND), row);
}
END_TEST

static enum occupant last_to_cheer;

static void
note_who_cheers(void)
{
    if (ui.backdrop.tableau.stance == STANCE_CHEERING)
        last_to_cheer = ui.backdrop.tableau.thrower;
}

/* The rival throws last, and that arrow goes in. */
START_TEST(the_winner_of_a_trial_has_the_last_cheer)
{
    for (int wins = 0; wins < 2; wins++) {
        begin(STILL RIVAL);

        struct sentence hit = attempt_format(
            &(struct attempt){.launch =
                                  attempt_for(&trial.scene.field, &rules2.meter,
                                              CALL_PLAIN, FATE_POT)
                                      .launch},
            false);

        begin(sentence("%srival scholar Wen\n%srival-throw %s\n", STILL,
                       RIVAL_THROW RIVAL_THROW RIVAL_THROW, hit.text)
                  .text);
        sitting_on_frame = note_who_cheers;
        throw_arrows(wins ? "OOOO" : "Oxxx");
        sitting_on_frame = NULL;
        ck_assert_int_eq(last_to_cheer,
                         wins ? OCCUPANT_OWNER : OCCUPANT_SCHOLAR);
    }
}
END_TEST

START_TEST(coaching_blames_an_angle_at_which_no_power_scores)
{
    begin(STILL);
    sitting_throw((struct launch){50, 1150});
    SHOWS("degrees higher");
    sitting_throw((struct launch){850, 1150});
    SHOWS("degrees lower");
}
END_TEST

START_TEST(coaching_blames_a_moment_at_which_no_power_scores)
{
    const struct meter *meter = &rules2.meter;
    int sooner = 0, later = 0;

    write_trial(SWINGING, &trial);
    for (int step = 0; step < field_period(&trial.scene.field); step += 3) {
        struct attempt miss = {.launch = {600, 604}, .step = step};
        struct field released = field_at(&trial.scene.field, step),
                     pressed = attempt_field_at_press(&miss, &released, meter);
        struct flight flight = attempt_throw(&miss, &released);
        struct coaching coaching =
            coach_judge(&miss, goal_of(FATE_POT), &flight, &released, meter);
        int steps = band_find(&pressed, meter, 600, goal_of(FATE_POT), 0).steps;

        if (steps == 0)
            CONTAINS(coaching.verdict, ": start ");
        if (steps >= BAND_FAIR_STEPS)
            CONTAINS(coaching.verdict, "ms early");
        sooner += strstr(coaching.verdict, " s sooner") != NULL;
        later += strstr(coaching.verdict, " s later") != NULL;
    }
    ck_assert(sooner > 0 && later > 0);
}
END_TEST

SUITE(trials, a_trial_counts_its_seals_and_ends_with_the_third,
      a_hit_is_told_what_the_next_seal_needs,
      r_starts_again_at_any_moment_with_the_same_aim,
      i_gives_the_hint_then_the_angle_then_the_goal,
      a_hint_asked_for_while_an_arrow_flies_comes_with_the_next_turn,
      i_at_the_result_starts_again_with_the_hint,
      n_goes_to_the_next_trial_and_esc_to_the_map,
      the_maps_picture_follows_the_choice_by_one_frame,
      only_a_better_try_replaces_the_best_and_it_can_be_watched,
      a_damaged_try_has_no_seals_and_is_set_aside,
      the_title_and_the_map_show_how_far_the_player_has_come,
      classic_keeps_its_best_run,
      a_dailys_card_has_the_place_the_best_and_the_wait,
      a_matchs_code_is_on_its_card_and_left_on_the_terminal,
      an_earless_pot_takes_no_call_for_an_ear,
      a_wide_title_gives_way_to_the_calls,
      where_things_move_each_press_has_its_own_band,
      a_dim_copy_of_the_band_stays_when_the_angle_changes,
      the_winner_of_a_trial_has_the_last_cheer,
      coaching_blames_an_angle_at_which_no_power_scores,
      coaching_blames_a_moment_at_which_no_power_scores)
