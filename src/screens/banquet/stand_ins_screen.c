/* A banquet with stand-ins (banquet/stand_ins.h), whose arrows fly with the
 * player's. With OCCUPANT_GHOST as the route's opponent, they are ghosts if
 * there are any. */
#include "banquet/stand_ins.h"
#include "hud/instructions.h"
#include "hud/match_hud.h"

#define STAGGER MILLISECONDS(120)

static bool
is_behind(const struct match_driver *play, int seat)
{
    return play->match.tally[seat].arrows <= play->arrow;
}

static struct attempt
next_attempt(const struct match_driver *play, int seat)
{
    return play->game.record.seat[seat]
        .attempt[play->match.tally[seat].attempts];
}

static void
launched(struct driver *driver)
{
    struct match_driver *play = (struct match_driver *)driver;
    struct match after;

    match_driver_launched(driver);
    for (int seat = 1; seat < play->match.seats; seat++)
        if (is_behind(play, seat) && !next_attempt(play, seat).fumbled &&
            !next_attempt(play, seat).passed)
            remote_arrow_launch(&driver->remote[seat], next_attempt(play, seat),
                                match_field(&play->match),
                                driver_now(driver) + seat * STAGGER);
    /* As at a live table, the game is first saved with the last arrow. */
    record_replay(&play->game.record, &after);
    if (match_is_over(&after))
        match_driver_save(play);
}

/* The others are scored first, so that it is never their turn. */
static struct turn_result
score(struct driver *driver)
{
    struct match_driver *play = (struct match_driver *)driver;

    for (int seat = 1; seat < play->match.seats; seat++)
        while (is_behind(play, seat))
            match_play_seat(&play->match, seat, next_attempt(play, seat));
    return match_driver_score(driver);
}

static void
begin_next(struct driver *driver)
{
    struct match_driver *play = (struct match_driver *)driver;

    /* A late arrow must not land in the next round's scene. */
    if (match_arrow(&play->match) / ARROWS_PER_ROUND !=
        play->arrow / ARROWS_PER_ROUND)
        driver_abandon(driver);
    match_driver_go_on(driver);
}

static void
open_table(struct screen *screen, const struct route *route)
{
    static const struct driver_hooks hooks = {launched, match_driver_given_back,
                                              score, begin_next};
    struct match_driver *play = (struct match_driver *)screen;
    struct record *record = &play->game.record;
    struct ui *ui = screen->ui;
    struct identity identity = ui_identity(ui);

    *record = ui_new_record(ui, (struct layout_name){0});
    player_shown_name(identity.player, identity.guest, record->seat[0].name);
    record->seat[0].untimed = preferences_untimed(&ui->preferences);
    if (route->opponent != OCCUPANT_GHOST ||
        !stand_ins_seat_ghosts(record, &ui->storage.home,
                               ui->storage.shared_path, ui_today(ui),
                               &ui->seeds.rng))
        stand_ins_seat_computers(record, &ui->seeds.rng);
    match_driver_open(play, &hooks, false);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    return match_hud_draw((const struct match_driver *)screen, canvas);
}

const struct screen_type stand_ins_screen = {
    .size = sizeof(struct match_driver),
    .open = open_table,
    .handle = driver_handle,
    .deadline = driver_deadline,
    .advance = driver_advance,
    .draw = draw,
    .explain = turn_help_with_points,
    .throws = true,
};
