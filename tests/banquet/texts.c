/* What a banquet writes is read back the same, and junk is refused. */
#include <errno.h>

#include "banquet/hall.h"
#include "formats/match_code.h"
#include "formats/record_parse.h"

START_TEST(a_name_has_one_spelling)
{
    static const char *const junk[] = {"",
                                       "live-",
                                       "live-a-1",
                                       "live-A-1-end-0",
                                       "live-a-01-end-0",
                                       "live-a--1-end-0",
                                       "live-a-1-ends-0",
                                       "live-a-1-end-0-",
                                       "live-a-1000000000-end-0",
                                       "live-a-1-seat-0",
                                       "live-a-1-seat-0-4294967296-0-0"};
    struct live_name longest = {UINT64_MAX, LAST_MATCH_NUMBER,
                                LIVE_SEAT,  {UINT32_MAX, UINT64_MAX},
                                99999,      UINT32_MAX},
                     read;

    ck_assert(live_name_parse(live_name_format(&longest).text, &read));
    ck_assert(read.table == longest.table && read.match == longest.match &&
              player_equal(read.player, longest.player) &&
              read.serial == longest.serial && read.random == longest.random);
    ck_assert(live_name_parse("live-a-1-start-2", &read));
    ck_assert(read.kind == LIVE_START && read.serial == 2);
    for (int i = 0; i < COUNT(junk); i++)
        HOLDS(!live_name_parse(junk[i], &read), "%s", junk[i]);
}
END_TEST

START_TEST(the_fullest_seat_file_reads_back_the_same)
{
    struct seat_file seat_file = {"梅 Plum",
                                  "Zoë 小明",
                                  .since = 99999999999,
                                  .bots = 7,
                                  .wins = 9999,
                                  .arrow = (int64_t)ARROWS,
                                  .stalled = (int64_t)ARROWS,
                                  .cheers = INT32_MAX,
                                  .phrase = 4,
                                  .watching = true,
                                  .untimed = true,
                                  .left = true,
                                  .ready = true,
                                  .away = true,
                                  .done = true,
                                  .disputes = true,
                                  .write_failed = true,
                                  .clock_ahead = true,
                                  .attempts = MOST_ATTEMPTS},
                     read;
    char once[LIVE_TEXT_SIZE], twice[LIVE_TEXT_SIZE];

    for (int i = 2; i < MOST_ATTEMPTS; i++) {
        seat_file.attempt[i] = any_throw();
        seat_file.attempt[i].step = 99999;
    }
    seat_file.attempt[0].passed = true;
    seat_file.attempt[1] =
        (struct attempt){CALL_FINE, {450, 0}, .fumbled = true};
    seat_file_format(&seat_file, once);
    ck_assert(seat_file_parse(once, &read));
    for (int i = 0; i < MOST_ATTEMPTS; i++)
        ck_assert(attempt_equal(&read.attempt[i], &seat_file.attempt[i]));
    seat_file_format(&read, twice);
    ck_assert_str_eq(once, twice);
    text_append(once, sizeof once, "pass\n");
    ck_assert(!seat_file_parse(once, &read));
}
END_TEST

START_TEST(a_seat_file_may_have_new_words_but_no_bad_values)
{
    static const char *const junk[] = {"bots 8",
                                       "phrase 5",
                                       "arrow -1",
                                       "wins",
                                       "throw mouth 45.0",
                                       "fumble",
                                       "throw nose 45.0 50.00",
                                       "guest \033[2J",
                                       "table"};
    struct seat_file seat_file;

    ck_assert(seat_file_parse("touhu-seat 1\nhat red\n", &seat_file));
    ck_assert(!seat_file_parse("", &seat_file) &&
              !seat_file_parse("touhu-seat 2\n", &seat_file));
    for (int i = 0; i < COUNT(junk); i++)
        HOLDS(!seat_file_parse(sentence("touhu-seat 1\n%s\n", junk[i]).text,
                               &seat_file),
              "%s", junk[i]);
}
END_TEST

