#include "term/decoder.h"
#include "base/text.h"
#include "rules/rng.h"
#include "support/support.h"

/* Bytes, and the events that they must give. */
static const char *const samples[][2] = {
    {"q", "key 71/71;"},
    {"Q", "key 71/51;"},
    {"\r", "key d/0;"},
    {"壶", "key 58f6/58f6;"},
    {"\033[A\033OD", "key 110000/0;key 110003/0;"},
    {"\033[1;129:2B", "repeat 110001/0;"},
    {"\033[<35;300;8M", "point 299,7;"},
    {"\033[<31;5;6M", "point 4,5;"},
    {"\033[<0;5;6M\033[<32;6;6M\033[<0;-3;-2m",
     "press 4,5;drag 5,5;release -4,-3;"},
    {"\033[<16;5;6M", "press 4,5;"},
    {"\033[<2;5;6M\033[<2;5;6m", "cancel 4,5;"},
    {"\033[<64;5;6M\033[<1;5;6M", ""},
    {"\033[M q \033[M#!!", "press 80,-1;release 0,0;"},
    {"\033[I\033[O", "unfocused 0,0;"},
    {"\033[3;17R", "cursor 16,2;"},
    {"\033[?0u", "keyboard 0,0;"},
    {"\033[32;;32u\033[32;1:2;32u\033[32;5:3u",
     "key 20/20;repeat 20/20;up 20/20;"},
    {"\033[47:63;2u\033[47:63;2;63u", "key 3f/3f;key 3f/3f;"},
    {"\033[99;69u\033[1089::99;5u", "key 3/0;key 3/0;"},
    {"\033[1081::113;;1081u", "key 71/439;"},
    {"\033[0;;25237:22774u", "key 6295/6295;key 58f6/58f6;"},
    {"\033[57414u\033[27u", "key d/0;key 1b/0;"},
    {"\033[57441;2u\033[113;3u\033[113;9u", ""},
    {"\033[200~q \r\033[3;17R\033[<0;5;6M\033[201~",
     "text 0/71;text 0/20;cursor 16,2;"},
    {"J\374r\251\351x",
     "key 6a/4a;text 0/fffd;key 72/72;text 0/fffd;text 0/fffd;key 78/78;"},
    {"\033]0;q\a\033[[A\033[2$\033[?62;1c\033[1;2;3;4m", ""},
    {"\033[57404u\033[57413u\033Ou\033OM",
     "key 35/35;key 2b/2b;key 35/35;key d/0;"},
    {"\r\n\r\r\n\nx", "key d/0;key d/0;key d/0;key d/0;key 78/78;"},
    {"\343\200\200？ｋＱ５",
     "key 20/20;key 3f/3f;key 6b/ff4b;key 71/ff31;key 35/35;"},
    {"【《》。", "key 5b/5b;key 3c/3c;key 3e/3e;key 2e/2e;"},
    {"\033[32;;12288u", "key 20/20;"},
    {"\033[>1;10;0c\033P>|kitty\033\\", "model 1,10;name 0,0;"},
    {"\033[12\003", "key 3/0;"},
};

struct heard {
    struct decoder decoder;
    nanos now;
    char text[8192];
};

static void
hear(struct heard *heard, struct event event)
{
    static const char *const names[] = {
        "key",  "up",   "point",     "drag",   "press",    "release", "cancel",
        "text", "held", "unfocused", "cursor", "keyboard", "model",   "name"};

    if (event.type <= EVENT_KEY_UP || event.type == EVENT_TEXT)
        text_append(heard->text, sizeof heard->text, "%s %x/%x;",
                    event.repeat ? "repeat" : names[event.type],
                    (unsigned)event.key, event.text);
    else
        text_append(heard->text, sizeof heard->text, "%s %d,%d;",
                    names[event.type], event.col, event.row);
}

static void
wait_for(struct heard *heard, nanos time, bool reply_due)
{
    heard->now += time;
    if (heard->now >= decoder_deadline(&heard->decoder, reply_due))
        hear(heard, decoder_escape_key(&heard->decoder));
}

static void
feed(struct heard *heard, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        struct event events[MOST_EVENTS];
        int count = decoder_feed(&heard->decoder, (unsigned char)bytes[i],
                                 heard->now, events);

        for (int j = 0; j < count; j++)
            hear(heard, events[j]);
    }
}

static void
type(struct heard *heard, const char *bytes)
{
    feed(heard, bytes, strlen(bytes));
}

START_TEST(each_dialect_gives_its_events)
{
    for (int i = 0; i < COUNT(samples); i++) {
        struct heard heard = {0};

        type(&heard, samples[i][0]);
        HOLDS(strcmp(heard.text, samples[i][1]) == 0, "sample %d gave %s", i,
              heard.text);
    }
}
END_TEST

