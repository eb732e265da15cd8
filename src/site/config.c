#include "site/config.h"

#include <fcntl.h>
#include <string.h>
#include <strings.h>

#include "base/date.h"
#include "base/lines.h"
#include "base/translate.h"
#include "base/typed.h"
#include "base/unicode.h"
#include "base/utf8.h"
#include "files/file.h"
#include "site/site_file.h"

#define LANGUAGE_NAME "language"
#define FORBIDDEN_NAME "forbidden-words"
#define PLAIN_LETTERS                                                          \
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789._-"

static const struct {
    struct quantity quantity;
    enum unit unit;
    int usual;
} limits[LIMITS] = {
    [KEEP_GAMES] = {{"keep-games", 0, 1, MOST_KEPT_DAYS}, UNIT_DAYS, 365},
    [KEEP_CHALLENGES] = {{"keep-challenges", 0, 1, MOST_CHALLENGE_DAYS},
                         UNIT_DAYS,
                         MOST_CHALLENGE_DAYS},
    [KEEP_GUESTS] = {{"keep-guests", 0, 1, MOST_KEPT_DAYS}, UNIT_DAYS, 365},
    [KEEP_ONLOOKERS] = {{"keep-onlookers", 0, 1, MOST_KEPT_DAYS},
                        UNIT_DAYS,
                        90},
    [MOST_GUESTS] = {{"most-guests", 0, 0, NO_LIMIT_OF_PEOPLE},
                     UNIT_NONE,
                     USUAL_MOST_GUESTS},
    [MOST_PLAYING] = {{"most-playing", 0, 0, NO_LIMIT_OF_PEOPLE},
                      UNIT_NONE,
                      NO_LIMIT_OF_PEOPLE},
};

static bool
check_name(struct sentence *value, struct fault *fault)
{
    return unicode_count_characters(value->text) <= SITE_NAME_MOST_CHARACTERS ||
           fault_set(fault, _("a name has at most %d characters"),
                     SITE_NAME_MOST_CHARACTERS);
}

/* The address is printed in commands that people paste into a shell. */
static bool
check_address(struct sentence *value, struct fault *fault)
{
    if (strncmp(value->text, "ssh ", strlen("ssh ")) == 0)
        *value = sentence("%s", value->text + strlen("ssh "));
    return (strchr(value->text, '@') != NULL &&
            value->text[strspn(value->text, PLAIN_LETTERS " @")] == '\0') ||
           fault_set(fault, _("an address is like play@example.org, or "
                              "-p 2222 play@example.org"));
}

static bool
check_zone(struct sentence *value, struct fault *fault)
{
    if (name_equal(value->text, "UTC"))
        value->text[0] = '\0';
    return value->text[0] == '\0' || date_knows_zone(value->text) ||
           fault_set(fault,
                     _("this system has no time zone '%s'; one is spelt like "
                       "Asia/Shanghai, and needs tzdata"),
                     text_excerpt(value->text).text);
}

static bool
check_account(struct sentence *value, struct fault *fault)
{
    return value->text[strspn(value->text, PLAIN_LETTERS)] == '\0' ||
           fault_set(fault, _("no account is called '%s'"),
                     text_excerpt(value->text).text);
}

static const struct {
    const char *name;
    bool (*check)(struct sentence *value,
                  struct fault *fault); /* may tidy it */
} labels[LABELS] = {
    [SITE_NAME] = {"name", check_name},
    [SITE_ADDRESS] = {"address", check_address},
    [SITE_ZONE] = {"timezone", check_zone},
    [SITE_GUEST_ACCOUNT] = {"guest-account", check_account},
};

static bool
is_quote(uint32_t code)
{
    return typed_plain(code) == '"' || typed_plain(code) == '\'';
}

/* Returns a line's value with its punctuation, but with no quotes round it. */
static struct sentence
free_text(struct line line)
{
    line_read_with_text(&line, 1, true);

    struct sentence whole = sentence("%s", line_join(&line, 1).text);
    const char *next = whole.text;
    uint32_t last = 0;

    if (*next == '\0' || !is_quote(utf8_next(&next)))
        return whole;

    struct sentence inner = sentence("%s", next);

    while (*next != '\0')
        last = utf8_next(&next);
    utf8_drop_last(inner.text);
    return is_quote(last) ? inner : whole;
}

/* A name keeps its full-width punctuation, which a path could not have. */
static bool
take_label(const struct line *line, enum label label,
           struct site_config *config, struct fault *fault)
{
    struct sentence value = label == SITE_ZONE
                                ? sentence("%s", line_join(line, 1).text)
                                : free_text(*line);

    if (!unicode_check_text(value.text, fault) ||
        !labels[label].check(&value, fault))
        return false;
    config->label[label] = value;
    return true;
}

/* After a mistake in the file, nothing may be removed sooner than was meant. */
static void
keep_all_longest(struct site_config *config)
{
    for (enum limit limit = 0; limit < LIMITS; limit++)
        if (limits[limit].unit == UNIT_DAYS)
            config->limit[limit] = (int)limits[limit].quantity.most;
}

