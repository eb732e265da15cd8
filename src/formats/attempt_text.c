#include "formats/attempt_text.h"

#include "base/lines.h"
#include "base/translate.h"

/* The fine call is written "ear" under rules that have no other fine way. */
enum { WORD_MOUTH, WORD_EAR, WORD_FINE };
static const char *const call_words[] = {"mouth", "ear", "fine"};

bool
attempt_parse(const char *const *word, int words, bool fumbled,
              struct attempt *attempt, struct fault *fault)
{
    static const struct quantity step_quantity = {N_("step"), 0, 0, 99999};
    int call = word_find(word[0], call_words, COUNT(call_words)),
        step_word = 3 - fumbled;

    if (call < 0)
        return fault_set(fault, _("unknown call '%s'"),
                         text_excerpt(word[0]).text);
    *attempt = (struct attempt){call == WORD_MOUTH ? CALL_PLAIN : CALL_FINE,
                                .fumbled = fumbled};
    return decimal_parse_int(&angle_quantity, word[1],
                             &attempt->launch.angle_tenths, fault) &&
           (fumbled ||
            decimal_parse_int(&power_quantity, word[2],
                              &attempt->launch.power_hundredths, fault)) &&
           (words <= step_word ||
            decimal_parse_int(&step_quantity, word[step_word], &attempt->step,
                              fault));
}

/* If two powers are equally near, the stronger is returned. */
static int
nearest_power(const struct meter *meter, int power)
{
    int step = meter_step(meter, power);
    int above = meter_power(meter, step),
        below = meter_power(meter, GREATER(step - 1, 0));

    return power - below < above - power ? below : above;
}

bool
attempt_check_power(const struct attempt *attempt, const struct meter *meter,
                    struct fault *fault)
{
    int power = attempt->launch.power_hundredths;
    int nearest = nearest_power(meter, power);

    return attempt->fumbled || attempt->passed || nearest == power ||
           fault_set(
               fault,
               _("power %s is not a step of the meter: the nearest is %s"),
               decimal_format(power, 2).text, decimal_format(nearest, 2).text);
}

const char *
attempt_word(const struct attempt *attempt)
{
    return attempt->passed ? "pass" : attempt->fumbled ? "fumble" : "throw";
}

struct sentence
attempt_format(const struct attempt *attempt, bool has_fine_ways)
{
    int call = attempt->call == CALL_PLAIN ? WORD_MOUTH
               : has_fine_ways             ? WORD_FINE
                                           : WORD_EAR;
    struct sentence words =
        sentence("%s %s", call_words[call],
                 decimal_format(attempt->launch.angle_tenths, 1).text);

    if (attempt->passed)
        return (struct sentence){""};
    if (!attempt->fumbled)
        text_append(words.text, sizeof words.text, " %s",
                    decimal_format(attempt->launch.power_hundredths, 2).text);
    if (attempt->step != 0)
        text_append(words.text, sizeof words.text, " %d", attempt->step);
    return words;
}
