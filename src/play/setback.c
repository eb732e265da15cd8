#include "play/setback.h"

#include "base/bits.h"
#include "base/translate.h"
#include "widgets/hud.h"

/* Untimed play is offered after this many stalls in this many throws. */
#define MANY_STALLS 3
#define THROWS_COUNTED 5

void
setbacks_take_result(struct setbacks *setbacks, enum charge_result result)
{
    static const enum setback for_result[] = {
        [CHARGE_TOO_SHORT] = SETBACK_TOO_QUICK,
        [CHARGE_CANCELLED] = SETBACK_CANCELLED,
        [CHARGE_STALLED] = SETBACK_STALL,
        [CHARGE_BUNCHED] = SETBACK_BUNCHED,
        [CHARGE_FIRST_TAP] = SETBACK_FIRST_TAP,
        [CHARGE_ONLY_AIMED] = SETBACK_NONE,
    };
    bool stalled = result == CHARGE_STALLED || result == CHARGE_BUNCHED;

    if (stalled || result == CHARGE_THROWN)
        setbacks->stalls =
            (setbacks->stalls << 1 | stalled) % (1U << THROWS_COUNTED);
    setbacks->showing = stalled && bits_in(setbacks->stalls) >= MANY_STALLS
                            ? SETBACK_MANY_STALLS
                            : for_result[result];
}

bool
setbacks_blame_link(const struct setbacks *setbacks)
{
    return setbacks->showing >= SETBACK_BUNCHED;
}

bool
setbacks_take_untimed_key(struct setbacks *setbacks)
{
    if (setbacks->showing < SETBACK_MANY_STALLS)
        return false;
    setbacks->showing = setbacks->showing == SETBACK_MANY_STALLS
                            ? SETBACK_NOW_UNTIMED
                            : SETBACK_MANY_STALLS;
    return true;
}

bool
setbacks_draw(const struct setbacks *setbacks, struct canvas *canvas)
{
    static const char *const words[] = {
        [SETBACK_TOO_QUICK] = N_("Too quick: let the meter rise"),
        [SETBACK_CANCELLED] = N_("Cancelled"),
        [SETBACK_HELD_EARLY] = N_("Too soon: let go, and press again"),
        [SETBACK_BUNCHED] = N_("The link stalled, or the press was too brief"),
        [SETBACK_FIRST_TAP] =
            N_("A tap only aims. If you held a button, the link stalled"),
        [SETBACK_STALL] = N_("The link stalled: throw it again"),
    };
    static const struct phrase offer = {
        N_("The link stalled once more: throw it again, or   {u} play untimed"),
        N_("The link stalled   {u} play untimed")};
    static const struct phrase taken = {
        N_("Untimed until you quit. Such games are ranked apart   {u} go back"),
        N_("Untimed is ranked apart   {u} go back")};

    if (setbacks->showing >= SETBACK_MANY_STALLS)
        prompt_draw_on_row(canvas, canvas->grid.rows - 2,
                           setbacks->showing == SETBACK_MANY_STALLS ? offer
                                                                    : taken);
    else if (setbacks->showing != SETBACK_NONE)
        hud_verdict(canvas, INK_TEXT, _(words[setbacks->showing]));
    return setbacks->showing != SETBACK_NONE;
}
