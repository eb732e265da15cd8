/* Every screen, in every language, in the least window and the usual one. */
#include "pictures/walk.h"

#include <glob.h>

#include "base/date.h"
#include "base/language.h"
#include "formats/trial_book.h"
#include "pictures/fit.h"
#include "pictures/script.h"
#include "screens/screens.h"
#include "support/sitting.h"
#include "support/support.h"
#include "widgets/prompt.h"

#define LONGEST_LINE 4096
/* More than any menu has. */
#define ROWS_TRIED 10

static struct sentence window, speak;
static bool seen[SCREENS];
static int faults;

static void
look(void)
{
    if (ui.navigation.screen == NULL)
        return;
    for (int name = 0; name < SCREENS; name++)
        seen[name] |= screen_types[name] == ui.navigation.screen->type;
    faults += fit_faults();
}

/* Without keys, which would change what the script goes on to. */
static void
look_at_help(void)
{
    bool was_helping = ui.helping;

    ui.helping = !ui.navigation.screen->type->takes_text;
    for (ui.help_page = 3; ui.help_page > 0;) {
        ui.help_page--;
        look();
    }
    ui.helping = was_helping;
    ui_draw(&ui);
}

/* A window keeps its way of input, but gets our size and colours. */
static void
obey(const char *line)
{
    if (strncmp(line, "window", strlen("window")) != 0)
        script_obey(line);
    else
        script_obey(sentence("%s%s%s%s", window.text,
                             strstr(line, "touch") ? " touch" : "",
                             strstr(line, "key-up") ? " key-up" : "",
                             strstr(line, "no-mouse") ? " no-mouse" : "")
                        .text);
    look();
}

static void
begin(void)
{
    script_begin();
    obey(speak.text);
    obey("window");
}

static void
walk_script(const char *path)
{
    FILE *file = fopen(path, "r");
    char line[LONGEST_LINE];

    HOLDS(file != NULL, "cannot read %s", path);
    begin();
    while (fgets(line, sizeof line, file) != NULL) {
        line[strcspn(line, "\n")] = '\0';
        if (strcmp(line, "picture") == 0)
            look_at_help();
        else if (strchr("|#", line[0]) == NULL &&
                 strncmp(line, "speak", strlen("speak")) != 0)
            obey(line);
    }
    fclose(file);
}

static void
walk_trials(void)
{
    begin();
    for (int number = 1; number <= TRIALS; number++) {
        obey(sentence("run trial %d", number).text);
        obey("keys i");
        obey("keys Esc");
    }
}

static void
walk_menus(void)
{
    static const enum screen_name menus[] = {SCREEN_TITLE, SCREEN_OPPONENTS,
                                             SCREEN_MORE, SCREEN_SETTINGS};

    begin();
    obey("run");
    for (int i = 0; i < COUNT(menus); i++) {
        sitting_go((struct route){.screen = menus[i]});
        for (int row = 0; row < ROWS_TRIED; row++)
            obey("keys Down");
    }
}

/* Each twist comes within so many days. */
static void
walk_dailies(void)
{
    begin();
    obey("run");
    for (int day = 0; day < TWISTS; day++) {
        ui.clock.unix_time += SECONDS_PER_DAY;
        sitting_go((struct route){.screen = SCREEN_TITLE});
        look();
        sitting_go((struct route){TO_MODE(MODE_DAILY)});
        look();
    }
}

static void
throw_times(int times, const char *angle_and_power)
{
    for (int i = 0; i < times; i++) {
        obey("wait 1000");
        obey(sentence("throw %s", angle_and_power).text);
        obey("wait");
    }
}

/* The lesson's second tries, and a trial that is lost. */
static void
walk_misses(void)
{
    begin();
    obey("run");
    obey("keys Enter");
    throw_times(1, "45 7.7");
    throw_times(1, "45 11.2");
    obey("wait 1000");
    obey("keys Tab");
    throw_times(6, "45 8");
    obey("run trial 6");
    throw_times(4, "20 7");
}

