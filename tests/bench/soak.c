/*
 * soak: the game's own screens and terminal, with a made-up player and a fast
 * clock. It stops itself after 100 throws and after 10,000, to be measured.
 */
#include <signal.h>

#include "screens/screens.h"
#include "term/term.h"

#define THROWS 10000

static void
show(struct term *term, struct session *session, nanos passed)
{
    struct event event;

    session_pass_time(session, passed);
    session_advance(session, session->now);
    while (term_ready_at(term) == NEVER && !term_wait(term, NEVER).ended)
        while (term_next_event(term, &event))
            continue;
    term_show(term, &session->canvas.grid, session_draw(session));
    term_wait(term, 0);
    while (term_next_event(term, &event))
        continue;
}

int
main(void)
{
    struct session session = {.now = SECONDS(1)};
    struct rng rng = {1};
    struct fault fault;
    struct term *term = term_open(&(struct term_options){.fps = 60}, &fault);

    if (term == NULL)
        return 1;
    classic_open(&session, MOVING_POT);
    session_fit(&session, term_display(term));
    for (int thrown = 1; thrown <= THROWS; thrown++) {
        session_handle(&session,
                       &(struct event){.type = EVENT_PRESS,
                                       .col = 30,
                                       .row = rng_between(&rng, 4, 10)});
        show(term, &session, MILLISECONDS(rng_between(&rng, 580, 830)));
        session_handle(&session, &(struct event){.type = EVENT_RELEASE,
                                                 .seen = session.now});
        while (session_deadline(&session) != NEVER)
            show(term, &session, MILLISECONDS(300));
        if (thrown == 100 || thrown == THROWS)
            raise(SIGSTOP);
    }
    return 0;
}
