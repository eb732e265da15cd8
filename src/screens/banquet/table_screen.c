/* The screen for sitting at a banquet's table, or watching it. */
#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "base/translate.h"
#include "hud/instructions.h"
#include "play/turn_input.h"
#include "scenery/twists.h"
#include "screens/banquet/table_view.h"
#include "widgets/keys.h"

#define BOT_KEY 'c'
#define PRACTICE_POT_X 960

struct table_page {
    struct table_view view;
    struct route route; /* which table, and whether only to watch it */
    bool has_joined;
    int results_seen;
    int error_told;
    bool clock_told;
    struct saved_game saved; /* the player's latest game here */
    int revision_saved;
    struct posting posted; /* of that game */
};

static void
open_table(struct screen *screen, const struct route *route)
{
    ((struct table_page *)screen)->route = *route;
}

static void
begin_practice(struct table_page *page)
{
    struct driver *driver = &page->view.driver;
    struct field field = field_with_pot(PRACTICE_POT_X);
    bool has_watched = page->route.watching && page->has_joined;

    page->view.match_shown = NO_MATCH;
    driver_abandon(driver);
    turn_clear(&driver->turn);
    turn_say(&driver->turn, 0, "");
    driver_begin(driver,
                 (struct turn_plan){
                     0, has_watched ? OCCUPANT_COMPANION : OCCUPANT_OWNER,
                     banquet_view, &field, .is_resting = page->route.watching});
}

static void
show_arrow(struct table_view *view)
{
    const struct live_match *game = &view->table.game;
    struct turn *turn = &view->driver.turn;
    int seat = GREATER(game->own_seat, 0),
        round = game->arrow / ARROWS_PER_ROUND;

    if (view->match_shown != view->table.own.name.match ||
        round != view->arrow_shown / ARROWS_PER_ROUND) {
        turn_clear(turn);
        turn_say(turn, seat, round_advice(&game->match, round).text);
    }
    view->match_shown = view->table.own.name.match;
    view->arrow_shown = game->arrow;
    view->on_podium = view->throw_is_unsent = false;
    reveal_catch_up(&view->reveal, game);
    driver_abandon(&view->driver);
    driver_begin(
        &view->driver,
        (struct turn_plan){
            seat,
            game->own_seat == NO_SEAT ? OCCUPANT_COMPANION : OCCUPANT_OWNER,
            view_of_round(&game->match.layout, round),
            &game->match.layout.fields[game->arrow], .takes_calls = true,
            .marks_fine_way = game->match.rules->has_fine_ways,
            .is_resting = true, .costume = costume_of_seat(seat),
            .attire = attire_of_record(&game->record, seat)});
}

static void
show_result(struct table_page *page)
{
    struct table_view *view = &page->view;
    struct ui *ui = page->view.driver.screen.ui;

    page->results_seen = view->table.results;
    begin_practice(page);
    view->on_podium = true;
    view->podium_seats = view->table.game.start;
    record_replay(&view->table.result, &view->podium_match);
    ui_guard_input(ui);
    /* A table is never still, so the saves are settled between matches. */
    storage_settle(&ui->storage, ui_today(ui), &ui->notice);
}

/* A banquet's seed is drawn at random for each match. */
static bool
is_same_banquet(const struct record *a, const struct record *b)
{
    return a->mode == b->mode && a->seed == b->seed && a->seats == b->seats &&
           record_find_seat(a, OCCUPANT_OWNER) ==
               record_find_seat(b, OCCUPANT_OWNER);
}

/* Searches only the last day's games, since no seat is resumed later. */
static bool
find_banquet(const struct home *home, const struct record *record,
             struct saved_game *stored)
{
    struct home_entry *entries;
    struct match match;
    bool found = false;

    for (int i = home_list(home, ANY_DAY, &entries) - 1;
         i >= 0 && !found && entries[i].day >= record_day(record) - 1; i--)
        found = entries[i].mode == record->mode &&
                home_load(home, entries[i], stored, &match, IGNORE_FAULT) &&
                is_same_banquet(&stored->record, record);
    free(entries);
    return found;
}

static bool
is_early(const struct record *record)
{
    return (record->doubts & DOUBT_BIT(DOUBT_EARLY)) != 0;
}

static void
post_own_game(struct table_page *page)
{
    struct ui *ui = page->view.driver.screen.ui;
    struct fault fault;

    if (!ui->storage.keeps_nothing &&
        !banquets_post(ui->storage.shared_path, &ui->storage.home,
                       &page->saved.record, page->route.table, &page->posted,
                       &fault))
        notice_show(&ui->notice, _("Cannot post: %s"), fault.text);
}

/* Saves the player's record whenever more of it is known, over any earlier
 * save of the same match, even one from before the player rejoined. */