/* Each province's tips and its rival, a stage's card, and the ending. */
static void
walk_journey(void)
{
    begin();
    obey("run");
    for (int stage = 1; stage <= STAGES; stage++) {
        if (stage % STAGES_A_PROVINCE > 1)
            continue;

        struct saved_game run = {
            .record = stages_new_record(&ui.storage.home, stage, 0)};

        if (journey_has_rival(stage))
            record_add_rival(&run.record);
        for (int place = 0; place < STATIONS_A_STAGE; place++) {
            struct seat *own = &run.record.seat[0];

            if (stage < STAGES_A_PROVINCE || place % 5 == 0) {
                sitting_go((struct route){SCREEN_STAGE, .game = &run});
                look();
            }
            own->attempt[own->attempts++] = station_attempt(
                journey_station(journey_first_station(stage) + place),
                (enum call)(place % CALLS));
        }
        sitting_go((struct route){SCREEN_STAGE_CARD, .game = &run});
        obey("wait");
    }
    for (int page = 0; page <= PROVINCES; page++) {
        obey("keys Enter");
        obey("wait");
    }
    sitting_go((struct route){SCREEN_STAGE, .stage = 1});
    look_at_help();
    throw_times(STATION_MOST_ARROWS, "80 6");
}

/* States of screens that no picture shows. */
static void
walk_byways(void)
{
    static const char *const lines[] = {
        "saved match 0 OOOOOOOOOOOOOOOOOOOOOOOO master untimed",
        "saved daily 0 xxx",
        "run",
        "run scores",
        "keys Left",
        "keys Enter",
        "keys s",
        "keys Esc",
        "seated Cup",
        "run",
        "run banquet",
        "keys w",
        "run settings",
        "keys Down Down Left",
        "keys Down Right",
        "behind tmux",
        NULL};

    begin();
    for (const char *const *line = lines; *line != NULL; line++)
        obey(*line);
    obey("run guest");
    obey("keys abcdefghijklmnopq");
    setenv("TOUHU_SCORES", "/no/such/folder", 1);
    obey("run banquet");
}

static void
walk(const char *size_and_colours)
{
    glob_t found;

    window = sentence("window %s", size_and_colours);
    HOLDS(glob(source_path("tests/pictures/scripts/*.txt").text, 0, NULL,
               &found) == 0,
          "no scripts");
    for (const struct language *language = languages; language->code != NULL;
         language++) {
        speak = sentence("speak %s", language->code);
        memset(seen, 0, sizeof seen);
        for (size_t i = 0; i < found.gl_pathc; i++)
            walk_script(found.gl_pathv[i]);
        walk_trials();
        walk_menus();
        walk_dailies();
        walk_misses();
        walk_journey();
        walk_byways();
        ck_assert_ptr_eq(language_in_use(), language);
        for (int name = SCREEN_TITLE; name < SCREENS; name++)
            HOLDS(seen[name], "no script comes to screen %d of route.h", name);
    }
    globfree(&found);
    HOLDS(faults == 0, "%d texts do not fit", faults);
}

START_TEST(all_text_is_translated_and_fits_40_by_12)
{
    walk("40 12 256");
    walk("40 12 8");
}
END_TEST

START_TEST(all_text_is_translated_and_fits_80_by_24)
{
    walk("80 24 256");
    walk("80 24 8");
}
END_TEST

/* Whichever window the English fits, as a prompt's brief or its full form. */
START_TEST(every_prompt_fits_where_its_english_does)
{
    int prompts = 0;

    sitting_start(PAINTED, "");
    for (const struct language *language = languages; language->code != NULL;
         language++) {
        for (const char *text = language->messages; *text != '\0'; text++) {
            int room =
                prompt_width(&ui.canvas, text) <= LEAST_COLS ? LEAST_COLS : 80;
            bool is_prompt = strchr(text, '{') != NULL;

            for (; *text != '\0'; text += strlen(text) + 1)
                HOLDS(!is_prompt || prompt_width(&ui.canvas, text) <= room,
                      "over %d columns: %s", room, text);
            prompts += is_prompt;
        }
    }
    ck_assert_int_gt(prompts, 0);
}
END_TEST

SUITE(walk, every_prompt_fits_where_its_english_does,
      all_text_is_translated_and_fits_40_by_12,
      all_text_is_translated_and_fits_80_by_24)
