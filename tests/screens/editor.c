/* The editor, by keys, by mouse and by touch. */
#include "formats/trial_text.h"
#include "rules/shot.h"
#include "support/sitting.h"
#include "support/support.h"

#define SHOWS(text) CONTAINS(sitting_text(), text)
#define PHONE                                                                  \
    ((struct display){.cols = 40,                                              \
                      .rows = 12,                                              \
                      .colours = 8,                                            \
                      .unicode = true,                                         \
                      .mouse = true,                                           \
                      .touch = true})

static const struct body *const bodies = ui.draft.shot.scene.field.bodies;

static void
begin(struct display display, const char *arguments)
{
    fresh_shared_folder();
    fresh_home();
    sitting_start(display, arguments);
    sitting_wait(SECONDS(1));
}

static void
tap(const char *text)
{
    sitting_wait(SECONDS(1));
    sitting_click_on(text);
    sitting_wait(SECONDS(1));
}

static void
point(enum event_type type, double x, double y)
{
    sitting_send((struct event){type,
                                .col = viewport_col(&ui.canvas.viewport, x),
                                .row = viewport_row(&ui.canvas.viewport, y)});
}

START_TEST(a_shot_is_made_proved_and_pinned_by_taps_alone)
{
    struct window_search search = {0};

    begin(PHONE, "edit");
    tap("add");
    tap("Drum");
    SHOWS("window 133 ms");
    while (!search.done)
        window_search_more(&search, &ui.draft.shot);
    tap("try it");
    sitting_miss(4);
    SHOWS("Land it to pin it");
    tap("again");
    sitting_throw(search.throw.launch);
    sitting_miss(3);
    tap("pin it");
    tap("Everyone");
    SHOWS("Drum shot");
    SHOWS("No answer yet");
    ck_assert_int_eq(count_files(getenv("TOUHU_SCORES")), 1);
    sitting_end();
}
END_TEST

START_TEST(a_drag_is_one_step_to_undo_and_a_tap_brings_the_thing)
{
    begin(IN_LINES, "edit");

    int x = bodies[0].pot.x;

    point(EVENT_PRESS, x, 100);
    ck_assert_int_eq(ui.draft.undos, 0);
    for (int dx = 100; dx <= 300; dx += 100)
        point(EVENT_DRAG, x + dx, 100 + dx);
    point(EVENT_RELEASE, x + 300, 400);
    ck_assert(abs(bodies[0].pot.x - x - 300) <= 20 &&
              abs(bodies[0].pot.stand - 300) <= 40);
    point(EVENT_PRESS, 600, 100);
    point(EVENT_RELEASE, 600, 100);
    ck_assert(abs(bodies[0].pot.x - 600) <= 20 && bodies[0].pot.stand == 0);
    sitting_type("uu");
    ck_assert(bodies[0].pot.x == x && ui.draft.undos == 0);
    sitting_end();
}
END_TEST

START_TEST(keys_move_turn_and_remove_and_the_draft_outlasts_the_visit)
{
    begin(IN_LINES, "edit");
    sitting_type("ajl\r");
    sitting_wait(SECONDS(1));
    sitting_type("kld++");
    ck_assert(bodies[1].kind == BODY_GONG && bodies[1].prop.x == 1100 &&
              bodies[1].prop.y == 460 && bodies[1].prop.tilt == 100);
    sitting_type("\td-");
    SHOWS("wind -10");
    sitting_type("\tx");
    SHOWS("there is no pot to hit");

    struct trial left = ui.draft.shot;

    sitting_end();
    sitting_start(IN_LINES, "edit");
    ck_assert(trial_equal(&ui.draft.shot, &left));
    sitting_end();
}
END_TEST

START_TEST(a_file_is_written_only_when_asked_and_loses_nothing)
{
    struct trial before, after;
    struct file old, backup;
    struct path path = write_trial("arrows 2\nseal hits 1\nseal hits 2\nseal "
                                   "points 5\nvenue lake\npot x 900 # mine\n",
                                   &before);

    ck_assert(file_read(path.text, &old) == 0);
    begin(IN_LINES, sentence("edit %s", path.text).text);
    sitting_press(KEY_CODE_RIGHT);
    CONTAINS(ui.exit_message.part[EXIT_SHOT], "are only in");
    ck_assert(trial_file_load(path.text, &after, IGNORE_FAULT) &&
              trial_equal(&before, &after));
    sitting_press('w');
    ck_assert_str_eq(ui.exit_message.part[EXIT_SHOT], "");
    before.scene.field.bodies[0].pot.x += 20;
    ck_assert(trial_file_load(path.text, &after, IGNORE_FAULT) &&
              trial_equal(&before, &after));
    sitting_type("lw");
    ck_assert(file_read(sentence("%s~", path.text).text, &backup) == 0);
    ck_assert_str_eq(backup.text, old.text);
    sitting_end();
    sitting_start(IN_LINES, "edit");
    ck_assert_str_eq(ui.draft.shot.title, "Plain shot");
    sitting_end();
}
END_TEST

START_TEST(any_input_leaves_a_trial)
{
    static const char keys[] = "aaxxdd++--guo\t\t\thjkl\r\r";
    char text[TRIAL_TEXT_SIZE];
    struct rng rng = {22};
    struct trial read;

    begin(PHONE, "edit");
    for (int i = 0; i < 3000; i++) {
        if (rng_between(&rng, 0, 2) > 0)
            sitting_press(keys[rng_between(&rng, 0, (int)strlen(keys) - 1)]);
        else
            sitting_send((struct event){rng_between(&rng, 0, 1) ? EVENT_PRESS
                                                                : EVENT_DRAG,
                                        .col = rng_between(&rng, -5, 45),
                                        .row = rng_between(&rng, -5, 15)});
        if (ui.navigation.screen->type->throws) {
            sitting_go((struct route){.screen = SCREEN_EDITOR});
            ui.clock.now += SECONDS(1);
        }
        trial_format_file(&ui.draft.shot, text);
        HOLDS(trial_parse(text, strlen(text), &read, IGNORE_FAULT), "%s", text);
    }
    ck_assert_int_gt(ui.draft.undos, 20);
    sitting_end();
}
END_TEST

SUITE(editor, a_shot_is_made_proved_and_pinned_by_taps_alone,
      a_drag_is_one_step_to_undo_and_a_tap_brings_the_thing,
      keys_move_turn_and_remove_and_the_draft_outlasts_the_visit,
      a_file_is_written_only_when_asked_and_loses_nothing,
      any_input_leaves_a_trial)
