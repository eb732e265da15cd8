#include "screens/journey/map_ghosts.h"

#include "base/decimal.h"
#include "base/translate.h"
#include "hud/stage_hud.h"
#include "widgets/list.h"
#include "widgets/medals.h"
#include "widgets/wrap.h"

#define RACE_KEY 'p'
#define YES_KEY 'y'
#define NO_TRAVELLER (-1)
#define MASTERS_ROW 0
/* Each try reads files, and a player ahead may have only the other timing. */
#define MOST_TRIES 24
#define LIST_COLS 54
#define LABEL_COLS 16
#define COUNT_COLS 7

static void
add(struct ghosts *ghosts, struct ghost *ghost)
{
    struct match match;

    record_replay(&ghost->run, &match);
    ghost->count = record_own_tally(&ghost->run, &match)->score;
    ghosts->ghost[ghosts->count++] = *ghost;
}

/* The master takes the owner's seat, so that their run can be watched alone. */
static void
add_master(struct ghosts *ghosts, int stage, const struct home *home)
{
    struct ghost master = {N_("The master"), NO_TRAVELLER,
                           .run = stages_new_record(home, stage, 0)};

    record_add_master(&master.run);
    master.run.seat[0] = master.run.seat[--master.run.seats];
    master.run.seat[0].occupant = OCCUPANT_OWNER;
    master.run.is_practice = true;
    add(ghosts, &master);
}

/* A best run of the other timing is listed if there is none of this one. */
static void
add_own(struct ghosts *ghosts, const struct atlas *atlas,
        const struct home *home)
{
    bool untimed = atlas_own(atlas)->best[atlas->untimed] != NO_COUNT
                       ? atlas->untimed
                       : !atlas->untimed;
    struct saved_game best;

    if (stages_find(home, atlas->stage, untimed ? RUN_BEST_UNTIMED : RUN_BEST,
                    &best))
        add(ghosts,
            &(struct ghost){N_("Your best"), NO_TRAVELLER, .run = best.record});
}

/* Nobody is listed twice. */
static void
add_traveller(struct ghosts *ghosts, struct atlas *atlas, int traveller,
              const char *label)
{
    struct ghost ghost = {label, .traveller = traveller};

    for (int i = 0; i < ghosts->count; i++)
        if (ghosts->ghost[i].traveller == traveller)
            return;
    if (atlas->road.travellers[traveller].is_own ||
        !road_load_best(&atlas->road, traveller, atlas->stage, atlas->untimed,
                        &ghost.run, IGNORE_FAULT))
        return;
    ghost.name = atlas_name(atlas, traveller);
    add(ghosts, &ghost);
}

static void
add_holder(struct ghosts *ghosts, struct atlas *atlas, enum honour honour,
           const char *label)
{
    const struct holder *holder = atlas_holder(atlas, honour);

    if (holder->exists)
        add_traveller(ghosts, atlas, holder->traveller, label);
}

/* The master comes first. Of the players ahead, the nearest are listed. */
void
ghosts_load(struct ghosts *ghosts, struct atlas *atlas, const struct home *home)
{
    const struct road *road = &atlas->road;
    int tries = 0;

    ghosts->count = 0;
    add_master(ghosts, atlas->stage, home);
    add_own(ghosts, atlas, home);
    add_holder(ghosts, atlas, HONOUR_RECORD, N_("Record holder"));
    add_holder(ghosts, atlas, HONOUR_FIRST_FINISHER, N_("First to finish"));
    for (int i = road->traveller_count - 1;
         i >= 0 && ghosts->count < MOST_GHOSTS && tries < MOST_TRIES; i--) {
        if (road->travellers[i].finished < atlas->progress.reached)
            continue;
        add_traveller(ghosts, atlas, i, N_("Ahead of you"));
        tries++;
    }
    ghosts->chosen = LESSER(ghosts->chosen, ghosts->count - 1);
}

static void
draw_ghost(const void *owner, int item, struct canvas *canvas, struct box place)
{
    const struct ghost *ghost = &((const struct ghosts *)owner)->ghost[item];
    enum medal medal = journey_medal((int)ghost->run.seed, ghost->count);
    int end = place.col + place.cols;

    canvas_text(canvas, place.col, place.row, INK_TEXT, _(ghost->label));
    if (ghost->traveller != NO_TRAVELLER)
        canvas_text(canvas, place.col + LABEL_COLS, place.row, INK_VALUE,
                    map_name_text(&ghost->name, canvas,
                                  place.cols - LABEL_COLS - COUNT_COLS)
                        .text);
    panel_text_right(canvas, end - 2, place.row, INK_VALUE,
                     decimal_format(ghost->count, 0).text);
    canvas_text(canvas, end - 1, place.row, medal_ink(medal),
                medal_symbol(medal, canvas->display.unicode));
}

