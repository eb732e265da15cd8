# Turns PO files into the table of src/base/catalogues.c. It is plain awk, so
# that building the game does not need gettext.

function fail(cause) {
    printf "%s:%d: %s\n", FILENAME, FNR, cause | "cat >&2"
    failed = 1
    exit 1
}

# What is between a line's quotes, with no trigraph left in it.
function quoted(line,    count, parts, i, text) {
    if (line !~ /^[^"]*".*"$/)
        fail("expected a text in quotes")
    sub(/^[^"]*"/, "", line)
    sub(/"$/, "", line)
    count = split(line, parts, "[?]")
    text = parts[1]
    for (i = 2; i <= count; i++)
        text = text "\\?" parts[i]
    return text
}

function header_field(name,    text) {
    text = "\\n" forms[1]
    if (!match(text, "\\\\n" name ": *"))
        fail("the header has no " name)
    text = substr(text, RSTART + RLENGTH)
    sub(/\\n.*/, "", text)
    return text
}

function begin_language(    code, rule) {
    code = header_field("Language")
    rule = header_field("Plural-Forms")
    sub(/.*plural *= */, "", rule)
    sub(/;.*/, "", rule)
    if (languages++ > 0)
        print "    ;"
    printf "static int plural_%d(int n) { (void)n; return %s; }\n", languages, rule
    printf "static const char messages_%d[] = \"\"\n", languages
    codes = codes sprintf("\"%s\", ", code)
    rows = rows sprintf("{\"%s\", \"%s\", \"%s\", messages_%d, plural_%d}, ", code,
        header_field("X-Name"), header_field("X-Locales"), languages, languages)
}

# A fuzzy or unfinished translation is left out, as msgfmt does.
function end_entry(    i, text) {
    if (form_count > 0 && id == "") {
        begin_language()
    } else if (form_count > 0 && !fuzzy) {
        for (i = 1; i <= form_count && forms[i] != ""; i++)
            text = text " \"" forms[i] "\\0\""
        if (i > form_count)
            print "    \"" id "\\0\"" text " \"\\0\""
    }
    if (form_count > 0)
        fuzzy = form_count = 0
}

{ sub(/[ \t\r]+$/, "") }
FNR == 1 { sub(/^\357\273\277/, "") }
/^(#|msgid[ \t]|$)/ { end_entry() }
/^#,.*fuzzy/ { fuzzy = 1 }
/^#~/ { fuzzy = 0 }
/^(#|$)/ { next }
/^msgid[ \t]/ { part = "id"; id = quoted($0); next }
/^msgid_plural/ { part = "plural"; next }
/^msgstr/ { part = "form"; forms[++form_count] = quoted($0); next }
/^"/ && part == "id" { id = id quoted($0); next }
/^"/ && part == "form" { forms[form_count] = forms[form_count] quoted($0); next }
/^"/ { next }
{ fail("expected msgid or msgstr") }

END {
    if (failed)
        exit 1
    end_entry()
    print "    ;"
    print "#define TRANSLATED_CODES " codes
    print "#define TRANSLATED_LANGUAGES " rows
}
