#include "scenery/fine_ways.h"

#include "base/translate.h"

const struct fine_way_words fine_way_words[FINE_WAYS] = {
    [FINE_EAR] = {N_("Ear"), N_("贯耳"), N_("By ear"), N_("an ear")},
    [FINE_RING] = {N_("Ring"), N_("穿环"), N_("Through the ring"),
                   N_("the ring")},
    [FINE_ARCH] = {N_("Arch"), N_("穿门"), N_("Through the arch"),
                   N_("the arch")},
    [FINE_BANK] = {N_("Bank"), N_("借力"), N_("On the rebound"),
                   N_("a bounce")},
    [FINE_FAR_POT] = {N_("Far"), N_("及远"), N_("In the far pot"),
                      N_("the far pot")},
};
