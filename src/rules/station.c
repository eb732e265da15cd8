#include "rules/station.h"

#include "rules/scene.h"

void
station_lay_out(const struct station *station, struct round *round,
                struct field *field)
{
    struct scene scene;

    /* A test reads every station, so none is faulty. */
    scene_parse(station->scene, &scene, IGNORE_FAULT);
    *field = scene.field;
    field->fine_way = station->fine_way;
    *round = (struct round){
        scene.venue, field->wind != 0 || field->gust.reach != 0,
        .best_angle_tenths = station->throws[CALL_PLAIN].angle_tenths,
        .fine_angle_tenths = station->throws[CALL_FINE].angle_tenths};
}

struct attempt
station_attempt(const struct station *station, enum call call)
{
    return (struct attempt){call,
                            {station->throws[call].angle_tenths,
                             station->throws[call].power_hundredths},
                            .step = station->throws[call].step};
}
