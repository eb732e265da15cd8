/* What a table does for people who play by the rules. */
#include <errno.h>

#include "banquet/gathering.h"
#include "banquet/hall.h"
#include "banquet/lobby.h"
#include "guests/new_name.h"

static struct window *
sit(int number)
{
    return window_open((struct player){FIRST_UID + number, 0}, LABEL, false);
}

static void
say_ready(struct window *window)
{
    table_say_ready(&window->table, window_use(window));
}

static bool
is_playing(const struct window *window)
{
    return window->table.phase == TABLE_PLAYING;
}

static const struct seat *
own_seat(const struct window *window)
{
    return &window->table.game.record.seat[window->table.game.own_seat];
}

static struct window *ann, *bo;

static void
begin_match_of_two(void)
{
    hall_begin(1, 0);
    ann = sit(0);
    bo = sit(1);
    say_ready(ann);
    say_ready(bo);
    RUN_UNTIL(is_playing(ann) && is_playing(bo), SECONDS(1));
}

static void
run_to(const struct window *window, nanos into_arrow)
{
    hall_run(window->table.game.arrow_began + into_arrow - hall.now);
}

START_TEST(two_who_open_one_label_at_once_become_one_table)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        hall_begin(seed, SECONDS(3));
        ann = window_open((struct player){FIRST_UID, 0}, "Plum", false);
        bo = window_open((struct player){FIRST_UID + 1, 0}, "pLUM", false);
        say_ready(ann);
        say_ready(bo);
        RUN_UNTIL(is_playing(ann) && is_playing(bo), SECONDS(10));
        ck_assert_int_eq(ann->table.game.start.people, 2);
        ck_assert_int_eq(ann->table.game.record.seed,
                         bo->table.game.record.seed);
    }
}
END_TEST

START_TEST(someone_not_ready_30_seconds_after_two_others_watches)
{
    hall_begin(1, 0);
    ann = sit(0);
    bo = sit(1);

    struct window *idler = sit(2);

    say_ready(ann);
    hall_run(SECONDS(60));
    say_ready(bo);
    hall_run(SECONDS(29));
    ck_assert(!is_playing(ann));
    RUN_UNTIL(is_playing(idler), SECONDS(2));
    ck_assert_int_eq(idler->table.game.own_seat, NO_SEAT);
    ck_assert_int_eq(idler->table.game.start.people, 2);
}
END_TEST

START_TEST(a_ninth_watches)
{
    hall_begin(1, 0);
    for (int i = 0; i <= MOST_SEATS; i++, hall_run(SECONDS(1)))
        sit(i);
    for (int i = 0; i <= MOST_SEATS; i++)
        say_ready(&hall.windows[i]);
    hall_run(SECONDS(1));
    for (int i = 0; i <= MOST_SEATS; i++) {
        ck_assert(is_playing(&hall.windows[i]));
        ck_assert_int_eq(hall.windows[i].table.game.own_seat,
                         i < MOST_SEATS ? i : NO_SEAT);
    }
}
END_TEST

START_TEST(a_charge_under_way_may_finish)
{
    begin_match_of_two();
    ann->delay = bo->delay = SECONDS(21);
    ann->charging = true;
    run_to(ann, SECONDS(22));
    ck_assert(own_seat(ann)->attempts > 0 && !own_seat(ann)->attempt[0].passed);
    ck_assert(own_seat(bo)->attempt[0].passed);
}
END_TEST

START_TEST(an_arrow_thrown_again_gets_ten_more_seconds)
{
    begin_match_of_two();
    ann->delay = NEVER;
    run_to(ann, SECONDS(5));
    table_throw(&ann->table,
                (struct attempt){.launch = {450, 0}, .fumbled = true}, false,
                window_use(ann));
    run_to(ann, SECONDS(29));
    ck_assert_int_eq(own_seat(ann)->attempts, 1);
    ck_assert_int_eq(bo->table.game.arrow, 0);
    run_to(ann, SECONDS(30));
    ck_assert(own_seat(ann)->attempt[1].passed);
}
END_TEST

START_TEST(the_one_who_opened_the_table_may_leave)
{
    begin_match_of_two();
    RUN_UNTIL(bo->table.game.arrow == 2, SECONDS(20));
    window_leave(ann);
    RUN_UNTIL(bo->table.results == 1, (nanos)ARROWS * SECONDS(6));
}
END_TEST

