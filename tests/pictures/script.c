#include "pictures/script.h"

#include <unistd.h>

#include "banquet/agreement.h"
#include "banquet/presence.h"
#include "pictures/friends.h"
#include "pictures/hands.h"
#include "support/admin.h"
#include "support/challenges.h"
#include "support/runs.h"
#include "support/sitting.h"
#include "support/support.h"

#define MOST_WORDS 24
#define TICK MILLISECONDS(250)
#define LONGEST_TURN SECONDS(30)

static struct display display;
static struct home home;
static bool window_is_fixed;
static uint64_t last_sent;

/* A command's arguments, ending with NULL; `rest` is all of them as written. */
struct arguments {
    const char *word[MOST_WORDS], *rest;
};

static int
number(const char *word, int places)
{
    struct fault fault;
    int64_t value = 0;

    HOLDS(word != NULL, "a number is missing");
    HOLDS(decimal_parse(&(struct quantity){"number", places, 0, 1000000}, word,
                        &value, &fault),
          "%s", fault.text);
    return (int)value;
}

static void
set_window(const struct arguments *arguments)
{
    if (window_is_fixed)
        return;
    display.cols = number(arguments->word[0], 0);
    display.rows = number(arguments->word[1], 0);
    display.colours = strcmp(arguments->word[2], "all") == 0
                          ? ALL_COLOURS
                          : number(arguments->word[2], 0);
    display.unicode = !strstr(arguments->rest, "ascii");
    display.mouse = !strstr(arguments->rest, "no-mouse");
    display.key_up = strstr(arguments->rest, "key-up");
    display.touch = strstr(arguments->rest, "touch");
    display.sextants = strstr(arguments->rest, "sextants");
    display.wide_ambiguous = strstr(arguments->rest, "wide");
    display.calm = strstr(arguments->rest, "calm");
    if (ui.navigation.screen != NULL) {
        ui_fit(&ui, &display);
        sitting_send((struct event){.type = EVENT_KEY_UP});
    }
}

static void
save(const struct arguments *arguments)
{
    struct saved_game game = {
        .record = new_record(
            strcmp(arguments->word[0], "daily") == 0 ? MODE_DAILY : MODE_MATCH,
            SOME_DAY - number(arguments->word[1], 0), &home)};
    struct fault fault;

    game.record.untimed = strstr(arguments->rest, "untimed");
    for (int i = 0; arguments->word[3] && i < COUNT(opponent_words); i++)
        if (strcmp(arguments->word[3], opponent_words[i]) == 0)
            record_add_seat(&game.record, (enum occupant)i);
    play_arrows(&game.record, arguments->word[2]);
    HOLDS(home_save(&home, &game, &fault), "%s", fault.text);
}

static void
post(const struct arguments *arguments)
{
    post_as_guest(arguments->word[0], SOME_DAY - number(arguments->word[1], 0),
                  arguments->word[2], strstr(arguments->rest, "untimed"));
}

static void
save_run(const struct arguments *arguments)
{
    travel(&home, number(arguments->word[0], 0), number(arguments->word[1], 0),
           number(arguments->word[2], 0));
}

static void
post_run(const struct arguments *arguments)
{
    travel_as_guest(arguments->word[0], number(arguments->word[1], 0),
                    number(arguments->word[2], 0), false);
}

static struct home
home_named(const char *name)
{
    return strcmp(name, "-") == 0 ? home : home_of_guest(name);
}

static void
send_challenge(const struct arguments *arguments)
{
    struct home from = home_named(arguments->word[0]),
                to = home_named(arguments->word[1]);
    struct contact addressee =
        strcmp(to.guest, "everyone") == 0 ? *EVERYONE : contact_of_home(&to);
    enum mode mode = 0;

    while (mode < MODES - 1 &&
           strcmp(modes[mode].word, arguments->word[2]) != 0)
        mode++;
    last_sent = send_game(&from, mode, arguments->word[3], &addressee);
}

static void
answer_last(const struct arguments *arguments)
{
    struct home from = home_named(arguments->word[0]);

    answer_challenge(&from, last_sent, arguments->word[1]);
}

static void
administer(const struct arguments *arguments)
{
    admin_does(arguments->rest);
}

static void
seat_a_guest(const struct arguments *arguments)
{
    struct player guest = {getuid(), 1};
    struct presence seat = {
        .name = {table_id_of(arguments->word[0]), 1, LIVE_SEAT, guest, 0, 0},
        .seat_file = {.guest = "Mei", .bots = 1, .arrow = 1, .ready = true}};
    struct fault fault;

    seat.seat_file.left = strstr(arguments->rest, "left");
    snprintf(seat.seat_file.table, NAME_SIZE, "%s", arguments->word[0]);
    HOLDS(live_folder_open(&seat.live, getenv("TOUHU_SCORES"), &fault), "%s",
          fault.text);
    presence_write(&seat, 0);
    start_create(&seat.live,
                 &(struct start){{seat.name.table, 1, .kind = LIVE_START},
                                 rules_newest(),
                                 .seed = 15850662,
                                 .people = 1,
                                 .bots = 1,
                                 .player = {guest}});
    live_folder_close(&seat.live);
}

static void
put_behind(const struct arguments *arguments)
{
    ui.terminal =
        (struct term_facts){.passthrough = PASSTHROUGH_SHUT, .answers = true};
    if (strstr(arguments->rest, "unasked"))
        ui.terminal.passthrough = PASSTHROUGH_UNTRIED;
    if (strstr(arguments->rest, "open"))
        ui.terminal.passthrough = PASSTHROUGH_OPEN;
    ui.terminal.round_trip = MILLISECONDS(40);
    for (int relay = 0; relay < RELAY_KINDS; relay++)
        if (strcmp(arguments->word[0], relay_name((enum relay_kind)relay)) == 0)
            ui.terminal.relay = (enum relay_kind)relay;
    sitting_send((struct event){.type = EVENT_KEY_UP});
}

