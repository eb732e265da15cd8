#include "screens/journey/map_page.h"

#include <string.h>

#include "base/decimal.h"
#include "line_art/venues.h"
#include "paint/stroke.h"
#include "rules/place_names.h"
#include "scenery/attire.h"
#include "widgets/medals.h"
#include "widgets/path.h"

#define SLIP_COLS 6
#define LEAST_TAG_COLS 6
#define MOST_TAG_COLS 10
/* In the line art of the wilds, the land lies between these heights. */
#define SKYLINE_FOOT 340
#define SKYLINE_TOP 700

void
map_page_prepare(struct map_page *page, const struct atlas *atlas,
                 const struct canvas *canvas, struct box box)
{
    int province = journey_province(atlas->stage);
    struct province_map shape = {box.cols, box.rows, province,
                                 .standing = atlas->progress.reached - 1 -
                                             province * STAGES_A_PROVINCE,
                                 .robe = atlas->robe};

    for (int stop = 0; stop < STAGES_A_PROVINCE; stop++)
        if (atlas->crowds[stop].count > 0)
            shape.peopled |= 1U << stop;

    bool is_kept = memcmp(&shape, &page->shape, sizeof shape) == 0 &&
                   canvas_paints_alike(&canvas->display, &page->display);

    page->box = box;
    page->shape = shape;
    if (is_kept)
        return;
    /* If memory ran out, the next call tries again. */
    page->display =
        canvas_is_painted(canvas) &&
                province_map_paint(&page->painting, canvas->display, &shape)
            ? canvas->display
            : (struct display){0};
}

static struct map_place
place_of(const struct map_page *page, int stop)
{
    struct map_place place = province_map_stop(&page->shape, stop);

    return (struct map_place){page->box.col + place.col,
                              page->box.row + place.row};
}

static struct point
stop_in_world(const struct map_page *page, const struct canvas *canvas,
              int stop)
{
    struct map_place place = place_of(page, stop);

    return point_of(viewport_cell(&canvas->viewport, place.col, place.row));
}

static void
stroke_land(const struct map_page *page, struct canvas *canvas)
{
    struct box box = page->box;
    int sky_rows = box.rows * 5 / 9;
    double scale = (double)box.cols * DOTS_ACROSS / WORLD_WIDTH;
    double scale_up = LESSER(
        (double)sky_rows * DOTS_DOWN / (SKYLINE_TOP - SKYLINE_FOOT), 2 * scale);

    canvas_clear(canvas, box.col, box.row, box.cols, box.rows, INK_BAR);
    canvas->viewport = (struct viewport){
        scale, scale_up, box.col * DOTS_ACROSS,
        .floor_row =
            box.row + sky_rows + (int)(SKYLINE_FOOT * scale_up / DOTS_DOWN)};
    /* On a low page, a skyline would be tangled with the road. */
    if (province_map_has_figures(&page->shape))
        wilds_stroke(canvas, &(struct tableau){.view = province_map_view(
                                                   page->shape.province)});
    for (int stop = 0; stop <= STAGES_A_PROVINCE; stop++)
        stroke_line(canvas, stop_in_world(page, canvas, stop - 1),
                    stop_in_world(page, canvas, stop),
                    stop <= page->shape.standing ? INK_LIGHT_WOOD : INK_HILL);
}

void
map_page_draw_land(const struct map_page *page, struct canvas *canvas)
{
    if (canvas_is_painted(canvas))
        canvas_paste(canvas, page->box, &page->painting.grid);
    else
        stroke_land(page, canvas);
}

/* The name runs downwards, as on the title slip of a scroll. */
static void
draw_slip(const struct map_page *page, struct canvas *canvas)
{
    const char *name = province_chinese_name(page->shape.province);
    struct box slip = {page->box.col + 2, page->box.row + 1, SLIP_COLS, 4};

    panel_frame(canvas, slip, INK_PANEL);
    canvas_text(canvas, slip.col + 2, slip.row + 1, INK_VALUE,
                canvas_text_cut(canvas, name, 2).text);
    canvas_text(canvas, slip.col + 2, slip.row + 2, INK_VALUE,
                canvas_text_beyond(canvas, name, 2));
}

/* Clears room for a text. `ends` are the two characters that enclose it in the
 * looks that have no tablets. */
static void
draw_tablet(struct canvas *canvas, struct box box, enum ink ground,
            const char *ends, enum ink ink)
{
    if (canvas_is_painted(canvas)) {
        path_draw_tablet(canvas, box.col, box.row, box.cols, ground);
        return;
    }
    canvas_cover(canvas, box.col - 1, box.row, box.cols + 2, 1, ground);
    canvas_put(canvas, box.col - 1, box.row, (uint32_t)ends[0], ink);
    canvas_put(canvas, box.col + box.cols, box.row, (uint32_t)ends[1], ink);
}

static int
stage_at(const struct map_page *page, int stop)
{
    return page->shape.province * STAGES_A_PROVINCE + stop + 1;
}

/* A stop's tablet has its number, and a medal once the stage is finished. */
static struct box
tablet_of(const struct map_page *page, const struct atlas *atlas, int stop)
{
    int stage = stage_at(page, stop);
    struct map_place place = place_of(page, stop);
    int cols = (stage == STAGES ? 3 : 2) +
               (atlas->progress.stages[stage - 1].count != NO_COUNT);
    int last_col = page->box.col + page->box.cols - 1 - cols;

    return (struct box){LESSER(place.col - cols / 2, last_col), place.row, cols,
                        1};
}

