#include "throw/volley.h"

#include <math.h>

#include "view/players.h"

/* Those thrown earlier leave one by one after our own, so that each can be
 * followed.
 */
#define STAGGER MILLISECONDS(170)
#define LABEL_COLS 10

void
volley_catch_up(struct volley *volley, const struct live_match *game)
{
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        const struct tally *tally = &game->match.tally[seat];

        volley->arrows[seat].flying = false;
        volley->shown[seat] = 0;
        while (volley->shown[seat] < tally->attempts &&
               tally->outcomes[volley->shown[seat]].arrow < game->arrow)
            volley->shown[seat]++;
    }
}

/* Passes and fumbles have nothing to show. Returns whether an arrow left. */
static bool
launch_next(struct volley *volley, const struct live_match *game, int seat,
            nanos at)
{
    const struct tally *tally = &game->match.tally[seat];
    struct volley_arrow *arrow = &volley->arrows[seat];

    for (int *shown = &volley->shown[seat];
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
volley_advance(struct volley *volley, const struct live_match *game,
               bool hidden, struct stage *stage, nanos now)
{
    nanos next_launch = volley->was_hidden ? now + STAGGER : now;

    volley->was_hidden = hidden;

    for (int seat = 0; seat < game->record.seats && !hidden; seat++) {
        struct volley_arrow *arrow = &volley->arrows[seat];

        if (seat != game->own_seat && !arrow->flying &&
            launch_next(volley, game, seat, next_launch))
            next_launch += STAGGER;
    }
    for (int seat = 0; seat < game->record.seats; seat++) {
        struct volley_arrow *arrow = &volley->arrows[seat];

        if (!arrow->flying)
            continue;
        arrow->step = (int)steps_between(arrow->began, now);
        if (arrow->step < arrow->trajectory.end.steps)
            continue;

        struct field released = field_at(&stage->field, arrow->released);

        stage_add_arrow(stage, &arrow->trajectory.end, &released, seat);
        arrow->flying = false;
        volley->shown[seat]++;
    }
}

nanos
volley_deadline(const struct volley *volley, nanos now)
{
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (volley->arrows[seat].flying)
            return step_time(0, steps_between(0, now) + 1);
    return NEVER;
}

/* A swinging pot was elsewhere on the thrower's screen, so the arrow is bent by
 * degrees to meet it here. */
static struct pose
pose_of(const struct volley_arrow *arrow, const struct field *field)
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
is_in_sight(const struct volley_arrow *arrow)
{
    return arrow->flying && arrow->step >= 0;
}

void
volley_draw_arrows(const struct volley *volley, const struct field *field,
                   struct canvas *canvas, struct surface *paint)
{
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (is_in_sight(&volley->arrows[seat]))
            arrow_draw(canvas, paint, pose_of(&volley->arrows[seat], field),
                       seat, ARROW_OF_ANOTHER);
}

/* Each above its tail, which leaves our own arrow in sight; or lower, if
 * another name is there. */
void
volley_draw_names(const struct volley *volley, const struct record *record,
                  const struct field *field, struct canvas *canvas)
{
    struct {
        int col, row;
    } taken[MOST_SEATS];
    int count = 0;

    for (int seat = 0; seat < MOST_SEATS; seat++) {
        if (!is_in_sight(&volley->arrows[seat]))
            continue;

        struct pose pose = pose_of(&volley->arrows[seat], field);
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
volley_standings(const struct volley *volley, const struct live_match *game)
{
    struct match seen = game->match;

    for (int seat = 0; seat < seen.seats; seat++) {
        struct tally *tally = &seen.tally[seat];

        while (tally->attempts > volley->shown[seat]) {
            const struct outcome *unseen = &tally->outcomes[--tally->attempts];

            tally->score -= unseen->points;
            tally->hits -= feat_is_hit(unseen->feat);
            tally->arrows -= feat_spends_arrow(unseen->feat);
        }
    }
    return seen;
}
