#include "app/cli.h"
#include "app/start.h"
#include "support/support.h"
#include "ui/ui.h"

static struct invocation invocation;
static struct fault fault;

static bool
parse(const char *line)
{
    static char copy[256];
    const char *words[16] = {"touhu"};
    int count = 1;

    snprintf(copy, sizeof copy, "%s", line);
    for (char *word = strtok(copy, " "); word != NULL; word = strtok(NULL, " "))
        words[count++] = word;
    return cli_parse(count, words, &invocation, &fault);
}

START_TEST(options_go_anywhere_in_either_form)
{
    setenv("POSIXLY_CORRECT", "1", 1);
    ck_assert(parse("--fps=30 classic --pot 500 --ascii --lag 120 --no-mouse"));
    ck_assert_str_eq(invocation.command->name, "classic");
    ck_assert(invocation.flags.term.ascii && invocation.flags.term.no_mouse &&
              !invocation.flags.term.no_colour);
    ck_assert_int_eq(invocation.flags.term.fps, 30);
    ck_assert_int_eq(invocation.flags.term.lag, MILLISECONDS(120));
    ck_assert_int_eq(invocation.route.pot_x, 500);
    ck_assert(parse("trace 45.5 12.25"));
    ck_assert(invocation.launch.angle_tenths == 455 &&
              invocation.launch.power_hundredths == 1225);
    ck_assert(parse("match --seed 4294967295 --against scholar"));
    ck_assert(invocation.layout.seed == UINT32_MAX &&
              invocation.layout.rules == &rules1 &&
              invocation.opponent == OCCUPANT_SCHOLAR);
    ck_assert(parse("match --against ghost") &&
              invocation.opponent == OCCUPANT_GHOST);
    ck_assert_str_eq(invocation.file, "ghost");
    ck_assert(parse("verify -- --odd"));
    ck_assert_str_eq(invocation.operand[0], "--odd");
    ck_assert(parse("") && invocation.route.screen == SCREEN_TITLE &&
              invocation.layout.rules == NULL);
    ck_assert(parse("trace --help") && invocation.option[OPTION_HELP]);
}
END_TEST

START_TEST(a_wrong_call_names_its_cause)
{
    static const char *const cases[][2] = {
        {"--frob", "unknown option '--frob'"},
        {"-x", "unknown option '-x'"},
        {"--asc", "unknown option '--asc'"},
        {"--fp", "unknown option '--fp'"},
        {"--no=1", "unknown option '--no=1'"},
        {"-xascii", "unknown option '-xascii'"},
        {"--fps --", "--fps '--' is not"},
        {"dance", "unknown command 'dance'"},
        {"classic now", "unexpected argument 'now'"},
        {"trace 1 2 3 4 5", "unexpected argument '3'"},
        {"trace 45", "trace needs ANGLE POWER"},
        {"trace -1 5", "angle -1 is out of range"},
        {"trace 45 15.01", "power 15.01 is out of range"},
        {"trace nan 5", "angle 'nan' is not"},
        {"classic --pot", "--pot needs a value"},
        {"classic --pot 1451", "(500 to 1450)"},
        {"daily --seed 1", "--seed is only for match"},
        {"match --pot 600", "--pot is only for classic, trace"},
        {"--ascii=yes", "--ascii takes no value"},
        {"--fps 0", "--fps 0 is out of range"},
        {"--lag 1e999", "--lag '1e999' is not"},
        {"match --seed 1 --against file", "--seed cannot go with a FILE"},
    };

    for (int i = 0; i < COUNT(cases); i++) {
        HOLDS(!parse(cases[i][0]), "%s passed", cases[i][0]);
        CONTAINS(fault.text, cases[i][1]);
    }
}
END_TEST