static void
save_own_game(struct table_page *page)
{
    const struct banquet_table *table = &page->view.table;
    const struct record *record = &table->own_game;
    struct ui *ui = page->view.driver.screen.ui;
    struct saved_game *game = &page->saved, stored;

    if (page->revision_saved == table->own_game_revision)
        return;
    page->revision_saved = table->own_game_revision;
    if (!is_same_banquet(&game->record, record)) {
        *game = table->own_game_is_resumed &&
                        find_banquet(&ui->storage.home, record, &stored)
                    ? stored
                    : (struct saved_game){.record = *record};
        page->posted = (struct posting){0};
    }
    /* A record saved before the end must not replace a complete one. */
    if (is_early(record) && !is_early(&game->record))
        return;

    /* The stored start time is kept, since the file is named by its day. */
    int64_t began = game->record.began;

    game->record = *record;
    record_set_start(&game->record, began);
    storage_save_game(&ui->storage, game, true, &ui->notice);
    post_own_game(page);
}

static void
tell_of_trouble(struct table_page *page)
{
    const struct presence *own = &page->view.table.own;
    struct notice *notice = &page->view.driver.screen.ui->notice;
    bool clock_is_ahead = presence_clock_is_ahead(own);

    if (own->error != 0 && own->error != page->error_told)
        notice_show(notice, _("The others cannot see you: %s"),
                    fault_cause(own->error));
    else if (clock_is_ahead && !page->clock_told)
        notice_show(notice,
                    _("This clock is %d s ahead of the shared folder's"),
                    (int)LESSER(own->seconds_ahead, INT32_MAX));
    page->error_told = own->error;
    page->clock_told = clock_is_ahead;
}

/* Follows the table's arrow. The player holds one only while it is awaited. */
static void
follow_match(struct table_view *view)
{
    const struct live_match *game = &view->table.game;
    struct ui *ui = view->driver.screen.ui;
    struct turn *turn = &view->driver.turn;
    bool awaited = live_match_awaits_own_throw(game, ui->clock.now);

    if (game->arrow < ARROWS &&
        (view->match_shown != view->table.own.name.match ||
         view->arrow_shown != game->arrow))
        show_arrow(view);
    if (view->match_shown == NO_MATCH)
        return;
    if (turn->animation.phase == PHASE_AIMING && turn->resting == awaited) {
        turn_rest(turn, !awaited, ui->clock.now);
        if (awaited)
            ui_guard_input(ui);
    }
    reveal_new_throws(&view->reveal, game, &view->driver);
}

/* The others are told of a throw only once it can no longer be taken back. */
static void
tell_throw(struct table_view *view)
{
    const struct turn *turn = &view->driver.turn;

    if (!view->throw_is_unsent || turn_is_charging(turn))
        return;
    view->throw_is_unsent = false;
    table_throw(&view->table, turn->attempt, turn->untimed,
                view->driver.screen.ui->clock);
}

static void
follow_table(struct table_page *page)
{
    struct table_view *view = &page->view;
    struct banquet_table *table = &view->table;
    struct ui *ui = page->view.driver.screen.ui;

    tell_throw(view);
    if (ui->clock.now >= table->next_poll)
        table_poll(table, turn_is_charging(&view->driver.turn), ui->clock);
    save_own_game(page);
    if (page->results_seen != table->results)
        show_result(page);
    if (table->phase == TABLE_PLAYING) {
        follow_match(view);
    } else if (table->phase == TABLE_TAKEN_OVER) {
        navigation_fail(&ui->navigation,
                        _("your seat has moved to your newer window"));
    } else if (view->match_shown != NO_MATCH) {
        begin_practice(page);
        notice_show(&ui->notice, "%s",
                    _("The players have left, so the match has no result."));
    }
    cheers_listen(&view->cheers, table, ui->clock);
    turn_keep_field_moving(&view->driver.turn, ui->clock.now);
    tell_of_trouble(page);
}

static void
launched(struct driver *driver)
{
    struct table_view *view = (struct table_view *)driver;

    view->throw_is_unsent = view->match_shown != NO_MATCH;
}

static void
given_back(struct driver *driver)
{
    struct table_view *view = (struct table_view *)driver;

    view->throw_is_unsent = false;
    if (setbacks_blame_link(&driver->turn.setbacks))
        table_note_stall(&view->table, driver->screen.ui->clock);
}

static struct turn_result
score(struct driver *driver)
{
    struct table_view *view = (struct table_view *)driver;
    const struct turn *turn = &driver->turn;
    const struct tally *tally = &view->table.game.match.tally[turn->seat];

    tell_throw(view);
    return (struct turn_result){
        view->match_shown == NO_MATCH || tally->attempts == 0
            ? banner_for_classic(turn_flight(turn), 0)
            : banner_for_match(turn_flight(turn),
                               &tally->outcomes[tally->attempts - 1],
                               tally_run(tally)),
        turn_goal(turn)};
}