START_TEST(someone_who_is_gone_costs_the_rest_one_clock_in_all)
{
    for (int way = 0; way < 3; way++) {
        begin_match_of_two();
        RUN_UNTIL(bo->table.game.arrow == 2, SECONDS(20));
        if (way == 0)
            window_kill(ann);
        ann->stopped_until = way == 1 ? NEVER : 0;
        ann->delay = NEVER;
        RUN_UNTIL(bo->table.results == 1, ARROW_CLOCK + 10 * SECONDS(6));
    }
}
END_TEST

START_TEST(a_new_process_gets_the_seat_and_the_score)
{
    begin_match_of_two();
    RUN_UNTIL(ann->table.game.arrow == 3, SECONDS(30));

    struct seat before = *own_seat(ann);

    window_kill(ann);
    RUN_UNTIL(bo->table.game.arrow == 6, SECONDS(40));
    ann = sit(0);
    RUN_UNTIL(ann->table.results + bo->table.results == 2, SECONDS(60));

    struct seat after = bo->table.result.seat[ann->table.game.own_seat];

    ck_assert(after.attempt[before.attempts].passed);
    ck_assert(!after.attempt[after.attempts - 1].passed);
    after.attempts = before.attempts;
    ck_assert(seats_equal(&before, &after));
}
END_TEST

START_TEST(the_table_waits_for_someone_cut_off_but_not_for_one_who_quits)
{
    for (int quits = 0; quits < 2; quits++) {
        begin_match_of_two();
        RUN_UNTIL(ann->table.game.arrow == 3, SECONDS(30));
        bo->delay = 0;
        (quits ? window_leave : window_drop_out)(ann);
        hall_run(SECONDS(7));
        ann = sit(0);
        RUN_UNTIL(bo->table.results == 1, SECONDS(90));

        const struct seat *seat =
            &bo->table.result.seat[ann->table.game.own_seat];
        int passes = 0;

        for (int i = 0; i < seat->attempts; i++)
            passes += seat->attempt[i].passed;
        ck_assert_int_eq(passes > 0, quits);
    }
}
END_TEST

START_TEST(someone_who_crashes_just_before_the_start_keeps_their_seat)
{
    hall_begin(1, 0);
    ann = sit(0);
    bo = sit(1);
    say_ready(ann);
    window_kill(ann);
    say_ready(bo);
    RUN_UNTIL(is_playing(bo), SECONDS(1));
    hall_run(SECONDS(15));
    ann = sit(0);
    RUN_UNTIL(is_playing(ann), SECONDS(1));
    ck_assert_int_eq(ann->table.game.own_seat, 1 - bo->table.game.own_seat);
    ck_assert_int_eq(ann->table.game.record.seed, bo->table.game.record.seed);
}
END_TEST

START_TEST(each_match_has_a_new_seed)
{
    begin_match_of_two();

    int64_t first = ann->table.game.record.seed;

    RUN_UNTIL(ann->table.results + bo->table.results == 2, SECONDS(120));
    say_ready(ann);
    say_ready(bo);
    RUN_UNTIL(is_playing(ann), SECONDS(1));
    ck_assert_int_ne(ann->table.game.record.seed, first);
}
END_TEST

/* Under the first protocol, a table's id was the bare hash of its label. */
static void
write_old_protocol_file(const char *name, const char *text)
{
    unsigned long long table = name_hash(new_name_fold(LABEL).text);

    hall.uid = FIRST_UID + 2;
    ck_assert_int_eq(live_write(&(struct live_folder){0},
                                sentence("live-%llx-1-%s", table, name).text,
                                text),
                     0);
}

