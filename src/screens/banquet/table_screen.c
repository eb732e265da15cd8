/* Sitting at a table of the banquet, or watching it. */
#include <string.h>

#include "base/translate.h"
#include "play/turn_help.h"
#include "scenery/twists.h"
#include "scenery/venues.h"
#include "screens/banquet/table_view.h"
#include "screens/screens.h"
#include "ui/ui.h"
#include "widgets/keys.h"

#define BOT_KEY 'c'
#define PRACTICE_POT_X 960

struct table_page {
    struct screen screen;
    char label[NAME_SIZE];
    bool watching;
    bool has_joined;
    int results_seen;
    int error_told;
    bool clock_told;
    struct saved_game saved; /* the player's latest game here */
    int revision_saved;
    struct table_view view;
};

static void
open_table(struct screen *screen, const struct route *route)
{
    struct table_page *page = (struct table_page *)screen;

    memcpy(page->label, route->table, sizeof page->label);
    page->watching = route->watching;
}

static void
begin_practice(struct table_page *page)
{
    struct turn *turn = &page->view.turn;
    struct field field = field_with_pot(PRACTICE_POT_X);

    page->view.match_shown = NO_MATCH;
    turn_abandon(turn, page->screen.ui->clock.now);
    turn_clear(turn);
    turn->stage.scenery = &street_scenery;
    turn->stage.lit = LIT_NOTHING;
    turn->takes_calls = false;
    turn->resting = page->watching;
    turn_begin(turn, 0, &field);
    coach_say(&turn->last[0].coaching, "");
}

/* It waits for the first frame, since opening a screen writes nothing. */
static void
join(struct table_page *page)
{
    struct ui *ui = page->screen.ui;
    struct identity identity = ui_identity(ui);
    struct turn *turn = &page->view.turn;
    struct fault fault;

    turn_init(turn, &rules_newest()->meter,
              preferences_untimed(&ui->preferences), ui->clock.now);
    turn->guided = true;
    turn->stage.mood = MOOD_WATCHING;
    begin_practice(page);
    page->has_joined =
        table_join(&page->view.table, ui->storage.shared_path, page->label,
                   &identity, page->watching, ui->clock, &fault);
    if (!page->has_joined)
        ui_go(ui, (struct route){.screen = SCREEN_LOBBY});
}

static void
show_arrow(struct table_page *page)
{
    struct table_view *view = &page->view;
    const struct live_match *game = &view->table.game;
    struct turn *turn = &view->turn;
    int seat = GREATER(game->own_seat, 0),
        round = game->arrow / ARROWS_PER_ROUND;

    if (view->match_shown != view->table.own.name.match ||
        round != view->arrow_shown / ARROWS_PER_ROUND) {
        turn_clear(turn);
        coach_say(&turn->last[seat].coaching,
                  round_advice(&game->match, round));
    }
    view->match_shown = view->table.own.name.match;
    view->arrow_shown = game->arrow;
    view->on_podium = view->throw_is_untold = false;
    remote_arrows_catch_up(&view->remote_arrows, game);
    turn_abandon(turn, page->screen.ui->clock.now);
    turn->stage.scenery =
        venue_looks[game->match.layout.rounds[round].venue].scenery;
    turn->stage.thrower =
        game->own_seat == NO_SEAT ? OCCUPANT_COMPANION : OCCUPANT_OWNER;
    turn_begin(turn, seat, &game->match.layout.fields[game->arrow]);
    turn_call(turn, CALL_MOUTH);
    turn->resting = true;
}

static void
show_result(struct table_page *page)
{
    struct table_view *view = &page->view;
    struct ui *ui = page->screen.ui;

    page->results_seen = view->table.results;
    begin_practice(page);
    view->on_podium = true;
    view->podium_seats = view->table.game.start;
    record_replay(&view->table.result, &view->podium_match);
    ui_guard_input(ui);
    /* A table never stands still, so this is its moment to wait for the disk.
     */
    saving_settle(&ui->storage.saving, &ui->storage.home, ui_today(ui),
                  &ui->notice);
}

