#include "app/commands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "app/admin_commands.h"
#include "app/score_commands.h"
#include "app/wall_commands.h"
#include "base/translate.h"
#include "formats/record_text.h"
#include "guests/name_policy.h"
#include "guests/new_name.h"
#include "home/progress.h"
#include "home/record_file.h"
#include "home/stages.h"
#include "rules/classic.h"
#include "rules/place_names.h"
#include "rules/solver.h"

#define GUEST_IDLE_SECONDS 600

const char *
command_variable(const char *name)
{
    const char *value = getenv(name);

    return value != NULL && *value != '\0' ? value : NULL;
}

static bool
read_pot(struct invocation *invocation, struct fault *fault)
{
    return decimal_parse_int(&pot_quantity, invocation->option[OPTION_POT],
                             &invocation->route.pot_x, fault);
}

static bool
read_throw(struct invocation *invocation, struct fault *fault)
{
    return read_pot(invocation, fault) &&
           decimal_parse_int(&angle_quantity, invocation->operand[0],
                             &invocation->launch.angle_tenths, fault) &&
           decimal_parse_int(&power_quantity, invocation->operand[1],
                             &invocation->launch.power_hundredths, fault);
}

static bool
read_file_name(struct invocation *invocation, struct fault *fault)
{
    (void)fault;
    invocation->file = invocation->operand[0];
    return true;
}

static bool
read_match(struct invocation *invocation, struct fault *fault)
{
    const char *against = invocation->option[OPTION_AGAINST],
               *seed = invocation->option[OPTION_SEED];

    invocation->starts_match = true;
    if (seed != NULL && !match_code_parse(seed, &invocation->layout, fault))
        return false;
    if (against == NULL)
        return true;
    invocation->opponent = OCCUPANT_NOVICE;
    while (invocation->opponent < OCCUPANT_GHOST &&
           strcmp(against, opponent_words[invocation->opponent]) != 0)
        invocation->opponent++;
    if (invocation->opponent != OCCUPANT_GHOST)
        return true;
    invocation->file = against;
    return seed == NULL ||
           fault_set(
               fault,
               _("--seed cannot go with a FILE, which has its own layout"));
}

/* A file whose name is all digits can be given as ./NAME. */
static bool
read_trial(struct invocation *invocation, struct fault *fault)
{
    static const struct quantity number = {N_("trial"), 0, 1, (int64_t)TRIALS};
    const char *word = invocation->operand[0];

    invocation->file_is_trial = word[strspn(word, "0123456789")] != '\0';
    return invocation->file_is_trial
               ? read_file_name(invocation, fault)
               : decimal_parse_int(&number, word, &invocation->route.trial,
                                   fault);
}

static bool
read_table(struct invocation *invocation, struct fault *fault)
{
    if (invocation->operand[0] == NULL)
        return true;
    /* `watch` starts at a table, and `banquet` in the lobby. */
    invocation->route.watching = invocation->route.screen == SCREEN_TABLE;
    invocation->route.screen = SCREEN_TABLE;
    return (new_name_check(invocation->operand[0], invocation->route.table,
                           fault) &&
            name_check_words(invocation->route.table, fault)) ||
           fault_set(fault, _("bad name for a table: %s"), fault->text);
}

static bool
read_stage_number(const char *word, struct invocation *invocation,
                  struct fault *fault)
{
    static const struct quantity number = {N_("stage"), 0, 1, (int64_t)STAGES};

    return decimal_parse_int(&number, word, &invocation->route.stage, fault);
}

static bool
read_journey(struct invocation *invocation, struct fault *fault)
{
    if (invocation->operand[0] != NULL)
        invocation->route.screen = SCREEN_STAGE;
    return read_stage_number(invocation->operand[0], invocation, fault);
}

static bool
read_solve(struct invocation *invocation, struct fault *fault)
{
    const char *trial = invocation->operand[0],
               *stage = invocation->option[OPTION_STAGE];

    if (trial == NULL && stage == NULL)
        return fault_set(fault, _("%s needs %s"), "solve", "N|FILE");
    if (trial != NULL && stage != NULL)
        return fault_set(fault, _("unexpected argument '%s'"),
                         text_excerpt(trial).text);
    return trial != NULL ? read_trial(invocation, fault)
                         : read_stage_number(stage, invocation, fault);
}

/* app/cli.c goes on to read the guest's request. */
static bool
read_guest(struct invocation *invocation, struct fault *fault)
{
    static const struct quantity idle = {"TOUHU_IDLE", 0, 1, 86400};
    int seconds = GUEST_IDLE_SECONDS;

    if (!decimal_parse_int(&idle, command_variable("TOUHU_IDLE"), &seconds,
                           fault))
        return false;
    invocation->key_file = command_variable("SSH_USER_AUTH");
    invocation->idle_limit = SECONDS(seconds);
    invocation->flags.term.is_guest = true;
    return true;
}

