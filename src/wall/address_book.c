#include "wall/address_book.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/lines.h"
#include "base/translate.h"
#include "formats/digits.h"
#include "site/accounts.h"
#include "wall/copies.h"

#define MAGIC "touhu-contacts"
#define VERSION_WRITTEN 1
#define MOST_MEETINGS 999999

static const char *const mute_words[] = {"unmuted", "muted"};

static bool
take_number(const char *word, int64_t least, int64_t most, int64_t *value)
{
    return decimal_parse(&(struct quantity){"number", 0, least, most}, word,
                         value, IGNORE_FAULT);
}

/* contact ID UID WON LOST TIED unmuted|muted [GUEST] */
static bool
take_entry(struct address_book *book, const struct line *line)
{
    enum { WORD_WON = 3, WORD_MUTE = WORD_WON + MEETING_KINDS };
    struct line_text guest = line_join(line, WORD_MUTE + 1);
    struct book_entry entry = {0};
    int64_t number;

    if (line->words <= WORD_MUTE || book->entry_count == BOOK_MOST_ENTRIES ||
        (guest.text[0] != '\0' && !name_check(guest.text, IGNORE_FAULT)) ||
        !hash_parse(line->word[1], &entry.id) ||
        !take_number(line->word[2], UID_MASTER, UINT32_MAX, &number))
        return false;
    entry.contact = contact_of(number, guest.text);
    for (int kind = 0; kind < MEETING_KINDS; kind++) {
        if (!take_number(line->word[WORD_WON + kind], 0, MOST_MEETINGS,
                         &number))
            return false;
        entry.meetings[kind] = (int)number;
    }

    int muted = word_find(line->word[WORD_MUTE], mute_words, COUNT(mute_words));

    entry.is_muted = muted > 0;
    book->entries[book->entry_count++] = entry;
    return muted >= 0;
}

/* told ABOUT BY DAY */
static bool
take_note(struct address_book *book, const struct line *line)
{
    struct note note;
    int64_t day;

    if (line->words != 4 || book->note_count == BOOK_MOST_NOTES ||
        !hash_parse(line->word[1], &note.about) ||
        !hash_parse(line->word[2], &note.by) ||
        !take_number(line->word[3], 0, INT32_MAX, &day))
        return false;
    note.day = (int)day;
    book->notes[book->note_count++] = note;
    return true;
}

void
book_parse(struct address_book *book, const char *text, size_t length)
{
    struct lines lines = lines_begin(text, length);
    struct line line;
    int version = lines_take_version(&lines, MAGIC, INT32_MAX, IGNORE_FAULT);

    book->is_damaged = version == 0;
    if (version > VERSION_WRITTEN)
        fault_set(&book->unreadable, _("it needs a newer touhu"));
    while (version <= VERSION_WRITTEN && lines_next(&lines, &line))
        book->is_damaged |=
            !(name_equal(line.word[0], "contact")
                  ? take_entry(book, &line)
                  : name_equal(line.word[0], "told") && take_note(book, &line));
}

/* An account that cannot be found may only be out of reach for a while. */
static void
drop_predecessors(struct address_book *book)
{
    int kept = 0;

    for (const struct book_entry *entry = book->entries;
         entry < book->entries + book->entry_count; entry++)
        if (entry->id == contact_id(&entry->contact) ||
            (contact_is_on_server(&entry->contact) &&
             !account_exists(account_name(entry->contact.uid))))
            book->entries[kept++] = *entry;
    book->entry_count = kept;
}

void
book_load(struct address_book *book, const struct home *home)
{
    struct file file;
    int error = home_read(home, ADDRESS_BOOK_FILE, &file);

    *book = (struct address_book){0};
    if (error == 0)
        book_parse(book, file.text, file.length);
    else if (error != ENOENT)
        fault_set(&book->unreadable, "%s", fault_cause(error));
    drop_predecessors(book);
}

