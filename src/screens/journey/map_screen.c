/* The Journey's map: a scroll with one province to a page. */
#include "base/translate.h"
#include "rules/place_names.h"
#include "screens/journey/map_caption.h"
#include "screens/journey/map_ghosts.h"
#include "screens/journey/map_page.h"
#include "widgets/path.h"

#define GHOSTS_KEY 'g'
/* In a narrower window, the two provinces' names may not both fit. */
#define COLS_FOR_BOTH_NAMES 44

struct journey_map {
    struct screen screen;
    struct atlas atlas;
    struct map_page page;
    struct ghosts ghosts;
    bool is_shown; /* the search for other players waits for the first frame */
};

/* Returns the end of the road so far. Once all of it is finished, that gives
 * way to an unfinished run, or else to the first of the poorest medals. */
static int
next_stage(const struct journey_progress *progress)
{
    int poorest = 0;

    if (progress->stages[progress->reached - 1].count == NO_COUNT)
        return progress->reached;
    if (progress->in_progress > 0)
        return progress->in_progress;
    for (int i = 1; i < STAGES; i++)
        if (progress->stages[i].medal < progress->stages[poorest].medal)
            poorest = i;
    return poorest + 1;
}

/* A player who leaves a stage after their last throw skips its card, which is
 * where a fletching is usually given. */
static void
earn_fletchings(struct ui *ui, const struct journey_progress *progress)
{
    int last = progress->reached;
    int behind = progress->stages[last - 1].count == NO_COUNT ? last - 1 : last;

    wardrobe_earn(&ui->wardrobe, PIECE_FLETCHING, behind / STAGES_A_PROVINCE);
}

static void
open_map(struct screen *screen, const struct route *route)
{
    struct atlas *atlas = &((struct journey_map *)screen)->atlas;
    struct ui *ui = screen->ui;

    /* The last screen's scene would show behind the help, and its wind would
     * keep the game awake. */
    backdrop_free(&ui->backdrop);
    ui->backdrop.tableau = (struct tableau){0};
    storage_load_journey(&ui->storage, &atlas->progress, &ui->notice);
    earn_fletchings(ui, &atlas->progress);
    atlas->untimed = preferences_untimed(&ui->preferences);
    atlas->robe = ui_outfit(ui).worn[PIECE_ROBE];
    atlas->stage =
        route->stage > 0 ? route->stage : next_stage(&atlas->progress);
}

static nanos
deadline(const struct screen *screen)
{
    const struct journey_map *map = (const struct journey_map *)screen;

    return map->is_shown && !map->atlas.road.is_done ? screen->ui->clock.now
                                                     : NEVER;
}

static void
advance(struct screen *screen, const struct link_status *link)
{
    struct journey_map *map = (struct journey_map *)screen;
    struct road *road = &map->atlas.road;
    struct ui *ui = screen->ui;
    struct fault fault;

    (void)link;
    if (deadline(screen) == NEVER)
        return;
    if (!(road->is_open
              ? road_work(road, &fault)
              : road_open(road, &ui->storage.home, ui->storage.shared_path,
                          &map->atlas.progress, &fault)))
        notice_show(&ui->notice, "%s", fault.text);
    if (road->is_done && map->ghosts.is_open)
        ghosts_load(&map->ghosts, &map->atlas, &ui->storage.home);
}

/* The scroll fills the window, down to the prompt. */
static struct box
scroll_room(const struct canvas *canvas)
{
    return panel_inside(
        (struct box){0, 0, canvas->grid.cols, canvas->grid.rows - 1});
}

static void
prepare(struct screen *screen)
{
    struct journey_map *map = (struct journey_map *)screen;
    const struct canvas *canvas = &screen->ui->canvas;
    struct box room = scroll_room(canvas);

    map->is_shown = true;
    atlas_name_page(&map->atlas);
    if (canvas->grid.cols >= LEAST_COLS && canvas->grid.rows >= LEAST_ROWS)
        map_page_prepare(&map->page, &map->atlas, canvas,
                         (struct box){room.col - 1, room.row, room.cols + 2,
                                      room.rows - map_caption_rows(canvas)});
}

static void
close_map(struct screen *screen)
{
    struct journey_map *map = (struct journey_map *)screen;

    road_close(&map->atlas.road);
    map_page_free(&map->page);
}

/* Whether the chosen stage is open. If not, a notice says so. */
static bool
check_reached(const struct journey_map *map)
{
    const struct atlas *atlas = &map->atlas;
    struct fault fault;

    if (stages_check_reached(&atlas->progress, atlas->stage, &fault))
        return true;
    notice_show(&map->screen.ui->notice, "%s", fault.text);
    return false;
}