/* Scripts rely on the formats that the print_ functions below write. */
static bool
print_trials(const struct invocation *invocation, struct fault *fault)
{
    struct home home;
    struct progress progress;
    struct trial trial;

    (void)invocation;
    (void)fault;
    home_locate(&home);
    progress_load(&home, &progress);
    fputs("trial\ttitle\tseals\n", stdout);
    for (int number = 1; number <= TRIALS; number++) {
        trial_book_open(number, &trial);
        printf("%d\t%s\t%d\n", number, trial.title, progress.seals[number - 1]);
    }
    return true;
}

static void
print_stage(int stage, const struct stage_progress *own)
{
    static const char *const medals[MEDALS] = {"none", "bronze", "silver",
                                               "gold", "jade"};
    const struct language *spoken = language_in_use();

    language_use(ENGLISH);
    printf("%d\t%s\t", stage, stage_title(stage));
    language_use(spoken);
    if (own->count == NO_COUNT)
        puts("-\t-");
    else
        printf("%d\t%s\n", own->count, medals[own->medal]);
}

/* A damaged file is reported after the table is printed. */
static bool
print_journey(const struct invocation *invocation, struct fault *fault)
{
    int asked = invocation->route.stage;
    struct journey_progress progress;
    struct home home;

    home_locate(&home);
    if (!stages_check_open(&home, asked, fault))
        return false;

    bool sound = stages_load(&home, &progress, fault);

    fputs("stage\ttitle\tarrows\tmedal\n", stdout);
    for (int stage = 1; stage <= STAGES; stage++)
        if (asked == 0 || stage == asked)
            print_stage(stage, &progress.stages[stage - 1]);
    return sound;
}

static bool
solve_trial(const struct invocation *invocation, struct record *record,
            struct fault *fault)
{
    struct seat *seat = &record->seat[0];
    struct trial trial;

    if (invocation->file == NULL)
        trial_book_open(invocation->route.trial, &trial);
    else if (!trial_file_load(invocation->file, &trial, fault))
        return false;

    struct solution solution = solver_solve(&trial);

    if (solution.seals < SEALS)
        return fault_set(fault,
                         _("found no way to earn three seals; the most was %d"),
                         solution.seals);
    record_set_trial(record, &trial);
    for (int i = 0; i < solution.attempts; i++)
        seat->attempt[seat->attempts++] = solution.attempt[i];
    return true;
}

static struct record
solved_stage(const struct home *home, int stage)
{
    struct record record = stages_new_record(home, stage, time(NULL));
    struct seat *seat = &record.seat[0];

    record.is_practice = true;
    for (int i = 0; i < STATIONS_A_STAGE; i++)
        seat->attempt[seat->attempts++] = station_attempt(
            journey_station(journey_first_station(stage) + i), CALL_FINE);
    return record;
}

static bool
print_solution(const struct invocation *invocation, struct fault *fault)
{
    struct home home;
    char text[RECORD_TEXT_SIZE];

    home_locate(&home);

    struct record record = home_new_record(&home, NULL, 0, time(NULL));

    if (invocation->route.stage > 0)
        record = solved_stage(&home, invocation->route.stage);
    else if (!solve_trial(invocation, &record, fault))
        return false;
    record_format(&record, text);
    fputs(text, stdout);
    return true;
}

/* A fault in the settings file is reported after the settings are printed. */
static bool
print_settings(const struct invocation *invocation, struct fault *fault)
{
    struct preferences preferences = preferences_of_user(&invocation->flags);

    for (enum setting i = 0; i < SETTINGS; i++)
        if (!setting_rows[i].is_lag ||
            preferences.stored.value[i] != SETTING_UNSET)
            puts(settings_line(i, preferences_value(&preferences, i)).text);
    *fault = preferences_complaint(&preferences);
    return fault->text[0] == '\0';
}

static struct sentence
units(fixed value)
{
    return decimal_format(fixed_scale(value, 1000, FIXED_ONE), 3);
}

static void
print_geometry(const struct pot *pot)
{
    struct edge edges[POT_MOST_EDGES];
    int count = pot_edges(pot, edges);

    printf("# world %s %s\n# arrow %s\n", units(UNITS(WORLD_WIDTH)).text,
           units(UNITS(WORLD_HEIGHT)).text, units(UNITS(ARROW_LENGTH)).text);
    for (const struct edge *edge = edges; edge < edges + count; edge++)
        if (edge->material == MATERIAL_MOUTH || edge->material == MATERIAL_EAR)
            printf("# %s %s %s %s\n",
                   edge->material == MATERIAL_EAR ? "ear" : "mouth",
                   units(edge->from.x).text, units(edge->to.x).text,
                   units(edge->to.y).text);
}

