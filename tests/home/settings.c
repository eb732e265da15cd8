#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/language.h"
#include "home/settings.h"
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
        ("\357\273\277Look: \"ASCII\"\r\n\r\n# a note\r\nmouse=no # "
         "why\r\n\tlag-mosh 250 ms"),
        "---\nｌｏｏｋ：ａｓｃｉｉ ＃ 注\nmouse = 关\nlag_mosh＝２５０毫秒\n",
        "~~~ ini\n\"look\": “ascii”,\nmouse = off;\nlag-mosh = 250ms\n~~~\n",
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

START_TEST(a_language_is_known_by_its_code_or_its_name)
{
    static const char *const cases[][2] = {
        {"language：zh_TW", "zh_TW"},
        {"language = 简体中文", "zh_CN"},
        {"language = 「繁體中文」", "zh_TW"},
        {"language = 繁体中文", "zh_TW"},
        {"language = 正體中文", "zh_TW"},
        {"language = 簡體中文", "zh_CN"},
        {"language = 简体", "zh_CN"},
        {"language = 繁體", "zh_TW"},
        {"language = 繁体", "zh_TW"},
        {"language = 中文", "zh_CN"},
        {"language = 英文", "en"},
        {"language = Chinese", "zh_CN"},
        {"language = Simplified Chinese", "zh_CN"},
        {"language = traditional  chinese", "zh_TW"},
        {"language = english", "en"},
        {"language = zh_HK.UTF-8", "zh_TW"},
    };

    for (int i = 0; i < COUNT(cases); i++) {
        write_settings(cases[i][0]);
        HOLDS(settings_load(&folder, &settings, &fault), "%s", fault.text);
        ck_assert_str_eq(language_choices[settings.value[SETTING_LANGUAGE]],
                         cases[i][1]);
    }
}
END_TEST

START_TEST(a_bad_line_is_named_and_the_rest_count)
{
    static const char *const cases[][2] = {
        {"colour = red", "settings:2: unknown setting 'colour'"},
        {"look = fancy",
         "settings:2: look cannot be 'fancy', but one of: auto, colour"},
        {"lag = 1001", "settings:2: lag 1001 is out of range"},
        {"lag = 0.1 s",
         "settings:2: lag '0.1s' has the wrong unit: give it in ms"},
        {"lag = 1 20", "settings:2: lag '1 20' is not a plain"},
        {"language = zh_TW, en", "settings:2: language cannot be 'zh_TW en'"},
        {"language = \274\362", "settings:2: the byte 0xBC is not UTF-8"},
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
        "# mine\r\n  look = lines # plain\r\nfuture = 1\r\nlag = 40\r\n");
}
END_TEST

static struct stat
status_of(struct path path)
{
    struct stat status;

    ck_assert_int_eq(lstat(path.text, &status), 0);
    return status;
}

static void
store_lag(int lag)
{
    HOLDS(settings_store(&folder, SETTING_LAG, lag, &fault), "%s", fault.text);
}

START_TEST(storing_replaces_the_whole_of_a_typed_line)
{
    struct path path = write_settings("“lag”：１２０ ms ＃ 注\n");

    store_lag(5);
    ck_assert_str_eq(text_of(path), "lag = 5 ＃ 注\n");
}
END_TEST

START_TEST(storing_keeps_the_mode)
{
    static const mode_t modes[] = {0644, 0640, 0664, 0600};

    for (int i = 0; i < COUNT(modes); i++) {
        struct path path = write_settings("lag = 1\n");

        ck_assert_int_eq(chmod(path.text, modes[i]), 0);
        store_lag(2);
        ck_assert_str_eq(text_of(path), "lag = 2\n");
        ck_assert_uint_eq(status_of(path).st_mode & 0777, modes[i]);
    }
}
END_TEST

START_TEST(root_keeps_the_owner_and_the_group)
{
    NEEDS_ROOT("to give a file away");

    struct path path = write_settings("lag = 1\n");

    ck_assert(chown(path.text, 1234, 5678) == 0 && chmod(path.text, 0644) == 0);
    store_lag(2);
    ck_assert(status_of(path).st_uid == 1234 && status_of(path).st_gid == 5678);
}
END_TEST

START_TEST(a_writable_file_in_a_read_only_folder_is_changed)
{
    struct path path = write_settings("lag = 1\n");

    ck_assert_int_eq(chmod(folder.path, 0500), 0);
    store_lag(20);
    ck_assert_int_eq(chmod(folder.path, 0700), 0);
    ck_assert_str_eq(text_of(path), "lag = 20\n");
}
END_TEST

START_TEST(a_read_only_file_is_left_alone)
{
    struct path path = write_settings("lag = 1\n");

    ck_assert_int_eq(chmod(path.text, 0444), 0);
    ck_assert(!settings_store(&folder, SETTING_LAG, 2, &fault));
    CONTAINS(fault.text, "/settings is read-only");
    ck_assert_str_eq(text_of(path), "lag = 1\n");
    ck_assert_uint_eq(status_of(path).st_mode & 0777, 0444);
}
END_TEST

