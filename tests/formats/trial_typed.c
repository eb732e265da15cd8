/* Trial files as people type them. */
#include "formats/record_parse.h"
#include "formats/record_text.h"
#include "formats/trial_text.h"
#include "home/progress.h"
#include "support/support.h"

enum {
    HEADER,
    TITLE,
    ARROWS_LINE,
    PERIOD,
    WIND,
    POT,
    GONG,
    RIVAL,
    THROW,
    LINES
};

static const char *const clean[LINES] = {
    "touhu-trial 1",
    "title X",
    "arrows 1",
    "period 2.5",
    "wind -20",
    "pot x 1200 earless",
    "gong x 830 y 700 tilt 45 swing 20 phase 50",
    "rival master O'Neil",
    "rival-throw mouth 45.5 5.00",
};

struct text {
    char text[RECORD_TEXT_SIZE];
};

static struct trial trial;
static struct fault fault;

static struct text
file_with(int changed, const char *line)
{
    struct text file = {""};

    for (int i = 0; i < LINES; i++)
        text_append(file.text, sizeof file.text, "%s\n",
                    i == changed ? line : clean[i]);
    text_append(file.text, sizeof file.text,
                "goal G\nseal hits\nseal run\nseal win\nvenue hall\n");
    return file;
}

static bool
parse_with(int changed, const char *line)
{
    struct text file = file_with(changed, line);

    return trial_parse(file.text, strlen(file.text), &trial, &fault);
}

static struct text
tidied(const struct trial *read)
{
    struct text tidy = {""};

    trial_format(read, "", tidy.text, sizeof tidy.text);
    return tidy;
}

/* The best try is stored with the trial in it, so both must agree. */
static void
expect_same_from_a_record(void)
{
    struct record record = home_new_record(&(struct home){0}, NULL, 0, 0);
    struct text text;
    struct match match;

    record_set_trial(&record, &trial);
    HOLDS(record_parse(text.text, record_format(&record, text.text), &record,
                       &match, &fault),
          "%s", fault.text);
    HOLDS(strcmp(tidied(&record.trial).text, tidied(&trial).text) == 0, "%s",
          text.text);
}

START_TEST(a_line_as_people_type_it_gives_the_same_trial)
{
    static const struct {
        int line;
        const char *typed;
    } cases[] = {
        {HEADER, "touhu-trial: １"},
        {HEADER, "~~~\ntouhu-trial 1"},
        {HEADER, "~~~ text\ntouhu-trial 1"},
        {HEADER, "```text:mine.trial\n---\ntouhu-trial 1\n=====\n~~~~"},
        {TITLE, "title: X"},
        {TITLE, "title:X"},
        {TITLE, "title=\"X\""},
        {TITLE, "Title：X # a remark"},
        {TITLE, "ｔｉｔｌｅ＝ X"},
        {ARROWS_LINE, "arrows = 1"},
        {ARROWS_LINE, "\u200earrows: “1”; ＃ \351"},
        {PERIOD, "period 2.5s"},
        {PERIOD, "period = 2,5 Seconds"},
        {PERIOD, "period ２。５秒"},
        {WIND, "wind −20"},
        {WIND, "wind\u202f–۲۰"},
        {WIND, "wind －２０"},
        {POT, "pot x=1,200, earless"},
        {POT, "pot: x=1200,earless=true,decoy=no"},
        {GONG, "gong x=830 y=700 tilt=45° swing=20 phase=50%"},
        {GONG, "gong x ８３０，y ７００、tilt 45 度 swing 20 phase 50 ％"},
        {RIVAL, "rival: master, O’Neil"},
        {RIVAL, "rival = master: O'Neil"},
        {THROW, "rival_throw: mouth, 45,5°, 5, 0"},
    };

    HOLDS(parse_with(LINES, NULL), "%s", fault.text);

    struct text wanted = tidied(&trial);

    for (int i = 0; i < COUNT(cases); i++) {
        HOLDS(parse_with(cases[i].line, cases[i].typed), "%s: %s",
              cases[i].typed, fault.text);
        HOLDS(strcmp(tidied(&trial).text, wanted.text) == 0, "%s: %s",
              cases[i].typed, tidied(&trial).text);
    }
}
END_TEST

