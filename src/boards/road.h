/* The server's players on the Journey: where each stands, and who holds each
 * stage's honours. It is found from the runs in the shared folder (see
 * posted_runs.h) in short slices, so that a screen can call road_work() from
 * its `advance`, and ask for no wait while `road.is_done` is false. */
#ifndef BOARDS_ROAD_H
#define BOARDS_ROAD_H

#include "base/hashmap.h"
#include "boards/posted_runs.h"
#include "home/stages.h"

/* A player who has posted a finished run. */
struct traveller {
    int64_t uid;
    uint64_t guest_hash; /* name_hash() of a guest's name, or 0 for no guest */
    struct account_name account;
    char guest[NAME_SIZE]; /* as it is shown; "" for the account itself */
    bool is_own;           /* this is the player who opened the road */
    int finished;          /* the furthest stage that they have finished */
};

enum honour { HONOUR_FIRST_FINISHER, HONOUR_RECORD, HONOURS };

struct holder {
    bool exists;
    int traveller;  /* an index in `road.travellers` */
    int count;      /* of the run that won the honour */
    int64_t posted; /* the Unix time when that run was posted */
};

struct road_stage {
    /* Those who stand here are `standing` travellers, from this index on. A
     * player stands at the stage after their furthest, or at the last stage. */
    int first_standing, standing;
    struct holder holders[2][HONOURS]; /* timed, then untimed */
};

/* A zeroed road is closed and empty. The results fill in from the last stage to
 * the first, and may be shown at any time. */
struct road {
    bool is_done;
    struct traveller *travellers; /* the furthest first */
    int traveller_count;
    struct road_stage stages[STAGES]; /* stage 1 is at index 0 */

    bool is_open;
    struct home home;
    struct journey_progress own;
    struct posted_runs runs;
    int published, searched; /* how many stages each of these is done for */
    int next_run;            /* where the search is within its stage */
    int64_t held_since[2];   /* the ctimes of the present holders' files */
    struct hashmap players;  /* 1 + each player's index in `travellers` */
    struct hashmap account_travellers; /* counts each account's travellers */
    struct hashmap account_waste;      /* counts each account's false files */
    int work;                          /* how much this slice has done */
};

/* Begins the search. The player's best runs, which `own` lists, are posted if
 * they are missing. A missing shared folder is no fault, and leaves the road
 * empty. Call road_close() whatever the result. */
bool road_open(struct road *road, const struct home *home,
               const char *shared_path, const struct journey_progress *own,
               struct fault *fault);
/* Does a few milliseconds of the work. After a fault, which is a whole message
 * for a notice, the work can still go on. */
bool road_work(struct road *road, struct fault *fault);
void road_close(struct road *road);

/* Loads a traveller's best run of a stage, to watch or to race with
 * record_add_ghost(). Its one seat has the traveller's name. */
bool road_load_best(struct road *road, int traveller, int stage, bool untimed,
                    struct record *record, struct fault *fault);

#endif
