/* Playing one trial, again and again. */
#include "base/translate.h"
#include "formats/trial_book.h"
#include "play/trial_hud.h"
#include "play/turn_help.h"
#include "screens/screens.h"
#include "ui/ui.h"
#include "widgets/hud.h"
#include "widgets/keys.h"
#include "widgets/prompt.h"

#define AGAIN_KEY 'r'
#define HINT_KEY 'i'
#define NEXT_KEY 'n'

enum remark { REMARK_GOAL, REMARK_HINT, REMARK_ANGLE, REMARK_NONE };

struct trial_page {
    struct screen screen;
    int number; /* 0 for one from a file */
    struct record record;
    enum remark remark;
    struct sentence angle; /* for REMARK_ANGLE */
    struct playing playing;
};

static void
open_trial(struct screen *screen, const struct route *route)
{
    struct trial_page *page = (struct trial_page *)screen;
    struct ui *ui = screen->ui;
    struct trial trial;

    page->number = route->trial;
    if (page->number > 0)
        trial_book_open(page->number, &trial);
    else
        trial = route->game->record.trial;
    page->record = ui_new_record(ui, (struct layout_name){0});
    record_set_trial(&page->record, &trial);
    playing_begin(&page->playing, &page->record, false,
                  preferences_untimed(&ui->preferences), ui->clock.now);
}

static void
find_angle(struct trial_page *page)
{
    page->angle = coach_give_angle(&page->record.trial.scene.field,
                                   &page->playing.turn.meter,
                                   goal_of_seals(&page->playing.match));
}

static void
take_event(void *context, enum turn_event news)
{
    struct trial_page *page = context;
    struct ui *ui = page->screen.ui;
    struct playing *playing = &page->playing;
    int seals = match_seals(&playing->match);

    if (news == TURN_LAUNCHED && !playing->turn.scripted)
        page->remark = REMARK_NONE;
    if (news == TURN_LANDED) {
        page->record.untimed |= playing->turn.untimed;
        record_add_attempt(&page->record, &playing->match,
                           playing->turn.attempt);
    }
    playing_take_event(playing, news, ui->clock.now);
    if (news == TURN_LANDED && page->remark == REMARK_ANGLE)
        find_angle(page);
    if (match_seals(&playing->match) > seals)
        storage_keep_trial(&ui->storage, page->number, &page->record,
                           &ui->notice);
    turn_tell_ui(&playing->turn, news, ui);
}

/* The aim, the trail and the band stay, to correct from. */
static void
try_again(struct trial_page *page)
{
    const struct ui *ui = page->screen.ui;

    page->record.seat[0].attempts = 0;
    page->record.began = ui->clock.unix_time;
    playing_begin_again(&page->playing, ui->clock.now);
}

/* First the trial's own hint, then the angle for the next seal, then the goal
 * again. */
static void
ask_for_hint(struct trial_page *page)
{
    struct playing *playing = &page->playing;

    if (playing->ended) {
        page->remark = REMARK_NONE;
        try_again(page);
    }
    turn_dismiss_setback(&playing->turn);
    if (page->remark == REMARK_ANGLE) {
        page->remark = REMARK_GOAL;
    } else if (page->remark != REMARK_HINT &&
               page->record.trial.hint[0] != '\0') {
        page->remark = REMARK_HINT;
    } else {
        page->remark = REMARK_ANGLE;
        find_angle(page);
    }
}

static void
go_to(const struct trial_page *page, int number)
{
    if (page->number > 0 && number > 0 && number <= TRIALS)
        ui_go(page->screen.ui, (struct route){SCREEN_TRIAL, .trial = number});
    else
        ui_go(page->screen.ui,
              (struct route){SCREEN_TRIALS, .trial = page->number});
}

static bool
is_mastered(const struct trial_page *page)
{
    return page->number > 0 && match_seals(&page->playing.match) == SEALS;
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct trial_page *page = (struct trial_page *)screen;
    bool ended = page->playing.ended,
         enter = ended && key_action(event) == ACTION_ENTER;
    int key = event->type == EVENT_KEY && !event->repeat ? event->key : 0;

    if (key == NEXT_KEY || (enter && is_mastered(page)))
        go_to(page, page->number + 1);
    else if (key == AGAIN_KEY || enter)
        try_again(page);
    else if (key_action(event) == ACTION_BACK &&
             !page->playing.turn.input.charge.running)
        go_to(page, 0);
    else if (key == HINT_KEY)
        ask_for_hint(page);
    else if (!ended)
        playing_handle(&page->playing, event, screen->ui, take_event, page);
}

static nanos
deadline(const struct screen *screen)
{
    return turn_deadline(&((const struct trial_page *)screen)->playing.turn,
                         screen->ui->clock.now);
}

static void
advance(struct screen *screen, const struct link_status *link_status)
{
    turn_run(&((struct trial_page *)screen)->playing.turn, screen->ui,
             link_status, take_event, screen);
}

static void
draw_keys(struct canvas *canvas, const struct trial_page *page)
{
    if (page->playing.ended && is_mastered(page))
        prompt_draw(
            canvas,
            (struct phrase){N_("{Enter} next trial   {r} again   {Esc} all "
                               "trials   {q} quit"),
                            N_("{Enter} next  {r} again  {Esc} all trials")});
    else if (page->playing.ended)
        prompt_draw(
            canvas,
            (struct phrase){N_("{Enter} again   {i} hint   {n} next trial   "
                               "{Esc} all trials   {q} quit"),
                            N_("{Enter} again  {i} hint  {n} next")});
}

static nanos
draw(const struct screen *screen, struct canvas *canvas,
     struct backdrop *backdrop)
{
    const struct trial_page *page = (const struct trial_page *)screen;
    const struct trial *trial = &page->record.trial;
    const char *remarks[] = {_(trial->goal), _(trial->hint), page->angle.text,
                             NULL};
    nanos stamp = trial_hud_draw(
        &page->playing, remarks[page->remark], page->remark == REMARK_HINT,
        screen->ui->ambient_clock.ticks, canvas, backdrop);

    draw_keys(canvas, page);
    return stamp;
}

static void
explain(const struct screen *screen, struct help *help)
{
    static const struct help_line lines[] = {
        {"r", {N_("try again at once, with the same aim"), N_("try again")}},
        {"i",
         {N_("show the hint, then the angle, then the goal"),
          N_("hint, angle, goal")}},
        {N_("n Esc"),
         {N_("go on to the next trial; back to all of them"),
          N_("next trial; all trials")}},
    };

    help_add(help, lines, COUNT(lines));
    help_add_note(help, N_("Seals count only arrows that land where you "
                           "called, all in one try. Your best try is kept."));
    turn_help(help, &((const struct trial_page *)screen)->playing.turn, false);
}

const struct screen_type trial_screen = {
    .size = sizeof(struct trial_page),
    .open = open_trial,
    .handle = handle,
    .deadline = deadline,
    .advance = advance,
    .draw = draw,
    .explain = explain,
    .throws = true,
};
