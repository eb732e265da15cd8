#include "formats/shot_edit.h"

#include <string.h>

#include "base/translate.h"
#include "formats/trial_text.h"
#include "physics/body_text.h"

#define SHOT_ARROWS 4
#define PLACE_STEP 40

static const struct {
    enum seal_kind kind;
    const char *words;
} goals[] = {
    {SEAL_HITS, N_("Land it in the pot")},
    {SEAL_BANKS, N_("Land it with a bounce")},
    {SEAL_DOUBLE_BANKS, N_("Land it with two bounces")},
    {SEAL_RINGS, N_("Land it through a ring")},
    {SEAL_GATES, N_("Land it through the gate")},
    {SEAL_EARS, N_("Land it in an ear")},
};

/* A shot is titled after the first of these that stands in it. `line` is how a
 * new one begins, and `goal` replaces the plain goal when one is added. */
static const struct thing {
    enum body_kind kind;
    enum seal_kind goal;
    const char *name, *title, *line;
} things[BODY_KINDS] = {
    {BODY_GONG, SEAL_BANKS, N_("Gong"), N_("Gong shot"), "gong x 1080 y 440"},
    {BODY_DRUM, SEAL_BANKS, N_("Drum"), N_("Drum shot"), "drum x 640"},
    {BODY_TURTLE, SEAL_BANKS, N_("Turtle"), N_("Turtle shot"),
     "turtle x 640 y 0"},
    {BODY_RING, SEAL_RINGS, N_("Ring"), N_("Ring shot"), "ring x 680 y 520"},
    {BODY_GATE, SEAL_GATES, N_("Gate"), N_("Gate shot"),
     "gate x 640 y 520 radius 140"},
    {BODY_ARCH, SEAL_NONE, N_("Arch"), N_("Arch shot"),
     "arch x 640 y 520 radius 130"},
    {BODY_LANTERN, SEAL_NONE, N_("Lantern"), N_("Lantern shot"),
     "lantern x 680 y 560"},
    {BODY_OVERHANG, SEAL_NONE, N_("Overhang"), N_("Overhang shot"),
     "overhang x 680 y 620"},
    {BODY_CRAG, SEAL_NONE, N_("Crag"), N_("Crag shot"),
     "crag x 600 height 400 radius 60"},
    {BODY_SCREEN, SEAL_NONE, N_("Screen"), N_("Lob shot"),
     "screen x 640 height 440"},
    {BODY_CANOPY, SEAL_NONE, N_("Canopy"), N_("Canopy shot"),
     "canopy x 680 y 660"},
    {BODY_RAFTERS, SEAL_NONE, N_("Rafters"), N_("Low shot"),
     "rafters height 640"},
    {BODY_LEDGE, SEAL_NONE, N_("Ledge"), N_("High shot"), "ledge height 160"},
    {BODY_WATER, SEAL_NONE, N_("Water"), N_("Water shot"),
     "water x 560 radius 240"},
    {BODY_POT, SEAL_NONE, N_("Pot"), N_("Plain shot"), "pot x 960"},
};

static bool
has_made_title(const struct trial *shot)
{
    for (int i = 0; i < COUNT(things); i++)
        if (strcmp(shot->title, things[i].title) == 0)
            return true;
    return shot->title[0] == '\0';
}

/* A title that a person wrote in the file is kept. */
static void
make_title(struct trial *shot)
{
    int i = 0;

    if (!has_made_title(shot))
        return;
    while (i < COUNT(things) - 1 &&
           field_bodies_of(&shot->scene.field, things[i].kind) == 0)
        i++;
    shot->title[0] = '\0';
    text_append(shot->title, sizeof shot->title, "%s", things[i].title);
}

/* The trial's own reader checks every rule, and sets the swings' periods. */
static bool
apply_if_valid(struct trial *shot, struct trial changed, struct fault *fault)
{
    char text[TRIAL_TEXT_SIZE];

    changed.scene.field.gust.period =
        changed.scene.field.gust.reach > 0 ? changed.scene.period : 0;
    for (struct body *body = changed.scene.field.bodies;
         body < changed.scene.field.bodies + changed.scene.field.count; body++)
        body->swing.period = body->swing.reach > 0 ? changed.scene.period : 0;
    make_title(&changed);
    trial_format_file(&changed, text);
    if (!trial_parse(text, strlen(text), &changed, fault))
        return fault_set(fault, "%s", strchr(fault->text, ' ') + 1);
    *shot = changed;
    return true;
}

