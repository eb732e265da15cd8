/* A match being played. The daily differs only in how it opens. */
#include "banquet/roll.h"
#include "base/date.h"
#include "base/translate.h"
#include "scenery/twists.h"
#include "shell/keys.h"
#include "shell/shell.h"
#include "throw/playing.h"
#include "throw/turn_help.h"
#include "view/hud.h"

struct match_page {
    struct screen screen;
    struct saved_game game;
    struct playing playing;
};

/* An arrow that has left the hand counts, so it is saved before it is seen. */
static void
write_down(struct match_page *page)
{
    struct shell *shell = page->screen.shell;
    const struct turn *turn = &page->playing.turn;
    struct match ahead = page->playing.match;

    page->game.record.untimed |= turn->untimed && !turn->scripted;
    record_add_attempt(&page->game.record, &ahead, turn->attempt);
    match_score(&ahead, turn->attempt, turn_flight(turn));
    storage_save(&shell->storage, &page->game, match_is_over(&ahead),
                 &shell->notice);
}

static void
rub_out(struct match_page *page)
{
    struct shell *shell = page->screen.shell;

    if (record_next_attempt(&page->game.record, &page->playing.match) == NULL)
        return;
    record_take_back(&page->game.record, &page->playing.match);
    storage_save(&shell->storage, &page->game, false, &shell->notice);
}

static void
show_card_if_ended(struct match_page *page)
{
    if (page->playing.ended)
        shell_go(page->screen.shell,
                 (struct route){SCREEN_CARD, .game = &page->game});
}

static void
take_news(void *context, enum turn_news news)
{
    struct match_page *page = context;
    struct shell *shell = page->screen.shell;

    if (news == TURN_LAUNCHED)
        write_down(page);
    else if (news == TURN_GIVEN_BACK)
        rub_out(page);
    playing_take_news(&page->playing, news, shell->clock.now);
    turn_tell_shell(&page->playing.turn, news, shell);
    show_card_if_ended(page);
}

/* With two people at the keyboard, "You" could be either. */
static void
name_owner_if_shared(struct record *record, const struct shell *shell)
{
    struct identity identity = shell_identity(shell);

    if (record_find_seat(record, OCCUPANT_FRIEND) != NO_SEAT)
        player_shown_name(
            identity.player, identity.guest,
            record->seat[record_find_seat(record, OCCUPANT_OWNER)].name);
}

static void
start(struct match_page *page)
{
    const struct shell *shell = page->screen.shell;

    name_owner_if_shared(&page->game.record, shell);

    playing_begin(&page->playing, &page->game.record, false,
                  preferences_untimed(&shell->preferences), shell->clock.now);
    show_card_if_ended(page);
}

static void
open_match(struct screen *screen, const struct route *route)
{
    struct match_page *page = (struct match_page *)screen;

    if (route->game != NULL) {
        page->game = *route->game;
    } else {
        page->game.record =
            shell_new_record(screen->shell, (struct layout_name){0});
        record_add_seat(&page->game.record, route->opponent);
    }
    start(page);
}

/* Starts today's daily, goes on with it, or shows how it went. */
static void
open_daily(struct screen *screen, const struct route *route)
{
    struct match_page *page = (struct match_page *)screen;
    struct shell *shell = screen->shell;
    int today = shell_today(shell);

    (void)route;
    if (visit_lacks_name(&shell->visit)) {
        shell_go(shell, (struct route){SCREEN_NAME, .then = SCREEN_DAILY});
        return;
    }
    if (!storage_find_daily(&shell->storage, today, &page->game,
                            &shell->notice)) {
        page->game = (struct saved_game){
            .record = shell_new_record(
                shell, (struct layout_name){rules_newest(),
                                            layout_daily_seed(today)})};
        page->game.record.mode = MODE_DAILY;
    }
    start(page);
}

static void
handle(struct screen *screen, const struct event *event)
{
    playing_handle(&((struct match_page *)screen)->playing, event,
                   screen->shell, take_news, screen);
}

static nanos
deadline(const struct screen *screen)
{
    return turn_deadline(&((const struct match_page *)screen)->playing.turn,
                         screen->shell->clock.now);
}

static void
advance(struct screen *screen, const struct sight *sight)
{
    turn_run(&((struct match_page *)screen)->playing.turn, screen->shell, sight,
             take_news, screen);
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
    nanos stamp = match_hud_draw(&playing->hud, playing->record,
                                 &playing->match, &playing->turn,
                                 screen->shell->drift.ticks, canvas, backdrop);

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