static void
save_own_game(struct table_page *page)
{
    const struct banquet_table *table = &page->view.table;
    struct ui *ui = page->screen.ui;

    if (page->revision_saved == table->own_game_revision)
        return;
    page->revision_saved = table->own_game_revision;
    storage_save_banquet(&ui->storage, &page->saved, &table->own_game,
                         table->own_game_is_resumed, &ui->notice);
}

static void
tell_of_trouble(struct table_page *page)
{
    const struct presence *own = &page->view.table.own;
    struct notice *notice = &page->screen.ui->notice;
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

static void
show_deserted(struct table_page *page)
{
    begin_practice(page);
    notice_show(&page->screen.ui->notice, "%s",
                _("The players have left, so the match has no result."));
}

/* The arrow is in the hand just while the table waits for it. */
static void
follow_match(struct table_page *page)
{
    struct table_view *view = &page->view;
    const struct live_match *game = &view->table.game;
    struct ui *ui = page->screen.ui;
    struct turn *turn = &view->turn;
    bool awaited = live_match_awaits_own_throw(game, ui->clock.now);

    if (game->arrow < ARROWS &&
        (view->match_shown != view->table.own.name.match ||
         view->arrow_shown != game->arrow))
        show_arrow(page);
    if (view->match_shown == NO_MATCH)
        return;
    if (turn->animation.phase == PHASE_AIMING && turn->resting == awaited) {
        turn_rest(turn, !awaited, ui->clock.now);
        if (awaited)
            ui_guard_input(ui);
    }
    if (game->own_seat != NO_SEAT && turn->animation.phase != PHASE_FLYING)
        view->remote_arrows.shown[game->own_seat] =
            game->match.tally[game->own_seat].attempts;
    remote_arrows_advance(&view->remote_arrows, game,
                          game->own_seat != NO_SEAT &&
                              game->match.tally[game->own_seat].arrows <=
                                  game->arrow,
                          &turn->stage, ui->clock.now);
}

static void
follow_table(struct table_page *page)
{
    struct table_view *view = &page->view;
    struct banquet_table *table = &view->table;
    struct ui *ui = page->screen.ui;

    if (view->throw_is_untold && !view->turn.input.charge.running) {
        view->throw_is_untold = false;
        table_throw(table, view->turn.attempt, view->turn.untimed, ui->clock);
    }
    if (ui->clock.now >= table->next_poll)
        table_poll(table, view->turn.input.charge.running, ui->clock);
    save_own_game(page);
    if (page->results_seen != table->results)
        show_result(page);
    if (table->phase == TABLE_PLAYING)
        follow_match(page);
    else if (table->phase == TABLE_TAKEN_OVER)
        navigation_fail(&ui->navigation,
                        _("your seat has moved to your newer window"));
    else if (view->match_shown != NO_MATCH)
        show_deserted(page);
    cheers_listen(&view->cheers, table, ui->clock);
    motion_wake(&view->turn.motion, ui->clock.now);
    tell_of_trouble(page);
}

static void
greet_landing(struct table_page *page)
{
    const struct live_match *game = &page->view.table.game;
    struct turn *turn = &page->view.turn;
    const struct flight *flight = turn_flight(turn);
    nanos now = page->screen.ui->clock.now;

    if (page->view.match_shown == NO_MATCH ||
        game->match.tally[turn->seat].attempts == 0) {
        turn_show_result(turn, goal_of(FATE_POT), banner_for_classic(flight, 0),
                         now);
        return;
    }

    const struct tally *tally = &game->match.tally[turn->seat];
    struct banner banner = banner_for_match(
        flight, &tally->outcomes[tally->attempts - 1], tally_run(tally));

    turn_show_result(turn, goal_of(call_goal(turn->attempt.call)), banner, now);
}

static void
take_event(void *context, enum turn_event news)
{
    struct table_page *page = context;
    struct table_view *view = &page->view;

    if (news == TURN_LAUNCHED || news == TURN_GIVEN_BACK)
        view->throw_is_untold =
            news == TURN_LAUNCHED && view->match_shown != NO_MATCH;
    if (news == TURN_LANDED && view->throw_is_untold) {
        view->throw_is_untold = false;
        table_throw(&view->table, view->turn.attempt, view->turn.untimed,
                    page->screen.ui->clock);
    }
    if (news == TURN_GIVEN_BACK && setbacks_blame_link(&view->turn.setbacks))
        table_note_stall(&view->table, page->screen.ui->clock);
    if (news == TURN_LANDED)
        greet_landing(page);
    turn_tell_ui(&view->turn, news, page->screen.ui);
}

static void
go_to(const struct table_page *page, enum screen_name screen)
{
    struct route route = {.screen = screen};

    memcpy(route.table, page->label, sizeof route.table);
    ui_go(page->screen.ui, route);
}

/* False if the key has no meaning between matches. */
static bool
handle_between_matches(struct table_page *page, const struct event *event)
{
    struct banquet_table *table = &page->view.table;
    struct clocks clocks = page->screen.ui->clock;
    enum action action = key_action(event);

    if (action == ACTION_BACK) {
        go_to(page, SCREEN_LOBBY);
    } else if (action == ACTION_ENTER && page->watching) {
        go_to(page, SCREEN_TABLE);
    } else if (action == ACTION_ENTER && !table->own.seat_file.ready) {
        page->view.on_podium = false;
        table_say_ready(table, clocks);
    } else if (event->type == EVENT_KEY && event->key == BOT_KEY &&
               !page->watching) {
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
    if (!is_playing && !view->turn.input.charge.running &&
        (view->match_shown == NO_MATCH || key_action(event) == ACTION_BACK) &&
        handle_between_matches(page, event))
        return;
    if (!is_playing || !turn_handle_call(&view->turn, event, &ui->canvas))
        take_event(page, turn_handle(&view->turn, event, &ui->canvas.viewport,
                                     ui->clock.now));
    follow_table(page);
}

static nanos
deadline(const struct screen *screen)
{
    const struct table_view *view = &((const struct table_page *)screen)->view;
    nanos now = screen->ui->clock.now, own = turn_deadline(&view->turn, now);

    /* While anything moves, all else keeps step with it, and adds no frames. */
    if (own <= step_time(now, 1))
        return own;

    nanos others = remote_arrows_deadline(&view->remote_arrows, now);

    return others != NEVER ? others
                           : GREATER(LESSER(own, view->table.next_poll), now);
}

static void
advance(struct screen *screen, const struct link_status *link_status)
{
    struct table_page *page = (struct table_page *)screen;

    if (!page->has_joined)
        return;
    turn_run(&page->view.turn, screen->ui, link_status, take_event, page);
    follow_table(page);
}

static void
prepare(struct screen *screen)
{
    struct table_page *page = (struct table_page *)screen;

    if (page->view.turn.stage.scenery != NULL)
        return;
    join(page);
    if (page->has_joined)
        follow_table(page);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas,
     struct backdrop *backdrop)
{
    return table_view_draw(&((const struct table_page *)screen)->view,
                           screen->ui->clock, screen->ui->ambient_clock.ticks,
                           canvas, backdrop);
}

static void
explain(const struct screen *screen, struct help *help)
{
    static const struct help_line lines[] = {
        {"c",
         {N_("before a match, add a computer player"),
          N_("one more computer player")}},
    };

    turn_help(help, &((const struct table_page *)screen)->view.turn, false);
    cheers_help(help);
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
    page->has_joined = false;
}

const struct screen_type table_screen = {
    .size = sizeof(struct table_page),
    .open = open_table,
    .handle = handle,
    .deadline = deadline,
    .advance = advance,
    .prepare = prepare,
    .draw = draw,
    .explain = explain,
    .close = leave,
    .throws = true,
    .is_live = true,
};
