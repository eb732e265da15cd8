#include <ctype.h>

#include "base/text.h"
#include "formats/record_parse.h"
#include "support/support.h"

static const char clean[] = "touhu-record 1\n"
                            "rules 1\n"
                            "mode match\n"
                            "seed 7\n"
                            "began 2026-12-25T18:30:00Z\n"
                            "uid 1000\n"
                            "guest 小明 2\n"
                            "against human\n"
                            "throw 1 mouth 45.0 10.46\n"
                            "fumble 2 ear 50.5\n"
                            "throw 2 ear 50.5 15.00\n"
                            "end 3\n";

struct text {
    char bytes[RECORD_TEXT_SIZE];
};

static struct text
replaced(const char *old, const char *new)
{
    struct text text = {""};
    const char *rest = clean;

    for (const char *at; (at = strstr(rest, old)) != NULL;
         rest = at + strlen(old))
        text_append(text.bytes, sizeof text.bytes, "%.*s%s", (int)(at - rest),
                    rest, new);
    ck_assert_ptr_ne(rest, clean);
    text_append(text.bytes, sizeof text.bytes, "%s", rest);
    return text;
}

/* The record written out again, or else the fault. */
static struct text
reread(const char *bytes, size_t length)
{
    struct record record;
    struct match match;
    struct fault fault;
    struct text text;

    if (record_parse(bytes, length, &record, &match, &fault))
        record_format(&record, text.bytes);
    else
        snprintf(text.bytes, sizeof text.bytes, "%s", fault.text);
    return text;
}

START_TEST(a_record_that_went_through_a_chat_reads_the_same)
{
    static const char *const changes[][2] = {
        {"end", "end"},
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", "\n\n"},
        {"\n", " \t\n  "},
        {" ", "\302\240"},
        {"3\n", "3"},
        {"touhu", "\357\273\277touhu"},
        {"touhu", "```text\ntouhu"},
        {"3\n", "3\n```\n"},
        {"touhu", "```touhu"},
        {"3\n", "3```"},
        {"15.00", "15"},
    };
    struct text text;

    for (int i = 0; i < COUNT(changes); i++) {
        text = replaced(changes[i][0], changes[i][1]);
        text = reread(text.bytes, strlen(text.bytes));
        ck_assert_str_eq(text.bytes, clean);
    }
    for (int upper = 0; upper < 2; upper++) {
        for (size_t i = 0; i < sizeof clean; i++)
            text.bytes[i] =
                (char)(upper ? toupper : tolower)((unsigned char)clean[i]);
        text = reread(text.bytes, strlen(text.bytes));
        ck_assert_str_eq(text.bytes, clean);
    }
}
END_TEST

START_TEST(only_an_untimed_game_is_written_in_the_second_format)
{
    struct text text = replaced("record 1", "record 2");

    text = reread(text.bytes, strlen(text.bytes));
    ck_assert_str_eq(text.bytes, clean);
    text = replaced("record 1", "record 2\nTiming Untimed");
    text = reread(text.bytes, strlen(text.bytes));
    CONTAINS(text.bytes, "touhu-record 2\n");
    CONTAINS(text.bytes, "against human\ntiming untimed\nthrow 1");
}
END_TEST

START_TEST(a_record_cut_anywhere_is_refused)
{
    for (size_t length = strlen("touhu-record 1"); length < strlen(clean) - 1;
         length++) {
        struct text fault = reread(clean, length);

        CONTAINS(fault.bytes, ": cut");
    }
}
END_TEST

START_TEST(a_bad_record_is_refused_with_its_line_and_cause)
{
    static const char *const cases[][3] = {
        {"touhu-record 1", "hello", "1: not a touhu-record file"},
        {"touhu-record 1", "\377\376t", "1: the file is UTF-16"},
        {"human\n", "human\ntiming untimed\n",
         "9: a 'timing' line needs format version 2"},
        {"record 1", "record 2\ntiming slow", "2: unknown timing 'slow'"},
        {"record 1", "record 5", "1: format version 5 needs a newer touhu"},
        {"record 1", "record 2\ndoubt early", "2: a 'doubt' line needs format"},
        {"record 1", "record 3\ndoubt", "2: expected 'doubt CAUSE...'"},
        {"record 1", "record 3\ndoubt much", "2: doubt cannot be 'much'"},
        {"record 1", "record 3\ndoubt clock",
         "2: only a banquet has a 'doubt'"},
        {"rules 1", "rules 4", "2: rules version 4 needs a newer touhu"},
        {"mode match", "mode classic", "3: unknown mode 'classic'"},
        {"mode match", "mode daily", "8: a daily has no opponent"},
        {"seed 7\n", "", "11: no 'seed' line"},
        {"uid 1000", "seed 8", "6: a second 'seed' line"},
        {"uid 1000", "score 999", "6: unknown word 'score'"},
        {"12-25", "02-30", "5: '2026-02-30T18:30:00Z' is not a time"},
        {"小明", "a\033b", "7: bad guest name"},
        {"45.0", "90.1", "9: angle 90.1 is out of range"},
        {"10.46", "10.47", "9: power 10.47 is not a step of the meter"},
        {"10.46", "4.87", "9: power 4.87 is not a step of the meter"},
        {"10.46", "10.46 20", "9: nothing moves under these rules"},
        {"10.46", "10.46 20 1", "9: expected 'throw PLAYER CALL ANGLE POWER"},
        {"against human\n", "", "9: a throw out of turn"},
        {"human", "ghost", "8: the ghost has too few throws"},
        {"fumble 2 ear 50.5\n", "", "11: cut or altered"},
        {"end 3\n", "end 3\nend 3\n", "13: text after the closing line"},
    };

    for (int i = 0; i < COUNT(cases); i++) {
        struct text text = replaced(cases[i][0], cases[i][1]);

        text = reread(text.bytes, strlen(text.bytes));
        HOLDS(strncmp(text.bytes, cases[i][2], strlen(cases[i][2])) == 0,
              "wanted '%s', got '%s'", cases[i][2], text.bytes);
    }
}
END_TEST