START_TEST(a_table_of_the_first_protocol_with_the_same_label_is_kept_apart)
{
    struct lobby lobby = {0};
    struct fault fault;

    hall_begin(1, 0);
    write_old_protocol_file("seat-0-1002-0-1", "touhu-seat 1\ntable " LABEL
                                               "\npledge 9\nsecret 0\nready\n");
    write_old_protocol_file("start-0",
                            "touhu-start 1\nrules 2\nbots 1\nseat 1002 0 9\n");
    write_old_protocol_file("end-0", "touhu-end 1\nattempts 12\n");
    ann = sit(0);
    bo = sit(1);
    say_ready(ann);
    say_ready(bo);
    RUN_UNTIL(is_playing(ann) && is_playing(bo), SECONDS(1));
    ck_assert_int_eq(ann->table.game.record.seats, 2);
    ck_assert(lobby_enter(&lobby, "", &bo->identity, window_use(bo), &fault));
    ck_assert(lobby.count == 1 && lobby.tables[0].seated == 2);
    lobby_leave(&lobby, window_use(bo));
    RUN_UNTIL(ann->table.results == 1, SECONDS(120));
    ck_assert_uint_eq(ann->table.result.doubts, 0);
}
END_TEST

START_TEST(someone_left_ready_alone_begins_afresh)
{
    hall_begin(1, 0);
    ann = sit(0);
    say_ready(ann);
    window_leave(ann);
    ck_assert(!sit(0)->table.own.seat_file.ready);
}
END_TEST

START_TEST(a_watcher_gives_up_a_deserted_match_with_no_result)
{
    begin_match_of_two();

    struct window *watcher = sit(2);

    RUN_UNTIL(is_playing(watcher), SECONDS(1));
    window_kill(ann);
    window_kill(bo);
    RUN_UNTIL(!is_playing(watcher), SECONDS(45));
    ck_assert_int_eq(watcher->table.results, 0);
}
END_TEST

START_TEST(cheers_are_limited_by_the_writer_and_by_the_reader)
{
    int heard = 0;

    begin_match_of_two();
    for (int i = 0; i < 5; i++)
        table_cheer(&ann->table, 1, window_use(ann));
    ck_assert_int_eq(ann->table.own.seat_file.cheers, 1);
    for (nanos time = 0; time < SECONDS(10); time += TICK) {
        ann->table.own.seat_file.cheers++;
        presence_write(&ann->table.own, window_use(ann).unix_time);
        hall_run(TICK);
        heard += table_next_cheer(&bo->table, hall_unix_time()) != NULL;
    }
    ck_assert_int_ge(heard, 10 / CHEER_SECONDS);
    ck_assert_int_le(heard, 10 / CHEER_SECONDS + 1);
}
END_TEST

START_TEST(each_account_clears_its_own_dead_files)
{
    struct lobby lobby = {0};
    struct fault fault;

    begin_match_of_two();
    window_kill(ann);
    window_kill(bo);
    hall.uid = FIRST_UID;
    /* The second release had this kind of file too. */
    ck_assert_int_eq(live_create(&ann->table.own.live, LIVE_PREFIX "1-1-lots-0",
                                 "touhu-lots 1\n"),
                     0);

    int own = folder_count(FIRST_UID), others = folder_count(FIRST_UID + 1);

    hall.now += SECONDS(STALE_FILE_SECONDS - 1);
    ck_assert(lobby_enter(&lobby, "", &ann->identity, window_use(ann), &fault));
    ck_assert_int_eq(folder_count(FIRST_UID), own + 1);
    hall.now += SECONDS(3);
    lobby_poll(&lobby, window_use(ann));
    ck_assert_int_eq(lobby.count, 0);
    lobby_leave(&lobby, window_use(ann));
    ck_assert_int_eq(folder_count(FIRST_UID), 0);
    ck_assert_int_eq(folder_count(FIRST_UID + 1), others);
}
END_TEST

START_TEST(a_watcher_stays_while_either_player_does)
{
    for (int leaver = 0; leaver < 2; leaver++) {
        begin_match_of_two();

        struct window *watcher = sit(2);

        RUN_UNTIL(is_playing(watcher), SECONDS(1));
        (leaver == 0 ? bo : ann)->delay = SECONDS(10);
        window_kill(leaver == 0 ? ann : bo);
        RUN_UNTIL(!is_playing(watcher), SECONDS(300));
        ck_assert_int_eq(watcher->table.results, 1);
    }
}
END_TEST

