#include "physics/body_text.h"

#include "base/name.h"
#include "base/translate.h"
#include "base/typed.h"

#define MOST_TRAITS 10
#define USUAL_EAR (POT_EAR_OUTER - POT_EAR_INNER)
/* In place of a usual value. */
#define NEEDED (-1)

enum trait {
    X,
    Y,
    HEIGHT,
    RADIUS,
    TILT,
    STAND,
    MOUTH,
    EARS,
    EARLESS,
    DECOY,
    SWING,
    PHASE,
    TRAITS
};

static const char *const trait_words[TRAITS] = {
    "x",     "y",    "height",  "radius", "tilt",  "stand",
    "mouth", "ears", "earless", "decoy",  "swing", "phase"};

/* A range of 0 to 1 is a word that stands alone. A list ends with no range. */
struct limits {
    enum trait trait;
    int least, most, usual;
};

static const struct {
    const char *word;
    struct limits traits[MOST_TRAITS + 1];
} kinds[BODY_KINDS] = {
    [BODY_POT] = {"pot",
                  {{X, 400, 1600, NEEDED},
                   {STAND, 0, 500, 0},
                   {HEIGHT, 140, POT_HEIGHT, POT_HEIGHT},
                   {MOUTH, 30, 140, 2 * POT_MOUTH},
                   {EARS, USUAL_EAR, 90, USUAL_EAR},
                   {EARLESS, 0, 1, 0},
                   {DECOY, 0, 1, 0},
                   {SWING, 0, 250, 0},
                   {PHASE, 0, 99, 0}}},
    [BODY_SCREEN] = {"screen",
                     {{X, 400, 1600, NEEDED}, {HEIGHT, 200, 760, NEEDED}}},
    [BODY_RAFTERS] = {"rafters", {{HEIGHT, 400, 760, NEEDED}}},
    [BODY_GATE] = {"gate",
                   {{X, 400, 1600, NEEDED},
                    {Y, 160, 760, NEEDED},
                    {RADIUS, 60, 160, 100}}},
    [BODY_GONG] = {"gong",
                   {{X, 400, 1600, NEEDED},
                    {Y, 100, 800, NEEDED},
                    {RADIUS, 60, 160, 100},
                    {TILT, 0, 179, 90},
                    {SWING, 0, 250, 0},
                    {PHASE, 0, 99, 0}}},
    [BODY_DRUM] = {"drum",
                   {{X, 400, 1600, NEEDED},
                    {HEIGHT, 80, 400, 140},
                    {RADIUS, 60, 160, 100}}},
    [BODY_CANOPY] = {"canopy",
                     {{X, 400, 1600, NEEDED},
                      {Y, 200, 780, NEEDED},
                      {RADIUS, 60, 400, 140}}},
    [BODY_LANTERN] = {"lantern",
                      {{X, 400, 1600, NEEDED},
                       {Y, 120, 780, NEEDED},
                       {SWING, 0, 250, 0},
                       {PHASE, 0, 99, 0}}},
    [BODY_RING] = {"ring",
                   {{X, 400, 1600, NEEDED},
                    {Y, 60, 780, NEEDED},
                    {SWING, 0, 250, 0},
                    {PHASE, 0, 99, 0}}},
};

/* BODY_KINDS for any other word. */
static enum body_kind
body_kind_named(const char *word)
{
    int kind = 0;

    while (kind < BODY_KINDS && !name_equal(word, kinds[kind].word))
        kind++;
    return (enum body_kind)kind;
}

const char *
body_kind_word(enum body_kind kind)
{
    return kinds[kind].word;
}

static struct body
body_from(enum body_kind kind, const int value[TRAITS])
{
    struct body body = {
        kind, .swing = {value[SWING], 0, value[SWING] > 0 ? value[PHASE] : 0}};

    if (kind == BODY_POT)
        body.pot =
            (struct pot){.x = value[X],
                         .stand = value[STAND],
                         .slim = POT_MOUTH - value[MOUTH] / 2,
                         .squat = POT_HEIGHT - value[HEIGHT],
                         .flare = value[EARLESS] ? 0 : value[EARS] - USUAL_EAR,
                         .bead = true,
                         .earless = value[EARLESS],
                         .hung = value[SWING] > 0,
                         .decoy = value[DECOY]};
    else if (kind == BODY_RAFTERS)
        body.rafters_height = value[HEIGHT];
    else /* none has both a y and a height */
        body.prop = (struct prop){value[X], value[Y] + value[HEIGHT],
                                  value[RADIUS], value[TILT]};
    return body;
}

