#include "screens/progress/sections.h"

#include "base/date.h"
#include "base/decimal.h"
#include "base/translate.h"
#include "home/rank.h"
#include "scenery/players.h"
#include "widgets/bars.h"
#include "widgets/medals.h"
#include "widgets/panel.h"
#include "widgets/seal_words.h"
#include "widgets/stamp.h"
#include "widgets/wrap.h"

/* The tendency is that of the latest weeks that hold this many throws. */
#define RECENT_THROWS 40
#define FIGURE_COLS 5
#define INVITATION_COLS 33
#define MEDAL_COLS 16

/* Draws a heading with a note at its right, and returns the box under it. */
static struct box
draw_heading(struct canvas *canvas, struct box box, const char *heading,
             const char *note)
{
    int col = canvas_text(canvas, box.col, box.row, INK_GOLD, heading);
    int end = box.col + box.cols - canvas_text_width(canvas, note);

    canvas_embolden(canvas, box.col, box.row, col - box.col, false);
    while (++col < end - (*note != '\0'))
        canvas_put(canvas, col, box.row, canvas->display.unicode ? U'─' : '-',
                   canvas_is_painted(canvas) ? INK_LIGHT_WOOD : INK_QUIET);
    canvas_text(canvas, end, box.row, INK_TEXT, note);
    return (struct box){box.col, box.row + 1, box.cols, box.rows - 1};
}

static void
draw_invitation(struct canvas *canvas, struct box box, const char *text)
{
    struct paragraph words = wrap_paragraph(
        canvas, text, LESSER(box.cols, INVITATION_COLS), box.rows);

    for (int i = 0; i < words.rows; i++)
        panel_text_centred(canvas, box,
                           box.row + (box.rows - words.rows) / 2 + i, INK_LABEL,
                           words.row[i].text);
}

static struct sentence
tendency_words(const struct totals *totals)
{
    struct timing recent = totals_recent_timing(totals, RECENT_THROWS);
    int late_ms = timing_mean_late_ms(recent);

    switch (timing_tendency(recent)) {
    case TENDS_EARLY:
        return sentence(_("You tend to let go %d ms early"), -late_ms);
    case TENDS_LATE:
        return sentence(_("You tend to let go %d ms late"), late_ms);
    case TENDS_NEITHER:
        return sentence("%s", _("You lean neither early nor late"));
    default:
        return sentence("%s", _("Early or late? Play on to see"));
    }
}

/* The plot ends with the latest week of play, however long ago that was. */
static void
draw_weeks(struct canvas *canvas, struct box box, const struct totals *totals)
{
    int last = totals->weeks[totals->week_count - 1].monday;
    int room = LESSER(box.cols - BARS_SCALE_COLS, TOTALS_WEEKS);
    const struct week *first = totals->weeks;
    int errors[TOTALS_WEEKS], count = 0;

    while ((last - first->monday) / DAYS_A_WEEK >= room)
        first++;
    for (int day = first->monday; day <= last; day += DAYS_A_WEEK) {
        struct timing week = totals_week(totals, day);

        errors[count++] = week.throws > 0 ? timing_mean_error_ms(week) : NO_BAR;
    }
    bars_draw(canvas, box, errors, count, date_format_day(first->monday).text,
              date_format_day(last).text);
}

void
section_timing(struct canvas *canvas, struct box box,
               const struct totals *totals)
{
    const char *heading = _("Timing error by week");

    if (totals->week_count == 0) {
        draw_invitation(canvas, draw_heading(canvas, box, heading, ""),
                        _("Finish a match or a stage with the rising meter, "
                          "and watch your hand grow steady."));
        return;
    }

    struct timing latest = totals->weeks[totals->week_count - 1].timing;

    box = draw_heading(canvas, box, heading,
                       sentence(_("%d ms"), timing_mean_error_ms(latest)).text);
    box.rows--;
    draw_weeks(canvas, box, totals);
    canvas_text(canvas, box.col + BARS_SCALE_COLS, box.row + box.rows, INK_TEXT,
                tendency_words(totals).text);
}

struct day_mark
section_mark_daily(const void *totals, int day, bool unicode)
{
    int hits = totals_daily(totals, day);

    if (hits == ARROWS)
        return (struct day_mark){unicode ? "◎" : "@", INK_GOOD};
    return (struct day_mark){hits == NO_DAILY ? NULL
                             : unicode        ? "●"
                                              : "*",
                             INK_SEAL};
}

void
section_dailies(struct canvas *canvas, struct box box,
                const struct calendar *calendar, int streak)
{
    struct sentence note =
        streak > 0 ? sentence(translate_count("%d day in a row",
                                              "%d days in a row", streak),
                              streak)
                   : sentence("%s", _("Today's is waiting"));

    box = draw_heading(canvas, box, _("Dailies"), note.text);
    calendar_draw(calendar, canvas, box.col + (box.cols - CALENDAR_COLS) / 2,
                  box.row);
}

