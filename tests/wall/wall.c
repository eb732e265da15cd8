/* Sending challenges, and what the wall makes of the shared folder. */
#include <fcntl.h>
#include <glob.h>

#include "formats/record_text.h"
#include "formats/shot_edit.h"
#include "formats/throws_code.h"
#include "support/challenges.h"
#include "support/support.h"
#include "wall/codes.h"
#include "wall/computer.h"
#include "wall/people.h"

#define MISSES "xxxxxxxxxxxx"
#define HALF "OOOOOOxxxxxx"

static struct path shared;
static struct home mei, bo, lan;
static struct contact to_bo;

static void
begin(bool has_boxes)
{
    shared = fresh_shared_folder();
    if (has_boxes)
        make_boxes(shared.text);
    mei = home_of_guest("Mei");
    bo = home_of_guest("Bo");
    lan = home_of_guest("Lan");
    to_bo = contact_of_home(&bo);
}

/* Lists the people's rows as "SENDER>ADDRESSEE:ANSWERS". */
static struct sentence
wall_at(const struct home *reader, int64_t now)
{
    struct sentence rows = {""};
    struct wall wall;

    wall_read(&wall, reader, shared.text, now);
    wall_gather_all(&wall);
    for (struct wall_row *row = wall.rows; row < wall.rows + wall.count;
         row++) {
        wall_complete_row(&wall, row);
        if (row->part != WALL_COMPUTERS)
            text_add_to_list(&rows, sentence("%s>%s:%d", row->sender.guest,
                                             row->addressee.guest, row->answers)
                                        .text);
    }
    wall_close(&wall);
    return rows;
}

#define WALL_IS(reader, rows)                                                  \
    HOLDS(strcmp(wall_at(reader, NOON).text, rows) == 0, "the wall has '%s'",  \
          wall_at(reader, NOON).text)

/* With no boxes, a letter is in the shared folder itself. */
static struct path
only_letter(const char *pattern)
{
    struct path path = {""};
    glob_t found;

    ck_assert(glob(path_in(shared.text, pattern).text, 0, NULL, &found) == 0 &&
              found.gl_pathc == 1);
    text_append(path.text, sizeof path.text, "%s", found.gl_pathv[0]);
    globfree(&found);
    return path;
}

static void
replace_in(struct path path, const char *old, const char *new)
{
    char text[RECORD_TEXT_SIZE] = "";
    struct file file;

    ck_assert(file_read(path.text, &file) == 0);
    CONTAINS(file.text, old);

    const char *found = strstr(file.text, old);

    text_append(text, sizeof text, "%.*s%s%s", (int)(found - file.text),
                file.text, new, found + strlen(old));
    write_text(path.text, text);
    utimensat(AT_FDCWD, path.text,
              (struct timespec[]){file.status.st_mtim, file.status.st_mtim}, 0);
}

static void
refuses(const struct home *sender, struct record game,
        const struct contact *addressee, const char *cause)
{
    struct fault fault;

    ck_assert(
        !try_to_send(sender, &game, addressee, NOON, &(uint64_t){0}, &fault));
    CONTAINS(fault.text, cause);
}

START_TEST(each_player_sees_their_own_and_the_pinned_with_or_without_boxes)
{
    for (int has_boxes = 0; has_boxes < 2; has_boxes++) {
        begin(has_boxes);

        uint64_t pinned = send_game(&lan, MODE_JOURNEY, "OOOOOOOOOO", EVERYONE);

        answer_challenge(&bo, send_game(&mei, MODE_MATCH, HALF, &to_bo),
                         MISSES);
        answer_challenge(&bo, pinned, "@OOOOOOOOO");
        answer_challenge(&mei, pinned, "xOOOOOOOOOO");
        WALL_IS(&bo, "Mei>Bo:1, Lan>:2");
        WALL_IS(&mei, "Lan>:2, Mei>Bo:1");
        WALL_IS(&lan, "Lan>:2");
        ck_assert_int_eq(count_files(shared.text), has_boxes ? 1 : 5);
    }
}
END_TEST

