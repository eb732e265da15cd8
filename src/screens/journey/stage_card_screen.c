/* What follows a stage of the Journey: its card, and after the last stage the
 * road's ending. */
#include "base/translate.h"
#include "screens/journey/ending.h"
#include "screens/journey/stage_card.h"
#include "ui/challenges.h"
#include "widgets/keys.h"
#include "widgets/stamp.h"

#define THE_CARD (-1)
#define PAGE_TIME SECONDS(5)

struct result_page {
    struct screen screen;
    struct stage_card card;
    int page;         /* THE_CARD, or a page of the ending */
    nanos shown, age; /* when that page came up, and how long ago */
    struct journey_progress progress; /* loaded only for the ending */
};

static bool
is_same_run(const struct record *a, const struct record *b)
{
    const struct seat *own = &a->seat[0], *other = &b->seat[0];
    bool same = a->began == b->began && own->attempts == other->attempts;

    for (int i = 0; same && i < own->attempts; i++)
        same = attempt_equal(&own->attempt[i], &other->attempt[i]);
    return same;
}

/* Sets `count` to that of a stored run. Returns false if there is no such run,
 * or if it is the card's own. */
static bool
find_other_run(const struct home *home, const struct record *own,
               enum stage_run run, int *count)
{
    struct saved_game stored;
    struct match match;

    if (!stages_find(home, (int)own->seed, run, &stored) ||
        is_same_run(&stored.record, own))
        return false;
    record_replay(&stored.record, &match);
    *count = match.tally[0].score;
    return true;
}

/* The card's run may have been stored already, or have failed to save. */
static enum run_standing
compare_runs(const struct home *home, struct stage_card *card)
{
    const struct record *own = &card->game.record;

    if (!find_other_run(home, own, RUN_FIRST, &card->first))
        return STANDING_FIRST_PASS;
    return find_other_run(home, own, own->untimed ? RUN_BEST_UNTIMED : RUN_BEST,
                          &card->best) &&
                   card->best <= card->match.tally[0].score
               ? STANDING_NO_BETTER
               : STANDING_NEW_BEST;
}

static void
turn_to(struct result_page *result, int page)
{
    result->page = page;
    result->shown = result->screen.ui->clock.now;
    result->age = 0;
}

static void
open_result(struct screen *screen, const struct route *route)
{
    struct result_page *result = (struct result_page *)screen;
    struct stage_card *card = &result->card;

    card->game = *route->game;
    card->watching = route->watching;
    record_replay(&card->game.record, &card->match);
    if (!card->watching) {
        card->standing = compare_runs(&screen->ui->storage.home, card);
        wardrobe_earn(&screen->ui->wardrobe, PIECE_FLETCHING,
                      (int)card->game.record.seed / STAGES_A_PROVINCE);
    }
    turn_to(result, THE_CARD);
}

/* Without the master, the run is against the same opponent as the last. */
static void
play_again(struct ui *ui, const struct record *last, bool races_master)
{
    struct saved_game next = {.record = stages_new_record(&ui->storage.home,
                                                          (int)last->seed,
                                                          ui->clock.unix_time)};

    if (races_master) {
        record_add_master(&next.record);
    } else {
        next.record.seats = last->seats;
        next.record.seat[1] = last->seat[1];
    }
    ui_go(ui, (struct route){SCREEN_STAGE, .game = &next});
}

static void
go_on(struct result_page *result)
{
    struct ui *ui = result->screen.ui;
    int stage = (int)result->card.game.record.seed;

    if (result->card.watching) {
        ui_go(ui, (struct route){SCREEN_REPLAY, .game = &result->card.game});
    } else if (stage < STAGES) {
        ui_go(ui, (struct route){SCREEN_STAGE, .stage = stage + 1});
    } else if (result->page == ENDING_LAST_PAGE) {
        ui_go(ui, (struct route){SCREEN_JOURNEY, .stage = stage});
    } else {
        if (result->page == THE_CARD)
            storage_load_journey(&ui->storage, &result->progress, &ui->notice);
        turn_to(result, result->page + 1);
        /* A player who hurries through the pages must not miss the last. */
        if (result->page == ENDING_LAST_PAGE)
            ui_guard_input(ui);
    }
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct result_page *result = (struct result_page *)screen;
    const struct record *record = &result->card.game.record;

    if (!event_is_press(event))
        return;
    if (result->page != THE_CARD || key_action(event) == ACTION_ENTER)
        go_on(result);
    else if (key_action(event) == ACTION_BACK)
        ui_go(screen->ui,
              (struct route){SCREEN_JOURNEY, .stage = (int)record->seed});
    else if (!result->card.watching && event->key == CHALLENGE_KEY)
        challenges_offer(screen->ui, &result->card.game,
                         (struct route){.screen = SCREEN_STAGE_CARD});
    else if (!result->card.watching &&
             (event->key == CARD_AGAIN_KEY || event->key == CARD_MASTER_KEY))
        play_again(screen->ui, record, event->key == CARD_MASTER_KEY);
}

static bool
shows_province(const struct result_page *result)
{
    return result->page != THE_CARD && result->page != ENDING_LAST_PAGE;
}

/* On a calm display, a page waits for a key. */
static nanos
deadline(const struct screen *screen)
{
    const struct result_page *result = (const struct result_page *)screen;
    const struct canvas *canvas = &screen->ui->canvas;
    nanos age = !shows_province(result) ? stamp_next_change(canvas, result->age)
                : canvas->display.calm  ? NEVER
                                        : PAGE_TIME;

    return age == NEVER ? NEVER : result->shown + age;
}

static void
advance(struct screen *screen, const struct link_status *link)
{
    struct result_page *result = (struct result_page *)screen;
    nanos now = screen->ui->clock.now;

    (void)link;
    if (shows_province(result) && now >= deadline(screen))
        go_on(result);
    result->age = now - result->shown;
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct result_page *result = (const struct result_page *)screen;
    struct backdrop *backdrop = &screen->ui->backdrop;

    if (result->page == THE_CARD)
        stage_card_draw(&result->card, result->age, canvas, backdrop);
    else
        ending_draw(result->page, &result->progress, result->age, canvas,
                    backdrop);
    return 0;
}

static void
explain(const struct screen *screen, struct help *help)
{
    static const struct help_line leaving[] = {
        {N_("Enter"),
         {N_("do what the first button says"), N_("the first button")}},
        {N_("Esc"), {N_("go to the map"), N_("go to the map")}}};
    static const struct help_line replaying[] = {
        {"r", {N_("play this stage again"), N_("play it again")}},
        {"v", {N_("race the master on this stage"), N_("race the master")}}};
    const struct result_page *result = (const struct result_page *)screen;

    if (result->page != THE_CARD)
        return;
    help_add(help, leaving, COUNT(leaving));
    if (!result->card.watching) {
        help_add(help, replaying, COUNT(replaying));
        help_add(help, &challenge_key_help, 1);
    }
    help_add_note(help, N_("The lower the count, the better the medal. Jade is "
                           "for beating the master's count. You need not beat "
                           "a rival to go on."));
}

const struct screen_type stage_card_screen = {
    .size = sizeof(struct result_page),
    .open = open_result,
    .handle = handle,
    .deadline = deadline,
    .advance = advance,
    .draw = draw,
    .explain = explain,
};
