#include "rules/scene.h"

#include <string.h>

#include "base/name.h"
#include "base/text.h"
#include "base/translate.h"
#include "base/typed.h"
#include "physics/body_text.h"
#include "physics/flight.h"

#define STEPS_A_TENTH (STEPS_PER_SECOND / 10)
/* Nothing solid may come nearer, or the arrow could start inside it. */
#define CLEAR_OF_THROWER (HAND_X + ARROW_LENGTH / 2 + 20)
/* This gap exceeds one step of any swing, so no arrow's tip is pinched. */
#define CLEARANCE 40

enum setting { SET_VENUE, SET_WIND, SET_GUST, SET_PERIOD, SETTINGS };

static const struct quantity settings[SETTINGS] = {
    {"venue", 0, 0, 0},
    {"wind", 0, -SCENE_MOST_WIND, SCENE_MOST_WIND},
    {"gust", 0, 1, SCENE_MOST_WIND},
    {"period", 1, 15, 60}};

static const char *const venue_words[VENUES] = {
    "room", "hall", "courtyard", "grove", "temple", "street", "lake", "wilds"};

static bool
take_setting(struct scene *scene, enum setting setting, const struct line *line,
             struct fault *fault)
{
    int value = 0;

    if (line->words != 2)
        return fault_set(fault, _("expected '%s VALUE'"),
                         settings[setting].name);
    if (scene->settings >> setting & 1)
        return fault_set(fault, _("a second '%s' line"),
                         settings[setting].name);
    scene->settings |= 1U << setting;
    if (setting == SET_VENUE) {
        if (!word_choose("venue", line->word[1], venue_words, VENUES, &value,
                         fault))
            return false;
        scene->venue = (enum venue)value;
        return true;
    }
    if (!typed_number(&settings[setting],
                      setting == SET_PERIOD ? UNIT_SECONDS : UNIT_NONE,
                      line->word[1], &value, fault))
        return false;
    if (setting == SET_WIND)
        scene->field.wind = value * WIND_STEP;
    else if (setting == SET_GUST)
        scene->field.gust.reach = value * WIND_STEP;
    else
        scene->period = value * STEPS_A_TENTH;
    return true;
}

static bool
could_collide(const struct body *a, const struct body *b)
{
    struct bounds p = body_bounds(a), q = body_bounds(b);

    return body_is_solid(a) && body_is_solid(b) && a->kind != BODY_WATER &&
           b->kind != BODY_WATER &&
           (a->swing.reach > 0 || b->swing.reach > 0) &&
           p.left < q.right + CLEARANCE && q.left < p.right + CLEARANCE &&
           p.bottom < q.top + CLEARANCE && q.bottom < p.top + CLEARANCE;
}

static int
leftmost_for(const struct body *body)
{
    return body->kind == BODY_WATER ? WATER_LEFTMOST : CLEAR_OF_THROWER;
}

int
scene_overreach(const struct body *body)
{
    struct bounds bounds = body_bounds(body);

    if (body->kind == BODY_RAFTERS || body->kind == BODY_LEDGE)
        return 0;
    if (bounds.left < leftmost_for(body))
        return bounds.left - leftmost_for(body);
    return body_types[body->kind]->is_land
               ? 0
               : GREATER(bounds.right - WORLD_WIDTH, 0);
}

static bool
place_body(struct field *field, const struct body *body, struct fault *fault)
{
    struct bounds bounds = body_bounds(body);

    if (scene_overreach(body) != 0)
        return fault_set(
            fault,
            _("it reaches from x %d to %d, but must stay within %d to %d"),
            bounds.left, bounds.right, leftmost_for(body), WORLD_WIDTH);
    for (int i = 0; i < field->count; i++)
        if (could_collide(body, &field->bodies[i]))
            return fault_set(fault,
                             _("what swings must stay %d clear of all else, "
                               "and this meets the %s"),
                             CLEARANCE,
                             body_types[field->bodies[i].kind]->word);
    return field_add(field, *body) ||
           fault_set(fault, _("more than %d things in one scene"),
                     FIELD_MOST_BODIES);
}

bool
scene_take_line(struct scene *scene, const struct line *line,
                struct fault *fault)
{
    struct body body;

    for (enum setting setting = 0; setting < SETTINGS; setting++)
        if (name_equal(line->word[0], settings[setting].name))
            return take_setting(scene, setting, line, fault);
    return body_parse(line, &body, fault) &&
           place_body(&scene->field, &body, fault);
}

bool
scene_finish(struct scene *scene, struct fault *fault)
{
    struct field *field = &scene->field;

    if (scene->period == 0)
        scene->period = SCENE_USUAL_PERIOD;
    if (field->gust.reach > 0)
        field->gust.period = scene->period;
    for (int i = 0; i < field->count; i++)
        if (field->bodies[i].swing.reach > 0)
            field->bodies[i].swing.period = scene->period;
    if (field_ceiling(field) > 0 &&
        field_ceiling(field) <=
            field_footing(field) + HAND_Y + ARROW_LENGTH / 2)
        return fault_set(fault, _("the ledge is too near the rafters"));
    if (!(scene->settings >> SET_VENUE & 1))
        return fault_set(fault, _("no '%s' line"), "venue");
    return field_nearest_target(field, 0) != NULL ||
           fault_set(fault, _("there is no pot to hit"));
}

bool
scene_parse(const char *text, struct scene *scene, struct fault *fault)
{
    struct lines lines = lines_begin(text, strlen(text));
    struct line line;

    *scene = (struct scene){0};
    while (lines_next(&lines, &line))
        if (!scene_take_line(scene, &line, fault))
            return false;
    return scene_finish(scene, fault);
}

void
scene_format(const struct scene *scene, const char *prefix, char *text,
             size_t size)
{
    const struct field *field = &scene->field;

    text_append(text, size, "%svenue %s\n", prefix, venue_words[scene->venue]);
    if (field->wind != 0)
        text_append(text, size, "%swind %d\n", prefix, field->wind / WIND_STEP);
    if (field->gust.reach != 0)
        text_append(text, size, "%sgust %d\n", prefix,
                    field->gust.reach / WIND_STEP);
    if (field_period(field) != 0)
        text_append(
            text, size, "%speriod %s\n", prefix,
            decimal_format(field_period(field) / STEPS_A_TENTH, 1).text);
    for (int i = 0; i < field->count; i++)
        text_append(text, size, "%s%s\n", prefix,
                    body_format(&field->bodies[i]).text);
}
