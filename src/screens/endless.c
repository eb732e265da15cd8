/* `classic`: endless throws, with the pot moving on after each hit. */
#include <stdio.h>

#include "game/classic.h"
#include "screens/screens.h"
#include "screens/verdict.h"

#define HIT_MOMENT_STEPS 50

struct endless {
    struct screen screen;
    struct pitch pitch;
    bool pot_held;
    int hits, throws;
};

static bool
went_in(const struct flight *flight)
{
    return flight->fate == FATE_POT || flight->fate == FATE_EAR;
}

static struct moment
moment_for(const struct flight *flight)
{
    static const struct moment pot = {HIT_MOMENT_STEPS, "中", "Hit!", true,
                                      true};
    static const struct moment ear = {HIT_MOMENT_STEPS, "貫耳", "Ear shot!",
                                      true, true};

    if (!went_in(flight))
        return verdict_miss_moment(flight);
    return flight->fate == FATE_EAR ? ear : pot;
}

static void
take_news(struct endless *endless, enum pitch_news news)
{
    struct pitch *pitch = &endless->pitch;
    struct pot *pot = &pitch->stage.field.pot;

    if (news == PITCH_LANDED) {
        endless->throws++;
        endless->hits += went_in(&pitch->flight);
        pitch_mark(pitch, moment_for(&pitch->flight));
    } else if (news == PITCH_READY && went_in(&pitch->flight) &&
               !endless->pot_held) {
        pot->x = classic_next_pot(&endless->screen.session->rng, pot->x);
        pitch_clear(pitch);
    }
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct endless *endless = (struct endless *)screen;

    take_news(endless, pitch_handle(&endless->pitch, event));
}

static void
advance(struct screen *screen, nanos seen)
{
    struct endless *endless = (struct endless *)screen;
    enum pitch_news news;

    while ((news = pitch_advance(&endless->pitch, seen)) != PITCH_NOTHING)
        take_news(endless, news);
}

static nanos
deadline(const struct screen *screen)
{
    return pitch_deadline(&((const struct endless *)screen)->pitch);
}

static nanos
draw(struct screen *screen)
{
    const struct endless *endless = (struct endless *)screen;
    struct reading hits = {.label = "Hits"};
    nanos stamp = pitch_draw(&endless->pitch);

    snprintf(hits.value, sizeof hits.value, "%d/%d", endless->hits,
             endless->throws);
    hud_readings(&screen->session->canvas, 0, &hits, 1);
    return stamp;
}

void
classic_open(struct session *session, int pot_x)
{
    static const struct screen_type type = {.handle = handle,
                                            .draw = draw,
                                            .deadline = deadline,
                                            .advance = advance};
    struct endless *endless = session_open(session, &type, sizeof *endless);

    if (endless == NULL)
        return;
    pitch_init(&endless->pitch, session, &classic_meter);
    endless->pot_held = pot_x != MOVING_POT;
    endless->pitch.stage.scenery = &garden_scenery;
    endless->pitch.stage.field.pot.x =
        endless->pot_held ? pot_x : CLASSIC_FIRST_POT;
}
