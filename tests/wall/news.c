/* The news, and the address book that remembers it. */
#include "support/challenges.h"
#include "support/support.h"
#include "widgets/challenge_words.h"

#define MISSES "xxxxxxxxxxxx"
#define HALF "OOOOOOxxxxxx"
#define ALL "OOOOOOOOOOOO"

static struct home mei, bo;
static struct contact to_mei, to_bo;

static void
begin(void)
{
    make_boxes(fresh_shared_folder().text);
    mei = home_of_guest("Mei");
    bo = home_of_guest("Bo");
    to_mei = contact_of_home(&mei);
    to_bo = contact_of_home(&bo);
}

static void
check_news(const struct home *reader, bool marks_read, const char *expected)
{
    struct sentence lines = {""};
    struct news news = {0};
    struct wall wall;

    wall_open(&wall, reader, getenv("TOUHU_SCORES"), true, NOON);
    ck_assert(!mail_list_more(&wall.mail));
    news_gather(&wall, getenv("TOUHU_SCORES"), &news, MOST_NEWS);
    ck_assert(!marks_read ||
              book_save(&wall.book, reader, SOME_DAY, IGNORE_FAULT));
    wall_close(&wall);
    for (int i = 0; i < news.count; i++)
        text_append(lines.text, sizeof lines.text, "%s\n",
                    news_words(&news.items[i], SOME_DAY).text);
    /* The account that hosts the guests is whichever runs the tests. */
    for (char *host; (host = strchr(lines.text, '@')) != NULL;)
        memmove(host, strchr(host, ')'), strlen(strchr(host, ')')) + 1);
    ck_assert_str_eq(lines.text, expected);
}

static void
check_tally(const struct home *home, const struct contact *other, int won,
            int lost, int tied)
{
    struct address_book book;

    book_load(&book, home);

    const struct book_entry *entry = book_find(&book, other);

    HOLDS(entry != NULL, "no tally");
    ck_assert(entry->meetings[MEETING_WON] == won &&
              entry->meetings[MEETING_LOST] == lost &&
              entry->meetings[MEETING_TIED] == tied);
}

START_TEST(news_stays_until_it_is_read_and_both_tallies_agree)
{
    begin();

    uint64_t hash = send_game(&mei, MODE_MATCH, HALF, &to_bo);

    check_news(&mei, true, "");
    check_news(&bo, false, "Mei (guest) challenges you: Room match\n");
    check_news(&bo, true, "Mei (guest) challenges you: Room match\n");
    check_news(&bo, true, "");
    answer_challenge(&bo, hash, ALL);
    hash = send_game(&bo, MODE_JOURNEY, "OOOOOOOOOO", &to_mei);
    check_news(&mei, true,
               "Bo (guest) beat your Room match, and sent one back\n");
    check_news(&mei, true, "");
    answer_challenge(&mei, hash, "xOOOOOOOOOO");
    check_news(&bo, true, "Mei (guest) fell short of your Stage 1\n");
    answer_challenge(&bo, send_game(&mei, MODE_MATCH, HALF, &to_bo), HALF);
    check_news(&mei, true, "Bo (guest) tied with your Room match\n");
    check_tally(&mei, &to_bo, 0, 2, 1);
    check_tally(&bo, &to_mei, 2, 0, 1);
}
END_TEST

START_TEST(only_the_first_answer_counts_even_from_a_wiped_home)
{
    begin();

    uint64_t hash = send_game(&mei, MODE_MATCH, HALF, &to_bo);

    answer_challenge(&bo, hash, MISSES);
    remove_tree(bo.path);
    answer_challenge(&bo, hash, ALL);
    check_news(&mei, true, "Bo (guest) fell short of your Room match\n");
    check_tally(&mei, &to_bo, 1, 0, 0);
}
END_TEST

START_TEST(an_untimed_game_cannot_beat_a_timed_one_but_can_lose)
{
    uint64_t hash;

    begin();

    struct record game = game_of(&mei, MODE_MATCH, ALL);

    game.untimed = true;
    ck_assert(try_to_send(&mei, &game, &to_bo, NOON, &hash, IGNORE_FAULT));
    answer_challenge(&bo, hash, HALF);
    check_news(&mei, true, "Bo (guest) answered your Room match\n");
    check_tally(&bo, &to_mei, 0, 0, 0);
    game = game_of(&mei, MODE_MATCH, MISSES);
    game.untimed = true;
    ck_assert(try_to_send(&mei, &game, &to_bo, NOON, &hash, IGNORE_FAULT));
    answer_challenge(&bo, hash, HALF);
    check_tally(&bo, &to_mei, 1, 0, 0);
}
END_TEST

