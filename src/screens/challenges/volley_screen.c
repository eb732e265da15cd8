/* Shows the arrows of all who have played a challenge, flying together. The
 * route's game has a seat for each of them. */
#include "base/translate.h"
#include "hud/turn_draw.h"
#include "scenery/players.h"
#include "widgets/keys.h"

/* Arrows leave one after another, so that like throws can be told apart. */
#define STAGGER MILLISECONDS(90)
#define REST MILLISECONDS(900)

struct volley {
    struct driver driver;
    struct record all;
    struct match match; /* with every arrow that has been launched */
    int arrow;          /* the one that is being thrown, from 0 */
    nanos next_due;     /* of the next volley; NEVER while one flies */
    bool has_ended;
};

static bool
has_more(const struct volley *volley, int seat)
{
    return volley->match.tally[seat].attempts < volley->all.seat[seat].attempts;
}

static void
show_arrow(struct volley *volley, int arrow)
{
    const struct match *match = &volley->match;

    if (arrow % match->round_arrows == 0)
        driver_abandon(&volley->driver);
    volley->arrow = arrow;
    driver_begin(&volley->driver,
                 (struct turn_plan){
                     0, OCCUPANT_OWNER,
                     view_of_round(&match->layout, arrow / match->round_arrows),
                     &match->layout.fields[arrow], .is_resting = true,
                     .attire = attire_of_record(&volley->all, 0)});
}

static void
begin(struct volley *volley)
{
    record_begin_match(&volley->all, &volley->match);
    volley->match.seats = volley->all.seats;
    volley->has_ended = false;
    volley->next_due = driver_now(&volley->driver) + REST;
    show_arrow(volley, 0);
}

/* Launches the next attempt of each player who is still at this arrow. */
static void
throw_together(struct volley *volley)
{
    struct match *match = &volley->match;
    nanos at = driver_now(&volley->driver);
    int arrow = match->arrows;

    for (int seat = 0; seat < match->seats; seat++)
        if (has_more(volley, seat))
            arrow = LESSER(arrow, match->tally[seat].arrows);
    volley->next_due = NEVER;
    volley->has_ended = arrow == match->arrows;
    if (volley->has_ended)
        return;
    if (arrow != volley->arrow)
        show_arrow(volley, arrow);
    for (int seat = 0; seat < match->seats; seat++) {
        if (!has_more(volley, seat) || match->tally[seat].arrows != arrow)
            continue;

        struct attempt attempt =
            volley->all.seat[seat].attempt[match->tally[seat].attempts];

        match_play_seat(match, seat, attempt);
        if (!attempt.fumbled && !attempt.passed)
            remote_arrow_launch(&volley->driver.remote[seat], attempt,
                                &match->layout.fields[arrow], at += STAGGER);
    }
}

static void
open_volley(struct screen *screen, const struct route *route)
{
    static const struct driver_hooks no_hooks = {0};
    struct volley *volley = (struct volley *)screen;

    volley->all = route->game->record;
    driver_open(&volley->driver, &no_hooks, &volley->all.rules->meter,
                DRIVER_WATCHING);
    begin(volley);
}

static bool
is_flying(const struct volley *volley)
{
    for (int seat = 0; seat < volley->match.seats; seat++)
        if (remote_arrow_is_flying(&volley->driver.remote[seat]))
            return true;
    return false;
}

static nanos
deadline(const struct screen *screen)
{
    nanos due = driver_deadline(screen);

    return LESSER(due, ((const struct volley *)screen)->next_due);
}

static void
advance(struct screen *screen, const struct link_status *link)
{
    struct volley *volley = (struct volley *)screen;
    nanos now = screen->ui->clock.now;

    driver_advance(screen, link);
    if (now >= volley->next_due)
        throw_together(volley);
    if (volley->next_due == NEVER && !volley->has_ended && !is_flying(volley))
        volley->next_due = now + REST;
}

static void
handle(struct screen *screen, const struct event *event)
{
    enum action action = key_action(event);

    if (action == ACTION_ENTER)
        begin((struct volley *)screen);
    else if (action == ACTION_BACK)
        ui_go(screen->ui,
              (struct route){SCREEN_CHALLENGE,
                             .challenge = screen->ui->exchange.challenge.hash});
}

/* The two top rows name the players, each in the colour of their feathers. */
static void
draw_names(const struct volley *volley, struct canvas *canvas)
{
    int seats = volley->match.seats, across = (seats + 1) / 2,
        cols = canvas->grid.cols / across;

    canvas_cover(canvas, 0, 0, canvas->grid.cols, 2, INK_BAR);
    for (int seat = 0; seat < seats; seat++)
        canvas_text(
            canvas, 1 + seat % across * cols, seat / across,
            player_feather(seat),
            canvas_text_shorten(canvas, volley->all.seat[seat].name, cols - 1)
                .text);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct volley *volley = (const struct volley *)screen;
    struct sentence place =
        sentence("%s %d/%d", volley->match.is_stage ? _("Station") : _("Arrow"),
                 volley->arrow + 1, volley->match.arrows);

    turn_draw(&volley->driver,
              (struct turn_extras){.remark = place.text, .shows_result = true},
              canvas);
    draw_names(volley, canvas);
    prompt_draw(canvas, N_("{Enter} from the start   {Esc} back   {q} quit"),
                N_("{Enter} from the start  {Esc} back"));
    return 0;
}

const struct screen_type volley_screen = {
    .size = sizeof(struct volley),
    .open = open_volley,
    .handle = handle,
    .deadline = deadline,
    .advance = advance,
    .draw = draw,
    .keys = {{N_("Enter"),
              {N_("watch from the start"), N_("watch from the start")}},
             {N_("Esc"), {N_("go back to the challenge"), N_("go back")}}},
};
