/* A match being played. The daily differs only in how it opens. */
#include "banquet/roster.h"
#include "base/date.h"
#include "base/translate.h"
#include "play/playing.h"
#include "play/turn_help.h"
#include "scenery/twists.h"
#include "ui/ui.h"
#include "widgets/hud.h"
#include "widgets/keys.h"

struct match_page {
    struct screen screen;
    struct saved_game game;
    struct playing playing;
};

/* An arrow that has left the hand counts, so it is saved before it is seen. */
static void
write_down(struct match_page *page)
{
    struct ui *ui = page->screen.ui;
    const struct turn *turn = &page->playing.turn;
    struct match ahead = page->playing.match;

    page->game.record.untimed |= turn->untimed && !turn->scripted;
    record_add_attempt(&page->game.record, &ahead, turn->attempt);
    match_score(&ahead, turn->attempt, turn_flight(turn));
    storage_save(&ui->storage, &page->game, match_is_over(&ahead), &ui->notice);
}

static void
rub_out(struct match_page *page)
{
    struct ui *ui = page->screen.ui;

    if (record_next_attempt(&page->game.record, &page->playing.match) == NULL)
        return;
    record_take_back(&page->game.record, &page->playing.match);
    storage_save(&ui->storage, &page->game, false, &ui->notice);
}

static void
show_card_if_ended(struct match_page *page)
{
    if (page->playing.ended)
        ui_go(page->screen.ui,
              (struct route){SCREEN_CARD, .game = &page->game});
}

static void
take_event(void *context, enum turn_event news)
{
    struct match_page *page = context;
    struct ui *ui = page->screen.ui;

    if (news == TURN_LAUNCHED)
        write_down(page);
    else if (news == TURN_GIVEN_BACK)
        rub_out(page);
    playing_take_event(&page->playing, news, ui->clock.now);
    turn_tell_ui(&page->playing.turn, news, ui);
    show_card_if_ended(page);
}

/* With two people at the keyboard, "You" could be either. */
static void
name_owner_if_shared(struct record *record, const struct ui *ui)
{
    struct identity identity = ui_identity(ui);

    if (record_find_seat(record, OCCUPANT_FRIEND) != NO_SEAT)
        player_shown_name(
            identity.player, identity.guest,
            record->seat[record_find_seat(record, OCCUPANT_OWNER)].name);
}

static void
start(struct match_page *page)
{
    const struct ui *ui = page->screen.ui;

    name_owner_if_shared(&page->game.record, ui);

    playing_begin(&page->playing, &page->game.record, false,
                  preferences_untimed(&ui->preferences), ui->clock.now);
    show_card_if_ended(page);
}

static void
open_match(struct screen *screen, const struct route *route)
{
    struct match_page *page = (struct match_page *)screen;

    if (route->game != NULL) {
        page->game = *route->game;
    } else {
        page->game.record = ui_new_record(screen->ui, (struct layout_name){0});
        record_add_seat(&page->game.record, route->opponent);
    }
    start(page);
}

/* Starts today's daily, goes on with it, or shows how it went. */
static void
open_daily(struct screen *screen, const struct route *route)
{
    struct match_page *page = (struct match_page *)screen;
    struct ui *ui = screen->ui;
    int today = ui_today(ui);

    (void)route;
    if (visit_lacks_name(&ui->visit)) {
        ui_go(ui, (struct route){SCREEN_NAME, .then = SCREEN_DAILY});
        return;
    }
    if (!storage_find_daily(&ui->storage, today, &page->game, &ui->notice)) {
        page->game = (struct saved_game){
            .record = ui_new_record(
                ui, (struct layout_name){rules_newest(),
                                         layout_daily_seed(today)})};
        page->game.record.mode = MODE_DAILY;
    }
    start(page);
}

static void
handle(struct screen *screen, const struct event *event)
{
    playing_handle(&((struct match_page *)screen)->playing, event, screen->ui,
                   take_event, screen);
}

static nanos
deadline(const struct screen *screen)
{
    return turn_deadline(&((const struct match_page *)screen)->playing.turn,
                         screen->ui->clock.now);
}

static void
advance(struct screen *screen, const struct link_status *link_status)
{
    turn_run(&((struct match_page *)screen)->playing.turn, screen->ui,
             link_status, take_event, screen);
}

/* Until the first charge, and where it hides nothing that matters. */
static void
announce_twist(struct canvas *canvas, const struct playing *playing)
{
    const struct match *match = &playing->match;

    if (playing->record->mode == MODE_DAILY && match->rules->has_twists &&
        match->tally[0].attempts == 0 && turn_is_idle(&playing->turn))
        hud_badge(canvas, 0, hud_row_under_readings(canvas),
                  sentence(_("Today: %s"),
                           _(twist_words[match->layout.rounds[0].twist].name))
                      .text);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas,
     struct backdrop *backdrop)
{
    const struct playing *playing =
        &((const struct match_page *)screen)->playing;
    nanos stamp = match_hud_draw(
        &playing->hud, playing->record, &playing->match, &playing->turn,
        screen->ui->ambient_clock.ticks, canvas, backdrop);

    announce_twist(canvas, playing);
    return stamp;
}

static void
explain(const struct screen *screen, struct help *help)
{
    turn_help(help, &((const struct match_page *)screen)->playing.turn, true);
}

#define OPENED_BY(opener)                                                      \
    {                                                                          \
        .size = sizeof(struct match_page), .open = (opener), .handle = handle, \
        .deadline = deadline, .advance = advance, .draw = draw,                \
        .explain = explain, .throws = true                                     \
    }

const struct screen_type match_screen = OPENED_BY(open_match);
const struct screen_type daily_screen = OPENED_BY(open_daily);
