#include "app/cli.h"

#include <stdlib.h>
#include <string.h>

#include "base/translate.h"
#include "base/typed.h"
#include "formats/trial_book.h"
#include "guests/new_name.h"
#include "rules/classic.h"
#include "ui/ui.h"

#define MOST_WORDS 3
#define ONLY(command) (1U << (command))
#define ANY_COMMAND (~0U)
#define GUEST_IDLE_SECONDS 600

enum option {
    OPTION_POT,
    OPTION_SEED,
    OPTION_AGAINST,
    OPTION_UNTIMED,
    OPTION_ASCII,
    OPTION_NO_COLOR,
    OPTION_NO_MOUSE,
    OPTION_FPS,
    OPTION_LAG,
    OPTION_HELP,
    OPTION_VERSION,
    OPTIONS
};

static const struct {
    const char *name, *operands, *about;
    int operand_count;
    bool for_guests;
} commands[COMMAND_HELP] = {
    {"", "", N_("with no command, the title menu"), 0, true},
    {"classic", "", N_("endless throws"), 0, true},
    {"match", "", N_("twelve arrows in three rounds"), 0, true},
    {"daily", "", N_("today's match, the same for everyone"), 0, true},
    {"trials", "", N_("the map of the trials; piped, your seals as a table"), 0,
     true},
    {"trial", "N|FILE", N_("play a trial, by its number or from a file"), 1,
     false},
    {"banquet", "[TABLE]",
     N_("live matches: the lobby, or a table by its name"), 1, true},
    {"watch", "TABLE", N_("watch a table of the banquet"), 1, false},
    {"scores", "", N_("the boards; piped, today's as a table"), 0, true},
    {"settings", "", N_("the settings, and what is known of this terminal"), 0,
     true},
    {"guest", "", N_("receive a guest, for sshd's ForceCommand"), 0, false},
    {"replay", "FILE", N_("watch a stored game"), 1, false},
    {"verify", "FILE", N_("throw a stored game again, and print its score"), 1,
     false},
    {"solve", "N|FILE", N_("print a record that earns a trial's three seals"),
     1, false},
    {"trace", "ANGLE POWER", N_("print one classic throw, step by step"), 2,
     false},
};

static const struct {
    const char *name, *value, *about;
    unsigned commands;
} options[OPTIONS] = {
    {"--pot", "X", N_("classic, trace: keep the pot at X, from 500 to 1450"),
     ONLY(COMMAND_CLASSIC) | ONLY(COMMAND_TRACE)},
    {"--seed", "CODE",
     N_("match: the layout, by its code; a number for rules 1"),
     ONLY(COMMAND_MATCH)},
    {"--against", "WHO", N_("match: novice, scholar, master, human, or a FILE"),
     ONLY(COMMAND_MATCH)},
    {"--untimed", "", N_("set the power by keys or taps, then throw"),
     ANY_COMMAND},
    {"--ascii", "", N_("draw in ASCII only"), ANY_COMMAND},
    {"--no-color", "", N_("draw without colour"), ANY_COMMAND},
    {"--no-mouse", "", N_("leave the mouse to the terminal"), ANY_COMMAND},
    {"--fps", "N", N_("show at most N frames a second, from 1 to 60"),
     ANY_COMMAND},
    {"--lag", "MS", N_("allow for lag that the game cannot see, up to 1000"),
     ANY_COMMAND},
    {"--help", "", N_("print this help"), ANY_COMMAND},
    {"--version", "", N_("print the version"), ANY_COMMAND},
};

/* The command line, sorted but not yet understood. */
struct words {
    const char *plain[MOST_WORDS + 1];
    int count;
    const char *value[OPTIONS]; /* NULL if not given */
};

/* A negative number is no option, but an operand out of range. */
static bool
is_option(const char *word)
{
    return word[0] == '-' && word[1] != '\0' && !strchr("0123456789.", word[1]);
}

/* `next` is the word after it, or NULL. Returns how many words it took. */
static int
take_option(const char *word, const char *next, struct words *words,
            struct fault *fault)
{
    size_t length = strcspn(word, "=");
    int i = 0;

    while (i < OPTIONS && (strlen(options[i].name) != length ||
                           strncmp(word, options[i].name, length) != 0))
        i++;
    if (i == OPTIONS)
        return fault_set(fault, _("unknown option '%s' (try --help)"),
                         text_excerpt(word).text);

    bool wants_value = *options[i].value != '\0', joined = word[length] == '=';

    if (!wants_value && joined)
        return fault_set(fault, _("%s takes no value"), options[i].name);
    if (wants_value && !joined && next == NULL)
        return fault_set(fault, _("%s needs a value"), options[i].name);
    words->value[i] = joined ? word + length + 1 : wants_value ? next : "";
    return wants_value && !joined ? 2 : 1;
}

