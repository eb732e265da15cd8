#include "screens/journey/map_atlas.h"

#include <string.h>

#include "base/translate.h"

const struct stage_progress *
atlas_own(const struct atlas *atlas)
{
    return &atlas->progress.stages[atlas->stage - 1];
}

const struct holder *
atlas_holder(const struct atlas *atlas, enum honour honour)
{
    return &atlas->road.stages[atlas->stage - 1]
                .holders[atlas->untimed][honour];
}

struct map_name
atlas_name(const struct atlas *atlas, int traveller)
{
    const struct traveller *who = &atlas->road.travellers[traveller];
    struct map_name name = {.account = who->account};

    memcpy(name.guest, who->guest, sizeof name.guest);
    return name;
}

static struct map_crowd
crowd_at(const struct atlas *atlas, int stage)
{
    const struct road_stage *there = &atlas->road.stages[stage - 1];
    struct map_crowd crowd = {0};

    for (int i = 0; i < there->standing; i++) {
        int traveller = there->first_standing + i;

        if (atlas->road.travellers[traveller].is_own)
            continue;
        crowd.count++;
        if (i < MAP_NAMED_A_STAGE)
            crowd.names[crowd.named++] = atlas_name(atlas, traveller);
    }
    return crowd;
}

void
atlas_name_page(struct atlas *atlas)
{
    int first = journey_province(atlas->stage) * STAGES_A_PROVINCE + 1;

    for (int stop = 0; stop < STAGES_A_PROVINCE; stop++)
        atlas->crowds[stop] = crowd_at(atlas, first + stop);
    for (enum honour honour = 0; honour < HONOURS; honour++)
        if (atlas_holder(atlas, honour)->exists)
            atlas->holders[honour] =
                atlas_name(atlas, atlas_holder(atlas, honour)->traveller);
}

struct sentence
map_name_text(const struct map_name *name, const struct canvas *canvas,
              int cols)
{
    if (name->guest[0] == '\0')
        return canvas_text_cut(canvas, name->account.text, cols);

    struct sentence full =
        sentence("%s%s", name->guest,
                 sentence(_(" (guest@%s)"), name->account.text).text);

    return canvas_text_width(canvas, full.text) <= cols
               ? full
               : sentence(GUEST_MARK "%s",
                          canvas_text_cut(canvas, name->guest, cols - 1).text);
}