START_TEST(a_code_opens_only_for_those_it_was_sent_to)
{
    struct challenge found;
    struct fault fault;
    struct wall wall;

    begin(true);

    struct sentence code =
        challenge_code(send_game(&mei, MODE_MATCH, HALF, &to_bo));

    wall_read(&wall, &lan, shared.text, NOON);
    ck_assert(!wall_find_code(&wall, code.text, &found, &fault));
    CONTAINS(fault.text, "that challenge is for Bo (guest@");
    wall_close(&wall);
}
END_TEST

START_TEST(a_challenge_expires_by_when_it_was_posted)
{
    const int64_t month = (int64_t)MOST_CHALLENGE_DAYS * SECONDS_PER_DAY;
    struct wall wall;

    begin(false);

    struct record old = game_of(&mei, MODE_MATCH, HALF);

    old.began -= 2 * month;
    ck_assert(
        try_to_send(&mei, &old, EVERYONE, NOON, &(uint64_t){0}, IGNORE_FAULT));
    ck_assert_int_gt(strlen(wall_at(&bo, NOON + month - 1).text), 0);
    ck_assert_int_eq(strlen(wall_at(&bo, NOON + month).text), 0);
    ck_assert_int_eq(strlen(wall_at(&bo, NOON - month).text), 0);
    wall_read(&wall, &mei, shared.text, NOON + month);
    ck_assert(sending_catch_up(&wall, IGNORE_FAULT));
    wall_close(&wall);
    ck_assert_int_eq(count_files(shared.text), 0);
}
END_TEST

START_TEST(only_so_many_can_be_open_and_an_answer_makes_room)
{
    uint64_t last = 0;

    begin(true);
    for (int i = 0; i < MOST_OPEN_TO_ONE; i++) {
        send_game(&mei, MODE_MATCH, MISSES, EVERYONE);
        last = send_game(&mei, MODE_MATCH, MISSES, &to_bo);
    }
    refuses(&mei, game_of(&mei, MODE_MATCH, MISSES), EVERYONE,
            "3 on the wall already");
    refuses(&mei, game_of(&mei, MODE_MATCH, MISSES), &to_bo,
            "has yet to answer 3");
    answer_challenge(&bo, last, MISSES);
    send_game(&mei, MODE_MATCH, MISSES, &to_bo);
    for (int i = 2 * MOST_OPEN_TO_ONE; i < MOST_OPEN; i++)
        send_game(&mei, MODE_MATCH, MISSES, &(struct contact){70000 + i, ""});
    refuses(&mei, game_of(&mei, MODE_MATCH, MISSES),
            &(struct contact){80000, ""}, "20 challenges open");
}
END_TEST

static void
flood(const char *name, int letters)
{
    struct home home = home_of_guest(name);
    struct challenge challenge;
    struct mail mail;

    mail_open(&mail, shared.text, NULL, NOON + 1);
    for (int i = 0; i < letters; i++) {
        struct record game = game_of(&home, MODE_MATCH, MISSES);

        ck_assert(
            challenge_of_game(&game, &challenge, IGNORE_FAULT) &&
            mail_post_challenge(&mail, &challenge, EVERYONE, IGNORE_FAULT));
    }
    mail_close(&mail);
}

START_TEST(the_reader_keeps_the_limits_that_a_writer_breaks)
{
    struct wall wall;

    begin(true);
    send_game(&lan, MODE_MATCH, HALF, EVERYONE);
    flood("Mei", 10);
    WALL_IS(&bo, "Mei>:0, Mei>:0, Mei>:0, Lan>:0");
    for (int i = 0; i < MOST_OF_AN_ACCOUNT; i++)
        flood(sentence("Mei %d", i).text, 1);
    wall_read(&wall, &lan, shared.text, NOON);
    wall_gather(&wall, WALL_PINNED);
    ck_assert_int_eq(wall.count, MOST_OF_AN_ACCOUNT + 1);
    wall_close(&wall);
}
END_TEST

