/* A user's text on the screen: all of it, in rows that break where they should.
 */
#include "base/utf8.h"
#include "support/sitting.h"
#include "support/support.h"
#include "term/charset.h"
#include "widgets/hud.h"
#include "widgets/wrap.h"

#define SMALLEST                                                               \
    ((struct display){.cols = LEAST_COLS,                                      \
                      .rows = LEAST_ROWS,                                      \
                      .colours = 256,                                          \
                      .unicode = true})
#define SCENE                                                                  \
    "arrows 1\nseal hits\nseal run\nseal pots\nvenue hall\nwind 5\npot x "     \
    "1000\n"

struct long_text {
    char text[4096];
};

static struct canvas canvas;

static void
blank_canvas(struct display display)
{
    ck_assert(charset_choose_locale() && canvas_fit(&canvas, &display));
    canvas_clear(&canvas, 0, 0, display.cols, display.rows, INK_NIGHT);
}

/* The characters from `first` on, which are all different. */
static struct long_text
run_of(uint32_t first, int count)
{
    struct long_text run = {""};

    for (int i = 0; i < count; i++)
        utf8_append(run.text, sizeof run.text, first + (uint32_t)i);
    return run;
}

/* All that is drawn but the spaces, row after row. */
static struct long_text
drawn(void)
{
    struct long_text all = {""};

    for (int i = 0; i < canvas.grid.cols * canvas.grid.rows; i++) {
        const struct cell *cell = &canvas.grid.cells[i];
        const uint32_t codes[] = {cell->glyph, cell->marks[0], cell->marks[1]};

        for (int part = 0; part < COUNT(codes) && codes[part] > ' '; part++)
            utf8_append(all.text, sizeof all.text, codes[part]);
    }
    return all;
}

static struct long_text
wrapped(const char *text, int cols)
{
    struct long_text lines = {""};

    while (*text != '\0')
        text_append(lines.text, sizeof lines.text, "%s|",
                    wrap_line(&canvas, &text, cols).text);
    return lines;
}

static void
start_trial(struct display display, const char *title, const char *goal)
{
    struct path path = path_in(fresh_folder().text, "mine.trial");
    struct long_text file = {""};

    fresh_home();
    text_append(file.text, sizeof file.text,
                "touhu-trial 1\ntitle %s\ngoal %s\n" SCENE, title, goal);
    write_text(path.text, file.text);
    sitting_start(display, sentence("trial %s", path.text).text);
}

static void
expect_each_on_screen(const char *text)
{
    for (const char *next = text; *next != '\0';) {
        char character[8] = "";

        utf8_append(character, sizeof character, utf8_next(&next));
        CONTAINS(sitting_text(), character);
    }
}

START_TEST(the_longest_goal_is_shown_whole_in_the_smallest_window)
{
    struct long_text goal = run_of(U'丁', TRIAL_LINE_CHARACTERS);

    start_trial(SMALLEST, "T", goal.text);
    expect_each_on_screen(goal.text);
    sitting_end();
}
END_TEST

/* A title that fits neither the result nor the top line is left out. */
START_TEST(the_longest_title_is_shown_whole_inside_its_frame)
{
    struct display displays[] = {SMALLEST, PAINTED, SMALLEST, IN_LINES};
    struct long_text title = run_of(U'丁', TRIAL_TITLE_CHARACTERS);

    displays[2].colours = 8;
    for (int i = 0; i < COUNT(displays); i++) {
        start_trial(displays[i], title.text, "G");
        sitting_throw((struct launch){450, 600});
        CONTAINS(sitting_text(), "No seal this time");
        if (!canvas_is_painted(&ui.canvas)) {
            CONTAINS(sitting_text(), "╭");
            CONTAINS(sitting_text(), "╮");
        }
        if (displays[i].cols > LEAST_COLS || strstr(sitting_text(), "丁"))
            expect_each_on_screen(title.text);
        sitting_end();
    }
}
END_TEST

START_TEST(a_notice_with_long_words_keeps_its_end)
{
    char notice[sizeof ui.notice.text] = "", letters[sizeof notice] = "";

    for (int word = 0; word < 18; word++) {
        text_append(notice, sizeof notice, "%021d ", word);
        text_append(letters, sizeof letters, "%021d", word);
    }
    blank_canvas(SMALLEST);
    hud_notice(&canvas, notice, 0);
    HOLDS(strcmp(drawn().text, letters) == 0, "%s", drawn().text);
}
END_TEST

START_TEST(lines_break_between_words_and_never_before_a_stop)
{
    static const char *const cases[][2] = {
        {"one two three", "one two|three|"},
        {"exactly8 and", "exactly8|and|"},
        {"/a/very/long/path", "/a/very/|long/pat|h|"},
        {"一二三四五六", "一二三四|五六|"},
        {"一二三四。五", "一二三|四。五|"},
        {"一二三「四」", "一二三|「四」|"},
        {"一二三Enter", "一二三|Enter|"}};

    blank_canvas(PAINTED);
    for (int i = 0; i < COUNT(cases); i++) {
        struct long_text lines = wrapped(cases[i][0], 8);

        ck_assert_str_eq(lines.text, cases[i][1]);
    }
}
END_TEST

