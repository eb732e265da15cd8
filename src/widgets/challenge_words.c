#include "widgets/challenge_words.h"

#include "base/translate.h"
#include "scenery/twists.h"
#include "site/names.h"
#include "widgets/seal_words.h"

struct sentence
subject_title(const struct subject *subject)
{
    struct match match;
    enum mode mode;
    int day;

    if (modes[subject->mode].has_scene)
        return sentence("%s", _(subject->title));
    if (modes[subject->mode].is_stage)
        return sentence(_("Stage %d"), (int)subject->seed);
    if (mode_find_daily(subject->seed, &mode, &day))
        return sentence("%s %s", _(modes[mode].name),
                        date_format_day(day).text);
    match_begin(&match, subject->rules, subject->seed, 1);
    /* TRANSLATORS: a match is named after its first round, as in "Gong match".
     */
    return sentence(_("%s match"), round_label(&match, 0));
}

struct sentence
result_words(enum mode mode, struct result result, bool unicode)
{
    struct sentence words = decimal_format(result.score, 0);

    if (modes[mode].has_scene)
        words = seal_symbols(result.seals, unicode);
    else if (!modes[mode].is_stage && result.hits == ARROWS)
        words = sentence("%d/%d %d", ARROWS, ARROWS, result.score);
    if (modes[mode].has_scene && result.seals == SEALS)
        words = sentence(_("%s in %d"), words.text, result.attempts);
    return sentence("%s%s", words.text, result.untimed ? "*" : "");
}

static struct sentence
ordinal(int number)
{
    int last = number / 10 % 10 == 1 ? 0 : number % 10;

    /* TRANSLATORS: a place on a board, as in 1st, 2nd, 3rd and 4th. */
    return sentence(last == 1   ? _("%dst")
                    : last == 2 ? _("%dnd")
                    : last == 3 ? _("%drd")
                                : _("%dth"),
                    number);
}

struct sentence
placing_words(struct placing placing)
{
    /* TRANSLATORS: a place, and the number of players, as in "2nd of 9". */
    return sentence(_("%s of %d"),
                    placing.place > 0 ? ordinal(placing.place).text
                                      : sentence("%d+", PLACES_COUNTED).text,
                    placing.players);
}

static struct sentence
answer_words(const struct news_item *item, const char *name, const char *title)
{
    if (item->others > 0)
        return sentence(_("%s and %d more answered your %s"), name,
                        item->others, title);
    return sentence(item->meeting == MEETING_LOST ? _("%s beat your %s")
                    : item->meeting == MEETING_WON
                        ? _("%s fell short of your %s")
                    : item->meeting == MEETING_TIED ? _("%s tied with your %s")
                                                    : _("%s answered your %s"),
                    name, title);
}

struct sentence
league_words(struct league league)
{
    if (league.rules == rules_newest())
        return sentence("%s", league.untimed ? _("Untimed") : "");
    return sentence(league.untimed ? _("Rules %d, untimed") : _("Rules %d"),
                    league.rules->version);
}

static struct sentence
winner_words(const struct news_item *item)
{
    struct sentence season = date_format_month(item->day),
                    league = league_words(item->league);

    if (league.text[0] != '\0')
        season = sentence(_("%s (%s)"), season.text, league.text);
    return item->is_reader
               ? sentence(_("You won the season of %s, and a robe"),
                          season.text)
               : sentence(_("%s won the season of %s"),
                          name_in_full(&item->winner).text, season.text);
}

static struct sentence
ruling_words(const struct ruling *ruling)
{
    if (ruling->kind == RULING_BAN)
        return sentence("%s",
                        _("The admin has banned you: you can only play alone"));
    return sentence(
        ruling->kind == RULING_RENAME   ? _("The admin has renamed you %s")
        : ruling->kind == RULING_STRIKE ? _("The admin has struck your game %s")
                                        : _("Notice: %s"),
        ruling->what);
}

struct sentence
news_words(const struct news_item *item, int today)
{
    if (item->kind == NEWS_RULING)
        return ruling_words(&item->ruling);
    if (item->kind == NEWS_WINNER)
        return winner_words(item);
    if (item->kind == NEWS_DAILY)
        return sentence(_("%s: %s"),
                        item->day == today - 1
                            ? _("Yesterday")
                            : date_format_day(item->day).text,
                        placing_words(item->placing).text);

    struct sentence name = contact_label(&item->who),
                    title = subject_title(&item->subject);

    if (item->kind == NEWS_CHALLENGE)
        return sentence(_("%s challenges you: %s"), name.text, title.text);

    struct sentence words = answer_words(item, name.text, title.text);

    return item->sent_back != 0
               ? sentence(_("%s, and sent one back"), words.text)
               : words;
}
