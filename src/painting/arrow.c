#include "painting/arrow.h"

#include "scenery/players.h"

void
arrow_paint(const struct easel *easel, const struct shown_arrow *arrow)
{
    struct brush brush = brush_as(easel->brush, ROLE_ARROW);
    struct pose pose = arrow->pose;

    brush.behind_pot = arrow->state == ARROW_IN_POT;
    paint_pixel_line(brush, pose.tip, pose_point(pose, 150, 0), 0xfff8e8);
    paint_pixel_line(brush, pose_point(pose, 150, 0),
                     pose_point(pose, ARROW_LENGTH, 0),
                     ink_colours[player_feather(arrow->seat)].painted);
}