START_TEST(all_answers_to_one_challenge_share_a_line_and_the_muted_have_none)
{
    struct address_book book;

    begin();

    uint64_t hash = send_game(&mei, MODE_MATCH, HALF, EVERYONE);

    book_load(&book, &mei);
    book_set_muted(&book, &to_bo, true);
    ck_assert(book_save(&book, &mei, SOME_DAY, IGNORE_FAULT));
    answer_challenge(&bo, hash, ALL);
    send_game(&bo, MODE_MATCH, HALF, &to_mei);
    check_news(&mei, false, "");
    for (int i = 0; i < 3; i++) {
        struct home other = home_of_guest(sentence("Lan %d", i).text);

        answer_challenge(&other, hash, MISSES);
    }

    struct news news = {0};
    struct wall wall;

    wall_read(&wall, &mei, getenv("TOUHU_SCORES"), NOON);
    news_gather(&wall, getenv("TOUHU_SCORES"), &news, MOST_NEWS);
    wall_close(&wall);
    ck_assert_int_eq(news.count, 1);
    CONTAINS(news_words(news.items, SOME_DAY).text,
             "and 2 more answered your Room match");
}
END_TEST

START_TEST(a_past_daily_is_news_once_and_only_among_others)
{
    begin();
    save_game(&mei, MODE_DAILY, SOME_DAY - 1, HALF);
    check_news(&mei, false, "");
    post_as_guest("Lan", SOME_DAY - 1, ALL, false);
    post_as_guest("Yun", SOME_DAY - 1, MISSES, false);
    post_as_guest("Untimed", SOME_DAY - 1, ALL, true);
    check_news(&mei, true, "Yesterday: 2nd of 3\n");
    check_news(&mei, true, "");
}
END_TEST

START_TEST(places_have_their_english_endings)
{
    static const struct {
        int place;
        const char *words;
    } cases[] = {{1, "1st of"},   {3, "3rd of"},   {4, "4th of"},
                 {11, "11th of"}, {12, "12th of"}, {22, "22nd of"},
                 {0, "100+ of"}};

    for (int i = 0; i < COUNT(cases); i++)
        CONTAINS(placing_words((struct placing){cases[i].place, 200}).text,
                 cases[i].words);
}
END_TEST

START_TEST(a_full_book_fits_its_file_and_keeps_old_rivals_and_the_muted)
{
    struct address_book book = {0};

    begin();
    book_set_muted(&book, &to_bo, true);
    for (int i = 0; i < 2; i++)
        book_count(&book, (struct note){(uint64_t)i, 2, SOME_DAY}, &to_mei,
                   MEETING_LOST);
    for (int i = 0; i < 2 * BOOK_MOST_NOTES; i++) {
        struct contact other =
            contact_of(4000000000 + i, "𠀀𠀀𠀀𠀀𠀀𠀀𠀀𠀀𠀀𠀀𠀀𠀀𠀀𠀀𠀀𠀀");

        book_count(&book, (struct note){(uint64_t)i, 1, SOME_DAY}, &other,
                   MEETING_WON);
    }
    ck_assert(book_save(&book, &mei, SOME_DAY, IGNORE_FAULT));
    book_load(&book, &mei);
    ck_assert(!book.is_damaged && book.entry_count == BOOK_MOST_ENTRIES &&
              book.note_count == BOOK_MOST_NOTES);
    ck_assert(book_find(&book, &to_mei) != NULL && book_mutes(&book, &to_bo) &&
              book_has_note(&book, 2 * BOOK_MOST_NOTES - 1, 1));
}
END_TEST

START_TEST(a_damaged_book_is_set_aside_and_a_newer_one_is_left_alone)
{
    struct address_book book;
    struct fault fault;

    begin();
    ck_assert(home_write(&mei, ADDRESS_BOOK_FILE,
                         sentence("touhu-contacts 1\njunk\ncontact %016" PRIx64
                                  " 5 1 2 3 unmuted\n",
                                  contact_id(&(struct contact){.uid = 5}))
                             .text,
                         &fault));
    book_load(&book, &mei);
    book_set_muted(&book, &to_bo, true);
    ck_assert(book_save(&book, &mei, SOME_DAY, &fault));
    ck_assert_int_eq(count_files(mei.path), 2);
    check_tally(&mei, &(struct contact){5, ""}, 1, 2, 3);
    ck_assert(
        home_write(&mei, ADDRESS_BOOK_FILE, "touhu-contacts 2\n", &fault));
    book_load(&book, &mei);
    book_set_muted(&book, &to_bo, true);
    ck_assert(!book_save(&book, &mei, SOME_DAY, &fault));
    CONTAINS(fault.text, "newer touhu");
}
END_TEST

SUITE(news, news_stays_until_it_is_read_and_both_tallies_agree,
      only_the_first_answer_counts_even_from_a_wiped_home,
      an_untimed_game_cannot_beat_a_timed_one_but_can_lose,
      all_answers_to_one_challenge_share_a_line_and_the_muted_have_none,
      a_past_daily_is_news_once_and_only_among_others,
      places_have_their_english_endings,
      a_full_book_fits_its_file_and_keeps_old_rivals_and_the_muted,
      a_damaged_book_is_set_aside_and_a_newer_one_is_left_alone)
