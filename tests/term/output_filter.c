#include "term/output_filter.h"
#include "support/support.h"

#define RED_ON_BLUE "\033[38;5;196m\033[48;5;17m"
#define RESET "\033[39;49m\033(B\033[m"

static void
expect_filtered(const char *from, const char *to)
{
    for (size_t split = 0; split <= strlen(from); split++) {
        struct output_filter filter = {0};
        struct buffer out = {0};

        output_filter_run(&filter, from, split, &out);
        output_filter_run(&filter, from + split, strlen(from) - split, &out);
        buffer_add(&out, "", 1);
        HOLDS(strcmp(out.bytes, to) == 0, "split at %zu gave %s", split,
              out.bytes);
        buffer_free(&out);
    }
}

START_TEST(only_what_changed_is_sent)
{
    expect_filtered(RED_ON_BLUE "a" RESET "\033[2;3H" RED_ON_BLUE
                                "b\033[31m\033[48;5;17mc",
                    "\033[38;5;196;48;5;17ma\033[2;3Hb\033[31mc");
    expect_filtered("\033[0;1;7m\017a\033[0;10;7mb\033[27mc",
                    "\033[1;7ma\033[0;7mb\033[0mc");
}
END_TEST

START_TEST(blanks_and_erasures_need_only_the_background)
{
    expect_filtered(RED_ON_BLUE "\033[K a",
                    "\033[48;5;17m\033[K \033[38;5;196ma");
}
END_TEST

START_TEST(a_repeat_is_spelt_out)
{
    expect_filtered("=\033[4b.", "=====.");
}
END_TEST

START_TEST(after_an_unknown_rendition_nothing_is_trimmed)
{
    expect_filtered("\033[1m\033[4ma\033[mb", "\033[1m\033[4ma\033[mb");
}
END_TEST

SUITE(output_filter, only_what_changed_is_sent,
      blanks_and_erasures_need_only_the_background, a_repeat_is_spelt_out,
      after_an_unknown_rendition_nothing_is_trimmed)