START_TEST(the_environment_gives_way_to_options)
{
    setenv("TOUHU_LAG", "80", 1);
    setenv("NO_COLOR", "1", 1);
    ck_assert(parse("") && invocation.flags.term.lag == MILLISECONDS(80) &&
              invocation.flags.term.no_colour);
    ck_assert(parse("--lag 0") && invocation.flags.term.lag == 0);
    setenv("TOUHU_LAG", "soon", 1);
    ck_assert(parse("trace 1 1"));
    ck_assert(!parse(""));
    CONTAINS(fault.text, "TOUHU_LAG 'soon'");
}
END_TEST

static bool
request(const char *line)
{
    setenv("SSH_ORIGINAL_COMMAND", line, 1);
    return parse("guest");
}

START_TEST(a_guest_picks_only_from_the_list)
{
    static const char *const refused[] = {"id",
                                          "guest",
                                          "replay",
                                          "verify x",
                                          "daily; id",
                                          "solve 1",
                                          "solve --stage 1",
                                          "trace 1 1",
                                          "--help",
                                          "daily --version",
                                          "daily --fps 1",
                                          "trial x",
                                          "trial ./7",
                                          "trial 7 x",
                                          "trial -- x",
                                          "trial -1",
                                          "trial 7\n",
                                          "match --against x",
                                          "match --against=x",
                                          "match --seed=7 --against=x"};
    char too_long[400];

    ck_assert(parse("guest") && invocation.idle_limit == SECONDS(600));
    ck_assert(request("daily") &&
              invocation.guest_command == command_named("daily"));
    for (int i = 0; i < COUNT(refused); i++) {
        HOLDS(!request(refused[i]), "%s passed", refused[i]);
        CONTAINS(fault.text, "guests may ask only");
    }
    snprintf(too_long, sizeof too_long, "%-300s/x", "trial 7");
    ck_assert(!request(too_long));
}
END_TEST

START_TEST(a_guest_may_give_a_number_a_code_or_a_table)
{
    ck_assert(request("journey") && invocation.route.screen == SCREEN_JOURNEY);
    ck_assert(request(" journey  12 ") && invocation.route.stage == 12);
    ck_assert(request("trial 7") && invocation.route.trial == 7);
    ck_assert(request("classic --pot=900") && invocation.route.pot_x == 900);
    ck_assert(request("match --seed B7K3QZZ") &&
              invocation.layout.rules != NULL);
    ck_assert(request("watch Plum Garden") && invocation.route.watching);
    ck_assert_str_eq(invocation.route.table, "Plum Garden");
    ck_assert(!request("journey 101"));
    CONTAINS(fault.text, "(1 to 100)");
    ck_assert(!request("banquet ../x"));
    CONTAINS(fault.text, "bad name for a table");
}
END_TEST

/* Every request is made of four pieces, of which any may be empty. */
START_TEST(no_request_of_a_guest_names_a_file)
{
    static const char *const pieces[] = {
        "",    " ",    "--",         "7",       " 7",       " /x",
        "=/x", " -- ", " --against", " --seed", " --stage", "\t/x"};
    const int kinds = COUNT(pieces);
    int passed = 0;

    for (const struct command *command = commands; command->name; command++) {
        for (int i = 0; i < kinds * kinds * kinds; i++) {
            struct sentence line =
                sentence("%s%s%s%s", command->name, pieces[i % kinds],
                         pieces[i / kinds % kinds], pieces[i / kinds / kinds]);

            if (!request(line.text))
                continue;
            passed++;
            HOLDS(strchr(line.text, '/') == NULL && invocation.file == NULL &&
                      invocation.operand[0] == NULL &&
                      invocation.guest_command->for_guests,
                  "'%s' passed", line.text);
        }
    }
    ck_assert_int_gt(passed, 100);
}
END_TEST