START_TEST(a_text_keeps_all_but_the_sign_before_it)
{
    static const char *const cases[][2] = {
        {"title = X\nhint: H", "X"},
        {"title : X\ngust = 5", "X"},
        {"title: :) x=８３０, “5 s”", ":) x=８３０, “5 s”"},
        {"title: \"A  b\" # \"c\"", "A b"},
        {"title: \"A\" or \"b\"", "\"A\" or \"b\""},
        {"title: \"\"", "\"\""},
        {"title \"A\"", "\"A\""},
        {"title: = X =", "= X ="},
        {"title Mage 🧙\u200d♂\ufe0f", "Mage 🧙\u200d♂\ufe0f"},
        {"title می\u200cروم", "می\u200cروم"},
        {"title 葛\U000e0100城", "葛\U000e0100城"},
        {"title 🏴\U000e0067\U000e0062\U000e007f",
         "🏴\U000e0067\U000e0062\U000e007f"},
        {"title ที่นี่ที่นี่ที่นี่ที่นี่ที่นี่", "ที่นี่ที่นี่ที่นี่ที่นี่ที่นี่"},
    };

    for (int i = 0; i < COUNT(cases); i++) {
        HOLDS(parse_with(TITLE, cases[i][0]), "%s: %s", cases[i][0],
              fault.text);
        ck_assert_str_eq(trial.title, cases[i][1]);
        expect_same_from_a_record();
    }
    HOLDS(parse_with(RIVAL, "rival master 玛丽‧简"), "%s", fault.text);
    ck_assert_str_eq(trial.rival.name, "玛丽·简");
    expect_same_from_a_record();
}
END_TEST

/* Its seals are kept under a hash of its text. The release gave these names. */
START_TEST(a_trial_that_a_release_read_keeps_its_text_and_its_name)
{
    static const struct {
        int line;
        const char *text, *kept_as;
    } cases[] = {
        {TITLE, "title = X = # y=1\n# z: 2", "trial-4fb2405dba29bc10.touhu"},
        {TITLE, "title : ~~~ \"８３０\"\u2009−2 s;",
         "trial-66132524a743712f.touhu"},
        {RIVAL, "rival master Ｏʼ・x", "trial-7f31721bd7a0bdf1.touhu"},
    };

    for (int i = 0; i < COUNT(cases); i++) {
        HOLDS(parse_with(cases[i].line, cases[i].text), "%s", fault.text);

        struct sentence name = progress_trial_name(0, &trial);

        ck_assert_str_eq(name.text, cases[i].kept_as);
        expect_same_from_a_record();
    }
}
END_TEST

START_TEST(what_cannot_be_read_is_named)
{
    static const struct {
        int line;
        const char *typed, *cause;
    } cases[] = {
        {TITLE, "title e\u0301b\u200fc",
         "2: character 3 of the text is U+200F"},
        {TITLE, "title \u200d", "character 1 of the text is U+200D"},
        {TITLE, "title a\U000e0067", "is U+E0067"},
        {TITLE, "title \315\266\272\370", "the byte 0xBA is not UTF-8"},
        {TITLE, "\033[32mtitle X", "2: character 1 of the text is U+001B"},
        {TITLE, "title:", "2: expected 'title TEXT'"},
        {TITLE,
         "title "
         "👨\u200d👩\u200d👧👨\u200d👩\u200d👧👨\u200d👩\u200d👧👨\u200d👩\u200d👧👨\u200d👩"
         "\u200d👧👨\u200d👩\u200d👧",
         "the text has 108 bytes, and may have 96"},
        {PERIOD, "period 2500 ms", "'2500ms' has the wrong unit: give it in s"},
        {PERIOD, "period 2,500", "'2,500' is not a plain decimal number"},
        {WIND, "wind 2²", "'2²' is not a plain decimal number"},
        {WIND, "wind 20°", "'20°' is not a plain decimal number"},
        {RIVAL, "rival master Li★", "but not ★ (U+2605)"},
        {THROW, "rival-throw mouth 45 10", "the nearest is 9.94"},
        {THROW, "rival-throw mouth 45 10.05", "the nearest is 10.07"},
        {THROW, "rival-throw mouth 45 1", "the nearest is 5.00"},
        {THROW, "rival-throw mouth 45 14.99", "the nearest is 15.00"},
    };

    for (int i = 0; i < COUNT(cases); i++) {
        HOLDS(!parse_with(cases[i].line, cases[i].typed), "%s", cases[i].typed);
        CONTAINS(fault.text, cases[i].cause);
    }
}
END_TEST

SUITE(trial_typed, a_line_as_people_type_it_gives_the_same_trial,
      a_text_keeps_all_but_the_sign_before_it,
      a_trial_that_a_release_read_keeps_its_text_and_its_name,
      what_cannot_be_read_is_named)
