/*
 * One row for each setting: its constant, then the fields of struct
 * setting_row. `touhu settings` prints them in this order, so add to the end.
 */
SETTING(SETTING_LOOK, "look",
        .words = TEXTS("auto", "colour", "ink", "lines", "mono", "ascii", "plain"),
        .shown = TEXTS(N_("the best there is"), N_("full colour"),
                       N_("ink wash"), N_("coloured lines"),
                       N_("no colour"), N_("ASCII"), N_("ASCII, no colour")),
        .place = 20, N_("Look"), N_("Plainer looks send fewer bytes"))
SETTING(SETTING_MOUSE, "mouse", OFF_OR_ON, .default_value = true,
        .place = 60, N_("Mouse"), N_("Off, the terminal can select text"))
SETTING(SETTING_UNTIMED, "untimed", OFF_OR_ON,
        .place = 70, N_("Untimed"), N_("Set the power, then throw"))
SETTING(SETTING_BLOCKS, "blocks",
        .words = TEXTS("auto", "sextants", "quadrants"),
        .shown = TEXTS(N_("by the terminal"), N_("sextants"), N_("quadrants")),
        .place = 30, N_("Blocks"), N_("Sextants are finer, if the font has them"))
SETTING(SETTING_MOTION, "motion", .words = TEXTS("full", "calm"),
        .shown = TEXTS(N_("full"), N_("calm")),
        .place = 40, N_("Motion"), N_("Calm has no sparks, rocking or close-ups"))
SETTING(SETTING_BELL, "bell", OFF_OR_ON,
        .place = 50, N_("Bell"), N_("It rings for a hit"))
SETTING(SETTING_LANGUAGE, "language", .words = language_choices,
        .place = 10, N_("Language"), N_("English, if no other can be shown"))
SETTING(SETTING_LESSON_TAKEN, "lesson-taken", OFF_OR_ON)
/* Each way of connecting has its own lag. The screen shows the one in use. */
SETTING(SETTING_LAG, "lag", .is_lag = true,
        .place = SETTING_LAST_PLACE, N_("Lag"), N_("A delay that the game cannot see"))
SETTING(SETTING_LAG_TMUX, "lag-tmux", .is_lag = true)
SETTING(SETTING_LAG_SCREEN, "lag-screen", .is_lag = true)
SETTING(SETTING_LAG_ZELLIJ, "lag-zellij", .is_lag = true)
SETTING(SETTING_LAG_MOSH, "lag-mosh", .is_lag = true)
/* These two are chosen on the page of progress. */
SETTING(SETTING_ROBE, "robe", .words = robe_choices)
SETTING(SETTING_FLETCHING, "fletching", .words = fletching_choices)
