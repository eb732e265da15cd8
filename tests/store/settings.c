#include <unistd.h>

#include "store/settings.h"
#include "support/support.h"

static struct home folder;
static struct settings settings;
static struct fault fault;

static struct path
write_settings(const char *text)
{
    fresh_home();
    home_locate_settings(&folder);
    close(home_open(&folder));
    write_text(path_in(folder.path, SETTINGS_FILE).text, text);
    return path_in(folder.path, SETTINGS_FILE);
}

static const char *
text_of(struct path path)
{
    static struct file file;

    ck_assert_int_eq(file_read(path.text, &file), 0);
    return file.text;
}

START_TEST(settings_are_read_as_people_write_them)
{
    static const char *const texts[] = {
        "look = ascii\nmouse = off\nlag-mosh = 250\n",
        "\357\273\277Look: \"ASCII\"\r\n\r\n# a note\r\nmouse=no # "
        "why\r\n\tlag-mosh 250 ms",
        "look mono\nlook\302\240'ascii'\rmouse = False\nlag-mosh=0250\n",
    };

    for (int i = 0; i < COUNT(texts); i++) {
        write_settings(texts[i]);
        HOLDS(settings_load(&folder, &settings, &fault), "%s", fault.text);
        ck_assert(settings.value[SETTING_LOOK] == LOOK_ASCII &&
                  settings.value[SETTING_MOUSE] == 0 &&
                  settings.value[SETTING_LAG_MOSH] == 250 &&
                  settings.value[SETTING_LAG] == SETTING_UNSET);
    }
}
END_TEST

START_TEST(a_bad_line_is_named_and_the_rest_count)
{
    static const char *const cases[][2] = {
        {"colour = red", "settings:2: unknown setting 'colour'"},
        {"look = fancy",
         "settings:2: look cannot be 'fancy', but one of: auto, lines"},
        {"lag = 1001", "settings:2: lag 1001 is out of range"},
        {"mouse", "settings:2: expected 'mouse = VALUE'"},
        {"x\ny\nz", "settings:2: unknown setting 'x' (and 2 more bad lines)"},
    };

    for (int i = 0; i < COUNT(cases); i++) {
        write_settings(
            sentence("lag = 5\n%s\nuntimed = on\n", cases[i][0]).text);
        ck_assert(!settings_load(&folder, &settings, &fault));
        CONTAINS(fault.text, cases[i][1]);
        ck_assert(settings.value[SETTING_LAG] == 5 &&
                  settings.value[SETTING_UNTIMED] == 1);
    }
}
END_TEST

START_TEST(storing_changes_one_line_and_keeps_a_link)
{
    struct path link = write_settings(
                    "# mine\r\n  look: \"mono\" # plain\r\nfuture = 1"),
                real = path_in(fresh_folder().text, "dotfile");

    ck_assert(rename(link.text, real.text) == 0 &&
              symlink(real.text, link.text) == 0);
    ck_assert(settings_store(&folder, SETTING_LOOK, LOOK_LINES, &fault) &&
              settings_store(&folder, SETTING_LAG, 40, &fault));
    ck_assert_str_eq(
        text_of(real),
        "# mine\r\n  look = lines # plain\r\nfuture = 1\nlag = 40\n");
}
END_TEST

START_TEST(a_file_that_cannot_be_read_is_never_written_over)
{
    struct path path = write_settings("\377\376l");

    ck_assert(!settings_load(&folder, &settings, &fault) &&
              !settings_store(&folder, SETTING_LAG, 1, &fault));
    CONTAINS(fault.text, "UTF-16");
    ck_assert_str_eq(text_of(path), "\377\376l");
    ck_assert(unlink(path.text) == 0 && mkfifo(path.text, 0600) == 0);
    ck_assert(!settings_load(&folder, &settings, &fault));
}
END_TEST

SUITE(settings, settings_are_read_as_people_write_them,
      a_bad_line_is_named_and_the_rest_count,
      storing_changes_one_line_and_keeps_a_link,
      a_file_that_cannot_be_read_is_never_written_over)
