/*
 * Plays scripts/ and tours/ on several terminals, and compares a digest of all
 * the frames of each step with the one kept there. A step ends at a `picture`
 * or an empty line. With TOUHU_REWRITE set, it writes the digests instead.
 */
#include "pictures/digests.h"

#include <glob.h>

#include "pictures/picture.h"
#include "pictures/script.h"
#include "support/sitting.h"
#include "support/support.h"

#define LONGEST_LINE 4096
#define DIGEST_BITS 24
#define MIXER UINT64_C(0x9e3779b97f4a7c15)

/* NULL stands for the windows that the script itself asks for. */
static const char *const windows[] = {NULL,
                                      "120 36 all sextants",
                                      "80 24 256",
                                      "70 20 8 ascii",
                                      "60 18 256 calm",
                                      "45 35 0 touch",
                                      "40 12 8 ascii"};

static uint64_t digest;
static bool shows_frames;

static void
mix(uint64_t value)
{
    digest = (digest ^ value) * MIXER;
    digest ^= digest >> 32;
}

/* A plain blank shows no ink. Its tag says what a click there does. */
static void
mix_cell(const struct cell *cell)
{
    bool shows_ink = cell->glyph != ' ' || (cell->style & CELL_REVERSE);
    uint64_t ink = shows_ink ? (uint64_t)cell->style << 24 | cell->fg : 0,
             characters = cell->glyph + cell->marks[0] + cell->marks[1];

    mix(characters << 32 | ink);
    mix((uint64_t)cell->bg << 8 | cell->tag);
}

static void
print_frame(void)
{
    const struct cursor *cursor = &ui.canvas.grid.cursor;
    struct buffer frame = {0};

    picture_describe(&frame);
    printf("at %lld ms, cursor %d at %d,%d, digest so far %llx\n%.*s",
           (long long)(ui.clock.now / MILLISECONDS(1)), (int)cursor->state,
           cursor->col, cursor->row, (unsigned long long)digest,
           (int)frame.length, frame.bytes);
    fflush(stdout);
    buffer_free(&frame);
}

static void
digest_frame(void)
{
    const struct grid *grid = &ui.canvas.grid;

    for (int i = 0; i < grid->cols * grid->rows; i++)
        mix_cell(&grid->cells[i]);
    mix((uint64_t)grid->cursor.state);
    mix((uint64_t)grid->cursor.row << 16 | (uint64_t)grid->cursor.col);
    mix((uint64_t)ui.clock.now);
    mix(ui.bell_is_due);
    ui.bell_is_due = false;
    if (shows_frames)
        print_frame();
}

struct step {
    const char *script;
    int window, first_line;
};

static struct sentence
name_of(struct step step)
{
    return sentence("%s:%d:%d", step.script, step.first_line, step.window);
}

static void
begin_step(struct step step)
{
    const char *asked = getenv("TOUHU_FRAMES");

    digest = 0;
    shows_frames = asked != NULL && strcmp(asked, name_of(step).text) == 0;
}

/* Adds the step's digest to `got`. False if `wanted` has another there. */
static bool
end_step(struct step step, const char *wanted, struct buffer *got)
{
    if (digest == 0)
        return true;

    struct sentence word =
        sentence(" %06x", (unsigned)(digest >> (64 - DIGEST_BITS)));
    bool same = wanted == NULL || (strlen(wanted) > got->length &&
                                   strncmp(wanted + got->length, word.text,
                                           strlen(word.text)) == 0);

    buffer_add_text(got, word.text);
    if (!same)
        fprintf(stderr,
                "%s:%d: this step differs in the window '%s'; "
                "TOUHU_FRAMES=%s prints its frames\n",
                step.script, step.first_line,
                step.window > 0 ? windows[step.window] : "as written",
                name_of(step).text);
    return same;
}

/* Adds a line of digests to `got`. It stops at the first step that differs. */
static bool
play(const char *path, int window, const char *wanted, struct buffer *got)
{
    FILE *file = fopen(path, "r");
    struct step step = {path + strlen(source_path("tests/pictures/").text),
                        window, 1};
    char line[LONGEST_LINE];
    bool same = true;

    HOLDS(file != NULL, "cannot read %s", path);
    buffer_add_text(got, sentence("%s %d", step.script, window).text);
    script_begin();
    script_fix_window(windows[window]);
    begin_step(step);
    for (int number = 1; same && fgets(line, sizeof line, file); number++) {
        line[strcspn(line, "\n")] = '\0';
        if (strcmp(line, "once") == 0) {
            if (window > 0)
                break;
        } else if (strchr("|#", line[0]) == NULL &&
                   strcmp(line, "picture") != 0) {
            script_obey(line);
        } else if (line[0] != '#') {
            same = end_step(step, wanted, got);
            step.first_line = number + 1;
            begin_step(step);
        }
    }
    fclose(file);
    return same && end_step(step, wanted, got);
}

/* Returns the rest of the file from the script's line, or "" if it has none. */
static const char *
line_for(const char *digests, const char *path, int window)
{
    const char *found = strstr(
        digests,
        sentence("%s %d", path + strlen(source_path("tests/pictures/").text),
                 window)
            .text);

    return found != NULL ? found : "";
}

static void
check_folder(const char *folder)
{
    static struct file stored;
    struct path digests =
        source_path(sentence("tests/pictures/%s/digests", folder).text);
    bool rewrites = getenv("TOUHU_REWRITE") != NULL;
    struct buffer all = {0};
    glob_t found;
    int failures = 0;

    HOLDS(rewrites || file_read(digests.text, &stored) == 0, "cannot read %s",
          digests.text);
    HOLDS(
        glob(source_path(sentence("tests/pictures/%s/*.txt", folder).text).text,
             0, NULL, &found) == 0,
        "no scripts");
    sitting_on_frame = digest_frame;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        for (int window = 0; window < COUNT(windows); window++) {
            const char *path = found.gl_pathv[i];
            struct buffer got = {0};

            failures += !play(
                path, window,
                rewrites ? NULL : line_for(stored.text, path, window), &got);
            buffer_add(&all, got.bytes, got.length);
            buffer_add_text(&all, "\n");
            buffer_free(&got);
        }
    }
    globfree(&found);
    buffer_add(&all, "", 1);
    if (rewrites)
        write_text(digests.text, all.bytes);
    HOLDS(rewrites || (failures == 0 && strcmp(all.bytes, stored.text) == 0),
          "%s differs; if the change is meant, run `make pictures`",
          digests.text);
    buffer_free(&all);
}

START_TEST(every_frame_of_the_scripts_is_as_it_was)
{
    check_folder("scripts");
}
END_TEST

START_TEST(every_frame_of_the_tours_is_as_it_was)
{
    check_folder("tours");
}
END_TEST

SUITE(digests, every_frame_of_the_tours_is_as_it_was,
      every_frame_of_the_scripts_is_as_it_was)