START_TEST(the_lobby_lists_each_table_with_its_players_and_watchers)
{
    static struct lobby lobby;
    struct fault fault;

    hall_begin(1, 0);
    ann = window_open((struct player){FIRST_UID, 1}, LABEL, false);
    bo = window_open((struct player){FIRST_UID, 2}, LABEL, false);
    window_open((struct player){FIRST_UID, 3}, LABEL, true);
    window_open((struct player){FIRST_UID, 4}, LABEL, false);
    window_open((struct player){FIRST_UID, 5}, "Bamboo", false);
    say_ready(ann);
    say_ready(bo);
    RUN_UNTIL(is_playing(ann) && ann->table.game.arrow == 1, SECONDS(60));
    hall_run(SECONDS(1));

    static struct lobby other;
    struct clocks clocks = window_use(ann);

    ck_assert(lobby_enter(&other, "",
                          &(struct identity){{FIRST_UID, 6}, .guest = "Di"},
                          clocks, &fault));
    ck_assert(lobby_enter(&lobby, "",
                          &(struct identity){{FIRST_UID, 7}, .guest = "Ed"},
                          clocks, &fault));
    lobby_poll(&lobby, clocks);

    const struct table_listing *bamboo = &lobby.tables[0],
                               *plum = &lobby.tables[1];

    ck_assert(lobby.count == 2 && lobby.next_poll == clocks.now + SECONDS(1));
    ck_assert(bamboo->seated == 1 && bamboo->watching == 0 &&
              bamboo->arrow == 0);
    ck_assert(plum->seated == 2 && plum->watching == 2 && plum->arrow == 2);
    ck_assert_str_eq(bamboo->players.text, "~Guest 5");
    ck_assert_uint_eq(strlen(plum->players.text), strlen("~Guest 1, ~Guest 2"));
    ck_assert_str_eq(lobby.others_in_lobby.text, "~Di");
    ck_assert_int_eq(lobby_headcount("", clocks.unix_time), 7);
    lobby_leave(&other, clocks);
    ck_assert_int_eq(lobby_headcount("", clocks.unix_time), 6);
    lobby_leave(&lobby, clocks);
}
END_TEST

START_TEST(nobody_enters_a_folder_that_is_full)
{
    static struct banquet_table table;
    static struct lobby lobby;
    const struct identity identity = {.player.uid = FIRST_UID};
    struct fault fault;

    hall_begin(1, 0);
    hall.full_for = EVERYONE;
    ck_assert(
        !lobby_enter(&lobby, "there", &identity, (struct clocks){0}, &fault));
    CONTAINS(fault.text, "there: No space");
    ck_assert(!table_join(&table, "here", LABEL, &identity, false,
                          (struct clocks){0}, &fault));
    CONTAINS(fault.text, "here: No space");
}
END_TEST

START_TEST(seats_go_in_order_of_arrival_and_none_to_a_watcher)
{
    const struct member *seated[MOST_SEATS];

    hall_begin(1, 0);

    struct window *watcher =
        window_open((struct player){FIRST_UID + 9, 0}, LABEL, true);

    for (int i = 3; i > 0; i--) {
        hall_run(SECONDS(1));
        ann = sit(i);
    }
    say_ready(watcher);
    table_ask_for_bots(&ann->table, 99, window_use(ann));
    hall_run(SECONDS(1));
    ck_assert(!watcher->table.own.seat_file.ready &&
              ann->table.own.seat_file.bots == 7);
    ck_assert_int_eq(gathering_seated(&ann->table, hall_unix_time(), seated),
                     3);
    for (int i = 0; i < 3; i++)
        ck_assert_int_eq(seated[i]->name.player.uid, FIRST_UID + 3 - i);
    ck_assert(gathering_bots(seated, 3) == 5 && gathering_bots(seated, 2) == 0);
}
END_TEST

