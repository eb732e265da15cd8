#include "formats/trial_text.h"

#include <string.h>

#include "base/bits.h"
#include "base/translate.h"
#include "base/typed.h"
#include "base/unicode.h"
#include "base/utf8.h"
#include "formats/attempt_text.h"
#include "rules/rules2.h"

#define MOST_POINTS 120

static const char *const seal_words[SEAL_KINDS] = {
    "",      "hits",         "run",   "ears",   "pots", "gates",
    "banks", "double-banks", "rings", "points", "win"};

static bool
take_text(struct trial_reader *reader, const struct line *line,
          struct fault *fault)
{
    struct trial *trial = reader->trial;
    char *text = name_equal(line->word[0], "title")  ? trial->title
                 : name_equal(line->word[0], "goal") ? trial->goal
                                                     : trial->hint;
    int most =
        text == trial->title ? TRIAL_TITLE_CHARACTERS : TRIAL_LINE_CHARACTERS;
    struct line_text words = line_join(line, 1);
    int count = unicode_count_characters(words.text),
        bytes = (int)strlen(words.text);

    if (*text != '\0')
        return fault_set(fault, _("a second '%s' line"), line->word[0]);
    if (!unicode_check_text(words.text, fault))
        return false;
    if (count > most)
        return fault_set(fault,
                         _("the text has %d characters, and may have %d"),
                         count, most);
    if (bytes > 4 * most)
        return fault_set(fault, _("the text has %d bytes, and may have %d"),
                         bytes, 4 * most);
    memcpy(text, words.text, strlen(words.text) + 1);
    return true;
}

static bool
take_arrows(struct trial_reader *reader, const struct line *line,
            struct fault *fault)
{
    static const struct quantity quantity = {"arrows", 0, 1, TRIAL_MOST_ARROWS};

    if (reader->trial->arrows > 0)
        return fault_set(fault, _("a second '%s' line"), "arrows");
    return decimal_parse_int(&quantity, line->word[1], &reader->trial->arrows,
                             fault);
}

static bool
take_seal(struct trial_reader *reader, const struct line *line,
          struct fault *fault)
{
    int kind, count = 1;

    if (reader->seals == SEALS)
        return fault_set(fault, _("more than %d seals"), SEALS);
    if (!word_choose("seal", line->word[1], seal_words + 1, SEAL_KINDS - 1,
                     &kind, fault))
        return false;
    kind++;

    struct quantity quantity = {seal_words[kind], 0, 1,
                                kind == SEAL_POINTS ? MOST_POINTS
                                : kind == SEAL_WIN  ? 1
                                                    : FIELD_MOST_BODIES};

    if (line->words > 2 &&
        !decimal_parse_int(&quantity, line->word[2], &count, fault))
        return false;
    reader->trial->seals[reader->seals++] =
        (struct seal){(enum seal_kind)kind, count};
    return true;
}

/* A valid name stays as it is, since a trial is identified by its text. */
static struct line_text
with_usual_marks(struct line_text name)
{
    struct line_text usual = {""};

    if (name_check(name.text, IGNORE_FAULT))
        return name;
    for (const char *next = name.text; *next != '\0';)
        utf8_append(usual.text, sizeof usual.text,
                    name_usual_mark(utf8_next(&next)));
    return usual;
}

static bool
take_rival(struct trial_reader *reader, const struct line *line,
           struct fault *fault)
{
    struct rival *rival = &reader->trial->rival;
    struct line_text name = with_usual_marks(line_join(line, 2));
    int look;

    if (rival->look != OCCUPANT_NOBODY)
        return fault_set(fault, _("a second '%s' line"), "rival");
    if (!word_choose("rival", line->word[1], opponent_words + 1,
                     COUNT(opponent_words) - 1, &look, fault) ||
        !name_check(name.text, fault))
        return false;
    rival->look = (enum occupant)(look + 1);
    text_append(rival->name, sizeof rival->name, "%s", name.text);
    return true;
}

static bool
take_rival_throw(struct trial_reader *reader, const struct line *line,
                 struct fault *fault)
{
    struct rival *rival = &reader->trial->rival;

    if (rival->attempts == TRIAL_MOST_ARROWS)
        return fault_set(fault, _("more throws than a trial can have"));

    struct attempt *attempt = &rival->attempt[rival->attempts++];
    int angle = 0, power = 0;

    if (!typed_number(&angle_quantity, UNIT_DEGREES, line->word[2], &angle,
                      fault) ||
        !typed_number(&power_quantity, UNIT_NONE, line->word[3], &power, fault))
        return false;