START_TEST(a_daily_must_have_its_dates_seed_and_twelve_arrows_at_most)
{
    struct record record = new_record(MODE_DAILY, SOME_DAY, &(struct home){0});
    struct text text;

    play_arrows(&record, "xxxxxxxxxxxx");
    record.seed++;
    text = reread(text.bytes, record_format(&record, text.bytes));
    CONTAINS(text.bytes, "4: not the seed of the daily");
    record.seed--;
    record.seat[0].attempt[record.seat[0].attempts++] =
        record.seat[0].attempt[0];
    text = reread(text.bytes, record_format(&record, text.bytes));
    CONTAINS(text.bytes, "19: a throw after the last arrow");
}
END_TEST

START_TEST(the_longest_record_fits_its_buffer)
{
    struct record record = {
        .rules = &rules1,
        .seed = INT64_C(99999999999),
        .uid = UINT32_MAX,
        .untimed = true,
        .seats = 2,
        .seat = {{OCCUPANT_OWNER, .attempts = MOST_ATTEMPTS},
                 {OCCUPANT_SCHOLAR, .attempts = MOST_ATTEMPTS}}};
    char text[RECORD_TEXT_SIZE];

    memset(record.guest, 'x', NAME_SIZE - 1);
    for (int i = 0; i < RECORD_FORMAT_SEATS * MOST_ATTEMPTS; i++)
        record.seat[i % 2].attempt[i / 2].launch = (struct launch){900, 1500};
    record_format(&record, text);
    CONTAINS(text, "\nend 50\n");
}
END_TEST

START_TEST(only_a_banquet_in_doubt_is_written_in_the_third_format)
{
    static const char *const head = "rules 2\nmode banquet\nseed 7\n"
                                    "began 2026-12-25T18:30:00Z\nuid 1000\n"
                                    "seat own timed Ann\nseat other timed Bo\n";
    static const char *const cases[][4] = {
        /* The version and the line as read, and as written again. */
        {"2", "", "2", ""},
        {"3", "", "2", ""},
        {"3", "doubt early\n", "3", "doubt early\n"},
        {"3", "Doubt UNCONFIRMED disputed clock unwritten early\n", "3",
         "doubt early unwritten clock disputed unconfirmed\n"}};

    for (int i = 0; i < COUNT(cases); i++) {
        struct text texts[2] = {{""}, {""}};

        for (size_t j = 0; j < 2; j++)
            text_append(texts[j].bytes, sizeof texts[j].bytes,
                        "touhu-record %s\n%s%spass 1\nend 1\n", cases[i][2 * j],
                        head, cases[i][2 * j + 1]);
        texts[0] = reread(texts[0].bytes, strlen(texts[0].bytes));
        ck_assert_str_eq(texts[0].bytes, texts[1].bytes);
    }
}
END_TEST

#define BEGAN "began 2026-12-25T18:30:00Z\nuid 1\n"
#define MATCH "rules 2\nmode match\nseed 7\n" BEGAN
#define BANQUET "rules 2\nmode banquet\nseed 7\n" BEGAN "seat own timed\n"
#define TRIAL                                                                  \
    "mode trial\n" BEGAN                                                       \
    "trial title T\ntrial goal G\ntrial arrows 1\ntrial seal hits 1\ntrial "   \
    "seal hits 1\ntrial seal hits 1\ntrial venue hall\ntrial pot x 1000\n"