START_TEST(a_ready_player_may_ask_for_more_computer_players_but_not_fewer)
{
    static const enum occupant occupants[] = {OCCUPANT_OWNER, OCCUPANT_SCHOLAR,
                                              OCCUPANT_NOVICE, OCCUPANT_MASTER,
                                              OCCUPANT_SCHOLAR};

    hall_begin(1, 0);
    ann = sit(0);
    table_ask_for_bots(&ann->table, -1, window_use(ann));
    ck_assert_int_eq(ann->table.own.seat_file.bots, 0);
    say_ready(ann);
    for (int bots = 4; bots >= 3; bots--)
        table_ask_for_bots(&ann->table, bots, window_use(ann));
    RUN_UNTIL(is_playing(ann), SECONDS(1));
    table_ask_for_bots(&ann->table, 5, window_use(ann));

    const struct live_match *game = &ann->table.game;

    ck_assert(ann->table.own.seat_file.bots == 4 && game->record.seats == 5);
    ck_assert_int_eq(game->arrow_began, window_use(ann).now + SECONDS(2));
    ck_assert_int_eq(ann->table.next_poll,
                     window_use(ann).now + MILLISECONDS(50));
    run_to(ann, SECONDS(1));
    for (int seat = 0; seat < COUNT(occupants); seat++)
        ck_assert(game->record.seat[seat].occupant == occupants[seat] &&
                  game->match.tally[seat].arrows == 0);
    run_to(ann, MILLISECONDS(3250));
    for (int seat = 0; seat < COUNT(occupants); seat++)
        ck_assert_int_eq(game->match.tally[seat].arrows, 1);
    ck_assert(!seats_equal(&game->bot_plans[1], &game->bot_plans[4]));
}
END_TEST

START_TEST(a_stall_gives_ten_seconds_once_and_a_key_ends_an_absence)
{
    begin_match_of_two();
    ann->delay = NEVER;

    const struct live_match *own = &ann->table.game, *seen = &bo->table.game;

    table_note_stall(&ann->table, window_use(ann));
    ck_assert_int_eq(ann->table.own.seat_file.stalled, 0);
    run_to(ann, SECONDS(1));
    table_note_stall(&ann->table, window_use(ann));
    table_note_stall(&ann->table, window_use(ann));
    hall_run(TICK);
    ck_assert_int_eq(live_match_time_is_up_at(own, own->own_seat) -
                         own->arrow_began,
                     SECONDS(30));
    ck_assert_int_eq(live_match_time_is_up_at(seen, own->own_seat) -
                         seen->arrow_began,
                     SECONDS(30));
    run_to(ann, SECONDS(30));
    ck_assert(ann->table.own.seat_file.away &&
              own_seat(ann)->attempt[0].passed);
    hall_run(TICK);
    ck_assert(!seen->waited_for[own->own_seat]);
    table_note_input(&ann->table, window_use(ann));
    hall_run(TICK);
    ck_assert(seen->waited_for[own->own_seat] &&
              own->waited_for[own->own_seat]);
}
END_TEST

START_TEST(an_untimed_throw_marks_its_seat_on_every_screen_for_one_match)
{
    begin_match_of_two();
    run_to(ann, SECONDS(1));

    int seat = ann->table.game.own_seat;

    table_throw(&ann->table, any_throw(), true, window_use(ann));
    RUN_UNTIL(ann->table.results == 1 && bo->table.results == 1, SECONDS(120));
    ck_assert(ann->table.result.untimed && !bo->table.result.untimed);
    ck_assert(bo->table.result.seat[seat].untimed &&
              !bo->table.result.seat[!seat].untimed);
    ck_assert(!ann->table.own.seat_file.untimed);
}
END_TEST

START_TEST(a_stall_gives_no_time_in_the_next_match)
{
    begin_match_of_two();
    run_to(ann, SECONDS(1));
    table_note_stall(&ann->table, window_use(ann));
    ck_assert_int_eq(ann->table.own.seat_file.stalled, 1);
    RUN_UNTIL(ann->table.results == 1, SECONDS(150));
    ck_assert_int_eq(ann->table.own.seat_file.stalled, 0);
}
END_TEST

START_TEST(of_two_who_wait_alone_the_one_at_the_lower_number_moves)
{
    hall_begin(1, 0);
    ann = sit(0);
    bo = sit(1);
    presence_withdraw(&bo->table.own, window_use(bo).unix_time);
    bo->table.own.name.match = 5;
    bo->table.own.seat_file.left = false;
    presence_write(&bo->table.own, window_use(bo).unix_time);
    window_poll(bo);
    ck_assert_int_eq(bo->table.own.name.match, 5);
    hall_run(TICK);
    ck_assert(ann->table.own.name.match == 5 &&
              !ann->table.own.seat_file.left && folder_count(FIRST_UID) == 1);
}
END_TEST

