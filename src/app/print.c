#include "app/print.h"

#include <limits.h>

#include "base/date.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "boards/account_list.h"
#include "boards/standings.h"
#include "formats/record_text.h"
#include "formats/trial_text.h"
#include "home/progress.h"
#include "home/trial_file.h"
#include "rules/solver.h"
#include "ui/report.h"

static void
print_up_to(FILE *out, const char *name, int newest)
{
    fputs(name, out);
    for (int version = 1; version <= newest; version++)
        fprintf(out, " %d", version);
    fputc('\n', out);
}

/* No release drops a version, so each list starts at 1. */
void
print_version(FILE *out)
{
    fputs(PACKAGE_STRING "\n", out);
    print_up_to(out, "rules", rules_newest()->version);
    print_up_to(out, "record formats", RECORD_VERSION);
    print_up_to(out, "trial formats", TRIAL_VERSION);
}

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
print_trials(FILE *out, const struct home *home)
{
    struct progress progress;
    struct trial trial;

    progress_load(home, &progress);
    fputs("trial\ttitle\tseals\n", out);
    for (int number = 1; number <= TRIALS; number++) {
        trial_book_open(number, &trial);
        fprintf(out, "%d\t%s\t%d\n", number, trial.title,
                progress.seals[number - 1]);
    }
}

bool
print_solution(FILE *out, int number, const char *path, const struct home *home,
               int64_t now, struct fault *fault)
{
    struct record record = home_new_record(home, NULL, 0, now);
    char text[RECORD_TEXT_SIZE];
    struct trial trial;

    if (number > 0)
        trial_book_open(number, &trial);
    else if (!trial_file_load(path, &trial, fault))
        return false;

    struct solution solution = solver_solve(&trial);

    if (solution.seals < SEALS)
        return fault_set(fault,
                         _("found no way to earn three seals; the most was %d"),
                         solution.seals);
    record_set_trial(&record, &trial);
    for (int i = 0; i < solution.attempts; i++)
        record.seat[0].attempt[record.seat[0].attempts++] = solution.attempt[i];
    record_format(&record, text);
    fputs(text, out);
    return true;
}

bool
print_board(FILE *out, const struct home *home, const char *shared_path,
            int today, struct fault *fault)
{
    struct standings standings;
    struct board board = {0};
    bool sound = standings_open(&standings, home, shared_path, today, fault) &&
                 standings_board(&standings, today, INT_MAX, &board, fault);

    /* A script needs a rank for every row, so these are among the rows printed.
     */
    board_number(&board);
    account_list_name_rows(&board);
    board_name_accounts(&board, 0, board.count);
    if (sound)
        fputs("rank\tplayer\tguest\tscore\thits\tdate\n", out);
    for (int i = 0; sound && i < board.count; i++) {
        const struct row *row = &board.rows[i];

        if (!mode_has_main_board(row->league.mode))
            continue;
        fprintf(out, "%d\t", row->place);
        utf8_print_safely(out, row->account.text);
        fputc('\t', out);
        utf8_print_safely(out, row->guest);
        fprintf(out, "\t%d\t%d\t%s\n", row->score, row->hits,
                date_format_day(row->day).text);
    }
    board_free(&board);
    standings_close(&standings);
    return sound;
}

bool
print_settings(FILE *out, const struct preferences *preferences,
               struct fault *fault)
{
    for (int i = 0; i < SETTINGS; i++)
        if (i < SETTING_LAG || preferences->stored.value[i] != SETTING_UNSET)
            fprintf(
                out, "%s\n",
                settings_line((enum setting)i,
                              preferences_value(preferences, (enum setting)i))
                    .text);
    *fault = preferences_complaint(preferences);
    return fault->text[0] == '\0';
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
