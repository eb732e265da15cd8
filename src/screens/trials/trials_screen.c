/* The map of the trials. In the painted looks it is a path through a scroll,
 * and in the others a table over the scene of the chosen trial. */
#include "base/translate.h"
#include "home/progress.h"
#include "ui/ui.h"
#include "widgets/hud.h"
#include "widgets/path.h"
#include "widgets/seal_words.h"
#include "widgets/wrap.h"

#define NAME_COLS 14
#define WIDE_CELL_COLS 8
#define NARROW_CELL_COLS 6
/* From this size on, a leaf beside the path shows the chosen trial. */
#define LEAF_WINDOW_COLS 72
#define LEAF_WINDOW_ROWS 20
/* The leaf keeps this many rows for words, under its picture. */
#define LEAF_TEXT_ROWS 10

static const char *const chapters[CHAPTERS] = {
    N_("The pot"),  N_("The moon gate"), N_("The wind"),
    N_("The gong"), N_("The drum"),      N_("The swing")};

struct trial_map {
    struct screen screen;
    struct progress progress;
    int chosen; /* counts from 0 */
    struct trial trial;
    struct path path;
    /* Painting takes too long to keep a key waiting. So the leaf's picture
     * follows the choice by one frame, which is asked for at `picture_due`. */
    struct scene pictured;
    bool has_new_choice;
    nanos picture_due;
};

static void
choose(struct trial_map *map, int chosen)
{
    map->chosen = chosen;
    trial_book_open(map->chosen + 1, &map->trial);
}

/* Chooses the trial just played, or else the first with the fewest seals. */
static void
open_map(struct screen *screen, const struct route *route)
{
    struct trial_map *map = (struct trial_map *)screen;
    int first = 0;

    progress_load(&screen->ui->storage.home, &map->progress);
    for (int i = 1; i < TRIALS; i++)
        if (map->progress.seals[i] < map->progress.seals[first])
            first = i;
    choose(map, route->trial > 0 ? route->trial - 1 : first);
    map->picture_due = NEVER;
}

static void
draw_cell(const void *owner, int trial, struct canvas *canvas, struct box cell)
{
    const struct trial_map *map = owner;
    int seals = map->progress.seals[trial];

    panel_text_right(canvas, cell.col + 2 + (cell.cols == WIDE_CELL_COLS),
                     cell.row, INK_TEXT, decimal_format(trial + 1, 0).text);
    panel_text_right(canvas, cell.col + cell.cols - 1, cell.row,
                     seals > 0 ? INK_GOLD : INK_QUIET,
                     seal_symbols(seals, canvas->display.unicode).text);
}

/* Only earned seals are stamped on the map. */
static void
draw_seals(const void *owner, int trial, struct canvas *canvas,
           struct box place)
{
    const struct trial_map *map = owner;
    int seals = map->progress.seals[trial];
    int col = place.col + (place.cols - seals + 1) / 2;

    canvas_cover(canvas, col, place.row, seals, 1, INK_PANEL);
    for (int seal = 0; seal < seals; seal++)
        canvas_text(canvas, col + seal, place.row, INK_SEAL,
                    seal_symbol(true, true));
}

static int
leaf_cols(const struct canvas *canvas)
{
    return canvas->grid.cols >= LEAF_WINDOW_COLS &&
                   canvas->grid.rows >= LEAF_WINDOW_ROWS
               ? canvas->grid.cols * 3 / 8
               : 0;
}

/* The scroll fills the window, down to the prompt or the trial's name. */
static struct box
whole_scroll(const struct canvas *canvas)
{
    return (struct box){0, 0, canvas->grid.cols,
                        canvas->grid.rows - (leaf_cols(canvas) > 0 ? 1 : 2)};
}

static struct box
path_box(const struct canvas *canvas)
{
    struct box whole = whole_scroll(canvas);

    return (struct box){1, 1, whole.cols - 2 - leaf_cols(canvas),
                        whole.rows - 2};
}