static bool
take_limit(const char *value, enum limit limit, struct site_config *config,
           struct fault *fault)
{
    if (!typed_number(&limits[limit].quantity, limits[limit].unit, value,
                      &config->limit[limit], fault))
        return false;
    if (limit == MOST_GUESTS)
        config->most_proven_guests = config->limit[limit];
    return true;
}

static bool
take_language(const char *value, struct site_config *config,
              struct fault *fault)
{
    const struct language *language = language_named(value);
    int choices = 0;

    if (language != NULL)
        config->language = language;
    while (languages[choices].code != NULL)
        choices++;
    return language != NULL ||
           word_choose(LANGUAGE_NAME, value, language_choices + 1, choices,
                       &(int){0}, fault);
}

/* Chinese has a comma of its own for lists. */
static bool
take_forbidden_words(const char *words, struct site_config *config,
                     struct fault *fault)
{
    char *all = config->forbidden_words;

    if (strlen(all) + strlen(words) + 1 >= sizeof config->forbidden_words)
        return fault_set(fault, _("too many forbidden words"));
    while (*words != '\0') {
        uint32_t code = utf8_next(&words);

        utf8_append(all, sizeof config->forbidden_words,
                    code == U'、' ? ' ' : code);
    }
    return utf8_append(all, sizeof config->forbidden_words, ' ');
}

static bool
take_line(const struct line *line, struct site_config *config,
          struct fault *fault)
{
    const char *name = line->word[0];
    struct line_text value = line_join(line, 1);

    if (line->garbled)
        return fault_set(fault, _("the line is too long, or is not text"));
    if (!unicode_check_text(line_join(line, 0).text, fault))
        return false;
    for (enum label label = 0; label < LABELS; label++)
        if (name_equal(name, labels[label].name))
            return take_label(line, label, config, fault);
    for (enum limit limit = 0; limit < LIMITS; limit++)
        if (name_equal(name, limits[limit].quantity.name))
            return take_limit(value.text, limit, config, fault);
    if (name_equal(name, LANGUAGE_NAME))
        return take_language(value.text, config, fault);
    if (name_equal(name, FORBIDDEN_NAME))
        return take_forbidden_words(value.text, config, fault);
    return fault_set(fault, _("unknown setting '%s'"), text_excerpt(name).text);
}

bool
config_parse(const char *text, size_t length, struct site_config *config,
             config_complaint *complain)
{
    struct fault fault;
    struct line line;
    bool is_sound = true, is_keeping_in_doubt = false;

    *config = (struct site_config){
        .most_proven_guests = USUAL_MOST_PROVEN_GUESTS, .language = ENGLISH};
    for (enum limit limit = 0; limit < LIMITS; limit++)
        config->limit[limit] = limits[limit].usual;
    for (struct lines lines = lines_begin_typed(text, length);
         lines_next(&lines, &line);) {
        if (take_line(&line, config, &fault))
            continue;
        is_sound =
            fault_set(&fault, CONFIG_FILE ":%d: %s", lines.number, fault.text);
        is_keeping_in_doubt |=
            strncasecmp(line.word[0], "keep", strlen("keep")) == 0;
        if (complain != NULL)
            complain(fault.text);
    }
    if (is_keeping_in_doubt)
        keep_all_longest(config);
    return is_sound;
}

/* Returns why the whole file is ignored, or NULL. A file that only some could
 * read would give the players different days. */
static const char *
read_config(int folder, struct file *file)
{
    struct stat status;

    file->length = 0;
    if (fstatat(folder, CONFIG_FILE, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return NULL;
    if (site_file_state(folder, CONFIG_FILE, S_IFREG) != SITE_FILE_COUNTS ||
        !(status.st_mode & S_IROTH))
        return _("it must be a plain file of root's or the folder's owner's, "
                 "with mode 644");

    int error = file_read_in(folder, CONFIG_FILE, file);

    if (error != 0)
        return fault_cause(error);
    return lines_are_utf16(file->text)
               ? _("the file is UTF-16: save it as UTF-8")
               : NULL;
}

bool
config_load(int folder, struct site_config *config, config_complaint *complain)
{
    struct file file;
    const char *cause = read_config(folder, &file);

    if (cause == NULL)
        return config_parse(file.text, file.length, config, complain);
    config_parse("", 0, config, NULL);
    keep_all_longest(config);
    if (complain != NULL)
        complain(sentence(_("%s is ignored: %s"), CONFIG_FILE, cause).text);
    return false;
}

void
config_print(const struct site_config *config, FILE *file)
{
    const char *words = config->forbidden_words;

    for (enum label label = 0; label < LABELS; label++)
        if (config->label[label].text[0] != '\0')
            fprintf(file, "%s = %s\n", labels[label].name,
                    config->label[label].text);
    if (config->label[SITE_ZONE].text[0] == '\0')
        fprintf(file, "%s = UTC\n", labels[SITE_ZONE].name);
    fprintf(file, LANGUAGE_NAME " = %s\n", config->language->code);
    for (enum limit limit = 0; limit < LIMITS; limit++)
        fprintf(file, "%s = %d\n", limits[limit].quantity.name,
                config->limit[limit]);
    if (words[0] != '\0')
        fprintf(file, FORBIDDEN_NAME " = %.*s\n", (int)strlen(words) - 1,
                words);
}
