/* Reading what people write: lines, numbers, characters and languages. */
#include "base/language.h"
#include "base/lines.h"
#include "base/name.h"
#include "base/translate.h"
#include "base/typed.h"
#include "base/unicode.h"
#include "base/utf8.h"
#include "support/support.h"

static struct fault fault;

/* Each line as "NUMBER:word|word ". A garbled one ends with '!'. */
static struct sentence
split(struct lines lines)
{
    struct sentence all = {""};
    struct line line;

    while (lines_next(&lines, &line)) {
        text_append(all.text, sizeof all.text, "%d", lines.number);
        for (int i = 0; i < line.words; i++)
            text_append(all.text, sizeof all.text, "%c%s", i > 0 ? '|' : ':',
                        line.word[i]);
        text_append(all.text, sizeof all.text, "%s ", line.garbled ? "!" : "");
    }
    return all;
}

START_TEST(only_typed_lines_are_split_at_punctuation)
{
    static const char *const cases[][3] = {
        /* The text, as the game's own, and as typed. */
        {"a=b:c,d;e\"f'g", "1:a=b:c,d;e\"f'g ", "1:a|b|c|d|e|f|g "},
        {"a\tb\u00a0c\u200bd\u3000e\ufefff", "1:a|b|c|d|e|f ",
         "1:a|b|c|d|e|f "},
        {"a\r\n\rb\n--\n---\n--- c\n---d", "1:a 3:b 4:-- 6:---|c 7:---d ",
         "1:a 3:b 4:-- 6:---|c 7:---d "},
        {"```c\n~~~ a b\nc~~~\nd```e", "2:a|b 3:c~~~ 4:d|e ",
         "2:a|b 3:c~~~ 4:d|e "},
        {"a_b c_d #e\nf", "1:a_b|c_d|#e 2:f ", "1:a-b|c_d 2:f "},
        {"0,9 a,1 1,a 1,", "1:0,9|a,1|1,a|1, ", "1:0,9|a|1|1|a|1 "},
        {"2 s 3. ms a s 4 x", "1:2|s|3.|ms|a|s|4|x ", "1:2s|3.ms|a|s|4|x "},
        {"ａ\u00adb é", "1:ａ\u00adb|é ", "1:ab|é "},
    };

    for (int i = 0; i < COUNT(cases); i++) {
        const char *text = cases[i][0];
        struct sentence plain = split(lines_begin(text, strlen(text)));
        struct sentence typed = split(lines_begin_typed(text, strlen(text)));

        ck_assert_str_eq(plain.text, cases[i][1]);
        ck_assert_str_eq(typed.text, cases[i][2]);
    }
}
END_TEST

static bool
is_garbled(const char *text, size_t length)
{
    struct lines lines = lines_begin(text, length);
    struct line line;

    ck_assert(lines_next(&lines, &line));
    return line.garbled;
}

START_TEST(a_line_is_garbled_by_a_nul_or_one_byte_or_word_too_many)
{
    char text[LINE_SIZE];

    ck_assert(is_garbled("a\0b", 3) && is_garbled("\0", 1));
    memset(text, 'x', sizeof text);
    ck_assert(!is_garbled(text, 319) && is_garbled(text, 320));
    for (size_t i = 1; i < sizeof text; i += 2)
        text[i] = ' ';
    ck_assert(!is_garbled(text, 80) && is_garbled(text, 81));
}
END_TEST

START_TEST(a_first_line_gives_its_version_or_the_cause)
{
    static const struct {
        const char *text;
        int version;
        const char *cause;
    } cases[] = {
        {"magic 1", 1, ""},
        {"\nMAGIC: 2", 2, ""},
        {"magic 3", 0, "version 3 needs a newer touhu (this one knows 2)"},
        {"magic 0", 0, "out of range"},
        {"magic", 0, "not a magic file"},
        {"magic 1 1", 0, "not a magic file"},
        {"\376\377m", 0, "UTF-16"}};

    for (int i = 0; i < COUNT(cases); i++) {
        struct lines lines = lines_begin(cases[i].text, strlen(cases[i].text));

        ck_assert_int_eq(lines_take_version(&lines, "magic", 2, &fault),
                         cases[i].version);
        CONTAINS(fault.text, cases[i].cause);
    }
}
END_TEST

