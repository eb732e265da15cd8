#include "screens/banquet/table_view.h"

#include "banquet/gathering.h"
#include "base/translate.h"
#include "hud/match_hud.h"
#include "scenery/players.h"
#include "screens/banquet/podium.h"
#include "widgets/ladder.h"
#include "widgets/panel.h"

#define URGENT_SECONDS 5

static int
seconds_until(nanos time, nanos now)
{
    return (int)GREATER((time - now + SECONDS(1) - 1) / SECONDS(1), 0);
}

/* Names that would reach the thrower's head go into the next column. */
static void
draw_player_line(struct canvas *canvas, int seat, const char *name, bool ready)
{
    int rows = ladder_room(canvas);
    int col = seat / rows * LADDER_COLS, row = LADDER_TOP_ROW + seat % rows;
    int end = col + LADDER_COLS - 1;

    if (end >= canvas->grid.cols)
        return;
    canvas_clear(canvas, col, row, LADDER_COLS, 1, INK_BAR);
    canvas_text_until(canvas, col + 1, row,
                      end - 1 -
                          (ready ? canvas_text_width(canvas, _("ready")) : 0),
                      player_feather(seat), name);
    if (ready)
        panel_text_right(canvas, end, row, INK_GOOD, _("ready"));
}

static struct sentence
gathering_advice(const struct banquet_table *table, int seats, nanos now)
{
    if (table->starts_by != NEVER)
        return sentence(_("The match starts within %d s"),
                        seconds_until(table->starts_by, now));
    if (table->own.seat_file.watching)
        return sentence("%s", seats > 0
                                  ? _("Watching. The match is yet to start")
                                  : _("Nobody is at this table yet"));
    if (seats < 2)
        return sentence("%s", _("Practise while you wait for company"));
    return sentence("%s", table->own.seat_file.ready
                              ? _("Waiting for the others")
                              : _("Practise, or say that you are ready"));
}

static struct phrase
gathering_prompt(const struct seat_file *own)
{
    if (own->watching)
        return (struct phrase){
            N_("{Enter} takes a seat   {1} {2} {3} {4} {5} cheer   {Esc} the "
               "lobby   {q} quit"),
            N_("{Enter} sits  {1} {2} {3} {4} {5} cheer  {Esc} lobby")};
    if (own->ready)
        return (struct phrase){
            N_("{Space} practises   {c} adds a computer player   {1} {2} {3} "
               "{4} {5} cheer   {Esc} lobby"),
            N_("{c} computer  {1} {2} {3} cheer  {Esc} lobby")};
    return (struct phrase){N_("{Enter} ready   {Space} practises   {c} adds a "
                              "computer player   {Esc} lobby   {?} keys"),
                           N_("{Enter} ready  {c} computer  {Esc} lobby")};
}

static void
draw_players(struct canvas *canvas, const struct member *const *seated,
             int people, int bots)
{
    for (int i = 0; i < people; i++)
        draw_player_line(canvas, i, seated[i]->shown_name,
                         seated[i]->seat_file.ready);
    if (bots > 0)
        draw_player_line(canvas, people, sentence(_("Computer x%d"), bots).text,
                         true);
}

/* Everyone wears the robe of the seat that they will get. The player practises
 * while the rest sit at the table. One who only watches wears an onlooker's. */
static struct turn_extras
seat_company(const struct banquet_table *table,
             const struct member *const *seated, int people, int bots)
{
    struct turn_extras extras = {.company.place = COMPANY_AT_TABLE,
                                 .costume = costume_of_onlooker(0),
                                 .attire = {true, true, .thrower = NO_SEAT}};
    struct company *company = &extras.company;

    for (int seat = 0; seat < people + bots; seat++) {
        bool is_bot = seat >= people;

        if (!is_bot)
            extras.attire.outfits[seat] = seated[seat]->seat_file.outfit;
        if (!is_bot &&
            player_equal(seated[seat]->name.player, table->own.name.player)) {
            extras.costume = costume_of_seat(seat);
            extras.attire.thrower = seat;
        } else {
            company->diners[company->count++] = (struct diner){
                seat, .is_ready = is_bot || seated[seat]->seat_file.ready};
        }
    }
    /* Practice arrows are thrown as seat 0's. */
    extras.attire.outfits[0].worn[PIECE_FLETCHING] =
        table->own.seat_file.outfit.worn[PIECE_FLETCHING];
    return extras;
}

