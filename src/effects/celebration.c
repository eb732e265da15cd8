#include "effects/celebration.h"

#include <math.h>

#include "widgets/hud.h"

/* Effects move at every third step, which bounds their bytes. */
#define STEPS_A_MOVE 3
#define ROCK_STEPS 6
#define FOUNTAIN_STEPS 42
#define SPLASH_STEPS 33
#define CHIME_STEPS 30
#define BURST_STEPS 54
#define RADIANCE_STEPS 48
#define CRANE_STEPS 72
#define POINTS_LEAVE_STEP 12
#define POINTS_ARRIVE_STEP 45
#define SCORE_LIT_STEPS 21

static const struct {
    int sparks, reach, chimes, rock, swings, bursts, rays, cranes;
    enum ink ink;
} rewards[] = {
    [REWARD_NONE] = {0, 0, 0, 10, 2, 0, 0, 0, INK_VALUE},
    [REWARD_SMALL] = {3, 110, 0, 0, 0, 0, 0, 0, INK_GOLD},
    [REWARD_FAIR] = {6, 190, 1, 12, 3, 0, 1, 0, INK_GOLD},
    [REWARD_LARGE] = {10, 270, 2, 20, 4, 0, 3, 0, INK_GOLD},
    [REWARD_GREAT] = {14, 340, 3, 28, 6, 2, 5, 1, INK_BLOSSOM},
    [REWARD_FINALE] = {14, 340, 3, 28, 6, 8, 5, 4, INK_GOLD},
};

struct celebration
celebration_begin(struct banner banner, const struct flight *flight,
                  const struct field *released, int seat, nanos now)
{
    const struct body *body =
        flight_went_in(flight) ? &released->bodies[flight->course.body]
                               : field_nearest_target(released, flight->end.x);
    double shift = point_of(body_shift(body, released->step + flight->steps)).x;

    /* Each bounce off a gong or a drum raises a hit's reward by a grade. */
    for (int i = 0; i < flight->course.banks && banner.reward > REWARD_SMALL &&
                    banner.reward < REWARD_GREAT;
         i++)
        banner.reward++;
    return (struct celebration){
        banner,
        now,
        0,
        point_of(flight->end),
        {body->pot.x + shift, pot_rim_height(&body->pot)},
        flight_went_in(flight),
        flight->fate == FATE_SUNK,
        .seat = seat,
        (int)(body - released->bodies)};
}

struct celebration
celebration_for_winner(nanos now)
{
    return (struct celebration){banner_for_winner(), now,
                                .is_for_winner = true};
}

bool
celebration_is_on(const struct celebration *celebration)
{
    return celebration->step < celebration->banner.steps;
}

void
celebration_advance(struct celebration *celebration, nanos now)
{
    int64_t step =
        steps_between(celebration->began, now) / STEPS_A_MOVE * STEPS_A_MOVE;

    celebration->step = (int)LESSER(step, celebration->banner.steps);
}

nanos
celebration_deadline(const struct celebration *celebration)
{
    return celebration_is_on(celebration)
               ? step_time(celebration->began, celebration->step + STEPS_A_MOVE)
               : NEVER;
}

bool
celebration_lights_score(const struct celebration *celebration)
{
    return celebration_is_on(celebration) && celebration->banner.points > 0 &&
           celebration->step >= POINTS_ARRIVE_STEP &&
           celebration->step < POINTS_ARRIVE_STEP + SCORE_LIT_STEPS;
}

void
celebration_move_tableau(const struct celebration *celebration, bool calm,
                         struct tableau *tableau)
{
    enum reward reward = celebration->banner.reward;
    int swing = celebration->step / ROCK_STEPS, swings = rewards[reward].swings;

    if (!celebration_is_on(celebration) || calm)
        return;
    tableau->rocked = celebration->body;
    if (celebration->went_in && swing < swings)
        tableau->rock = (swing % 2 ? -1 : 1) * rewards[reward].rock *
                        (2 * swings - swing) / (2 * swings);
    if (tableau->mood == MOOD_ABSENT || reward == REWARD_SMALL)
        return;
    if (reward == REWARD_NONE)
        tableau->mood = MOOD_WINCING;
    else /* they bob up and down for the best */
        tableau->mood =
            reward == REWARD_FAIR || (reward >= REWARD_GREAT && swing / 2 % 2)
                ? MOOD_PLEASED
                : MOOD_CHEERING;
}

