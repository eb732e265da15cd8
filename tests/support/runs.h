/* Ready-made runs of the Journey's stages. They suit any table of stations. */
#ifndef TESTS_RUNS_H
#define TESTS_RUNS_H

#include "boards/posted_runs.h"
#include "profile/storage.h"
#include "support/fixtures.h"

/* Plays on, a letter an arrow: O by the plain way, @ by the fine way, and x for
 * a miss. */
void play_stations(struct record *run, const char *arrows);
/* A finished run with a count from 1 to 17. Each begins later than the last. */
struct record finished_run(const struct home *home, int stage, int count);
/* Saves a run as a screen does, and lets the storage settle. */
void store_run(const struct home *home, const char *shared_path,
               struct record run);
/* Saves a run of so many stations with no miss, of which the first `fine` took
 * the fine way. Unlike store_run(), it adds nothing to the ledger. */
void travel(const struct home *home, int stage, int stations, int fine);
/* Posts such a run of a whole stage by a guest, in the folder that TOUHU_SCORES
 * names. Of those posted at the same instant, the worst is the first. */
void travel_as_guest(const char *name, int stage, int fine, bool untimed);
struct journey_progress progress_in(const struct home *home);

/* The name under which a run with this count would be posted. */
struct posted_run claim_for(const struct record *run, int count,
                            int64_t posted_ms);
/* Writes a run by hand under that name, and gives it to the run's uid. */
struct path plant_run(const char *folder, const struct record *run,
                      struct posted_run claim);

#endif
