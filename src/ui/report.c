#include "ui/report.h"

#include <stdlib.h>

#include "base/translate.h"

static int
in_ms(nanos time)
{
    return (int)((time + MILLISECONDS(1) / 2) / MILLISECONDS(1));
}

bool
report_lag_is_hidden(const struct term_facts *facts)
{
    return facts->relay == RELAY_MOSH || facts->relay == RELAY_ZELLIJ ||
           (facts->relay != RELAY_NONE &&
            facts->passthrough == PASSTHROUGH_SHUT);
}

struct sentence
report_advice(const struct term_facts *facts)
{
    if (facts->relay == RELAY_TMUX)
        return sentence(_("tmux hides your lag. To allow for it: %s"),
                        TMUX_COMMAND);
    return sentence(_("%s hides your lag. Press t to measure it"),
                    relay_name(facts->relay));
}

static struct sentence
about_link(const struct term_facts *facts)
{
    const char *relay = relay_name(facts->relay);

    if (!facts->answers)
        return sentence("%s", _("Round trip: no answer"));
    if (report_lag_is_hidden(facts))
        return sentence(_("Round trip: hidden by %s"), relay);
    if (facts->relay == RELAY_NONE)
        return sentence(_("Round trip: %d ms"), in_ms(facts->round_trip));
    if (facts->passthrough == PASSTHROUGH_UNTRIED)
        return sentence(_("Round trip: not yet asked of %s"), relay);
    return sentence(_("Round trip: %d ms, through %s"),
                    in_ms(facts->round_trip), relay);
}

static struct sentence
about_input(const struct display *display)
{
    const char *pointer = display->touch   ? _("touch")
                          : display->mouse ? _("mouse")
                                           : _("no mouse");

    return sentence(display->key_up ? _("Input: Space held, %s")
                                    : _("Input: Space tapped, %s"),
                    pointer);
}

static struct sentence
about_picture(const struct display *display)
{
    const char *characters = !display->unicode         ? _("ASCII")
                             : display->wide_ambiguous ? _("wide Unicode")
                             : display->sextants       ? _("sextants")
                                                       : _("Unicode");

    if (display->colours == ALL_COLOURS)
        return sentence(_("%d x %d, 24-bit colour, %s"), display->cols,
                        display->rows, characters);
    return sentence(_("%d x %d, %d colours, %s"), display->cols, display->rows,
                    display->colours, characters);
}

struct sentence
report_line(int line, const struct term_facts *facts,
            const struct display *display)
{
    const char *term = getenv("TERM");
    const struct sentence lines[REPORT_LINES] = {
        about_link(facts), about_input(display), about_picture(display),
        sentence("TERM=%s%s%s", text_excerpt(term != NULL ? term : "").text,
                 facts->name[0] ? ", " : "", facts->name),
        sentence(_("touhu %s, allowing for %d ms of lag"), PACKAGE_VERSION,
                 in_ms(facts->lag))};

    return lines[line];
}