START_TEST(a_line_longer_than_a_sentence_loses_nothing)
{
    char text[400] = "", joined[sizeof text] = "";

    blank_canvas(PAINTED);
    while (utf8_append(text, sizeof text, U'壶'))
        continue;
    for (const char *rest = text; *rest != '\0';)
        text_append(joined, sizeof joined, "%s",
                    wrap_line(&canvas, &rest, 300).text);
    ck_assert_str_eq(joined, text);
}
END_TEST

START_TEST(no_row_starts_with_a_closing_mark_or_ends_with_an_opening_one)
{
    static const char *const pairs[][2] = {
        {"【", "】"}, {"〈", "〉"}, {"〔", "〕"}, {"［", "］"},
        {"“", "”"},   {"‘", "’"},   {"[", "]"},   {"(", "……"},
        {"« ", " »"}, {"(", " !"},  {"〖", "々"}, {"｛", "％"}};

    blank_canvas(PAINTED);
    for (int i = 0; i < COUNT(pairs); i++) {
        const char *open = pairs[i][0], *close = pairs[i][1];
        struct sentence text = sentence("一二三四五%s辛壬%s癸子", open, close);

        for (int cols = 8; cols <= 24; cols++) {
            struct long_text rows = wrapped(text.text, cols);

            LACKS(rows.text, sentence("|%s", close + strspn(close, " ")).text);
            LACKS(rows.text,
                  sentence("%.*s|", (int)strcspn(open, " "), open).text);
        }
    }
    CONTAINS(wrapped("一二三四五六七八九十甲乙丙丁戊己庚【辛壬】癸子丑寅卯", 40)
                 .text,
             "【辛|壬】");
    CONTAINS(wrapped("abcdefgh)", 8).text, "abcdefg|h)|");
}
END_TEST

START_TEST(a_row_never_ends_inside_a_character)
{
    static const char *const characters[] = {"🧙\u200d♂\ufe0f", "👍🏽",
                                             "🇳🇿", "か\u3099", "कि"};

    blank_canvas(PAINTED);
    for (int i = 0; i < COUNT(characters); i++)
        for (int cols = 4; cols <= 12; cols++)
            CONTAINS(
                wrapped(sentence("一二三%s四", characters[i]).text, cols).text,
                characters[i]);
}
END_TEST

START_TEST(joiners_shape_letters_and_never_move_the_rest_of_the_row)
{
    static const char *const cases[][2] = {
        {"می\u200cروم", "می\u200cروم"},
        {"ශ්\u200dර", "ශ්\u200dර"},
        {"🧙\u200d♂\ufe0f!", "🧙♂!"},
        {"葛\U000e0100城", "葛城"},
        {"🏴\U000e0067\U000e0062\U000e007f.", "🏴."}};

    for (int i = 0; i < COUNT(cases); i++) {
        blank_canvas(PAINTED);
        ck_assert_int_eq(canvas_text(&canvas, 0, 0, INK_TEXT, cases[i][0]),
                         canvas_text_width(&canvas, cases[i][1]));
        HOLDS(strcmp(drawn().text, cases[i][1]) == 0, "%s", drawn().text);
    }
    blank_canvas((struct display){.cols = 80, .rows = 24});
    canvas_text(&canvas, 0, 0, INK_TEXT, "a\u200cb");
    HOLDS(strcmp(drawn().text, "ab") == 0, "%s", drawn().text);
}
END_TEST

START_TEST(a_plaque_has_its_words_midway_between_top_and_bottom)
{
    for (int form = 0; form < 6; form++) {
        int cols = 80 << form / 2, top = -1, words = -1, bottom = -1;

        blank_canvas((struct display){cols, cols * 3 / 10, form % 2 ? 256 : 8,
                                      .unicode = true});
        hud_plaque(&canvas, "", "X", PLAQUE_GRAND);
        for (int i = 0; i < cols * canvas.grid.rows; i++) {
            if (!canvas_is_covered(&canvas, i % cols, i / cols))
                continue;
            bottom = i / cols;
            if (top < 0)
                top = bottom;
            if (canvas.grid.cells[i].glyph == 'X')
                words = bottom;
        }
        ck_assert_int_gt(words, top);
        ck_assert_int_eq(bottom - words, words - top);
    }
}
END_TEST

SUITE(text, lines_break_between_words_and_never_before_a_stop,
      a_line_longer_than_a_sentence_loses_nothing,
      the_longest_goal_is_shown_whole_in_the_smallest_window,
      the_longest_title_is_shown_whole_inside_its_frame,
      a_notice_with_long_words_keeps_its_end,
      no_row_starts_with_a_closing_mark_or_ends_with_an_opening_one,
      a_row_never_ends_inside_a_character,
      joiners_shape_letters_and_never_move_the_rest_of_the_row,
      a_plaque_has_its_words_midway_between_top_and_bottom)
