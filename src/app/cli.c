#include "app/cli.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

#include "app/messages.h"
#include "base/translate.h"
#include "base/typed.h"
#include "formats/record_text.h"
#include "formats/trial_text.h"
#include "rules/classic.h"

/* getopt_long() returns this plus the option's number, never a character. */
#define FIRST_OPTION_CODE 0x110000
/* The longest request is "touhu scores --best --date DAY --json". */
#define REQUEST_ARGUMENTS 6

/* The words that are not options: a command, its operands, and one too many. */
struct words {
    const char *word[MOST_OPERANDS + 2];
    int count;
};

/* A negative number is an operand, although it starts with a dash. */
static bool
is_option(const char *word)
{
    return word[0] == '-' && word[1] != '\0' && !strchr("0123456789.", word[1]);
}

/*
 * Reads the option in argv[1], and returns how many words it took, or 0 for a
 * fault. getopt_long() gets one option at a time, since it would take negative
 * numbers for options. It also accepts abbreviations, which are refused here.
 */
static int
take_option(int argc, const char *const *argv, struct invocation *invocation,
            struct fault *fault)
{
    struct option known[OPTIONS + 1] = {{0}};
    char *words[4] = {NULL};
    int count = LESSER(argc, 3);

    for (int i = 0; i < OPTIONS; i++)
        known[i] = (struct option){option_rows[i].name + strlen("--"),
                                   *option_rows[i].value ? required_argument
                                                         : no_argument,
                                   NULL, FIRST_OPTION_CODE + i};
    /* getopt_long() wants words that are not const, but leaves them as they
     * are. */
    memcpy(words, argv, (size_t)count * sizeof *words);
    optind = optopt = 0;

    int code = getopt_long(count, words, "+:", known, NULL);
    int found =
        (code == '?' || code == ':' ? optopt : code) - FIRST_OPTION_CODE;

    if (found < 0 || strcspn(argv[1], "=") != strlen(option_rows[found].name))
        return fault_set(fault, _("unknown option '%s' (try --help)"),
                         text_excerpt(argv[1]).text);
    if (code == '?')
        return fault_set(fault, _("%s takes no value"),
                         option_rows[found].name);
    if (code == ':')
        return fault_set(fault, _("%s needs a value"), option_rows[found].name);
    invocation->option[found] = *option_rows[found].value ? optarg : "";
    return optind - 1;
}

static bool
sort_words(int argc, const char *const *argv, struct words *words,
           struct invocation *invocation, struct fault *fault)
{
    bool options_ended = false;

    for (int i = 1, taken; i < argc; i += taken) {
        taken = 1;
        if (!options_ended && strcmp(argv[i], "--") == 0)
            options_ended = true;
        else if (!options_ended && is_option(argv[i]))
            taken = take_option(argc - i + 1, argv + i - 1, invocation, fault);
        else if (words->count < COUNT(words->word))
            words->word[words->count++] = argv[i];
        if (taken == 0)
            return false;
    }
    return true;
}

static bool
check_option_suits(const struct command *command, int option,
                   struct fault *fault)
{
    struct sentence takers = {""};

    for (const struct command *other = commands; other->name; other++)
        if (other->takes[option])
            text_add_to_list(&takers, other->name);
    return command->takes[option] || takers.text[0] == '\0' ||
           fault_set(fault, _("%s is only for %s"), option_rows[option].name,
                     takers.text);
}

static bool
take_command(const struct words *words, struct invocation *invocation,
             struct fault *fault)
{
    const char *name = words->count > 0 ? words->word[0] : "";
    const struct command *command = command_named(name);
    int operands = GREATER(words->count - 1, 0);

