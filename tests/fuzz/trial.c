/* Any bytes are read as a trial, or refused. One that is read can be written,
 * read again and thrown into. */
#include <stdlib.h>
#include <string.h>

#include "formats/record_text.h"
#include "formats/trial_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int
LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    char text[RECORD_TEXT_SIZE] = TRIAL_MAGIC " 1\n";
    struct trial trial, again;
    struct fault fault;

    if (!trial_parse((const char *)bytes, length, &trial, &fault))
        return 0;
    trial_format(&trial, "", text, sizeof text);
    if (!trial_parse(text, strlen(text), &again, &fault) ||
        !field_equal(&trial.scene.field, &again.scene.field) ||
        strcmp(trial.goal, again.goal) != 0)
        abort();
    for (int angle = 200; angle < RIGHT_ANGLE_TENTHS; angle += 200)
        flight_throw((struct launch){angle, 900 + angle / 2},
                     &trial.scene.field);
    return 0;
}
