/* The screen on which one trial is played, as often as the player likes. It
 * also serves to answer a challenge, and to try out a shot from the editor. */
#include "base/translate.h"
#include "formats/trial_book.h"
#include "home/rank.h"
#include "hud/honours.h"
#include "hud/instructions.h"
#include "hud/trial_hud.h"
#include "rules/seal_goal.h"
#include "ui/challenges.h"
#include "widgets/challenge_words.h"
#include "widgets/hud.h"
#include "widgets/keys.h"
#include "widgets/prompt.h"
#include "widgets/stamp.h"

#define AGAIN_KEY 'r'
#define HINT_KEY 'i'
#define NEXT_KEY 'n'

enum remark { REMARK_GOAL, REMARK_HINT, REMARK_ANGLE, REMARK_NONE };

struct trial_page {
    struct match_driver play;
    int number; /* 0 for a trial from a file */
    bool is_draft;
    struct view draft_view;
    struct sentence to_beat; /* the challenger's name and result */
    enum remark remark;
    struct sentence angle; /* the words of REMARK_ANGLE */
    struct progress progress;
    /* A bit for each honour that is still to be shown, once the try is over. */
    unsigned honours;
    nanos honour_began, honour_age;
};

/* Returns the honour that is on the screen, or else TRIAL_HONOURS. */
static enum trial_honour
shown_honour(const struct trial_page *page)
{
    enum trial_honour honour = 0;

    while (honour < TRIAL_HONOURS &&
           !(page->play.ended && (page->honours >> honour & 1)))
        honour++;
    return honour;
}

static void
begin_honour(struct trial_page *page)
{
    page->honour_began = driver_now(&page->play.driver);
    page->honour_age = 0;
}

static void
note_progress(struct trial_page *page)
{
    struct progress before = page->progress;

    progress_add_try(&page->progress, page->number, &page->play.match);
    page->honours |= honours_between(&before, &page->progress);
    wardrobe_earn(&page->play.driver.screen.ui->wardrobe, PIECE_ROBE,
                  rank_of_seals(page->progress.total));
}

static void
find_angle(struct trial_page *page)
{
    const struct match *match = &page->play.match;

    page->angle =
        coach_give_angle(&match->layout.fields[0],
                         &page->play.driver.turn.meter, goal_of_seals(match));
}

static bool
is_answer(const struct trial_page *page)
{
    return page->play.game.record.answers != 0;
}

/* A first try at a challenge has no hint, and has to be played out. */
static bool
is_first_try(const struct trial_page *page)
{
    return is_answer(page) && !page->play.game.record.is_practice;
}

static void
launched(struct driver *driver)
{
    struct trial_page *page = (struct trial_page *)driver;

    match_driver_launched(driver);
    if (driver->turn.scripted)
        return;
    page->remark = REMARK_NONE;
    if (is_first_try(page))
        match_driver_save(&page->play);
}

static void
given_back(struct driver *driver)
{
    struct trial_page *page = (struct trial_page *)driver;

    if (match_driver_take_back(&page->play) && is_first_try(page))
        match_driver_save(&page->play);
}

/* A shot that is being made or answered is soon gone, so no try at it is kept.
 */
static void
keep_try(struct trial_page *page)
{
    struct ui *ui = page->play.driver.screen.ui;
    struct save save = {SAVE_TRIAL, .game.record = page->play.game.record,
                        .number = page->number, .finished = true};

    save.game.record.answers = 0;
    save.game.record.is_practice = false;
    if (page->number > 0 || !(page->is_draft || is_answer(page)))
        storage_save(&ui->storage, &save, &ui->notice);
}

/* A try is saved each time that it earns a seal. */
static struct turn_result
score(struct driver *driver)
{
    struct trial_page *page = (struct trial_page *)driver;
    int seals = match_seals(&page->play.match);
    struct turn_result result = match_driver_score(driver);

    if (page->remark == REMARK_ANGLE)
        find_angle(page);
    if (match_seals(&page->play.match) > seals)
        keep_try(page);
    if (page->number > 0)
        note_progress(page);
    return result;
}

static void
begin_next(struct driver *driver)
{
    match_driver_begin_next(driver);
    begin_honour((struct trial_page *)driver);
}

