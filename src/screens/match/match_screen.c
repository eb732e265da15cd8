/* A match being played. The daily differs only in how it opens. */
#include <string.h>

#include "banquet/roster.h"
#include "base/date.h"
#include "base/translate.h"
#include "hud/instructions.h"
#include "hud/match_hud.h"
#include "scenery/twists.h"

struct match_page {
    struct match_driver play;
    struct sentence addressee; /* the name of whoever the match is played for */
};

static void
save(struct match_driver *play)
{
    struct ui *ui = play->driver.screen.ui;
    struct sentence file_before = sentence("%s", play->game.file);
    bool finished = match_driver_save(play);

    if (!mode_is_daily(play->game.record.mode))
        return;
    ui->daily_is_owed = finished;
    ui->owed_daily = play->game;
    if (strcmp(file_before.text, play->game.file) != 0 &&
        !daily_is_first_attempt(&ui->storage, &play->game))
        notice_show(&ui->notice, _("Another window began this daily first, so "
                                   "this game does not count"));
}

/* An arrow that has left the hand counts, so it is saved before it is seen. */
static void
launched(struct driver *driver)
{
    match_driver_launched(driver);
    save((struct match_driver *)driver);
}

static void
given_back(struct driver *driver)
{
    struct match_driver *play = (struct match_driver *)driver;

    if (match_driver_take_back(play))
        save(play);
}

/* Returns today's daily as far as it was played, or else a new one. */
static struct saved_game
todays_daily(struct ui *ui, enum mode mode)
{
    struct saved_game game;

    if (!storage_find_daily(&ui->storage, mode, ui_today(ui), &game,
                            &ui->notice)) {
        struct layout_name layout = {daily_rules(&ui->storage, ui_today(ui)),
                                     mode_seed_of_day(mode, ui_today(ui))};

        game = (struct saved_game){.record = ui_new_record(ui, layout)};
        game.record.mode = mode;
    }
    return game;
}

static void
open_match(struct screen *screen, const struct route *route)
{
    static const struct driver_hooks hooks = {
        launched, given_back, match_driver_score, match_driver_go_on};
    struct match_driver *play = (struct match_driver *)screen;
    struct record *record = &play->game.record;
    struct ui *ui = screen->ui;
    struct identity identity = ui_identity(ui);

    if (route->screen == SCREEN_DAILY && visit_lacks_name(&ui->visit)) {
        ui_go(ui,
              (struct route){SCREEN_NAME, route->mode, .then = SCREEN_DAILY});
        return;
    }
    if (route->screen == SCREEN_DAILY) {
        play->game = todays_daily(ui, route->mode);
    } else if (route->game != NULL) {
        play->game = *route->game;
    } else {
        *record = ui_new_record(ui, (struct layout_name){0});
        record_add_seat(record, route->opponent);
    }
    /* With two people at the keyboard, "You" could be either. */
    if (record_find_seat(record, OCCUPANT_FRIEND) != NO_SEAT)
        player_shown_name(
            identity.player, identity.guest,
            record->seat[record_find_seat(record, OCCUPANT_OWNER)].name);
    if (record->is_addressed)
        ((struct match_page *)screen)->addressee =
            contact_name(&record->addressee);
    match_driver_open(play, &hooks, false);
}

/* Returns what is special about the game, or an empty text. */
static struct sentence
opening_label(const struct match_page *page)
{
    const struct record *record = &page->play.game.record;
    const struct match *match = &page->play.match;
    int day;

    if (record->is_addressed)
        return sentence(_("This match goes to %s"), page->addressee.text);
    if (record->is_practice && record->answers == 0 &&
        mode_find_daily(record->seed, &(enum mode){0}, &day))
        return sentence(_("%s, unranked"), date_format_day(day).text);
    if (mode_is_daily(record->mode) && match->rules->has_twists)
        return sentence(_("Today: %s"),
                        _(twist_words[match->layout.rounds[0].twist].name));
    return (struct sentence){""};
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct match_page *page = (const struct match_page *)screen;
    nanos stamp = match_hud_draw(&page->play, canvas);

    if (page->play.match.tally[0].attempts > 0 ||
        !turn_is_idle(&page->play.driver.turn))
        return stamp;

    struct sentence label = opening_label(page);

    if (label.text[0] != '\0')
        hud_label(canvas, label.text);
    return stamp;
}

const struct screen_type match_screen = {
    .size = sizeof(struct match_page),
    .open = open_match,
    .handle = driver_handle,
    .deadline = driver_deadline,
    .advance = driver_advance,
    .draw = draw,
    .explain = turn_help_with_points,
    .throws = true,
};
