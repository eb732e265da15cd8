#include "screens/editor/editor_view.h"

#include <limits.h>

#include "base/translate.h"
#include "formats/shot_edit.h"
#include "physics/body_text.h"
#include "scenery/twists.h"
#include "widgets/hud.h"

#define DIALS_ROW 1
#define SIGN_COLS 3

void
editor_draw_scene(const struct trial *shot, struct canvas *canvas,
                  struct backdrop *backdrop)
{
    struct tableau tableau = tableau_plain(view_of_draft(shot->scene.venue), 0);

    tableau_set_field(&tableau, &shot->scene.field);
    tableau.framing.play_width = WORLD_WIDTH;
    backdrop_draw(backdrop, canvas, &tableau, NULL);
}

/* Returns the cells that a body's bounds take, within the scene. */
static struct box
cells_of(const struct body *body, const struct canvas *canvas)
{
    const struct viewport *viewport = &canvas->viewport;
    struct bounds bounds = body_bounds(body);
    int left = GREATER(viewport_col(viewport, bounds.left), 0),
        right =
            LESSER(viewport_col(viewport, bounds.right), canvas->grid.cols - 1);
    int top = GREATER(viewport_row(viewport, LESSER(bounds.top, FAR) - 1),
                      DIALS_ROW + 1),
        bottom =
            GREATER(viewport_row(viewport, GREATER(bounds.bottom, 0) + 1), top);

    return (struct box){left, top, right - left + 1, bottom - top + 1};
}

int
editor_thing_at(const struct field *field, const struct canvas *canvas, int col,
                int row)
{
    int found = NO_BODY, least_cells = INT_MAX;

    for (int i = 0; i < field->count; i++) {
        struct box box = cells_of(&field->bodies[i], canvas);

        if (col >= box.col && col < box.col + box.cols && row >= box.row &&
            row < box.row + box.rows && box.cols * box.rows < least_cells) {
            found = i;
            least_cells = box.cols * box.rows;
        }
    }
    return found;
}

static void
mark_chosen(const struct body *body, struct canvas *canvas)
{
    struct box box = cells_of(body, canvas);
    int row = box.row + (box.rows - 1) / 2;
    const int cols[] = {GREATER(box.col - 1, 0),
                        LESSER(box.col + box.cols, canvas->grid.cols - 1)};
    const uint32_t *marks = canvas->display.unicode ? U"▸◂" : U"><";

    for (int side = 0; side < COUNT(cols); side++) {
        canvas_put(canvas, cols[side], row, marks[side], INK_GOLD);
        canvas_button(canvas, cols[side], row, 1, DIALS, true);
    }
}

static struct sentence
dial_words(const struct trial *shot, int thing, int dial)
{
    static const char *const names[DIALS] = {
        [TRAIT_HEIGHT] = N_("height"), [TRAIT_RADIUS] = N_("size"),
        [TRAIT_TILT] = N_("tilt"),     [TRAIT_MOUTH] = N_("mouth"),
        [TRAIT_EARS] = N_("ears"),     [TRAIT_EARLESS] = N_("earless"),
        [TRAIT_DECOY] = N_("decoy"),   [TRAIT_PERCHED] = N_("perched"),
        [TRAIT_SWING] = N_("swing"),   [TRAIT_PHASE] = N_("phase"),
        [DIAL_WIND] = N_("wind"),      [DIAL_GUST] = N_("gust"),
        [DIAL_ARROWS] = N_("arrows")};
    int value = shot_dial_value(shot, thing, dial);

    if (dial == DIAL_VENUE)
        return sentence("%s", venue_label((enum venue)value));
    if (thing != WHOLE_SCENE &&
        body_trait_range(shot->scene.field.bodies[thing].kind, (enum trait)dial)
                ->most == 1)
        return sentence("[%c] %s", value ? 'x' : ' ', _(names[dial]));
    return sentence("%s %d", _(names[dial]), value);
}

static int
draw_sign(struct canvas *canvas, int col, char sign)
{
    canvas_put(canvas, col + 1, DIALS_ROW, (uint32_t)sign, INK_GOLD);
    canvas_key(canvas, col, DIALS_ROW, SIGN_COLS, sign);
    return col + SIGN_COLS;
}

