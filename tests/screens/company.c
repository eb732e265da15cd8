/* What the screens show when other players come, go and cheer. */
#include "banquet/table.h"
#include "support/sitting.h"
#include "support/support.h"

#define SHOWS(text) CONTAINS(sitting_text(), text)
#define TICK MILLISECONDS(100)

static struct banquet_table first_friend, second_friend;
static struct banquet_table *const friends[] = {&first_friend, &second_friend};
static int friend_count;

static void
begin(const char *arguments)
{
    fresh_home();
    fresh_shared_folder();
    sitting_start(IN_LINES, arguments);
}

static void
pass_time(nanos time)
{
    for (; time > 0; time -= TICK) {
        sitting_wait(TICK);
        for (int i = 0; i < LESSER(friend_count, COUNT(friends)); i++)
            table_poll(friends[i], false, ui.clock);
    }
}

static void
seat_friend(const char *table)
{
    const struct identity wen = {{geteuid(), 7 + (uint64_t)friend_count},
                                 .guest = "Wen"};
    struct fault fault;

    *friends[friend_count] = (struct banquet_table){0};
    HOLDS(table_join(friends[friend_count++], getenv("TOUHU_SCORES"), table,
                     &wen, false, ui.clock, &fault),
          "%s", fault.text);
    pass_time(SECONDS(3));
}

static void
friends_leave(void)
{
    while (friend_count > 0)
        table_leave(friends[--friend_count], ui.clock);
}

START_TEST(a_cheer_goes_after_three_seconds)
{
    begin("banquet Cup");
    seat_friend("Cup");
    table_cheer(friends[0], 0, ui.clock);
    pass_time(SECONDS(2));
    SHOWS("Wen: Well thrown!");
    pass_time(SECONDS(3));
    LACKS(sitting_text(), "Well thrown!");
    friends_leave();
}
END_TEST

START_TEST(the_chosen_table_stays_chosen_when_another_opens)
{
    static const char *const tables[] = {"Cup", "Plum"};

    /* In one of the two orders, the new table is listed above the old. */
    for (int first = 0; first < 2; first++) {
        begin("banquet");
        seat_friend(tables[first]);
        seat_friend(tables[1 - first]);
        SHOWS(tables[1 - first]);
        sitting_press('\r');
        pass_time(SECONDS(1));
        SHOWS(sentence("Table %s", tables[first]).text);
        friends_leave();
    }
}
END_TEST

START_TEST(w_watches_a_table_and_takes_no_seat)
{
    begin("banquet");
    sitting_press('w');
    SHOWS("Nobody is here yet");
    seat_friend("Cup");
    sitting_press('w');
    pass_time(SECONDS(3));
    SHOWS("Ready 0/1");
    friends_leave();
}
END_TEST

SUITE(company, a_cheer_goes_after_three_seconds,
      the_chosen_table_stays_chosen_when_another_opens,
      w_watches_a_table_and_takes_no_seat)
