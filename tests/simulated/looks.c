/* The look that each terminal and each link gets. */
#include <unistd.h>

#include "home/settings.h"
#include "simulated/simulated.h"

#define MEGABIT 1000000
#define SWINGING "trial 31"
#define VT420 "\033[>41;1;0c"

enum seen { SEEN_NOTHING, SEEN_MONO, SEEN_LINES, SEEN_INK, SEEN_COLOUR };

/* The looks that have been on screen, in order, by their first letters. */
static char history[32];

static enum seen
look_on_screen(struct terminal *terminal)
{
    VTermScreenCell cell;

    if (!terminal_shows(terminal, "Angle") && !terminal_shows(terminal, "quit"))
        return SEEN_NOTHING;
    vterm_screen_get_cell(vterm_obtain_screen(terminal->vterm),
                          (VTermPos){terminal->setup.rows / 2, 0}, &cell);
    if (VTERM_COLOR_IS_DEFAULT_BG(&cell.bg))
        return SEEN_MONO;
    if (VTERM_COLOR_IS_RGB(&cell.bg))
        return SEEN_COLOUR;
    return cell.bg.indexed.idx < 8 ? SEEN_LINES : SEEN_INK;
}

static void
note_look(struct terminal *terminal, void *context)
{
    char letter = "\0mlic"[look_on_screen(terminal)];
    size_t length = strlen(history);

    (void)context;
    ck_assert_uint_lt(length + 1, sizeof history);
    if (length == 0 || history[length - 1] != letter)
        history[length] = letter;
}

static struct terminal *
start_watched(struct setup setup, const char *arguments)
{
    struct terminal *terminal = touhu_start_without_waiting(setup, arguments);

    memset(history, 0, sizeof history);
    terminal->on_frame = note_look;
    return terminal;
}

static void
over_ssh_with(const char *colorterm)
{
    fresh_home();
    setenv("SSH_TTY", "/dev/pts/0", 1);
    setenv("COLORTERM", colorterm, 1);
}

/* Ctrl-L has the whole scene sent again. */
static void
send_scenes(struct terminal *terminal, int count)
{
    for (int i = 0; i < count; i++) {
        terminal_send(terminal, "\014");
        terminal_run_for(terminal, SECONDS(20));
    }
}

