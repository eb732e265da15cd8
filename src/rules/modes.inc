/* Every mode, as MODE(NAME, SCREEN, TRAITS). SCREEN is the screen that opens
 * when the mode is started, and rules/mode.h explains the traits. Score boards
 * are listed in this order. Add a new mode at the end. */
MODE(MODE_MATCH, SCREEN_RESUME, {
    .word = "match",
    .oldest_format = 1,
    .is_listed = true,
    .resume_label = N_("Go on with your match"),
    .has_code = true,
    .card = CARD_ROUNDS,
})
MODE(MODE_DAILY, SCREEN_DAILY, {
    .word = N_("daily"), /* translated only in the text that players share */
    .name = N_("Daily"),
    .oldest_format = 1,
    .is_listed = true,
    .resume_label = N_("Go on with your daily"),
    .daily_seeds = DAILY_SEEDS,
    .posted_word = "",
    .card = CARD_ROUNDS,
})
MODE(MODE_TRIAL, SCREEN_TRIALS, {
    .word = "trial",
    .oldest_format = 2,
    .has_scene = true,
    .card = CARD_SEALS,
})
MODE(MODE_BANQUET, SCREEN_LOBBY, {
    .word = "banquet",
    .name = N_("Banquet"),
    .oldest_format = 2,
    .is_listed = true,
    .is_live = true,
    .posted_word = "banquet.",
    .card = CARD_PODIUM,
})
MODE(MODE_JOURNEY, SCREEN_JOURNEY, {
    .word = "journey",
    .name = N_("Journey"),
    .oldest_format = 4,
    .is_stage = true,
    .card = CARD_MEDAL,
})