static void
bring_key(const struct arguments *arguments)
{
    come_with_key(arguments->word[0]);
}

static void
speak(const struct arguments *arguments)
{
    setenv("LANGUAGE", arguments->word[0], 1);
}

static void
run(const struct arguments *arguments)
{
    HOLDS(chdir(source_path("tests").text) == 0, "cannot find the tests");
    sitting_start(display, arguments->rest);
}

static void
press_keys(const struct arguments *arguments)
{
    static const struct {
        const char *name;
        int key;
    } named[] = {{"Enter", KEY_CODE_ENTER},
                 {"Tab", KEY_CODE_TAB},
                 {"Esc", KEY_CODE_ESCAPE},
                 {"Space", ' '},
                 {"Up", KEY_CODE_UP},
                 {"Down", KEY_CODE_DOWN},
                 {"Backspace", KEY_CODE_BACKSPACE},
                 {"Left", KEY_CODE_LEFT},
                 {"Right", KEY_CODE_RIGHT}};

    for (const char *const *word = arguments->word; *word != NULL; word++) {
        int i = 0;

        while (i < COUNT(named) && strcmp(*word, named[i].name) != 0)
            i++;
        if (i < COUNT(named))
            sitting_press(named[i].key);
        else
            sitting_type(*word);
    }
}

static void
click(const struct arguments *arguments)
{
    sitting_click(number(arguments->word[0], 0), number(arguments->word[1], 0));
}

static void
charge(const struct arguments *arguments)
{
    sitting_charge((struct launch){number(arguments->word[0], 1),
                                   number(arguments->word[1], 2)});
}

static void
throw_arrow(const struct arguments *arguments)
{
    charge(arguments);
    sitting_release();
}

static void
wait_a_while(const struct arguments *arguments)
{
    if (arguments->word[0] == NULL)
        sitting_settle();
    else
        friends_wait(MILLISECONDS(number(arguments->word[0], 0)));
}

static void
wait_for_turn(const struct arguments *arguments)
{
    (void)arguments;
    for (nanos waited = 0; waited < LONGEST_TURN && !hands_are_free();
         waited += TICK)
        friends_wait(TICK);
}

static void
land(const struct arguments *arguments)
{
    for (const char *letter = arguments->word[0]; *letter != '\0'; letter++) {
        wait_for_turn(arguments);
        friends_wait(SECONDS(1)); /* or the keys would count as mashing */
        hands_throw(*letter);
    }
}

static void
forget(const struct arguments *arguments)
{
    (void)arguments;
    ui_close(&ui);
    home = fresh_home();
}

static void
fidget(const struct arguments *arguments)
{
    hands_fidget(number(arguments->word[0], 0), number(arguments->word[1], 0));
}

static void
fumble(const struct arguments *arguments)
{
    hands_fumble(number(arguments->word[0], 0), number(arguments->word[1], 0));
}

static void
unshare_folder(const struct arguments *arguments)
{
    (void)arguments;
    setenv("TOUHU_SCORES", "/no/such/folder", 1);
}

static void
direct_friend(const struct arguments *arguments)
{
    friend_act(arguments->word[0], arguments->word[1],
               arguments->word[2] != NULL ? arguments->word[2] : "");
}

void
script_fix_window(const char *window)
{
    if (window != NULL)
        script_obey(sentence("window %s", window).text);
    window_is_fixed = window != NULL;
}

void
script_begin(void)
{
    friends_leave();
    window_is_fixed = false;
    ui_close(&ui);
    display = IN_LINES;
    home = fresh_home();
    unsetenv("SSH_USER_AUTH");
    unsetenv("LANGUAGE");
    fresh_shared_folder();
}

void
script_obey(const char *line)
{
    static const struct {
        const char *name;
        int least_words;
        void (*obey)(const struct arguments *arguments);
    } commands[] = {
        {"window", 3, set_window},   {"saved", 3, save},
        {"posted", 3, post},         {"behind", 1, put_behind},
        {"ssh-key", 1, bring_key},   {"run", 0, run},
        {"keys", 1, press_keys},     {"click", 2, click},
        {"charge", 2, charge},       {"throw", 2, throw_arrow},
        {"speak", 1, speak},         {"wait", 0, wait_a_while},
        {"seated", 1, seat_a_guest}, {"land", 1, land},
        {"fumble", 2, fumble},       {"unshared", 0, unshare_folder},
        {"forget", 0, forget},       {"turn", 0, wait_for_turn},
        {"fidget", 2, fidget},       {"friend", 2, direct_friend},
        {"travelled", 3, save_run},  {"passed", 3, post_run},
        {"sent", 4, send_challenge}, {"answered", 2, answer_last},
        {"admin", 1, administer}};
    struct sentence copy = sentence("%s", line);
    const char *name = strtok(copy.text, " ");
    struct arguments arguments = {.rest = line + strcspn(line, " ")};
    int count = 0;

    while (count < MOST_WORDS - 1 &&
           (arguments.word[count] = strtok(NULL, " ")) != NULL)
        count++;
    for (int i = 0; i < COUNT(commands); i++) {
        if (strcmp(name, commands[i].name) == 0 &&
            count >= commands[i].least_words) {
            commands[i].obey(&arguments);
            return;
        }
    }
    ck_abort_msg("not a command: %s", line);
}