static void
draw_stop(const struct map_page *page, const struct atlas *atlas,
          struct canvas *canvas, int stop)
{
    int stage = stage_at(page, stop);
    const struct stage_progress *own = &atlas->progress.stages[stage - 1];
    struct box box = tablet_of(page, atlas, stop);
    bool is_open = stage <= atlas->progress.reached,
         has_rival = journey_has_rival(stage);
    int end = box.col + box.cols - (own->count != NO_COUNT);
    bool is_chosen = stage == atlas->stage;

    if (has_rival)
        draw_tablet(canvas, box, is_chosen ? INK_VERMILION : INK_PILLAR, "{}",
                    INK_LANTERN);
    else if (is_open || is_chosen || !canvas_is_painted(canvas))
        draw_tablet(canvas, box, is_chosen ? INK_VERMILION : INK_BROCADE,
                    is_open ? "[]" : "  ", INK_BRONZE);
    panel_text_right(canvas, end, box.row, is_open ? INK_VALUE : INK_QUIET,
                     decimal_format(stage, 0).text);
    if (own->count != NO_COUNT)
        canvas_text(canvas, end, box.row, medal_ink(own->medal),
                    medal_symbol(own->medal, canvas->display.unicode));
    canvas_button(canvas, box.col - 1, box.row, box.cols + 2, stop, false);
    canvas_choice(canvas, box.col, box.row, end - box.col, stop, is_chosen);
}

/* Where the player is not painted, they are a figure of characters. */
static void
draw_player(const struct map_page *page, struct canvas *canvas)
{
    struct map_place place = place_of(page, page->shape.standing);
    bool is_painted = canvas_is_painted(canvas);
    struct person plain = {.robe = is_painted ? INK_VERMILION : INK_LANTERN};
    enum ink robe = attire_person(&plain, page->shape.robe).robe;

    if (is_painted && province_map_has_figures(&page->shape))
        return;
    for (int up = 1; up <= 2; up++)
        canvas_button(canvas, place.col - 1, place.row - up, 2,
                      page->shape.standing, false);
    if (is_painted) {
        canvas_put(canvas, place.col - 1, place.row - 2, U'▗', INK_BAR);
        canvas_put(canvas, place.col, place.row - 2, U'▖', INK_BAR);
        canvas_put(canvas, place.col - 1, place.row - 1, U'▟', robe);
        canvas_put(canvas, place.col, place.row - 1, U'▙', robe);
    } else {
        canvas_text(canvas, place.col - 1, place.row - 2, INK_SKIN, "o/");
        canvas_text(canvas, place.col - 1, place.row - 1, robe, "A ");
    }
}

static bool
is_free(const struct map_page *page, const struct canvas *canvas,
        struct box box)
{
    for (int col = box.col - 1; col <= box.col + box.cols; col++)
        if (canvas_is_covered(canvas, col, box.row))
            return false;
    return box.row >= page->box.row && box.row < page->box.row + page->box.rows;
}

/* A tag names one of those who stand at a stop, and counts the rest. It takes
 * the nearest free row, and is left out if there is none. */
static void
draw_tag(const struct map_page *page, const struct map_crowd *crowd,
         struct canvas *canvas, int stop)
{
    static const int drops[] = {1, 2, -1, 3, -2, -3};
    struct map_place place = place_of(page, stop);
    struct sentence text =
        map_name_text(&crowd->names[0], canvas,
                      CLAMP(page->box.cols / STAGES_A_PROVINCE, LEAST_TAG_COLS,
                            MOST_TAG_COLS));

    if (crowd->count > 1)
        text_append(text.text, sizeof text.text, "+%d", crowd->count - 1);

    int cols = canvas_text_width(canvas, text.text);
    int col = CLAMP(place.col - cols / 2, page->box.col + 1,
                    page->box.col + page->box.cols - 1 - cols);

    for (int i = 0; i < COUNT(drops); i++) {
        struct box box = {col, place.row + drops[i], cols, 1};

        if (!is_free(page, canvas, box))
            continue;
        draw_tablet(canvas, box, INK_ROLLER, "  ", INK_TEXT);
        canvas_text(canvas, col, box.row,
                    canvas_is_painted(canvas) ? INK_PANEL : INK_ROBE,
                    text.text);
        canvas_button(canvas, col - 1, box.row, cols + 2, stop, false);
        return;
    }
}

/* A finger needs more than the tablet to aim at. */
static void
widen_button(const struct map_page *page, struct canvas *canvas, int stop)
{
    struct map_place place = place_of(page, stop);
    int half = page->box.cols / STAGES_A_PROVINCE / 2 + 1;

    for (int row = place.row - 1; row <= place.row + 1; row++)
        for (int col = place.col - half; col < place.col + half; col++)
            if (!canvas_is_covered(canvas, col, row))
                canvas_button(canvas, col, row, 1, stop, false);
}

void
map_page_draw_marks(const struct map_page *page, const struct atlas *atlas,
                    struct canvas *canvas)
{
    if (canvas->display.unicode && province_map_has_figures(&page->shape))
        draw_slip(page, canvas);
    if (page->shape.standing >= 0 && page->shape.standing < STAGES_A_PROVINCE)
        draw_player(page, canvas);
    for (int stop = 0; stop < STAGES_A_PROVINCE; stop++)
        draw_stop(page, atlas, canvas, stop);
    for (int stop = 0; stop < STAGES_A_PROVINCE; stop++)
        if (atlas->crowds[stop].named > 0)
            draw_tag(page, &atlas->crowds[stop], canvas, stop);
    for (int stop = 0; stop < STAGES_A_PROVINCE; stop++)
        widen_button(page, canvas, stop);
}

void
map_page_free(struct map_page *page)
{
    surface_free(&page->painting);
}
