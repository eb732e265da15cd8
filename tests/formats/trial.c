#include "formats/record_parse.h"
#include "formats/record_text.h"
#include "formats/trial_book.h"
#include "formats/trial_text.h"
#include "home/record_file.h"
#include "rules/solver.h"
#include "support/support.h"

#define HEAD "touhu-trial 1\ntitle T\ngoal G\narrows 3\nvenue hall\n"
#define SEALS_3 "seal hits 1\nseal hits 2\nseal run 3\n"
/* The next line is the tenth. */
#define PLAIN HEAD SEALS_3 "pot x 1000\n"

struct text {
    char text[RECORD_TEXT_SIZE];
};

static struct trial
read_trial(const char *text)
{
    struct trial trial;
    struct fault fault;

    HOLDS(trial_parse(text, strlen(text), &trial, &fault), "%s", fault.text);
    return trial;
}

static struct text
tidied(const struct trial *trial)
{
    struct text tidy = {""};

    trial_format(trial, "", tidy.text, sizeof tidy.text);
    return tidy;
}

START_TEST(each_shipped_trial_is_its_file_and_has_a_title_of_its_own_and_a_hint)
{
    static struct trial shipped[TRIALS];
    struct trial filed;
    struct fault fault;

    for (int i = 0; i < TRIALS; i++) {
        trial_book_open(i + 1, &shipped[i]);
        HOLDS(trial_file_load(
                  source_path(sentence("trials/%02d.trial", i + 1).text).text,
                  &filed, &fault),
              "%s", fault.text);
        HOLDS(strcmp(tidied(&shipped[i]).text, tidied(&filed).text) == 0 &&
                  filed.hint[0] != '\0',
              "trial %d", i + 1);
        for (int other = 0; other < i; other++)
            HOLDS(strcmp(shipped[other].title, filed.title) != 0, "%s",
                  filed.title);
    }
}
END_TEST

START_TEST(a_file_as_people_save_it_is_the_same_trial)
{
    struct trial clean =
        read_trial("touhu-trial 1\ntitle No. #1\ngoal Go, now: in\narrows "
                   "3\nvenue hall\n" SEALS_3 "pot x 1000 earless\nwind -5\n");
    struct trial messy = read_trial(
        "\357\273\277# mine\r\n\r\n```\r\nTouhu-Trial  1 # version\r\n  "
        "WIND\t-5\r\nPot EARLESS x +1000.0 #far\r\nTitle No.\302\240#1  # a "
        "remark\r\n"
        "# a remark that is a good deal longer than most, with 1 2 3 4 5 6 7 8 "
        "9 0 1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0 words\r\n"
        "goal  Go, now:  in \r\nseal hits\rseal HITS 2\nseal run 3#all\nvenue "
        "Hall\narrows 03\n```");

    HOLDS(strcmp(tidied(&messy).text, tidied(&clean).text) == 0, "%s",
          tidied(&messy).text);
    ck_assert_str_eq(messy.title, "No. #1");
}
END_TEST

START_TEST(a_wrong_file_is_refused_with_its_line_and_cause)
{
    static const char *const cases[][2] = {
        {"", "1: the file is empty"},
        {"touhu-record 1\n", "1: not a touhu-trial file"},
        {"touhu-trial 2\n", "1: format version 2 needs a newer"},
        {PLAIN "post x 5", "10: unknown word 'post'"},
        {PLAIN "title Again", "10: a second 'title' line"},
        {PLAIN "wind 1\nwind 2", "11: a second 'wind' line"},
        {PLAIN "wind 91", "10: wind 91 is out of range (-90 to 90)"},
        {PLAIN "hint \033[2J", "10: character 1 of the text is U+001B"},
        {PLAIN "hint caf\351", "10: the byte 0xE9 is not UTF-8"},
        {PLAIN "hint "
               "123456789012345678901234567890123456789012345678901234567890123"
               "4567890123",
         "10: the text has 73 characters"},
        {PLAIN "seal win", "10: more than 3 seals"},
        {PLAIN "gate x 700", "10: 'gate' needs 'y'"},
        {PLAIN "gate x 700 y", "10: y needs a value"},
        {PLAIN "gate x 700 x 800", "10: 'x' is given twice"},
        {PLAIN "drum x 700 swing 20",
         "10: 'drum' takes no 'swing', but only: x, height, radius"},
        {PLAIN "pot x 700 mouth 61", "10: a mouth's width must be even"},
        {PLAIN "pot x 400", "10: it reaches from x 280 to 520"},
        {PLAIN "lantern x 800 y 300 swing 100",
         "10: what swings must stay 40 clear of all else, and this meets the "
         "pot"},
        {PLAIN "rival master Li",
         "10: the rival needs a throw for each of the 3 arrows"},
        {PLAIN "rival-throw mouth 45 10.47", "10: power 10.47 is not a step"},
        {PLAIN "rival king Li",
         "10: rival cannot be 'king', but one of: novice"},
        {HEAD "seal hits 1\nseal rings 1\nseal run 3\npot x 1000\n",
         "7: the seal asks for 1, but this trial allows at most 0"},
        {HEAD "seal points 61\nseal hits 1\nseal run 3\npot x 1000\n",
         "6: the seal asks for 61, but this trial allows at most 60"},
        {HEAD "seal points 31\nseal hits 1\nseal run 3\npot x 900 earless\n",
         "6: the seal asks for 31, but this trial allows at most 30"},
        {HEAD "seal luck 1\n", "6: seal cannot be 'luck'"},
        {HEAD "seal hits 1\npot x 1000\n",
         "7: a trial needs 3 seals, and this has 1"},
        {HEAD SEALS_3 "pot x 1000 decoy\n", "9: there is no pot to hit"},
        {PLAIN "ring x 500 y 99\nring x 500 y 99\nring x 500 y 99\nring x 500 "
               "y 99\nring x 500 y 99\nring x 500 y 99\nring x 500 y 99\nring "
               "x 500 y 99",
         "17: more than 8 things"},
    };
    struct trial trial;
    struct fault fault;

    for (int i = 0; i < COUNT(cases); i++) {
        HOLDS(!trial_parse(cases[i][0], strlen(cases[i][0]), &trial, &fault),
              "%s", cases[i][1]);
        CONTAINS(fault.text, cases[i][1]);
    }
}
END_TEST

