#include "widgets/seal_words.h"

#include "base/translate.h"

struct sentence
seal_demand(struct seal seal)
{
    int count = seal.count;

    switch (seal.kind) {
    case SEAL_HITS:
        return sentence(
            translate_count("Land %d arrow", "Land %d arrows", count), count);
    case SEAL_RUN:
        return sentence(_("Land %d in a row"), count);
    case SEAL_EARS:
        return sentence(_("Land %d in an ear"), count);
    case SEAL_POTS:
        return sentence(
            translate_count("Land in %d pot", "Land in %d pots", count), count);
    case SEAL_GATES:
        return sentence(_("Land %d through a gate"), count);
    case SEAL_BANKS:
        return sentence(_("Land %d with a bounce"), count);
    case SEAL_DOUBLE_BANKS:
        return sentence(_("Land %d with two bounces"), count);
    case SEAL_RINGS:
        return sentence(translate_count("Thread %d ring and land",
                                        "Thread %d rings and land", count),
                        count);
    case SEAL_POINTS:
        return sentence(
            translate_count("Score %d point", "Score %d points", count), count);
    default:
        return sentence("%s", _("Beat your rival"));
    }
}

const char *
seal_symbol(bool earned, bool unicode)
{
    if (unicode)
        return earned ? "●" : "○";
    return earned ? "#" : "o";
}

struct sentence
seal_symbols(int earned, bool unicode)
{
    return sentence("%s%s%s", seal_symbol(earned > 0, unicode),
                    seal_symbol(earned > 1, unicode),
                    seal_symbol(earned > 2, unicode));
}

void
seal_draw_symbols(struct canvas *canvas, int col, int row, int earned)
{
    for (int seal = 0; seal < SEALS; seal++)
        canvas_text(canvas, col + seal, row,
                    seal < earned ? INK_SEAL : INK_QUIET,
                    seal_symbol(seal < earned, canvas->display.unicode));
}

struct sentence
seal_next_rank(int seals)
{
    int next = rank_of_seals(seals) + 1;

    if (next == RANKS)
        return sentence("%s", _("Every seal is yours"));

    int more = rank_least_seals(next) - seals;

    return sentence(
        translate_count("%d more seal to %s", "%d more seals to %s", more),
        more, rank_name(next));
}

void
seal_draw_ranks(struct canvas *canvas, int col, int row, int rank)
{
    bool unicode = canvas->display.unicode;

    for (int step = 0; step < RANKS; step++)
        canvas_text(canvas, col + GREATER(2 * step - 1, 0), row,
                    step <= rank ? INK_SEAL : INK_QUIET,
                    sentence("%s%s",
                             step == 0 ? ""
                             : unicode ? "─"
                                       : "-",
                             seal_symbol(step <= rank, unicode))
                        .text);
}
