/* The names of the Journey's provinces, and the titles of its stages. Provinces
 * count from 0 and stages from 1, as in rules/journey.h. */
#ifndef RULES_PLACE_NAMES_H
#define RULES_PLACE_NAMES_H

/* All three are translated already. */
const char *province_name(int province);
/* Two Chinese characters, such as 江南, in any language. They need Unicode. */
const char *province_chinese_name(int province);
/* A title is at most STAGE_TITLE_MOST_COLUMNS wide. */
const char *stage_title(int stage);

#define STAGE_TITLE_MOST_COLUMNS 24

#endif
