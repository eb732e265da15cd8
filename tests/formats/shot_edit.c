/* The editor's changes to a shot. */
#include "formats/shot_edit.h"

#include "formats/trial_text.h"
#include "rules/journey.h"
#include "rules/shot.h"
#include "screens/editor/starts.h"
#include "support/support.h"

static void
check_reads_back(const struct trial *shot)
{
    char text[TRIAL_TEXT_SIZE];
    struct trial read;
    struct fault fault;

    trial_format_file(shot, text);
    HOLDS(trial_parse(text, strlen(text), &read, &fault), "%s\n%s", fault.text,
          text);
    HOLDS(trial_equal(shot, &read) &&
              field_equal(&shot->scene.field, &read.scene.field),
          "%s", text);
}

START_TEST(any_one_new_thing_leaves_a_shot_that_can_be_pinned)
{
    for (enum body_kind kind = 0; kind < BODY_KINDS; kind++) {
        struct trial shot = shot_empty();

        ck_assert(shot_add(&shot, kind, IGNORE_FAULT));
        HOLDS(shot_window_ms(&shot) >= SHOT_LEAST_WINDOW_MS, "%s",
              body_types[kind]->word);
    }
}
END_TEST

START_TEST(a_gong_brings_its_goal_and_title_and_takes_them_away)
{
    struct trial shot = shot_empty(), empty = shot;
    struct fault fault;

    ck_assert(shot_add(&shot, BODY_GONG, &fault));
    ck_assert_str_eq(shot.title, "Gong shot");
    ck_assert(shot.seals[0].kind == SEAL_BANKS);
    ck_assert(!shot_remove(&shot, 0, &fault));
    ck_assert_str_eq(fault.text, "there is no pot to hit");
    ck_assert(shot_remove(&shot, 1, &fault) && trial_equal(&shot, &empty));
}
END_TEST

START_TEST(a_thing_stops_at_the_edge_of_the_world)
{
    struct trial shot = shot_empty();

    ck_assert(shot_move(&shot, 0, 9999, 9999, IGNORE_FAULT));
    ck_assert_int_eq(body_bounds(&shot.scene.field.bodies[0]).right,
                     WORLD_WIDTH);
    ck_assert_int_eq(shot.scene.field.bodies[0].pot.stand, 500);
}
END_TEST

START_TEST(any_run_of_changes_leaves_a_trial_or_names_the_cause)
{
    struct rng rng = {22};
    struct trial shot = shot_empty();
    int refused = 0, dials[DIALS];

    for (int i = 0; i < 3000; i++) {
        int thing = rng_between(&rng, 0, shot.scene.field.count),
            deed = rng_between(&rng, 0, 9);
        struct trial before = shot;
        struct fault fault = {""};
        bool changed = true;

        if (thing == shot.scene.field.count)
            thing = WHOLE_SCENE;

        int count = shot_dials(&shot, thing, dials);

        if (deed == 0)
            changed = shot_add(
                &shot, (enum body_kind)rng_between(&rng, 0, BODY_KINDS - 1),
                &fault);
        else if (deed == 1 && thing != WHOLE_SCENE)
            changed = shot_remove(&shot, thing, &fault);
        else if (deed == 2)
            shot_next_goal(&shot);
        else if (deed < 6 && thing != WHOLE_SCENE)
            changed = shot_move(&shot, thing, rng_between(&rng, -100, 1700),
                                rng_between(&rng, -100, 900), &fault);
        else if (count > 0)
            changed = shot_turn_dial(&shot, thing,
                                     dials[rng_between(&rng, 0, count - 1)],
                                     2 * rng_between(&rng, 0, 1) - 1, &fault);
        HOLDS(changed || (fault.text[0] != '\0' && trial_equal(&shot, &before)),
              "change %d", i);
        refused += !changed;
        check_reads_back(&shot);
    }
    ck_assert(refused > 0 && refused < 1000);
}
END_TEST

START_TEST(every_scene_can_start_a_shot)
{
    struct rng rng = {22};

    for (int start = 0; start < starts_count(STAGES); start++) {
        struct trial shot = starts_shot(start, &rng);

        check_reads_back(&shot);
    }
}
END_TEST

SUITE(shot_edit, any_one_new_thing_leaves_a_shot_that_can_be_pinned,
      a_gong_brings_its_goal_and_title_and_takes_them_away,
      a_thing_stops_at_the_edge_of_the_world,
      any_run_of_changes_leaves_a_trial_or_names_the_cause,
      every_scene_can_start_a_shot)