/* If they do not all fit, the dials begin at the chosen one, and go round. */
static void
draw_dials(const struct editor_view *view, const struct draft *draft,
           struct canvas *canvas)
{
    int dials[DIALS], count = shot_dials(&draft->shot, draft->thing, dials);

    canvas_cover(canvas, 0, DIALS_ROW, canvas->grid.cols, 1, INK_BAR);

    int col =
        1 + canvas_text(
                canvas, 1, DIALS_ROW, INK_VALUE,
                draft->thing == WHOLE_SCENE
                    ? _("Scene")
                    : shot_thing_name(
                          draft->shot.scene.field.bodies[draft->thing].kind));
    int needed = col + 2 * SIGN_COLS;

    canvas_key(canvas, 0, DIALS_ROW, col, KEY_CODE_TAB);
    for (int i = 0; i < count; i++)
        needed +=
            canvas_text_width(
                canvas, dial_words(&draft->shot, draft->thing, dials[i]).text) +
            2;
    for (int i = 0; i < count; i++) {
        int place = needed > canvas->grid.cols ? (view->dial + i) % count : i;
        struct sentence words = sentence(
            " %s ", dial_words(&draft->shot, draft->thing, dials[place]).text);
        int cols = canvas_text_width(canvas, words.text);

        if (place == view->dial)
            col = draw_sign(canvas, col, '-');
        if (col + cols > canvas->grid.cols)
            break;
        canvas_text(canvas, col, DIALS_ROW, INK_TEXT, words.text);
        canvas_button(canvas, col, DIALS_ROW, cols, place, place == view->dial);
        col += cols;
        if (place == view->dial)
            col = draw_sign(canvas, col, '+');
    }
}

static struct sentence
window_words(const struct window_search *search, bool is_wide)
{
    int ms = window_search_ms(search);

    if (ms >= SHOT_LEAST_WINDOW_MS)
        return sentence(is_wide ? _("release window %d ms, enough to pin")
                                : _("window %d ms"),
                        ms);
    if (!search->done)
        return sentence("%s", _("looking"));
    if (ms == 0)
        return sentence("%s", is_wide ? _("no way in, so move things or undo")
                                      : _("no way in"));
    return sentence(is_wide ? _("release window %d ms, but it needs %d")
                            : _("%d ms, needs %d"),
                    ms, SHOT_LEAST_WINDOW_MS);
}

static void
draw_window(const struct editor_view *view, const struct trial *shot,
            struct canvas *canvas)
{
    enum ink ink = window_search_ms(&view->search) >= SHOT_LEAST_WINDOW_MS
                       ? INK_GOOD
                   : view->search.done ? INK_BAD
                                       : INK_TEXT;

    if (view->complaint.text[0] != '\0')
        hud_verdict(canvas, INK_BAD, view->complaint.text);
    else
        hud_verdict(canvas, ink,
                    sentence(_("%s: %s"), _(shot->goal),
                             window_words(&view->search,
                                          canvas->grid.cols >= HUD_WIDE_COLS)
                                 .text)
                        .text);
}

void
editor_draw(const struct editor_view *view, const struct draft *draft,
            struct canvas *canvas)
{
    trail_draw(canvas, &view->trail);
    if (draft->thing != WHOLE_SCENE)
        mark_chosen(&draft->shot.scene.field.bodies[draft->thing], canvas);
    prompt_draw_on_row(
        canvas, 0,
        (struct phrase){
            N_("{a} add a thing   {x} remove it   {g} change the goal   {u} "
               "undo   {o} another scene"),
            N_("{a} add  {x} remove  {g} goal  {u} undo  {o} new")});
    draw_dials(view, draft, canvas);
    draw_window(view, &draft->shot, canvas);
    if (draft->path != NULL)
        prompt_draw(canvas,
                    N_("Drag or {Arrows|Arrows} move   {Tab} next   {Enter} "
                       "try it   {w} write   {m} menu   {?} keys"),
                    N_("{Tab} next  {Enter} try it  {w} write  {m} menu"));
    else
        prompt_draw(
            canvas,
            N_("Drag or {Arrows|Arrows} move   {Tab} next thing   {Enter} try "
               "it   {m} menu   {?} keys"),
            N_("{Arrows|Arrows}  {Tab} next  {Enter} try it  {m} menu"));
}
