#include "support/club.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "site/names.h"
#include "widgets/challenge_words.h"

struct path club;

static int
today(void)
{
    return date_local_day(admin_clock);
}

void
open_club(void)
{
    club = fresh_shared_folder();
    chmod(club.text, 01777);
    fresh_home();
    site_follow(club.text);
    admin_clock = NOON;
}

void
club_day_is(int day)
{
    admin_clock = NOON + (int64_t)(day - SOME_DAY) * SECONDS_PER_DAY;
}

struct record
daily_with(const struct home *home, int day, int hits)
{
    struct record daily = new_record(MODE_DAILY, day, home);

    play_arrows(&daily, sentence("%.*s%.*s", hits, "OOOOOOOOOOO", ARROWS - hits,
                                 "xxxxxxxxxxxx")
                            .text);
    return daily;
}

void
open_boards(const struct home *home)
{
    struct standings standings;
    struct fault fault = {""};

    REQUIRE(standings_open(&standings, home, club.text, today(), &fault) &&
                standings_publish(&standings, &fault),
            "cannot post: %s", fault.text);
    standings_close(&standings);
}

void
play_daily(const struct home *home, int day, int hits)
{
    struct saved_game game = {.record = daily_with(home, day, hits)};
    struct fault fault = {""};

    REQUIRE(home_save(home, &game, &fault), "cannot save: %s", fault.text);
    open_boards(home);
}

const char *
board_as_seen_by(const struct home *home, enum board_kind kind, int day)
{
    static char words[4096];
    struct standings standings;
    struct board board = {0};
    struct fault fault = {""};

    REQUIRE(standings_open(&standings, home, club.text, today(), &fault) &&
                maker_make(&standings.shared, &standings.history.dailies,
                           (struct board_request){kind, day, today(), INT_MAX},
                           &board, &fault),
            "no board: %s", fault.text);
    words[0] = '\0';
    for (int i = 0; i < board.count; i++) {
        const struct row *row = &board.rows[i];

        text_append(words, sizeof words, "%s%s%s%d %s %d", i > 0 ? "; " : "",
                    row->table, row->table[0] != '\0' ? " " : "", row->place,
                    row->guest[0] != '\0'
                        ? name_of_guest(row->uid, row->guest).text
                        : row->account.text,
                    row_score(row));
    }
    board_free(&board);
    standings_close(&standings);
    return words;
}

const char *
board_in_words(enum board_kind kind, int day)
{
    return board_as_seen_by(&(struct home){.uid = -1}, kind, day);
}

const char *
news_for(const struct home *home)
{
    static char lines[4096];
    static struct news news;
    struct wall wall;

    news.count = 0;
    lines[0] = '\0';
    wall_read(&wall, home, club.text, admin_clock);
    news_gather(&wall, club.text, &news, MOST_NEWS);
    wall_close(&wall);
    for (int i = 0; i < news.count; i++)
        text_append(lines, sizeof lines, "%s\n",
                    news_words(&news.items[i], today()).text);
    return lines;
}

static int
remove_game(const char *name, void *context)
{
    (void)context;
    if (strstr(name, ".touhu") != NULL)
        unlink(path_in(club.text, name).text);
    return 0;
}

void
clear_games(void)
{
    int folder = folder_open(club.text);

    folder_each(folder, remove_game, NULL);
    close(folder);
}
