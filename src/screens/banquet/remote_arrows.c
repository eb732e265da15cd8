#include "screens/banquet/remote_arrows.h"

#include <math.h>

#include "paint/players.h"

/* Those thrown earlier leave one by one after our own, so that each can be
 * followed.
 */
#define STAGGER MILLISECONDS(170)
#define LABEL_COLS 10

void
remote_arrows_catch_up(struct remote_arrows *remote_arrows,
                       const struct live_match *game)
{
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        const struct tally *tally = &game->match.tally[seat];

        remote_arrows->arrows[seat].flying = false;
        remote_arrows->shown[seat] = 0;
        while (remote_arrows->shown[seat] < tally->attempts &&
               tally->outcomes[remote_arrows->shown[seat]].arrow < game->arrow)
            remote_arrows->shown[seat]++;
    }
}

/* Passes and fumbles have nothing to show. Returns whether an arrow left. */
static bool
launch_next(struct remote_arrows *remote_arrows, const struct live_match *game,
            int seat, nanos at)
{
    const struct tally *tally = &game->match.tally[seat];
    struct remote_arrow *arrow = &remote_arrows->arrows[seat];

    for (int *shown = &remote_arrows->shown[seat];
         *shown < tally->attempts &&
         tally->outcomes[*shown].arrow <= game->arrow;
         ++*shown) {
        const struct outcome *outcome = &tally->outcomes[*shown];
        struct field released = field_at(
            &game->match.layout.fields[outcome->arrow], outcome->attempt.step);

        if (outcome->attempt.passed || outcome->attempt.fumbled ||
            outcome->arrow < game->arrow)
            continue;
        trajectory_compute(&arrow->trajectory, outcome->attempt.launch,
                           &released);
        arrow->flying = true;
        arrow->released = released.step;
        arrow->began = at;
        arrow->step = -1;
        return true;
    }
    return false;
}

void
remote_arrows_advance(struct remote_arrows *remote_arrows,
                      const struct live_match *game, bool hidden,
                      struct stage *stage, nanos now)
{
    nanos next_launch = remote_arrows->was_hidden ? now + STAGGER : now;

    remote_arrows->was_hidden = hidden;

    for (int seat = 0; seat < game->record.seats && !hidden; seat++) {
        struct remote_arrow *arrow = &remote_arrows->arrows[seat];

        if (seat != game->own_seat && !arrow->flying &&
            launch_next(remote_arrows, game, seat, next_launch))
            next_launch += STAGGER;
    }
    for (int seat = 0; seat < game->record.seats; seat++) {
        struct remote_arrow *arrow = &remote_arrows->arrows[seat];

        if (!arrow->flying)
            continue;
        arrow->step = (int)steps_between(arrow->began, now);
        if (arrow->step < arrow->trajectory.end.steps)
            continue;

        struct field released = field_at(&stage->field, arrow->released);

        stage_add_arrow(stage, &arrow->trajectory.end, &released, seat);
        arrow->flying = false;
        remote_arrows->shown[seat]++;
    }
}

nanos
remote_arrows_deadline(const struct remote_arrows *remote_arrows, nanos now)
{
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (remote_arrows->arrows[seat].flying)
            return step_time(0, steps_between(0, now) + 1);
    return NEVER;
}

/* A swinging pot was elsewhere on the thrower's screen, so the arrow is bent by
 * degrees to meet it here. */
static struct pose
pose_of(const struct remote_arrow *arrow, const struct field *field)
{
    struct pose pose = pose_in_flight(&arrow->trajectory, arrow->step);
    const struct body *target =
        field_nearest_target(field, arrow->trajectory.end.end.x);
    struct vec apart =
        vec_sub(body_shift(target, field->step),
                body_shift(target, arrow->released + arrow->step));

    pose.tip.x += point_of(apart).x * arrow->step / arrow->trajectory.end.steps;
    return pose;
}

static bool
is_in_sight(const struct remote_arrow *arrow)
{
    return arrow->flying && arrow->step >= 0;
}

void
remote_arrows_draw_arrows(const struct remote_arrows *remote_arrows,
                          const struct field *field, struct canvas *canvas,
                          struct surface *paint)
{
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (is_in_sight(&remote_arrows->arrows[seat]))
            arrow_draw(canvas, paint,
                       pose_of(&remote_arrows->arrows[seat], field), seat,
                       ARROW_OF_ANOTHER);
}

/* Each above its tail, which leaves our own arrow in sight; or lower, if
 * another name is there. */
void
remote_arrows_draw_names(const struct remote_arrows *remote_arrows,
                         const struct record *record, const struct field *field,
                         struct canvas *canvas)
{
    struct {
        int col, row;
    } taken[MOST_SEATS];
    int count = 0;

    for (int seat = 0; seat < MOST_SEATS; seat++) {
        if (!is_in_sight(&remote_arrows->arrows[seat]))
            continue;

        struct pose pose = pose_of(&remote_arrows->arrows[seat], field);
        double tail_x = pose.tip.x - ARROW_LENGTH * cos(pose.heading),
               tail_y = pose.tip.y - ARROW_LENGTH * sin(pose.heading);
        int col = GREATER(viewport_col(&canvas->viewport, tail_x) - 2, 0),
            row = GREATER(viewport_row(&canvas->viewport, tail_y) - 1, 2);

        for (int i = 0; i < count; i++) {
            if (taken[i].row == row && col < taken[i].col + LABEL_COLS &&
                taken[i].col < col + LABEL_COLS) {
                row++;
                i = -1;
            }
        }
        taken[count].col = col;
        taken[count++].row = row;

        struct sentence name = player_name(record, seat);

        canvas_clear(canvas, col, row,
                     LESSER(canvas_text_width(canvas, name.text), LABEL_COLS),
                     1, INK_BAR);
        canvas_text_until(canvas, col, row, col + LABEL_COLS,
                          player_feather(seat), name.text);
    }
}

struct match
remote_arrows_standings(const struct remote_arrows *remote_arrows,
                        const struct live_match *game)
{
    struct match seen = game->match;

    for (int seat = 0; seat < seen.seats; seat++) {
        struct tally *tally = &seen.tally[seat];

        while (tally->attempts > remote_arrows->shown[seat]) {
            const struct outcome *unseen = &tally->outcomes[--tally->attempts];

            tally->score -= unseen->points;
            tally->hits -= feat_is_hit(unseen->feat);
            tally->arrows -= feat_spends_arrow(unseen->feat);
        }
    }
    return seen;
}
