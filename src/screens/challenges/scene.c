#include "screens/challenges/scene.h"

void
challenge_scene_draw(const struct record *game, struct canvas *canvas,
                     struct backdrop *backdrop)
{
    struct match match;

    record_begin_match(game, &match);

    struct tableau tableau = tableau_plain(view_of_round(&match.layout, 0), 0);

    tableau_set_field(&tableau, &match.layout.fields[0]);
    tableau.attire =
        attire_of_record(game, record_find_seat(game, OCCUPANT_OWNER));
    backdrop_draw(backdrop, canvas, &tableau, NULL);
}
