#include "hud/trial_hud.h"

#include "base/translate.h"
#include "hud/match_hud.h"
#include "widgets/clearing.h"
#include "widgets/panel.h"
#include "widgets/seal_words.h"
#include "widgets/stamp.h"
#include "widgets/wrap.h"

/* A window lower than this, or a narrow one, shows only the next seal. */
#define SYMBOL_COLS 2
/* A seal's words are never wrapped narrower than this, or into more rows. */
#define LEAST_WORDS_COLS 8
#define MOST_WORDS_ROWS 4

/* The list of seals that stands in the sky while the player aims. */
struct seal_list {
    int first, count;
    const char *keys; /* a prompt to go under the seals, or NULL */
    int words_cols;   /* the width at which each seal's words are wrapped */
};

static struct paragraph
seal_words(const struct canvas *canvas, const struct match *match, int seal,
           int cols)
{
    struct seal asked = match->seals[seal];
    int done = match_seal_progress(match, seal);
    struct sentence line = seal_demand(asked);

    if (done > 0 && done < asked.count)
        text_append(line.text, sizeof line.text, " (%d)", done);
    return wrap_paragraph(canvas, line.text, cols, WRAP_MOST_ROWS);
}

/* Returns the row after the seal's words. */
static int
draw_seal(struct canvas *canvas, const struct match *match, int seal,
          struct box place, enum ink unearned)
{
    struct paragraph words =
        seal_words(canvas, match, seal, place.cols - SYMBOL_COLS);
    bool earned = match_has_seal(match, seal);

    canvas_text(canvas, place.col, place.row, earned ? INK_SEAL : unearned,
                seal_symbol(earned, canvas->display.unicode));
    return wrap_draw(canvas, place.col + SYMBOL_COLS, place.row,
                     earned ? INK_GOLD : unearned, &words);
}

/* Returns whether the list hides nothing in the box that is found for it. */
static bool
place_list(struct canvas *canvas, const struct match *match,
           const struct seal_list *list, struct box *box)
{
    *box = (struct box){0, 2, 0, list->keys != NULL};
    if (list->keys != NULL)
        box->cols = prompt_width(canvas, list->keys) + 2;
    for (int seal = list->first; seal < list->first + list->count; seal++) {
        struct paragraph words =
            seal_words(canvas, match, seal, list->words_cols);

        box->cols = GREATER(box->cols, SYMBOL_COLS + words.cols + 2);
        box->rows += words.rows;
    }
    return clearing_find(canvas, box->row, box);
}

static int
next_seal(const struct match *match)
{
    int seal = 0;

    while (seal < SEALS - 1 && match_has_seal(match, seal))
        seal++;
    return seal;
}

/* Makes the list smaller by one step. Returns false if it cannot be. */
static bool
shrink_list(struct seal_list *list, const struct match *match, struct box box)
{
    if (list->count > 1) {
        list->first = next_seal(match);
        list->count = 1;
    } else if (list->keys != NULL) {
        list->keys = NULL;
    } else {
        list->words_cols =
            LESSER(list->words_cols, box.cols - SYMBOL_COLS - 2) - 1;
        return list->words_cols >= LEAST_WORDS_COLS &&
               box.rows < MOST_WORDS_ROWS;
    }
    return true;
}

/* Shrinks the list until it has room that starts no lower than `last_row`. */
static bool
fit_list(struct canvas *canvas, const struct match *match, int last_row,
         struct seal_list *list, struct box *box)
{
    while (!place_list(canvas, match, list, box) || box->row > last_row)
        if (!shrink_list(list, match, *box))
            return false;
    return true;
}

/* The list goes into the sky if it can, and else lower. `keys` may be NULL. */
static void
draw_seals(struct canvas *canvas, const struct match *match, const char *keys)
{
    bool tall = canvas_is_tall(canvas),
         roomy = tall && canvas->grid.cols >= HUD_WIDE_COLS;
    const struct seal_list whole = {roomy ? 0 : next_seal(match),
                                    roomy ? SEALS : 1, tall ? keys : NULL,
                                    canvas->grid.cols - SYMBOL_COLS - 2};
    struct seal_list list = whole;
    struct box box;

    if (!fit_list(canvas, match, canvas->viewport.floor_row / 3, &list, &box)) {
        list = whole;
        if (!fit_list(canvas, match, canvas->grid.rows, &list, &box))
            return;
    }
    panel_slip(canvas, box, INK_PANEL);

    struct box place = {box.col + 1, box.row, SYMBOL_COLS + list.words_cols, 1};

    for (int seal = list.first; seal < list.first + list.count; seal++)
        place.row = draw_seal(canvas, match, seal, place, INK_TEXT);
    if (list.keys != NULL)
        prompt_put(canvas, place.col, place.row, list.keys);
    else if (whole.keys != NULL)
        hud_keys(canvas, box.col, place.row, whole.keys);
}

/* The result takes the first of these forms that hides nothing, and failing
 * that it is only a plaque. */