START_TEST(every_word_for_a_unit_or_a_switch_is_known)
{
    static const char *const units[][8] = {
        [UNIT_NONE] = {"m", ""},
        [UNIT_MILLISECONDS] = {"MS", "msec", "milliseconds", "毫秒"},
        [UNIT_SECONDS] = {"s", "sec", "secs", "seconds", "秒"},
        [UNIT_DEGREES] = {"deg", "degree", "degrees", "°", "º", "˚", "度"},
        [UNIT_PER_CENT] = {"%", "percent"}};
    static const char *const switches[][2] = {{"off", "ON"},     {"no", "yes"},
                                              {"false", "true"}, {"0", "1"},
                                              {"关", "开"},      {"關", "開"}};

    for (int unit = 0; unit < COUNT(units); unit++)
        for (const char *const *word = units[unit]; *word != NULL; word++)
            HOLDS((int)typed_unit(*word) == unit, "%s", *word);
    for (int i = 0; i < COUNT(switches); i++)
        HOLDS(typed_switch(switches[i][0]) == 0 &&
                  typed_switch(switches[i][1]) == 1,
              "%s", switches[i][0]);
    ck_assert_int_eq(typed_switch("2"), -1);
}
END_TEST

START_TEST(a_typed_character_has_a_plain_form)
{
    static const uint32_t cases[][2] = {
        {U'Ａ', 'A'}, {U'²', U'²'}, {U'٠', '0'},  {U'९', '9'},
        {U'𝟗', '9'},  {U'𝟙', '1'},  {U'«', '"'},  {U'»', '"'},
        {U'„', '"'},  {U'「', '"'}, {U'」', '"'}, {U'。', '.'},
        {U'、', ','}, {U'—', '-'},  {0x200e, 0},  {U'é', U'é'}};

    for (int i = 0; i < COUNT(cases); i++)
        ck_assert_uint_eq(typed_plain(cases[i][0]), cases[i][1]);
}
END_TEST

/* Each range holds at both its ends, and not just outside them. */
static void
expect_ranges(bool (*holds)(uint32_t), const uint32_t (*ranges)[2], int count)
{
    for (int i = 0; i < count; i++)
        HOLDS(!holds(ranges[i][0] - 1) && holds(ranges[i][0]) &&
                  holds(ranges[i][1]) && !holds(ranges[i][1] + 1),
              "from U+%04X", (unsigned)ranges[i][0]);
}

static bool
may_start_a_name(uint32_t code)
{
    char name[8] = "";

    return utf8_append(name, sizeof name, code) && name_check(name, &fault);
}

/* Stored records must stay valid, so these may never change. */
START_TEST(the_characters_that_a_record_may_hold_are_fixed)
{
    static const uint32_t printable[][2] = {
        {0x20, 0x7e},     {0xa0, 0xac},     {0xae, 0x61b},
        {0x61d, 0x200a},  {0x2010, 0x2027}, {0x202f, 0x205f},
        {0x2070, 0xfefe}, {0xff00, 0xffef}, {0x10000, 0xdffff}};
    static const uint32_t shapers[][2] = {{0x200c, 0x200d},
                                          {0xfe00, 0xfe0f},
                                          {0xe0020, 0xe007f},
                                          {0xe0100, 0xe01ef}};
    static const uint32_t letters[][2] = {
        {'0', '9'},         {'A', 'Z'},         {'a', 'z'},
        {0xc0, 0xd6},       {0xd8, 0xf6},       {0xf8, 0x2ff},
        {0x370, 0x115e},    {0x1161, 0x167f},   {0x1681, 0x17b3},
        {0x17b6, 0x180a},   {0x1810, 0x1fff},   {0x2c00, 0x2dff},
        {0x3005, 0x3007},   {0x3021, 0x3163},   {0xf900, 0xfdff},
        {0xfe70, 0xfefe},   {0xff21, 0xff9f},   {0xffa1, 0xffef},
        {0x10000, 0x1cfff}, {0x1d400, 0x1efff}, {0x20000, 0xdffff}};

    expect_ranges(utf8_is_printable, printable, COUNT(printable));
    expect_ranges(unicode_is_shaper, shapers, COUNT(shapers));
    expect_ranges(may_start_a_name, letters, COUNT(letters));
}
END_TEST