START_TEST(each_command_has_its_screen_and_its_operands)
{
    static const struct {
        const char *line;
        enum screen_name screen;
        bool for_guests;
    } cases[] = {{"classic", SCREEN_CLASSIC, true},
                 {"match", SCREEN_RESUME, true},
                 {"daily", SCREEN_DAILY, true},
                 {"trials", SCREEN_TRIALS, true},
                 {"banquet", SCREEN_LOBBY, true},
                 {"scores", SCREEN_SCORES, true},
                 {"settings", SCREEN_SETTINGS, true},
                 {"banquet Plum", SCREEN_TABLE, true},
                 {"watch Plum", SCREEN_TABLE, true},
                 {"trial 36", SCREEN_TRIAL, true},
                 {"journey 100", SCREEN_STAGE, true},
                 {"replay a", SCREEN_REPLAY, false},
                 {"verify -", SCREEN_NONE, false},
                 {"solve 1a", SCREEN_NONE, false},
                 {"trace .5 0", SCREEN_NONE, false}};

    for (int i = 0; i < COUNT(cases); i++) {
        const char *line = cases[i].line;

        HOLDS(parse(line) && invocation.route.screen == cases[i].screen &&
                  invocation.command->for_guests == cases[i].for_guests &&
                  invocation.route.watching == (line[0] == 'w'),
              "%s", line);
        HOLDS(!parse(sentence("%s b c", line).text) &&
                  (strchr(line, ' ') == NULL ||
                   !parse(sentence("%s b", line).text)),
              "%s takes more", line);
    }
    ck_assert(!parse("watch") && !parse("trial") && !parse("replay") &&
              !parse("verify") && !parse("solve"));
    ck_assert(!parse("watch a/b"));
    CONTAINS(fault.text, "bad name for a table: ");
    ck_assert(
        !cli_parse(2, (const char *[]){"touhu", ""}, &invocation, &fault));
    ck_assert(
        !cli_asks_for_ascii(3, (const char *[]){"touhu", "--", "--ascii"}));
}
END_TEST

START_TEST(each_number_has_its_limits)
{
    static const char *const cases[][2] = {{"--fps 61", "(1 to 60)"},
                                           {"--lag 1001", "(0 to 1000)"},
                                           {"guest", "(1 to 86400)"}};

    setenv("TOUHU_IDLE", "0", 1);
    for (int i = 0; i < COUNT(cases); i++) {
        ck_assert(!parse(cases[i][0]));
        CONTAINS(fault.text, cases[i][1]);
    }
    setenv("TOUHU_IDLE", "7", 1);
    setenv("NO_COLOR", "", 1);
    ck_assert(parse("guest") && invocation.idle_limit == SECONDS(7));
    ck_assert(invocation.flags.term.is_guest &&
              invocation.flags.term.fps == 60 &&
              !invocation.flags.term.no_colour);
}
END_TEST

START_TEST(an_opponent_from_a_file_is_named_only_if_they_were_a_guest)
{
    static struct saved_game stored;
    struct home home = fresh_home();

    for (int guest = 0; guest <= 1; guest++) {
        snprintf(home.guest, sizeof home.guest, "%s", guest ? "Ann" : "");

        struct path path = path_in(
            home.path,
            save_game(&home, MODE_MATCH, SOME_DAY, "xxxxxxxxxxxx").file);

        ck_assert(cli_parse(4,
                            (const char *[]){"touhu", "match", "--against",
                                             path.text},
                            &invocation, &fault) &&
                  start_load(&invocation, &stored, &fault));
        ck_assert_str_eq(stored.record.seat[0].name,
                         home.guest[0] ? "~Ann" : "");
    }
}
END_TEST

SUITE(cli, options_go_anywhere_in_either_form, a_wrong_call_names_its_cause,
      the_environment_gives_way_to_options, a_guest_picks_only_from_the_list,
      a_guest_may_give_a_number_a_code_or_a_table,
      no_request_of_a_guest_names_a_file,
      each_command_has_its_screen_and_its_operands, each_number_has_its_limits,
      an_opponent_from_a_file_is_named_only_if_they_were_a_guest)