static void
open_trial(struct screen *screen, const struct route *route)
{
    static const struct driver_hooks hooks = {launched, given_back, score,
                                              begin_next};
    struct trial_page *page = (struct trial_page *)screen;
    struct record *record = &page->play.game.record;
    struct ui *ui = screen->ui;

    page->number = route->trial;
    page->is_draft = route->is_draft;
    if (page->number > 0)
        progress_load(&ui->storage.home, &page->progress);
    if (route->game != NULL && route->game->record.answers != 0) {
        const struct challenge *challenge = &ui->exchange.challenge;

        *record = route->game->record;
        page->to_beat =
            sentence(_("%s: %s"), contact_name(&challenge->sender).text,
                     result_words(record->mode, challenge->result,
                                  ui->canvas.display.unicode)
                         .text);
    } else {
        struct trial trial =
            route->game != NULL ? route->game->record.trial : ui->draft.shot;

        if (page->number > 0)
            trial_book_open(page->number, &trial);
        *record = ui_new_record(ui, (struct layout_name){0});
        record_set_trial(record, &trial);
    }
    page->draft_view = view_of_draft(record->trial.scene.venue);
    page->play.view = page->is_draft ? &page->draft_view : NULL;
    match_driver_open(&page->play, &hooks, false);
    if (page->is_draft) {
        page->remark = REMARK_ANGLE;
        find_angle(page);
    }
}

/* Each call shows the next of: the trial's hint, the angle, the goal. */
static void
ask_for_hint(struct trial_page *page)
{
    if (page->play.ended) {
        page->remark = REMARK_NONE;
        match_driver_start_over(&page->play);
    }
    turn_dismiss_setback(&page->play.driver.turn);
    if (page->remark == REMARK_ANGLE) {
        page->remark = REMARK_GOAL;
    } else if (page->remark != REMARK_HINT &&
               page->play.game.record.trial.hint[0] != '\0') {
        page->remark = REMARK_HINT;
    } else {
        page->remark = REMARK_ANGLE;
        find_angle(page);
    }
}

/* If an honour is waiting, this ends the try, so that it is shown. */
static bool
detain(struct screen *screen)
{
    struct trial_page *page = (struct trial_page *)screen;

    if (page->honours == 0 || page->play.ended)
        return false;
    driver_abandon(&page->play.driver);
    page->play.ended = true;
    begin_honour(page);
    return true;
}

/* Goes to that trial if there is one, and otherwise back to the map, the editor
 * or the challenge. */
static void
go_to(struct trial_page *page, int number)
{
    struct ui *ui = page->play.driver.screen.ui;
    const struct record *record = &page->play.game.record;

    if (detain(&page->play.driver.screen))
        return;
    if (is_answer(page) && match_is_over(&page->play.match))
        challenges_end_try(ui, record);
    else if (is_answer(page))
        ui_go(ui,
              (struct route){SCREEN_CHALLENGE, .challenge = record->answers});
    else if (page->is_draft)
        ui_go(ui, (struct route){.screen = SCREEN_EDITOR});
    else if (page->number > 0 && number > 0 && number <= TRIALS)
        ui_go(ui, (struct route){SCREEN_TRIAL, .trial = number});
    else
        ui_go(ui, (struct route){SCREEN_TRIALS, .trial = page->number});
}

static bool
is_mastered(const struct trial_page *page)
{
    return page->number > 0 && match_seals(&page->play.match) == SEALS;
}

static bool
is_proved_draft(const struct trial_page *page)
{
    return page->is_draft && match_has_seal(&page->play.match, 0);
}

static void
handle_honour(struct trial_page *page, const struct event *event)
{
    enum trial_honour honour = shown_honour(page);
    enum action action = key_action(event);

    if (action == ACTION_ENTER && honour == HONOUR_EVERY_SEAL) {
        ui_go(page->play.driver.screen.ui,
              (struct route){TO_MODE(MODE_JOURNEY)});
    } else if (action == ACTION_ENTER || action == ACTION_BACK) {
        page->honours &= ~(1U << honour);
        begin_honour(page);
    }
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct trial_page *page = (struct trial_page *)screen;
    bool ended = page->play.ended,
         enter = ended && key_action(event) == ACTION_ENTER;
    int key = event->type == EVENT_KEY && !event->repeat ? event->key : 0;

    if (shown_honour(page) != TRIAL_HONOURS)
        handle_honour(page, event);
    else if ((key == CHALLENGE_KEY || (enter && is_proved_draft(page))) &&
             match_is_over(&page->play.match) && !is_answer(page))
        challenges_offer(screen->ui, &page->play.game,
                         (struct route){SCREEN_TRIAL, .trial = page->number,
                                        .is_draft = page->is_draft});
    else if (key == NEXT_KEY ||
             (enter && (is_mastered(page) || is_answer(page))))
        go_to(page, page->number + 1);
    else if ((key == AGAIN_KEY || enter) && !is_first_try(page))
        match_driver_start_over(&page->play);
    else if (key_action(event) == ACTION_BACK &&
             !turn_is_charging(&page->play.driver.turn))
        go_to(page, 0);
    else if (key == HINT_KEY && !is_first_try(page))
        ask_for_hint(page);
    else if (!ended)
        driver_handle(screen, event);
}

