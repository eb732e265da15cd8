#include "wall/mail.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/entropy.h"
#include "base/translate.h"
#include "boards/waste.h"
#include "files/name_reader.h"
#include "formats/record_text.h"

#define SHARED_FOLDER MAIL_BOXES
#define NAMES_AT_A_TIME 50000

static const char *const prefixes[LETTER_KINDS] = {"challenge-", "answer-"};

static struct sentence
letter_name(const struct letter *letter)
{
    return sentence("%s%" PRIx64 "-%" PRIx64 "-%" PRIx64 "-%" PRIx64 ".touhu",
                    prefixes[letter->kind], letter->hash, letter->from,
                    letter->to, letter->random);
}

bool
letter_read_name(const char *name, struct letter *letter)
{
    letter->kind = 0;
    while (!name_take_word(&name, prefixes[letter->kind]))
        if (++letter->kind == LETTER_KINDS)
            return false;
    return name_take_number(&name, HEX_DIGITS(1, 16), '-', &letter->hash) &&
           name_take_number(&name, HEX_DIGITS(1, 16), '-', &letter->from) &&
           name_take_number(&name, HEX_DIGITS(1, 16), '-', &letter->to) &&
           name_take_number(&name, HEX_DIGITS(1, 8), '.', &letter->random) &&
           strcmp(name, "touhu") == 0;
}

static int
folder_for(const struct mail *mail, uint64_t to)
{
    int box = (int)(to % MAIL_BOXES);

    return mail->folders[box] >= 0 ? box : SHARED_FOLDER;
}

void
mail_open(struct mail *mail, const char *shared_path,
          const struct contact *reader, int64_t now)
{
    site_follow(shared_path);

    int shared = folder_open(shared_path);
    int boxes = folder_open_sticky_in(shared, MAIL_FOLDER);

    *mail = (struct mail){.folders[SHARED_FOLDER] = shared, .now = now};
    for (int box = 0; box < MAIL_BOXES; box++)
        mail->folders[box] =
            folder_open_sticky_in(boxes, sentence("%d", box).text);
    if (boxes >= 0)
        close(boxes);
    mail->unlisted = reader != NULL ? 1U << folder_for(mail, contact_id(reader))
                                    : (1U << COUNT(mail->folders)) - 1;
}

bool
mail_list_more(struct mail *mail)
{
    struct letter letter = {0};

    for (int names = 0; mail->unlisted != 0 && names < NAMES_AT_A_TIME;
         names++) {
        while (!(mail->unlisted >> letter.folder & 1))
            letter.folder++;
        if (mail->listing == NULL)
            mail->listing = folder_list(mail->folders[letter.folder]);

        const struct dirent *entry =
            mail->listing != NULL ? folder_next(mail->listing) : NULL;

        if (entry != NULL &&
            (!letter_read_name(entry->d_name, &letter) ||
             ARRAY_APPEND(mail->letters.items, mail->letters.count, letter)))
            continue;
        if (mail->listing != NULL)
            closedir(mail->listing);
        mail->listing = NULL;
        mail->unlisted &= ~(1U << letter.folder);
    }
    return mail->unlisted != 0;
}

void
mail_close(struct mail *mail)
{
    if (mail->listing != NULL)
        closedir(mail->listing);
    for (int i = 0; i < COUNT(mail->folders); i++)
        if (mail->folders[i] >= 0)
            close(mail->folders[i]);
    free(mail->letters.items);
    hashmap_free(&mail->bad_files);
}

bool
mail_is_shared(const struct mail *mail)
{
    return mail->folders[SHARED_FOLDER] >= 0;
}

static bool
stat_letter(const struct mail *mail, const struct letter *letter,
            struct stat *status)
{
    return fstatat(mail->folders[letter->folder], letter_name(letter).text,
                   status, AT_SYMLINK_NOFOLLOW) == 0;
}

static bool
has_expired(const struct mail *mail, const struct stat *status)
{
    return status->st_mtime <=
           mail->now -
               (int64_t)site_config()->limit[KEEP_CHALLENGES] * SECONDS_PER_DAY;
}

/* A file dated far ahead would never expire. */
static bool
is_current(const struct mail *mail, const struct stat *status)
{
    return S_ISREG(status->st_mode) &&
           !(status->st_mode & (S_IWGRP | S_IWOTH)) &&
           status->st_size < RECORD_TEXT_SIZE && !has_expired(mail, status) &&
           status->st_mtime < mail->now + SECONDS_PER_DAY;
}

static int
oldest_first(const void *first, const void *second)
{
    const struct letter *a = first, *b = second;

    if (a->posted != b->posted)
        return COMPARE(a->posted, b->posted);
    return a->hash != b->hash ? COMPARE(a->hash, b->hash)
                              : COMPARE(a->from, b->from);
}

struct letters
mail_select(const struct mail *mail,
            bool (*wanted)(const struct letter *letter, const void *context),
            const void *context)
{
    struct letters chosen = {0};
    struct stat status;

    for (int i = 0; i < mail->letters.count; i++) {
        struct letter letter = mail->letters.items[i];

        if (!wanted(&letter, context) || !stat_letter(mail, &letter, &status) ||
            !is_current(mail, &status))
            continue;
        letter.posted = status.st_mtime;
        letter.uid = status.st_uid;
        (void)ARRAY_APPEND(chosen.items, chosen.count, letter);
    }
    if (chosen.count > 0)
        qsort(chosen.items, (size_t)chosen.count, sizeof *chosen.items,
              oldest_first);
    return chosen;
}