static bool
sort_words(int argc, const char *const *argv, struct words *words,
           struct fault *fault)
{
    bool options_ended = false;

    for (int i = 1, taken; i < argc; i += taken) {
        taken = 1;
        if (!options_ended && strcmp(argv[i], "--") == 0)
            options_ended = true;
        else if (!options_ended && is_option(argv[i]))
            taken = take_option(argv[i], i + 1 < argc ? argv[i + 1] : NULL,
                                words, fault);
        else if (words->count <= MOST_WORDS)
            words->plain[words->count++] = argv[i];
        if (taken == 0)
            return false;
    }
    return true;
}

static int
find_command(const char *name)
{
    for (int i = 0; i < COUNT(commands); i++)
        if (strcmp(name, commands[i].name) == 0)
            return i;
    return -1;
}

static struct sentence
commands_in(unsigned set)
{
    struct sentence names = {""};

    for (int i = 0; i < COUNT(commands); i++)
        if (set & ONLY(i))
            text_append(names.text, sizeof names.text, "%s%s",
                        names.text[0] ? ", " : "", commands[i].name);
    return names;
}

static bool
take_command(const struct words *words, struct invocation *invocation,
             struct fault *fault)
{
    int command =
        words->count > 0 ? find_command(words->plain[0]) : COMMAND_MENU;

    if (command < 0 || (command == COMMAND_MENU && words->count > 0))
        return fault_set(fault, _("unknown command '%s' (try --help)"),
                         text_excerpt(words->plain[0]).text);

    int wanted = commands[command].operand_count + 1;

    if (words->count > wanted)
        return fault_set(fault, _("unexpected argument '%s'"),
                         text_excerpt(words->plain[wanted]).text);
    if (words->count > 0 && words->count < wanted &&
        commands[command].operands[0] != '[')
        return fault_set(fault, _("%s needs %s"), commands[command].name,
                         commands[command].operands);
    for (int i = 0; i < OPTIONS; i++)
        if (words->value[i] != NULL && !(options[i].commands & ONLY(command)))
            return fault_set(fault, _("%s is only for %s"), options[i].name,
                             commands_in(options[i].commands).text);
    invocation->command = (enum command)command;
    invocation->file = words->count == 2 ? words->plain[1] : NULL;
    return true;
}

/* Leaves the value alone if there is no text. */
static bool
take_number(const struct quantity *quantity, const char *text, int *value,
            struct fault *fault)
{
    int64_t number = *value;

    if (text != NULL && !decimal_parse(quantity, text, &number, fault))
        return false;
    *value = (int)number;
    return true;
}

/* An empty variable counts as unset. */
static const char *
variable(const char *name)
{
    const char *value = getenv(name);

    return value != NULL && *value != '\0' ? value : NULL;
}

static bool
take_terminal(const struct words *words, struct invocation *invocation,
              struct fault *fault)
{
    static const struct quantity fps = {"--fps", 0, 1, STEPS_PER_SECOND};
    const char *given = words->value[OPTION_LAG];
    const struct quantity lag = {given ? "--lag" : "TOUHU_LAG", 0, 0,
                                 SETTING_MOST_LAG_MS};
    bool draws = invocation->command != COMMAND_TRACE &&
                 invocation->command != COMMAND_VERIFY &&
                 invocation->command != COMMAND_SOLVE;
    struct term_options *term = &invocation->flags.term;
    const char *lag_text = given || !draws ? given : variable("TOUHU_LAG");
    int64_t lag_ms = 0;

    *term = (struct term_options){
        .ascii = words->value[OPTION_ASCII] != NULL,
        .no_colour = words->value[OPTION_NO_COLOR] || variable("NO_COLOR"),
        .no_mouse = words->value[OPTION_NO_MOUSE] != NULL,
        .no_suspend = invocation->command == COMMAND_GUEST,
        .fps = STEPS_PER_SECOND,
    };
    if (!take_number(&fps, words->value[OPTION_FPS], &term->fps, fault) ||
        (lag_text != NULL &&
         !typed_number(&lag, UNIT_MILLISECONDS, lag_text, &lag_ms, fault)))
        return false;
    term->lag = MILLISECONDS(lag_ms);
    invocation->flags.lag_given = lag_text != NULL;
    invocation->flags.lag_by_variable = lag_text != NULL && given == NULL;
    invocation->flags.no_colour_by_variable =
        term->no_colour && words->value[OPTION_NO_COLOR] == NULL;
    invocation->flags.untimed = words->value[OPTION_UNTIMED] != NULL;
    return true;
}

