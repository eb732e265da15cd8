#include "term/look.h"

#include <stdlib.h>

#include "base/macros.h"

/* A terminal on this machine answers within this time. */
#define NEAR_ANSWER MILLISECONDS(60)
/* After this long with no answer, the terminal is taken to be a silent one. */
#define FAR_ANSWER MILLISECONDS(500)
#define LONGEST_SURVEY SECONDS(3)

bool
look_may_be_painted(const struct term *term)
{
    const struct term_options *options = &term->options;

    return term->capable.unicode && !options->ascii && !options->no_colour &&
           options->colours != 8 &&
           (options->colours > 0 || term->capable.colours > 0);
}

bool
look_has_question(const struct term *term)
{
    return term->colour_request == 0 && look_may_be_painted(term) &&
           identity_wants_colour_question(&term->identity);
}

/* Where things swing, the frames before a charge are timed too. */
static bool
may_be_charging(const struct term *term)
{
    return term->timing && term->has_throwing_press;
}

nanos
look_survey_deadline(const struct term *term)
{
    if (!term->is_surveying || may_be_charging(term))
        return NEVER;
    return term->greeted_at +
           (term->link.has_answered ? LONGEST_SURVEY : FAR_ANSWER);
}

nanos
look_ready_at(const struct term *term)
{
    if (!term->is_surveying || may_be_charging(term))
        return 0;
    /* Over ssh an answer is slow but nearly certain, and worth waiting for. */
    if (term->link.has_answered || getenv("SSH_TTY") != NULL)
        return look_survey_deadline(term);
    return term->greeted_at + NEAR_ANSWER;
}

static bool
survey_is_over(const struct term *term)
{
    return term->now >= look_survey_deadline(term) ||
           (term->link.samples > 0 && !look_has_question(term) &&
            term->link.answered >= term->colour_request);
}

bool
look_has_frozen_picture(const struct term *term)
{
    const struct link *link = &term->link;

    return link->answers && link->answered < term->new_look_request &&
           term->now - link->last_reply > step_time(FROZEN, 1);
}

/* A new look takes a whole scene to send, which would hide the power meter.
 * So while the meter rises, news of the terminal and the link is not acted
 * on. */
static void
take_in_findings(struct term *term)
{
    const struct link *link = &term->link;

    if (may_be_charging(term))
        return;
    term->is_surveying &= !survey_is_over(term);
    /* A link that is still carrying its first frame is a slow one. */
    term->afforded = link->has_answered && link->samples == 0
                         ? AFFORDS_LINES
                         : link->budget.look;
    term->capable.colours = identity_colours(&term->identity);
    term->fineness = identity_fineness(&term->identity);
}

static int
choose_colours(const struct term *term, bool unicode)
{
    static const int affordable[] = {[AFFORDS_COLOUR] = ALL_COLOURS,
                                     [AFFORDS_INK] = 256,
                                     [AFFORDS_LINES] = 8};
    const struct term_options *options = &term->options;

    if (options->no_colour || term->afforded == AFFORDS_ASCII)
        return 0;
    if (!unicode || options->colours == 8 || term->is_surveying)
        return LESSER(term->capable.colours, 8);
    if (options->colours > 0)
        return options->colours;
    return LESSER(term->capable.colours, affordable[term->afforded]);
}

/* Few fonts have wedges, so those are kept for terminals that draw them. */
static enum fineness
choose_fineness(const struct term *term, bool unicode)
{
    enum blocks blocks = term->options.blocks;

    if (!unicode || !term->can_send_sextants || blocks == BLOCKS_QUADRANTS)
        return DRAWS_QUADRANTS;
    return blocks == BLOCKS_SEXTANTS ? GREATER(term->fineness, DRAWS_SEXTANTS)
                                     : term->fineness;
}

bool
look_choose(struct term *term)
{
    struct display *display = &term->display;
    const struct display before = *display;

    take_in_findings(term);

    bool narrow = term->afforded == AFFORDS_ASCII;

    display->any_script = term->capable.unicode && !term->options.ascii;
    display->unicode = display->any_script && !narrow;
    display->calm = term->options.calm || narrow ||
                    (term->link.samples > 0 && link_is_slow(&term->link));

    enum fineness fineness = choose_fineness(term, display->unicode);
    int colours = choose_colours(term, display->unicode);

    display->sextants = fineness >= DRAWS_SEXTANTS;
    display->wedges = fineness == DRAWS_WEDGES;
    term->redraw |= display->sextants != before.sextants ||
                    display->wedges != before.wedges ||
                    display->calm != before.calm ||
                    display->any_script != before.any_script;
    if (colours == term->colours_chosen && display->unicode == before.unicode)
        return false;
    term->new_look_request = term->link.asked + 1;
    term->colours_chosen = colours;
    display->colours = encoder_use_colours(term->encoder, colours);
    term->redraw = true;
    return true;
}