START_TEST(links_to_a_file_not_yet_made_are_kept)
{
    struct path path = write_settings(""),
                second = path_in(folder.path, "../second"),
                dotfiles = path_in(folder.path, "../dotfiles"),
                end = path_in(dotfiles.text, "touhu");

    ck_assert(unlink(path.text) == 0 && symlink("../second", path.text) == 0 &&
              symlink("dotfiles/touhu", second.text) == 0);
    ck_assert(!settings_store(&folder, SETTING_LAG, 2, &fault));
    CONTAINS(fault.text, "dotfiles/touhu: No such file");
    ck_assert_int_eq(mkdir(dotfiles.text, 0700), 0);
    store_lag(2);
    ck_assert(S_ISLNK(status_of(path).st_mode) &&
              S_ISLNK(status_of(second).st_mode));
    ck_assert_str_eq(text_of(end), "lag = 2\n");
    ck_assert_uint_eq(status_of(end).st_mode & 0777, 0600);
}
END_TEST

START_TEST(a_hard_link_is_kept_and_is_whole_when_there_is_no_room)
{
    struct path path = write_settings("lag = 1\nbell = on\n"),
                other = path_in(folder.path, "other");
    struct rlimit usual;

    ck_assert(link(path.text, other.text) == 0 &&
              getrlimit(RLIMIT_FSIZE, &usual) == 0);
    store_lag(1000);
    ck_assert_str_eq(text_of(other), "lag = 1000\nbell = on\n");
    store_lag(2);
    ck_assert_str_eq(text_of(other), "lag = 2\nbell = on\n");

    /* Check logs to a file, so nothing is asserted under the limit. */
    struct rlimit tight = {(rlim_t)status_of(path).st_size + 1, usual.rlim_max};

    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);

    bool stored = settings_store(&folder, SETTING_LAG, 1000, &fault);

    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert(!stored);
    ck_assert_str_eq(text_of(other), "lag = 2\nbell = on\n");
}
END_TEST

START_TEST(storing_never_makes_the_file_too_large_to_read)
{
    static char comment[FILE_MOST_BYTES];

    memset(comment, '#', sizeof comment - 1);
    write_settings(comment);
    ck_assert(!settings_store(&folder, SETTING_LAG, 2, &fault));
    CONTAINS(fault.text, "over 64 KiB");
    ck_assert(settings_load(&folder, &settings, &fault));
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

START_TEST(every_row_is_a_lag_or_has_choices_and_the_screen_can_name_each)
{
    for (enum setting i = 0; i < SETTINGS; i++) {
        const struct setting_row *row = &setting_rows[i];
        int shown = 0;

        HOLDS(row->is_lag ? row->words == NULL
                          : row->default_value < setting_choices(i),
              "%s has wrong choices", row->name);
        HOLDS(row->place == 0 || (row->label && row->about &&
                                  row->place <= SETTING_LAST_PLACE),
              "%s cannot be shown", row->name);
        while (row->shown != NULL && row->shown[shown] != NULL)
            shown++;
        if (i != SETTING_LANGUAGE && row->place != 0)
            ck_assert_int_eq(shown, setting_choices(i));
    }
}
END_TEST

START_TEST(a_file_that_is_not_plain_text_is_named_as_such)
{
    struct path path = write_settings("lag = 1\n");

    ck_assert_int_eq(truncate(path.text, 9), 0);
    ck_assert(!settings_load(&folder, &settings, &fault));
    ck_assert_str_eq(strrchr(fault.text, '/'),
                     "/settings:2: the line is too long, or is not text");
    ck_assert(!settings_store(&folder, SETTING_LAG, 2, &fault));
    CONTAINS(fault.text, "not a text file");
    ck_assert(truncate(path.text, FILE_MOST_BYTES + 1) == 0 &&
              !settings_load(&folder, &settings, &fault));
    CONTAINS(fault.text, "too large to be settings");
    ck_assert(unlink(path.text) == 0 &&
              symlink(SETTINGS_FILE, path.text) == 0 &&
              !settings_load(&folder, &settings, &fault));
    CONTAINS(fault.text, "Too many levels");
}
END_TEST

START_TEST(the_last_line_of_a_setting_counts_and_is_the_one_changed)
{
    struct path path = write_settings("lag = 1\nx\ny\nlag = 1000\n");

    ck_assert(!settings_load(&folder, &settings, &fault) &&
              settings.value[SETTING_LAG] == 1000);
    CONTAINS(fault.text, "(and 1 more bad line)");
    store_lag(0);
    ck_assert_str_eq(text_of(path), "lag = 1\nx\ny\nlag = 0\n");
    ck_assert(settings_load(&(struct home){0}, &settings, &fault) &&
              !settings_store(&(struct home){0}, SETTING_LAG, 1, &fault));
    ck_assert_str_eq(fault.text, "no home folder");
}
END_TEST

SUITE(settings, every_row_is_a_lag_or_has_choices_and_the_screen_can_name_each,
      settings_are_read_as_people_write_them,
      a_language_is_known_by_its_code_or_its_name,
      a_bad_line_is_named_and_the_rest_count,
      storing_replaces_the_whole_of_a_typed_line, storing_keeps_the_mode,
      root_keeps_the_owner_and_the_group, a_read_only_file_is_left_alone,
      a_writable_file_in_a_read_only_folder_is_changed,
      links_to_a_file_not_yet_made_are_kept,
      a_hard_link_is_kept_and_is_whole_when_there_is_no_room,
      storing_never_makes_the_file_too_large_to_read,
      storing_changes_one_line_and_keeps_a_link,
      a_file_that_cannot_be_read_is_never_written_over,
      a_file_that_is_not_plain_text_is_named_as_such,
      the_last_line_of_a_setting_counts_and_is_the_one_changed)