static int
trait_of(const struct body *body, enum trait trait)
{
    const struct pot *pot = &body->pot;
    const struct prop *prop = &body->prop;

    if (trait == SWING || trait == PHASE)
        return trait == SWING ? body->swing.reach : body->swing.phase;
    if (body->kind == BODY_RAFTERS)
        return body->rafters_height;
    if (body->kind != BODY_POT)
        return (const int[TRAITS]){[X] = prop->x,
                                   [Y] = prop->y,
                                   [HEIGHT] = prop->y,
                                   [RADIUS] = prop->radius,
                                   [TILT] = prop->tilt}[trait];
    return (const int[TRAITS]){[X] = pot->x,
                               [STAND] = pot->stand,
                               [HEIGHT] = POT_HEIGHT - pot->squat,
                               [MOUTH] = 2 * (POT_MOUTH - pot->slim),
                               [EARS] = USUAL_EAR + pot->flare,
                               [EARLESS] = pot->earless,
                               [DECOY] = pot->decoy}[trait];
}

static const struct limits *
find_trait(enum body_kind kind, const char *word, struct fault *fault)
{
    struct sentence known = {""};

    for (const struct limits *limits = kinds[kind].traits; limits->most > 0;
         limits++)
        if (name_equal(word, trait_words[limits->trait]))
            return limits;
    for (const struct limits *limits = kinds[kind].traits; limits->most > 0;
         limits++)
        text_append(known.text, sizeof known.text, "%s%s",
                    known.text[0] ? ", " : "", trait_words[limits->trait]);
    fault_set(fault, _("'%s' takes no '%s', but only: %s"), kinds[kind].word,
              text_excerpt(word).text, known.text);
    return NULL;
}

/* A word that stands alone may still be followed by one such as "yes". */
static int
take_switch(const struct line *line, int *word)
{
    int value =
        *word + 1 < line->words ? typed_switch(line->word[*word + 1]) : -1;

    *word += value >= 0;
    return value != 0;
}

/* Moves `word` on to the trait's number. */
static bool
take_value(const struct line *line, int *word, const struct limits *limits,
           int *value, struct fault *fault)
{
    const struct quantity quantity = {trait_words[limits->trait], 0,
                                      limits->least, limits->most};
    enum unit unit = limits->trait == TILT    ? UNIT_DEGREES
                     : limits->trait == PHASE ? UNIT_PER_CENT
                                              : UNIT_NONE;
    int64_t number;

    if (++*word == line->words)
        return fault_set(fault, _("%s needs a value"), quantity.name);
    if (!typed_number(&quantity, unit, line->word[*word], &number, fault))
        return false;
    if (limits->trait == MOUTH && number % 2 != 0)
        return fault_set(fault, _("a mouth's width must be even"));
    *value = (int)number;
    return true;
}

bool
body_parse(const struct line *line, struct body *body, struct fault *fault)
{
    enum body_kind kind = body_kind_named(line->word[0]);
    const struct limits *limits;
    int value[TRAITS] = {0};
    bool given[TRAITS] = {false};

    if (kind == BODY_KINDS)
        return fault_set(fault, _("unknown word '%s'"),
                         text_excerpt(line->word[0]).text);
    for (int word = 1; word < line->words; word++) {
        limits = find_trait(kind, line->word[word], fault);
        if (limits == NULL)
            return false;
        if (given[limits->trait])
            return fault_set(fault, _("'%s' is given twice"),
                             trait_words[limits->trait]);
        given[limits->trait] = true;
        if (limits->most == 1)
            value[limits->trait] = take_switch(line, &word);
        else if (!take_value(line, &word, limits, &value[limits->trait], fault))
            return false;
    }
    for (limits = kinds[kind].traits; limits->most > 0; limits++) {
        if (!given[limits->trait] && limits->usual == NEEDED)
            return fault_set(fault, _("'%s' needs '%s'"), kinds[kind].word,
                             trait_words[limits->trait]);
        if (!given[limits->trait])
            value[limits->trait] = limits->usual;
    }
    *body = body_from(kind, value);
    return true;
}

struct sentence
body_format(const struct body *body)
{
    struct sentence line = sentence("%s", kinds[body->kind].word);

    for (const struct limits *limits = kinds[body->kind].traits;
         limits->most > 0; limits++) {
        int value = trait_of(body, limits->trait);

        if (value != limits->usual)
            text_append(line.text, sizeof line.text, " %s",
                        trait_words[limits->trait]);
        if (value != limits->usual && limits->most > 1)
            text_append(line.text, sizeof line.text, " %d", value);
    }
    return line;
}
