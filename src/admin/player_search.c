#include "admin/player_search.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>

#include "admin/guest_errands.h"
#include "base/translate.h"
#include "boards/posted_runs.h"
#include "boards/shared.h"
#include "boards/waste.h"
#include "guests/new_name.h"
#include "site/attendance.h"
#include "site/names.h"
#include "wall/mail.h"

/* The days before today that are still open, if tidy runs each night. */
#define RECENT_DAYS 2

/* The state of the errand that looks through the shared folder. */
struct survey {
    struct player_list players;
    struct hashmap
        by_claim; /* 1 + an index in `players`, by uid and guest's hash */
    struct hashmap waste;
    struct hashmap by_former_account; /* 1 for each claim of such an account */
    /* The earliest day of a daily, and of a run, that was read for each claim.
     */
    struct hashmap first_daily, first_run;
    bool is_thorough;
    int today;
};

static struct hashmap_key
claim_of(int64_t uid, uint64_t guest_hash)
{
    return (struct hashmap_key){(uint64_t)uid, guest_hash};
}

/* A file's name gives only a uid, so it is credited to the present account. */
static void
index_entry(struct survey *survey, const struct listed_player *entry)
{
    const struct site_player *who = &entry->who;
    struct hashmap_key claim = claim_of(who->uid, who->guest_hash);
    bool is_present =
        strcmp(who->account.text, account_name(who->uid).text) == 0;
    int *number = hashmap_entry(&survey->by_claim, claim);
    int *mark =
        is_present ? NULL : hashmap_entry(&survey->by_former_account, claim);

    if (number != NULL && (*number == 0 || is_present))
        *number = (int)(entry - survey->players.entries) + 1;
    if (mark != NULL)
        *mark = 1;
}

static void
note(struct survey *survey, struct site_player who, int day, bool has_posted)
{
    if (player_list_add(
            &survey->players,
            &(struct listed_player){who, day, .has_posted = has_posted}))
        index_entry(survey, player_list_find(&survey->players, &who));
}

static struct listed_player *
claimant(const struct survey *survey, int64_t uid, uint64_t guest_hash)
{
    int number = hashmap_value(&survey->by_claim, claim_of(uid, guest_hash));

    return number > 0 ? &survey->players.entries[number - 1] : NULL;
}

/* A void game still tells of an account that was renamed or removed. */
static void
note_record(struct survey *survey, int64_t uid, const struct record *record,
            enum verdict verdict)
{
    if (verdict != VERDICT_SOUND)
        waste_add(&survey->waste, claim_of(uid, 0), verdict);
    if (verdict == VERDICT_FALSE ||
        (verdict == VERDICT_VOID &&
         (strcmp(record->account.text, account_name(uid).text) == 0 ||
          getpwnam(record->account.text) != NULL ||
          site_ruling(RULING_FORGET, uid, record->account.text, 0, NULL) !=
              NULL)))
        return;

    struct site_player who = site_player_of(record->uid, record->guest);

    who.account = record->account;
    note(survey, who, record_day(record), true);
}

/* The earliest game of a uid is the one that may name a former account. */
static bool
is_earliest_yet(struct hashmap *first, struct hashmap_key claim, int day)
{
    int *earliest = hashmap_entry(first, claim);

    if (earliest == NULL || (*earliest != 0 && *earliest <= day))
        return false;
    *earliest = day;
    return true;
}

static void
survey_attendance(struct survey *survey)
{
    struct attendee *attendees;
    int count = attendance_list(ERRAND_SHARED_PATH, &attendees);

    for (const struct attendee *one = attendees; one < attendees + count; one++)
        if (!one->is_guest || one->who.guest[0] != '\0')
            note(survey, one->who,
                 one->is_playing ? survey->today : date_local_day(one->time),
                 false);
    free(attendees);
}

/* A quick survey reads a game only if its file's name cannot tell whose it is.
 * A thorough one reads each recent game too, as the name may be false.
 */
static void
survey_posting(struct survey *survey, const struct shared *shared,
               const struct posting *posting)
{
    const struct listed_player *known =
        claimant(survey, posting->uid, posting->guest_hash);
    int day = date_from_number(posting->date);
    bool must_read =
        (known != NULL
             ? hashmap_value(&survey->by_former_account,
                             claim_of(posting->uid, posting->guest_hash)) != 0
             : posting->guest_hash != 0) ||
        (survey->is_thorough &&
         (day >= survey->today - RECENT_DAYS ||
          (posting->guest_hash == 0 &&
           is_earliest_yet(&survey->first_daily, claim_of(posting->uid, 0),
                           day))));
    struct record record;

    if ((!must_read && known != NULL && known->has_posted &&
         known->seen >= day) ||
        waste_is_excessive(&survey->waste, claim_of(posting->uid, 0)) ||
        !shared_stat_posting(shared, posting, &(struct stat){0}))
        return;
    if (must_read)
        note_record(survey, posting->uid, &record,
                    shared_judge(shared, posting, &record, &(struct row){0}));
    else
        note(survey,
             known != NULL ? known->who : site_player_of(posting->uid, ""), day,
             true);
}

