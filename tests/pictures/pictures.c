/*
 * Plays each file in scripts/, and compares the frames with the pictures
 * in it. With TOUHU_REWRITE set, it writes them there instead.
 */
#include <ctype.h>
#include <glob.h>

#include "base/utf8.h"
#include "pictures/digests.h"
#include "pictures/picture.h"
#include "pictures/script.h"
#include "pictures/standins.h"
#include "pictures/walk.h"
#include "support/sitting.h"
#include "support/support.h"

#define LONGEST_LINE 4096

/* Returns the script as it should be; `written` gets it as it is. */
static struct buffer
play_script(const char *path, struct buffer *written,
            void (*add_picture)(struct buffer *out))
{
    FILE *file = fopen(path, "r");
    struct buffer played = {0};
    char line[LONGEST_LINE];

    HOLDS(file != NULL, "cannot read %s", path);
    script_begin();
    while (fgets(line, sizeof line, file) != NULL) {
        if (written != NULL)
            buffer_add_text(written, line);
        if (line[0] == '|')
            continue;
        buffer_add_text(&played, line);
        line[strcspn(line, "\n")] = '\0';
        if (strcmp(line, "picture") == 0)
            add_picture(&played);
        else if (line[0] != '\0' && line[0] != '#')
            script_obey(line);
    }
    fclose(file);
    buffer_add(&played, "", 1);
    return played;
}

static bool
is_same(const char *path, const char *wanted, const char *got)
{
    for (int line = 1; *wanted || *got; line++) {
        int wanted_length = (int)strcspn(wanted, "\n"),
            got_length = (int)strcspn(got, "\n");

        if (wanted_length != got_length ||
            memcmp(wanted, got, (size_t)got_length) != 0) {
            fprintf(stderr, "%s:%d: differs\nwanted %.*s\ngot    %.*s\n", path,
                    line, wanted_length, wanted, got_length, got);
            return false;
        }
        wanted += wanted_length + (wanted[wanted_length] != '\0');
        got += got_length + (got[got_length] != '\0');
    }
    return true;
}

static int
count_failures(bool (*passes)(const char *path))
{
    glob_t found;
    int failures = 0;

    HOLDS(glob(source_path("tests/pictures/scripts/*.txt").text, 0, NULL,
               &found) == 0,
          "no scripts");
    for (size_t i = 0; i < found.gl_pathc; i++)
        failures += !passes(found.gl_pathv[i]);
    globfree(&found);
    return failures;
}

static bool
matches_its_pictures(const char *path)
{
    struct buffer written = {0},
                  played = play_script(path, &written, picture_describe);
    bool same = true;

    buffer_add(&written, "", 1);
    if (getenv("TOUHU_REWRITE") != NULL)
        write_text(path, played.bytes);
    else
        same = is_same(path, written.bytes, played.bytes);
    buffer_free(&written);
    buffer_free(&played);
    return same;
}

START_TEST(every_screen_looks_as_it_should)
{
    HOLDS(count_failures(matches_its_pictures) == 0,
          "if the change is meant, run `make pictures` and review the diff");
}
END_TEST

/* The scripts keep players' names shorter than this, or in another script. */
#define SHORTEST_WORD 3

static void
add_picture_in_plain_letters(struct buffer *out)
{
    int letters = 0;

    if (!ui.canvas.display.unicode)
        return;
    for (const char *text = sitting_text(); *text;) {
        uint32_t code = utf8_next(&text);
        char plain[8] = "";

        letters = code < 0x80 && islower((int)code) ? letters + 1 : 0;
        HOLDS(!standin_translating || letters < SHORTEST_WORD,
              "not translated, just before '%.200s'", text);
        utf8_append(plain, sizeof plain, standin_plain_letter(code));
        buffer_add_text(out, plain);
    }
}

/* A script that is not in Unicode and English throughout cannot be played in
 * such letters.
 */
static bool
translates_whole(const char *path)
{
    struct buffer written = {0},
                  english =
                      play_script(path, &written, add_picture_in_plain_letters),
                  foreign = {0};
    bool same = true;

    if (strstr(english.bytes, " ascii") == NULL &&
        strstr(english.bytes, "speak ") == NULL) {
        standin_translating = true;
        foreign = play_script(path, NULL, add_picture_in_plain_letters);
        standin_translating = false;
        same = is_same(path, english.bytes, foreign.bytes);
    }
    buffer_free(&written);
    buffer_free(&english);
    buffer_free(&foreign);
    return same;
}

START_TEST(every_word_is_translated_and_measured_in_columns)
{
    ck_assert_int_eq(count_failures(translates_whole), 0);
}
END_TEST

SUITE(pictures, every_screen_looks_as_it_should,
      every_word_is_translated_and_measured_in_columns)

int
main(void)
{
    return run_suites(
        (Suite *[]){digests_suite(), pictures_suite(), walk_suite(), NULL},
        BUSY_SIDE_BY_SIDE);
}
