#include "tools/sketches.h"

#include <stdarg.h>

static struct rng *dice;
static struct sentence drawn;

static int
roll(int least, int most, int every)
{
    return least + every * rng_between(dice, 0, (most - least) / every);
}

static int
either_way(int amount)
{
    return roll(0, 1, 1) ? amount : -amount;
}

static void add(const char *format, ...) PRINTF_LIKE(1, 2);

static void
add(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    text_append_list(drawn.text, sizeof drawn.text, format, arguments);
    va_end(arguments);
}

/* Returns the height of its rim. The line is left open. */
static int
add_pot(int x, int stand, int height, int narrowest, int widest)
{
    add("\npot x %d stand %d height %d mouth %d", x, stand, height,
        roll(narrowest, widest, 2));
    return stand + height;
}

static int
add_usual_pot(int x)
{
    return add_pot(x, roll(0, 80, 40), 280, 40, 110);
}

static int
add_low_pot(int x)
{
    return add_pot(x, 0, roll(160, 240, 40), 70, 140);
}

static void
sketch_distance(void)
{
    add_usual_pot(roll(0, 1, 1) ? roll(580, 800, 10) : roll(1080, 1260, 10));
}

static void
sketch_height(void)
{
    int x = roll(620, 1300, 10), stand = roll(160, 340, 20);

    if (roll(0, 1, 1))
        add_pot(x, stand, 280, 40, 120);
    else
        add_pot(x, 0, roll(140, 180, 20), 50, 130);
}

static void
sketch_narrow(void)
{
    int x = roll(520, 1000, 10);

    add_pot(x, roll(0, 200, 40), 280, 40, 70);
    add(" earless");
}

static void
sketch_pots(void)
{
    int x = roll(600, 900, 10);

    for (int pots = roll(2, 3, 1); pots > 0; pots--, x += roll(270, 340, 10)) {
        int stand = roll(0, 120, 40);

        add_pot(x, stand, roll(200, 280, 80), 50, 90);
    }
}

static void
sketch_rafters(void)
{
    int x = roll(660, 1160, 10), height = roll(200, 280, 40);

    add_pot(x, 0, height, 40, 110);
    add("\nrafters height %d", roll(440, 560, 40));
}

static void
sketch_screen(void)
{
    int x = roll(800, 1250, 10);

    add_usual_pot(x);
    add("\nscreen x %d", roll(620, x - 180, 20));
    add(" height %d", roll(440, 640, 40));
}

static void
sketch_wind(void)
{
    add("\nwind %d", either_way(roll(15, 50, 5)));
    add_usual_pot(roll(660, 1440, 10));
}

static void
sketch_gusts(void)
{
    add("\ngust %d", roll(15, 40, 5));
    add("\nperiod %d", roll(3, 4, 1));
    add_usual_pot(roll(720, 1200, 10));
}

static void
sketch_gate(void)
{
    int x = roll(840, 1320, 10);

    add_usual_pot(x);
    add("\ngate x %d", roll(620, x - 220, 20));
    add(" y %d", roll(340, 700, 20));
    add(" radius %d", roll(80, 120, 20));
}

/* The gong stands behind a pot that a screen or a gate hides. */
static void
sketch_gong(void)
{
    int x = roll(760, 1120, 10), rim = add_low_pot(x), top = roll(600, 700, 20);

    if (roll(0, 1, 1))
        add("\nscreen x %d height %d", x - 190, top);
    else
        add("\ngate x %d y %d", x - 190, top);
    add("\ngong x %d", x + roll(100, 300, 20));
    add(" y %d", roll(rim + 160, 680, 20));
    add(" radius 120 tilt %d", roll(70, 120, 5));
}

/* The drum carries the arrow on, under a canopy or through a low gate. */
static void
sketch_drum(void)
{
    int drum = roll(720, 1000, 20), x = drum + roll(360, 560, 10);
    int rim = add_low_pot(x);

    add("\ndrum x %d height %d", drum, roll(80, 120, 40));
    add(" radius %d", roll(100, 140, 20));
    if (roll(0, 1, 1)) {
        add("\ngate x %d", drum + roll(180, 220, 20));
        add(" y %d", roll(240, 380, 20));
    } else {
        add("\ncanopy x %d", x - roll(140, 240, 20));
        add(" y %d radius 200", rim + roll(100, 240, 20));
    }
}

static void
sketch_lanterns(void)
{
    int x = roll(760, 1160, 10), y = add_usual_pot(x) + roll(120, 180, 20);

    add("\nperiod %d", roll(3, 4, 1));
    for (int lanterns = roll(1, 2, 1); lanterns > 0; lanterns--, y += 160) {
        x -= roll(60, 200, 20);
        add("\nlantern x %d y %d swing %d", x, y, roll(120, 200, 20));
        add(" phase %d", roll(0, 75, 25));
    }
}

static void
sketch_swing(void)
{
    int x = roll(720, 1160, 10), stand = roll(60, 180, 40);

    add("\nperiod %d", roll(3, 4, 1));
    add_pot(x, stand, 240, 50, 100);
    add(" swing %d", roll(60, 140, 20));
}

struct sentence
sketch(enum twist twist, int venue, struct rng *rng)
{
    static const struct {
        void (*sketch)(void);
        const char *venues[2];
    } twists[TWISTS] = {
        [TWIST_DISTANCE] = {sketch_distance, {"street", "lake"}},
        [TWIST_HEIGHT] = {sketch_height, {"temple", "grove"}},
        [TWIST_NARROW] = {sketch_narrow, {"hall", "courtyard"}},
        [TWIST_POTS] = {sketch_pots, {"street", "hall"}},
        [TWIST_RAFTERS] = {sketch_rafters, {"room", "room"}},
        [TWIST_SCREEN] = {sketch_screen, {"hall", "temple"}},
        [TWIST_WIND] = {sketch_wind, {"courtyard", "lake"}},
        [TWIST_GUSTS] = {sketch_gusts, {"lake", "temple"}},
        [TWIST_GATE] = {sketch_gate, {"grove", "lake"}},
        [TWIST_GONG] = {sketch_gong, {"temple", "street"}},
        [TWIST_DRUM] = {sketch_drum, {"temple", "grove"}},
        [TWIST_LANTERNS] = {sketch_lanterns, {"street", "grove"}},
        [TWIST_SWING] = {sketch_swing, {"lake", "grove"}},
    };

    dice = rng;
    drawn = sentence("venue %s", twists[twist].venues[venue]);
    twists[twist].sketch();
    return drawn;
}