static struct list
list_of(const struct ghosts *ghosts)
{
    return (struct list){ghosts, ghosts->count, ghosts->chosen,
                         .lines = MOST_GHOSTS, .draw_item = draw_ghost};
}

static void
race(const struct ghosts *ghosts, const struct atlas *atlas, struct ui *ui)
{
    const struct record *run = &ghosts->ghost[ghosts->chosen].run;
    struct saved_game game = {.record = stages_new_record(&ui->storage.home,
                                                          atlas->stage,
                                                          ui->clock.unix_time)};

    if (ghosts->chosen == MASTERS_ROW)
        record_add_master(&game.record);
    else
        record_add_ghost(&game.record, run,
                         record_find_seat(run, OCCUPANT_OWNER));
    ui_go(ui, (struct route){SCREEN_STAGE, .game = &game});
}

/* A first pass is never thrown away, and a ghost never takes a rival's seat in
 * one. */
static void
ask_to_race(struct ghosts *ghosts, const struct atlas *atlas, struct ui *ui)
{
    const struct stage_progress *own = atlas_own(atlas);

    if (own->count == NO_COUNT &&
        (own->in_progress || journey_has_rival(atlas->stage)))
        notice_show(&ui->notice, "%s",
                    _("Finish your first pass, and then you can race here"));
    else if (own->in_progress)
        ghosts->asks = true;
    else
        race(ghosts, atlas, ui);
}

void
ghosts_handle(struct ghosts *ghosts, const struct atlas *atlas, struct ui *ui,
              const struct event *event)
{
    struct list list = list_of(ghosts);
    int key = event->type == EVENT_KEY && !event->repeat ? event->key : 0;

    if (ghosts->asks) {
        if (key == YES_KEY)
            race(ghosts, atlas, ui);
        ghosts->asks = key_action(event) != ACTION_BACK;
        return;
    }

    enum action action = list_handle(&list, &ui->canvas, event);

    ghosts->chosen = list.chosen;
    if (key == RACE_KEY)
        ask_to_race(ghosts, atlas, ui);
    else if (action == ACTION_BACK)
        ghosts->is_open = false;
    else if (action == ACTION_ENTER)
        ui_go(ui,
              (struct route){SCREEN_REPLAY,
                             .game = &(struct saved_game){
                                 .record = ghosts->ghost[list.chosen].run}});
}

bool
ghosts_need_all_rows(const struct canvas *canvas)
{
    return !canvas_is_tall(canvas);
}

static struct box
open_panel(const struct atlas *atlas, struct canvas *canvas, int cols, int rows)
{
    return panel_open(canvas, cols,
                      ghosts_need_all_rows(canvas) ? canvas->grid.rows : rows,
                      canvas->grid.rows / 3, stage_heading(atlas->stage).text);
}

static void
draw_question(const struct atlas *atlas, struct canvas *canvas)
{
    struct paragraph words = wrap_paragraph(
        canvas,
        sentence(_("A race replaces your unfinished run, which is at station "
                   "%d. Your first pass and your best are kept."),
                 atlas_own(atlas)->run_stations + 1)
            .text,
        LEAST_COLS - PANEL_FRAME_COLS, WRAP_MOST_ROWS);
    struct box box =
        open_panel(atlas, canvas, LEAST_COLS - PANEL_FRAME_COLS, words.rows);

    wrap_draw(canvas, box.col, box.row, INK_TEXT, &words);
    prompt_draw(canvas, N_("{y} races anyway   {Esc} keeps the run"),
                N_("{y} races anyway   {Esc} keeps the run"));
}

void
ghosts_draw(const struct ghosts *ghosts, const struct atlas *atlas,
            struct canvas *canvas)
{
    struct list list = list_of(ghosts);

    if (ghosts->asks) {
        draw_question(atlas, canvas);
        return;
    }
    list_draw(&list, canvas,
              open_panel(atlas, canvas, LIST_COLS, ghosts->count));
    prompt_draw(canvas,
                N_("{Up} {Down} choose a ghost   {Enter} watches   {p} races   "
                   "{Esc} the map"),
                N_("{Enter} watches  {p} races  {Esc} map"));
}
