#include "wall/codes.h"

#include <string.h>

#include "formats/throws_code.h"
#include "wall/wall.h"

bool
codes_is_of_challenge(const char *code)
{
    return strlen(code) == SHORT_CODE_DIGITS ||
           strlen(code) >= THROWS_CODE_FEWEST_DIGITS;
}

bool
codes_find_challenge(const char *code, const struct home *home,
                     const char *shared_path, int64_t now,
                     struct challenge *challenge, struct fault *fault)
{
    struct record game;
    struct wall wall;

    if (strlen(code) != SHORT_CODE_DIGITS)
        return throws_code_parse(code, &game, fault) &&
               challenge_of_game(&game, challenge, fault);
    wall_read(&wall, home, shared_path, now);

    bool found = wall_find_code(&wall, code, challenge, fault);

    wall_close(&wall);
    return found;
}

bool
codes_challenge_of_file(const struct record *game, struct challenge *challenge,
                        struct fault *fault)
{
    struct record foreign = *game;

    foreign.uid = UID_ELSEWHERE;
    return challenge_of_game(&foreign, challenge, fault);
}
