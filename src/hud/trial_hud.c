#include "hud/trial_hud.h"

#include "base/translate.h"
#include "hud/match_hud.h"
#include "widgets/panel.h"
#include "widgets/seal_words.h"

#define RESULT_COLS 34
/* A window lower than this, or a narrow one, shows only the next seal. */
#define ROOMY_ROWS 20

static struct sentence
seal_line(const struct match *match, int seal, bool unicode)
{
    struct seal asked = match->seals[seal];
    int done = match_seal_progress(match, seal);
    struct sentence line =
        sentence("%s %s", seal_symbol(done == asked.count, unicode),
                 seal_demand(asked).text);

    if (done > 0 && done < asked.count)
        text_append(line.text, sizeof line.text, " (%d)", done);
    return line;
}

static void
draw_seals(struct canvas *canvas, const struct match *match, const char *keys,
           bool with_keys)
{
    bool tall = canvas->grid.rows >= ROOMY_ROWS,
         roomy = tall && canvas->grid.cols >= HUD_WIDE_COLS;
    int row = match->seats > 1 || match->layout.rounds[0].windy
                  ? hud_row_under_readings(canvas)
                  : 2;
    int cols = tall ? prompt_width(canvas, keys) + 2 : 0;
    struct sentence lines[SEALS];

    for (int seal = 0; seal < SEALS; seal++) {
        lines[seal] = seal_line(match, seal, canvas->display.unicode);
        cols = GREATER(cols, canvas_text_width(canvas, lines[seal].text) + 2);
    }
    for (int seal = 0; seal < SEALS; seal++) {
        bool earned = match_has_seal(match, seal);

        if (earned && !roomy)
            continue;
        canvas_clear(canvas, 0, row, cols, 1, INK_BAR);
        canvas_text(canvas, 1, row++, earned ? INK_GOLD : INK_TEXT,
                    lines[seal].text);
        if (!roomy)
            break;
    }
    if (with_keys && tall) {
        canvas_clear(canvas, 0, row, cols, 1, INK_BAR);
        prompt_put(canvas, 1, row, keys);
    }
}

static void
draw_result(struct canvas *canvas, const struct match_driver *play)
{
    static const char *const verdicts[SEALS + 1] = {
        N_("No seal this time"), N_("One seal"), N_("Two seals"),
        N_("All three seals!")};
    const struct match *match = &play->match;
    struct box box = panel_open(canvas, RESULT_COLS, SEALS + 2,
                                canvas->viewport.floor_row * 2 / 5,
                                _(play->game.record.trial.title));

    canvas_centred(canvas, box.row, INK_GOLD, _(verdicts[match_seals(match)]));
    for (int seal = 0; seal < SEALS; seal++)
        canvas_text_until(canvas, box.col + 2, box.row + 2 + seal,
                          box.col + box.cols,
                          match_has_seal(match, seal) ? INK_GOLD : INK_LABEL,
                          seal_line(match, seal, canvas->display.unicode).text);
}

static void
draw_top_line(struct canvas *canvas, const struct match_driver *play)
{
    const struct match *match = &play->match;
    const struct reading readings[] = {
        {_(play->game.record.trial.title), {""}},
        {_("Arrow"), sentence("%d/%d", play->arrow + 1, match->arrows)},
    };
    int col = hud_score(
        canvas, _("Seals"),
        seal_symbols(match_seals(match), canvas->display.unicode).text, SEALS,
        false);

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
               bool offers_angle, struct canvas *canvas)
{
    const struct turn *turn = &play->driver.turn;
    const struct match *match = &play->match;
    bool waiting = !play->ended && turn_is_idle(turn);
    struct turn_extras extras = {canvas->grid.cols - 6,
                                 .names = match->seats > 1 ? &play->game.record
                                                           : NULL,
                                 .remark = waiting ? remark : NULL};
    nanos stamp = turn_draw(&play->driver, extras, canvas);

    draw_top_line(canvas, play);
    match_hud_draw_standings(canvas, play);
    if (play->ended)
        draw_result(canvas, play);
    else if (waiting)
        draw_seals(canvas, match,
                   offers_angle ? _("{r} again  {i} angle  {n} next")
                                : _("{r} again  {i} hint  {n} next"),
                   !play->watching);
    return stamp;
}
