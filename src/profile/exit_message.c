#include "profile/exit_message.h"

#include "base/date.h"
#include "base/translate.h"
#include "scenery/twists.h"
#include "site/site.h"
#include "widgets/challenge_words.h"
#include "widgets/feats.h"

static void add_line(char *text, const char *format, va_list arguments)
    PRINTF_LIKE(2, 0);

static void
add_line(char *text, const char *format, va_list arguments)
{
    text_append_list(text, EXIT_PART_SIZE - 1, format, arguments);
    text_append(text, EXIT_PART_SIZE, "\n");
}

void
exit_message_set(struct exit_message *exit_message, enum exit_part part,
                 const char *format, ...)
{
    va_list arguments;

    exit_message->part[part][0] = '\0';
    va_start(arguments, format);
    add_line(exit_message->part[part], format, arguments);
    va_end(arguments);
}

void
exit_message_add(struct exit_message *exit_message, enum exit_part part,
                 const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add_line(exit_message->part[part], format, arguments);
    va_end(arguments);
}

const char *
exit_message_way_in(const struct exit_message *exit_message)
{
    return exit_message->way_in.text[0] != '\0' ? exit_message->way_in.text
                                                : "touhu";
}

void
exit_message_tell_code(struct exit_message *exit_message, const char *name,
                       const char *code)
{
    exit_message_set(exit_message, EXIT_GUEST_CODE, _("The code for %s is %s."),
                     name, code);
}

static struct sentence
squares_of_round(const struct tally *tally, int round, bool unicode)
{
    struct sentence row = {""};

    for (int i = 0; i < ARROWS_PER_ROUND; i++)
        text_append(
            row.text, sizeof row.text, "%s",
            feat_square(tally_arrow(tally, round * ARROWS_PER_ROUND + i),
                        unicode));
    return row;
}

void
exit_message_share_daily(struct exit_message *exit_message,
                         const struct record *record,
                         struct daily_standing standing, bool unicode)
{
    const char *address = site_config()->label[SITE_ADDRESS].text;
    struct match match;

    record_replay(record, &match);

    const struct tally *own = record_own_tally(record, &match);

    exit_message_set(
        exit_message, EXIT_DAILY,
        record->untimed ? _("touhu %s %s, untimed") : "touhu %s %s",
        _(modes[record->mode].word), date_format_day(record_day(record)).text);
    if (record->rules->has_twists)
        exit_message_add(exit_message, EXIT_DAILY, "%s",
                         _(twist_words[match.layout.rounds[0].twist].name));
    for (int round = 0; round < ROUNDS; round++)
        exit_message_add(exit_message, EXIT_DAILY, "%s",
                         squares_of_round(own, round, unicode).text);
    exit_message_add(exit_message, EXIT_DAILY,
                     translate_count("Score %d, %d/%d in, %d day in a row",
                                     "Score %d, %d/%d in, %d days in a row",
                                     standing.streak),
                     own->score, own->hits, ARROWS, standing.streak);
    if (standing.placing.players > 1)
        exit_message_add(exit_message, EXIT_DAILY, _("%s so far"),
                         placing_words(standing.placing).text);
    /* Friends who have no account can come to the site's address. */
    exit_message_add(exit_message, EXIT_DAILY, _("Play: %s daily"),
                     *address != '\0' ? sentence("ssh -t %s", address).text
                                      : exit_message_way_in(exit_message));
}

void
exit_message_share_match(struct exit_message *exit_message, const char *code,
                         int score)
{
    exit_message_set(exit_message, EXIT_MATCH,
                     _("Score %d. For a friend to play the same match:"),
                     score);
    exit_message_add(exit_message, EXIT_MATCH, "touhu match --seed %s", code);
}

void
exit_message_share_throws(struct exit_message *exit_message, const char *code)
{
    exit_message_set(exit_message, EXIT_CHALLENGE, "%s",
                     _("For a friend to play against your throws:"));
    exit_message_add(exit_message, EXIT_CHALLENGE, "touhu answer %s", code);
}
