/* Other accounts cannot read what a player or a guest keeps. */
#include <ftw.h>
#include <sys/stat.h>

#include "support/sitting.h"
#include "support/support.h"

static int files_seen;

static int
expect_private(const char *path, const struct stat *status, int kind,
               struct FTW *walk)
{
    (void)walk;
    files_seen += kind == FTW_F;
    HOLDS(kind == FTW_SL || (status->st_mode & (S_IRWXG | S_IRWXO)) == 0,
          "%s has mode %o", path, (unsigned)status->st_mode);
    return 0;
}

START_TEST(games_and_guests_codes_are_private_whatever_the_umask)
{
    struct home home = fresh_home();

    umask(0);
    save_game(&home, MODE_MATCH, SOME_DAY, "O");
    come_with_key("first");
    sitting_start(IN_LINES, "guest");
    sitting_type("Wen\r");
    sitting_end();
    ck_assert_int_eq(nftw(home.path, expect_private, 8, FTW_PHYS), 0);
    ck_assert_int_ge(files_seen, 2);
}
END_TEST

SUITE(privacy, games_and_guests_codes_are_private_whatever_the_umask)