static bool
survey_games(struct survey *survey, struct fault *fault)
{
    struct shared shared;
    bool ok =
        shared_open(&shared, ERRAND_SHARED_PATH, &(struct home){.uid = -1},
                    fault) &&
        (shared_list_all(&shared) || fault_set(fault, _("out of memory")));

    for (int i = 0; i < shared.count; i++)
        survey_posting(survey, &shared, &shared.postings[i]);
    for (int i = 0; i < shared.banquet_count; i++)
        survey_posting(survey, &shared, &shared.banquets[i]);
    shared_close(&shared);
    return ok;
}

static void
survey_runs(struct survey *survey)
{
    struct posted_runs runs;
    struct record record;

    posted_runs_open(&runs, ERRAND_SHARED_PATH, IGNORE_FAULT);
    while (runs.listed < RUN_FOLDERS)
        posted_runs_list_more(&runs);
    for (const struct run_list *list = runs.stages;
         list < runs.stages + COUNT(runs.stages); list++) {
        for (int i = 0; i < list->count; i++) {
            const struct posted_run *run = &list->runs[i];
            const struct listed_player *known =
                claimant(survey, run->uid, run->guest_hash);

            if ((known == NULL || !known->has_posted ||
                 (run->guest_hash == 0 &&
                  is_earliest_yet(&survey->first_run, claim_of(run->uid, 0),
                                  date_day(run->posted_ms / 1000)))) &&
                !waste_is_excessive(&survey->waste, claim_of(run->uid, 0)) &&
                posted_run_stat(&runs, run, &(int64_t){0}))
                note_record(survey, run->uid, &record,
                            posted_run_load(&runs, run, &record));
        }
    }
    posted_runs_close(&runs);
}

static bool
is_challenge(const struct letter *letter, const void *context)
{
    (void)context;
    return letter->kind == LETTER_CHALLENGE;
}

static void
survey_wall(struct survey *survey, int64_t now)
{
    struct hashmap senders = {0};
    struct challenge challenge;
    struct mail mail;

    mail_open(&mail, ERRAND_SHARED_PATH, NULL, now);
    while (mail_list_more(&mail))
        continue;

    struct letters letters = mail_select(&mail, is_challenge, NULL);

    for (int i = letters.count - 1; i >= 0; i--) {
        const struct letter *letter = &letters.items[i];
        struct hashmap_key sender = {letter->from, 0};

        if (hashmap_value(&senders, sender) == 0 &&
            mail_load_challenge(&mail, letter, &challenge,
                                &(struct contact){0}) &&
            hashmap_increment(&senders, sender))
            note(survey,
                 site_player_of(challenge.sender.uid, challenge.sender.guest),
                 date_local_day(letter->posted), true);
    }
    free(letters.items);
    hashmap_free(&senders);
    mail_close(&mail);
}

/* The errand's process has its own copy of the list so far, and answers with it
 * all. */
static bool
survey_shared_folder(const struct errand *errand, struct fault *fault)
{
    struct survey survey = *(const struct survey *)errand->context;

    for (int i = 0; i < survey.players.count; i++)
        index_entry(&survey, &survey.players.entries[i]);
    survey_attendance(&survey);

    bool ok = survey_games(&survey, fault);

    if (survey.is_thorough) {
        survey_runs(&survey);
        survey_wall(&survey, errand->desk->now);
    }
    for (int i = 0; i < survey.players.count; i++)
        errand_answer(errand, &survey.players.entries[i]);
    hashmap_free(&survey.by_claim);
    hashmap_free(&survey.waste);
    hashmap_free(&survey.by_former_account);
    hashmap_free(&survey.first_daily);
    hashmap_free(&survey.first_run);
    return ok;
}

static bool
add_from_closed_days(const struct desk *desk, struct player_list *players)
{
    struct board latest = {0};
    struct results results;
    bool ok = true;

    results_open(&results, desk->folder);
    results_read(&results, RESULTS_LATEST, &latest, IGNORE_FAULT);
    results_close(&results);
    for (int i = 0; ok && i < latest.count; i++)
        ok = player_list_add(
            players,
            &(struct listed_player){row_player(&latest.rows[i]),
                                    latest.rows[i].day, .has_posted = true});
    board_free(&latest);
    return ok;
}

