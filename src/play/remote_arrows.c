#include "play/remote_arrows.h"

void
remote_arrow_launch(struct remote_arrow *arrow, struct attempt attempt,
                    const struct field *field, nanos at)
{
    struct field released = field_at(field, attempt.step);

    arrow->released = released.step;
    arrow->animation.pace = FULL_SPEED;
    animation_launch(&arrow->animation, attempt.launch, &released, at);
}

void
remote_arrow_advance(struct remote_arrow *arrow, int seat, struct turn *turn,
                     nanos now)
{
    if (!remote_arrow_is_flying(arrow) ||
        !animation_advance(&arrow->animation, now))
        return;

    struct field released = field_at(&turn->tableau.field, arrow->released);

    turn_add_arrow(turn, seat, &arrow->animation.trajectory.end, &released);
    animation_enter(&arrow->animation, PHASE_AIMING, 0, now);
}

/* A swinging pot stood elsewhere on the thrower's screen, so the flight is bent
 * to meet it here. */
bool
remote_arrow_pose(const struct remote_arrow *arrow, const struct field *field,
                  struct pose *pose)
{
    const struct trajectory *trajectory = &arrow->animation.trajectory;
    int step = arrow->animation.step;

    if (!remote_arrow_is_flying(arrow) || step < 0)
        return false;

    const struct body *target =
        field_nearest_target(field, trajectory->end.end.x);
    struct vec apart = vec_sub(body_shift(target, field->step),
                               body_shift(target, arrow->released + step));

    *pose = pose_in_flight(trajectory, step);
    pose->tip.x += point_of(apart).x * step / trajectory->end.steps;
    return true;
}