static void
format(const struct address_book *book, int today, char *text, size_t size)
{
    text_append(text, size, "%s %d\n", MAGIC, VERSION_WRITTEN);
    for (const struct book_entry *entry = book->entries;
         entry < book->entries + book->entry_count; entry++)
        text_append(text, size,
                    "contact %016" PRIx64 " %" PRId64 " %d %d %d %s%s%s\n",
                    entry->id, entry->contact.uid, entry->meetings[MEETING_WON],
                    entry->meetings[MEETING_LOST],
                    entry->meetings[MEETING_TIED], mute_words[entry->is_muted],
                    entry->contact.guest[0] ? " " : "", entry->contact.guest);
    for (const struct note *note = book->notes;
         note < book->notes + book->note_count; note++)
        if (note->day >= today - COPIES_KEPT_DAYS)
            text_append(text, size, "told %016" PRIx64 " %016" PRIx64 " %d\n",
                        note->about, note->by, note->day);
}

bool
book_save(struct address_book *book, const struct home *home, int today,
          struct fault *fault)
{
    char text[FILE_MOST_BYTES] = "";

    if (!book->has_changed)
        return true;
    if (book->unreadable.text[0] != '\0')
        return fault_set(fault, "%s: %.700s", ADDRESS_BOOK_FILE,
                         book->unreadable.text);
    if (book->is_damaged && !home_set_aside(home, ADDRESS_BOOK_FILE, fault))
        return false;
    book->is_damaged = book->has_changed = false;
    format(book, today, text, sizeof text);
    return home_write(home, ADDRESS_BOOK_FILE, text, fault) &&
           home_sync(home, ADDRESS_BOOK_FILE, fault);
}

const struct book_entry *
book_find(const struct address_book *book, const struct contact *contact)
{
    for (const struct book_entry *entry = book->entries;
         entry < book->entries + book->entry_count; entry++)
        if (entry->contact.uid == contact->uid &&
            strcmp(entry->contact.guest, contact->guest) == 0)
            return entry;
    return NULL;
}

static int
worth(const struct book_entry *entry)
{
    return entry->is_muted
               ? INT32_MAX
               : entry->meetings[MEETING_WON] + entry->meetings[MEETING_LOST] +
                     entry->meetings[MEETING_TIED];
}

/* A crowd of strangers must not push out an old rival. */
static int
least_missed(const struct address_book *book)
{
    int least = book->entry_count - 1;

    for (int i = least; i >= 0; i--)
        if (worth(&book->entries[i]) < worth(&book->entries[least]))
            least = i;
    return least;
}

/* Moves a contact to the front. A full book forgets one to make room. */
static struct book_entry *
bring_forward(struct address_book *book, const struct contact *contact)
{
    const struct book_entry *found = book_find(book, contact);
    struct book_entry entry =
        found != NULL
            ? *found
            : (struct book_entry){*contact, .id = contact_id(contact)};
    int place;

    if (found != NULL)
        place = (int)(found - book->entries);
    else if (book->entry_count < BOOK_MOST_ENTRIES)
        place = book->entry_count++;
    else
        place = least_missed(book);
    memmove(book->entries + 1, book->entries, (size_t)place * sizeof entry);
    book->entries[0] = entry;
    book->has_changed = true;
    return book->entries;
}

bool
book_mutes(const struct address_book *book, const struct contact *contact)
{
    const struct book_entry *own = book_find(book, contact),
                            *account = book_find(
                                book, &(struct contact){contact->uid, ""});

    return (own != NULL && own->is_muted) ||
           (account != NULL && account->is_muted);
}

void
book_set_muted(struct address_book *book, const struct contact *contact,
               bool is_muted)
{
    bring_forward(book, contact)->is_muted = is_muted;
}

bool
book_has_note(const struct address_book *book, uint64_t about, uint64_t by)
{
    for (int i = 0; i < book->note_count; i++)
        if (book->notes[i].about == about && book->notes[i].by == by)
            return true;
    return false;
}

bool
book_note(struct address_book *book, struct note note)
{
    if (book_has_note(book, note.about, note.by))
        return false;
    if (book->note_count == BOOK_MOST_NOTES)
        memmove(book->notes, book->notes + 1,
                (size_t)--book->note_count * sizeof note);
    book->notes[book->note_count++] = note;
    book->has_changed = true;
    return true;
}

void
book_count(struct address_book *book, struct note answer,
           const struct contact *other, enum meeting meeting)
{
    if (!book_note(book, answer))
        return;

    struct book_entry *entry = bring_forward(book, other);

    if (meeting != NO_MEETING && entry->meetings[meeting] < MOST_MEETINGS)
        entry->meetings[meeting]++;
}