START_TEST(any_way_of_splitting_the_bytes_gives_the_same_events)
{
    struct rng rng = {6};

    for (int round = 0; round < 500; round++) {
        struct heard heard = {0};
        char bytes[2048] = "", expected[sizeof heard.text] = "";

        for (int i = 0; i < 20; i++) {
            int sample = rng_between(&rng, 0, COUNT(samples) - 1);

            text_append(bytes, sizeof bytes, "%s", samples[sample][0]);
            text_append(expected, sizeof expected, "%s", samples[sample][1]);
        }
        for (const char *rest = bytes; *rest;) {
            size_t length = strnlen(rest, (size_t)rng_between(&rng, 1, 9));

            feed(&heard, rest, length);
            rest += length;
            wait_for(&heard, MILLISECONDS(rng_between(&rng, 0, 90)), true);
        }
        HOLDS(strcmp(heard.text, expected) == 0, "round %d gave %.900s", round,
              heard.text);
    }
}
END_TEST

START_TEST(escape_is_a_key_when_alone_or_before_a_reply)
{
    struct heard heard = {0};

    type(&heard, "\033\033[3;17R\033q\033");
    ck_assert_str_eq(heard.text, "key 1b/0;cursor 16,2;");
    wait_for(&heard, MILLISECONDS(50), false);
    type(&heard, "q");
    ck_assert_str_eq(heard.text, "key 1b/0;cursor 16,2;key 1b/0;key 71/71;");
}
END_TEST

START_TEST(an_end_that_never_comes_does_not_deafen_the_game)
{
    static const char *const starts[] = {"\033[200~abc", "\033]abc"};

    for (int i = 0; i < COUNT(starts); i++) {
        struct heard heard = {0};

        type(&heard, starts[i]);
        wait_for(&heard, SECONDS(3), false);
        LACKS(heard.text, "key");
        heard.text[0] = '\0';
        type(&heard, "q");
        ck_assert_str_eq(heard.text, "key 71/71;");
    }
}
END_TEST

START_TEST(no_keys_leave_it_deaf_however_they_are_paced)
{
    static const char *const starts[] = {"[", "[1", "[200~", "[M", "[[",
                                         "]", "O",  "P",     "X",  "^",
                                         "_", "(",  "]\033"};
    static const char *const keys[] = {"q", " ", "?", "\r"};
    static const int paces_ms[] = {0, 30, 90, 200, 1000, 5000};

    for (int i = 0; i < COUNT(starts) * COUNT(keys) * COUNT(paces_ms); i++) {
        const char *key = keys[i / COUNT(starts) % COUNT(keys)];
        struct heard heard = {0};

        type(&heard, "\033");
        wait_for(&heard,
                 MILLISECONDS(paces_ms[i / COUNT(starts) / COUNT(keys)]),
                 i % 2);
        type(&heard, starts[i % COUNT(starts)]);
        for (int press = 0; press < 8; press++) {
            wait_for(&heard, MILLISECONDS(300), false);
            heard.text[0] = '\0';
            type(&heard, key);
        }
        HOLDS(strstr(heard.text, sentence("key %x/", (unsigned)*key).text),
              "case %d heard '%s'", i, heard.text);
    }
}
END_TEST

START_TEST(a_report_that_a_stall_splits_is_never_taken_for_keys)
{
    static const char report[] = "\033[<0;30;8m";

    for (size_t cut = 2; cut < strlen(report); cut++) {
        struct heard heard = {0};

        feed(&heard, report, cut);
        wait_for(&heard, SECONDS(5), true);
        type(&heard, report + cut);
        ck_assert_str_eq(heard.text, "release 29,7;");
    }
}
END_TEST

START_TEST(an_endless_sequence_is_dropped_whole)
{
    struct heard heard = {0};

    type(&heard, "\033[113");
    for (int i = 0; i < 1000; i++)
        type(&heard, "0");
    type(&heard, "u ");
    ck_assert_str_eq(heard.text, "key 20/20;");
}
END_TEST