static struct list
list_of(const struct trial_map *map)
{
    const struct canvas *canvas = &map->screen.ui->canvas;
    bool painted = canvas_is_painted(canvas);

    return (struct list){
        map,
        TRIALS,
        map->chosen,
        .lines = painted ? path_legs(path_box(canvas), CHAPTERS) : CHAPTERS,
        .columns = TRIALS_A_CHAPTER,
        .climbs = painted,
        .draw_item = painted ? draw_seals : draw_cell};
}

static void
prepare(struct screen *screen)
{
    struct trial_map *map = (struct trial_map *)screen;
    const struct canvas *canvas = &screen->ui->canvas;
    struct list list = list_of(map);

    map->picture_due = map->has_new_choice ? screen->ui->clock.now : NEVER;
    if (!map->has_new_choice)
        map->pictured = map->trial.scene;
    map->has_new_choice = false;
    if (canvas_is_painted(canvas) && canvas->grid.cols >= LEAST_COLS &&
        canvas->grid.rows >= LEAST_ROWS)
        path_prepare(&map->path, &list, &canvas->display, path_box(canvas));
}

static nanos
deadline(const struct screen *screen)
{
    return ((const struct trial_map *)screen)->picture_due;
}

static void
advance(struct screen *screen, const struct link_status *link)
{
    (void)link;
    ((struct trial_map *)screen)->picture_due = NEVER;
}

static void
close_map(struct screen *screen)
{
    path_free(&((struct trial_map *)screen)->path);
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct trial_map *map = (struct trial_map *)screen;
    const struct canvas *canvas = &screen->ui->canvas;
    struct list list = list_of(map);
    enum action action =
        (canvas_is_painted(canvas) ? path_handle : list_handle)(&list, canvas,
                                                                event);

    if (list.chosen != map->chosen) {
        choose(map, list.chosen);
        map->has_new_choice = true;
    } else if (action == ACTION_ENTER) {
        ui_go(screen->ui,
              (struct route){SCREEN_TRIAL, .trial = map->chosen + 1});
    } else if (action == ACTION_BACK) {
        ui_go(screen->ui, (struct route){.screen = SCREEN_TITLE});
    }
}

static struct sentence
standing(const struct trial_map *map)
{
    return sentence(_("%s · %d of %d seals"),
                    rank_name(rank_of_seals(map->progress.total)),
                    map->progress.total, SEALS * TRIALS);
}

static struct sentence
chosen_name(const struct trial_map *map)
{
    return sentence("%d. %s", map->chosen + 1, _(map->trial.title));
}

static void
draw_scene(const struct trial_map *map, const struct scene *scene,
           struct canvas *canvas)
{
    struct tableau tableau =
        tableau_plain(view_of_field(scene->venue, &scene->field), 0);

    tableau_set_field(&tableau, &scene->field);
    tableau.field.wind = 0; /* so that nothing drifts, and the game sleeps */
    backdrop_draw(&map->screen.ui->backdrop, canvas, &tableau, NULL);
}

/* Draws the scene as a small window would show it, without the prompt's row. */
static void
draw_miniature(const struct trial_map *map, struct canvas *canvas,
               struct box box)
{
    struct display display = canvas->display;
    struct canvas small = {0};

    display.cols = box.cols;
    display.rows = box.rows + 1;
    if (canvas_fit(&small, &display)) {
        draw_scene(map, &map->pictured, &small);
        canvas_paste(canvas, box, &small.grid);
    }
    canvas_free(&small);
}

/* Writes as much as fits at the top of `room`, and takes those rows from it. */
static void
write_on_leaf(struct canvas *canvas, struct box *room, enum ink ink,
              const char *text)
{
    struct paragraph words =
        wrap_paragraph(canvas, text, room->cols, WRAP_MOST_ROWS);

    for (int i = 0; i < words.rows && room->rows > 0; i++, room->rows--)
        canvas_text(canvas, room->col, room->row++, ink, words.row[i].text);
}