/* The later seals ask for more of the same, or else for more hits. */
static struct trial
with_goal(struct trial shot, int goal)
{
    enum seal_kind kind = goals[goal].kind;

    shot.arrows = GREATER(shot.arrows, SEALS);
    for (int i = 0; i < SEALS; i++)
        shot.seals[i] = (struct seal){
            kind == SEAL_RINGS && i > 0 ? SEAL_HITS : kind, i + 1};
    shot.goal[0] = '\0';
    text_append(shot.goal, sizeof shot.goal, "%s", goals[goal].words);
    return shot;
}

static int
find_goal(enum seal_kind kind)
{
    int goal = COUNT(goals) - 1;

    while (goal > 0 && goals[goal].kind != kind)
        goal--;
    return goal;
}

/* If a goal has lost what it needs, the plain one takes its place. */
static bool
apply_with_any_goal(struct trial *shot, struct trial changed,
                    struct fault *fault)
{
    return apply_if_valid(shot, changed, fault) ||
           apply_if_valid(shot, with_goal(changed, 0), fault);
}

static const struct thing *
thing_of(enum body_kind kind)
{
    const struct thing *thing = things;

    while (thing->kind != kind)
        thing++;
    return thing;
}

const char *
shot_thing_name(enum body_kind kind)
{
    return _(thing_of(kind)->name);
}

static struct body
new_body(enum body_kind kind)
{
    const char *text = thing_of(kind)->line;
    struct lines lines = lines_begin(text, strlen(text));
    struct body body = {0};
    struct line line;

    lines_next(&lines, &line);
    body_parse(&line, &body, IGNORE_FAULT);
    return body;
}

struct trial
shot_of_field(enum venue venue, const struct field *field)
{
    static const enum seal_kind kinds[FINE_WAYS] = {
        [FINE_RING] = SEAL_RINGS, [FINE_BANK] = SEAL_BANKS};
    struct trial shot = {.scene = {venue, *field,
                                   .period = field_period(field) > 0
                                                 ? field_period(field)
                                                 : SCENE_USUAL_PERIOD},
                         .arrows = SHOT_ARROWS};

    apply_with_any_goal(&shot,
                        with_goal(shot, find_goal(kinds[field->fine_way])),
                        IGNORE_FAULT);
    return shot;
}

struct trial
shot_empty(void)
{
    struct field field = {0};

    field_add(&field, new_body(BODY_POT));
    return shot_of_field(VENUE_COURTYARD, &field);
}

static bool
overlaps_another(const struct field *field, const struct body *body)
{
    struct bounds own = body_bounds(body);

    for (int i = 0; i < field->count; i++) {
        struct bounds other = body_bounds(&field->bodies[i]);

        if (field->bodies[i].kind != BODY_WATER && own.left < other.right &&
            other.left < own.right && own.bottom < other.top &&
            other.bottom < own.top)
            return true;
    }
    return false;
}

/* Places are tried to each side in turn, at first only those that are clear. */
bool
shot_add(struct trial *shot, enum body_kind kind, struct fault *fault)
{
    const int places = 2 * WORLD_WIDTH / PLACE_STEP;
    enum seal_kind goal = thing_of(kind)->goal;
    struct body usual = new_body(kind);

    if (shot->scene.field.count == FIELD_MOST_BODIES)
        return fault_set(fault, _("a scene has room for only %d things"),
                         FIELD_MOST_BODIES);
    for (int i = 0; i < 2 * places; i++) {
        int shift = (i % places + 1) / 2 * (i % 2 ? PLACE_STEP : -PLACE_STEP);
        struct body body = body_with_trait(&usual, TRAIT_X,
                                           body_trait(&usual, TRAIT_X) + shift);
        struct trial changed = *shot;

        field_add(&changed.scene.field, body);
        if (strcmp(shot->goal, goals[0].words) == 0 && goal != SEAL_NONE)
            changed = with_goal(changed, find_goal(goal));
        if ((i >= places || !overlaps_another(&shot->scene.field, &body)) &&
            apply_if_valid(shot, changed, fault))
            return true;
    }
    return fault_set(fault, _("there is no room for it"));
}