static bool
take_match(const struct words *words, struct invocation *invocation,
           struct fault *fault)
{
    const char *against = words->value[OPTION_AGAINST],
               *number = words->value[OPTION_SEED];

    if (number != NULL && !match_code_parse(number, &invocation->layout, fault))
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
    return number == NULL ||
           fault_set(
               fault,
               _("--seed cannot go with a FILE, which has its own layout"));
}

/* A file whose name is all digits can be given as ./NAME. */
static bool
take_trial(struct invocation *invocation, struct fault *fault)
{
    static const struct quantity number = {N_("trial"), 0, 1, (int64_t)TRIALS};
    const char *word = invocation->file;

    if (word == NULL || word[strspn(word, "0123456789")] != '\0')
        return true;
    invocation->file = NULL;
    return take_number(&number, word, &invocation->trial, fault);
}

static bool
take_table(struct invocation *invocation, struct fault *fault)
{
    const char *label = invocation->file;

    invocation->file = NULL;
    return label == NULL || new_name_check(label, invocation->table, fault) ||
           fault_set(fault, _("bad name for a table: %s"), fault->text);
}

/* What a stranger sent is only ever compared with the list. */
static bool
take_guest(struct invocation *invocation, struct fault *fault)
{
    static const struct quantity idle = {"TOUHU_IDLE", 0, 1, 86400};
    const char *asked = variable("SSH_ORIGINAL_COMMAND");
    int command = find_command(asked ? asked : ""),
        seconds = GUEST_IDLE_SECONDS;

    if (command < 0 || !commands[command].for_guests)
        return fault_set(fault,
                         _("guests may ask only for classic, match, "
                           "daily, trials, banquet, scores or settings"));
    invocation->guest_command = (enum command)command;
    invocation->key_file = variable("SSH_USER_AUTH");
    if (!take_number(&idle, variable("TOUHU_IDLE"), &seconds, fault))
        return false;
    invocation->idle_limit = SECONDS(seconds);
    return true;
}

bool
cli_parse(int argc, const char *const *argv, struct invocation *invocation,
          struct fault *fault)
{
    struct words words = {0};
    struct launch *launch = &invocation->launch;

    *invocation = (struct invocation){.pot_x = MOVING_POT};
    if (!sort_words(argc, argv, &words, fault))
        return false;
    if (words.value[OPTION_HELP] || words.value[OPTION_VERSION]) {
        invocation->command =
            words.value[OPTION_HELP] ? COMMAND_HELP : COMMAND_VERSION;
        return true;
    }
    if (!take_command(&words, invocation, fault) ||
        !take_terminal(&words, invocation, fault) ||
        !take_number(&pot_quantity, words.value[OPTION_POT], &invocation->pot_x,
                     fault))
        return false;
    if (invocation->command == COMMAND_TRACE)
        return take_number(&angle_quantity, words.plain[1],
                           &launch->angle_tenths, fault) &&
               take_number(&power_quantity, words.plain[2],
                           &launch->power_hundredths, fault);
    if (invocation->command == COMMAND_TRIAL ||
        invocation->command == COMMAND_SOLVE)
        return take_trial(invocation, fault);
    if (invocation->command == COMMAND_BANQUET ||
        invocation->command == COMMAND_WATCH)
        return take_table(invocation, fault);
    if (invocation->command == COMMAND_GUEST)
        return take_guest(invocation, fault);
    return take_match(&words, invocation, fault);
}

bool
cli_asks_for_ascii(int argc, const char *const *argv)
{
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
        if (strcmp(argv[i], options[OPTION_ASCII].name) == 0)
            return true;
    return false;
}

static void
print_entry(FILE *out, const char *name, const char *operands,
            const char *about)
{
    int width = fprintf(out, "  %s %s", name, operands);

    fprintf(out, "%*s%s\n", 22 - width, "", _(about));
}

void
cli_print_help(FILE *out)
{
    fputs(_("Usage: touhu [COMMAND] [OPTION]...\n"
            "Pitch-pot: throw arrows into a pot. Press ? in the game for the "
            "keys.\n"),
          out);
    fprintf(out, "\n%s\n", _("Commands:"));
    for (int i = 0; i < COUNT(commands); i++)
        print_entry(out, commands[i].name, commands[i].operands,
                    commands[i].about);
    fprintf(out, "\n%s\n", _("Options:"));
    for (int i = 0; i < OPTIONS; i++)
        print_entry(out, options[i].name, options[i].value, options[i].about);
    fputc('\n', out);
    fprintf(out,
            _("Shared boards live in %s, if it exists.\n"
              "The rules and the rest are in `man touhu`.\n"),
            SCORES_FOLDER);
}
