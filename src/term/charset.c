#include "term/charset.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/macros.h"

static const struct {
    uint32_t first, last, stand_in;
} ambiguous[] = {
    {U'°', U'°', U'⠁'}, {U'·', U'·', U'⠂'}, {U'×', U'×', 'x'},
    {U'←', U'←', '<'},  {U'↑', U'↑', '^'},  {U'→', U'→', '>'},
    {U'↓', U'↓', 'v'},  {U'─', U'─', '-'},  {U'│', U'│', '|'},
    {U'┌', U'╰', '+'},  {U'▀', U'▀', U'⠛'}, {U'▁', U'▂', U'⣀'},
    {U'▃', U'▄', U'⣤'}, {U'▅', U'▆', U'⣶'}, {U'▇', U'█', U'⣿'},
    {U'▌', U'▌', U'⡇'}, {U'○', U'○', 'o'},  {U'◎', U'◎', '@'},
    {U'●', U'●', '*'},
};

static bool
locale_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static bool
user_asked_for_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};

    for (int i = 0; i < COUNT(variables); i++) {
        const char *name = getenv(variables[i]);

        if (name != NULL && *name) {
            /* macOS sends a bare "UTF-8". */
            const char *codeset =
                strchr(name, '.') ? strchr(name, '.') + 1 : name;

            return strncasecmp(codeset, "utf-8", 5) == 0 ||
                   strncasecmp(codeset, "utf8", 4) == 0;
        }
    }
    return false;
}

bool
charset_choose_locale(void)
{
    if (setlocale(LC_CTYPE, "") == NULL && user_asked_for_utf8() &&
        setlocale(LC_CTYPE, "C.UTF-8") == NULL)
        setlocale(LC_CTYPE, "en_US.UTF-8");
    return locale_is_utf8();
}

bool
charset_suits(const char *term)
{
    bool dec = strncmp(term, "vt", 2) == 0 && term[2] >= '0' && term[2] <= '9';

    return !dec && strstr(term, "linux") == NULL;
}

/* These draw them themselves. VTE gives its name only in versions that do. */
bool
charset_draws_sextants(const char *name)
{
    static const char *const known[] = {
        "kitty",   "xterm-kitty",   "foot",    "wezterm",
        "ghostty", "xterm-ghostty", "contour", "VTE("};

    for (int i = 0; i < COUNT(known); i++)
        if (strncasecmp(name, known[i], strlen(known[i])) == 0)
            return true;
    return false;
}

uint32_t
charset_unambiguous(uint32_t glyph)
{
    for (int i = 0; i < COUNT(ambiguous); i++)
        if (glyph >= ambiguous[i].first && glyph <= ambiguous[i].last)
            return ambiguous[i].stand_in;
    return glyph;
}

/* Whole blocks, since terminals disagree about the single characters in them.
 */
bool
charset_may_be_wide(uint32_t glyph)
{
    bool latin_to_cyrillic = glyph > 0xa0 && glyph < 0x460;
    bool symbol = glyph >= 0x2010 && glyph < 0x2800;
    /* The blocks and small triangles that we draw with are always narrow. */
    bool ours = glyph >= U'▀' && glyph <= U'◂';

    return (latin_to_cyrillic || (symbol && !ours)) &&
           charset_unambiguous(glyph) == glyph;
}
