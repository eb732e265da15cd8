#include "profile/exit_message.h"

#include "base/date.h"
#include "base/translate.h"
#include "widgets/feats.h"

void
exit_message_tell_code(struct exit_message *exit_message, const char *name,
                       const char *code)
{
    exit_message->guest_code =
        sentence(_("The code for %s is %s.\n"), name, code);
}

void
exit_message_share_daily(struct exit_message *exit_message,
                         const struct record *record, int streak, bool unicode)
{
    char *text = exit_message->daily.text;
    const size_t size = sizeof exit_message->daily.text;
    struct match match;

    record_replay(record, &match);

    const struct tally *own = record_own_tally(record, &match);

    exit_message->daily = sentence(
        record->untimed ? _("touhu %s %s, untimed\n") : "touhu %s %s\n",
        _(modes[record->mode].word),
        date_format_day(date_day(record->began)).text);
    for (int arrow = 0; arrow < ARROWS; arrow++)
        text_append(text, size, "%s%s",
                    arrow > 0 && arrow % ARROWS_PER_ROUND == 0 ? " " : "",
                    feat_symbol(tally_arrow(own, arrow), unicode));
    text_append(text, size, "\n");
    text_append(text, size,
                translate_count("Score %d, %d/%d in, %d day in a row\n",
                                "Score %d, %d/%d in, %d days in a row\n",
                                streak),
                own->score, own->hits, ARROWS, streak);
}

void
exit_message_share_match(struct exit_message *exit_message, const char *code,
                         int score)
{
    exit_message->match =
        sentence(_("Score %d. For a friend to play the same match:\n"), score);
    text_append(exit_message->match.text, sizeof exit_message->match.text,
                "touhu match --seed %s\n", code);
}
