#include "pictures/hands.h"

#include "play/driver.h"
#include "support/sitting.h"
#include "support/support.h"

#define MOST_THROWS 512
#define TRIES_FOR_A_BUTTON 60

struct attempt
hands_find_throw(const struct field *field, const struct meter *meter,
                 enum fate fate)
{
    static struct known {
        struct field field;
        int rate;
        enum fate fate;
        struct attempt attempt;
    } known[MOST_THROWS];
    static int count;

    for (int i = 0; i < count; i++)
        if (known[i].fate == fate && known[i].rate == meter->rate &&
            field_equal(&known[i].field, field))
            return known[i].attempt;

    struct field at_rest = field_at(field, 0);

    HOLDS(count < MOST_THROWS, "too many throws");
    known[count] =
        (struct known){*field, meter->rate, fate,
                       attempt_for(&at_rest, meter, CALL_PLAIN, fate)};
    return known[count++].attempt;
}

static const struct turn *
turn_on_screen(void)
{
    const struct screen *screen = ui.navigation.screen;

    return screen->type->throws ? &((const struct driver *)screen)->turn : NULL;
}

bool
hands_are_free(void)
{
    const struct turn *turn = turn_on_screen();

    return turn == NULL || (turn_is_idle(turn) && !turn->resting);
}

/* Waits until a charge that begins now would end at the attempt's step. */
static void
wait_for_moment(const struct turn *turn, struct attempt attempt)
{
    const struct field *field = &turn->tableau.field;
    int charge = meter_step(&turn->meter, attempt.launch.power_hundredths),
        steps = field_at(field, attempt.step - charge - field->step).step;

    sitting_wait(step_time(0, steps));
}

void
hands_throw(char letter)
{
    static const char letters[FATES + 1] = " O@x^rs.cd";
    const struct turn *turn = turn_on_screen();
    const char *found = strchr(letters, letter);

    HOLDS(turn != NULL && found != NULL, "cannot throw '%c' on:\n%.3000s",
          letter, sitting_text());

    struct attempt attempt = hands_find_throw(
        &turn->tableau.field, &turn->meter, (enum fate)(found - letters));

    sitting_aim(attempt.launch.angle_tenths);
    wait_for_moment(turn, attempt);
    sitting_charge(attempt.launch);
    sitting_release();
}

/* Most cells do nothing, so it looks for one that is a button or a key. */
static struct event
pointer_event(struct rng *rng, enum event_type type)
{
    struct event event = {.type = type};
    const struct grid *grid = &ui.canvas.grid;

    for (int tries = rng_between(rng, 1, TRIES_FOR_A_BUTTON); tries > 0;
         tries--) {
        event.col = rng_between(rng, 0, grid->cols - 1);
        event.row = rng_between(rng, 0, grid->rows - 1);
        if (grid_at(grid, event.col, event.row)->tag >= TAG_BUTTON)
            break;
    }
    return event;
}

static void
use_pointer(struct rng *rng)
{
    struct event event = pointer_event(rng, EVENT_PRESS);

    if (canvas_key_pressed(&ui.canvas, &event) == 'q')
        return;
    sitting_send(event);
    if (rng_between(rng, 0, 1)) {
        sitting_wait(MILLISECONDS(rng_between(rng, 0, 400)));
        sitting_send(pointer_event(rng, EVENT_DRAG));
    }
    event.type = EVENT_RELEASE;
    sitting_send(event);
}

static void
press_any_key(struct rng *rng)
{
    static const char keys[] = "\r\r   \t\033hhjjjkkll+-[],.?pisu";

    sitting_press(keys[rng_between(rng, 0, (int)strlen(keys) - 1)]);
}

void
hands_fidget(int seed, int times)
{
    struct rng rng = {(uint64_t)seed};

    for (int i = 0; i < times; i++) {
        int choice = rng_between(&rng, 0, 9);

        if (choice < 5)
            press_any_key(&rng);
        else if (choice < 7)
            sitting_send(pointer_event(&rng, EVENT_POINT));
        else if (choice < 9)
            use_pointer(&rng);
        else
            sitting_wait(MILLISECONDS(rng_between(&rng, 0, 800)));
    }
}

void
hands_fumble(int seed, int times)
{
    static const struct event events[] = {
        {EVENT_KEY, .key = ' '},
        {EVENT_KEY, .key = ' '},
        {EVENT_KEY, ' ', .up_coming = true},
        {EVENT_KEY, ' ', .up_coming = true, .repeat = true},
        {EVENT_KEY_UP, .key = ' '},
        {EVENT_KEY, .key = KEY_CODE_THROW},
        {EVENT_KEY, .key = KEY_CODE_UP},
        {EVENT_KEY, .key = KEY_CODE_ENTER},
        {EVENT_KEY, .key = UNTIMED_KEY},
        {EVENT_PRESS, .col = 30, .row = 8},
        {EVENT_DRAG, .col = 31, .row = 7},
        {EVENT_POINT, .col = 33, .row = 9},
        {EVENT_RELEASE, .click = CLICK_HELD},
        {EVENT_RELEASE, .click = CLICK_TAP},
        {EVENT_RELEASE, .click = CLICK_BUNCHED},
        {.type = EVENT_CANCEL}};
    struct rng rng = {(uint64_t)seed};

    for (int i = 0; i < times && turn_on_screen() != NULL; i++) {
        struct event event = events[rng_between(&rng, 0, COUNT(events) - 1)];

        event.freeze.is_on = rng_between(&rng, 0, 11) == 0;
        for (int sent = rng_between(&rng, 0, 3) ? 1 : 4; sent > 0; sent--) {
            sitting_send(event);
            sitting_wait(MILLISECONDS(30));
        }
        sitting_wait(MILLISECONDS(10 << rng_between(&rng, 0, 6)));
    }
}