bool
shot_remove(struct trial *shot, int thing, struct fault *fault)
{
    struct trial changed = *shot;
    struct field *field = &changed.scene.field;

    memmove(field->bodies + thing, field->bodies + thing + 1,
            (size_t)(--field->count - thing) * sizeof *field->bodies);
    return apply_with_any_goal(shot, changed, fault);
}

enum trait
shot_upward_trait(enum body_kind kind)
{
    if (kind == BODY_POT)
        return TRAIT_STAND;
    return body_trait_range(kind, TRAIT_Y) != NULL ? TRAIT_Y : TRAIT_HEIGHT;
}

/* Changes a body, and pushes it back inside the world if it now reaches out. */
static bool
replace_body(struct trial *shot, int thing, struct body body,
             struct fault *fault)
{
    struct trial changed = *shot;

    changed.scene.field.bodies[thing] = body_with_trait(
        &body, TRAIT_X, body_trait(&body, TRAIT_X) - scene_overreach(&body));
    return apply_with_any_goal(shot, changed, fault);
}

bool
shot_move(struct trial *shot, int thing, int x, int y, struct fault *fault)
{
    struct body body =
        body_with_trait(&shot->scene.field.bodies[thing], TRAIT_X, x);

    return replace_body(shot, thing,
                        body_with_trait(&body, shot_upward_trait(body.kind), y),
                        fault);
}

int
shot_dials(const struct trial *shot, int thing, int dials[DIALS])
{
    int count = 0;

    if (thing == WHOLE_SCENE) {
        for (int dial = DIAL_VENUE; dial < DIALS; dial++)
            dials[count++] = dial;
        return count;
    }

    const struct body *body = &shot->scene.field.bodies[thing];

    for (const struct trait_range *range = body_types[body->kind]->traits;
         range->most > 0; range++)
        if (range->trait != TRAIT_X &&
            range->trait != shot_upward_trait(body->kind) &&
            (range->trait != TRAIT_PHASE || body_swings(body)))
            dials[count++] = (int)range->trait;
    return count;
}

int
shot_dial_value(const struct trial *shot, int thing, int dial)
{
    const struct field *field = &shot->scene.field;

    switch (dial) {
    case DIAL_VENUE:
        return (int)shot->scene.venue;
    case DIAL_WIND:
        return field->wind / WIND_STEP;
    case DIAL_GUST:
        return field->gust.reach / WIND_STEP;
    case DIAL_ARROWS:
        return shot->arrows;
    default:
        return body_trait(&field->bodies[thing], (enum trait)dial);
    }
}

/* A venue and a tilt go round, and a flag changes in either direction. */
bool
shot_turn_dial(struct trial *shot, int thing, int dial, int direction,
               struct fault *fault)
{
    int step = dial == DIAL_VENUE || dial == DIAL_ARROWS ? 1
               : dial == TRAIT_TILT                      ? 5
                                                         : 10;
    int old = shot_dial_value(shot, thing, dial),
        value = old + direction * step;
    struct trial changed = *shot;

    if (thing != WHOLE_SCENE) {
        const struct body *body = &shot->scene.field.bodies[thing];
        int most = body_trait_range(body->kind, (enum trait)dial)->most;

        if (dial == TRAIT_TILT)
            value = (value + most + 1) % (most + 1);
        return replace_body(
            shot, thing,
            body_with_trait(body, (enum trait)dial, most == 1 ? !old : value),
            fault);
    }
    if (dial == DIAL_VENUE)
        changed.scene.venue = (enum venue)((value + VENUES) % VENUES);
    else if (dial == DIAL_WIND)
        changed.scene.field.wind =
            CLAMP(value, -SCENE_MOST_WIND, SCENE_MOST_WIND) * WIND_STEP;
    else if (dial == DIAL_GUST)
        changed.scene.field.gust.reach =
            CLAMP(value, 0, SCENE_MOST_WIND) * WIND_STEP;
    else
        changed.arrows = CLAMP(value, SEALS, TRIAL_MOST_ARROWS);
    return apply_if_valid(shot, changed, fault);
}

void
shot_next_goal(struct trial *shot)
{
    int goal = find_goal(shot->seals[0].kind);

    for (int i = 1; i <= COUNT(goals); i++)
        if (apply_if_valid(shot, with_goal(*shot, (goal + i) % COUNT(goals)),
                           IGNORE_FAULT))
            return;
}
