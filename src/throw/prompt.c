#include "throw/prompt.h"

#include "base/translate.h"

static struct phrase
aiming_prompt(const struct display *display)
{
    if (display->mouse && display->key_up)
        return (struct phrase){
            N_("{Mouse}/{arrows} aim   Hold {click} or {Space}, let go to "
               "throw   {?} keys  {q} quit"),
            N_("Hold {click} or {Space}, let go  {?} keys")};
    if (display->mouse)
        return (struct phrase){
            N_("{Mouse}/{arrows} aim   Hold {click}, or tap {Space} twice, to "
               "throw   {?} keys  {q} quit"),
            N_("Hold {click} or tap {Space} twice  {?} keys")};
    if (display->key_up)
        return (struct phrase){
            N_("{Arrow keys} aim   Hold {Space}, let go to throw   {?} keys  "
               "{q} quit"),
            N_("{Arrows} aim  Hold {Space}, let go  {?} keys")};
    return (struct phrase){N_("{Arrow keys} aim   Tap {Space} to charge, again "
                              "to throw   {?} keys  {q} quit"),
                           N_("{Arrows} aim  {Space} twice throws  {?} keys")};
}

struct phrase
prompt_for_turn(const struct turn *turn, const struct display *display)
{
    if (turn->scripted || turn->animation.phase == PHASE_RESULT)
        return (struct phrase){N_("{Any key} skips   {q} quit"),
                               N_("{Any key} skips  {q} quit")};
    if (turn->animation.phase == PHASE_FLYING)
        return (struct phrase){N_("{q} quit"), N_("{q} quit")};
    if (turn->input.trigger == TRIGGER_TAPS)
        return (struct phrase){N_("Tap {Space} again to throw   {Esc} cancels"),
                               N_("{Space} again throws  {Esc} cancels")};
    if (turn->input.trigger != TRIGGER_NONE)
        return (struct phrase){N_("{Let go} to throw   {Esc} cancels"),
                               N_("{Let go} to throw  {Esc} cancels")};
    return aiming_prompt(display);
}
