#include "store/settings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "base/translate.h"
#include "game/lines.h"

static const char *const looks[] = {"auto",  "lines", "mono",
                                    "ascii", "plain", NULL};
static const char *const blocks[] = {"auto", "sextants", "quadrants", NULL};
static const char *const motions[] = {"full", "calm", NULL};
static const char *const off_on[] = {"off", "on", NULL};

static const struct {
    const char *name;
    const char *const *choices; /* NULL for milliseconds */
} table[SETTINGS] = {
    {"look", looks},
    {"mouse", off_on},
    {"untimed", off_on},
    {"blocks", blocks},
    {"motion", motions},
    {"bell", off_on},
    {"language", language_choices},
    {"lesson-taken", off_on},
    {"lag", NULL},
    {"lag-tmux", NULL},
    {"lag-screen", NULL},
    {"lag-zellij", NULL},
    {"lag-mosh", NULL},
};

struct settings
settings_none(void)
{
    struct settings settings;

    for (int i = 0; i < SETTINGS; i++)
        settings.value[i] = SETTING_UNSET;
    return settings;
}

int
setting_choices(enum setting setting)
{
    int count = 0;

    while (table[setting].choices != NULL &&
           table[setting].choices[count] != NULL)
        count++;
    return count;
}

struct sentence
settings_line(enum setting setting, int value)
{
    return sentence("%s = %s", table[setting].name,
                    table[setting].choices ? table[setting].choices[value]
                                           : decimal_format(value, 0).text);
}

/* People write `name value`, `name = value` and `name: "value"` alike. */
static struct lines
setting_lines(const struct file *file)
{
    struct lines lines = lines_begin(file->text, file->length);

    lines.separators = "=:\"'";
    lines.comment = '#';
    return lines;
}

/* SETTINGS if there is no such name. */
static enum setting
find_setting(const char *name)
{
    int i = 0;

    while (i < SETTINGS && !name_equal(name, table[i].name))
        i++;
    return (enum setting)i;
}

static bool
take_choice(enum setting setting, const char *word, int *value,
            struct fault *fault)
{
    static const char *const other_ways[][2] = {
        {"no", "yes"}, {"false", "true"}, {"0", "1"}};
    const char *const *choices = table[setting].choices;
    const struct language *language =
        setting == SETTING_LANGUAGE ? language_find(word) : NULL;
    struct sentence list = {""};

    if (language != NULL)
        word = language->code;
    for (int i = 0; choices[i] != NULL; i++) {
        bool matches = name_equal(word, choices[i]);

        for (int way = 0; choices == off_on && way < COUNT(other_ways); way++)
            matches |= name_equal(word, other_ways[way][i]);
        if (matches) {
            *value = i;
            return true;
        }
        text_append(list.text, sizeof list.text, "%s%s", i > 0 ? ", " : "",
                    choices[i]);
    }
    return fault_set(fault, _("%s cannot be '%s', but one of: %s"),
                     table[setting].name, text_excerpt(word).text, list.text);
}

static bool
take_line(const struct line *line, struct settings *settings,
          struct fault *fault)
{
    enum setting setting = find_setting(line->word[0]);
    int64_t number;

    if (line->garbled)
        return fault_set(fault, _("the line is too long, or is not text"));
    if (setting == SETTINGS)
        return fault_set(fault, _("unknown setting '%s'"),
                         text_excerpt(line->word[0]).text);

    bool numeric = table[setting].choices == NULL;

    if (line->words != 2 &&
        !(numeric && line->words == 3 && name_equal(line->word[2], "ms")))
        return fault_set(fault, _("expected '%s = VALUE'"),
                         table[setting].name);
    if (!numeric)
        return take_choice(setting, line->word[1], &settings->value[setting],
                           fault);
    if (!decimal_parse(
            &(struct quantity){table[setting].name, 0, 0, SETTING_MOST_LAG_MS},
            line->word[1], &number, fault))
        return false;
    settings->value[setting] = (int)number;
    return true;
}