/* An arrow for each letter: x misses, O and P are two pots, @ an ear, and the
 * rest are ways in. */
static int
progress_after(enum seal_kind kind, const char *arrows)
{
    struct trial trial =
        read_trial(HEAD SEALS_3 "pot x 1000\npot x 1400\ngate x 600 y "
                                "500\nring x 700 y 500\nring x 800 y 500\n");
    struct match match;

    trial.arrows = TRIAL_MOST_ARROWS;
    trial.seals[0] = (struct seal){kind, 99};
    trial_begin_match(&trial, &match);
    for (; *arrows; arrows++) {
        struct flight flight = {.fate = strchr("xy", *arrows) ? FATE_FLOOR
                                        : *arrows == '@'      ? FATE_EAR
                                                              : FATE_POT,
                                .course = {*arrows == 'P',
                                           *arrows == '1'   ? 1
                                           : *arrows == '2' ? 2
                                                            : 0,
                                           *arrows == 'g'          ? 4U
                                           : *arrows == 'r'        ? 8U
                                           : strchr("sy", *arrows) ? 16U
                                                                   : 0}};

        match_score(
            &match,
            (struct attempt){.call = *arrows == '@' ? CALL_FINE : CALL_PLAIN},
            &flight);
    }
    return match_seal_progress(&match, 0);
}

START_TEST(each_seal_counts_only_what_it_asks_for)
{
    static const struct {
        const char *arrows;
        enum seal_kind kind;
        int progress;
    } cases[] = {{"Ox@P", SEAL_HITS, 3},    {"OOOxO", SEAL_RUN, 3},
                 {"O@x@", SEAL_EARS, 2},    {"O@O", SEAL_POTS, 1},
                 {"OxP", SEAL_POTS, 2},     {"grg", SEAL_GATES, 2},
                 {"O12", SEAL_BANKS, 2},    {"O12", SEAL_DOUBLE_BANKS, 1},
                 {"rrgy", SEAL_RINGS, 1},   {"rs", SEAL_RINGS, 2},
                 {"O@xO", SEAL_POINTS, 26}, {"OOO", SEAL_WIN, 0}};

    for (int i = 0; i < COUNT(cases); i++)
        HOLDS(progress_after(cases[i].kind, cases[i].arrows) ==
                  cases[i].progress,
              "case %d", i);
}
END_TEST

static struct text
solved_record(const struct trial *trial)
{
    struct record record = home_new_record(&(struct home){0}, NULL, 0, 0);
    struct solution solution = solver_solve(trial);
    struct text text;

    ck_assert_int_eq(solution.seals, SEALS);
    record_set_trial(&record, trial);
    memcpy(record.seat[0].attempt, solution.attempt, sizeof solution.attempt);
    record.seat[0].attempts = solution.attempts;
    record_format(&record, text.text);
    return text;
}

START_TEST(a_solution_is_a_record_that_needs_nothing_else_to_be_thrown_again)
{
    struct trial trial = read_trial(
        HEAD "seal pots 2\nseal rings 1\nseal win\npot x 700\npot x 1000\nring "
             "x 600 y 650\nwind 10\n"
             "rival master Li Bai\nrival-throw mouth 45 12.02\nrival-throw "
             "mouth 45 12.02\nrival-throw mouth 45 12.02\n");
    struct text text = solved_record(&trial);
    struct record record;
    struct match match;
    struct fault fault;

    HOLDS(record_parse(text.text, strlen(text.text), &record, &match, &fault),
          "%s", fault.text);
    ck_assert_int_eq(match_seals(&match), SEALS);
    ck_assert_int_gt(match.tally[1].score, 20);
    ck_assert_str_eq(record.seat[1].name, "Li Bai");
    HOLDS(strcmp(tidied(&record.trial).text, tidied(&trial).text) == 0, "%s",
          text.text);

    text.text[strlen(RECORD_MAGIC) + 1] = '1';
    ck_assert(
        !record_parse(text.text, strlen(text.text), &record, &match, &fault));
    CONTAINS(fault.text, "3: a trial needs format version 2");
}
END_TEST

