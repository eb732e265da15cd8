#include "throw/banner.h"

#include "base/text.h"
#include "base/translate.h"
#include "view/feats.h"

#define BOUNCE_STEPS 30
#define CLASSIC_HIT_STEPS 50
#define NAMED_FEAT_STEPS 66
/* Long enough to read a verdict before the scene or the player changes. */
#define HANDOVER_STEPS 54

static struct banner
worded(int steps, const char *chinese, const char *words, bool festive)
{
    struct banner banner = {steps, chinese, "", festive, true};

    text_append(banner.words, sizeof banner.words, "%s", words);
    return banner;
}

static struct banner
for_miss(const struct flight *flight)
{
    if (flight_touched_rim(flight))
        return worded(BOUNCE_STEPS, "叮", _("Clink!"), false);
    return worded(flight->bounces > 0 ? BOUNCE_STEPS : 0, "", "", false);
}

struct banner
banner_for_classic(const struct flight *flight)
{
    if (flight->fate == FATE_POT)
        return worded(CLASSIC_HIT_STEPS, "中", _("Hit!"), true);
    if (flight->fate == FATE_EAR)
        return worded(CLASSIC_HIT_STEPS, "貫耳", _("Ear shot!"), true);
    return for_miss(flight);
}

struct banner
banner_for_match(const struct flight *flight, const struct outcome *outcome,
                 bool handing_over)
{
    struct feat_name name = feat_name(outcome);
    struct banner banner;

    if (outcome->feat == FEAT_MISS) {
        banner = for_miss(flight);
        if (handing_over)
            banner.steps = HANDOVER_STEPS;
        return banner;
    }
    banner = worded(NAMED_FEAT_STEPS * (outcome->feat == FEAT_FORGIVEN ? 2 : 1),
                    name.chinese, name.english,
                    feat_is_hit(outcome->feat) || outcome->feat == FEAT_CAUGHT);
    banner.arrow_stays = feat_spends_arrow(outcome->feat);
    if (outcome->points > 0)
        text_append(banner.words, sizeof banner.words, "  +%d",
                    outcome->points);
    return banner;
}