/* Writes a seat file as the process of some other player would. */
static void
plant_seat(int number, int match, struct seat_file seat_file)
{
    struct presence other = {.name = {table_id_of(LABEL),
                                      match,
                                      LIVE_SEAT,
                                      {FIRST_UID + number, 0},
                                      0,
                                      0},
                             .seat_file = seat_file};

    hall.uid = FIRST_UID + number;
    presence_write(&other, hall_unix_time());
}

START_TEST(a_newcomer_sits_where_most_are_and_in_a_tie_at_the_later_match)
{
    static const int cases[][4] = {
        /* Where three others are, and where we go. */ {3, 3, 7, 3},
        {3, 7, 5, 7},
        {7, 3, 5, 7},
        {7, 3, 3, 3}};

    for (int i = 0; i < COUNT(cases); i++) {
        hall_begin(1, 0);
        for (int other = 0; other < 3; other++)
            plant_seat(1 + other, cases[i][other], (struct seat_file){0});
        ck_assert_int_eq(sit(0)->table.own.name.match, cases[i][3]);
    }
}
END_TEST

START_TEST(a_new_process_keeps_the_wins_and_resumes_only_an_unfinished_seat)
{
    for (int done = 0; done <= 1; done++) {
        hall_begin(1, 0);
        plant_seat(0, 3, (struct seat_file){.wins = 4});
        plant_seat(0, 4,
                   (struct seat_file){.wins = 2,
                                      .bots = 1,
                                      .ready = true,
                                      .away = true,
                                      .left = true,
                                      .done = done});
        plant_seat(1, 4, (struct seat_file){0});
        ann = sit(0);

        const struct presence *own = &ann->table.own;

        ck_assert(own->name.match == 4 + done && own->name.serial == 1 &&
                  own->seat_file.wins == 4);
        ck_assert(own->seat_file.ready == !done &&
                  own->seat_file.bots == !done &&
                  ann->table.resumed_seat == !done);
        ck_assert(!own->seat_file.away && !own->seat_file.left);
    }
}
END_TEST

START_TEST(a_heartbeat_comes_every_two_seconds_or_when_the_clock_goes_back)
{
    static const int beats[][2] = {
        /* The time, and the last beat after it. */ {1, 0},
        {2, 2},
        {3, 2},
        {1, 1}};

    hall_begin(1, 0);

    struct presence *own = &sit(0)->table.own;
    int64_t began = own->last_beat;

    for (int i = 0; i < COUNT(beats); i++) {
        presence_beat(own, began + beats[i][0]);
        ck_assert(own->last_beat == began + beats[i][1] &&
                  own->seconds_ahead == beats[i][1]);
    }
    hall.full_for = EVERYONE;
    presence_write(own, began);
    ck_assert(own->error != 0 && !own->seat_file.write_failed);
    hall.full_for = 0;
    presence_beat(own, began + 2);
    ck_assert_int_eq(own->error, 0);
}
END_TEST

START_TEST(an_end_file_counts_only_if_it_is_sound_and_a_players)
{
    begin_match_of_two();

    const struct live_folder *live = &ann->table.own.live;
    struct start start = ann->table.game.start;
    struct ending ending;

    for (int stranger = 0; stranger <= 1; stranger++) {
        start.name.match++;
        hall.uid = FIRST_UID + 1 + stranger;
        ending_create(live, &start,
                      &(struct ending){.attempts = {3, MOST_ATTEMPTS}});
        ck_assert_int_eq(ending_read(live, &start, &ending),
                         stranger ? EINVAL : 0);
        ck_assert(ending.attempts[0] == 3 &&
                  ending.attempts[1] == MOST_ATTEMPTS &&
                  ending.written_at == hall_unix_time());
    }
    start.bots = 1;
    start.name = ann->table.game.start.name;
    ck_assert(!start_is_confirmed(&start, &ann->table.roster));
}
END_TEST

START_TEST(a_result_waits_ten_seconds_for_a_throw_that_only_the_end_file_has)
{
    begin_match_of_two();
    RUN_UNTIL(ann->table.game.arrow == ARROWS - 1, SECONDS(120));
    bo->delay = NEVER;
    run_to(ann, SECONDS(3));
    window_leave(bo);
    ending_create(&ann->table.own.live, &ann->table.game.start,
                  &(struct ending){.attempts = {MOST_ATTEMPTS, MOST_ATTEMPTS}});
    RUN_UNTIL(ann->table.game.arrow == ARROWS, SECONDS(10));
    hall_run(SECONDS(10) - TICK);
    ck_assert_int_eq(ann->table.results, 0);
    hall_run(TICK);
    ck_assert_int_eq(ann->table.results, 1);
    ck_assert_uint_eq(ann->table.result.doubts, DOUBT_BIT(DOUBT_UNCONFIRMED));
}
END_TEST