static const struct result_form {
    int heading_rows; /* for the verdict, if the trial's name is the title */
    int seals;        /* how many of them are listed */
} result_forms[] = {{2, SEALS}, {0, SEALS}, {0, 1}};

static const char *
result_verdict(const struct match *match)
{
    static const char *const verdicts[SEALS + 1] = {
        N_("No seal this time"), N_("One seal"), N_("Two seals"),
        N_("All three seals!")};

    return _(verdicts[match_seals(match)]);
}

static bool
is_stamped(const struct canvas *canvas, const struct match *match,
           const struct result_form *form)
{
    return form->heading_rows > 0 && match_seals(match) > 0 &&
           canvas_is_painted(canvas);
}

static int
first_listed(const struct match *match, const struct result_form *form)
{
    return form->seals == SEALS ? 0 : next_seal(match);
}

/* Finds a place for the whole panel, and returns whether its words fit there
 * and it hides nothing. */
static bool
place_result(const struct canvas *canvas, const struct match_driver *play,
             const struct result_form *form, struct box *whole)
{
    const struct match *match = &play->match;
    int cols = canvas_text_width(canvas, result_verdict(match));
    int beside = SYMBOL_COLS + is_stamped(canvas, match, form) * STAMP_COLS;

    if (form->heading_rows > 0)
        cols = GREATER(
            cols, canvas_text_width(canvas, _(play->game.record.trial.title)));
    for (int i = 0; i < form->seals; i++)
        cols = GREATER(cols, beside + seal_words(canvas, match,
                                                 first_listed(match, form) + i,
                                                 canvas->grid.cols)
                                          .cols);
    *whole =
        panel_around(panel_place(canvas, cols, form->heading_rows + form->seals,
                                 canvas->viewport.floor_row * 2 / 5));
    return clearing_find(canvas, 2, whole) && panel_inside(*whole).cols == cols;
}

static void
draw_result(struct canvas *canvas, const struct match_driver *play)
{
    const struct match *match = &play->match;
    const struct result_form *form = result_forms;
    const char *verdict = result_verdict(match),
               *name = _(play->game.record.trial.title);
    struct box whole;

    while (!place_result(canvas, play, form, &whole)) {
        if (++form == result_forms + COUNT(result_forms)) {
            hud_plaque(canvas, "", verdict, PLAQUE_PLAIN);
            return;
        }
    }

    struct box box = panel_inside(whole);

    panel_draw(canvas, box, form->heading_rows > 0 ? name : verdict);
    if (form->heading_rows > 0)
        panel_text_centred(canvas, box, box.row, INK_GOLD, verdict);
    if (is_stamped(canvas, match, form))
        stamp_result(canvas, box.col + box.cols + 1 - STAMP_COLS, box.row + 1,
                     match_seals(match) == SEALS);
    box.row += form->heading_rows;
    for (int i = 0; i < form->seals; i++, box.row++)
        draw_seal(canvas, match, first_listed(match, form) + i, box, INK_LABEL);
}

static void
draw_top_line(struct canvas *canvas, const struct match_driver *play)
{
    const struct match *match = &play->match;
    const struct reading readings[] = {
        {_(play->game.record.trial.title), {""}},
        {_("Arrow"), sentence("%d/%d", play->arrow + 1, match->arrows)},
    };
    int col = hud_score(canvas, _("Seals"), "", SEALS, false);

    seal_draw_symbols(canvas, canvas_text_width(canvas, _("Seals")) + 2, 0,
                      match_seals(match));
    /* A cramped result has no room for the trial's name, so it stands here. */
    if (play->ended && canvas->grid.cols < HUD_WIDE_COLS &&
        col + hud_readings_cols(canvas, readings, 1) <= canvas->grid.cols) {
        hud_readings(canvas, 0, readings, 1);
        return;
    }
    col = match_hud_draw_calls(
        canvas, col, match_driver_shows_points(play) ? play->offers : NULL,
        &play->driver.turn);

    bool titled = canvas->grid.cols >= HUD_WIDE_COLS &&
                  col + hud_readings_cols(canvas, readings, COUNT(readings)) <=
                      canvas->grid.cols;

    hud_readings(canvas, 0, readings + !titled, COUNT(readings) - !titled);
}

nanos
trial_hud_draw(const struct match_driver *play, const char *remark,
               const char *keys, struct canvas *canvas)
{
    const struct turn *turn = &play->driver.turn;
    const struct match *match = &play->match;
    bool waiting = !play->ended && turn_is_idle(turn);
    struct turn_extras extras = {
        canvas->grid.cols - 6,
        .names = match->seats > 1 ? &play->game.record : NULL,
        .remark = waiting ? remark : NULL, .shows_result = play->ended};
    nanos stamp = turn_draw(&play->driver, extras, canvas);

    draw_top_line(canvas, play);
    match_hud_draw_standings(canvas, play);
    if (play->ended)
        draw_result(canvas, play);
    else if (waiting && !turn_shows_plaque(turn))
        draw_seals(canvas, match, keys);
    return stamp;
}