static struct hashmap_key
owner_of(const struct letter *letter)
{
    return (struct hashmap_key){(uint64_t)letter->uid, 0};
}

bool
mail_distrusts(const struct mail *mail, const struct letter *letter)
{
    return waste_is_excessive(&mail->bad_files, owner_of(letter));
}

bool
mail_reject(struct mail *mail, const struct letter *letter,
            enum verdict verdict)
{
    waste_add(&mail->bad_files, owner_of(letter), verdict);
    return false;
}

/* A wrong sender's id is void, not false: the uid's last holder had another. */
static bool
load(struct mail *mail, const struct letter *letter, struct record *record,
     struct match *match)
{
    struct file file;

    if (mail_distrusts(mail, letter) ||
        file_read_in(mail->folders[letter->folder], letter_name(letter).text,
                     &file) != 0 ||
        !is_current(mail, &file.status) ||
        !record_parse(file.text, file.length, record, match, IGNORE_FAULT) ||
        record->uid != (int64_t)file.status.st_uid || record->is_practice ||
        !match_is_over(match) || mode_is_daily(record->mode) ||
        (record->seats > 1 && !modes[record->mode].has_scene))
        return mail_reject(mail, letter, VERDICT_FALSE);

    struct contact writer = contact_of(record->uid, record->guest);

    return (contact_id(&writer) == letter->from &&
            !site_bans(writer.uid, writer.guest)) ||
           mail_reject(mail, letter, VERDICT_VOID);
}

bool
mail_load_challenge(struct mail *mail, const struct letter *letter,
                    struct challenge *challenge, struct contact *addressee)
{
    struct record record;
    struct match match;

    if (!load(mail, letter, &record, &match))
        return false;
    challenge_of_replay(&record, &match, challenge);
    *addressee = record.addressee;
    if (!record.is_addressed || challenge->hash != letter->hash)
        return mail_reject(mail, letter, VERDICT_FALSE);
    return (contact_id(addressee) == letter->to &&
            !challenge_is_barred(challenge)) ||
           mail_reject(mail, letter, VERDICT_VOID);
}

bool
mail_load_answer(struct mail *mail, const struct letter *letter,
                 const struct challenge *challenge, struct record *answer,
                 struct result *result)
{
    struct match match;

    if (!load(mail, letter, answer, &match))
        return false;
    if (!challenge_is_answered_by(challenge, answer) ||
        letter->to != contact_id(&challenge->sender) ||
        letter->from == letter->to)
        return mail_reject(mail, letter, VERDICT_FALSE);
    *result = result_of(answer, &match);
    return true;
}

/* The file is dated by the game's clock, which also judges when it expires. */
static bool
post(struct mail *mail, struct letter letter, const struct record *record,
     struct fault *fault)
{
    const struct timespec times[2] = {{.tv_sec = (time_t)mail->now},
                                      {.tv_sec = (time_t)mail->now}};
    struct contact writer = contact_of(record->uid, record->guest);
    char text[RECORD_TEXT_SIZE];

    if (!mail_is_shared(mail))
        return fault_set(fault, _("this machine has no shared folder"));
    if (site_bans(writer.uid, writer.guest))
        return fault_set(fault, _("the admin has banned you"));

    int error = entropy_read(&letter.random);

    letter.random &= UINT32_MAX;
    letter.from = contact_id(&writer);
    letter.folder = folder_for(mail, letter.to);
    record_format(record, text);
    if (error == 0)
        error = file_write_in(mail->folders[letter.folder],
                              letter_name(&letter).text, text, 0644, PLACE_NEW);
    if (error != 0)
        return fault_set(fault, "%s", fault_cause(error));
    utimensat(mail->folders[letter.folder], letter_name(&letter).text, times,
              AT_SYMLINK_NOFOLLOW);
    (void)ARRAY_APPEND(mail->letters.items, mail->letters.count, letter);
    return true;
}

bool
mail_post_challenge(struct mail *mail, const struct challenge *challenge,
                    const struct contact *addressee, struct fault *fault)
{
    struct record record = challenge->record;

    if (challenge_is_barred(challenge) && !site_bans(record.uid, record.guest))
        return fault_set(fault, _("the admin has struck that challenge"));
    record.is_addressed = true;
    record.addressee = *addressee;
    return post(mail,
                (struct letter){challenge->hash, .to = contact_id(addressee),
                                .kind = LETTER_CHALLENGE},
                &record, fault);
}

bool
mail_post_answer(struct mail *mail, const struct challenge *challenge,
                 const struct record *answer, struct fault *fault)
{
    struct record alone = record_alone(answer);

    return post(mail,
                (struct letter){challenge->hash,
                                .to = contact_id(&challenge->sender),
                                .kind = LETTER_ANSWER},
                &alone, fault);
}

bool
mail_remove(const struct mail *mail, const struct letter *letter,
            struct fault *fault)
{
    return unlinkat(mail->folders[letter->folder], letter_name(letter).text,
                    0) == 0 ||
           errno == ENOENT || fault_set(fault, "%s", fault_cause(errno));
}

void
mail_remove_expired(const struct mail *mail, uint64_t from)
{
    struct stat status;

    for (int i = 0; i < mail->letters.count; i++) {
        const struct letter *letter = &mail->letters.items[i];

        if (letter->from == from && stat_letter(mail, letter, &status) &&
            has_expired(mail, &status))
            mail_remove(mail, letter, IGNORE_FAULT);
    }
}
