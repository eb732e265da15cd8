#include "term/tty.h"

#include <fcntl.h>

#include "support/support.h"

/* With the terminal taken for one that answers, this would wait for an hour. */
START_TEST(an_arrow_key_on_the_way_out_is_no_sign_that_replies_will_come)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY), output = dup(STDOUT_FILENO);
    const char keys[] = "\033[A\033OR\033[1;5C";
    struct fault fault;

    ck_assert(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);

    int slave = open(ptsname(master), O_RDWR | O_NOCTTY);

    dup2(slave, STDIN_FILENO);
    dup2(slave, STDOUT_FILENO);
    ck_assert(tty_open(&fault) && tty_make_raw());
    ck_assert_int_eq(write(master, keys, strlen(keys)), strlen(keys));
    tty_set_reply_timeouts(tty_clock() + MILLISECONDS(200), SECONDS(3600));
    tty_restore();
    dup2(output, STDOUT_FILENO);
}
END_TEST

SUITE(tty, an_arrow_key_on_the_way_out_is_no_sign_that_replies_will_come)