START_TEST(a_start_reads_back_the_same_and_junk_is_refused)
{
    static const char *const junk[] = {"seed 7\nbots 0\nseat 5 0",
                                       "seed 7\nbots 2",
                                       "seed 7\nbots 8\nseat 5 0",
                                       "seed 7\nbots 7\nseat 5 0\nseat 6 0",
                                       "seed 7\nbots 0\nseat 5 0\nseat 5 0",
                                       "seed 7\nbots 1\nseat 6 0",
                                       "seed 7\nbots 1\nseat 5",
                                       "seed 7\nbots 1\nchair 5 0",
                                       "seed 7\nbots 1\nseat 5x 0",
                                       "seed -7\nbots 1\nseat 5 0",
                                       "seed 33554432\nbots 1\nseat 5 0",
                                       "bots 1\nseat 5 0",
                                       ""};
    struct start start = {{.kind = LIVE_START},
                          rules_newest(),
                          LARGEST_SHORT_SEED,
                          2,
                          6,
                          {{5, UINT64_MAX}, {6, 0}}},
                 read;
    struct sentence name = live_name_format(&start.name);
    const char *format = "touhu-start 2\nrules %d\n%s\n",
               *good = "seed 7\nbots 1\nseat 5 0";
    int rules = start.rules->version;
    struct live_file file;
    struct live_folder live = {0};

    hall.uid = 5;
    ck_assert_int_eq(start_read(&live, &start.name, &read, &file), ENOENT);
    start_create(&live, &start);
    ck_assert_int_eq(start_read(&live, &start.name, &read, &file), 0);
    ck_assert(read.people == 2 && read.bots == 6 &&
              player_equal(read.player[0], start.player[0]) &&
              read.seed == start.seed);
    for (int other_rules = 0; other_rules < 2; other_rules++) {
        live_write(&live, name.text,
                   sentence(format, rules - other_rules, good).text);
        ck_assert_int_eq(start_read(&live, &start.name, &read, &file),
                         other_rules ? EINVAL : 0);
    }
    for (int i = 0; i < COUNT(junk); i++) {
        live_write(&live, name.text, sentence(format, rules, junk[i]).text);
        HOLDS(start_read(&live, &start.name, &read, &file) == EINVAL, "%s",
              junk[i]);
    }
}
END_TEST

static bool
parses(const char *mode, const char *lines, struct record *record)
{
    char text[RECORD_TEXT_SIZE] = "";
    struct match match;
    struct fault fault;

    text_append(text, sizeof text,
                "touhu-record 2\nrules 2\nmode %s\nseed 7\n"
                "began 2026-12-25T18:30:00Z\nuid 5\n%s",
                mode, lines);
    return record_parse(text, strlen(text), record, &match, &fault);
}

#define TWO_SEATS "seat other untimed Zoë 小明\nseat own timed ann\n"

START_TEST(a_banquet_record_reads_back_the_same_and_junk_is_refused)
{
    static const char *const junk[] = {
        "end 0\n",
        "seat own timed\nend 0\n",
        "seat other timed\nseat master timed\nend 0\n",
        TWO_SEATS "seat own timed\nend 0\n",
        TWO_SEATS "seat ghost timed\nend 0\n",
        TWO_SEATS "seat other slow\nend 0\n",
        TWO_SEATS "seat other timed \033[2J\nend 0\n",
        TWO_SEATS "against master\nend 0\n",
        TWO_SEATS "pass 3\nend 1\n",
        TWO_SEATS "pass 9\nend 1\n",
        TWO_SEATS "pass 1 mouth\nend 1\n",
        TWO_SEATS TWO_SEATS TWO_SEATS TWO_SEATS TWO_SEATS "end 0\n"};
    const char *good = TWO_SEATS "pass 1\npass 2\nend 2\n";
    char text[RECORD_TEXT_SIZE];
    struct record record;

    ck_assert(parses("banquet", good, &record));
    record_format(&record, text);
    CONTAINS(text, good);
    ck_assert(!parses("match", TWO_SEATS "end 0\n", &record));
    for (int i = 0; i < COUNT(junk); i++)
        HOLDS(!parses("banquet", junk[i], &record), "%s", junk[i]);
}
END_TEST

