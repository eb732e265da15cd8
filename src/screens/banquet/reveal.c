#include "screens/banquet/reveal.h"

#include <math.h>

#include "scenery/players.h"
#include "widgets/panel.h"

/* Waiting arrows leave this far apart, so that each can be followed. */
#define STAGGER MILLISECONDS(170)
#define LABEL_COLS 10

void
reveal_catch_up(struct reveal *reveal, const struct live_match *game)
{
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        const struct tally *tally = &game->match.tally[seat];
        int *launched = &reveal->launched[seat];

        *launched = 0;
        while (*launched < tally->attempts &&
               tally->outcomes[*launched].arrow < game->arrow)
            ++*launched;
    }
}

/* Returns the seat's next attempt that has a flight to show, or NULL. */
static const struct attempt *
take_next_flight(int *launched, const struct tally *tally, int arrow)
{
    while (*launched < tally->attempts &&
           tally->outcomes[*launched].arrow <= arrow) {
        const struct outcome *outcome = &tally->outcomes[(*launched)++];

        if (outcome->arrow == arrow && !outcome->attempt.passed &&
            !outcome->attempt.fumbled)
            return &outcome->attempt;
    }
    return NULL;
}

void
reveal_new_throws(struct reveal *reveal, const struct live_match *game,
                  struct driver *driver)
{
    const struct match *match = &game->match;
    int own = game->own_seat;
    nanos now = driver_now(driver),
          at = reveal->was_hidden ? now + STAGGER : now;

    if (own != NO_SEAT && driver->turn.animation.phase != PHASE_FLYING)
        reveal->launched[own] = match->tally[own].attempts;
    reveal->was_hidden =
        own != NO_SEAT && match->tally[own].arrows <= game->arrow;
    for (int seat = 0; seat < match->seats && !reveal->was_hidden; seat++) {
        struct remote_arrow *arrow = &driver->remote[seat];
        const struct attempt *attempt =
            seat == own || remote_arrow_is_flying(arrow)
                ? NULL
                : take_next_flight(&reveal->launched[seat], &match->tally[seat],
                                   game->arrow);

        if (attempt == NULL)
            continue;
        remote_arrow_launch(arrow, *attempt, &match->layout.fields[game->arrow],
                            at);
        remote_arrow_advance(arrow, seat, &driver->turn, now);
        at += STAGGER;
    }
}

struct match
reveal_standings(const struct reveal *reveal, const struct live_match *game,
                 const struct driver *driver)
{
    struct match seen = game->match;

    for (int seat = 0; seat < seen.seats; seat++) {
        struct tally *tally = &seen.tally[seat];
        int landed = reveal->launched[seat] -
                     remote_arrow_is_flying(&driver->remote[seat]);

        while (tally->attempts > landed) {
            const struct outcome *unseen = &tally->outcomes[--tally->attempts];

            tally->score -= unseen->points;
            tally->hits -= feat_is_hit(unseen->feat);
            tally->arrows -= feat_spends_arrow(unseen->feat);
        }
    }
    return seen;
}

/* A name goes above its arrow's tail, or lower if another name is there. It
 * stays to the right of the thrower's head. */
void
reveal_draw_names(const struct driver *driver, const struct record *record,
                  struct canvas *canvas)
{
    struct box taken[MOST_SEATS];
    int count = 0;

    for (int seat = 0; seat < MOST_SEATS; seat++) {
        struct pose pose;

        if (!remote_arrow_pose(&driver->remote[seat],
                               &driver->turn.tableau.field, &pose))
            continue;

        double tail_x = pose.tip.x - ARROW_LENGTH * cos(pose.heading),
               tail_y = pose.tip.y - ARROW_LENGTH * sin(pose.heading);
        int col = GREATER(viewport_col(&canvas->viewport, tail_x) - 2,
                          viewport_col(&canvas->viewport, THROWER_HEAD_FRONT) +
                              1),
            row = GREATER(viewport_row(&canvas->viewport, tail_y) - 1, 2);

        for (int i = 0; i < count; i++) {
            if (taken[i].row == row && col < taken[i].col + LABEL_COLS &&
                taken[i].col < col + LABEL_COLS) {
                row++;
                i = -1;
            }
        }
        taken[count++] = (struct box){col, row, LABEL_COLS, 1};

        struct sentence name = player_name(record, seat);

        canvas_cover(canvas, col, row,
                     LESSER(canvas_text_width(canvas, name.text), LABEL_COLS),
                     1, INK_BAR);
        canvas_text_until(canvas, col, row, col + LABEL_COLS,
                          player_feather(seat), name.text);
    }
}
