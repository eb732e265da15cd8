/* The map of the trials, drawn over the scene of the chosen one. */
#include "base/translate.h"
#include "home/progress.h"
#include "ui/ui.h"
#include "widgets/hud.h"
#include "widgets/list.h"
#include "widgets/seal_words.h"

#define NAME_COLS 14
#define WIDE_CELL_COLS 8
#define NARROW_CELL_COLS 6

static const char *const chapters[CHAPTERS] = {
    N_("The pot"),  N_("The moon gate"), N_("The wind"),
    N_("The gong"), N_("The drum"),      N_("The swing")};

struct trial_map {
    struct screen screen;
    struct progress progress;
    int chosen; /* counts from 0 */
    struct trial trial;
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

static struct list
list_of(const struct trial_map *map)
{
    return (struct list){map,
                         TRIALS,
                         map->chosen,
                         .lines = CHAPTERS,
                         .columns = TRIALS_A_CHAPTER,
                         .draw_item = draw_cell};
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct trial_map *map = (struct trial_map *)screen;
    struct list list = list_of(map);
    enum action action = list_handle(&list, &screen->ui->canvas, event);

    if (list.chosen != map->chosen)
        choose(map, list.chosen);
    else if (action == ACTION_ENTER)
        ui_go(screen->ui,
              (struct route){SCREEN_TRIAL, .trial = map->chosen + 1});
    else if (action == ACTION_BACK)
        ui_go(screen->ui, (struct route){.screen = SCREEN_TITLE});
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct trial_map *map = (const struct trial_map *)screen;
    struct list list = list_of(map);
    bool wide = canvas->grid.cols >= NAME_COLS +
                                         TRIALS_A_CHAPTER * WIDE_CELL_COLS +
                                         PANEL_FRAME_COLS;
    int name_cols = wide ? NAME_COLS : 0,
        cell_cols = wide ? WIDE_CELL_COLS : NARROW_CELL_COLS;
    struct stage stage = stage_plain(
        view_of_field(map->trial.scene.venue, &map->trial.scene.field), 0);

    stage_set_field(&stage, &map->trial.scene.field);
    stage.field.wind = 0; /* so that nothing drifts, and the game sleeps */
    backdrop_draw(&screen->ui->backdrop, canvas, &stage, NULL);

    struct box box = panel_open(
        canvas, name_cols + TRIALS_A_CHAPTER * cell_cols, CHAPTERS, 0,
        sentence(_("%s · %d of %d seals"), seal_rank(map->progress.total),
                 map->progress.total, SEALS * TRIALS)
            .text);

    for (int chapter = 0; chapter < CHAPTERS && wide; chapter++)
        canvas_text_until(canvas, box.col, box.row + chapter,
                          box.col + name_cols, INK_LABEL, _(chapters[chapter]));
    box.col += name_cols;
    box.cols = TRIALS_A_CHAPTER * cell_cols;
    list_draw(&list, canvas, box);
    hud_verdict(canvas, INK_GOLD,
                sentence("%d. %s", map->chosen + 1, _(map->trial.title)).text);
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
    .draw = draw,
    .keys = {{N_("Arrows"),
              {N_("choose a trial, as the pointer does"),
               N_("choose a trial")}},
             {N_("Enter"), {N_("play it, as a click does"), N_("play it")}}},
    .note = N_("Each trial has three seals to earn. Take them in any order."),
};