START_TEST(a_letter_that_is_not_what_it_claims_is_skipped)
{
    static const char *const changes[][2] = {{"guest Mei", "guest Lan"},
                                             {"seed 7", "seed 8"},
                                             {"uid ", "uid 1"},
                                             {"to everyone", "to 0"},
                                             {"end 12", "end"}};

    for (int i = 0; i < COUNT(changes); i++) {
        begin(false);
        send_game(&mei, MODE_MATCH, HALF, EVERYONE);
        replace_in(only_letter("challenge-*"), changes[i][0], changes[i][1]);
        WALL_IS(&bo, "");
        if (i == 3)
            continue;
        begin(false);
        answer_challenge(&mei, send_game(&lan, MODE_MATCH, HALF, EVERYONE),
                         HALF);
        replace_in(only_letter("answer-*"), changes[i][0], changes[i][1]);
        WALL_IS(&bo, "Lan>:0");
    }
}
END_TEST

START_TEST(a_file_that_another_could_have_written_is_skipped)
{
    begin(false);
    send_game(&mei, MODE_MATCH, HALF, EVERYONE);

    struct path letter = only_letter("challenge-*");

    chmod(letter.text, 0664);
    WALL_IS(&bo, "");
    chmod(letter.text, 0644);
    ck_assert(
        mkfifo(path_in(shared.text, "challenge-1-2-0-3.touhu").text, 0644) ==
            0 &&
        symlink(letter.text,
                path_in(shared.text, "challenge-1-2-0-4.touhu").text) == 0);
    WALL_IS(&bo, "Mei>:0");
    NEEDS_ROOT("to give a file away");
    ck_assert(chown(letter.text, 1, 1) == 0);
    WALL_IS(&bo, "");
}
END_TEST

START_TEST(a_muted_player_leaves_the_wall_and_its_answers)
{
    struct address_book book;
    struct contact muted = {0};

    begin(true);
    muted = contact_of_home(&mei);
    send_game(&mei, MODE_MATCH, HALF, &to_bo);
    answer_challenge(&mei, send_game(&lan, MODE_MATCH, HALF, EVERYONE), HALF);
    book_load(&book, &bo);
    book_set_muted(&book, &muted, true);
    ck_assert(book_save(&book, &bo, SOME_DAY, IGNORE_FAULT));
    WALL_IS(&bo, "Lan>:0");
    muted.guest[0] = '\0';
    book_set_muted(&book, &muted, true);
    ck_assert(book_save(&book, &bo, SOME_DAY, IGNORE_FAULT));
    WALL_IS(&bo, "");
}
END_TEST

static struct record
try_at(struct trial shot, const char *arrows)
{
    struct record game = new_record(MODE_MATCH, SOME_DAY, &mei);

    record_set_trial(&game, &shot);
    play_arrows(&game, arrows);
    return game;
}

START_TEST(a_shot_must_be_landed_and_have_a_fair_window)
{
    struct trial shot = shot_empty(), narrow = shot;

    begin(true);
    for (int i = 0; i < 6; i++)
        shot_turn_dial(&narrow, 0, TRAIT_MOUTH, -1, IGNORE_FAULT);
    refuses(&mei, try_at(shot, "Ox"), EVERYONE, "unfinished");
    refuses(&mei, try_at(shot, "xxxx"), EVERYONE, "land your shot first");
    refuses(&mei, try_at(narrow, "Oxxx"), EVERYONE, "must be 60 or more");

    struct record landed = try_at(shot, "xOxx");

    ck_assert(try_to_send(&mei, &landed, EVERYONE, NOON, &(uint64_t){0},
                          IGNORE_FAULT));
}
END_TEST

START_TEST(an_answer_that_was_saved_but_not_sent_goes_with_the_next_look)
{
    struct challenge challenge;
    struct wall wall;

    begin(true);

    uint64_t hash = send_game(&mei, MODE_MATCH, HALF, &to_bo);

    ck_assert(copies_find_challenge(&mei, hash, &challenge));

    struct record answer = challenge_new_answer(&challenge, &bo, NOON);

    answer = record_alone(&answer);
    play_arrows(&answer, MISSES);
    ck_assert(copies_keep_answer(&bo, &answer, IGNORE_FAULT));
    WALL_IS(&mei, "Mei>Bo:0");
    wall_read(&wall, &bo, shared.text, NOON);
    wall_gather_all(&wall);
    ck_assert(sending_catch_up(&wall, IGNORE_FAULT));
    wall_close(&wall);
    WALL_IS(&mei, "Mei>Bo:1");
}
END_TEST