    struct sentence plain_angle = decimal_format(angle, angle_quantity.places),
                    plain_power = decimal_format(power, power_quantity.places);
    const char *words[] = {line->word[1], plain_angle.text, plain_power.text,
                           line->word[line->words - 1]};

    return attempt_parse(words, line->words - 1, false, attempt, fault) &&
           attempt_check_power(attempt, &rules2.meter, fault);
}

static const struct {
    const char *word, *form;
    int fewest_words, most_words;
    bool (*take)(struct trial_reader *, const struct line *, struct fault *);
} keywords[] = {
    {"title", "TEXT", 2, LINE_MOST_WORDS, take_text},
    {"goal", "TEXT", 2, LINE_MOST_WORDS, take_text},
    {"hint", "TEXT", 2, LINE_MOST_WORDS, take_text},
    {"arrows", "COUNT", 2, 2, take_arrows},
    {"seal", "KIND [COUNT]", 2, 3, take_seal},
    {"rival", "LOOK NAME", 3, LINE_MOST_WORDS, take_rival},
    {"rival-throw", "CALL ANGLE POWER [STEP]", 4, 5, take_rival_throw},
};

/* In free text, such as "Trial #1", only a # on its own starts a comment. */
static void
drop_comment(struct line *line, bool is_text)
{
    for (int i = 0; i < line->words; i++) {
        const char *mark = strchr(line->word[i], '#');

        if (mark == NULL || (is_text && strcmp(line->word[i], "#") != 0))
            continue;
        line->text[mark - line->text] = '\0';
        line->words = i + (mark > line->word[i]);
        line->garbled = false;
    }
}

bool
trial_take_line(struct trial_reader *reader, struct line *line, int number,
                struct fault *fault)
{
    int i = 0;

    while (i < COUNT(keywords) && !name_equal(line->word[0], keywords[i].word))
        i++;
    drop_comment(line, i < COUNT(keywords) &&
                           keywords[i].most_words == LINE_MOST_WORDS);
    if (line->garbled)
        return fault_set(fault, _("the line is too long, or is not text"));
    if (line->words == 0)
        return true;
    if (i == COUNT(keywords))
        return scene_take_line(&reader->trial->scene, line, fault);
    if (line->words < keywords[i].fewest_words ||
        line->words > keywords[i].most_words)
        return fault_set(fault, _("expected '%s %s'"), keywords[i].word,
                         keywords[i].form);
    if (keywords[i].take == take_seal && reader->seals < SEALS)
        reader->seal_line[reader->seals] = number;
    if (keywords[i].take == take_rival || keywords[i].take == take_rival_throw)
        reader->rival_line = number;
    return keywords[i].take(reader, line, fault);
}

static int
count_targets(const struct field *field)
{
    int count = 0;

    for (int i = 0; i < field->count; i++)
        count +=
            field->bodies[i].kind == BODY_POT && !field->bodies[i].pot.decoy;
    return count;
}

static int
most_points(const struct trial *trial)
{
    enum call call =
        field_has_ears(&trial->scene.field) ? CALL_FINE : CALL_PLAIN;
    int points = rules2.points[FEAT_FIRST][call];

    for (int arrow = 2; arrow <= trial->arrows; arrow++)
        points +=
            rules2
                .points[arrow < trial->arrows ? FEAT_RUNNING : FEAT_LAST][call];
    return points;
}

/* Returns the highest count for a seal that the scene and the arrows allow. */
static int
most_for(const struct trial *trial, enum seal_kind kind)
{
    const struct field *field = &trial->scene.field;
    int arrows = trial->arrows;
    bool can_bank = field_bodies_of(field, BODY_GONG) ||
                    field_bodies_of(field, BODY_DRUM) ||
                    field_bodies_of(field, BODY_TURTLE);
    const int most[SEAL_KINDS] = {
        [SEAL_HITS] = arrows,
        [SEAL_RUN] = arrows,
        [SEAL_EARS] = field_has_ears(field) ? arrows : 0,
        [SEAL_POTS] = LESSER(count_targets(field), arrows),
        [SEAL_GATES] = field_bodies_of(field, BODY_GATE) ? arrows : 0,
        [SEAL_BANKS] = can_bank ? arrows : 0,
        [SEAL_DOUBLE_BANKS] = can_bank ? arrows : 0,
        [SEAL_RINGS] = bits_in(field_bodies_of(field, BODY_RING)),
        [SEAL_POINTS] = most_points(trial),
        [SEAL_WIN] = trial->rival.look != OCCUPANT_NOBODY};

    return most[kind];
}

