#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "boards/history.h"
#include "guests/guest_quota.h"
#include "guests/guests.h"
#include "profile/visit.h"
#include "support/support.h"
#include "ui/ui.h"

static struct guest guest;
static struct fault fault;

static void
finish_a_game(const struct guest *player)
{
    save_game(&player->home, MODE_MATCH, SOME_DAY, "xxxxxxxxxxxx");
    guest_quota_note_finished_game(&player->home);
}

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

START_TEST(a_code_is_read_as_people_type_it)
{
    static const char *const right[] = {
        "6EZFQG",       "6ezfqg",       "6EZ FQG",      " 6e z\tfq G ",
        "6EZ-FQG",      "6E-ZF-QG.",    "６ＥＺＦＱＧ", "６ｅｚ\u3000ｆｑｇ",
        "6EZ－FQG",     "6EZ\u2013FQG", "6EZ\u2212FQG", "6EZーFQG",
        "6EZ\u00a0FQG", "6EZ\u200bFQG", "“6EZFQG”。"};
    static const char *const wrong[] = {"",          "- -",       "6EZ FQ",
                                        "6EZ FQG G", "FQG 6EZ",   "6EZ FQH",
                                        "6EZ中FQG",  "6EZFQG\377"};
    const struct guest holder = {.code = "6EZFQG"},
                       damaged = {.code = "------"};

    for (int i = 0; i < COUNT(right); i++)
        HOLDS(guest_code_matches(&holder, right[i]), "'%s' is refused",
              right[i]);
    for (int i = 0; i < COUNT(wrong); i++)
        HOLDS(!guest_code_matches(&holder, wrong[i]), "'%s' passed", wrong[i]);
    ck_assert(!guest_code_matches(&damaged, ""));
}
END_TEST

START_TEST(names_run_out_but_old_ones_still_work)
{
    struct home host = fresh_home();
    struct path all = path_in(host.path, "guests");

    ck_assert(guest_arrive(&host, "Ann", &guest, &fault));
    finish_a_game(&guest);
    for (int i = 2; i < USUAL_MOST_PROVEN_GUESTS; i++) {
        struct path own = path_in(all.text, decimal_format(i, 0).text);

        mkdir(own.text, 0700);
        write_text(path_in(own.text, "match-20261225-001.touhu").text, "");
    }
    ck_assert(guest_arrive(&host, "Last", &guest, &fault));
    finish_a_game(&guest);
    ck_assert(!guest_arrive(&host, "Too late", &guest, &fault));
    CONTAINS(fault.text, "no room");
    ck_assert_int_eq(count_files(all.text), USUAL_MOST_PROVEN_GUESTS);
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
    guest_quota_note_finished_game(&guest.home);
    close(guest_quota_enter(&guest.home, false));
    guest_trim(&guest.home, SOME_DAY);
    /* The best and the code are the two more. */
    ck_assert_int_eq(count_files(guest.home.path),
                     GUEST_KEPT_DAILIES + GUEST_KEPT_MATCHES + 2);
    history_open(&guest.home, SOME_DAY, &history);
    ck_assert_int_eq(history.best, 10);
    ck_assert_int_eq(history_streak(&history, MODE_DAILY, SOME_DAY),
                     GUEST_KEPT_DAILIES);
    history_close(&history);
}
END_TEST

START_TEST(every_form_of_a_name_is_one_guest)
{
    static const char *const forms[][2] = {{"Alice", "Alice\U0001BCA0"},
                                           {"Zo\u00e9", "Zoe\u0301"},
                                           {"Даша", "ДАША"},
                                           {"O’Hare", "O'Hare"},
                                           {"Bo", "Ｂｏ"},
                                           {"Li 小明", "li 小明"}};
    struct home host = fresh_home();
    struct guest again;

    for (int i = 0; i < COUNT(forms); i++) {
        HOLDS(guest_arrive(&host, forms[i][0], &guest, &fault) && guest.is_new,
              "%s: %s", forms[i][0], fault.text);
        HOLDS(guest_arrive(&host, forms[i][1], &again, &fault) && !again.is_new,
              "%s is another", forms[i][1]);
        ck_assert_str_eq(again.home.path, guest.home.path);
    }
}
END_TEST

START_TEST(a_new_name_that_hides_or_poses_is_refused_with_the_cause)
{
    static const char *const names[][2] = {{"Alice\U0001BCA0", "invisible"},
                                           {"\u0483", "no letter"},
                                           {"\u0410lice", "mixes alphabets"},
                                           {"J\374rgen", "UTF-8"},
                                           {"J\uFFFDrgen", "UTF-8"}};
    struct home host = fresh_home();

    for (int i = 0; i < COUNT(names); i++) {
        HOLDS(!guest_arrive(&host, names[i][0], &guest, &fault),
              "name %d passed", i);
        CONTAINS(fault.text, names[i][1]);
    }
    ck_assert_int_eq(count_files(host.path), 0);
}
END_TEST

