#include "store/guests.h"
#include "store/history.h"
#include "support/support.h"

static struct guest guest;
static struct fault fault;

START_TEST(a_name_may_be_in_any_script)
{
    static const char *const names[] = {
        "Ann-Marie O'Neil", "小明", "Даша", "محمد", "प्रिया", "น้ำ", "7"};

    for (int i = 0; i < COUNT(names); i++)
        HOLDS(name_check(names[i], &fault), "%s: %s", names[i], fault.text);
}
END_TEST

START_TEST(a_name_cannot_hide_steer_or_pose)
{
    static const char *const names[] = {
        "",
        " a",
        "a ",
        "a  b",
        "..",
        "a/b",
        "a\tb",
        "a\033",
        "a\302\233",
        "a\342\200\217",
        "\343\205\244",
        "a\302\240b",
        "root (guest)",
        "a{b}",
        "\314\201a",
        "a\377",
        "a😀",
        "abcdefghijklmnopq",
    };

    for (int i = 0; i < COUNT(names); i++)
        HOLDS(!name_check(names[i], &fault), "name %d passed", i);
}
END_TEST

START_TEST(a_name_keeps_its_code_and_spelling)
{
    struct home host = fresh_home();
    struct guest again;

    ck_assert(guest_arrive(&host, "Ann", &guest, &fault) && guest.is_new);
    /* FNV-1a of "ann": stored folders depend on it. */
    CONTAINS(guest.home.path, "/guests/e6f79d19051ffcb8");
    ck_assert(guest_arrive(&host, "ANN", &again, &fault) && !again.is_new);
    ck_assert_str_eq(again.home.guest, "Ann");
    ck_assert(guest_code_matches(&again, guest.code));
    ck_assert(!guest_code_matches(&again, ""));
    ck_assert(guest_arrive(&host, "Bo", &again, &fault));
    ck_assert(!guest_code_matches(&again, guest.code));
}
END_TEST

START_TEST(names_run_out_but_old_ones_still_work)
{
    struct home host = fresh_home();
    struct path all = path_in(host.path, "guests");

    ck_assert(guest_arrive(&host, "Ann", &guest, &fault));
    for (int i = 2; i < GUEST_MOST_NAMES; i++)
        mkdir(path_in(all.text, decimal_format(i, 0).text).text, 0700);
    ck_assert(guest_arrive(&host, "Last", &guest, &fault));
    ck_assert(!guest_arrive(&host, "Too late", &guest, &fault));
    CONTAINS(fault.text, "no room");
    ck_assert_int_eq(count_files(all.text), GUEST_MOST_NAMES);
    ck_assert(guest_arrive(&host, "Ann", &guest, &fault));
}
END_TEST

START_TEST(a_guest_keeps_a_limited_number_of_games_and_their_best)
{
    struct home host = fresh_home();
    struct history history;

    ck_assert(guest_arrive(&host, "Ann", &guest, &fault));
    for (int ago = 70; ago >= 0; ago--) {
        save_game(&guest.home, MODE_DAILY, SOME_DAY - ago,
                  ago == 69 ? "Oxxxxxxxxxxx" : "xxxxxxxxxxxx");
        save_game(&guest.home, ago % 2 ? MODE_MATCH : MODE_DAILY,
                  SOME_DAY - ago, "x");
    }
    guest_trim(&guest.home, SOME_DAY);
    /* The best and the code are the two more. */
    ck_assert_int_eq(count_files(guest.home.path),
                     GUEST_KEPT_DAILIES + GUEST_KEPT_MATCHES + 2);
    history_load(&guest.home, SOME_DAY, &history);
    ck_assert_int_eq(history.best, 10);
    ck_assert_int_eq(history_streak(&history, SOME_DAY), GUEST_KEPT_DAILIES);
    board_free(&history.games);
}
END_TEST

SUITE(guests, a_name_may_be_in_any_script, a_name_cannot_hide_steer_or_pose,
      a_name_keeps_its_code_and_spelling, names_run_out_but_old_ones_still_work,
      a_guest_keeps_a_limited_number_of_games_and_their_best)
