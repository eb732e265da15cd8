/*
 * soak: the game's own screens and terminal, with a made-up player and a fast
 * clock. It stops itself after 100 throws and after 10,000, to be measured.
 */
#include <signal.h>
#include <stdlib.h>

#include "app/wait.h"
#include "screens/screens.h"
#include "term/term.h"
#include "ui/ui.h"

#define THROWS 10000

static void
wait_until(struct term *term, nanos deadline)
{
    struct watch watch;
    struct event event;

    wait_for(&watch, 1, term_before_wait(term, deadline, &watch));
    if (term_after_wait(term, &watch).ended)
        exit(EXIT_FAILURE);
    while (term_next_event(term, &event))
        continue;
}

static void
show(struct term *term, struct ui *ui, nanos passed)
{
    if (term_wants_redraw(term))
        ui_fit(ui, term_display(term));
    ui_pass_time(ui, passed);
    ui_advance(ui, &(struct link_status){.seen = ui->clock.now});
    while (term_ready_at(term) == NEVER)
        wait_until(term, NEVER);
    term_show(term, &ui->canvas.grid, ui_draw(ui));
    wait_until(term, 0);
}

int
main(void)
{
    struct ui ui = {.navigation.types = screen_types,
                    .preferences =
                        preferences_from(&(struct flags){.untimed = false})};
    struct rng rng = {1};
    struct fault fault;
    struct term *term = term_open(&(struct term_options){.fps = 60}, &fault);

    if (term == NULL)
        return 1;
    ui_start(&ui, term_display(term), (struct route){.screen = SCREEN_CLASSIC});
    for (int thrown = 1; thrown <= THROWS; thrown++) {
        ui_handle(&ui, &(struct event){.type = EVENT_PRESS,
                                       .seen = ui.clock.now,
                                       .col = 30,
                                       .row = rng_between(&rng, 4, 10)});
        show(term, &ui, MILLISECONDS(rng_between(&rng, 580, 830)));
        ui_handle(&ui,
                  &(struct event){.type = EVENT_RELEASE, .seen = ui.clock.now});
        while (ui_deadline(&ui) != NEVER)
            show(term, &ui, MILLISECONDS(300));
        ui_pass_time(&ui, SECONDS(1));
        if (thrown == 100 || thrown == THROWS)
            raise(SIGSTOP);
    }
    return 0;
}