START_TEST(a_member_is_here_for_ten_seconds_after_a_heartbeat)
{
    struct member member = {.file.changed = 100};

    ck_assert(member_is_here(&member, 110) && !member_is_here(&member, 111) &&
              !member_is_here(NULL, 0));
    member.seat_file.left = true;
    ck_assert(!member_is_here(&member, 100));
    member.seat_file = (struct seat_file){.done = true};
    ck_assert(!member_is_here(&member, 100));
    ck_assert(
        !presence_clock_is_ahead(&(struct presence){.seconds_ahead = 5}) &&
        presence_clock_is_ahead(&(struct presence){.seconds_ahead = 6}));

    char name[NAME_SIZE];

    player_shown_name((struct player){4000000000, 0}, "a/b", name);
    ck_assert_str_eq(name, "uid 4000000000");
}
END_TEST

START_TEST(a_seat_file_is_newer_by_its_serial_and_then_by_chance)
{
    static const struct live_name names[] = {{.serial = 0, .random = 9},
                                             {.serial = 1, .random = 1},
                                             {.serial = 1, .random = 2}};

    for (int i = 0; i < COUNT(names); i++)
        for (int j = 0; j < COUNT(names); j++)
            ck_assert(live_name_is_newer(&names[i], &names[j]) == (i > j));
    ck_assert_uint_eq(table_id_of("Ann"), UINT64_C(0xe6f79d19051ffcb8) + 2);
}
END_TEST

START_TEST(an_ending_is_disputed_only_by_someone_who_was_here_and_prompt)
{
    static const struct {
        int counted, seen_at, came_back_at, arrow, prompt_from;
        bool catching_up, disputes;
    } cases[] = {
        /* We made nine attempts, and the ending was written at 100. */
        {9, 95, 0, 8, 0, false, false},  {8, 95, 0, 8, 0, false, true},
        {8, 95, 0, 8, 8, false, true},   {8, 95, 0, 8, 9, false, false},
        {8, 95, 0, 8, 0, true, false},   {8, 95, 90, 8, 0, false, true},
        {8, 90, 91, 8, 0, false, false}, {8, 89, 91, 8, 0, false, true},
        {9, 95, 0, 7, 0, true, true},    {9, 95, 0, 9, 0, false, true}};

    static struct live_match game = {.start.people = 1,
                                     .record.seat[0].attempts = 9,
                                     .match.tally[0].arrows = 9,
                                     .waited_for = {true}};

    for (int i = 0; i < COUNT(cases); i++) {
        game.seen_at[0][8] = cases[i].seen_at;
        game.came_back_at = cases[i].came_back_at;
        game.arrow = cases[i].arrow;
        game.prompt_from = cases[i].prompt_from;
        game.catching_up = cases[i].catching_up;
        HOLDS(live_match_disputes(&game,
                                  &(struct ending){{cases[i].counted}, 100},
                                  SECONDS(10) - 1) == cases[i].disputes,
              "case %d", i);
    }
    ck_assert(
        !live_match_disputes(&game, &(struct ending){{9}, 100}, SECONDS(10)));
}
END_TEST

SUITE(texts, a_name_has_one_spelling, the_fullest_seat_file_reads_back_the_same,
      a_seat_file_may_have_new_words_but_no_bad_values,
      a_start_reads_back_the_same_and_junk_is_refused,
      a_banquet_record_reads_back_the_same_and_junk_is_refused,
      a_member_is_here_for_ten_seconds_after_a_heartbeat,
      a_seat_file_is_newer_by_its_serial_and_then_by_chance,
      an_ending_is_disputed_only_by_someone_who_was_here_and_prompt)
