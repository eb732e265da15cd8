#include "ui/challenges.h"

#include "base/translate.h"
#include "formats/trial_book.h"

const struct help_line challenge_key_help = {
    "c",
    {N_("send it as a challenge, or pin it on the wall"),
     N_("send it as a challenge")}};

void
challenges_offer(struct ui *ui, const struct saved_game *game,
                 struct route back)
{
    ui->offered = *game;
    ui->before_offer = back;
    ui->before_offer.game = &ui->offered;
    ui_go(ui, (struct route){.screen = SCREEN_SEND});
}

bool
challenges_send_offered(struct ui *ui, const struct contact *addressee,
                        struct fault *fault)
{
    const struct challenge *challenge = &ui->exchange.challenge;

    if (!exchange_send(&ui->exchange, &ui->storage, &ui->offered.record,
                       addressee, ui->clock.unix_time, fault))
        return false;
    exit_message_set(&ui->exit_message, EXIT_CHALLENGE,
                     _("To answer your challenge on this server: %s answer %s"),
                     exit_message_way_in(&ui->exit_message),
                     challenge_code(challenge->hash).text);
    ui_go(ui, (struct route){SCREEN_CHALLENGE, .challenge = challenge->hash});
    return true;
}

struct sentence
challenges_share_throws(struct ui *ui, const struct record *game)
{
    struct record alone = record_alone(game);
    struct contact player = contact_of_home(&ui->storage.home);
    struct sentence code = throws_code_format(
        &alone, contact_is_on_server(&player)
                    ? name_unmarked(contact_name(&player).text)
                    : "");

    if (code.text[0] != '\0')
        exit_message_share_throws(&ui->exit_message, code.text);
    return code;
}

bool
challenges_take_up(struct ui *ui, struct fault *fault)
{
    struct saved_game try = {.record =
                                 exchange_next_try(&ui->exchange, &ui->storage,
                                                   ui->clock.unix_time)};
    const struct mode_traits *mode = &modes[try.record.mode];

    if (!home_check_spoils_no_daily(&ui->storage.home, try.record.seed,
                                    ui_today(ui), fault))
        return false;
    ui_go(ui, (struct route){mode->has_scene  ? SCREEN_TRIAL
                             : mode->is_stage ? SCREEN_STAGE
                                              : SCREEN_MATCH,
                             .game = &try,
                             .trial = mode->has_scene
                                          ? trial_book_find(&try.record.trial)
                                          : 0});
    return true;
}

void
challenges_end_try(struct ui *ui, const struct record *try)
{
    struct exchange *exchange = &ui->exchange;
    struct saved_game ghost = {.record = exchange->challenge.record};
    struct match match;

    record_replay(try, &match);
    exchange->try_is_practice = try->is_practice;
    exchange->tried = result_of(try, &match);
    if (!modes[try->mode].has_scene || try->is_practice) {
        ui_go(ui, (struct route){SCREEN_CHALLENGE, .challenge = try->answers});
        return;
    }
    text_append(ghost.record.seat[0].name, NAME_SIZE, "%s",
                contact_name(&exchange->challenge.sender).text);
    ui_go(ui, (struct route){SCREEN_REPLAY, .then = SCREEN_CHALLENGE,
                             .game = &ghost});
}
