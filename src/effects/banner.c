#include "effects/banner.h"

#include "base/text.h"
#include "base/translate.h"
#include "rules/layout.h"
#include "rules/seal.h"
#include "scenery/fine_ways.h"
#include "widgets/feats.h"

/* The next turn waits long enough for an arrow to settle. */
#define HOLD_STEPS 20
#define LONGER_HOLD_STEPS 50
#define BANNER_STEPS 84
#define FINALE_STEPS 210
/* A run of this many hits raises the reward by one grade. */
#define LONG_RUN 4

static struct banner
banner_saying(enum reward reward, const char *chinese, const char *words)
{
    struct banner banner = {reward, HOLD_STEPS, BANNER_STEPS, chinese,
                            .arrow_stays = true};

    text_append(banner.words, sizeof banner.words, "%s", words);
    return banner;
}

static struct banner
for_miss(const struct flight *flight)
{
    struct banner banner =
        flight_touched_rim(flight)
            ? banner_saying(REWARD_NONE, N_("叮"), _("Clink!"))
            : banner_saying(REWARD_NONE, "", "");

    banner.steps = LONGER_HOLD_STEPS;
    return banner;
}

static enum reward
raised_by_run(enum reward reward, int run)
{
    return run >= LONG_RUN && reward < REWARD_GREAT ? reward + 1 : reward;
}

struct banner
banner_for_classic(const struct flight *flight, int run)
{
    if (flight->fate == FATE_POT)
        return banner_saying(raised_by_run(REWARD_FAIR, run), N_("中"),
                             _("Hit!"));
    if (flight->fate == FATE_EAR)
        return banner_saying(raised_by_run(REWARD_LARGE, run), N_("贯耳"),
                             _("Ear shot!"));
    return for_miss(flight);
}

static enum reward
reward_for(const struct outcome *outcome, int run)
{
    int points = outcome->points;

    if (!feat_is_hit(outcome->feat))
        return outcome->feat == FEAT_CAUGHT ? REWARD_FAIR : REWARD_NONE;
    return raised_by_run(points >= 20   ? REWARD_GREAT
                         : points >= 10 ? REWARD_LARGE
                         : points >= 5  ? REWARD_FAIR
                                        : REWARD_SMALL,
                         run);
}

struct banner
banner_for_match(const struct flight *flight, const struct outcome *outcome,
                 int run)
{
    struct feat_name name = feat_name(outcome);
    struct banner banner =
        banner_saying(reward_for(outcome, run), name.chinese, name.english);

    if (outcome->feat == FEAT_MISS)
        return for_miss(flight);
    if (run == ARROWS) {
        banner = banner_saying(REWARD_FINALE, N_("全壶"), _("A perfect pot!"));
        banner.steps = banner.hold_steps = FINALE_STEPS;
    }
    if (outcome->feat == FEAT_FORGIVEN)
        banner.steps = 2 * BANNER_STEPS;
    banner.points = outcome->points;
    banner.arrow_stays = feat_spends_arrow(outcome->feat);
    if (outcome->points > 0)
        text_append(banner.words, sizeof banner.words, "  +%d",
                    outcome->points);
    return banner;
}

struct banner
banner_for_trial(const struct flight *flight, const struct outcome *outcome,
                 int before, int seals)
{
    struct outcome without_points = *outcome;

    without_points.points = 0;
    if (!feat_is_hit(outcome->feat))
        return banner_for_match(flight, &without_points, 0);
    if (seals == before)
        return banner_for_classic(flight, 0);
    if (seals < SEALS)
        return banner_saying(REWARD_LARGE, N_("印"),
                             seals - before == 1 ? _("A seal!")
                                                 : _("Two seals!"));

    struct banner banner =
        banner_saying(REWARD_FINALE, N_("印"), _("The last seal!"));

    banner.steps = FINALE_STEPS;
    banner_hold_longer(&banner);
    return banner;
}

struct banner
banner_for_stage(const struct flight *flight, const struct outcome *outcome)
{
    const struct fine_way_words *way = &fine_way_words[outcome->fine_way];

    if (outcome->feat == FEAT_MISS)
        return banner_saying(REWARD_NONE, "",
                             _("Walk on: this station counts 10"));
    if (outcome->feat == FEAT_FORGIVEN)
        return banner_for_match(flight, outcome, 0);
    if (outcome->feat == FEAT_RETRY)
        return flight_went_in(flight)
                   ? banner_saying(REWARD_NONE, "", _("Not as you called"))
                   : for_miss(flight);
    if (outcome->attempt.call == CALL_PLAIN)
        return banner_saying(REWARD_FAIR, N_("中"), _("Hit!"));
    return banner_saying(REWARD_GREAT, way->chinese,
                         sentence(_("%s: arrow back"), _(way->hit)).text);
}

struct banner
banner_for_winner(void)
{
    return banner_saying(REWARD_GREAT, "", "");
}

void
banner_hold_longer(struct banner *banner)
{
    banner->hold_steps = GREATER(banner->hold_steps, LONGER_HOLD_STEPS);
}
