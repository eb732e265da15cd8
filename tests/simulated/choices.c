/* Settings and untimed play, as a player meets them. */
#include "files/folder_watch.h"
#include "guests/guests.h"
#include "home/settings.h"
#include "simulated/simulated.h"

static bool
was_sent_last(const struct terminal *terminal, const char *bytes,
              const char *opposite)
{
    for (size_t at = terminal->log.length; at-- > 0;) {
        size_t left = terminal->log.length - at;

        if (left >= strlen(bytes) &&
            memcmp(terminal->log.bytes + at, bytes, strlen(bytes)) == 0)
            return true;
        if (left >= strlen(opposite) &&
            memcmp(terminal->log.bytes + at, opposite, strlen(opposite)) == 0)
            break;
    }
    return false;
}

START_TEST(a_setting_acts_at_once_is_kept_and_gives_way_to_a_flag)
{
    struct terminal *terminal = begin_game(PLAIN, "settings");

    terminal_send(terminal, DOWN RIGHT RIGHT RIGHT);
    terminal_wait_for(terminal, "8 colours, Unicode");
    terminal_send(terminal,
                  RIGHT RIGHT DOWN DOWN DOWN DOWN "\r" DOWN DOWN RIGHT RIGHT);
    terminal_wait_for(terminal, "allowing for 20 ms");
    SHOWS(terminal, " 8 colours, ASCII");
    ck_assert(was_sent_last(terminal, "\033[?1003l", "\033[?1003h"));
    terminal_free(terminal);

    terminal = touhu_start(PLAIN, "settings --no-color --lag 5");
    terminal_wait_for(terminal, "allowing for 5 ms");
    SHOWS(terminal, " 0 colours, ASCII");
    terminal_send(terminal, DOWN);
    terminal_wait_for(terminal, "--no-color wins over this");
    ck_assert(!was_sent_last(terminal, "\033[?1003h", "\033[?1003l"));
    terminal_free(terminal);
}
END_TEST

