#include "home/settings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "base/lines.h"
#include "base/translate.h"
#include "base/typed.h"
#include "base/unicode.h"
#include "files/user_file.h"

#define TEXTS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define OFF_OR_ON .words = off_on, .shown = off_on

static const char *const off_on[] = {N_("off"), N_("on"), NULL};

const struct setting_row setting_rows[SETTINGS] = {
#define SETTING(constant, ...) [constant] = {__VA_ARGS__},
#include "home/setting_rows.inc"
#undef SETTING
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

    while (setting_rows[setting].words != NULL &&
           setting_rows[setting].words[count] != NULL)
        count++;
    return count;
}

struct sentence
settings_line(enum setting setting, int value)
{
    const struct setting_row *row = &setting_rows[setting];

    return row->is_lag ? sentence("%s = %d", row->name, value)
                       : sentence("%s = %s", row->name, row->words[value]);
}

/* Returns SETTINGS if no setting has this name. */
static enum setting
find_setting(const char *name)
{
    int i = 0;

    while (i < SETTINGS && !name_equal(name, setting_rows[i].name))
        i++;
    return (enum setting)i;
}

static bool
take_choice(enum setting setting, const char *words, int *value,
            struct fault *fault)
{
    const char *const *choices = setting_rows[setting].words;
    const struct language *language =
        setting == SETTING_LANGUAGE ? language_named(words) : NULL;
    int place;

    if (language != NULL)
        words = language->code;
    if (setting == SETTING_LOOK && name_equal(words, "color"))
        words = choices[LOOK_COLOUR];
    if (choices == off_on && typed_switch(words) >= 0)
        words = off_on[typed_switch(words)];
    if (!word_choose(setting_rows[setting].name, words, choices,
                     setting_choices(setting), &place, fault))
        return false;
    *value = place;
    return true;
}

static bool
take_line(const struct line *line, struct settings *settings,
          struct fault *fault)
{
    enum setting setting = find_setting(line->word[0]);

    if (line->garbled)
        return fault_set(fault, _("the line is too long, or is not text"));
    if (!unicode_check_text(line_join(line, 0).text, fault))
        return false;
    if (setting == SETTINGS)
        return fault_set(fault, _("unknown setting '%s'"),
                         text_excerpt(line->word[0]).text);
    if (line->words == 1)
        return fault_set(fault, _("expected '%s = VALUE'"),
                         setting_rows[setting].name);

    struct line_text value = line_join(line, 1);

    if (!setting_rows[setting].is_lag)
        return take_choice(setting, value.text, &settings->value[setting],
                           fault);
    return typed_number(&(struct quantity){setting_rows[setting].name, 0, 0,
                                           SETTING_MOST_LAG_MS},
                        UNIT_MILLISECONDS, value.text,
                        &settings->value[setting], fault);
}

/* A missing file reads as an empty one. */
static bool
read_settings(const char *path, struct file *file, struct fault *fault)
{
    int error = file_read_plain(path, file);

    if (error == EFBIG)
        return fault_set(
            fault, _("%.700s: over 64 KiB, too large to be settings"), path);
    if (error == EINVAL)
        return fault_set(fault, _("%.700s: not a text file"), path);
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
    struct home settings_file = home_within(folder, SETTINGS_FILE);
    struct fault cause;
    struct file file;
    struct line line;
    int bad_lines = 0;

    *settings = settings_none();
    if (folder->path[0] == '\0')
        return true;
    if (!read_settings(settings_file.path, &file, fault))
        return false;
    for (struct lines lines = lines_begin_typed(file.text, file.length);
         lines_next(&lines, &line);)
        if (!take_line(&line, settings, &cause) && bad_lines++ == 0)
            fault_set(fault, "%.700s:%d: %s", settings_file.path, lines.number,
                      cause.text);
    if (bad_lines > 1)
        fault_set(fault,
                  translate_count("%s (and %d more bad line)",
                                  "%s (and %d more bad lines)", bad_lines - 1),
                  fault->text, bad_lines - 1);
    return bad_lines == 0;
}

/* Returns the file's text, which the caller frees. If a setting has several
 * lines, the last is changed, since that one counts. */
static char *
with_line_changed(const struct file *file, enum setting setting, int value)
{
    const char *end = file->text + file->length, *from = end, *to = end;
    size_t size = file->length + sizeof(struct sentence);
    char *text = calloc(1, size);
    struct line line;

    for (struct lines lines = lines_begin_typed(file->text, file->length);
         lines_next(&lines, &line);) {
        if (find_setting(line.word[0]) == setting) {
            from = line.start;
            to = line.end;
        }
    }

    bool added = from == end;
    bool unended = added && file->length > 0 && !strchr("\r\n", end[-1]);
    const char *line_end = strstr(file->text, "\r\n") != NULL ? "\r\n" : "\n";

    if (text != NULL)
        text_append(text, size, "%.*s%s%s%s", (int)(from - file->text),
                    file->text, unended ? line_end : "",
                    settings_line(setting, value).text, added ? line_end : to);
    return text;
}

bool
settings_store(const struct home *folder, enum setting setting, int value,
               struct fault *fault)
{
    struct home settings_file = home_within(folder, SETTINGS_FILE);
    struct file file;

    if (folder->path[0] == '\0')
        return fault_set(fault, _("no home folder"));
    if (!read_settings(settings_file.path, &file, fault))
        return false;
    if (strlen(file.text) != file.length)
        return fault_set(fault, _("%.700s: not a text file"),
                         settings_file.path);

    int made = home_open(folder);

    if (made < 0)
        return fault_set(fault, "%.700s: %s", folder->path, fault_cause(errno));
    close(made);

    char *text = with_line_changed(&file, setting, value);
    bool stored = false;

    if (text == NULL)
        fault_set(fault, _("out of memory"));
    else if (strlen(text) > FILE_MOST_BYTES)
        fault_set(fault, _("%.700s: over 64 KiB, too large to be settings"),
                  settings_file.path);
    else
        stored = user_file_write(settings_file.path, text, fault);
    free(text);
    return stored;
}