/* Fireworks burst one after another, across the whole window. */
static void
add_fireworks(const struct celebration *celebration,
              const struct canvas *canvas, struct activity *activity)
{
    static const struct point places[] = {{0.4, 440},  {0.86, 600}, {0.16, 620},
                                          {0.6, 420},  {0.3, 480},  {0.9, 520},
                                          {0.14, 560}, {0.52, 450}};
    static const enum ink inks[] = {INK_GOLD, INK_FEATHER, INK_RIVAL_FEATHER,
                                    INK_BLOSSOM};

    for (int i = 0; i < rewards[celebration->banner.reward].bursts; i++) {
        struct point dot = {places[i].x * canvas->grid.cols * DOTS_ACROSS, 0};
        struct point centre = {viewport_world(&canvas->viewport, dot).x,
                               places[i].y};

        activity_add_effect(
            activity,
            (struct effect){centre, 170,
                            (celebration->step - 6.0 - 21 * i) / BURST_STEPS,
                            EFFECT_BURST, .ink = inks[i % COUNT(inks)]});
    }
}

/* The cranes rise from behind the pot, one after another. */
static void
add_cranes(const struct celebration *celebration, struct activity *activity)
{
    for (int i = 0; i < rewards[celebration->banner.reward].cranes; i++) {
        struct point from = {celebration->pot.x + 160 - 70 * (i % 2),
                             celebration->pot.y + 60 + 50 * (i % 3)};

        activity_add_effect(
            activity,
            (struct effect){from, 1100,
                            (celebration->step - 9.0 - 33 * i) / CRANE_STEPS,
                            .kind = EFFECT_CRANE});
    }
}

void
celebration_add_effects(const struct celebration *celebration,
                        const struct canvas *canvas, struct activity *activity)
{
    enum reward reward = celebration->banner.reward;
    double step = celebration->step;
    struct point at =
        celebration->is_for_winner
            ? (struct point){HAND_X, HAND_Y + canvas->viewport.footing}
            : celebration->at;

    if (!celebration_is_on(celebration) || canvas->display.calm)
        return;
    if (celebration->sank)
        activity_add_effect(activity,
                            (struct effect){at, 150, step / SPLASH_STEPS,
                                            EFFECT_SPLASH, 7, INK_GLAZE});
    if (celebration->went_in) {
        activity_add_effect(
            activity, (struct effect){celebration->pot, rewards[reward].reach,
                                      step / RADIANCE_STEPS, EFFECT_RADIANCE,
                                      .count = rewards[reward].rays});
        add_cranes(celebration, activity);
    }
    activity_add_effect(
        activity, (struct effect){at, rewards[reward].reach,
                                  step / FOUNTAIN_STEPS, EFFECT_FOUNTAIN,
                                  rewards[reward].sparks, rewards[reward].ink});
    if (celebration->went_in)
        activity_add_effect(activity, (struct effect){{celebration->pot.x,
                                                       celebration->pot.y - 50},
                                                      0,
                                                      step / CHIME_STEPS,
                                                      EFFECT_CHIME,
                                                      rewards[reward].chimes,
                                                      INK_GOLD});
    add_fireworks(celebration, canvas, activity);
}

static void
draw_points(const struct celebration *celebration, struct canvas *canvas,
            int score_col)
{
    double part = (double)GREATER(celebration->step - POINTS_LEAVE_STEP, 0) /
                  (POINTS_ARRIVE_STEP - POINTS_LEAVE_STEP);
    int from_col = viewport_col(&canvas->viewport, celebration->pot.x) - 2;
    int from_row = viewport_row(&canvas->viewport, celebration->pot.y + 190);

    /* The badge rises at once, and only then gathers speed across. */
    if (celebration->banner.points > 0 && part < 1)
        hud_passing_badge(canvas,
                          from_col +
                              (int)lround((score_col - from_col) * part * part),
                          (int)lround(from_row + (1 - from_row) * part),
                          sentence("+%d", celebration->banner.points).text);
}

void
celebration_draw_words(const struct celebration *celebration,
                       struct canvas *canvas, int score_col)
{
    const struct banner *banner = &celebration->banner;

    if (!celebration_is_on(celebration))
        return;
    if (banner->words[0] != '\0')
        hud_plaque(canvas, banner->chinese, banner->words,
                   banner->reward >= REWARD_GREAT  ? PLAQUE_GRAND
                   : banner->reward >= REWARD_FAIR ? PLAQUE_FESTIVE
                                                   : PLAQUE_PLAIN);
    /* The points come last, or the plaque would move out of their way. */
    if (!canvas->display.calm)
        draw_points(celebration, canvas, score_col);
}