START_TEST(the_next_arrow_begins_three_seconds_after_the_last_throw_is_seen)
{
    begin_match_of_two();
    ann->delay = bo->delay = NEVER;
    run_to(ann, SECONDS(1));
    table_throw(&ann->table, any_throw(), false, window_use(ann));
    table_throw(&ann->table, any_throw(), false, window_use(ann));
    table_throw(&bo->table,
                (struct attempt){.launch = {450, 1500}, .fumbled = true}, false,
                window_use(bo));
    ck_assert(own_seat(ann)->attempts == 1 &&
              own_seat(bo)->attempt[0].launch.power_hundredths == 0);
    table_throw(&bo->table, any_throw(), false, window_use(bo));
    hall_run(SECONDS(3));
    ck_assert_int_eq(ann->table.game.arrow, 0);
    hall_run(TICK);
    ck_assert(ann->table.game.arrow == 1 &&
              ann->table.own.seat_file.arrow == 2);
}
END_TEST

START_TEST(
    what_a_player_does_is_written_at_once_and_brings_the_next_poll_forward)
{
    begin_match_of_two();
    ann->delay = NEVER;
    run_to(ann, SECONDS(1));

    struct clocks clocks = window_use(ann);

    table_note_stall(&ann->table, clocks);
    ck_assert(ann->table.next_poll == clocks.now &&
              ann->table.next_roster == clocks.now);
    window_poll(ann);
    table_cheer(&ann->table, 3, clocks);
    ck_assert_int_eq(ann->table.next_poll, clocks.now);
    window_poll(bo);

    const struct member *cheering =
        table_next_cheer(&bo->table, clocks.unix_time);

    ck_assert(cheering != NULL && cheering->seat_file.phrase == 3);
}
END_TEST

SUITE(manners, two_who_open_one_label_at_once_become_one_table,
      someone_not_ready_30_seconds_after_two_others_watches, a_ninth_watches,
      a_charge_under_way_may_finish,
      an_arrow_thrown_again_gets_ten_more_seconds,
      the_one_who_opened_the_table_may_leave,
      someone_who_is_gone_costs_the_rest_one_clock_in_all,
      a_new_process_gets_the_seat_and_the_score,
      the_table_waits_for_someone_cut_off_but_not_for_one_who_quits,
      someone_who_crashes_just_before_the_start_keeps_their_seat,
      each_match_has_a_new_seed,
      a_table_of_the_first_protocol_with_the_same_label_is_kept_apart,
      someone_left_ready_alone_begins_afresh,
      a_watcher_gives_up_a_deserted_match_with_no_result,
      cheers_are_limited_by_the_writer_and_by_the_reader,
      each_account_clears_its_own_dead_files,
      a_watcher_stays_while_either_player_does,
      the_lobby_lists_each_table_with_its_players_and_watchers,
      nobody_enters_a_folder_that_is_full,
      seats_go_in_order_of_arrival_and_none_to_a_watcher,
      a_ready_player_may_ask_for_more_computer_players_but_not_fewer,
      a_stall_gives_ten_seconds_once_and_a_key_ends_an_absence,
      an_untimed_throw_marks_its_seat_on_every_screen_for_one_match,
      a_stall_gives_no_time_in_the_next_match,
      of_two_who_wait_alone_the_one_at_the_lower_number_moves,
      a_newcomer_sits_where_most_are_and_in_a_tie_at_the_later_match,
      a_new_process_keeps_the_wins_and_resumes_only_an_unfinished_seat,
      a_heartbeat_comes_every_two_seconds_or_when_the_clock_goes_back,
      an_end_file_counts_only_if_it_is_sound_and_a_players,
      a_result_waits_ten_seconds_for_a_throw_that_only_the_end_file_has,
      the_next_arrow_begins_three_seconds_after_the_last_throw_is_seen,
      what_a_player_does_is_written_at_once_and_brings_the_next_poll_forward)