static nanos
draw_gathering(const struct table_view *view, struct clocks clocks,
               struct canvas *canvas)
{
    const struct banquet_table *table = &view->table;
    const struct member *seated[MOST_SEATS];
    int people = gathering_seated(table, clocks.unix_time, seated),
        bots = gathering_bots(seated, people), ready = bots;
    struct sentence advice = gathering_advice(table, people + bots, clocks.now);
    bool advises = turn_is_idle(&view->driver.turn) &&
                   (table->starts_by != NEVER ||
                    !view->driver.turn.last[0].coaching.is_judgement);
    struct turn_extras extras = seat_company(table, seated, people, bots);

    extras.remark = advises ? advice.text : NULL;

    nanos stamp = turn_draw(&view->driver, extras, canvas);

    for (int i = 0; i < people; i++)
        ready += seated[i]->seat_file.ready;
    if (!turn_is_charging(&view->driver.turn))
        draw_players(canvas, seated, people, bots);
    hud_score(canvas, _("Table"), table->own.seat_file.table, 0, false);
    hud_readings(
        canvas, 0,
        &(struct reading){_("Ready"), sentence("%d/%d", ready, people + bots)},
        1);
    if (turn_is_idle(&view->driver.turn))
        prompt_draw_on_row(canvas, canvas->grid.rows - 1,
                           gathering_prompt(&table->own.seat_file));
    return stamp;
}

/* A seat's mark in the standings: its points once the arrow has landed, and
 * before that whether it has thrown. */
static struct sentence
mark_for(const struct live_match *game, const struct match *seen, int seat,
         bool unicode)
{
    const struct outcome *landed = tally_arrow(&seen->tally[seat], game->arrow);

    if (landed != NULL && landed->points > 0)
        return sentence("+%d", landed->points);
    if (landed != NULL)
        return sentence("%s", landed->attempt.passed ? "-"
                              : unicode              ? "×"
                                                     : "x");
    if (game->match.tally[seat].arrows > game->arrow)
        return sentence("%s", unicode ? "●" : "#");
    return sentence("%s", game->waited_for[seat] ? "" : "zz");
}

static void
draw_top_lines(const struct table_view *view, const struct match *seen,
               nanos now, struct canvas *canvas)
{
    const struct live_match *game = &view->table.game;
    const struct field *field = &view->driver.turn.tableau.field;
    int own = game->own_seat, arrow = LESSER(game->arrow, ARROWS - 1),
        round = arrow / ARROWS_PER_ROUND;
    int left = seconds_until(live_match_time_is_up_at(game, GREATER(own, 0)),
                             GREATER(now, game->arrow_began));
    bool running = game->moves_on_at == NEVER && game->arrow < ARROWS;
    struct reading second[2];
    int count = 0;

    if (own == NO_SEAT) {
        hud_score(canvas, _("Watching"), view->table.own.seat_file.table, 0,
                  false);
    } else {
        int offers[CALLS] = {match_points_on_offer(seen, own, CALL_PLAIN),
                             match_points_on_offer(seen, own, CALL_FINE)};
        int col = hud_score(
            canvas, _("Score"), decimal_format(seen->tally[own].score, 0).text,
            3, celebration_lights_score(&view->driver.turn.celebration));

        match_hud_draw_calls(canvas, col,
                             view->driver.turn.resting ? NULL : offers,
                             &view->driver.turn);
    }
    match_hud_draw_arrow(canvas, seen, arrow);
    if (seen->layout.rounds[round].windy)
        second[count++] = match_hud_wind(field);
    if (running)
        second[count++] = (struct reading){_("Time"), sentence("%2d", left)};
    hud_readings(canvas, HUD_SECOND_LINE, second, count);
    if (running && left <= URGENT_SECONDS && !view->driver.turn.resting)
        hud_badge(canvas, canvas->grid.cols / 2, hud_row_under_readings(canvas),
                  decimal_format(left, 0).text);
}