static void
draw_leaf(const struct trial_map *map, struct canvas *canvas, struct box leaf)
{
    int picture_rows =
        LESSER(leaf.cols / 3 + 1, leaf.rows - LEAF_TEXT_ROWS - 1);
    int margin = GREATER((leaf.rows - picture_rows - LEAF_TEXT_ROWS) / 2, 1);
    struct box picture = {leaf.col + 1, leaf.row + margin, leaf.cols - 2,
                          picture_rows};
    struct box room = {picture.col, picture.row + picture.rows + 1,
                       picture.cols, leaf.rows - margin - picture.rows - 1};

    draw_miniature(map, canvas, picture);
    seal_draw_symbols(canvas, room.col + room.cols - SEALS, room.row,
                      map->progress.seals[map->chosen]);
    write_on_leaf(canvas, &room, INK_LABEL,
                  _(chapters[map->chosen / TRIALS_A_CHAPTER]));
    write_on_leaf(canvas, &room, INK_GOLD, chosen_name(map).text);
    write_on_leaf(canvas, &room, INK_TEXT, _(map->trial.goal));
    room.row++;
    room.rows--;
    for (int seal = 0; seal < SEALS; seal++)
        write_on_leaf(
            canvas, &room, INK_LABEL,
            sentence("· %s", seal_demand(map->trial.seals[seal]).text).text);
}

static void
draw_scroll(const struct trial_map *map, struct canvas *canvas)
{
    struct list list = list_of(map);
    struct box path = path_box(canvas);

    canvas_clear(canvas, 0, 0, canvas->grid.cols, canvas->grid.rows, INK_BAR);
    panel_draw(canvas, panel_inside(whole_scroll(canvas)), standing(map).text);
    path_draw(&map->path, &list, canvas);
    if (leaf_cols(canvas) > 0)
        draw_leaf(map, canvas,
                  (struct box){path.col + path.cols, path.row,
                               leaf_cols(canvas), path.rows});
    else
        hud_verdict(canvas, INK_GOLD, chosen_name(map).text);
}

static void
draw_table(const struct trial_map *map, struct canvas *canvas)
{
    struct list list = list_of(map);
    bool wide = canvas->grid.cols >= NAME_COLS +
                                         TRIALS_A_CHAPTER * WIDE_CELL_COLS +
                                         PANEL_FRAME_COLS;
    int name_cols = wide ? NAME_COLS : 0,
        cell_cols = wide ? WIDE_CELL_COLS : NARROW_CELL_COLS;

    draw_scene(map, &map->trial.scene, canvas);

    struct box box =
        panel_open(canvas, name_cols + TRIALS_A_CHAPTER * cell_cols, CHAPTERS,
                   0, standing(map).text);

    for (int chapter = 0; chapter < CHAPTERS && wide; chapter++)
        canvas_text_until(canvas, box.col, box.row + chapter,
                          box.col + name_cols, INK_LABEL, _(chapters[chapter]));
    box.col += name_cols;
    box.cols = TRIALS_A_CHAPTER * cell_cols;
    list_draw(&list, canvas, box);
    hud_verdict(canvas, INK_GOLD, chosen_name(map).text);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    (canvas_is_painted(canvas) ? draw_scroll : draw_table)(
        (const struct trial_map *)screen, canvas);
    prompt_draw(
        canvas,
        N_("{Arrows|Arrows} choose   {Enter} plays   {m} menu   {q} quit"),
        N_("{Arrows|Arrows} choose  {Enter} plays  {m} menu"));
    return 0;
}

const struct screen_type trials_screen = {
    .size = sizeof(struct trial_map),
    .open = open_map,
    .handle = handle,
    .deadline = deadline,
    .advance = advance,
    .prepare = prepare,
    .draw = draw,
    .close = close_map,
    .keys = {{N_("Arrows"),
              {N_("choose a trial, as the pointer does"),
               N_("choose a trial")}},
             {N_("Enter"), {N_("play it, as a click does"), N_("play it")}}},
    .note = N_("Each trial has three seals to earn. Take them in any order."),
};