START_TEST(the_solver_says_how_far_it_got_with_a_trial_that_has_no_solution)
{
    struct trial trial = read_trial(HEAD "seal hits 1\nseal run 3\nseal rings "
                                         "1\npot x 700\nring x 1500 y 700\n");

    ck_assert_int_eq(solver_solve(&trial).seals, 2);
}
END_TEST

START_TEST(a_seal_may_ask_for_no_more_than_the_scene_allows)
{
    static const struct {
        const char *seal, *scene;
        int most;
    } cases[] = {{"hits", "", 3},
                 {"run", "", 3},
                 {"ears", "", 0},
                 {"ears", "pot x 600", 3},
                 {"ears", "pot x 600 decoy", 0},
                 {"pots", "pot x 600\npot x 900 decoy", 2},
                 {"pots", "pot x 600\npot x 800\npot x 1000", 3},
                 {"gates", "", 0},
                 {"gates", "gate x 600 y 500", 3},
                 {"banks", "", 0},
                 {"banks", "drum x 600", 3},
                 {"double-banks", "", 0},
                 {"double-banks", "gong x 600 y 500", 3},
                 {"rings", "ring x 600 y 500", 1},
                 {"win", "", 0}};
    struct trial trial;
    struct fault fault;

    for (int i = 0; i < COUNT(cases); i++) {
        struct sentence text = sentence(
            HEAD "seal hits\nseal hits\nseal %s %d\npot x 1400 earless\n%s",
            cases[i].seal, cases[i].most + 1, cases[i].scene);

        HOLDS(!trial_parse(text.text, strlen(text.text), &trial, &fault), "%s",
              text.text);
        CONTAINS(
            fault.text,
            sentence(
                "8: the seal asks for %d, but this trial allows at most %d",
                cases[i].most + 1, cases[i].most)
                .text);
    }
}
END_TEST

#define THROW "rival-throw ear 1 5\n"

START_TEST(each_line_of_a_trial_has_its_limits)
{
    static const char *const cases[][2] = {
        {"arrows 7", "(1 to 6)"},
        {"arrows 1 1", "expected 'arrows"},
        {"arrows 1\narrows 1", "3: a second 'arrows'"},
        {"seal points 121", "(1 to 120)"},
        {"seal win 2", "(1 to 1)"},
        {"seal run 9", "(1 to 8)"},
        {"seal", "expected 'seal"},
        {"seal run 1 1", "expected 'seal"},
        {"title 1234567890123456789012345", "25 characters, and may have 24"},
        {"goal a\ngoal b", "3: a second 'goal'"},
        {"rival ghost", "expected 'rival"},
        {"rival ghost a\nrival ghost b", "3: a second 'rival'"},
        {"rival-throw ear 1", "expected 'rival-throw"},
        {"rival-throw ear 1 5 1 1", "expected 'rival-throw"},
        {"rival-throw ear 91 5", "angle 91"},
        {"rival-throw ear 1 16", "power 16"},
        {THROW THROW THROW THROW THROW THROW THROW, "8: more throws"},
        {"", "no 'title'"},
        {"title 123456789012345678901234", "no 'goal'"},
        {"title T\ngoal G", "no 'arrows'"},
        {THROW "title T\ngoal G\narrows 3\nvenue hall\npot x 900\n" SEALS_3,
         "2: no 'rival' line"},
        {"venue moon", "venue cannot be 'moon'"}};
    struct trial trial;
    struct fault fault;

    for (int i = 0; i < COUNT(cases); i++) {
        struct sentence text = sentence("touhu-trial 1\n%s", cases[i][0]);

        HOLDS(!trial_parse(text.text, strlen(text.text), &trial, &fault), "%s",
              text.text);
        CONTAINS(fault.text, cases[i][1]);
    }
}
END_TEST

SUITE(trial,
      each_shipped_trial_is_its_file_and_has_a_title_of_its_own_and_a_hint,
      a_file_as_people_save_it_is_the_same_trial,
      a_wrong_file_is_refused_with_its_line_and_cause,
      each_seal_counts_only_what_it_asks_for,
      a_solution_is_a_record_that_needs_nothing_else_to_be_thrown_again,
      the_solver_says_how_far_it_got_with_a_trial_that_has_no_solution,
      a_seal_may_ask_for_no_more_than_the_scene_allows,
      each_line_of_a_trial_has_its_limits)