    if (command == NULL || (words->count > 0 && *name == '\0'))
        return fault_set(fault, _("unknown command '%s' (try --help)"),
                         text_excerpt(name).text);
    if (operands > command->most_operands)
        return fault_set(
            fault, _("unexpected argument '%s'"),
            text_excerpt(words->word[1 + command->most_operands]).text);
    if (operands < command->least_operands)
        return fault_set(fault, _("%s needs %s"), name, command->operands);
    for (int i = 0; i < OPTIONS; i++)
        if (invocation->option[i] && !check_option_suits(command, i, fault))
            return false;
    invocation->command = command;
    invocation->route =
        (struct route){command->screen, command->mode, .pot_x = MOVING_POT};
    memcpy(invocation->operand, words->word + 1, sizeof invocation->operand);
    return true;
}

static bool
read_values(struct invocation *invocation, struct fault *fault)
{
    return invocation->command->read == NULL ||
           invocation->command->read(invocation, fault);
}

static bool
take_flags(struct invocation *invocation, struct fault *fault)
{
    static const struct quantity fps = {"--fps", 0, 1, STEPS_PER_SECOND};
    const char *given = invocation->option[OPTION_LAG];
    const struct quantity lag = {given ? "--lag" : "TOUHU_LAG", 0, 0,
                                 SETTING_MOST_LAG_MS};
    bool draws = invocation->command->screen != SCREEN_NONE;
    struct term_options *term = &invocation->flags.term;
    const char *lag_text =
        given || !draws ? given : command_variable("TOUHU_LAG");
    int lag_ms = 0;

    *term = (struct term_options){
        .ascii = invocation->option[OPTION_ASCII] != NULL,
        .no_colour =
            invocation->option[OPTION_NO_COLOR] || command_variable("NO_COLOR"),
        .no_mouse = invocation->option[OPTION_NO_MOUSE] != NULL,
        .fps = STEPS_PER_SECOND,
    };
    if (!decimal_parse_int(&fps, invocation->option[OPTION_FPS], &term->fps,
                           fault) ||
        (lag_text != NULL &&
         !typed_number(&lag, UNIT_MILLISECONDS, lag_text, &lag_ms, fault)))
        return false;
    term->lag = MILLISECONDS(lag_ms);
    invocation->flags.lag_given = lag_text != NULL;
    invocation->flags.lag_by_variable = lag_text != NULL && given == NULL;
    invocation->flags.no_colour_by_variable =
        term->no_colour && invocation->option[OPTION_NO_COLOR] == NULL;
    invocation->flags.untimed = invocation->option[OPTION_UNTIMED] != NULL;
    return true;
}

/* A request is a command's name, and then options or an operand. ssh loses
 * the quotes round a table's name, so an operand runs to the end of the line,
 * and an option's value to the next option. Returns the count of `argv`. */
static int
split_request(char *line, const char *argv[REQUEST_ARGUMENTS])
{
    int count = 1;

    text_drop_final_spaces(line);
    /* Every invitation that the game prints can be passed on whole. */
    if (strncmp(line, "touhu ", strlen("touhu ")) == 0)
        line += strlen("touhu ");
    while (*(line += strspn(line, " ")) != '\0') {
        bool is_free_text = count > 1 && !is_option(line);
        char *end = !is_free_text                ? strchr(line, ' ')
                    : is_option(argv[count - 1]) ? strstr(line, " --")
                                                 : NULL;

        argv[count++] = line;
        if (count == REQUEST_ARGUMENTS || end == NULL)
            break;
        *end = '\0';
        text_drop_final_spaces(line);
        line = end + 1;
    }
    return count;
}

static bool
is_for_guests(const struct invocation *asked)
{
    for (int i = 0; i < OPTIONS; i++)
        if (asked->option[i] != NULL && !option_rows[i].for_guests)
            return false;
    return asked->command->for_guests;
}

static bool
refuse_request(struct fault *fault)
{
    return fault_set(
        fault, _("guests may ask only for journey [STAGE], classic [--pot X], "
                 "match [--seed CODE], daily, trials, trial N, challenges, "
                 "answer CODE, edit, news, banquet "
                 "[TABLE], watch TABLE, scores [OPTION]... or settings"));
}