static void
print_step(const struct flight *flight)
{
    const struct vec columns[] = {flight->centre, flight->velocity,
                                  flight->tip};

    printf("%d", flight->steps);
    for (int i = 0; i < COUNT(columns); i++)
        printf("\t%s\t%s", units(columns[i].x).text, units(columns[i].y).text);
    fputc('\n', stdout);
}

static bool
print_trace(const struct invocation *invocation, struct fault *fault)
{
    int pot_x = invocation->route.pot_x;
    struct field field =
        field_with_pot(pot_x == MOVING_POT ? CLASSIC_FIRST_POT : pot_x);
    struct flight flight = flight_launch(invocation->launch, &field);

    (void)fault;
    print_geometry(field_nearest_pot(&field, 0));
    fputs("step\tx\ty\tvx\tvy\ttip_x\ttip_y\n", stdout);
    print_step(&flight);
    while (flight.fate == FATE_FLYING) {
        flight_step(&flight, &field);
        print_step(&flight);
    }
    printf("# outcome %s%s\n",
           flight.fate == FATE_POT   ? "pot"
           : flight.fate == FATE_EAR ? "ear"
                                     : "miss",
           flight.bounces > 0 ? " bounced" : "");
    return true;
}

/* A trial can be over with arrows left. */
static bool
has_finished(const struct record *record, const struct match *match, int seat)
{
    return record_known_arrows(record, match, seat) == match->arrows ||
           (modes[record->mode].has_scene && match_is_over(match));
}

static bool
print_verdict(const struct invocation *invocation, struct fault *fault)
{
    struct record record;
    struct match match;

    if (!record_file_load(invocation->operand[0], &record, &match, fault))
        return false;
    fputs("score", stdout);
    for (int i = 0; i < match.seats; i++)
        printf(" %d", match.tally[i].score);
    fputs("\nhits", stdout);
    for (int i = 0; i < match.seats; i++)
        printf(" %d/%d", match.tally[i].hits,
               record_known_arrows(&record, &match, i));
    fputs("\nfinished", stdout);
    for (int i = 0; i < match.seats; i++)
        fputs(has_finished(&record, &match, i) ? " yes" : " no", stdout);
    fputc('\n', stdout);
    fputs(record_doubt_line(&record).text, stdout);
    if (modes[record.mode].has_scene)
        printf("seals %d\n", match_seals(&match));
    if (modes[record.mode].is_stage)
        printf("stations %d\narrows %d\n", match.tally[0].hits,
               match.tally[0].score);
    return true;
}

