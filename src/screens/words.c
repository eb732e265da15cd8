#include "screens/words.h"

const struct setting settings[VENUES] = {
    [VENUE_ROOM] = {&room_scenery, "The room: keep under the rafters"},
    [VENUE_HALL] = {&hall_scenery, "The hall: throw over the screen"},
    [VENUE_COURTYARD] = {&courtyard_scenery, "The courtyard: mind the wind"},
};

const struct title feat_titles[FEATS] = {
    [FEAT_FIRST] = {"有初", "Fine start"},
    [FEAT_RUNNING] = {"連中", "In a row"},
    [FEAT_SCATTERED] = {"散箭", "Stray hit"},
    [FEAT_LAST] = {"有終", "Fine finish"},
    [FEAT_LUCK] = {"", "Not called: only luck"},
    [FEAT_MISS] = {"", ""},
    [FEAT_FUMBLE] = {"", "Fumbled"},
    [FEAT_CAUGHT] = {"驍箭", "Caught! Throw it again"},
    [FEAT_FORGIVEN] = {"", "Forgiven: let go before the top"},
};
const struct title ear_titles[FEATS] = {
    [FEAT_FIRST] = {"有初貫耳", "Start by ear"},
    [FEAT_RUNNING] = {"連中貫耳", "In a row, by ear"},
    [FEAT_SCATTERED] = {"貫耳", "By ear"},
    [FEAT_LAST] = {"有終貫耳", "Finish by ear"},
};
const struct title perfect_title = {"全壺", "A perfect pot!"};
const struct title empty_title = {"敗壺", "An empty pot"};

const char *
player_name(enum rival rival, int player, bool watched)
{
    static const char *const rivals[RIVALS] = {
        [RIVAL_NONE] = "Alone",      [RIVAL_NOVICE] = "Novice",
        [RIVAL_SCHOLAR] = "Scholar", [RIVAL_MASTER] = "Master",
        [RIVAL_HUMAN] = "Second",    [RIVAL_GHOST] = "Ghost",
    };

    if (player > 0)
        return rivals[rival];
    if (rival == RIVAL_HUMAN)
        return "First";
    return watched ? "Player" : "You";
}

const char *
arrow_symbol(const struct outcome *outcome, bool unicode)
{
    if (outcome == NULL)
        return " ";
    if (outcome->feat == FEAT_LUCK)
        return unicode ? "○" : "o";
    if (!feat_is_hit(outcome->feat))
        return unicode ? "×" : "x";
    if (outcome->attempt.call == CALL_EAR)
        return unicode ? "◎" : "@";
    return unicode ? "●" : "O";
}