START_TEST(old_names_that_the_new_rules_would_merge_or_refuse_still_work)
{
    static const char *const names[] = {"Zo\u00e9", "Zoe\u0301", "ZO\u00c9",
                                        "\u0410lice"};
    struct home host = fresh_home();

    for (int i = 0; i < COUNT(names); i++) {
        struct home own = home_within(
            &host, sentence("guests/%016" PRIx64, name_hash(names[i])).text);

        close(home_open(&own));
        write_text(path_in(own.path, "code").text,
                   sentence("AAAAA%d %s\n", i, names[i]).text);
    }
    for (int i = 0; i < COUNT(names); i++) {
        ck_assert(guest_arrive(&host, names[i], &guest, &fault) &&
                  !guest.is_new);
        ck_assert_str_eq(guest.home.guest, names[i]);
        ck_assert_int_eq(guest.code[GUEST_CODE_LENGTH - 1], '0' + i);
    }
}
END_TEST

START_TEST(a_damaged_code_file_keeps_its_name_from_a_newcomer)
{
    static const char *const texts[] = {"ABCDE Ann\n", "ABCDEFG Ann\n",
                                        "ABCDEF", "ABCDEF \n"};
    struct home host = fresh_home();

    ck_assert(guest_arrive(&host, "Ann", &guest, &fault));
    ck_assert_uint_eq(strspn(guest.code, "23456789ABCDEFGHJKMNPQRSTVWXYZ"), 6);

    struct path code = path_in(guest.home.path, "code");

    for (int i = 0; i < COUNT(texts); i++) {
        write_text(code.text, texts[i]);
        ck_assert(!guest_arrive(&host, "Ann", &guest, &fault));
        ck_assert_str_eq(fault.text, "that name is taken");
    }
    write_text(code.text, "ABCDEF Ann\r\n");
    ck_assert(guest_find(&host, "Ann", &guest) &&
              guest_code_matches(&guest, "abcdef"));
    ck_assert(!guest_arrive(&(struct home){0}, "Ann", &guest, &fault));
    CONTAINS(fault.text, "no home folder");
    ck_assert(!guest_arrive(&(struct home){.path = "/dev/null"}, "Ann", &guest,
                            &fault));
    CONTAINS(fault.text, "cannot save: Not a directory");
}
END_TEST

START_TEST(a_visit_holds_one_name_and_only_while_it_is_still_the_guests)
{
    struct home host = fresh_home();
    struct visit visit = visit_begin(&host, (struct guest_key){0});
    struct ui nameless = {.visit = visit};
    struct guest other;

    ui_follow_visit(&nameless);
    ck_assert(visit_lacks_name(&visit) && visit.anonymous_id != 0 &&
              nameless.storage.home.uid == -1);
    ck_assert(
        visit_begin(&host, (struct guest_key){.hash = "a"}).anonymous_id ==
        name_hash("a"));
    ck_assert(guest_arrive(&host, "Ann", &guest, &fault) &&
              guest_arrive(&host, "Bo", &other, &fault));
    ck_assert(visit_take_name(&visit, &guest));

    int first_hold = visit.hold;

    ck_assert(visit_take_name(&visit, &other) &&
              fcntl(first_hold, F_GETFD) < 0);
    guest.code[0] = '0';
    ck_assert(!visit_take_name(&visit, &guest) &&
              fcntl(first_hold, F_GETFD) < 0);
    remove_tree(guest.home.path);
    ck_assert(!visit_take_name(&visit, &guest));
    ck_assert_str_eq(visit.guest.home.guest, "Bo");

    int last_hold = visit.hold;

    visit_end(&visit);
    ck_assert(!visit.is_guest && fcntl(last_hold, F_GETFD) < 0);
}
END_TEST

SUITE(guests, a_code_is_read_as_people_type_it,
      every_form_of_a_name_is_one_guest,
      a_new_name_that_hides_or_poses_is_refused_with_the_cause,
      old_names_that_the_new_rules_would_merge_or_refuse_still_work,
      a_name_may_be_in_any_script, a_name_cannot_hide_steer_or_pose,
      a_name_keeps_its_code_and_spelling, names_run_out_but_old_ones_still_work,
      a_guest_keeps_a_limited_number_of_games_and_their_best,
      a_damaged_code_file_keeps_its_name_from_a_newcomer,
      a_visit_holds_one_name_and_only_while_it_is_still_the_guests)