START_TEST(the_bell_rings_for_a_hit_once_it_is_turned_on)
{
    for (int on = 0; on < 2; on++) {
        struct terminal *terminal = begin_game(PLAIN, "settings");

        terminal_send(terminal, on ? DOWN DOWN DOWN DOWN "\rm" : "m");
        terminal_wait_for(terminal, "The Journey");
        terminal_free(terminal);
        terminal = touhu_start(PLAIN, MATCH);
        for (int hit = 0; hit < 2; hit++) {
            throw_exactly(terminal, &by_mouse,
                          (struct launch){400, hit ? 1098 : 604});
            terminal_run_for(terminal, SECONDS(4));
            ck_assert((memchr(terminal->log.bytes, '\a',
                              terminal->log.length) != NULL) == (on && hit));
        }
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(a_bad_line_is_named_and_a_guests_settings_are_their_own)
{
    struct home host = fresh_home(), folder;
    struct guest guest;
    struct fault fault;

    home_locate_settings(&folder);
    ck_assert(settings_store(&folder, SETTING_LOOK, LOOK_MONO, &fault));
    ck_assert(guest_arrive(&host, "Bo", &guest, &fault));
    write_text(path_in(guest.home.path, SETTINGS_FILE).text,
               "lag = soon\nuntimed = on\n");
    setenv("SSH_ORIGINAL_COMMAND", "settings", 1);

    struct terminal *terminal =
        touhu_start((struct setup){.cols = 250}, "guest");

    terminal_send(terminal, sentence("Bo\r%s\r", guest.code).text);
    terminal_wait_for(terminal, "settings:1: lag 'soon' is not");
    SHOWS(terminal, "256 colours");
    terminal_send(terminal, "m\r");
    terminal_wait_for(terminal, "set the power");
    terminal_free(terminal);
}
END_TEST

START_TEST(untimed_the_power_is_set_by_keys_or_taps_and_the_record_says_so)
{
    struct terminal *terminal = begin_game(PLAIN, MATCH " --untimed");
    struct saved_game game;
    struct match match;
    struct fault fault;
    struct home home;

    terminal_send(terminal, "]]+-["
                            "+++jjjjj");
    terminal_run_for(terminal, SECONDS(30));
    SHOWS(terminal, "Power 10.98");
    /* A Space that stays down throws one arrow. */
    terminal_send(terminal, " ");
    terminal_run_for(terminal, MILLISECONDS(600));
    for (int repeat = 0; repeat < 150; repeat++) {
        terminal_send(terminal, " ");
        terminal_run_for(terminal, MILLISECONDS(33));
    }
    SHOWS(terminal, "Arrow 2/12");
    SHOWS(terminal, "Score 10");
    terminal_run_for(terminal, SECONDS(1));
    tap(terminal, 1, 9);
    terminal_wait_for(terminal, "Power 14.62");
    tap_on(terminal, "- +");
    terminal_wait_for(terminal, "Power 14.49");
    SHOWS(terminal, "Angle 40.0");
    tap_on(terminal, "Throw ");
    WAIT_UNTIL(terminal, saved_attempts().attempts == 2);
    ck_assert_int_eq(saved_power(), 1449);
    terminal_free(terminal);

    /* Going on with the meter does not take the mark off. */
    terminal = touhu_start(PLAIN, "");
    terminal_send(terminal, "\r");
    throw_exactly(terminal, &by_mouse, (struct launch){450, 903});
    terminal_free(terminal);
    home_locate(&home);
    ck_assert(home_find_unfinished(&home, SOME_DAY, &game, &match, &fault) &&
              game.record.untimed);
    ck_assert_int_eq(match.tally[0].attempts, 3);
}
END_TEST

START_TEST(an_open_board_sleeps_if_it_will_hear_of_news)
{
    fresh_shared_folder();

    struct terminal *terminal = begin_game(PLAIN, "scores");
    struct folder_watch watch = folder_watch_open(getenv("TOUHU_SCORES"), 0);

    post_as_guest("Ann", SOME_DAY, "Oxxxxxxxxxxx", false);
    terminal_wait_for(terminal, "1 Ann");
    terminal_send(terminal, UP);
    terminal_run_for(terminal, SECONDS(15));

    size_t sent = terminal->log.length;

    for (int second = 0; second < 60; second++) {
        ck_assert_int_eq(machine_is_asleep(), watch.hears_all);
        terminal_run_for(terminal, SECONDS(1));
    }
    ck_assert_uint_eq(terminal->log.length, sent);
    folder_watch_close(&watch);
    terminal_free(terminal);
}
END_TEST

static void
allow_no_question_marks(struct terminal *terminal, void *context)
{
    (void)context;
    DOES_NOT_SHOW(terminal, "??");
}

START_TEST(a_slow_link_gets_english_until_it_widens)
{
    setenv("LANG", "zh_CN.UTF-8", 1);
    fresh_home();

    struct terminal *terminal =
        touhu_start_without_waiting((struct setup){.baud = 9600}, MATCH);

    terminal->on_frame = allow_no_question_marks;
    terminal_wait_for(terminal, "tap Space twice");
    terminal_run_for(terminal, SECONDS(3));
    terminal->setup.baud = 0;
    terminal_send(terminal, BUTTON_DOWN);
    terminal_wait_for(terminal, "角度");
    terminal_free(terminal);
}
END_TEST

SUITE(choices, a_slow_link_gets_english_until_it_widens,
      an_open_board_sleeps_if_it_will_hear_of_news,
      the_bell_rings_for_a_hit_once_it_is_turned_on,
      a_setting_acts_at_once_is_kept_and_gives_way_to_a_flag,
      a_bad_line_is_named_and_a_guests_settings_are_their_own,
      untimed_the_power_is_set_by_keys_or_taps_and_the_record_says_so)
