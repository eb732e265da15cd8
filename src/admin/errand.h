/* An errand is work that root must not do itself, because players wrote the
 * files that it reads. It runs in a child process with no rights, or with those
 * of the guests' account, and answers through a pipe. */
#ifndef ADMIN_ERRAND_H
#define ADMIN_ERRAND_H

#include "admin/desk.h"
#include "home/home.h"

/* In an errand the shared folder is the working folder, as the way to it may be
 * closed to others. */
#define ERRAND_SHARED_PATH "."

struct errand {
    /* Runs in the child, and writes items of `item_size` bytes to `answer`. */
    bool (*work)(const struct errand *errand, struct fault *fault);
    const void *context;
    size_t item_size;
    bool is_for_guests; /* whether it runs as their account */

    /* These are set for `work`. */
    const struct desk *desk;
    FILE *answer;
    struct home host; /* the home of the guests' account */

    /* The answer, which the caller frees and must not trust. */
    void *items;
    int count;
};

/* Whether the admin may act as the guests' account. */
bool errand_reaches_guests(const struct desk *desk);
bool errand_run(const struct desk *desk, struct errand *errand,
                struct fault *fault);
void errand_answer(const struct errand *errand, const void *item);
/* Does for this process what is done for an errand's. */
bool errand_give_up_rights(const struct desk *desk, struct fault *fault);

#endif
