#include "term/charset.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/text.h"

static const struct {
    uint32_t first, last, stand_in;
} ambiguous[] = {
    {U'°', U'°', U'⠁'}, {U'·', U'·', U'⠂'}, {U'×', U'×', 'x'},
    {U'←', U'←', '<'},  {U'↑', U'↑', '^'},  {U'→', U'→', '>'},
    {U'↓', U'↓', 'v'},  {U'─', U'─', '-'},  {U'│', U'│', '|'},
    {U'┌', U'╰', '+'},  {U'▀', U'▀', U'⠛'}, {U'▁', U'▂', U'⣀'},
    {U'▃', U'▄', U'⣤'}, {U'▅', U'▆', U'⣶'}, {U'▇', U'█', U'⣿'},
    {U'▊', U'▎', U'⡇'}, {U'○', U'○', 'o'},  {U'◎', U'◎', '@'},
    {U'●', U'●', '*'},
};

/* In glibc, these languages and locales are UTF-8 with no suffix to say so,
 * unlike en_US and zh_CN. They are listed since a server may not have them. */
static const char utf8_languages[] =
    "agr ak am anp as ayc az bem ber bho bi bn bo brx byn ce chr ckb cmn crh "
    "csb cv doi dsb dv dz eo fa ff fil fur fy gez gu ha hak hi hif hne ht hy "
    "ia ig ik iu kab km kn kok ks ky lb li lij ln lo lzh mag mai mfe mhr miq "
    "mjw ml mn mni mnw mr my nan nds ne nhn niu nr nso or os pa pap ps quz "
    "raj rif rw sa sah sat sc sd se sgs shn shs si sid sm sr ss sw syr szl ta "
    "te the ti tig tk tn to tpi ts tt ug unm ur ve vi wae wal wo yo yue yuw";
static const char utf8_locales[] =
    "aa_ER aa_ER@saaho aa_ET ar_IN ar_SS be_BY@latin ca_ES@valencia en_AG "
    "en_IL en_IN en_NG en_ZM es_CU nl_AW om_ET so_ET sq_MK uz_UZ@cyrillic";

static bool
is_name_of_utf8_locale(const char *name)
{
    const char *dot = strchr(name, '.');
    /* macOS sends a bare "UTF-8". */
    const char *codeset = dot != NULL ? dot + 1 : name;

    return strncasecmp(codeset, "utf-8", 5) == 0 ||
           strncasecmp(codeset, "utf8", 4) == 0 ||
           (dot == NULL &&
            (text_has_word(utf8_languages,
                           text_start(name, strcspn(name, "_@")).text) ||
             text_has_word(utf8_locales, name)));
}

static bool
locale_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

void
charset_use_utf8(void)
{
    if (!locale_is_utf8() && setlocale(LC_CTYPE, "C.UTF-8") == NULL)
        setlocale(LC_CTYPE, "en_US.UTF-8");
}

/* musl takes any name for that of a UTF-8 locale, even zh_CN.GBK. */
static bool
use_installed_locale(void)
{
    bool takes_any_name = setlocale(LC_CTYPE, "none_SUCH.none") != NULL;

    setlocale(LC_CTYPE, "C");
    return !takes_any_name && setlocale(LC_CTYPE, "") != NULL;
}

bool
charset_choose_locale(void)
{
    if (!use_installed_locale() &&
        is_name_of_utf8_locale(language_locale("LC_CTYPE")))
        charset_use_utf8();
    return locale_is_utf8();
}

bool
charset_suits(const char *term)
{
    bool dec = strncmp(term, "vt", 2) == 0 && term[2] >= '0' && term[2] <= '9';

    return !dec && strstr(term, "linux") == NULL;
}

uint32_t
charset_unambiguous(uint32_t glyph)
{
    for (int i = 0; i < COUNT(ambiguous); i++)
        if (glyph >= ambiguous[i].first && glyph <= ambiguous[i].last)
            return ambiguous[i].stand_in;
    return glyph;
}

/* Whole Unicode blocks count, since terminals disagree on single characters. */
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
