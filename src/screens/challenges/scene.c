#include "screens/challenges/scene.h"

#define POT_X 1460

void
challenge_scene_draw(const struct record *game, struct canvas *canvas,
                     struct backdrop *backdrop)
{
    struct tableau tableau = tableau_plain(menu_view, POT_X);
    struct match match;

    if (game->seed <= LARGEST_SEED) {
        record_begin_match(game, &match);
        tableau.view = view_of_round(&match.layout, 0);
        tableau_set_field(&tableau, &match.layout.fields[0]);
    }
    tableau.attire =
        attire_of_record(game, record_find_seat(game, OCCUPANT_OWNER));
    backdrop_draw(backdrop, canvas, &tableau, NULL);
}