START_TEST(each_line_of_a_record_has_its_limits_and_its_place)
{
    static const struct {
        int version;
        const char *lines, *cause;
    } cases[] = {
        {1, "rules 0", "2: rules version 0 is out of range"},
        {1, "seed -1", "(0 to 99999999999)"},
        {1, "uid -1", "(0 to 4294967295)"},
        {1, "throw 0 ear 1 5", "player 0 is out of range (1 to 8)"},
        {1, "fumble 1 ear 1 -1", "(0 to 99999)"},
        {1, "throw 1 nose 1 5", "unknown call 'nose'"},
        {1, "against king", "unknown opponent 'king'"},
        {1, "against ghost Li", "expected 'against OPPONENT'"},
        {2, "against human Li", "expected 'against OPPONENT'"},
        {2, "against ghost a/b", "but not '/'"},
        {1, "pass 1", "a 'pass' line needs format version 2"},
        {2, "seat king timed", "unknown player 'king'"},
        {1, "rules", "expected 'rules"},
        {1, "rules 1 1", "expected 'rules"},
        {1, "mode a b", "expected 'mode"},
        {1, "seed 1 1", "expected 'seed"},
        {1, "began a b", "expected 'began"},
        {1, "uid 1 1", "expected 'uid"},
        {1, "guest", "expected 'guest"},
        {1, "against", "expected 'against"},
        {2, "timing a b", "expected 'timing"},
        {2, "trial", "expected 'trial"},
        {2, "seat own", "expected 'seat"},
        {1, "throw 1 ear 1", "expected 'throw"},
        {1, "fumble 1 ear", "expected 'fumble"},
        {1, "fumble 1 ear 1 1 1", "expected 'fumble"},
        {1, "guest a\nguest b", "3: a second 'guest'"},
        {1, "against human\nagainst human", "3: a second 'against'"},
        {2, "timing untimed\ntiming untimed", "3: a second 'timing'"},
        {3, "doubt early\ndoubt clock", "3: a second 'doubt'"},
        {1, "", "no 'rules' line"},
        {1, "rules 1", "no 'mode' line"},
        {1, "rules 1\nmode trial", "no 'began' line"},
        {1, "rules 1\nmode trial\nbegan 2026-12-25T18:30:00Z", "no 'uid' line"},
        {2, MATCH "trial title T", "7: only a trial has"},
        {2, MATCH "seat own timed", "7: only a banquet has 'seat'"},
        {1, BANQUET "seat other timed", "3: a banquet needs format version 2"},
        {2, "rules 1\n" TRIAL, "3: a trial needs format version 2 and rules 2"},
        {2, "rules 2\n" TRIAL "against human",
         "14: a trial has no second player"},
        {2, "rules 2\nmode trial\n" BEGAN, "no 'title' line"},
    };

    for (int i = 0; i < COUNT(cases); i++) {
        struct text text = {""};

        text_append(text.bytes, sizeof text.bytes,
                    "touhu-record %d\n%s\nend 0\n", cases[i].version,
                    cases[i].lines);
        text = reread(text.bytes, strlen(text.bytes));
        CONTAINS(text.bytes, cases[i].cause);
    }
}
END_TEST

START_TEST(a_record_is_written_in_the_oldest_format_that_holds_it)
{
    static const char *const texts[] = {
        "touhu-record 1\n" MATCH "against master\nfumble 1 ear 1.0 9\nend 1\n",
        "touhu-record 2\n" MATCH "pass 1\nend 1\n",
        "touhu-record 2\nrules 2\n" TRIAL "end 0\n",
        "touhu-record 2\n" BANQUET
        "seat novice timed\nseat scholar untimed\nseat master timed\nseat "
        "other timed a\nseat other timed b\nseat other timed c\nseat other "
        "timed d\nend 0\n"};
    struct record ghost = new_record(MODE_MATCH, SOME_DAY, &(struct home){0}),
                  record = ghost;
    struct text text;

    for (int i = 0; i < COUNT(texts); i++) {
        text = reread(texts[i], strlen(texts[i]));
        ck_assert_str_eq(text.bytes, texts[i]);
    }
    play_arrows(&ghost, "xxxxxxxxxxxx");
    record_add_ghost(&record, &ghost, 0);
    for (int valid = 0; valid <= 1; valid++) {
        snprintf(record.seat[1].name, NAME_SIZE, "%s", valid ? "Li Bai" : "#7");
        text = reread(text.bytes, record_format(&record, text.bytes));
        CONTAINS(text.bytes, valid ? "record 2\n" : "record 1\n");
        CONTAINS(text.bytes,
                 valid ? "against ghost Li Bai\n" : "against ghost\n");
    }
    record_add_seat(&record, OCCUPANT_FRIEND);
    ck_assert_uint_eq(record_format(&record, text.bytes), 0);
    ghost.seat[0].occupant = OCCUPANT_COMPANION;
    ck_assert_uint_eq(record_format(&ghost, text.bytes), 0);
    ghost.mode = MODE_BANQUET;
    ck_assert_uint_eq(record_format(&ghost, text.bytes), 0);
}
END_TEST

SUITE(record, a_record_that_went_through_a_chat_reads_the_same,
      only_an_untimed_game_is_written_in_the_second_format,
      a_record_cut_anywhere_is_refused,
      a_bad_record_is_refused_with_its_line_and_cause,
      a_daily_must_have_its_dates_seed_and_twelve_arrows_at_most,
      the_longest_record_fits_its_buffer,
      only_a_banquet_in_doubt_is_written_in_the_third_format,
      each_line_of_a_record_has_its_limits_and_its_place,
      a_record_is_written_in_the_oldest_format_that_holds_it)