static void
open_ghosts(struct journey_map *map)
{
    map->ghosts.is_open = true;
    map->ghosts.chosen = 0;
    ghosts_load(&map->ghosts, &map->atlas, &map->screen.ui->storage.home);
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct journey_map *map = (struct journey_map *)screen;
    struct ui *ui = screen->ui;
    struct list stops = {.count = STAGES,
                         .chosen = map->atlas.stage - 1,
                         .lines = 1,
                         .columns = STAGES_A_PROVINCE};

    if (map->ghosts.is_open) {
        ghosts_handle(&map->ghosts, &map->atlas, ui, event);
        return;
    }

    enum action action = path_handle(&stops, &ui->canvas, event);

    map->atlas.stage = stops.chosen + 1;
    if (action == ACTION_BACK)
        ui_go(ui, (struct route){.screen = SCREEN_TITLE});
    else if (action == ACTION_ENTER && check_reached(map))
        ui_go(ui, (struct route){SCREEN_STAGE, .stage = map->atlas.stage});
    else if (event->type == EVENT_KEY && event->key == GHOSTS_KEY &&
             check_reached(map))
        open_ghosts(map);
}

static struct sentence
heading(const struct atlas *atlas)
{
    int province = journey_province(atlas->stage);
    struct sentence text = sentence("%s · %d/%d", province_name(province),
                                    province + 1, PROVINCES);

    return atlas->untimed ? sentence(_("%s, untimed"), text.text) : text;
}

static void
draw_page_button(struct canvas *canvas, int col, const char *text, int key)
{
    int row = canvas->grid.rows - 2;

    canvas_key(canvas, col, row,
               canvas_text(canvas, col, row, INK_GOLD, text) - col, key);
}

/* The scroll's lower border names the provinces before and after. */
static void
draw_page_buttons(int province, struct canvas *canvas)
{
    struct box room = scroll_room(canvas);
    bool unicode = canvas->display.unicode;

    if (province > 0)
        draw_page_button(canvas, room.col - 1,
                         sentence(" %s %s ", unicode ? "◂" : "<",
                                  canvas->grid.cols >= COLS_FOR_BOTH_NAMES
                                      ? province_name(province - 1)
                                      : " ")
                             .text,
                         KEY_CODE_DOWN);
    if (province + 1 < PROVINCES) {
        struct sentence next = sentence(" %s %s ", province_name(province + 1),
                                        unicode ? "▸" : ">");

        draw_page_button(canvas,
                         room.col + room.cols + 1 -
                             canvas_text_width(canvas, next.text),
                         next.text, KEY_CODE_UP);
    }
}

static void
draw_prompt(const struct atlas *atlas, struct canvas *canvas)
{
    if (atlas->stage > atlas->progress.reached)
        prompt_draw(canvas, N_("{Arrows|Arrows} choose   {m} menu   {q} quit"),
                    N_("{Arrows|Arrows} choose   {m} menu   {q} quit"));
    else if (atlas_own(atlas)->in_progress)
        prompt_draw(canvas,
                    N_("{Enter} goes on   {Arrows|Arrows} choose   "
                       "{g} ghosts   {m} menu   {q} quit"),
                    N_("{Enter} goes on  {g} ghosts  {m} menu"));
    else
        prompt_draw(canvas,
                    N_("{Enter} plays   {Arrows|Arrows} choose   {g} ghosts   "
                       "{m} menu   {q} quit"),
                    N_("{Enter} plays  {g} ghosts  {m} menu"));
}

/* Words that a panel could half cover are left out. */
static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct journey_map *map = (const struct journey_map *)screen;
    const struct atlas *atlas = &map->atlas;
    struct box room = scroll_room(canvas);
    int caption_rows = map_caption_rows(canvas);
    bool is_helping = screen->ui->helping;
    bool has_caption =
        !is_helping && !(map->ghosts.is_open && ghosts_need_all_rows(canvas));

    canvas_clear(canvas, 0, 0, canvas->grid.cols, canvas->grid.rows, INK_BAR);
    panel_draw(canvas, room, has_caption ? heading(atlas).text : "");
    map_page_draw_land(&map->page, canvas);
    if (has_caption)
        map_caption_draw(atlas, canvas,
                         (struct box){room.col,
                                      room.row + room.rows - caption_rows,
                                      room.cols, caption_rows});
    if (is_helping)
        return 0;
    if (map->ghosts.is_open) {
        ghosts_draw(&map->ghosts, atlas, canvas);
    } else {
        map_page_draw_marks(&map->page, atlas, canvas);
        draw_page_buttons(journey_province(atlas->stage), canvas);
        draw_prompt(atlas, canvas);
    }
    return 0;
}

const struct screen_type map_screen = {
    .size = sizeof(struct journey_map),
    .open = open_map,
    .handle = handle,
    .deadline = deadline,
    .advance = advance,
    .prepare = prepare,
    .draw = draw,
    .close = close_map,
    .keys =
        {{N_("Left Right"),
          {N_("choose a stage, as the pointer does"), N_("choose a stage")}},
         {N_("Up Down"),
          {N_("turn to the next province, or the one before"),
           N_("another province")}},
         {N_("Enter"), {N_("play it, as a click does"), N_("play it")}},
         {"g",
          {N_("list its ghosts, to watch or to race"), N_("list its ghosts")}}},
    .note = N_("A medal is for a count no higher than its number. The red "
               "seals name a stage's first finisher and its record holder; "
               "timed and untimed runs are ranked apart. Tags show where "
               "others stand, and ~ marks a guest."),
};
