#include "physics/body_text.h"

#include "base/name.h"
#include "base/translate.h"
#include "base/typed.h"

static const char *const trait_words[TRAITS] = {
    "x",    "y",       "height", "radius",  "tilt",  "stand", "mouth",
    "ears", "earless", "decoy",  "perched", "swing", "phase"};

static struct body
body_from(enum body_kind kind, const int value[TRAITS])
{
    struct body body = {
        kind, .swing = {value[TRAIT_SWING], 0,
                        value[TRAIT_SWING] > 0 ? value[TRAIT_PHASE] : 0}};

    if (kind == BODY_POT)
        body.pot = (struct pot){
            .x = value[TRAIT_X],
            .stand = value[TRAIT_STAND],
            .slim = POT_MOUTH - value[TRAIT_MOUTH] / 2,
            .squat = POT_HEIGHT - value[TRAIT_HEIGHT],
            .flare =
                value[TRAIT_EARLESS] ? 0 : value[TRAIT_EARS] - POT_EAR_WIDTH,
            .bead = true,
            .earless = value[TRAIT_EARLESS],
            .hung = value[TRAIT_SWING] > 0 && !value[TRAIT_PERCHED],
            .perched = value[TRAIT_PERCHED],
            .decoy = value[TRAIT_DECOY]};
    else if (kind == BODY_RAFTERS)
        body.rafters_height = value[TRAIT_HEIGHT];
    else /* no kind has both a y and a height */
        body.prop =
            (struct prop){value[TRAIT_X], value[TRAIT_Y] + value[TRAIT_HEIGHT],
                          value[TRAIT_RADIUS], value[TRAIT_TILT]};
    return body;
}

int
body_trait(const struct body *body, enum trait trait)
{
    const struct pot *pot = &body->pot;
    const struct prop *prop = &body->prop;

    if (trait == TRAIT_SWING || trait == TRAIT_PHASE)
        return trait == TRAIT_SWING ? body->swing.reach : body->swing.phase;
    if (body->kind == BODY_RAFTERS)
        return body->rafters_height;
    if (body->kind != BODY_POT)
        return (const int[TRAITS]){[TRAIT_X] = prop->x,
                                   [TRAIT_Y] = prop->y,
                                   [TRAIT_HEIGHT] = prop->y,
                                   [TRAIT_RADIUS] = prop->radius,
                                   [TRAIT_TILT] = prop->tilt}[trait];
    return (const int[TRAITS]){[TRAIT_X] = pot->x,
                               [TRAIT_STAND] = pot->stand,
                               [TRAIT_HEIGHT] = POT_HEIGHT - pot->squat,
                               [TRAIT_MOUTH] = 2 * (POT_MOUTH - pot->slim),
                               [TRAIT_EARS] = POT_EAR_WIDTH + pot->flare,
                               [TRAIT_EARLESS] = pot->earless,
                               [TRAIT_DECOY] = pot->decoy,
                               [TRAIT_PERCHED] = pot->perched}[trait];
}

const struct trait_range *
body_trait_range(enum body_kind kind, enum trait trait)
{
    const struct trait_range *range = body_types[kind]->traits;

    while (range->most > 0 && range->trait != trait)
        range++;
    return range->most > 0 ? range : NULL;
}

struct body
body_with_trait(const struct body *body, enum trait trait, int wanted)
{
    int value[TRAITS] = {0};

    for (const struct trait_range *range = body_types[body->kind]->traits;
         range->most > 0; range++)
        value[range->trait] = range->trait == trait
                                  ? CLAMP(wanted, range->least, range->most)
                                  : body_trait(body, range->trait);
    return body_from(body->kind, value);
}

static const struct trait_range *
find_trait(enum body_kind kind, const char *word, struct fault *fault)
{
    struct sentence known = {""};

    for (const struct trait_range *range = body_types[kind]->traits;
         range->most > 0; range++) {
        if (name_equal(word, trait_words[range->trait]))
            return range;
        text_add_to_list(&known, trait_words[range->trait]);
    }
    fault_set(fault, _("'%s' takes no '%s', but only: %s"),
              body_types[kind]->word, text_excerpt(word).text, known.text);
    return NULL;
}

/* A trait that takes no number may still be followed by "yes" or "no". */
static int
take_switch(const struct line *line, int *word)
{
    int value =
        *word + 1 < line->words ? typed_switch(line->word[*word + 1]) : -1;

    *word += value >= 0;
    return value != 0;
}

/* Reads the number after a trait's word, and moves `word` on to it. */
static bool
take_value(const struct line *line, int *word, const struct trait_range *range,
           int *value, struct fault *fault)
{
    const struct quantity quantity = {trait_words[range->trait], 0,
                                      range->least, range->most};
    enum unit unit = range->trait == TRAIT_TILT    ? UNIT_DEGREES
                     : range->trait == TRAIT_PHASE ? UNIT_PER_CENT
                                                   : UNIT_NONE;

    if (++*word == line->words)
        return fault_set(fault, _("%s needs a value"), quantity.name);
    if (!typed_number(&quantity, unit, line->word[*word], value, fault))
        return false;
    return range->trait != TRAIT_MOUTH || *value % 2 == 0 ||
           fault_set(fault, _("a mouth's width must be even"));
}

bool
body_parse(const struct line *line, struct body *body, struct fault *fault)
{
    enum body_kind kind = 0;
    const struct trait_range *range;
    int value[TRAITS] = {0};
    bool given[TRAITS] = {false};

    while (kind < BODY_KINDS &&
           !name_equal(line->word[0], body_types[kind]->word))
        kind++;
    if (kind == BODY_KINDS)
        return fault_set(fault, _("unknown word '%s'"),
                         text_excerpt(line->word[0]).text);
    for (int word = 1; word < line->words; word++) {
        range = find_trait(kind, line->word[word], fault);
        if (range == NULL)
            return false;
        if (given[range->trait])
            return fault_set(fault, _("'%s' is given twice"),
                             trait_words[range->trait]);
        given[range->trait] = true;
        if (range->most == 1)
            value[range->trait] = take_switch(line, &word);
        else if (!take_value(line, &word, range, &value[range->trait], fault))
            return false;
    }
    for (range = body_types[kind]->traits; range->most > 0; range++) {
        if (!given[range->trait] && range->usual == TRAIT_NEEDED)
            return fault_set(fault, _("'%s' needs '%s'"),
                             body_types[kind]->word, trait_words[range->trait]);
        if (!given[range->trait])
            value[range->trait] = range->usual;
    }
    *body = body_from(kind, value);
    return true;
}

struct sentence
body_format(const struct body *body)
{
    struct sentence line = sentence("%s", body_types[body->kind]->word);

    for (const struct trait_range *range = body_types[body->kind]->traits;
         range->most > 0; range++) {
        int value = body_trait(body, range->trait);

        if (value == range->usual)
            continue;
        text_append(line.text, sizeof line.text, " %s",
                    trait_words[range->trait]);
        if (range->most > 1)
            text_append(line.text, sizeof line.text, " %d", value);
    }
    return line;
}
