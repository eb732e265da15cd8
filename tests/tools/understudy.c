/*
 * understudy NAME SKILL: has a computer player throw today's daily, and saves
 * and posts it as the game would. NAME is a guest of the account that runs
 * this, or "-" for the account itself, and SKILL is "master" or "novice". It
 * prints the file that it saved.
 */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/date.h"
#include "guests/guests.h"
#include "profile/daily_post.h"
#include "rules/seats.h"
#include "support/fixtures.h"

int
main(int argc, char **argv)
{
    REQUIRE(argc == 3, "usage: understudy NAME|- master|novice");

    struct storage storage = {.shared_path = SCORES_FOLDER};
    struct notice notice = {0};
    struct guest guest;
    struct match match;

    site_follow(storage.shared_path);
    home_locate(&storage.home);
    if (strcmp(argv[1], "-") != 0) {
        REQUIRE(guest_find(&storage.home, argv[1], &guest), "no guest %s",
                argv[1]);
        storage.home = guest.home;
    }

    int64_t now = time(NULL);
    int today = date_local_day(now);
    struct saved_game game = {
        .record = home_new_record(&storage.home, rules_newest(),
                                  mode_seed_of_day(MODE_DAILY, today), now)};
    enum occupant player =
        strcmp(argv[2], "master") == 0 ? OCCUPANT_MASTER : OCCUPANT_NOVICE;

    game.record.mode = MODE_DAILY;
    record_begin_match(&game.record, &match);
    seat_play_out(&game.record.seat[0], occupant_skill(player, match.rules),
                  name_hash(storage.home.path) + (uint64_t)today, &match);
    storage_save_game(&storage, &game, true, &notice);
    daily_post(&storage, &game, today, &notice);
    REQUIRE(notice.text[0] == '\0', "%s", notice.text);
    puts(home_within(&storage.home, game.file).path);
    return 0;
}