static nanos
deadline(const struct screen *screen)
{
    const struct trial_page *page = (const struct trial_page *)screen;

    if (shown_honour(page) == TRIAL_HONOURS)
        return driver_deadline(screen);

    nanos age = stamp_next_change(&screen->ui->canvas, page->honour_age);

    return age == NEVER ? NEVER : page->honour_began + age;
}

static void
advance(struct screen *screen, const struct link_status *link)
{
    struct trial_page *page = (struct trial_page *)screen;

    driver_advance(screen, link);
    page->honour_age = driver_now(&page->play.driver) - page->honour_began;
}

static const char *
keys_while_aiming(const struct trial_page *page)
{
    if (is_answer(page))
        return is_first_try(page) ? NULL : _("{r} again  {i} hint  {Esc} back");
    if (page->is_draft)
        return _("{r} again  {Esc} edit");
    return page->remark == REMARK_HINT ? _("{r} again  {i} angle  {n} next")
                                       : _("{r} again  {i} hint  {n} next");
}

static struct phrase
keys_at_end(const struct trial_page *page)
{
    if (is_answer(page))
        return (struct phrase){N_("{Enter} goes on"), N_("{Enter} goes on")};
    if (is_proved_draft(page))
        return (struct phrase){N_("{Enter} pin it up or send it   {r} again   "
                                  "{Esc} edit   {q} quit"),
                               N_("{Enter} pin it  {r} again  {Esc} edit")};
    if (page->is_draft)
        return (struct phrase){
            N_("Earn the first seal to pin it:   {Enter} again   {Esc} edit"),
            N_("Land it to pin it  {Enter} again  {Esc} edit")};
    if (is_mastered(page))
        return (struct phrase){
            N_("{Enter} next trial   {r} again   {c} challenge   {Esc} all "
               "trials   {q} quit"),
            N_("{Enter} next  {r} again  {c} send  {Esc} all")};
    return (struct phrase){N_("{Enter} again   {i} hint   {n} next trial   {c} "
                              "challenge   {Esc} all trials   {q} quit"),
                           N_("{Enter} again  {i} hint  {n} next  {c} send")};
}

static nanos
draw_try(const struct trial_page *page, struct canvas *canvas)
{
    const struct trial *trial = &page->play.game.record.trial;
    const char *remarks[] = {_(trial->goal), _(trial->hint), page->angle.text,
                             NULL};
    nanos stamp = trial_hud_draw(&page->play, remarks[page->remark],
                                 keys_while_aiming(page), canvas);

    if (page->play.ended)
        prompt_draw_on_row(canvas, canvas->grid.rows - 1, keys_at_end(page));
    else if (is_answer(page) && turn_is_idle(&page->play.driver.turn))
        hud_label(canvas, page->to_beat.text);
    return stamp;
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct trial_page *page = (const struct trial_page *)screen;

    if (shown_honour(page) == TRIAL_HONOURS)
        return draw_try(page, canvas);
    honour_draw(shown_honour(page), page->progress.total, page->honour_age,
                canvas, &screen->ui->backdrop);
    return 0;
}

const struct screen_type trial_screen = {
    .size = sizeof(struct trial_page),
    .open = open_trial,
    .handle = handle,
    .deadline = deadline,
    .advance = advance,
    .draw = draw,
    .explain = turn_help,
    .detain = detain,
    .throws = true,
    .keys = {{"r",
              {N_("try again at once, with the same aim"), N_("try again")}},
             {"i",
              {N_("show the hint, then the angle, then the goal"),
               N_("hint, angle, goal")}},
             {N_("n Esc"),
              {N_("go on to the next trial; back to all of them"),
               N_("next trial; all trials")}},
             {"c",
              {N_("send a finished try to someone as a challenge"),
               N_("send it as a challenge")}}},
    .note = N_("Seals count only arrows that land where you "
               "called, all in one try. Your best try is kept."),
};
