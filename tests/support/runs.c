#include "support/runs.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/date.h"
#include "formats/record_text.h"

static struct attempt
miss_at(const struct match *match)
{
    struct attempt attempt = {.launch = {0, match->rules->meter.start}};

    for (;; attempt.launch.angle_tenths += 100) {
        struct flight flight = attempt_throw(&attempt, match_field(match));

        if (!flight_went_in(&flight))
            return attempt;
    }
}

void
play_stations(struct record *run, const char *arrows)
{
    struct match match;

    for (; *arrows; arrows++) {
        record_replay(run, &match);

        const struct station *station = journey_station(
            journey_first_station((int)run->seed) + match_arrow(&match));

        record_add_attempt(run, &match,
                           *arrows == 'x'
                               ? miss_at(&match)
                               : station_attempt(station, *arrows == '@'
                                                              ? CALL_FINE
                                                              : CALL_PLAIN));
    }
}

struct record
finished_run(const struct home *home, int stage, int count)
{
    static int64_t began = (int64_t)SOME_DAY * SECONDS_PER_DAY;
    struct record run = stages_new_record(home, stage, ++began);
    int plain = LESSER(count, STATIONS_A_STAGE);

    play_stations(&run,
                  sentence("%.*s%.*s%.*s", count - plain, "xxxxxxx", plain,
                           "OOOOOOOOOO", STATIONS_A_STAGE - plain, "@@@@@@@@@@")
                      .text);
    return run;
}

void
store_run(const struct home *home, const char *shared_path, struct record run)
{
    struct storage storage = {*home, .shared_path = shared_path};
    struct saved_game game = {.record = run};
    struct notice notice = {0};
    struct match match;

    record_replay(&run, &match);
    storage_save_game(&storage, &game, match_is_over(&match), &notice);
    storage_settle(&storage, SOME_DAY, &notice);
    storage_free(&storage);
    REQUIRE(notice.text[0] == '\0', "%s", notice.text);
}

static struct record
clean_run(const struct home *home, int stage, int stations, int fine)
{
    struct record run = stages_new_record(home, stage, 0);

    for (int i = 0; i < stations; i++)
        play_stations(&run, i < fine ? "@" : "O");
    return run;
}

void
travel(const struct home *home, int stage, int stations, int fine)
{
    struct saved_game game = {.record = clean_run(home, stage, stations, fine)};
    struct fault fault = {""};

    REQUIRE(stages_save(home, &game, &fault) &&
                stages_put_away(home, stage, &fault),
            "cannot save: %s", fault.text);
}

void
travel_as_guest(const char *name, int stage, int fine, bool untimed)
{
    struct home home = {.uid = geteuid()};
    struct posted_runs runs;
    struct fault fault = {""};

    text_append(home.guest, sizeof home.guest, "%s", name);

    struct record run = clean_run(&home, stage, STATIONS_A_STAGE, fine);

    run.untimed = untimed;
    REQUIRE(posted_runs_open(&runs, getenv("TOUHU_SCORES"), &fault) &&
                posted_runs_add(&runs, &home, &run, &fault),
            "cannot post: %s", fault.text);
    posted_runs_close(&runs);
}

struct journey_progress
progress_in(const struct home *home)
{
    struct journey_progress progress;
    struct fault fault = {""};

    REQUIRE(stages_load(home, &progress, &fault), "%s", fault.text);
    return progress;
}

struct posted_run
claim_for(const struct record *run, int count, int64_t posted_ms)
{
    return (struct posted_run){posted_ms,
                               name_hash(run->guest),
                               .uid = (uint32_t)run->uid,
                               .stage = (uint8_t)run->seed,
                               .count = (uint8_t)count,
                               .untimed = run->untimed};
}

struct path
plant_run(const char *folder, const struct record *run, struct posted_run claim)
{
    struct path path = path_in(folder, posted_run_name(&claim).text);
    char text[RECORD_TEXT_SIZE];

    record_format(run, text);
    write_text(path.text, text);
    REQUIRE(chown(path.text, (uid_t)run->uid, (gid_t)-1) == 0,
            "cannot give %s away", path.text);
    return path;
}
