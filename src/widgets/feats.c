#include "widgets/feats.h"

#include <stddef.h>

#include "base/translate.h"
#include "scenery/fine_ways.h"

static const struct feat_name plain_names[FEATS] = {
    [FEAT_FIRST] = {N_("有初"), N_("Fine start")},
    [FEAT_RUNNING] = {N_("连中"), N_("In a row")},
    [FEAT_SCATTERED] = {N_("散箭"), N_("Stray hit")},
    [FEAT_LAST] = {N_("有终"), N_("Fine finish")},
    [FEAT_LUCK] = {"", N_("Not called: only luck")},
    [FEAT_MISS] = {"", ""},
    [FEAT_FUMBLE] = {"", N_("Fumbled")},
    [FEAT_CAUGHT] = {N_("骁箭"), N_("Caught! Throw it again")},
    [FEAT_FORGIVEN] = {"", N_("Forgiven: let go before the top")},
};
static const struct feat_name ear_names[FEATS] = {
    [FEAT_FIRST] = {N_("有初贯耳"), N_("Start by ear")},
    [FEAT_RUNNING] = {N_("连中贯耳"), N_("In a row, by ear")},
    [FEAT_SCATTERED] = {N_("贯耳"), N_("By ear")},
    [FEAT_LAST] = {N_("有终贯耳"), N_("Finish by ear")},
};

struct feat_name
feat_name(const struct outcome *outcome)
{
    bool fine =
        feat_is_hit(outcome->feat) && outcome->attempt.call == CALL_FINE;
    const struct fine_way_words *way = &fine_way_words[outcome->fine_way];
    struct feat_name name = (fine ? ear_names : plain_names)[outcome->feat];

    if (fine && outcome->fine_way != FINE_EAR)
        name = (struct feat_name){way->chinese, way->hit};
    return (struct feat_name){name.chinese, _(name.english)};
}

const char *
feat_symbol(const struct outcome *outcome, bool unicode)
{
    if (outcome == NULL)
        return " ";
    if (outcome->feat == FEAT_LUCK)
        return unicode ? "○" : "o";
    if (!feat_is_hit(outcome->feat))
        return unicode ? "×" : "x";
    if (outcome->attempt.call == CALL_FINE)
        return unicode ? "◎" : "@";
    return unicode ? "●" : "O";
}

const char *
feat_square(const struct outcome *outcome, bool unicode)
{
    if (!unicode || outcome == NULL)
        return feat_symbol(outcome, false);
    if (!feat_is_hit(outcome->feat))
        return outcome->feat == FEAT_LUCK ? "🟦" : "⬜";
    return outcome->attempt.call == CALL_FINE ? "🟨" : "🟩";
}