START_TEST(a_character_is_counted_and_described_as_a_reader_sees_it)
{
    static const struct {
        uint32_t code;
        const char *text;
    } cases[] = {{' ', "' '"},        {'~', "'~'"},       {0x7f, "U+007F"},
                 {0x301, "U+0301"},   {0x3164, "U+3164"}, {0x3000, "U+3000"},
                 {U'é', "é (U+00E9)"}};

    for (int i = 0; i < COUNT(cases); i++) {
        struct sentence described = unicode_describe(cases[i].code);

        ck_assert_str_eq(described.text, cases[i].text);
    }
    ck_assert_int_eq(unicode_count_characters("\u0301e\u0301壶"), 2);
    ck_assert(unicode_starts_with_emoji("😀a") &&
              !unicode_starts_with_emoji("a😀"));
}
END_TEST

START_TEST(names_are_compared_and_stored_in_one_form)
{
    static const uint32_t marks[][2] = {
        {U'’', '\''},     {U'‘', '\''},     {U'ʼ', '\''}, {U'‧', NAME_DOT},
        {U'•', NAME_DOT}, {U'∙', NAME_DOT}, {'a', 'a'}};

    for (int i = 0; i < COUNT(marks); i++)
        ck_assert_uint_eq(name_usual_mark(marks[i][0]), marks[i][1]);
    ck_assert(name_equal("AZ", "az") && !name_equal("@", "`") &&
              !name_equal("[", "{"));
    ck_assert(!name_equal("a", "ab") && !name_equal("ab", "a"));
    ck_assert(name_check("a_b.c", &fault) && !name_check("a\u034f", &fault));
    ck_assert_uint_eq(name_hash(""), 0);
}
END_TEST

START_TEST(the_language_follows_the_environment_as_gettext_would)
{
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES",
                                            "LANG"};
    static const char *const cases[][5] = {
        {"", "", "", "zh_SG@x", "zh_CN"},
        {"", "", "zh_TW", "zh_CN", "zh_TW"},
        {"", "en_GB", "zh_TW", "zh_CN", "en"},
        {"fr:zh-Hant:en", "", "", "en_US", "zh_TW"},
        {"fr:", "", "", "zh_CN", "zh_CN"},
        {"zh", "C", "", "", "en"},
        {"zh", "POSIX", "", "", "en"},
        {"", "", "", "fr_FR", "en"}};

    for (int i = 0; i < COUNT(cases); i++) {
        for (int j = 0; j < COUNT(variables); j++)
            setenv(variables[j], cases[i][j], 1);
        ck_assert_str_eq(language_of_environment(ENGLISH, false)->code,
                         cases[i][4]);
    }
}
END_TEST

START_TEST(the_languages_take_turns_and_english_comes_back)
{
    const struct language *language = language_after(ENGLISH);

    for (; language != ENGLISH; language = language_after(language)) {
        language_use(language);
        ck_assert(language_in_use() == language &&
                  language_named(language->name) == language);
        ck_assert_str_ne(translate("out of memory"), "out of memory");
        ck_assert_str_eq(translate("in no catalogue"), "in no catalogue");
    }
    language_use(ENGLISH);
    ck_assert_ptr_null(language_look_up("out of memory", 1));
    for (int count = 0; count <= 2; count++)
        ck_assert_str_eq(translate_count("one", "many", count),
                         count == 1 ? "one" : "many");
    ck_assert(language_named("fr") == NULL &&
              language_named("zh_TW x") == NULL);
}
END_TEST

SUITE(words, only_typed_lines_are_split_at_punctuation,
      a_line_is_garbled_by_a_nul_or_one_byte_or_word_too_many,
      a_first_line_gives_its_version_or_the_cause,
      every_word_for_a_unit_or_a_switch_is_known,
      a_typed_character_has_a_plain_form,
      the_characters_that_a_record_may_hold_are_fixed,
      a_character_is_counted_and_described_as_a_reader_sees_it,
      names_are_compared_and_stored_in_one_form,
      the_language_follows_the_environment_as_gettext_would,
      the_languages_take_turns_and_english_comes_back)
