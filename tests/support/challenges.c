#include "support/challenges.h"

#include <stdlib.h>
#include <unistd.h>

#include "formats/trial_book.h"
#include "support/runs.h"

void
make_boxes(const char *shared_path)
{
    struct path boxes = path_in(shared_path, MAIL_FOLDER);

    REQUIRE(mkdir(boxes.text, 01777) == 0, "cannot make %s", boxes.text);
    for (int box = 0; box < MAIL_BOXES; box++)
        mkdir(path_in(boxes.text, sentence("%d", box).text).text, 01777);
}

struct home
home_of_guest(const char *name)
{
    struct home home = {.uid = geteuid()};

    text_append(home.path, sizeof home.path, "%s-%s", getenv("TOUHU_SCORES"),
                name);
    text_append(home.guest, sizeof home.guest, "%s", name);
    return home;
}

static void
play_on(struct record *game, const char *arrows)
{
    if (modes[game->mode].is_stage)
        play_stations(game, arrows);
    else
        play_arrows(game, arrows);
}

/* Returns how many games were made before, for the present shared folder. */
static int
count_game(void)
{
    static uint64_t folder;
    static int games;
    uint64_t present = name_hash(home_of_guest("").path);

    if (folder != present)
        games = 0;
    folder = present;
    return games++;
}

struct record
game_of(const struct home *home, enum mode mode, const char *arrows)
{
    struct record game = mode == MODE_JOURNEY
                             ? stages_new_record(home, 1, 0)
                             : new_record(mode, SOME_DAY, home);
    struct trial trial;

    game.began = NOON - 3600 + count_game();
    if (mode == MODE_TRIAL) {
        trial_book_open(1, &trial);
        record_set_trial(&game, &trial);
    }
    play_on(&game, arrows);
    return game;
}

bool
try_to_send(const struct home *home, const struct record *game,
            const struct contact *addressee, int64_t now, uint64_t *hash,
            struct fault *fault)
{
    struct challenge challenge = {0};
    struct wall wall;

    wall_read(&wall, home, getenv("TOUHU_SCORES"), now);

    bool sent = sending_prepare(home, game, &challenge, fault) &&
                sending_challenge(&wall, &challenge, addressee, fault);

    wall_close(&wall);
    *hash = challenge.hash;
    return sent;
}

uint64_t
send_game(const struct home *home, enum mode mode, const char *arrows,
          const struct contact *addressee)
{
    struct record game = game_of(home, mode, arrows);
    struct fault fault = {""};
    uint64_t hash;

    REQUIRE(try_to_send(home, &game, addressee, NOON, &hash, &fault),
            "cannot send: %s", fault.text);
    return hash;
}

void
answer_challenge(const struct home *home, uint64_t hash, const char *arrows)
{
    struct challenge challenge;
    struct fault fault = {""};
    struct wall wall;

    wall_read(&wall, home, getenv("TOUHU_SCORES"), NOON);
    REQUIRE(
        wall_find_code(&wall, challenge_code(hash).text, &challenge, &fault),
        "%s", fault.text);

    struct record answer = challenge_new_answer(&challenge, home, NOON);

    answer = record_alone(&answer);
    play_on(&answer, arrows);
    REQUIRE(copies_keep_answer(home, &answer, &fault) &&
                sending_answer(&wall, &challenge, &fault),
            "cannot answer: %s", fault.text);
    wall_close(&wall);
}
