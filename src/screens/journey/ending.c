#include "screens/journey/ending.h"

#include "base/translate.h"
#include "rules/place_names.h"
#include "rules/rivals.h"
#include "widgets/medals.h"
#include "widgets/panel.h"
#include "widgets/prompt.h"
#include "widgets/stamp.h"
#include "widgets/wrap.h"

#define POT_X 1400
#define CLOSING_COLS 46

static const char *const verses[PROVINCES] = {
    N_("Willows, and the first arrow wet with rain."),
    N_("Green peaks stood in line to watch."),
    N_("The lake kept what you missed, and never told."),
    N_("You threw down at the clouds."),
    N_("A thread of sky was room enough."),
    N_("The bell was still ringing when the arrow fell."),
    N_("The sand forgot your steps. Your hand did not."),
    N_("You asked the north wind, and it carried one."),
    N_("Snow, and one red feather."),
    N_("Then the land ran out, and you went on."),
};

/* Adds up the best counts of some stages. */
static int
total_count(const struct stage_progress *stages, int count)
{
    int total = 0;

    for (int i = 0; i < count; i++)
        total += GREATER(stages[i].count, 0);
    return total;
}

/* The pages pass through one day, from dawn to night. */
static void
draw_farewell(int province, struct canvas *canvas, struct backdrop *backdrop)
{
    int stage = province * STAGES_A_PROVINCE + 1;
    struct tableau tableau = tableau_plain(
        view_of_station(journey_first_station(stage) + province), POT_X);

    tableau.costume = costume_of_character(province);
    backdrop_draw(backdrop, canvas, &tableau, NULL);
}

static void
draw_province(int province, const struct journey_progress *progress,
              struct canvas *canvas)
{
    int first = province * STAGES_A_PROVINCE;
    const struct stage_progress *stages = &progress->stages[first];
    int margin = canvas_is_tall(canvas);
    struct paragraph verse = wrap_paragraph(
        canvas, _(verses[province]), canvas->grid.cols - PANEL_FRAME_COLS, 2);
    struct sentence count =
        sentence("%s %d", _("Count"), total_count(stages, STAGES_A_PROVINCE));
    int tally_cols =
        2 * STAGES_A_PROVINCE + 1 + canvas_text_width(canvas, count.text);
    struct box box = panel_open(
        canvas, GREATER(verse.cols, tally_cols) + 2 * margin, verse.rows + 1,
        margin * canvas->grid.rows / 6, province_name(province));
    int col = box.col + (box.cols - tally_cols) / 2, row = box.row;

    for (int i = 0; i < verse.rows; i++)
        panel_text_centred(canvas, box, row++, INK_TEXT, verse.row[i].text);
    for (int i = 0; i < STAGES_A_PROVINCE; i++, col += 2)
        canvas_text(canvas, col, row, medal_ink(stages[i].medal),
                    medal_symbol(stages[i].medal, canvas->display.unicode));
    canvas_text(canvas, col + 1, row, INK_LABEL, count.text);
}

static void
draw_totals(const struct journey_progress *progress, struct canvas *canvas,
            int col, int row)
{
    int first_passes = 0;

    for (int i = 0; i < STAGES; i++)
        first_passes += GREATER(progress->stages[i].first, 0);
    canvas_text(
        canvas, col, row, INK_TEXT,
        sentence(_("%d stations"), progress->finished * STATIONS_A_STAGE).text);
    canvas_text(canvas, col, row + 1, INK_TEXT,
                sentence(_("First pass %d · Best %d"), first_passes,
                         total_count(progress->stages, STAGES))
                    .text);
    for (enum medal medal = MEDAL_JADE; medal > MEDAL_NONE; medal--)
        col = 2 +
              canvas_text(canvas, col, row + 2, medal_ink(medal),
                          sentence("%s %d",
                                   medal_symbol(medal, canvas->display.unicode),
                                   progress->medals[medal])
                              .text);
}

static void
draw_closing(const struct journey_progress *progress, nanos age,
             struct canvas *canvas, struct backdrop *backdrop)
{
    /* A stage's early stations are at dawn, so the road ends on a new day. */
    struct tableau tableau = tableau_plain(
        view_of_station(journey_first_station(STAGES) + 1), POT_X);
    int gap = canvas_is_tall(canvas);

    tableau.stance = STANCE_CHEERING;
    for (int i = 0; i < MOST_SPENT_ARROWS; i++)
        tableau_add_arrow(&tableau, &(struct flight){.fate = FATE_POT},
                          &tableau.field, i % MOST_SEATS);
    backdrop_draw(backdrop, canvas, &tableau, NULL);

    struct box box =
        panel_open(canvas, CLOSING_COLS, 2 + gap + STAMP_ROWS,
                   gap * canvas->grid.rows / 4, _("The road's end"));
    int row = box.row + gap, margin = box.cols < CLOSING_COLS ? 0 : 4;

    panel_text_centred(canvas, box, row, INK_GOLD,
                       _("A thousand arrows opened the road;"));
    panel_text_centred(canvas, box, row + 1, INK_GOLD,
                       _("one small pot holds all its hills."));
    draw_totals(progress, canvas, box.col + margin, row + 3);
    /* The seal says "a world in a pot". */
    stamp_press(canvas, box.col + box.cols - margin - STAMP_COLS, row + 2,
                _("壶中天地"), age);
}

void
ending_draw(int page, const struct journey_progress *progress, nanos age,
            struct canvas *canvas, struct backdrop *backdrop)
{
    if (page == ENDING_LAST_PAGE) {
        draw_closing(progress, age, canvas, backdrop);
    } else {
        draw_farewell(page, canvas, backdrop);
        draw_province(page, progress, canvas);
    }
    prompt_draw(canvas, N_("{Any key|x} goes on   {q} quit"),
                N_("{Any key|x} goes on   {q} quit"));
}
