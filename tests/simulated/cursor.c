/* Input methods and screen readers follow the terminal's own cursor. */
#include <sys/stat.h>

#include "simulated/simulated.h"

struct resting {
    VTermPos at;
    bool is_shown;
};

static const char *
last_sent(const struct terminal *terminal, const char *bytes)
{
    const char *last = terminal->log.bytes, *end = last + terminal->log.length;

    for (const char *at = last;
         (at = memmem(at, (size_t)(end - at), bytes, strlen(bytes))); at++)
        last = at;
    return last;
}

static struct resting
cursor_after(struct terminal *terminal, const char *keys)
{
    struct resting cursor;

    terminal->whole_frames =
        false; /* the cursor moves after a frame's request */
    terminal_send(terminal, keys);
    terminal_run_for(terminal, SECONDS(terminal->setup.baud ? 20 : 1));
    vterm_state_get_cursorpos(vterm_obtain_state(terminal->vterm), &cursor.at);
    cursor.is_shown =
        last_sent(terminal, "\033[?25h") > last_sent(terminal, "\033[?25l");
    return cursor;
}

static uint32_t
glyph_at(struct terminal *terminal, VTermPos at)
{
    VTermScreenCell cell;

    vterm_screen_get_cell(vterm_obtain_screen(terminal->vterm), at, &cell);
    return cell.chars[0];
}

/* A slow link also sends requests between frames. */
START_TEST(the_cursor_rests_in_the_field_and_is_hidden_in_play)
{
    static const struct setup setups[] = {
        {.cols = 40, .rows = 12}, {.baud = 38400}, {.relay = RELAY_SCREEN}};

    for (int i = 0; i < COUNT(setups); i++) {
        struct terminal *terminal = begin_game(setups[i], "guest");

        for (int letter = 0; letter < 3; letter++) {
            struct resting cursor =
                cursor_after(terminal, letter == 1 ? "小" : "a");

            HOLDS(cursor.is_shown && glyph_at(terminal, cursor.at) == '_',
                  "setup %d: at %d, %d", i, cursor.at.col, cursor.at.row);
        }
        ck_assert(!cursor_after(terminal, "\r").is_shown);
        cursor_after(terminal, "\r");
        ck_assert(!cursor_after(terminal, "\r").is_shown);
        SHOWS(terminal, "Angle");
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(the_cursor_rests_on_the_chosen_row_of_every_list)
{
    static const struct {
        const char *arguments, *chosen;
        const char *chosen_in_ascii; /* if that differs */
    } lists[] = {{"", "The Journey", NULL},
                 {"settings", "Look", NULL},
                 {"trials", " 2", "The moon gate"},
                 {"scores", "Bo", NULL},
                 {"banquet", "Sit with the computer", NULL}};

    struct path shared = fresh_folder();

    ck_assert_int_eq(chmod(shared.text, 01777), 0);
    setenv("TOUHU_SCORES", shared.text, 1);
    post_as_guest("Ann", SOME_DAY, "OOxxxxxxxxxx", false);
    post_as_guest("Bo", SOME_DAY, "Oxxxxxxxxxxx", false);
    for (int i = 0; i < 2 * COUNT(lists); i++) {
        struct terminal *terminal =
            begin_game(PLAIN, sentence("%s %s", lists[i / 2].arguments,
                                       i % 2 ? "--ascii --no-color" : "")
                                  .text);
        struct resting cursor = cursor_after(terminal, "j\f");

        CONTAINS(terminal_text(terminal, cursor.at.row, 1),
                 i % 2 && lists[i / 2].chosen_in_ascii
                     ? lists[i / 2].chosen_in_ascii
                     : lists[i / 2].chosen);
        ck_assert_int_eq(cursor.is_shown, i % 2);
        terminal_free(terminal);
    }
}
END_TEST

SUITE(cursor, the_cursor_rests_in_the_field_and_is_hidden_in_play,
      the_cursor_rests_on_the_chosen_row_of_every_list)
