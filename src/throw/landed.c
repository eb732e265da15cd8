#include "throw/landed.h"

void
landed_add(struct landed_arrows *landed, const struct flight *flight,
           const struct field *field, int seat)
{
    if (flight->fate == FATE_CAUGHT || flight->fate == FATE_OUT)
        return;

    int place = landed->count++ % MOST_LANDED;

    landed->arrows[place].pose = pose_at_rest(flight, field, landed->in_pot);
    landed->arrows[place].seat = seat;
    landed->in_pot += flight_went_in(flight);
}

void
landed_draw(struct canvas *canvas, const struct landed_arrows *landed)
{
    for (int i = 0; i < LESSER(landed->count, MOST_LANDED); i++)
        arrow_draw(canvas, landed->arrows[i].pose, landed->arrows[i].seat,
                   true);
}