START_TEST(a_second_window_cannot_replace_a_first_try)
{
    struct challenge challenge;
    struct fault fault;

    begin(true);
    ck_assert(copies_find_challenge(
        &mei, send_game(&mei, MODE_TRIAL, "Oxxxxx", &to_bo), &challenge));

    struct record first = challenge_new_answer(&challenge, &bo, NOON),
                  second = first, given_back;

    play_arrows(&first, "xx");
    given_back = first;
    play_arrows(&first, "x");
    ck_assert(copies_keep_answer(&bo, &first, &fault) &&
              copies_keep_answer(&bo, &given_back, &fault) &&
              copies_keep_answer(&bo, &first, &fault));
    for (int arrow = 0; arrow < 4; arrow++) {
        play_arrows(&second, arrow < 2 ? "x" : "O");
        ck_assert(arrow == 1 || !copies_keep_answer(&bo, &second, &fault));
    }
    CONTAINS(fault.text, "another window");
}
END_TEST

START_TEST(chatter_and_frames_around_a_code_are_dropped)
{
    begin(true);

    struct record game = game_of(&mei, MODE_MATCH, HALF);
    struct sentence code = throws_code_format(&game, "Mei"), picked;

    picked = codes_pick_out(
        sentence("try this: touhu answer %.30s │\n│ %s good luck :)", code.text,
                 code.text + 30)
            .text);
    ck_assert_str_eq(picked.text, code.text);
    picked = codes_pick_out("answer k3f9qx, if you dare");
    ck_assert_str_eq(picked.text, "K3F9QX");
}
END_TEST

START_TEST(each_day_renews_one_of_the_computers_challenges)
{
    struct challenge today, tomorrow;

    for (int day = SOME_DAY; day < SOME_DAY + 3; day++) {
        int renewed = 0;

        for (int number = 0; number < COMPUTER_CHALLENGES; number++) {
            computer_challenge(number, day, &today);
            computer_challenge(number, day + 1, &tomorrow);
            renewed += today.hash != tomorrow.hash;
            ck_assert(
                challenge_of_game(&today.record, &tomorrow, IGNORE_FAULT));
        }
        ck_assert_int_eq(renewed, 1);
    }
}
END_TEST

START_TEST(a_guest_finds_only_those_who_have_played)
{
    struct home host = fresh_home();
    struct contact found;
    struct wall wall;

    begin(true);
    post_as_guest("Yun", SOME_DAY - 1, HALF, false);
    wall_read(&wall, &mei, shared.text, NOON);
    ck_assert(
        people_find(&wall, shared.text, &host, "yun", &found, IGNORE_FAULT));
    ck_assert_str_eq(found.guest, "Yun");
    ck_assert(
        !people_find(&wall, shared.text, &host, "root", &found, IGNORE_FAULT));
    ck_assert(
        people_find(&wall, shared.text, NULL, "root", &found, IGNORE_FAULT));
    ck_assert(found.uid == 0 && found.guest[0] == '\0');
    wall_close(&wall);
}
END_TEST

SUITE(wall, each_player_sees_their_own_and_the_pinned_with_or_without_boxes,
      a_code_opens_only_for_those_it_was_sent_to,
      a_challenge_expires_by_when_it_was_posted,
      only_so_many_can_be_open_and_an_answer_makes_room,
      the_reader_keeps_the_limits_that_a_writer_breaks,
      a_letter_that_is_not_what_it_claims_is_skipped,
      a_file_that_another_could_have_written_is_skipped,
      a_muted_player_leaves_the_wall_and_its_answers,
      a_shot_must_be_landed_and_have_a_fair_window,
      an_answer_that_was_saved_but_not_sent_goes_with_the_next_look,
      each_day_renews_one_of_the_computers_challenges,
      a_second_window_cannot_replace_a_first_try,
      chatter_and_frames_around_a_code_are_dropped,
      a_guest_finds_only_those_who_have_played)
