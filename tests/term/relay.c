/* What the game makes of the terminal and of any relay on the way to it. */
#include "term/relay.h"
#include "support/support.h"
#include "term/charset.h"
#include "term/modes.h"
#include "term/state.h"

static struct relay relay;
static struct buffer out;

static bool
asks_with_frame(bool timed, nanos now)
{
    out.length = 0;
    relay_follow_frame(&relay, (struct stamp){.timed = timed}, now, &out);
    return out.length > 0;
}

static void
take(enum event_type type)
{
    relay_take_event(&relay, &(struct event){.type = type});
}

static void
answer(nanos now)
{
    ck_assert(relay_take_reply(
        &relay, (struct request_cell){(int)relay.far.asked - 1, 9}, now));
}

START_TEST(a_relay_is_known_by_its_variable_or_its_model)
{
    static const char *const variables[] = {"ZELLIJ", "STY", "TMUX"};
    static const enum relay_kind kinds[] = {RELAY_ZELLIJ, RELAY_SCREEN,
                                            RELAY_TMUX};

    setenv("TMUX", "", 1);
    relay_detect(&relay);
    relay_take_model(&relay, 83, 0, false);
    relay_take_model(&relay, 1, 10, true);
    relay_take_model(&relay, 1, 11, false);
    relay_take_model(&relay, 0, 10, false);
    ck_assert_int_eq(relay.kind, RELAY_NONE);
    for (int i = 0; i < COUNT(variables); i++) {
        setenv(variables[i], "1", 1);
        relay_detect(&relay);
        ck_assert_int_eq(relay.kind, kinds[i]);
    }
    relay_take_model(&relay, 83, 0, false);
    ck_assert_int_eq(relay.kind, RELAY_SCREEN);
    relay_take_model(&relay, 1, 10, false);
    ck_assert_int_eq(relay.kind, RELAY_MOSH);
}
END_TEST

START_TEST(a_relay_is_first_asked_after_a_press_and_is_given_up_on_in_time)
{
    for (int screen = 0; screen <= 1; screen++) {
        nanos deadline = SECONDS(1) + MILLISECONDS(screen ? 3000 : 1500);

        relay = (struct relay){.kind = screen ? RELAY_SCREEN : RELAY_TMUX};
        ck_assert(!asks_with_frame(false, 0) &&
                  relay_deadline(&relay) == NEVER);
        take(EVENT_KEY);
        ck_assert(asks_with_frame(false, SECONDS(1)));
        buffer_add(&out, "", 1);
        ck_assert_str_eq(out.bytes,
                         screen ? "\033P\0337\033[10;1H\033[6n\0338\033\\"
                                : "\033Ptmux;\033\0337\033\033[10;1H\033\033["
                                  "6n\033\0338\033\\");
        ck_assert(!asks_with_frame(false, SECONDS(1)) &&
                  asks_with_frame(true, SECONDS(2)) &&
                  asks_with_frame(true, SECONDS(2)) == screen);
        ck_assert(!relay_take_reply(&relay, (struct request_cell){0, 8}, 0));
        relay_pass_time(&relay, deadline - 1);
        ck_assert(relay_is_owed(&relay));
        relay_pass_time(&relay, deadline);
        ck_assert(!relay_is_owed(&relay) &&
                  relay.passthrough == PASSTHROUGH_SHUT);
        answer(SECONDS(5));
        ck_assert(relay_numbers_frames(&relay) == screen);
    }
}
END_TEST

START_TEST(the_lag_is_the_middle_of_three_round_trips_until_replies_stop)
{
    static const int trips[][2] = {
        {100, 100}, {900, 100}, {200, 200}, {50, 200}, {60, 60}};
    nanos now = 0;

    relay = (struct relay){.kind = RELAY_TMUX};
    for (int i = 0; i < COUNT(trips); i++) {
        ck_assert(asks_with_frame(true, now) && !asks_with_frame(false, now));
        answer(now += MILLISECONDS(trips[i][0]));
        ck_assert_int_eq(relay_round_trip(&relay), MILLISECONDS(trips[i][1]));
    }
    ck_assert(asks_with_frame(true, now) && !asks_with_frame(false, now));
    ck_assert(asks_with_frame(true, now += SECONDS(2)));
    ck_assert_int_eq(relay_deadline(&relay), now + MILLISECONDS(1500));
    relay_pass_time(&relay, now + SECONDS(2));
    ck_assert_int_eq(relay_round_trip(&relay), 0);
}
END_TEST

START_TEST(tmux_is_not_asked_under_a_held_button_once_that_lost_a_release)
{
    for (int lost = 0; lost <= 1; lost++) {
        relay = (struct relay){.kind = RELAY_TMUX};
        take(EVENT_PRESS);
        ck_assert(asks_with_frame(true, 0) && !asks_with_frame(false, 0));
        answer(1);
        take(EVENT_DRAG);
        take(lost ? EVENT_POINT : EVENT_RELEASE);
        ck_assert_int_eq(relay.button, lost ? BUTTON_IS_LOST : BUTTON_SURVIVES);
        ck_assert(asks_with_frame(true, 2) && !asks_with_frame(false, 2));
        take(EVENT_PRESS);
        ck_assert(asks_with_frame(true, 3) == !lost);
    }
}
END_TEST

START_TEST(a_terminals_name_says_what_it_can_draw)
{
    static struct term term = {.identity.name = "old"};

    ck_assert(charset_suits("vte") && charset_suits("vt") &&
              charset_suits("st0"));
    ck_assert(!charset_suits("vt0") && !charset_suits("vt9") &&
              !charset_suits("screen.linux"));
    for (const char *byte = "\033P>|foot ~1\033\\"; *byte; byte++)
        if (decoder_feed(&term.decoder, (unsigned char)*byte, 0, term.events) >
            0)
            ck_assert(modes_take_answer(&term, term.events));
    ck_assert_str_eq(term.identity.name, "foot ~1");
}
END_TEST

START_TEST(a_glyph_of_unsure_width_has_a_stand_in_or_is_flagged)
{
    static const uint32_t unsure[] = U"°·×←↑→↓─│┌╰▀▁▂▃▄▅▆▇█▌○◎●a",
                          stand_ins[] = U"⠁⠂x<^>v-|++⠛⣀⣀⣤⣤⣶⣶⣿⣿⡇o@*a";
    static const uint32_t wide[] = {0xa1,   0x45f,  0x2010,
                                    0x257f, 0x25c3, 0x27ff},
                          narrow[] = {0xa0,   0x460,  0x200f, 0x2589,
                                      0x25c2, 0x2800, 0xb0};

    for (int i = 0; i < COUNT(unsure); i++)
        ck_assert_uint_eq(charset_unambiguous(unsure[i]), stand_ins[i]);
    for (int i = 0; i < COUNT(wide); i++)
        HOLDS(charset_may_be_wide(wide[i]), "U+%04X", (unsigned)wide[i]);
    for (int i = 0; i < COUNT(narrow); i++)
        HOLDS(!charset_may_be_wide(narrow[i]), "U+%04X", (unsigned)narrow[i]);
}
END_TEST

SUITE(relay, a_relay_is_known_by_its_variable_or_its_model,
      a_relay_is_first_asked_after_a_press_and_is_given_up_on_in_time,
      the_lag_is_the_middle_of_three_round_trips_until_replies_stop,
      tmux_is_not_asked_under_a_held_button_once_that_lost_a_release,
      a_terminals_name_says_what_it_can_draw,
      a_glyph_of_unsure_width_has_a_stand_in_or_is_flagged)