const struct command commands[] = {
    {"", "", N_("with no command, the title menu"), .screen = SCREEN_TITLE,
     .for_guests = true, .asks_guests_name = true},
    {"journey", "[STAGE]",
     N_("the Journey's map, or a stage; piped, your medals"), 0, 1,
     .read = read_journey, TO_MODE(MODE_JOURNEY), .print = print_journey,
     .for_guests = true},
    {"classic", "", N_("endless throws"), .takes = {[OPTION_POT] = true},
     .read = read_pot, .screen = SCREEN_CLASSIC, .for_guests = true},
    {"match", "", N_("twelve arrows in three rounds"),
     .takes = {[OPTION_SEED] = true, [OPTION_AGAINST] = true},
     .read = read_match, TO_MODE(MODE_MATCH), .for_guests = true},
    {"daily", "", N_("today's match, the same for everyone"),
     TO_MODE(MODE_DAILY), .for_guests = true, .asks_guests_name = true},
    {"trials", "", N_("the map of the trials; piped, your seals as a table"),
     TO_MODE(MODE_TRIAL), .print = print_trials, .for_guests = true},
    {"trial", "N|FILE", N_("play a trial, by its number or from a file"), 1, 1,
     .read = read_trial, .screen = SCREEN_TRIAL, .for_guests = true},
    {"challenges", "", N_("the wall of challenges; piped, as a table"),
     .screen = SCREEN_WALL, .print = print_wall, .for_guests = true,
     .prints_for_guests = true, .asks_guests_name = true},
    {"challenge", "FILE",
     N_("post a finished game of yours, and print its code"), 1, 1,
     .takes = {[OPTION_TO] = true}, .print = print_new_challenge},
    {"answer", "CODE|FILE", N_("play a challenge"), 1, MOST_OPERANDS,
     .read = read_answer, .screen = SCREEN_CODE, .for_guests = true,
     .asks_guests_name = true},
    {"edit", "[FILE]", N_("make a shot of your own"), 0, 1,
     .read = read_file_name, .screen = SCREEN_EDITOR, .for_guests = true,
     .asks_guests_name = true},
    {"news", "", N_("print what others have done since your last visit"),
     .print = print_news, .for_guests = true, .prints_for_guests = true},
    {"banquet", "[TABLE]",
     N_("live matches: the lobby, or a table by its name"), 0, 1,
     .read = read_table, TO_MODE(MODE_BANQUET), .for_guests = true},
    {"watch", "TABLE", N_("watch a table of the banquet"), 1, 1,
     .read = read_table, .screen = SCREEN_TABLE, .for_guests = true},
    {"scores", "", N_("the boards; piped, today's as a table"),
     .takes = {[OPTION_DATE] = true,
               [OPTION_SEASON] = true,
               [OPTION_BEST] = true,
               [OPTION_JSON] = true},
     .read = read_scores, .screen = SCREEN_SCORES, .print = print_scores,
     .for_guests = true, .prints_for_guests = true},
    {"settings", "", N_("the settings, and what is known of this terminal"),
     .screen = SCREEN_SETTINGS, .print = print_settings, .for_guests = true},
    {"guest", "", N_("receive a guest, for sshd's ForceCommand"),
     .read = read_guest, .screen = SCREEN_LOGIN},
    {"admin", "[COMMAND]", N_("run the site; with no command, list them"), 0,
     MOST_OPERANDS, .read = read_admin, .screen = SCREEN_REPLAY,
     .print = print_admin},
    {"replay", "FILE", N_("watch a stored game"), 1, 1, .read = read_file_name,
     .screen = SCREEN_REPLAY},
    {"verify", "FILE", N_("throw a stored game again, and print its score"), 1,
     1, .print = print_verdict},
    {"solve", "N|FILE", N_("print a record that earns a trial's three seals"),
     0, 1, .takes = {[OPTION_STAGE] = true}, .read = read_solve,
     .print = print_solution},
    {"trace", "ANGLE POWER", N_("print one classic throw, step by step"), 2, 2,
     .takes = {[OPTION_POT] = true}, .read = read_throw, .print = print_trace},
    {0},
};

const struct option_row option_rows[OPTIONS] = {
    [OPTION_POT] = {"--pot", "X",
                    N_("classic, trace: keep the pot at X, from 500 to 1450"),
                    .for_guests = true},
    [OPTION_SEED] = {"--seed", "CODE",
                     N_("match: the layout, by its code; a number for rules 1"),
                     .for_guests = true},
    [OPTION_AGAINST] =
        {"--against", "WHO",
         .about = N_("match: novice, scholar, master, human, or a FILE")},
    [OPTION_STAGE] = {"--stage", "N",
                      .about = N_(
                          "solve: a stage of the Journey, by its fine ways")},
    [OPTION_TO] = {"--to", "NAME",
                   .about =
                       N_("challenge: send it to one player, not the wall")},
    [OPTION_DATE] = {"--date", "DAY",
                     N_("scores: of YYYY-MM-DD, today or yesterday"),
                     .for_guests = true},
    [OPTION_SEASON] = {"--season", "MONTH",
                       N_("scores: the table of YYYY-MM, this or last"),
                       .for_guests = true},
    [OPTION_BEST] = {"--best", "", N_("scores: each player's best daily"),
                     .for_guests = true},
    [OPTION_JSON] = {"--json", "",
                     N_("scores: print JSON, which names each row's league"),
                     .for_guests = true},
    [OPTION_UNTIMED] = {"--untimed", "",
                        .about =
                            N_("set the power by keys or taps, then throw")},
    [OPTION_ASCII] = {"--ascii", "", .about = N_("draw in ASCII only")},
    [OPTION_NO_COLOR] = {"--no-color", "", .about = N_("draw without colour")},
    [OPTION_NO_MOUSE] = {"--no-mouse", "",
                         .about = N_("leave the mouse to the terminal")},
    [OPTION_FPS] = {"--fps", "N",
                    .about =
                        N_("show at most N frames a second, from 1 to 60")},
    [OPTION_LAG] = {"--lag", "MS",
                    .about = N_(
                        "allow for lag that the game cannot see, up to 1000")},
    [OPTION_HELP] = {"--help", "", .about = N_("print this help")},
    [OPTION_VERSION] = {"--version", "", .about = N_("print the version")},
};

const struct command *
command_named(const char *name)
{
    for (const struct command *command = commands; command->name; command++)
        if (strcmp(name, command->name) == 0)
            return command;
    return NULL;
}
