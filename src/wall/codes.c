#include "wall/codes.h"

#include <string.h>

#include "formats/digits.h"
#include "formats/throws_code.h"
#include "wall/wall.h"

/* Words are dropped from the end until the rest holds a game, or is one word of
 * a short code's length. */
struct sentence
codes_pick_out(const char *typed)
{
    char rest[CODES_TYPED_SIZE] = "";
    struct record game;

    text_append(rest, sizeof rest, " %s", typed);
    for (char *last; (last = strrchr(rest, ' ')) != NULL; *last = '\0') {
        struct sentence code = digits_in(rest);

        if (throws_code_parse(code.text, &game, IGNORE_FAULT) ||
            (strlen(code.text) == SHORT_CODE_DIGITS &&
             strcmp(digits_in(last).text, code.text) == 0))
            return code;
    }
    return digits_in(typed);
}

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
