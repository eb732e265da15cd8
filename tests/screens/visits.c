/* Guests at the door, with a key and without. */
#include <ftw.h>

#include "support/sitting.h"
#include "support/support.h"

#define KEY "AAAAC3NzaFirst"
/* Of "ssh-ed25519 " KEY. */
#define KEY_HASH                                                               \
    "0d81ebc636741fe3af141264e1c6bf16abdbe9e3ae5560acc699cc56a7f91866"

#define SHOWS(text) CONTAINS(sitting_text(), text)

static void
come(const char *key)
{
    come_with_key(key);
    sitting_start(IN_LINES, "guest");
}

static void
paste(const char *text)
{
    for (; *text; text++)
        sitting_send(
            (struct event){.type = EVENT_TEXT, .text = (uint32_t)*text});
}

static void
expect_in_as(const char *name)
{
    SHOWS("The Journey");
    ck_assert_str_eq(ui.storage.home.guest, name);
}

static struct guest
enrol(const char *key, const char *name)
{
    come(key);
    sitting_answer(name);
    expect_in_as(name);
    return ui.visit.guest;
}

START_TEST(a_known_key_goes_straight_in)
{
    fresh_home();
    enrol(KEY, "Ann");
    enrol("other", "Bo");
    come(KEY);
    expect_in_as("Ann");
}
END_TEST

START_TEST(another_key_takes_a_name_only_with_its_code_which_can_be_pasted)
{
    fresh_home();

    struct guest ann = enrol(KEY, "Ann");

    come("other");
    sitting_answer("ANN");
    SHOWS("Its code?");
    sitting_answer("111111");
    SHOWS("not the code");
    come("other");
    SHOWS("What is your name?");
    sitting_answer("Ann");
    paste(sentence(" %s ", ann.code).text);
    sitting_answer("");
    expect_in_as("Ann");
    come("other");
    expect_in_as("Ann");
    come(KEY);
    expect_in_as("Ann");
}
END_TEST

static int hashes_found;

static int
look_for_key(const char *path, const struct stat *status, int kind,
             struct FTW *walk)
{
    static struct file file;

    (void)status, (void)walk;
    LACKS(path, KEY);
    if (kind == FTW_F && file_read(path, &file) == 0)
        LACKS(file.text, KEY);
    hashes_found += strstr(path, KEY_HASH) != NULL;
    return 0;
}

START_TEST(only_a_keys_hash_is_stored)
{
    struct home host = fresh_home();

    enrol(KEY, "Ann");
    sitting_end();
    ck_assert_int_eq(nftw(host.path, look_for_key, 8, FTW_PHYS), 0);
    ck_assert_int_eq(hashes_found, 2);
}
END_TEST

START_TEST(a_guest_of_the_first_release_ties_a_key_with_name_and_code)
{
    struct home host = fresh_home();

    copy_released_guest(&host);
    come(KEY);
    sitting_answer("Zoë 小明");
    sitting_answer("9gsqcz");
    expect_in_as("Zoë 小明");
    come(KEY);
    expect_in_as("Zoë 小明");
    SHOWS("Days in a row 2");
}
END_TEST

START_TEST(a_lapsed_names_code_does_not_open_the_next_holder)
{
    struct home host = fresh_home();
    struct guest first = enrol(KEY, "Ann"), next;
    struct fault fault;

    come("other");
    sitting_answer("Ann");
    SHOWS("Its code?");
    remove_tree(first.home.path);
    ck_assert(guest_arrive(&host, "Ann", &next, &fault) && next.is_new);
    sitting_answer(first.code);
    SHOWS("has lapsed");
    come("other");
    SHOWS("What is your name?");
}
END_TEST

START_TEST(play_with_no_name_saves_nothing_and_complains_of_nothing)
{
    struct home host = fresh_home();

    setenv("SSH_ORIGINAL_COMMAND", "match", 1);
    come(KEY);
    sitting_throw((struct launch){450, 600});
    ck_assert_str_eq(ui.notice.text, "");
    ui_set(&ui, SETTING_LESSON_TAKEN, 1);
    ck_assert_str_eq(ui.notice.text, "");
    sitting_go((struct route){.screen = SCREEN_SCORES});
    ck_assert_str_eq(ui.notice.text, "");
    sitting_end();
    ck_assert_str_eq(ui.exit_message.trouble.text, "");
    ck_assert_int_eq(count_files(host.path), 0);
}
END_TEST