START_TEST(over_ssh_the_first_scene_comes_once_in_the_right_look)
{
    static const struct {
        const char *colorterm, *model, *history;
        bool is_asked;
    } cases[] = {{"truecolor", NULL, "c", false},
                 {"24bit", NULL, "c", false},
                 {"", "\033P>|kitty(0.31)\033\\", "c", false},
                 {"", VT420, "c", true},
                 {"", "\033[>0;136;0c", "i", false},
                 {"truecolor", "\033[>83;40900;0c", "i", false}};

    for (int i = 0; i < COUNT(cases); i++) {
        over_ssh_with(cases[i].colorterm);

        struct terminal *terminal =
            start_watched((struct setup){.round_trip = MILLISECONDS(200),
                                         .model = cases[i].model},
                          MATCH);

        terminal_run_for(terminal, SECONDS(1));
        HOLDS(strcmp(history, cases[i].history) == 0, "case %d: %s", i,
              history);
        ck_assert((memmem(terminal->log.bytes, terminal->log.length, "$q", 2) !=
                   NULL) == cases[i].is_asked);
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(a_silent_terminal_is_playable_at_once_and_painted_soon)
{
    fresh_home();
    setenv("COLORTERM", "truecolor", 1);

    struct terminal *terminal =
        start_watched((struct setup){.silent = true}, MATCH);

    terminal_run_for(terminal, MILLISECONDS(100));
    SHOWS(terminal, "Angle");
    terminal_run_for(terminal, MILLISECONDS(500));
    ck_assert_str_eq(history, "lc");
    terminal_free(terminal);
}
END_TEST

START_TEST(over_a_megabit_a_scene_in_colour_is_playable_in_half_a_second)
{
    static const char *const games[] = {MATCH, "trial 1", "classic"};

    for (int i = 0; i < COUNT(games); i++) {
        over_ssh_with("truecolor");

        struct terminal *terminal = start_watched(
            (struct setup){.baud = MEGABIT, .round_trip = MILLISECONDS(40)},
            games[i]);

        terminal_run_for(terminal, MILLISECONDS(500));
        SHOWS(terminal, "Angle");
        ck_assert_str_eq(history, "c");
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(each_speed_settles_on_its_look_and_never_swings)
{
    static const struct {
        int baud;
        const char *allowed; /* the histories, each between spaces */
    } links[] = {{MEGABIT, " c ic "}, {600000, " c ci i "},
                 {400000, " ci i "},  {160000, " ci cil i il l "},
                 {56000, " l "},      {9600, " m "}};

    for (int i = 0; i < 3 * COUNT(links); i++) {
        over_ssh_with("truecolor");

        struct terminal *terminal =
            start_watched((struct setup){.baud = links[i / 3].baud,
                                         .round_trip = MILLISECONDS(80),
                                         .jitter = MILLISECONDS(15),
                                         .seed = (uint64_t)i},
                          MATCH);

        terminal_run_for(terminal, SECONDS(10));
        send_scenes(terminal, 5);
        HOLDS(strstr(links[i / 3].allowed, sentence(" %s ", history).text),
              "%d baud, seed %d: %s", links[i / 3].baud, i, history);
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(the_look_follows_a_link_that_changes_but_not_one_slow_scene)
{
    over_ssh_with("truecolor");

    struct terminal *terminal = start_watched(PLAIN, MATCH);
    static const struct {
        int baud, scenes;
        const char *history;
    } steps[] = {{0, 1, "c"},       {56000, 1, "c"},   {0, 1, "c"},
                 {300000, 2, "ci"}, {56000, 2, "cil"}, {0, 2, "cilc"}};

    for (int i = 0; i < COUNT(steps); i++) {
        terminal->setup.baud = steps[i].baud;
        send_scenes(terminal, steps[i].scenes);
        ck_assert_str_eq(history, steps[i].history);
    }
    terminal_free(terminal);
}
END_TEST

START_TEST(a_look_that_the_player_chose_is_kept_on_a_slow_link)
{
    struct home folder;

    over_ssh_with("");
    home_locate_settings(&folder);
    ck_assert_int_eq(close(home_open(&folder)), 0);
    write_text(path_in(folder.path, SETTINGS_FILE).text, "look = Color\n");

    struct terminal *terminal =
        start_watched((struct setup){.baud = 100000}, MATCH);

    send_scenes(terminal, 3);
    ck_assert_str_eq(history, "c");
    terminal_free(terminal);
}
END_TEST

/* Returns while the game is sending the ink look in place of colour. */
static struct terminal *
start_changing_look(const char *arguments)
{
    over_ssh_with("truecolor");

    struct terminal *terminal = start_watched(PLAIN, arguments);

    send_scenes(terminal, 1);
    terminal->setup.baud = 300000;
    send_scenes(terminal, 1);
    terminal_send(terminal, "\014");
    for (int requests = terminal->requests; terminal->requests == requests;)
        terminal_pump(terminal, MILLISECONDS(10));
    terminal_run_for(terminal, MILLISECONDS(100));
    ck_assert_str_eq(history, "c");
    return terminal;
}

START_TEST(a_meter_that_starts_behind_a_new_look_rises_once_that_has_come)
{
    struct terminal *terminal = start_changing_look(MATCH);

    terminal_send(terminal, BUTTON_DOWN);
    terminal_wait_for(terminal, "cancels");
    ck_assert_str_eq(history, "ci");
    ck_assert_int_lt(terminal_reading(terminal, "Power"), 550);
    watch_meter(terminal, 900);
    terminal_send(terminal, by_mouse.release);
    WAIT_UNTIL(terminal, terminal_reading(terminal, "Speed") > 0);
    ck_assert_int_ge(saved_power(), 900);
    terminal_free(terminal);
}
END_TEST

START_TEST(where_things_swing_a_press_behind_a_new_look_is_given_back)
{
    struct terminal *terminal = start_changing_look(SWINGING);

    terminal_send(terminal, BUTTON_DOWN);
    terminal_wait_for(terminal, GIVEN_BACK);
    ck_assert_str_eq(history, "ci");
    terminal_free(terminal);
}
END_TEST

START_TEST(where_things_swing_the_look_is_settled_before_the_first_throw)
{
    static const struct {
        int baud;
        char look;
    } links[] = {{9600, 'm'}, {115200, 'l'}, {256000, 'i'}, {MEGABIT, 'c'}};

    for (int i = 0; i < 4 * COUNT(links); i++) {
        fresh_home();
        setenv("COLORTERM", "truecolor", 1);

        struct terminal *terminal =
            start_watched((struct setup){.baud = links[i / 4].baud,
                                         .round_trip = MILLISECONDS(100),
                                         .jitter = MILLISECONDS(10),
                                         .seed = (uint64_t)i},
                          SWINGING);

        terminal_run_for(terminal, SECONDS(links[i / 4].baud > 9600 ? 4 : 12));
        HOLDS(history[strlen(history) - 1] == links[i / 4].look,
              "%d baud, seed %d: %s", links[i / 4].baud, i, history);
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(a_new_look_waits_until_the_charge_is_over)
{
    fresh_home();

    struct terminal *terminal = begin_game(PLAIN, MATCH);

    memset(history, 0, sizeof history);
    terminal->on_frame = note_look;
    terminal_send(terminal, BUTTON_DOWN);
    watch_meter(terminal, 300);
    terminal_send(terminal, "\033P>|kitty\033\\");
    watch_meter(terminal, 900);
    ck_assert_str_eq(history, "i");
    terminal_send(terminal, by_mouse.release);
    WAIT_UNTIL(terminal, strcmp(history, "ic") == 0);
    ck_assert_int_ge(saved_power(), 900);
    terminal_free(terminal);
}
END_TEST

START_TEST(the_settings_screen_shows_each_look_as_it_is_chosen)
{
    fresh_home();

    struct terminal *terminal = start_watched(PLAIN, "settings");

    terminal_run_for(terminal, SECONDS(1));
    terminal_send(terminal, DOWN);
    for (int i = 0; i < 4; i++) {
        terminal_send(terminal, RIGHT);
        terminal_run_for(terminal, MILLISECONDS(50));
    }
    ck_assert_str_eq(history, "icilm");
    terminal_free(terminal);
}
END_TEST

SUITE(looks, each_speed_settles_on_its_look_and_never_swings,
      over_ssh_the_first_scene_comes_once_in_the_right_look,
      a_silent_terminal_is_playable_at_once_and_painted_soon,
      over_a_megabit_a_scene_in_colour_is_playable_in_half_a_second,
      the_look_follows_a_link_that_changes_but_not_one_slow_scene,
      a_look_that_the_player_chose_is_kept_on_a_slow_link,
      a_meter_that_starts_behind_a_new_look_rises_once_that_has_come,
      where_things_swing_a_press_behind_a_new_look_is_given_back,
      where_things_swing_the_look_is_settled_before_the_first_throw,
      a_new_look_waits_until_the_charge_is_over,
      the_settings_screen_shows_each_look_as_it_is_chosen)