struct settings_path {
    char text[FOLDER_PATH_SIZE + sizeof SETTINGS_FILE];
};

static struct settings_path
path_of(const struct home *folder)
{
    struct settings_path path = {""};

    text_append(path.text, sizeof path.text, "%s/%s", folder->path,
                SETTINGS_FILE);
    return path;
}

/* A missing file reads as an empty one. */
static bool
read_settings(const char *path, struct file *file, struct fault *fault)
{
    int error = file_read_plain(path, file);

    if (error == EFBIG)
        return fault_set(
            fault, _("%.700s: over 64 KiB, too large to be settings"), path);
    if (error != 0 && error != ENOENT && error != ENOTDIR)
        return fault_set(fault, "%.700s: %s", path, fault_cause(error));
    return !lines_are_utf16(file->text) ||
           fault_set(fault, "%.700s: %s", path,
                     _("the file is UTF-16: save it as UTF-8"));
}

bool
settings_load(const struct home *folder, struct settings *settings,
              struct fault *fault)
{
    struct settings_path path = path_of(folder);
    struct fault cause;
    struct file file;
    struct line line;
    int bad_lines = 0;

    *settings = settings_none();
    if (folder->path[0] == '\0')
        return true;
    if (!read_settings(path.text, &file, fault))
        return false;
    for (struct lines lines = setting_lines(&file); lines_next(&lines, &line);)
        if (!take_line(&line, settings, &cause) && bad_lines++ == 0)
            fault_set(fault, "%.700s:%d: %s", path.text, lines.number,
                      cause.text);
    if (bad_lines > 1)
        fault_set(fault,
                  translate_count("%s (and %d more bad line)",
                                  "%s (and %d more bad lines)", bad_lines - 1),
                  fault->text, bad_lines - 1);
    return bad_lines == 0;
}

/* The last line for a setting is the one that counts. The caller frees it. */
static char *
with_line_changed(const struct file *file, enum setting setting, int value)
{
    const char *end = file->text + file->length, *from = end, *to = end;
    size_t size = file->length + sizeof(struct sentence);
    char *text = calloc(1, size);
    struct line line;

    for (struct lines lines = setting_lines(file); lines_next(&lines, &line);) {
        if (find_setting(line.word[0]) == setting) {
            from = line.start;
            to = line.end;
        }
    }

    bool added = from == end;
    bool unended = added && file->length > 0 && !strchr("\r\n", end[-1]);

    if (text != NULL)
        text_append(text, size, "%.*s%s%s%s", (int)(from - file->text),
                    file->text, unended ? "\n" : "",
                    settings_line(setting, value).text, added ? "\n" : to);
    return text;
}

/* Through a link, so that one into a folder of dotfiles stays a link. */
static int
write_settings(const struct home *folder, const char *text)
{
    char *real = realpath(path_of(folder).text, NULL);
    char *slash = real != NULL ? strrchr(real, '/') : NULL;

    if (slash != NULL)
        *slash = '\0';

    int fd =
        slash != NULL ? folder_open(*real ? real : "/") : home_open(folder);
    int error =
        fd < 0 ? errno
               : file_write_in(fd, slash != NULL ? slash + 1 : SETTINGS_FILE,
                               text, 0600, PLACE_OVER);

    if (fd >= 0)
        close(fd);
    free(real);
    return error;
}

bool
settings_store(const struct home *folder, enum setting setting, int value,
               struct fault *fault)
{
    struct settings_path path = path_of(folder);
    struct file file;

    if (folder->path[0] == '\0')
        return fault_set(fault, _("no home folder"));
    if (!read_settings(path.text, &file, fault))
        return false;
    if (strlen(file.text) != file.length)
        return fault_set(fault, _("%.700s: not a text file"), path.text);

    char *text = with_line_changed(&file, setting, value);
    int error = text != NULL ? write_settings(folder, text) : ENOMEM;

    free(text);
    return error == 0 || fault_set(fault, "%s", fault_cause(error));
}
