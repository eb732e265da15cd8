/* A pitch as a picture. */
#include "screens/pitch.h"

#include "view/gauge.h"
#include "view/stroke.h"

#define GUIDE_DOTS 4
#define GUIDE_SPACING_STEPS 4
#define GUIDE_POWER 1100
#define CLINK_STEPS 14
#define BURST_STEPS 36

static void
draw_guide(struct canvas *canvas, const struct pitch *pitch,
           struct launch shown)
{
    if (pitch->charge.grip == GRIP_NONE)
        shown.power_hundredths = GUIDE_POWER;

    struct flight flight = flight_launch(shown);

    for (int step = 1; step <= GUIDE_DOTS * GUIDE_SPACING_STEPS; step++) {
        flight_step(&flight, &pitch->stage.field);
        if (step % GUIDE_SPACING_STEPS == 0 && flight.fate == FATE_FLYING)
            stroke_speck(canvas, point_of(flight.tip), '.', INK_GOLD);
    }
}

static void
draw_flight(struct canvas *canvas, const struct pitch *pitch)
{
    const struct flight *flight = &pitch->flight;

    arrow_draw(canvas, pose_in_flight(flight, pitch->bounced_at),
               pitch->stage.player, false);
    if (flight->bounces > 0)
        sparks_draw(canvas, point_of(flight->first_bounce.at), 4, 90,
                    (double)(flight->steps - pitch->bounced_at) / CLINK_STEPS,
                    INK_VALUE);
}

static void
draw_moment(struct canvas *canvas, const struct pitch *pitch)
{
    const struct flight *flight = &pitch->flight;
    bool ear = flight->fate == FATE_EAR, caught = flight->fate == FATE_CAUGHT;
    struct pose rest = pose_at_rest(flight, &pitch->stage.field, pitch->in_pot);
    double settled =
        (double)pitch->step / (caught ? 2 * SETTLING_STEPS : SETTLING_STEPS);

    if (pitch->moment.festive)
        sparks_draw(canvas, point_of(flight->end), ear ? 11 : 7,
                    ear ? 260 : 190, (double)pitch->step / BURST_STEPS,
                    ear ? INK_BLOSSOM : INK_GOLD);
    arrow_draw(
        canvas,
        pose_between(pose_in_flight(flight, pitch->bounced_at), rest, settled),
        pitch->stage.player, false);
}

static void
draw_gauge(struct canvas *canvas, const struct pitch *pitch, int power)
{
    const struct hand *hand = &pitch->hands[pitch->stage.player];
    const struct charge *charge = &pitch->charge;
    const struct meter *meter = charge->meter;
    bool charging = charge->grip != GRIP_NONE;
    struct gauge gauge = {
        .least = meter->start,
        .power = pitch->phase == PHASE_AIMING && !charging ? 0 : power,
        .mark = hand->power_hundredths,
        .over = charging && meter->fumbles &&
                charge->shown_step == meter_last_step(meter),
    };

    if (hand->band.steps > 0) {
        gauge.band_low = meter_power(meter, hand->band.first);
        gauge.band_high =
            meter_power(meter, hand->band.first + hand->band.steps - 1);
    }
    gauge_draw(canvas, &gauge);
}

static struct phrase
aiming_prompt(const struct display *display)
{
    static const struct phrase prompts[2][2] = {
        {{"{Arrow keys} aim   Tap {Space} to charge, again to throw   {?} keys "
          " {q} quit",
          "{Arrows} aim  {Space} twice throws  {?} keys"},
         {"{Arrow keys} aim   Hold {Space}, let go to throw   {?} keys  {q} "
          "quit",
          "{Arrows} aim  Hold {Space}, let go  {?} keys"}},
        {{"{Mouse}/{arrows} aim   Hold {click}, or tap {Space} twice, to throw "
          "  {?} keys  {q} quit",
          "Hold {click} or tap {Space} twice  {?} keys"},
         {"{Mouse}/{arrows} aim   Hold {click} or {Space}, let go to throw   "
          "{?} keys  {q} quit",
          "Hold {click} or {Space}, let go  {?} keys"}},
    };

    return prompts[display->mouse][display->key_up];
}

static struct phrase
prompt(const struct pitch *pitch)
{
    if (pitch->scripted || pitch->phase == PHASE_MOMENT)
        return (struct phrase){"{Any key} skips   {q} quit",
                               "{Any key} skips  {q} quit"};
    if (pitch->phase == PHASE_FLYING)
        return (struct phrase){"{q} quit", "{q} quit"};
    if (pitch->charge.grip == GRIP_TAPS)
        return (struct phrase){"Tap {Space} again to throw   {Esc} cancels",
                               "{Space} again throws  {Esc} cancels"};
    if (pitch->charge.grip != GRIP_NONE)
        return (struct phrase){"{Let go} to throw   {Esc} cancels",
                               "{Let go} to throw  {Esc} cancels"};
    return aiming_prompt(&pitch->session->canvas.display);
}

nanos
pitch_draw(const struct pitch *pitch)
{
    struct canvas *canvas = &pitch->session->canvas;
    const struct hand *hand = &pitch->hands[pitch->stage.player];
    struct launch shown = pitch_shown(pitch);
    fixed speed = pitch->phase == PHASE_FLYING ? pitch->speed : 0;

    stage_draw(canvas, &pitch->stage, &pitch->session->backdrop);
    draw_gauge(canvas, pitch, shown.power_hundredths);
    for (int i = 0; i < LESSER(pitch->landings, MOST_LANDED); i++)
        arrow_draw(canvas, pitch->landed[i].pose, pitch->landed[i].player,
                   true);
    if (pitch->phase == PHASE_FLYING)
        draw_flight(canvas, pitch);
    else if (pitch->phase == PHASE_MOMENT)
        draw_moment(canvas, pitch);
    else
        arrow_draw(canvas, pose_in_hand(shown.angle_tenths),
                   pitch->stage.player, false);
    if (pitch->guided && pitch->phase == PHASE_AIMING)
        draw_guide(canvas, pitch, shown);
    for (int i = 0; i < hand->trail_dots; i++)
        stroke_speck(canvas, hand->trail[i], '.', INK_TRAIL);

    hud_gauges(canvas, shown.angle_tenths, shown.power_hundredths,
               (int)fixed_scale(speed, 100, FIXED_ONE));
    if (pitch->phase != PHASE_FLYING && pitch->charge.grip == GRIP_NONE)
        hud_verdict(canvas, hand->verdict_ink, hand->verdict);
    if (pitch->phase == PHASE_MOMENT && pitch->moment.english[0] != '\0')
        hud_plaque(canvas, pitch->moment.chinese, pitch->moment.english,
                   pitch->moment.festive);
    hud_prompt(canvas, prompt(pitch));
    return charge_stamp(&pitch->charge);
}