static nanos
draw_match(const struct table_view *view, nanos now, struct canvas *canvas)
{
    const struct live_match *game = &view->table.game;
    struct turn_extras extras = {
        HUD_SCORE_COL, .remark = view->table.own.seat_file.away
                                     ? _("Time ran out. Press a key to play on")
                                     : NULL};
    nanos stamp = turn_draw(&view->driver, extras, canvas);
    struct match seen = reveal_standings(&view->reveal, game, &view->driver);
    struct sentence marks[MOST_SEATS];

    for (int seat = 0; seat < seen.seats; seat++)
        marks[seat] = mark_for(game, &seen, seat, canvas->display.unicode);
    draw_top_lines(view, &seen, now, canvas);
    /* The standings would hide the meter, and in a narrow window the pot. */
    if (!turn_is_charging(&view->driver.turn))
        ladder_draw(canvas, &game->record, &seen, game->own_seat,
                    canvas->grid.cols < HUD_WIDE_COLS &&
                        live_match_awaits_own_throw(game, now),
                    marks);
    reveal_draw_names(&view->driver, &game->record, canvas);
    if (now < game->arrow_began)
        hud_plaque(canvas, N_("请"), _("The match begins"), PLAQUE_FESTIVE);

    if (view->driver.turn.resting &&
        view->driver.turn.animation.phase == PHASE_AIMING)
        prompt_draw(canvas,
                    N_("{1} Well thrown!   {2} So close!   {3} Good luck!  "
                       " {4} Drink up!   {?} keys  {q} quit"),
                    N_("{1} {2} {3} {4} {5} cheer  {?} keys  {q} quit"));
    return stamp;
}

static void
draw_podium(const struct table_view *view, struct canvas *canvas)
{
    const struct banquet_table *table = &view->table;
    int wins[MOST_SEATS] = {0};

    for (int i = 0; i < table->roster.count; i++)
        for (int seat = 0; seat < view->podium_seats.people; seat++)
            if (player_equal(table->roster.members[i].name.player,
                             view->podium_seats.player[seat]))
                wins[seat] = GREATER(
                    wins[seat], (int)table->roster.members[i].seat_file.wins);
    podium_draw(&table->result, &view->podium_match, wins, canvas,
                &view->driver.screen.ui->backdrop);
    prompt_draw(
        canvas,
        N_("{Enter} plays again   {1} {2} {3} {4} {5} cheer   {Esc} the "
           "lobby   {q} quit"),
        N_("{Enter} again  {1} {2} {3} {4} {5} cheer  {Esc} lobby"));
}

nanos
table_view_draw(const struct screen *screen, struct canvas *canvas)
{
    const struct table_view *view = (const struct table_view *)screen;
    struct clocks clocks = screen->ui->clock;
    nanos stamp = 0;

    if (view->on_podium)
        draw_podium(view, canvas);
    else if (view->match_shown == NO_MATCH)
        stamp = draw_gathering(view, clocks, canvas);
    else
        stamp = draw_match(view, clocks.now, canvas);
    if (view->on_podium && view->table.starts_by != NEVER)
        hud_badge(canvas, 0, 0,
                  sentence(_("The match starts within %d s"),
                           seconds_until(view->table.starts_by, clocks.now))
                      .text);
    cheers_draw(&view->cheers, clocks.now, canvas);
    return stamp;
}
