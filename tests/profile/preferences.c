/* What overrides a setting, and what the settings screen says of it. */
#include "guests/guests.h"
#include "support/sitting.h"
#include "support/support.h"
#include "term/grid.h"

enum setting_place { LANGUAGE, LOOK, BLOCKS, MOUSE = 5, UNTIMED, LAG };

static void
go_down_to(enum setting_place row)
{
    for (int i = 0; i < (int)row; i++)
        sitting_press(KEY_CODE_DOWN);
}

static nanos
lag_in_force(void)
{
    return preferences_for_terminal(&ui.preferences, RELAY_NONE).lag;
}

START_TEST(the_screen_names_the_option_or_variable_that_wins)
{
    static const struct {
        const char *variable, *options;
        enum setting_place row;
        const char *winner;
    } cases[] = {
        {"TOUHU_LAG", "", LAG, "TOUHU_LAG"},
        {"TOUHU_LAG", "--lag 5", LAG, "--lag"},
        {"NO_COLOR", "", LOOK, "NO_COLOR"},
        {"NO_COLOR", "", BLOCKS, "NO_COLOR"},
        {"NO_COLOR", "--no-color", LOOK, "--no-color"},
        {"NO_COLOR", "--ascii", LANGUAGE, "--ascii"},
        {"TOUHU_LAG", "--ascii", BLOCKS, "--ascii"},
        {"TOUHU_LAG", "--no-mouse", MOUSE, "--no-mouse"},
        {"TOUHU_LAG", "--untimed", UNTIMED, "--untimed"},
    };

    for (int i = 0; i < COUNT(cases); i++) {
        fresh_home();
        setenv(cases[i].variable, "50", 1);
        sitting_start(IN_LINES, sentence("settings %s", cases[i].options).text);
        go_down_to(cases[i].row);
        CONTAINS(sitting_text(),
                 sentence("For now, %s wins", cases[i].winner).text);
        sitting_end();
        unsetenv(cases[i].variable);
    }
}
END_TEST

START_TEST(the_variable_wins_over_a_guests_stored_lag_until_they_set_one)
{
    struct home host = fresh_home();
    struct guest guest;
    struct fault fault;

    ck_assert(guest_arrive(&host, "Bo", &guest, &fault) &&
              settings_store(&guest.home, SETTING_LAG, 200, &fault));
    setenv("TOUHU_LAG", "50", 1);
    setenv("SSH_ORIGINAL_COMMAND", "settings", 1);
    sitting_start(IN_LINES, "guest");
    sitting_type(sentence("Bo\r%s\r", guest.code).text);
    go_down_to(LAG);
    CONTAINS(sitting_text(), "200 ms");
    ck_assert_int_eq(lag_in_force(), MILLISECONDS(50));
    sitting_press(KEY_CODE_RIGHT);
    ck_assert_int_eq(lag_in_force(), MILLISECONDS(210));
    LACKS(sitting_text(), "wins over");
    sitting_end();

    sitting_start(IN_LINES, "settings --lag 5ms");
    go_down_to(LAG);
    sitting_press(KEY_CODE_RIGHT);
    ck_assert_int_eq(lag_in_force(), MILLISECONDS(5));
    sitting_end();
}
END_TEST

START_TEST(a_setting_that_cannot_be_saved_holds_for_the_run_and_says_why)
{
    struct home folder;
    struct fault fault;

    fresh_home();
    home_locate_settings(&folder);
    ck_assert(settings_store(&folder, SETTING_LAG, 20, &fault) &&
              chmod(path_in(folder.path, SETTINGS_FILE).text, 0444) == 0);
    sitting_start(IN_LINES, "settings");
    go_down_to(LAG);
    sitting_press(KEY_CODE_RIGHT);
    CONTAINS(ui.notice.text, "/settings is read-only");
    ck_assert_int_eq(lag_in_force(), MILLISECONDS(30));
    sitting_end();
}
END_TEST

START_TEST(each_choice_of_blocks_reaches_the_terminal)
{
    static const struct {
        const char *line;
        enum blocks blocks;
    } cases[] = {
        {"blocks = auto", BLOCKS_AUTO},
        {"blocks = sextants", BLOCKS_SEXTANTS},
        {"blocks = quadrants", BLOCKS_QUADRANTS},
    };
    struct home folder = {0};

    snprintf(folder.path, sizeof folder.path, "%s", fresh_folder().text);
    for (int i = 0; i < COUNT(cases); i++) {
        struct preferences preferences = preferences_from(&(struct flags){0});

        write_text(path_in(folder.path, SETTINGS_FILE).text, cases[i].line);
        preferences_load(&preferences, &folder);
        ck_assert_int_eq(
            preferences_for_terminal(&preferences, RELAY_NONE).blocks,
            cases[i].blocks);
    }
}
END_TEST

START_TEST(each_look_and_each_relays_lag_reaches_the_terminal)
{
    static const struct term_options looks[] = {
        [LOOK_COLOUR] = {.colours = ALL_COLOURS},
        [LOOK_INK] = {.colours = 256},
        [LOOK_LINES] = {.colours = 8},
        [LOOK_MONO] = {.no_colour = true},
        [LOOK_ASCII] = {.ascii = true},
        [LOOK_PLAIN] = {.ascii = true, .no_colour = true}};
    struct preferences preferences = preferences_from(&(struct flags){0});

    for (int look = 0; look < COUNT(looks); look++) {
        preferences.stored.value[SETTING_LOOK] = look;
        preferences.stored.value[SETTING_MOTION] = look % 2;
        preferences.stored.value[SETTING_MOUSE] = look % 2;

        struct term_options options =
            preferences_for_terminal(&preferences, RELAY_NONE);

        HOLDS(options.ascii == looks[look].ascii &&
                  options.no_colour == looks[look].no_colour &&
                  options.colours == looks[look].colours &&
                  options.calm == look % 2 && options.no_mouse != look % 2,
              "look %d", look);
    }
    for (enum relay_kind relay = 0; relay < RELAY_KINDS; relay++) {
        enum setting setting = preferences_lag_setting(relay);

        CONTAINS(setting_rows[setting].name, relay_name(relay));
        ck_assert(!preferences_know_lag(&preferences, relay));
        preferences.stored.value[setting] = (int)relay;
        ck_assert(preferences_know_lag(&preferences, relay) &&
                  preferences_for_terminal(&preferences, relay).lag ==
                      MILLISECONDS(relay));
    }
    preferences = preferences_from(
        &(struct flags){.lag_given = true, .term.no_colour = true});
    ck_assert(preferences_know_lag(&preferences, RELAY_MOSH));
    for (enum setting i = 0; i < SETTINGS; i++)
        HOLDS((preferences_overridden_by(&preferences, i) != NULL) ==
                  (setting_rows[i].is_lag || i == SETTING_LOOK ||
                   i == SETTING_BLOCKS),
              "%s", setting_rows[i].name);
}
END_TEST

SUITE(preferences, the_screen_names_the_option_or_variable_that_wins,
      the_variable_wins_over_a_guests_stored_lag_until_they_set_one,
      a_setting_that_cannot_be_saved_holds_for_the_run_and_says_why,
      each_choice_of_blocks_reaches_the_terminal,
      each_look_and_each_relays_lag_reaches_the_terminal)