static bool
check_rival(const struct trial *trial, struct fault *fault)
{
    const struct rival *rival = &trial->rival;

    if (rival->look == OCCUPANT_NOBODY)
        return rival->attempts == 0 ||
               fault_set(fault, _("no '%s' line"), "rival");
    if (rival->attempts != trial->arrows)
        return fault_set(fault,
                         _("the rival needs a throw for each of the %d arrows"),
                         trial->arrows);
    for (int i = 0; i < rival->attempts; i++)
        if (attempt_throw(&rival->attempt[i], &trial->scene.field).fate ==
            FATE_CAUGHT)
            return fault_set(
                fault, _("the rival's throw %d springs back: choose another"),
                i + 1);
    return true;
}

bool
trial_finish(struct trial_reader *reader, int *number, struct fault *fault)
{
    struct trial *trial = reader->trial;
    const char *missing = trial->title[0] == '\0'  ? "title"
                          : trial->goal[0] == '\0' ? "goal"
                          : trial->arrows == 0     ? "arrows"
                                                   : NULL;

    if (missing != NULL)
        return fault_set(fault, _("no '%s' line"), missing);
    if (reader->seals < SEALS)
        return fault_set(fault, _("a trial needs %d seals, and this has %d"),
                         SEALS, reader->seals);
    if (!scene_finish(&trial->scene, fault))
        return false;
    for (int i = 0; i < SEALS; i++) {
        struct seal seal = trial->seals[i];

        if (seal.count > most_for(trial, seal.kind)) {
            *number = reader->seal_line[i];
            return fault_set(
                fault,
                _("the seal asks for %d, but this trial allows at most %d"),
                seal.count, most_for(trial, seal.kind));
        }
    }
    if (check_rival(trial, fault))
        return true;
    *number = reader->rival_line;
    return false;
}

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

/* Whether the file puts = or : after its keywords, as in `arrows = 3`. Only
 * then does `title = "X"` lose its sign and quotes. Otherwise they stay in the
 * title, as in older versions, because a trial is identified by its text. */
static bool
is_typed_with_signs(struct lines lines)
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

/* Turns a line that a person typed into the words that the game would write,
 * which may be none. A title, goal or hint keeps its punctuation. */
static bool
tidy_line(struct line *line, bool with_signs, struct fault *fault)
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

bool
trial_parse(const char *text, size_t length, struct trial *trial,
            struct fault *fault)
{
    struct trial_reader reader = {.trial = trial};
    struct lines lines = lines_begin(text, length);
    struct line line;

    *trial = (struct trial){0};
    lines.comment = '#';

    bool sound =
        lines_take_version(&lines, TRIAL_MAGIC, TRIAL_VERSION, fault) > 0;

    lines.comment = '\0';

    bool with_signs = sound && is_typed_with_signs(lines);

    while (sound && lines_next(&lines, &line))
        sound = tidy_line(&line, with_signs, fault) &&
                (line.words == 0 ||
                 trial_take_line(&reader, &line, lines.number, fault));
    return (sound && trial_finish(&reader, &lines.number, fault)) ||
           fault_set(fault, "%d: %s", GREATER(lines.number, 1), fault->text);
}

void
trial_format(const struct trial *trial, const char *prefix, char *text,
             size_t size)
{
    const struct rival *rival = &trial->rival;

    text_append(text, size, "%stitle %s\n%sgoal %s\n", prefix, trial->title,
                prefix, trial->goal);
    if (trial->hint[0] != '\0')
        text_append(text, size, "%shint %s\n", prefix, trial->hint);
    text_append(text, size, "%sarrows %d\n", prefix, trial->arrows);
    for (int i = 0; i < SEALS; i++)
        text_append(text, size, "%sseal %s %d\n", prefix,
                    seal_words[trial->seals[i].kind], trial->seals[i].count);
    scene_format(&trial->scene, prefix, text, size);
    if (rival->look != OCCUPANT_NOBODY)
        text_append(text, size, "%srival %s %s\n", prefix,
                    opponent_words[rival->look], rival->name);
    for (int i = 0; i < rival->attempts; i++)
        text_append(text, size, "%srival-throw %s\n", prefix,
                    attempt_format(&rival->attempt[i], false).text);
}

void
trial_format_file(const struct trial *trial, char text[TRIAL_TEXT_SIZE])
{
    text[0] = '\0';
    text_append(text, TRIAL_TEXT_SIZE, "%s %d\n", TRIAL_MAGIC, TRIAL_VERSION);
    trial_format(trial, "", text, TRIAL_TEXT_SIZE);
}

bool
trial_equal(const struct trial *a, const struct trial *b)
{
    char first[TRIAL_TEXT_SIZE], second[TRIAL_TEXT_SIZE];

    trial_format_file(a, first);
    trial_format_file(b, second);
    return strcmp(first, second) == 0;
}
