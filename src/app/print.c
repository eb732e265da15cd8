#include "app/print.h"

#include "base/utf8.h"
#include "formats/record_text.h"
#include "home/record_file.h"
#include "ui/report.h"

static struct decimal
units(fixed value)
{
    return decimal_format(fixed_scale(value, 1000, FIXED_ONE), 3);
}

static void
print_geometry(FILE *out, const struct pot *pot)
{
    struct edge edges[POT_MOST_EDGES];
    int count = pot_edges(pot, edges);

    fprintf(out, "# world %s %s\n# arrow %s\n", units(UNITS(WORLD_WIDTH)).text,
            units(UNITS(WORLD_HEIGHT)).text, units(UNITS(ARROW_LENGTH)).text);
    for (const struct edge *edge = edges; edge < edges + count; edge++)
        if (edge->material == MATERIAL_MOUTH || edge->material == MATERIAL_EAR)
            fprintf(out, "# %s %s %s %s\n",
                    edge->material == MATERIAL_EAR ? "ear" : "mouth",
                    units(edge->from.x).text, units(edge->to.x).text,
                    units(edge->to.y).text);
}

static void
print_step(FILE *out, const struct flight *flight)
{
    const struct vec columns[] = {flight->centre, flight->velocity,
                                  flight->tip};

    fprintf(out, "%d", flight->steps);
    for (int i = 0; i < COUNT(columns); i++)
        fprintf(out, "\t%s\t%s", units(columns[i].x).text,
                units(columns[i].y).text);
    fputc('\n', out);
}

void
print_trace(FILE *out, struct launch launch, int pot_x)
{
    struct field field = field_with_pot(pot_x);
    struct flight flight = flight_launch(launch);

    print_geometry(out, field_nearest_pot(&field, 0));
    fputs("step\tx\ty\tvx\tvy\ttip_x\ttip_y\n", out);
    print_step(out, &flight);
    while (flight.fate == FATE_FLYING) {
        flight_step(&flight, &field);
        print_step(out, &flight);
    }
    fprintf(out, "# outcome %s%s\n",
            flight.fate == FATE_POT   ? "pot"
            : flight.fate == FATE_EAR ? "ear"
                                      : "miss",
            flight.bounces > 0 ? " bounced" : "");
}

/* A trial can be over with arrows left. */
static bool
has_finished(const struct record *record, const struct match *match, int seat)
{
    return record_known_arrows(record, match, seat) == match->arrows ||
           (modes[record->mode].has_scene && match_is_over(match));
}

bool
print_verdict(FILE *out, const char *path, struct fault *fault)
{
    struct record record;
    struct match match;

    if (!record_file_load(path, &record, &match, fault))
        return false;
    fputs("score", out);
    for (int i = 0; i < match.seats; i++)
        fprintf(out, " %d", match.tally[i].score);
    fputs("\nhits", out);
    for (int i = 0; i < match.seats; i++)
        fprintf(out, " %d/%d", match.tally[i].hits,
                record_known_arrows(&record, &match, i));
    fputs("\nfinished", out);
    for (int i = 0; i < match.seats; i++)
        fputs(has_finished(&record, &match, i) ? " yes" : " no", out);
    fputc('\n', out);
    fputs(record_doubt_line(&record).text, out);
    if (modes[record.mode].has_scene)
        fprintf(out, "seals %d\n", match_seals(&match));
    return true;
}

void
print_report(FILE *out, const struct term_facts *facts,
             const struct display *display)
{
    for (int line = 0; line < REPORT_LINES; line++) {
        utf8_print_safely(out, report_line(line, facts, display).text);
        fputc('\n', out);
    }
}