START_TEST(the_daily_asks_for_a_name)
{
    fresh_home();
    come(KEY);
    sitting_answer("");
    expect_in_as("");
    sitting_go((struct route){TO_MODE(MODE_DAILY)});
    sitting_answer("");
    SHOWS("the daily needs a name");
    sitting_answer("Ann");
    SHOWS("Angle");
    ck_assert_str_eq(ui.storage.home.guest, "Ann");
}
END_TEST

START_TEST(a_guest_with_a_key_can_ask_for_any_screen)
{
    static const char *const asked[][2] = {
        {"classic", "Hits 0/0"}, {"match", "Angle"},
        {"daily", "Angle"},      {"trials", "The gong"},
        {"scores", "No games"},  {"settings", "Settings"}};

    fresh_home();
    enrol(KEY, "Ann");
    for (int i = 0; i < COUNT(asked); i++) {
        setenv("SSH_ORIGINAL_COMMAND", asked[i][0], 1);
        come(KEY);
        SHOWS(asked[i][1]);
    }
}
END_TEST

static void
open_switch_name(void)
{
    sitting_go((struct route){.screen = SCREEN_MORE});
    sitting_wait(SECONDS(1));
    sitting_press(KEY_CODE_DOWN);
    SHOWS("Move this key to your other name");
    sitting_answer("");
    SHOWS("What is your other name?");
}

/* Ann came with KEY, and then took the name Annie with the key "other". */
struct two_names {
    struct home host;
    struct guest ann, annie;
};

static struct two_names
take_two_names(void)
{
    struct two_names names = {.host = fresh_home()};

    names.ann = enrol(KEY, "Ann");
    names.annie = enrol("other", "Annie");
    return names;
}

static void
switch_by_code(const struct guest *guest)
{
    open_switch_name();
    sitting_answer(guest->home.guest);
    SHOWS("Its code?");
    sitting_answer(sentence("%.3s %s", guest->code, guest->code + 3).text);
}

START_TEST(a_key_that_took_a_second_name_goes_back_by_the_first_names_code)
{
    struct two_names names = take_two_names();

    switch_by_code(&names.ann);
    SHOWS("Annie");
    SHOWS(names.annie.code);
    CONTAINS(ui.exit_message.part[EXIT_GUEST_CODE], "The code for Annie is");
    sitting_answer("");
    expect_in_as("Ann");
    come("other");
    expect_in_as("Ann");
    come(KEY);
    expect_in_as("Ann");
}
END_TEST

START_TEST(only_the_key_that_left_a_name_opens_it_with_no_code)
{
    struct two_names names = take_two_names();

    switch_by_code(&names.ann);
    come(KEY);
    open_switch_name();
    sitting_answer("Annie");
    SHOWS("Its code?");
    come("other");
    open_switch_name();
    sitting_answer("annie");
    sitting_answer("");
    expect_in_as("Annie");
    come("other");
    expect_in_as("Annie");
}
END_TEST

START_TEST(the_name_that_was_left_outlasts_the_other)
{
    struct two_names names = take_two_names();

    switch_by_code(&names.ann);
    sitting_end();
    CONTAINS(ui.exit_message.part[EXIT_GUEST_CODE], names.annie.code);
    remove_tree(names.ann.home.path);
    come("other");
    sitting_answer("Annie");
    expect_in_as("Annie");
}
END_TEST

START_TEST(each_name_keeps_its_own_games_and_settings)
{
    struct two_names names = take_two_names();

    ui_set(&ui, SETTING_LAG, 70);
    ui_set(&ui, SETTING_BELL, 1);
    sitting_go((struct route){.screen = SCREEN_MATCH});
    sitting_throw((struct launch){450, 600});
    come(KEY);
    ui_set(&ui, SETTING_LAG, 20);
    save_game(&names.ann.home, MODE_DAILY, SOME_DAY, "Oxxxxxxxxxxx");
    come("other");
    switch_by_code(&names.ann);
    sitting_answer("");
    SHOWS("Daily done");
    LACKS(sitting_text(), "Go on with your match");
    ck_assert_int_eq(preferences_value(&ui.preferences, SETTING_LAG), 20);
    ck_assert_int_eq(preferences_value(&ui.preferences, SETTING_BELL), 0);

    open_switch_name();
    sitting_answer("Annie");
    sitting_answer("");
    SHOWS("Go on with your match");
    LACKS(sitting_text(), "Daily done");
    ck_assert_int_eq(preferences_value(&ui.preferences, SETTING_LAG), 70);
    ck_assert_int_eq(preferences_value(&ui.preferences, SETTING_BELL), 1);
}
END_TEST