/* The request is read into an invocation of its own, from which no file's name
 * is ever copied. Reading a command line opens no file. */
static bool
take_request(struct invocation *invocation, struct fault *fault)
{
    const char *request = command_variable("SSH_ORIGINAL_COMMAND");
    const char *argv[REQUEST_ARGUMENTS] = {"touhu"};
    struct sentence line = text_start(request ? request : "", SIZE_MAX);
    struct invocation asked = {0};
    struct words words = {0};

    if ((request != NULL && strcmp(line.text, request) != 0) ||
        !sort_words(split_request(line.text, argv), argv, &words, &asked,
                    IGNORE_FAULT))
        return refuse_request(fault);
    asked.command = command_named(words.count > 0 ? words.word[0] : "");
    if (asked.command == NULL || !is_for_guests(&asked))
        return refuse_request(fault);
    if (!take_command(&words, &asked, fault) || !read_values(&asked, fault))
        return false;
    if (asked.file != NULL)
        return refuse_request(fault);
    invocation->guest_command = asked.command;
    invocation->route = asked.route;
    invocation->starts_match = asked.starts_match;
    invocation->layout = asked.layout;
    invocation->as_json = asked.as_json;
    invocation->must_print = asked.must_print;
    return true;
}

bool
cli_asks_for_ascii(int argc, const char *const *argv)
{
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
        if (strcmp(argv[i], option_rows[OPTION_ASCII].name) == 0)
            return true;
    return false;
}

static bool
print_help(const struct invocation *invocation, struct fault *fault)
{
    (void)invocation;
    (void)fault;
    fputs(_("Usage: touhu [COMMAND] [OPTION]...\n"
            "Pitch-pot: throw arrows into a pot. Press ? in the game for the "
            "keys.\n"),
          stdout);
    printf("\n%s\n", _("Commands:"));
    for (const struct command *command = commands; command->name; command++)
        print_help_entry(command->name, command->operands, command->about);
    printf("\n%s\n", _("Options:"));
    for (int i = 0; i < OPTIONS; i++)
        print_help_entry(option_rows[i].name, option_rows[i].value,
                         option_rows[i].about);
    fputc('\n', stdout);
    printf(_("Shared boards live in %s, if it exists.\n"
             "The rules and the rest are in `man touhu`.\n"),
           SCORES_FOLDER);
    return true;
}

static void
print_up_to(const char *name, int newest)
{
    fputs(name, stdout);
    for (int version = 1; version <= newest; version++)
        printf(" %d", version);
    fputc('\n', stdout);
}

/* No release drops a version, so each list starts at 1. */
static bool
print_version(const struct invocation *invocation, struct fault *fault)
{
    (void)invocation;
    (void)fault;
    puts(PACKAGE_STRING);
    print_up_to("rules", rules_newest()->version);
    print_up_to("record formats", RECORD_VERSION);
    print_up_to("trial formats", TRIAL_VERSION);
    return true;
}

const char *
cli_shared_path(void)
{
    const char *path = command_variable("TOUHU_SCORES");

    return path != NULL ? path : SCORES_FOLDER;
}

bool
cli_parse(int argc, const char *const *argv, struct invocation *invocation,
          struct fault *fault)
{
    static const struct command help = {.print = print_help},
                                version = {.print = print_version};
    struct words words = {0};

    *invocation = (struct invocation){.shared_path = cli_shared_path()};
    if (!sort_words(argc, argv, &words, invocation, fault))
        return false;
    if (invocation->option[OPTION_HELP] || invocation->option[OPTION_VERSION]) {
        invocation->command =
            invocation->option[OPTION_HELP] ? &help : &version;
        return true;
    }
    return take_command(&words, invocation, fault) &&
           take_flags(invocation, fault) && read_values(invocation, fault) &&
           (!invocation->flags.term.is_guest ||
            take_request(invocation, fault));
}