static bool
add_from_rulings(struct player_list *players)
{
    const struct rulings *rulings = site_rulings();
    bool ok = true;

    for (int i = 0; ok && i < rulings->count; i++) {
        const struct ruling *ruling = &rulings->items[i];
        struct listed_player entry = {.who = ruling->who};

        if (entry.who.guest_hash == WHOLE_ACCOUNT)
            entry.who.guest_hash = 0;
        entry.who.account = name_of_account(entry.who.uid, entry.who.account);
        if (entry.who.uid >= 0 && ruling->kind != RULING_FORGET &&
            entry.who.guest_hash == name_hash(entry.who.guest))
            ok = player_list_add(players, &entry);
    }
    return ok;
}

bool
player_search_all(const struct desk *desk, bool is_thorough,
                  struct player_list *players, struct fault *fault)
{
    if (!guest_errand_list(desk, players, fault))
        return false;
    if (!add_from_closed_days(desk, players) || !add_from_rulings(players))
        return fault_set(fault, _("out of memory"));

    struct survey survey = {*players, .is_thorough = is_thorough, desk->today};

    return player_list_add_from_errand(
        desk, players,
        (struct errand){survey_shared_folder, .context = &survey}, fault);
}

bool
player_is_called(const struct site_player *who, const char *name)
{
    struct folded_name wanted = new_name_fold(name);

    if (who->guest[0] == '\0')
        return strcmp(new_name_fold(who->account.text).text, wanted.text) == 0;
    return strcmp(new_name_fold(who->guest).text, wanted.text) == 0 ||
           strcmp(new_name_fold(name_of_guest(who->uid, who->guest).text).text,
                  wanted.text) == 0;
}

static bool
has_account(const struct site_player *who, const char *account)
{
    return strcmp(who->account.text, account) == 0 ||
           strcmp(decimal_format(who->uid, 0).text, account) == 0;
}

/* An account's own name may hold an @, as those from Active Directory do. */
static bool
is_meant(const struct site_player *who, const char *typed)
{
    const char *at = strchr(typed, '@');

    if (who->guest[0] == '\0')
        return at == typed ? has_account(who, at + 1)
                           : player_is_called(who, typed);
    if (at == NULL)
        return player_is_called(who, name_unmarked(typed));
    return has_account(who, at + 1) &&
           player_is_called(who, text_start(typed, (size_t)(at - typed)).text);
}

/* An account that was made anew has an earlier one's name, but another uid. */
static struct sentence
unmistakable_name(const struct player_list *players,
                  const struct site_player *who)
{
    for (int i = 0; i < players->count; i++) {
        const struct site_player *other = &players->entries[i].who;

        if (other->uid != who->uid && other->guest_hash == who->guest_hash &&
            strcmp(other->account.text, who->account.text) == 0)
            return sentence("%s@%" PRId64,
                            name_of_guest(who->uid, who->guest).text, who->uid);
    }
    return sentence("%s@%s", name_of_guest(who->uid, who->guest).text,
                    who->account.text);
}

/* Finds an account that has never played, or a guest who was banned and then
 * forgotten, of whose name only a hash is left. */
static bool
find_unlisted(const char *typed, struct listed_player *found)
{
    const struct passwd *account = getpwnam(typed + (typed[0] == '@'));
    const struct rulings *rulings = site_rulings();

    for (int i = 0; i < rulings->count; i++) {
        const struct ruling *ruling = &rulings->items[i];

        if (ruling->kind == RULING_BAN &&
            ruling->who.guest_hash == name_hash(typed) && typed[0] != '\0') {
            *found = (struct listed_player){
                .who = site_player_of(ruling->who.uid, typed)};
            return true;
        }
    }
    if (account != NULL)
        *found =
            (struct listed_player){.who = site_player_of(account->pw_uid, "")};
    return account != NULL;
}

bool
player_search_by_name(const struct player_list *players, const char *typed,
                      struct listed_player *found, struct fault *fault)
{
    struct sentence choices = {""};
    int count = 0;

    for (int i = 0; i < players->count; i++) {
        if (!is_meant(&players->entries[i].who, typed))
            continue;
        *found = players->entries[i];

        struct sentence exact = unmistakable_name(players, &found->who);

        /* Release 1 allowed names that differ only in the case of an É. */
        if (strcmp(exact.text, typed) == 0)
            return true;
        text_add_to_list(&choices, exact.text);
        count++;
    }
    if (count > 1)
        return fault_set(fault,
                         _("several players are called '%s', so say which: %s"),
                         text_excerpt(typed).text, choices.text);
    return count == 1 || find_unlisted(typed, found) ||
           fault_set(fault, _("nobody called '%s' has played here"),
                     text_excerpt(typed).text);
}