START_TEST(each_range_of_keys_and_codes_ends_where_it_should)
{
    static const char *const cases[][2] = {
        {"AZ@[\b", "key 61/41;key 7a/5a;key 40/40;key 5b/5b;key 7f/0;"},
        {"！～】ａｚ",
         "key 21/21;key 7e/7e;key 5d/5d;key 61/ff41;key 7a/ff5a;"},
        {"é\340\240\200😀\302\205\300\200\200",
         "key e9/e9;key 800/800;key 1f600/1f600;text 0/fffd;text 0/fffd;"},
        {"\033Oi\033Oj\033Oy\033Oz\033OE\033O5C",
         "key 2a/2a;key 39/39;key 110002/0;"},
        {"\033[57398u\033[57399u\033[57420u\033[57421u\033[57344u\033["
         "63743u\033[63744u",
         "key 30/30;key 110001/0;key f900/f900;"},
        {"\033[57409u\033[57412u\033[57415u\033[57417u\033[57418u\033[57419u",
         "key 2e/2e;key 2d/2d;key 3d/3d;key 110003/0;key 110002/0;key "
         "110000/0;"},
        {"\033[91;5u\033[92;5u\033[122;5u\033[123;5u\033[99;6u\033[99;7u",
         "key 1c/0;key 1a/0;key 3/0;"},
        {"\033[47:63u\033[99;5;120u\033[97::98u\033[0u\033[113;3;64u",
         "key 2f/2f;key 63/63;key 61/61;key 40/40;"},
        {"\033[<0;5M\033[5R\033[?5;5R\033[>1u\033[?1A\033[1O\033[E\033[@\033[1-"
         "1A",
         ""},
        {"\033[<34;2;3M\033[<-1;2;3M", "point 1,2;"},
        {"\033 q\033(Bq\033/Aq\0330q",
         "key 71/71;key 71/71;key 71/71;key 71/71;"},
        {"\033Xa\a\033_a\033\\\033^a\003", "key 3/0;"},
        {"\033[<0;-3;2m\033[1081:-1:113u", "release -4,1;key 71/439;"},
        {"\033[1\r;1A", "key 110000/0;"},
    };

    for (int i = 0; i < COUNT(cases); i++) {
        struct heard heard = {0};

        type(&heard, cases[i][0]);
        ck_assert_str_eq(heard.text, cases[i][1]);
    }
}
END_TEST

START_TEST(a_pause_just_too_long_ends_what_was_begun)
{
    static const struct {
        const char *before, *after;
        nanos longest;
        const char *late;
    } cases[] = {{"\033", "q", MILLISECONDS(40) - 1, "key 71"},
                 {"\033", "OA", MILLISECONDS(100), "key 6f"},
                 {"\033", "]q", MILLISECONDS(100), "key 71"},
                 {"\033O", "P", MILLISECONDS(100), "key 70"},
                 {"\033[1", "q", MILLISECONDS(100), "key 71"},
                 {"\r", "\n", MILLISECONDS(100), "key d"},
                 {"\033]", "q", MILLISECONDS(800), "key 71"},
                 {"\033[200~", "q", SECONDS(2), "key 71"}};

    for (int i = 0; i < COUNT(cases); i++) {
        for (int over = 0; over <= 1; over++) {
            struct heard heard = {.now = SECONDS(9)};

            type(&heard, cases[i].before);
            heard.text[0] = '\0';
            wait_for(&heard, cases[i].longest + over, true);
            type(&heard, cases[i].after);
            HOLDS((strstr(heard.text, cases[i].late) != NULL) == over,
                  "case %d heard '%s'", i, heard.text);
        }
    }
    ck_assert_int_eq(
        decoder_deadline(&(struct decoder){.state = DECODE_ESCAPE}, true),
        MILLISECONDS(400));
    ck_assert_int_eq(
        decoder_deadline(
            &(struct decoder){.state = DECODE_ESCAPE, .pasting = true}, true),
        NEVER);
}
END_TEST

START_TEST(a_paste_lasts_while_its_keys_come_faster_than_typing)
{
    for (int pace_ms = 19; pace_ms <= 20; pace_ms++) {
        struct heard heard = {0};

        type(&heard, "\033[200~");
        for (int i = 0; i < 120; i++) {
            wait_for(&heard, MILLISECONDS(pace_ms), false);
            type(&heard, "q");
        }
        ck_assert((strstr(heard.text, "key") != NULL) == (pace_ms == 20));
    }
}
END_TEST

SUITE(decoder, each_dialect_gives_its_events,
      any_way_of_splitting_the_bytes_gives_the_same_events,
      escape_is_a_key_when_alone_or_before_a_reply,
      an_end_that_never_comes_does_not_deafen_the_game,
      no_keys_leave_it_deaf_however_they_are_paced,
      a_report_that_a_stall_splits_is_never_taken_for_keys,
      an_endless_sequence_is_dropped_whole,
      each_range_of_keys_and_codes_ends_where_it_should,
      a_pause_just_too_long_ends_what_was_begun,
      a_paste_lasts_while_its_keys_come_faster_than_typing)
