#include "term/identity.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/macros.h"
#include "term/grid.h"

/* The models in this range are the VT420 and later, which all know DECRQSS. */
#define VT420_MODEL 41
#define VT525_MODEL 65
/* Alacritty 0.13.2, the first with sextants, reports its library's version. */
#define ALACRITTY_WITH_SEXTANTS 2300

/* These have 24-bit colour. Each is known by how its name, or TERM, starts. */
static const struct known_name {
    const char *start;
    enum fineness fineness;
    int fine_since; /* the first version with those blocks: 3.6 is 306 */
} known_names[] = {
    {"kitty", DRAWS_WEDGES, 0},        {"xterm-kitty", DRAWS_WEDGES, 0},
    {"ghostty", DRAWS_WEDGES, 0},      {"xterm-ghostty", DRAWS_WEDGES, 0},
    {"foot", DRAWS_WEDGES, 0},         {"wezterm", DRAWS_WEDGES, 0},
    {"contour", DRAWS_WEDGES, 0},      {"VTE(", DRAWS_WEDGES, 0},
    {"Konsole", DRAWS_SEXTANTS, 2204}, {"iTerm2", DRAWS_SEXTANTS, 306},
    {"xterm.js", DRAWS_SEXTANTS, 0},   {"alacritty", DRAWS_QUADRANTS, 0},
    {"XTerm(", DRAWS_QUADRANTS, 0},    {"mintty", DRAWS_QUADRANTS, 0},
};

/* These give no name, and are known by their reply to CSI > c. */
static const struct known_model {
    int model, first_version, last_version;
    int colours;
} known_models[] = {
    {0, 10, 10, ALL_COLOURS},         /* Windows Terminal */
    {0, 115, 115, ALL_COLOURS},       /* Konsole */
    {1, 115, 115, ALL_COLOURS},       /* Konsole */
    {0, 276, 276, ALL_COLOURS},       /* xterm.js */
    {0, 1000, INT_MAX, ALL_COLOURS},  /* Alacritty */
    {65, 5000, INT_MAX, ALL_COLOURS}, /* VTE */
    /* PuTTY gives this reply in all versions, with 24-bit colour or without. */
    {0, 136, 136, 256},
};

static const char *
variable(const char *name)
{
    const char *value = getenv(name);

    return value != NULL ? value : "";
}

static bool
starts_with(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

struct identity
identity_from_environment(int described_colours, bool may_run_tmux)
{
    const char *colorterm = variable("COLORTERM");
    struct identity identity = {variable("TERM"), described_colours,
                                .has_colorterm =
                                    strcasecmp(colorterm, "truecolor") == 0 ||
                                    strcasecmp(colorterm, "24bit") == 0,
                                .is_in_tmux = *variable("TMUX") != '\0',
                                .is_in_screen = *variable("STY") != '\0'};

    if (identity.is_in_tmux && may_run_tmux)
        identity.tmux = tmux_ask_colours();
    return identity;
}

void
identity_take_colour(struct identity *identity, const char *answer)
{
    identity->kept_colour =
        strstr(answer, ":1:2:3") != NULL || strstr(answer, "2;1;2;3") != NULL;
}

/* A name outranks TERM, which may have been inherited from another terminal. */
static const char *
best_name(const struct identity *identity)
{
    return identity->name[0] != '\0' ? identity->name : identity->term;
}

static const struct known_name *
find_name(const struct identity *identity)
{
    for (int i = 0; i < COUNT(known_names); i++)
        if (starts_with(best_name(identity), known_names[i].start))
            return &known_names[i];
    return NULL;
}

static int
colours_of_model(const struct identity *identity)
{
    for (int i = 0; i < COUNT(known_models); i++) {
        const struct known_model *known = &known_models[i];

        if (identity->model == known->model &&
            identity->version >= known->first_version &&
            identity->version <= known->last_version)
            return known->colours;
    }
    return 0;
}

static bool
is_multiplexer(const struct identity *identity)
{
    return identity->is_in_tmux || identity->is_in_screen ||
           identity->model == SCREEN_MODEL || identity->model == TMUX_MODEL ||
           starts_with(identity->term, "screen") ||
           starts_with(identity->term, "tmux");
}

/* GNU screen garbles 24-bit colour, and tmux may round it. Both pass on the
 * COLORTERM of the terminal outside, so that counts only in a tmux to which no
 * terminal is attached yet. */
static bool
multiplexer_passes_colour(const struct identity *identity)
{
    if (!identity->is_in_tmux || identity->is_in_screen)
        return false;
    return identity->tmux == TMUX_UNKNOWN ? identity->has_colorterm
                                          : identity->tmux == TMUX_PASSES;
}

int
identity_colours(const struct identity *identity)
{
    int described = identity->described_colours;

    if (described == 0)
        return 0;
    if (is_multiplexer(identity))
        return multiplexer_passes_colour(identity) ? ALL_COLOURS
                                                   : LESSER(described, 256);
    if (identity->has_colorterm || identity->kept_colour ||
        find_name(identity) != NULL)
        return ALL_COLOURS;
    return GREATER(described, colours_of_model(identity));
}

/* PuTTY and Apple's Terminal print the question. Neither gives a name, and both
 * report an early model. GNU screen would pass the question on to them. */
bool
identity_wants_colour_question(const struct identity *identity)
{
    return identity_colours(identity) < ALL_COLOURS &&
           !is_multiplexer(identity) &&
           (identity->name[0] != '\0' ||
            (identity->model >= VT420_MODEL && identity->model <= VT525_MODEL));
}

/* Reads a version such as " 3.6.1" as 306. */
static long
version_in(const char *text)
{
    char *end;
    long major = strtol(text, &end, 10);
    long minor = *end == '.' ? strtol(end + 1, NULL, 10) : 0;

    return CLAMP(major, 0, 9999) * 100 + CLAMP(minor, 0, 99);
}

enum fineness
identity_fineness(const struct identity *identity)
{
    const struct known_name *known = find_name(identity);
    const char *name = best_name(identity);

    if (starts_with(name, "alacritty") &&
        identity->version >= ALACRITTY_WITH_SEXTANTS)
        return DRAWS_SEXTANTS;
    if (known == NULL ||
        version_in(name + strlen(known->start)) < known->fine_since)
        return DRAWS_QUADRANTS;
    return known->fineness;
}