START_TEST(a_switch_waits_until_the_last_game_is_saved)
{
    struct two_names names = take_two_names();
    struct path aside = path_in(names.host.path, "aside");
    int files = count_files(names.annie.home.path);

    /* A file in the place of her folder makes every save fail. */
    ck_assert_int_eq(rename(names.annie.home.path, aside.text), 0);
    write_text(names.annie.home.path, "");
    sitting_go((struct route){.screen = SCREEN_MATCH});
    sitting_throw((struct launch){450, 600});
    switch_by_code(&names.ann);
    SHOWS("not saved yet");
    ck_assert_str_eq(ui.storage.home.guest, "Annie");

    ck_assert_int_eq(unlink(names.annie.home.path), 0);
    ck_assert_int_eq(rename(aside.text, names.annie.home.path), 0);
    sitting_answer("Ann");
    sitting_answer(names.ann.code);
    sitting_answer("");
    expect_in_as("Ann");
    LACKS(sitting_text(), "Go on with your match");
    ck_assert_int_eq(count_files(names.annie.home.path), files + 1);
}
END_TEST

START_TEST(a_switch_that_fails_leaves_the_name_as_it_was)
{
    struct two_names names = take_two_names();

    open_switch_name();
    sitting_answer("ANNIE");
    SHOWS("that is your name now");
    sitting_answer("x");
    SHOWS("nobody here has that name");
    ck_assert_int_eq(count_files(home_within(&names.host, GUESTS_FOLDER).path),
                     2);

    open_switch_name();
    sitting_answer("Ann");
    sitting_answer(names.annie.code);
    SHOWS("not the code");
    remove_tree(names.ann.home.path);
    sitting_answer(names.ann.code);
    SHOWS("has lapsed");
    sitting_answer("");
    expect_in_as("Annie");
    ck_assert_str_eq(ui.visit.guest.code, names.annie.code);
    come("other");
    expect_in_as("Annie");
}
END_TEST

START_TEST(a_name_with_no_room_for_the_key_opens_for_this_visit)
{
    struct two_names names = take_two_names();

    for (int i = 1; i < GUEST_MOST_KEYS; i++) {
        come(decimal_format(i, 0).text);
        sitting_answer("Ann");
        sitting_answer(names.ann.code);
    }
    come("other");
    switch_by_code(&names.ann);
    SHOWS("8 keys already");
    sitting_answer("");
    expect_in_as("Ann");
    come("other");
    expect_in_as("Annie");
}
END_TEST

START_TEST(wrong_codes_are_counted_over_the_whole_visit)
{
    take_two_names();
    for (int i = 0; i < 3; i++) {
        ck_assert(!ui.navigation.done);
        open_switch_name();
        sitting_answer("Ann");
        sitting_answer("111111");
    }
    CONTAINS(ui.navigation.failure.text, "too many wrong codes");
}
END_TEST

SUITE(visits, a_key_that_took_a_second_name_goes_back_by_the_first_names_code,
      only_the_key_that_left_a_name_opens_it_with_no_code,
      the_name_that_was_left_outlasts_the_other,
      each_name_keeps_its_own_games_and_settings,
      a_switch_waits_until_the_last_game_is_saved,
      a_switch_that_fails_leaves_the_name_as_it_was,
      a_name_with_no_room_for_the_key_opens_for_this_visit,
      wrong_codes_are_counted_over_the_whole_visit,
      a_guest_with_a_key_can_ask_for_any_screen, a_known_key_goes_straight_in,
      another_key_takes_a_name_only_with_its_code_which_can_be_pasted,
      only_a_keys_hash_is_stored,
      a_guest_of_the_first_release_ties_a_key_with_name_and_code,
      a_lapsed_names_code_does_not_open_the_next_holder,
      play_with_no_name_saves_nothing_and_complains_of_nothing,
      the_daily_asks_for_a_name)
