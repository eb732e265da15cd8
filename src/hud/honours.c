#include "hud/honours.h"

#include "base/translate.h"
#include "widgets/panel.h"
#include "widgets/prompt.h"
#include "widgets/seal_words.h"
#include "widgets/stamp.h"
#include "widgets/wrap.h"

#define RANK_COLS 32
#define ENDING_COLS 55
#define POT_X 1400

/* An ending is a verse, a remark and a stamp, as at the end of a scroll. */
static const struct card {
    const char *title, *verse, *poet, *remark, *motto;
    struct view view;
} cards[TRIAL_HONOURS] = {
    [HONOUR_LAST_TRIAL] =
        {N_("Sima Guang bows"),
         N_("The arrow goes in, the cups go round, and soon the sun is on the "
            "hills."),
         N_("Ouyang Xiu"),
         N_("The last trial is won. Stay a while: the wine is still warm."),
         N_("宾主尽欢"), /* host and guest have had their fill of joy */
         {VENUE_LAKE, SEASON_AUTUMN, HOUR_DUSK, .seed = 36}},
    [HONOUR_RANK] = {N_("A new rank"), .view = {VENUE_COURTYARD, SEASON_SPRING,
                                                HOUR_DAY, .seed = 7}},
    [HONOUR_EVERY_SEAL] =
        {N_("All 108 seals"),
         N_("To see a thousand miles, climb one more storey."),
         N_("Wang Zhihuan"),
         N_("These halls have no more to teach you. At dawn, the Journey "
            "waits."),
         N_("千里江山"), /* a thousand miles of rivers and mountains */
         {VENUE_LAKE, SEASON_SPRING, HOUR_DAWN, .seed = 108}},
};

unsigned
honours_between(const struct progress *before, const struct progress *after)
{
    int rank = rank_of_seals(after->total);
    unsigned honours = 0;

    if (after->won_last && !before->won_last)
        honours |= 1U << HONOUR_LAST_TRIAL;
    if (rank > rank_of_seals(before->total))
        honours |= 1U << HONOUR_RANK |
                   (rank == RANKS - 1 ? 1U << HONOUR_EVERY_SEAL : 0);
    return honours;
}

static struct box
open_card(struct canvas *canvas, int cols, int rows, const char *title)
{
    return panel_open(canvas, cols, rows, canvas->grid.rows * 2 / 5, _(title));
}

static void
draw_rank(struct canvas *canvas, int seals, nanos age)
{
    int rank = rank_of_seals(seals), gap = canvas_is_tall(canvas);
    int stamp_rows = canvas_is_painted(canvas) ? STAMP_ROWS : 0;
    struct box box = open_card(canvas, RANK_COLS, stamp_rows + 4 + 3 * gap,
                               cards[HONOUR_RANK].title);
    int row = box.row + gap + stamp_rows;

    if (stamp_next_change(canvas, age) == NEVER) {
        panel_text_centred(canvas, box, row, INK_GOLD, rank_name(rank));
        canvas_embolden(canvas, box.col, row, box.cols, false);
        seal_draw_ranks(canvas, box.col + (box.cols - SEAL_RANKS_COLS) / 2,
                        row + 1 + gap, rank);
        panel_text_centred(canvas, box, row + 2 + gap, INK_TEXT,
                           seal_next_rank(seals).text);
        panel_text_centred(
            canvas, box, row + 3 + gap, INK_GOOD,
            sentence(_("New robe: %s"), attire_name(PIECE_ROBE, rank)).text);
    }
    stamp_press(canvas, box.col + (box.cols - STAMP_COLS) / 2, box.row + gap,
                rank_motto(rank), age);
}

static void
draw_ending(struct canvas *canvas, const struct card *card, nanos age)
{
    int gap = canvas_is_tall(canvas);
    int cols = LESSER(ENDING_COLS, canvas->grid.cols - PANEL_FRAME_COLS);
    int words_cols =
        cols - gap - (canvas_is_painted(canvas) ? STAMP_COLS + gap : gap);
    struct paragraph verse =
        wrap_paragraph(canvas, _(card->verse), words_cols, WRAP_MOST_ROWS);
    struct paragraph remark =
        wrap_paragraph(canvas, _(card->remark), words_cols, WRAP_MOST_ROWS);
    struct box box = open_card(
        canvas, cols, verse.rows + 2 + remark.rows + 2 * gap, card->title);
    int col = box.col + gap;
    int row = wrap_draw(canvas, col, box.row + gap, INK_GOLD, &verse);

    panel_text_right(canvas, col + words_cols, row, INK_LABEL, _(card->poet));
    wrap_draw(canvas, col, row + 2, INK_TEXT, &remark);
    stamp_press(canvas, box.col + cols - STAMP_COLS,
                box.row + box.rows - STAMP_ROWS, _(card->motto), age);
}

void
honour_draw(enum trial_honour honour, int seals, nanos age,
            struct canvas *canvas, struct backdrop *backdrop)
{
    struct tableau tableau = tableau_plain(cards[honour].view, POT_X);

    tableau.stance = STANCE_CHEERING;
    tableau.mood = MOOD_CHEERING;
    backdrop_draw(backdrop, canvas, &tableau, NULL);
    if (honour == HONOUR_RANK)
        draw_rank(canvas, seals, age);
    else
        draw_ending(canvas, &cards[honour], age);
    if (honour == HONOUR_EVERY_SEAL)
        prompt_draw(
            canvas,
            N_("{Enter} sets out on the Journey   {Esc} stays   {q} quit"),
            N_("{Enter} the Journey  {Esc} stays"));
    else
        prompt_draw(canvas, N_("{Enter} goes on   {q} quit"),
                    N_("{Enter} goes on   {q} quit"));
}