static void
draw_rank(struct canvas *canvas, struct box box, int seals)
{
    int rank = rank_of_seals(seals);

    box = draw_heading(
        canvas, box, _("Trials"),
        sentence(_("%d of %d seals"), seals, rank_least_seals(RANKS - 1)).text);
    stamp_draw(canvas, box.col + box.cols - STAMP_COLS, box.row,
               rank_motto(rank));
    box.cols -= canvas_is_painted(canvas) ? STAMP_COLS : 0;
    canvas_text(canvas, box.col, box.row + 1, INK_VALUE, rank_name(rank));
    seal_draw_ranks(canvas, box.col + box.cols - SEAL_RANKS_COLS - 1,
                    box.row + 1, rank);
    canvas_text(canvas, box.col, box.row + 2, INK_LABEL,
                seal_next_rank(seals).text);
}

static void
draw_medals(struct canvas *canvas, struct box box,
            const struct journey_progress *journey)
{
    box = draw_heading(
        canvas, box, _("The Journey"),
        sentence(_("%d of %d stages"), journey->finished, STAGES).text);
    if (journey->finished == 0) {
        draw_invitation(canvas, box, _("A thousand throws begin with one."));
        return;
    }
    box.row += box.rows > 2;
    for (int i = 0; i < MEDALS - 1; i++) {
        enum medal medal = (enum medal)(MEDAL_JADE - i);
        int col = box.col + i % 2 * (box.cols / 2), row = box.row + i / 2;

        canvas_text(canvas, col, row, medal_ink(medal),
                    sentence("%s %s",
                             medal_symbol(medal, canvas->display.unicode),
                             medal_name(medal))
                        .text);
        panel_text_right(canvas, col + MEDAL_COLS - 2, row, INK_TEXT,
                         decimal_format(journey->medals[medal], 0).text);
    }
}

void
section_awards(struct canvas *canvas, struct box box, int seals,
               const struct journey_progress *journey)
{
    draw_rank(canvas, box, seals);
    box.row += 1 + STAMP_ROWS;
    box.rows -= 1 + STAMP_ROWS;
    draw_medals(canvas, box, journey);
}

static struct sentence
opponent_name(const struct opponent *met)
{
    struct record record = {.seats = 1, .seat[0].occupant = met->occupant};
    bool is_ghost = met->occupant == OCCUPANT_GHOST;

    if (is_ghost && character_named(met->name) != NO_CHARACTER)
        return sentence("%s", _(met->name));
    if (met->name[0] != '\0')
        return is_ghost ? sentence(_("Ghost of %s"), met->name)
                        : sentence("%s", met->name);
    if (is_ghost || met->occupant == OCCUPANT_COMPANION)
        return sentence("%s",
                        is_ghost ? _("Other ghosts") : _("Other players"));
    return player_name(&record, 0);
}

static void
draw_opponent(struct canvas *canvas, struct box line,
              const struct opponent *met)
{
    int name_cols = line.cols - MEETING_KINDS * FIGURE_COLS;
    int lead = met->meetings[MEETING_WON] - met->meetings[MEETING_LOST];

    canvas_text(
        canvas, line.col, line.row, INK_TEXT,
        canvas_text_cut(canvas, opponent_name(met).text, name_cols).text);
    for (int kind = 0; kind < MEETING_KINDS; kind++)
        panel_text_right(
            canvas, line.col + name_cols + (kind + 1) * FIGURE_COLS, line.row,
            kind == MEETING_WON && lead > 0 ? INK_GOOD
            : met->meetings[kind] > 0       ? INK_TEXT
                                            : INK_QUIET,
            decimal_format(LESSER(met->meetings[kind], 9999), 0).text);
}

/* The heading and the columns' names take two rows. */
static int
opponents_a_page(struct box box)
{
    return box.rows - 2;
}

int
section_opponent_pages(struct box box, const struct totals *totals)
{
    return GREATER(totals->opponent_count - 1, 0) / opponents_a_page(box) + 1;
}

static void
draw_pager(struct canvas *canvas, int col, int row, int page, int pages)
{
    bool unicode = canvas->display.unicode;
    int end = canvas_text(canvas, col + 2, row, INK_LABEL,
                          sentence("%d/%d", page + 1, pages).text);

    canvas_put(canvas, col, row, unicode ? U'▴' : '^', INK_GOLD);
    canvas_key(canvas, col, row, 3, KEY_CODE_UP);
    canvas_put(canvas, end + 1, row, unicode ? U'▾' : 'v', INK_GOLD);
    canvas_key(canvas, end, row, 3, KEY_CODE_DOWN);
}

void
section_opponents(struct canvas *canvas, struct box box,
                  const struct totals *totals, int page)
{
    static const char *const columns[MEETING_KINDS] = {N_("Won"), N_("Lost"),
                                                       N_("Tied")};
    int most = opponents_a_page(box);
    int pages = section_opponent_pages(box, totals);

    page = LESSER(page, pages - 1);
    box = draw_heading(canvas, box, _("Opponents"), "");
    if (totals->opponent_count == 0) {
        draw_invitation(canvas, box, _("The Novice hopes for a match."));
        return;
    }
    if (pages > 1)
        draw_pager(canvas, box.col, box.row, page, pages);
    for (int kind = 0; kind < MEETING_KINDS; kind++)
        panel_text_right(canvas,
                         box.col + box.cols -
                             (MEETING_KINDS - 1 - kind) * FIGURE_COLS,
                         box.row, INK_LABEL, _(columns[kind]));
    for (int i = page * most;
         i < LESSER((page + 1) * most, totals->opponent_count); i++) {
        box.row++;
        draw_opponent(canvas, box, &totals->opponents[i]);
    }
}
