#include "formats/trial_typed.h"

#include <string.h>

#include "base/name.h"
#include "base/typed.h"
#include "base/unicode.h"
#include "base/utf8.h"

/* Counts the words before the line's free text, or returns 0 if it has none. */
static int
words_before_text(struct line line)
{
    static const char *const texts[] = {"title", "goal", "hint"};

    line_read_as_typed(&line);
    if (line.words == 0)
        return 0;
    if (name_equal(line.word[0], "rival"))
        return 2;
    return word_find(line.word[0], texts, COUNT(texts)) >= 0;
}

static bool
has_sign_before_comment(const char *text)
{
    while (*text != '\0') {
        uint32_t code = typed_plain(utf8_next(&text));

        if (code == '#' || typed_is_sign(code))
            return code != '#';
    }
    return false;
}

bool
trial_is_typed_with_signs(struct lines lines)
{
    struct line line;

    while (lines_next(&lines, &line))
        if (has_sign_before_comment(words_before_text(line) > 0
                                        ? line.word[0]
                                        : line_join(&line, 0).text))
            return true;
    return false;
}

/* Takes the quotes off `title = "X"`, but not off `title = "X" or "Y"`. */
static void
unquote(struct line *line, int first)
{
    if (first >= line->words || line->word[first][0] != '"')
        return;

    int last = first;
    const char *inside = line->word[first] + 1, *quote = strchr(inside, '"');

    while (quote == NULL && ++last < line->words)
        quote = strchr(line->word[last], '"');
    if (quote == NULL || quote[1] != '\0' || *inside == '\0' ||
        quote == inside || quote == line->word[last] ||
        (last + 1 < line->words && strcmp(line->word[last + 1], "#") != 0))
        return;
    line->word[first] = inside;
    line->text[quote - line->text] = '\0';
}

bool
trial_tidy_line(struct line *line, bool with_signs, struct fault *fault)
{
    int words = words_before_text(*line);

    if (words > 0) {
        line_read_with_text(line, words, with_signs);
        if (with_signs)
            unquote(line, words);
        return true;
    }
    line_read_as_typed(line);
    return line->garbled || unicode_check_text(line_join(line, 0).text, fault);
}