static void
go_to(const struct table_page *page, enum screen_name screen)
{
    struct route route = {.screen = screen};

    memcpy(route.table, page->route.table, sizeof route.table);
    ui_go(page->view.driver.screen.ui, route);
}

/* Takes an event between matches. False if the practice throw should get it. */
static bool
handle_between_matches(struct table_page *page, const struct event *event)
{
    struct banquet_table *table = &page->view.table;
    struct clocks clocks = page->view.driver.screen.ui->clock;
    enum action action = key_action(event);

    if (action == ACTION_BACK) {
        go_to(page, SCREEN_LOBBY);
    } else if (action == ACTION_ENTER && page->route.watching) {
        go_to(page, SCREEN_TABLE);
    } else if (action == ACTION_ENTER && !table->own.seat_file.ready) {
        page->view.on_podium = false;
        table_say_ready(table, clocks);
    } else if (event->type == EVENT_KEY && event->key == BOT_KEY &&
               !page->route.watching) {
        page->view.on_podium = false;
        table_ask_for_bots(
            table, ((int)table->own.seat_file.bots + 1) % MOST_SEATS, clocks);
    } else {
        return page->view.on_podium;
    }
    return true;
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct table_page *page = (struct table_page *)screen;
    struct table_view *view = &page->view;
    struct ui *ui = screen->ui;
    bool is_playing =
        view->match_shown != NO_MATCH && view->table.game.own_seat != NO_SEAT;

    if (!page->has_joined)
        return;
    if (event_is_press(event))
        table_note_input(&view->table, ui->clock);
    if (cheers_handle(&view->table, event, ui->clock))
        return;
    if (!is_playing && !turn_is_charging(&view->driver.turn) &&
        (view->match_shown == NO_MATCH || key_action(event) == ACTION_BACK) &&
        handle_between_matches(page, event))
        return;
    if (is_playing || view->match_shown == NO_MATCH)
        driver_handle(screen, event);
    follow_table(page);
}

/* Polling the table asks for frames only while all else is still. */
static nanos
deadline(const struct screen *screen)
{
    nanos now = screen->ui->clock.now, due = driver_deadline(screen);
    nanos next_poll = ((const struct table_view *)screen)->table.next_poll;

    return due <= step_time(now, 1) ? due
                                    : GREATER(LESSER(due, next_poll), now);
}

static void
advance(struct screen *screen, const struct link_status *link)
{
    struct table_page *page = (struct table_page *)screen;

    if (!page->has_joined)
        return;
    driver_advance(screen, link);
    follow_table(page);
}

/* Joins the table. This writes files, which opening a screen may not do. */
static void
prepare(struct screen *screen)
{
    static const struct driver_hooks hooks = {launched, given_back, score,
                                              NULL};
    struct table_page *page = (struct table_page *)screen;
    struct ui *ui = screen->ui;

    if (page->has_joined)
        return;

    struct identity identity = ui_identity(ui);

    driver_open(&page->view.driver, &hooks, &rules_newest()->meter,
                DRIVER_GUIDED);
    begin_practice(page);
    page->has_joined = table_join(
        &page->view.table, ui->storage.shared_path, page->route.table,
        &identity, page->route.watching, ui->clock, IGNORE_FAULT);
    if (page->has_joined)
        follow_table(page);
    else
        ui_go(ui, (struct route){.screen = SCREEN_LOBBY});
}

static void
explain(const struct screen *screen, struct help *help)
{
    static const struct help_line lines[] = {
        {"c",
         {N_("before a match, add a computer player"),
          N_("one more computer player")}},
    };

    turn_help(screen, help);
    help_add(help, cheer_phrases, CHEER_PHRASES);
    help_add(help, lines, COUNT(lines));
    help_add_note(
        help,
        N_("All throw each arrow at once, within 20 seconds. You see the "
           "others' once you have thrown. zz is away, and * is untimed."));
}

static void
leave(struct screen *screen)
{
    struct table_page *page = (struct table_page *)screen;
    const struct ui *ui = screen->ui;

    if (page->has_joined && ui->navigation.leaves_by_choice)
        table_leave(&page->view.table, ui->clock);
    else if (page->has_joined)
        table_drop_out(&page->view.table, ui->clock);
}

const struct screen_type table_screen = {
    .size = sizeof(struct table_page),
    .open = open_table,
    .handle = handle,
    .deadline = deadline,
    .advance = advance,
    .prepare = prepare,
    .draw = table_view_draw,
    .explain = explain,
    .close = leave,
    .throws = true,
    .is_live = true,
};
