scoresdir = $(localstatedir)/games/touhu

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -DSCORES_FOLDER='"$(scoresdir)"'
AM_CFLAGS = $(WARNINGS)
LDADD = libtouhu.a

# Each folder uses only those above it: see tests/includes.sh.
base_sources = \
	src/base/array.c src/base/array.h \
	src/base/bits.h \
	src/base/catalogues.c src/base/catalogues.h \
	src/base/date.c src/base/date.h \
	src/base/decimal.c src/base/decimal.h \
	src/base/entropy.c src/base/entropy.h \
	src/base/fault.c src/base/fault.h \
	src/base/language.c src/base/language.h \
	src/base/macros.h \
	src/base/nanos.h \
	src/base/table.c src/base/table.h \
	src/base/text.c src/base/text.h \
	src/base/translate.c src/base/translate.h \
	src/base/typed.c src/base/typed.h \
	src/base/unicode.c src/base/unicode.h \
	src/base/utf8.c src/base/utf8.h \
	src/base/watch.h
physics_sources = \
	src/physics/body.c src/physics/body.h \
	src/physics/edge.c src/physics/edge.h \
	src/physics/field.c src/physics/field.h \
	src/physics/fixed.c src/physics/fixed.h \
	src/physics/flight.c src/physics/flight.h \
	src/physics/pot.c src/physics/pot.h \
	src/physics/prop.c src/physics/prop.h \
	src/physics/swing.c src/physics/swing.h \
	src/physics/trajectory.c src/physics/trajectory.h
game_sources = \
	src/game/attempt.h \
	src/game/attempt_text.c src/game/attempt_text.h \
	src/game/band.c src/game/band.h \
	src/game/body_text.c src/game/body_text.h \
	src/game/charge.c src/game/charge.h \
	src/game/classic.c src/game/classic.h \
	src/game/correction.c src/game/correction.h \
	src/game/goal.c src/game/goal.h \
	src/game/layout.c src/game/layout.h \
	src/game/league.h \
	src/game/lines.c src/game/lines.h \
	src/game/match.c src/game/match.h \
	src/game/match_code.c src/game/match_code.h \
	src/game/meter.c src/game/meter.h \
	src/game/model.c src/game/model.h \
	src/game/name.c src/game/name.h \
	src/game/occupant.c src/game/occupant.h \
	src/game/record.c src/game/record.h \
	src/game/record_parse.c src/game/record_parse.h \
	src/game/record_text.c src/game/record_text.h \
	src/game/rng.c src/game/rng.h \
	src/game/rulebook.c \
	src/game/rules.c src/game/rules.h \
	src/game/rules1.c src/game/rules1.h \
	src/game/rules2.c src/game/rules2.h \
	src/game/rules2_table.c \
	src/game/scene.c src/game/scene.h \
	src/game/seal.c src/game/seal.h \
	src/game/seats.c src/game/seats.h \
	src/game/solver.c src/game/solver.h \
	src/game/tally.c src/game/tally.h \
	src/game/tap_along.c src/game/tap_along.h \
	src/game/trial.c src/game/trial.h \
	src/game/trial_book.c src/game/trial_book.h \
	src/game/trial_text.c src/game/trial_text.h \
	src/game/trial_typed.c src/game/trial_typed.h \
	src/game/ways.c src/game/ways.h
store_sources = \
	src/store/account_list.c src/store/account_list.h \
	src/store/accounts.c src/store/accounts.h \
	src/store/board.c src/store/board.h \
	src/store/board_search.c src/store/board_search.h \
	src/store/certificate.c src/store/certificate.h \
	src/store/file.c src/store/file.h \
	src/store/folder.c src/store/folder.h \
	src/store/folder_watch.c src/store/folder_watch.h \
	src/store/guest_keys.c src/store/guest_keys.h \
	src/store/guest_room.c src/store/guest_room.h \
	src/store/guests.c src/store/guests.h \
	src/store/history.c src/store/history.h \
	src/store/home.c src/store/home.h \
	src/store/live.c src/store/live.h \
	src/store/name_cache.c src/store/name_cache.h \
	src/store/new_name.c src/store/new_name.h \
	src/store/progress.c src/store/progress.h \
	src/store/publish.c src/store/publish.h \
	src/store/record_file.c src/store/record_file.h \
	src/store/settings.c src/store/settings.h \
	src/store/shared.c src/store/shared.h \
	src/store/standings.c src/store/standings.h \
	src/store/summary.c src/store/summary.h \
	src/store/trial_file.c src/store/trial_file.h \
	src/store/user_file.c src/store/user_file.h
banquet_sources = \
	src/banquet/gathering.c src/banquet/gathering.h \
	src/banquet/live_match.c src/banquet/live_match.h \
	src/banquet/lobby.c src/banquet/lobby.h \
	src/banquet/lots.c src/banquet/lots.h \
	src/banquet/names.c src/banquet/names.h \
	src/banquet/note.c src/banquet/note.h \
	src/banquet/pact.c src/banquet/pact.h \
	src/banquet/place.c src/banquet/place.h \
	src/banquet/presence.c src/banquet/presence.h \
	src/banquet/result.c src/banquet/result.h \
	src/banquet/roll.c src/banquet/roll.h \
	src/banquet/table.c src/banquet/table.h \
	src/banquet/table_state.h \
	src/banquet/under_way.c src/banquet/under_way.h
term_sources = \
	src/term/buffer.c src/term/buffer.h \
	src/term/charset.c src/term/charset.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/dialect.c src/term/dialect.h \
	src/term/encoder.c src/term/encoder.h \
	src/term/event.h \
	src/term/facts.h \
	src/term/grid.c src/term/grid.h \
	src/term/link.c src/term/link.h \
	src/term/modes.c src/term/modes.h \
	src/term/options.h \
	src/term/output_filter.c src/term/output_filter.h \
	src/term/relay.c src/term/relay.h \
	src/term/reports.c src/term/reports.h \
	src/term/sequence.c src/term/sequence.h \
	src/term/sight.h \
	src/term/signals.c src/term/signals.h \
	src/term/state.h \
	src/term/term.c src/term/term.h \
	src/term/tty.c src/term/tty.h
view_sources = \
	src/view/arrow.c src/view/arrow.h \
	src/view/canvas.c src/view/canvas.h \
	src/view/feats.c src/view/feats.h \
	src/view/gauge.c src/view/gauge.h \
	src/view/hud.c src/view/hud.h \
	src/view/ink.c src/view/ink.h \
	src/view/paint.c src/view/paint.h \
	src/view/panel.c src/view/panel.h \
	src/view/players.c src/view/players.h \
	src/view/prompt.c src/view/prompt.h \
	src/view/seal_words.c src/view/seal_words.h \
	src/view/sparks.c src/view/sparks.h \
	src/view/stroke.c src/view/stroke.h \
	src/view/surface.c src/view/surface.h \
	src/view/viewport.c src/view/viewport.h \
	src/view/wrap.c src/view/wrap.h
scenery_sources = \
	src/scenery/courtyard.c \
	src/scenery/garden.c src/scenery/garden.h \
	src/scenery/grove.c \
	src/scenery/hall.c \
	src/scenery/lake.c \
	src/scenery/obstacles.c src/scenery/obstacles.h \
	src/scenery/onlookers.c src/scenery/onlookers.h \
	src/scenery/petals.c src/scenery/petals.h \
	src/scenery/pot_picture.c src/scenery/pot_picture.h \
	src/scenery/pot_stand.c src/scenery/pot_stand.h \
	src/scenery/prop_looks.c src/scenery/prop_looks.h \
	src/scenery/props.c src/scenery/props.h \
	src/scenery/rigging.c src/scenery/rigging.h \
	src/scenery/room.c \
	src/scenery/scenery.h \
	src/scenery/shape.c src/scenery/shape.h \
	src/scenery/stage.c src/scenery/stage.h \
	src/scenery/street.c \
	src/scenery/temple.c \
	src/scenery/thrower.c src/scenery/thrower.h \
	src/scenery/title.c \
	src/scenery/twists.c src/scenery/twists.h \
	src/scenery/venues.c src/scenery/venues.h \
	src/scenery/wind.c src/scenery/wind.h
shell_sources = \
	src/shell/board_feed.c src/shell/board_feed.h \
	src/shell/drift.c src/shell/drift.h \
	src/shell/help.c src/shell/help.h \
	src/shell/input_guard.c src/shell/input_guard.h \
	src/shell/keys.c src/shell/keys.h \
	src/shell/language_key.c src/shell/language_key.h \
	src/shell/menu.c src/shell/menu.h \
	src/shell/navigation.c src/shell/navigation.h \
	src/shell/notice.c src/shell/notice.h \
	src/shell/parting.c src/shell/parting.h \
	src/shell/preferences.c src/shell/preferences.h \
	src/shell/report.c src/shell/report.h \
	src/shell/route.h \
	src/shell/saving.c src/shell/saving.h \
	src/shell/screen.h \
	src/shell/shell.c src/shell/shell.h \
	src/shell/storage.c src/shell/storage.h \
	src/shell/visit.c src/shell/visit.h
throw_sources = \
	src/throw/aim.c src/throw/aim.h \
	src/throw/animation.c src/throw/animation.h \
	src/throw/banner.c src/throw/banner.h \
	src/throw/celebration.c src/throw/celebration.h \
	src/throw/cheers.c src/throw/cheers.h \
	src/throw/coach.c src/throw/coach.h \
	src/throw/input.c src/throw/input.h \
	src/throw/instructions.c src/throw/instructions.h \
	src/throw/ladder.c src/throw/ladder.h \
	src/throw/match_hud.c src/throw/match_hud.h \
	src/throw/motion.c src/throw/motion.h \
	src/throw/playback.c src/throw/playback.h \
	src/throw/playing.c src/throw/playing.h \
	src/throw/podium.c src/throw/podium.h \
	src/throw/setback.c src/throw/setback.h \
	src/throw/table_view.c src/throw/table_view.h \
	src/throw/taps.c src/throw/taps.h \
	src/throw/trail.c src/throw/trail.h \
	src/throw/trial_hud.c src/throw/trial_hud.h \
	src/throw/turn.c src/throw/turn.h \
	src/throw/turn_band.c \
	src/throw/turn_draw.c src/throw/turn_draw.h \
	src/throw/turn_help.c src/throw/turn_help.h \
	src/throw/untimed.c src/throw/untimed.h \
	src/throw/volley.c src/throw/volley.h
screens_sources = \
	src/screens/card_screen.c \
	src/screens/classic_screen.c \
	src/screens/lesson_screen.c \
	src/screens/lobby_screen.c \
	src/screens/login_screen.c \
	src/screens/match_screen.c \
	src/screens/more_screen.c \
	src/screens/opponents_screen.c \
	src/screens/replay_screen.c \
	src/screens/resume_screen.c \
	src/screens/scores_screen.c \
	src/screens/screens.c src/screens/screens.h \
	src/screens/settings_screen.c \
	src/screens/table_screen.c \
	src/screens/tap_along_screen.c \
	src/screens/title_screen.c \
	src/screens/trial_screen.c \
	src/screens/trials_screen.c
app_sources = \
	src/app/cli.c src/app/cli.h \
	src/app/loop.c src/app/loop.h \
	src/app/print.c src/app/print.h \
	src/app/start.c src/app/start.h \
	src/app/wait.c src/app/wait.h

noinst_LIBRARIES = libtouhu.a
libtouhu_a_SOURCES = $(base_sources) $(physics_sources) $(game_sources) \
	$(store_sources) $(banquet_sources) \
	$(term_sources) $(view_sources) $(scenery_sources) \
	$(shell_sources) $(throw_sources) $(screens_sources) $(app_sources)
libtouhu_a_CFLAGS = $(AM_CFLAGS) $(STRICT) $(CURSES_CFLAGS)

# The trials are part of the program, so that it needs no files of its own.
trial_files = \
	trials/01.trial trials/02.trial trials/03.trial trials/04.trial \
	trials/05.trial trials/06.trial trials/07.trial trials/08.trial \
	trials/09.trial trials/10.trial trials/11.trial trials/12.trial \
	trials/13.trial trials/14.trial trials/15.trial trials/16.trial \
	trials/17.trial trials/18.trial trials/19.trial trials/20.trial \
	trials/21.trial trials/22.trial trials/23.trial trials/24.trial \
	trials/25.trial trials/26.trial trials/27.trial trials/28.trial \
	trials/29.trial trials/30.trial trials/31.trial trials/32.trial \
	trials/33.trial trials/34.trial trials/35.trial trials/36.trial
trial_book_object = src/game/libtouhu_a-trial_book.$(OBJEXT)
$(trial_book_object): trials.inc
trials.inc: $(trial_files)
	$(AM_V_GEN)for trial in $(trial_files); do \
		$(SED) -e '/^#/d' -e 's/[\\"?]/\\&/g' -e 's/.*/"&\\n"/' \
			'$(srcdir)'/$$trial && echo , || exit 1; \
	done >$@.new && mv $@.new $@

# So are the translations.
po_files = po/zh_CN.po po/zh_TW.po
catalogues_object = src/base/libtouhu_a-catalogues.$(OBJEXT)
$(catalogues_object): catalogues.inc
catalogues.inc: po/catalogue.awk $(po_files)
	$(AM_V_GEN)(cd '$(srcdir)' && LC_ALL=C $(AWK) -f po/catalogue.awk \
		$(po_files)) >$@.new && mv $@.new $@

bin_PROGRAMS = touhu
touhu_SOURCES = src/app/main.c
touhu_CFLAGS = $(AM_CFLAGS) $(STRICT)
touhu_LDADD = libtouhu.a $(CURSES_LIBS)

# It names the program and the shared folder, whose paths are known only now.
sbin_SCRIPTS = touhu-host
touhu-host: host/touhu-host.in Makefile
	$(AM_V_GEN)$(SED) -e 's|@bindir[@]|$(bindir)|' \
		-e 's|@scoresdir[@]|$(scoresdir)|' -e 's|@VERSION[@]|$(VERSION)|' \
		'$(srcdir)/host/touhu-host.in' >$@.new && \
		chmod +x $@.new && mv $@.new $@

dist_man6_MANS = man/touhu.6
dist_man8_MANS = man/touhu-host.8
chinese_manualdir = $(mandir)/zh_CN/man6
dist_chinese_manual_DATA = man/zh_CN/touhu.6
dist_doc_DATA = README.md docs/admin.md docs/balance.md docs/benchmark.md \
	docs/hacking.md docs/records.md docs/demo.gif docs/terminals.md \
	docs/banquet.md docs/installing.md docs/languages.md docs/trials.md
EXTRA_DIST = $(trial_files) src/game/rules2_table.inc \
	$(po_files) po/catalogue.awk po/trials.sed tests/translations.sh \
	quickstart host/touhu-host.in tests/keys tests/records tests/released \
	tests/pictures/scripts tests/cli.sh tests/includes.sh \
	tests/manual.sh tests/rules.sh tests/no-vterm.sh \
	tests/quickstart.sh tests/completions.sh tests/complete.bash \
	tests/complete.zsh \
	tests/tools/soft_key.c \
	tests/bench/slow_sync.c tests/fuzz/decoder.c tests/fuzz/record.c \
	tests/fuzz/note.c tests/fuzz/trial.c

dist_bashcompletion_DATA = completions/touhu
dist_zshcompletion_DATA = completions/_touhu

# What the first release installed must not linger: least of all its example,
# which needs an empty password.
install-data-local:
	for old in sshd-guest.conf README screenshot.png; do \
		rm -f '$(DESTDIR)$(docdir)'/$$old; \
	done

# Needs root: whoever owns the folder can remove anyone's game. It holds
# players' games, so uninstall leaves it.
install-scores:
	umask 022 && $(MKDIR_P) '$(DESTDIR)$(scoresdir)'
	chown 0:0 '$(DESTDIR)$(scoresdir)'
	chmod 1777 '$(DESTDIR)$(scoresdir)'
## Anyone may have made `live` already, even as a link, so root makes its own.
	live='$(DESTDIR)$(scoresdir)/live'; \
	test -n "$$(find "$$live" -prune -type d -user 0 -perm 1777 2>/dev/null)" \
		|| { rm -rf "$$live" && mkdir -m 1777 "$$live"; }

# Tests

test_flags = $(AM_CFLAGS) -I$(srcdir)/tests -DSOURCE_FOLDER='"$(abs_srcdir)"'
AM_TESTS_ENVIRONMENT = TOUHU_PROGRAM=./touhu$(EXEEXT); export TOUHU_PROGRAM;
TEST_EXTENSIONS = .sh
SH_LOG_COMPILER = $(SHELL)
TESTS = tests/cli.sh tests/completions.sh tests/includes.sh tests/manual.sh \
	tests/quickstart.sh tests/rules.sh tests/translations.sh
check_PROGRAMS = tests/tools/fingerprint
check_LIBRARIES =

if HAVE_CHECK
if HAVE_VTERM
check_PROGRAMS += tests/play-test tests/simulated-test
TESTS += tests/play-test tests/simulated-test
else
TESTS += tests/no-vterm.sh
endif
check_PROGRAMS += tests/unit tests/picture-test tests/second-rules-test \
	tests/saving-test tests/banquet-test
TESTS += tests/unit tests/picture-test tests/second-rules-test \
	tests/saving-test tests/banquet-test
check_LIBRARIES += tests/libsupport.a
else
check_DATA = check-is-missing
endif

check-is-missing:
	@echo 'The tests need Check 0.13 or later (on Debian: the package "check").' >&2
	@echo 'Install it, and run configure again.' >&2; exit 1

tests_libsupport_a_SOURCES = \
	tests/support/fixtures.c tests/support/fixtures.h \
	tests/support/sitting.c tests/support/sitting.h \
	tests/support/support.c tests/support/support.h
tests_libsupport_a_CFLAGS = $(test_flags) $(CHECK_CFLAGS)
test_libraries = tests/libsupport.a libtouhu.a $(CURSES_LIBS) $(CHECK_LIBS)

tests_unit_SOURCES = \
	tests/unit.c \
	tests/base/base.c \
	tests/physics/field.c \
	tests/physics/flight.c \
	tests/physics/pot.c \
	tests/physics/props.c \
	tests/game/charge.c \
	tests/game/layout.c \
	tests/game/match.c \
	tests/game/record.c \
	tests/game/rules2.c \
	tests/game/tap_along.c \
	tests/game/trial.c \
	tests/store/guest_keys.c \
	tests/game/trial_typed.c \
	tests/store/guest_room.c \
	tests/store/guests.c \
	tests/store/history.c \
	tests/store/home.c \
	tests/store/live.c \
	tests/store/no_inotify.c tests/store/no_inotify.h \
	tests/store/new_name.c \
	tests/store/released.c \
	tests/store/settings.c \
	tests/store/shared.c \
	tests/term/decoder.c \
	tests/term/link.c \
	tests/term/output_filter.c \
	tests/term/tty.c \
	tests/view/canvas.c \
	tests/view/text.c \
	tests/scenery/bodies.c \
	tests/shell/preferences.c \
	tests/shell/shell.c \
	tests/throw/coach.c \
	tests/throw/input.c \
	tests/throw/turn.c \
	tests/screens/boards.c \
	tests/screens/banquet.c \
	tests/screens/feel.c \
	tests/screens/languages.c \
	tests/screens/learning.c \
	tests/screens/screens.c \
	tests/screens/trials.c \
	tests/screens/visits.c \
	tests/screens/watching.c \
	tests/app/cli.c \
	tests/app/wait.c
tests_unit_CFLAGS = $(test_flags) $(CHECK_CFLAGS)
tests_unit_LDADD = $(test_libraries)

# These define some of the library's symbols themselves, and so stand apart.
tests_picture_test_SOURCES = \
	tests/pictures/picture.c tests/pictures/picture.h \
	tests/pictures/pictures.c \
	tests/pictures/script.c tests/pictures/script.h \
	tests/pictures/standins.c tests/pictures/standins.h \
	tests/pictures/fit.c tests/pictures/fit.h \
	tests/pictures/walk.c tests/pictures/walk.h
tests_picture_test_CFLAGS = $(test_flags) $(CHECK_CFLAGS)
tests_picture_test_LDADD = $(test_libraries)

tests_second_rules_test_SOURCES = tests/game/second_rules.c
tests_second_rules_test_CFLAGS = $(test_flags) $(CHECK_CFLAGS)
tests_second_rules_test_LDADD = $(test_libraries)

tests_saving_test_SOURCES = tests/shell/saving.c
tests_saving_test_CFLAGS = $(test_flags) $(CHECK_CFLAGS)
tests_saving_test_LDADD = $(test_libraries)

tests_banquet_test_SOURCES = \
	tests/banquet/banquet.c \
	tests/banquet/cheats.c \
	tests/banquet/evenings.c \
	tests/banquet/folder.c \
	tests/banquet/hall.c tests/banquet/hall.h \
	tests/banquet/manners.c \
	tests/banquet/results.c \
	tests/banquet/texts.c
tests_banquet_test_CFLAGS = $(test_flags) $(CHECK_CFLAGS)
tests_banquet_test_LDADD = $(test_libraries)

emulator_sources = tests/support/program.h \
	tests/support/terminal.c tests/support/terminal.h \
	tests/support/thrower.c tests/support/thrower.h

# The whole game but the device, the signals and the wait, on a made-up clock.
tests_simulated_test_SOURCES = \
	tests/simulated/choices.c \
	tests/simulated/cursor.c \
	tests/simulated/freezes.c \
	tests/simulated/guard.c \
	tests/simulated/keys.c \
	tests/simulated/machine.c tests/simulated/machine.h \
	tests/simulated/moving.c \
	tests/simulated/relays.c \
	tests/simulated/rhythm.c tests/simulated/rhythm.h \
	tests/simulated/simulated.c tests/simulated/simulated.h \
	tests/simulated/stalls.c \
	tests/simulated/touch.c \
	tests/support/tapper.c tests/support/tapper.h $(emulator_sources)
tests_simulated_test_CFLAGS = $(test_flags) $(CHECK_CFLAGS) $(VTERM_CFLAGS)
tests_simulated_test_LDADD = $(test_libraries) $(VTERM_LIBS)

tests_play_test_SOURCES = \
	tests/play/encoder.c \
	tests/play/hosting.c \
	tests/play/leaving.c \
	tests/play/matches.c \
	tests/play/moving.c \
	tests/play/play.c tests/play/play.h \
	tests/play/terminals.c \
	tests/play/throwing.c \
	tests/support/pty.c $(emulator_sources)
tests_play_test_CFLAGS = $(test_flags) $(CHECK_CFLAGS) $(VTERM_CFLAGS)
tests_play_test_LDADD = $(test_libraries) $(VTERM_LIBS)

# Writes the pictures in tests/pictures/scripts anew, for review.
pictures: tests/picture-test$(EXEEXT)
	TOUHU_REWRITE=1 CK_RUN_CASE=every_screen_looks_as_it_should tests/picture-test

# Every text that a player reads, for translators.
touhu.pot: $(libtouhu_a_SOURCES) $(touhu_SOURCES) $(trial_files) po/trials.sed
	(cd '$(srcdir)' && $(SED) -n -f po/trials.sed $(trial_files) | \
		xgettext --language=C --from-code=UTF-8 --add-comments=TRANSLATORS \
		--keyword=_ --keyword=N_ --keyword=translate_count:1,2 \
		--add-location=file --package-name=touhu -o - \
		$(libtouhu_a_SOURCES) $(touhu_SOURCES) -) >$@.new && mv $@.new $@

update-po: touhu.pot
	for po in $(po_files); do \
		msgmerge --quiet --no-location --update --backup=none \
			'$(srcdir)'/$$po touhu.pot || exit 1; \
	done

# Tools, built on demand

EXTRA_PROGRAMS = tests/tools/make_rounds tests/tools/trial_report \
	tests/tools/balance tests/tools/visitor tests/bench/bench \
	tests/tools/typist tests/tools/diner tests/bench/floor tests/bench/soak \
	tests/bench/links
CLEANFILES = $(EXTRA_PROGRAMS) touhu.pot trials.inc catalogues.inc \
	tests/bench/slow_sync.so \
	tests/fuzz/decoder-fuzzer tests/fuzz/record-fuzzer tests/fuzz/trial-fuzzer \
	tests/fuzz/note-fuzzer $(sbin_SCRIPTS)

terminal_sources = tests/support/fixtures.c tests/support/pty.c \
	$(emulator_sources)

tests_tools_make_rounds_SOURCES = tests/tools/make_rounds.c \
	tests/tools/sketches.c tests/tools/sketches.h \
	tests/tools/windows.c tests/tools/windows.h
tests_tools_make_rounds_CFLAGS = $(test_flags)

tests_tools_trial_report_SOURCES = tests/tools/trial_report.c \
	tests/tools/trial_checks.c tests/tools/trial_checks.h
tests_tools_trial_report_CFLAGS = $(test_flags)

tests_tools_balance_SOURCES = tests/tools/balance.c tests/tools/balance.h \
	tests/tools/balance_fixed.c tests/tools/balance_players.c \
	tests/tools/balance_rounds.c tests/tools/balance_trials.c \
	tests/tools/trial_checks.c tests/tools/windows.c
tests_tools_balance_CFLAGS = $(test_flags)

tests_tools_visitor_SOURCES = tests/tools/visitor.c $(terminal_sources)
tests_tools_visitor_CFLAGS = $(test_flags) $(VTERM_CFLAGS)
tests_tools_visitor_LDADD = libtouhu.a $(VTERM_LIBS)

tests_tools_typist_SOURCES = tests/tools/typist.c $(terminal_sources)
tests_tools_typist_CFLAGS = $(test_flags) $(VTERM_CFLAGS)
tests_tools_typist_LDADD = libtouhu.a $(VTERM_LIBS)

tests_tools_diner_SOURCES = tests/tools/diner.c $(terminal_sources)
tests_tools_diner_CFLAGS = $(test_flags) $(VTERM_CFLAGS)
tests_tools_diner_LDADD = libtouhu.a $(VTERM_LIBS)

tests_bench_bench_SOURCES = tests/bench/bench.c tests/bench/bench.h \
	tests/bench/boards.c tests/bench/depth.c tests/bench/feel.c \
	tests/bench/flights.c tests/bench/loads.c tests/bench/peers.c \
	tests/bench/relays.c tests/bench/releases.c tests/support/tapper.c \
	tests/bench/banquet.c tests/bench/party.c tests/bench/party.h \
	$(terminal_sources)
tests_bench_bench_CFLAGS = $(test_flags) $(VTERM_CFLAGS)
tests_bench_bench_LDADD = libtouhu.a $(VTERM_LIBS)
tests_bench_links_SOURCES = tests/bench/links.c tests/simulated/machine.c \
	tests/simulated/rhythm.c tests/support/fixtures.c $(emulator_sources)
tests_bench_links_CFLAGS = $(test_flags) $(VTERM_CFLAGS)
tests_bench_links_LDADD = libtouhu.a $(CURSES_LIBS) $(VTERM_LIBS)
tests_bench_floor_LDADD =
tests_bench_soak_LDADD = libtouhu.a $(CURSES_LIBS)

tests/bench/slow_sync.so: tests/bench/slow_sync.c tests/bench/floor$(EXEEXT)
	$(CC) -shared -fPIC -o $@ '$(srcdir)/tests/bench/slow_sync.c'

if HAVE_VTERM
bench: touhu$(EXEEXT) tests/bench/bench$(EXEEXT) tests/bench/floor$(EXEEXT) \
		tests/bench/soak$(EXEEXT) tests/bench/links$(EXEEXT) \
		tests/bench/slow_sync.so
	tests/bench/bench $(ONLY)
else
bench:
	@echo 'make bench needs libvterm (on Debian: libvterm-dev).' >&2; exit 1
endif

balance: tests/tools/balance$(EXEEXT)
	tests/tools/balance $(ONLY)

# Only this needs FreeType, giflib and the fonts, so configure does not look.
EXTRA_PROGRAMS += tests/demo/demo
tests_demo_demo_SOURCES = tests/demo/demo.c tests/demo/film.c tests/demo/film.h \
	tests/demo/raster.c tests/demo/raster.h \
	tests/support/fixtures.c tests/support/sitting.c
tests_demo_demo_CFLAGS = $(test_flags) $(CHECK_CFLAGS) \
	`$(PKG_CONFIG) --cflags freetype2`
tests_demo_demo_LDADD = libtouhu.a $(CURSES_LIBS) $(CHECK_LIBS) -lgif -lfreetype
EXTRA_DIST += tests/demo/make.sh

demo:
	@CC='$(CC) $(CPPFLAGS)' MAKE='$(MAKE)' PKG_CONFIG='$(PKG_CONFIG)' \
		$(SHELL) '$(srcdir)/tests/demo/make.sh' '$(srcdir)/docs/demo.gif'

FUZZ_CC = clang
FUZZ_FLAGS = -max_total_time=60

fuzz: config.h trials.inc catalogues.inc
	$(MKDIR_P) tests/fuzz/corpus/decoder tests/fuzz/corpus/record \
		tests/fuzz/corpus/trial tests/fuzz/corpus/note
	cp -f '$(srcdir)'/tests/records/*.touhu tests/fuzz/corpus/record
	cp -f '$(srcdir)'/trials/*.trial tests/fuzz/corpus/trial
	for target in decoder record trial note; do \
		$(FUZZ_CC) -g -O1 -fsanitize=fuzzer,address,undefined \
			-fno-sanitize-recover=all -I. $(AM_CPPFLAGS) $(CPPFLAGS) \
			'$(srcdir)'/tests/fuzz/$$target.c '$(srcdir)'/src/base/*.c \
			'$(srcdir)'/src/physics/*.c '$(srcdir)'/src/game/*.c \
			'$(srcdir)'/src/term/decoder.c '$(srcdir)'/src/term/sequence.c \
			'$(srcdir)'/src/banquet/note.c \
			$(LIBS) -o tests/fuzz/$$target-fuzzer && \
		tests/fuzz/$$target-fuzzer -verbosity=0 -print_final_stats=1 \
			$(FUZZ_FLAGS) tests/fuzz/corpus/$$target || exit 1; \
	done

clean-local:
	rm -rf tests/fuzz/corpus

.PHONY: check-is-missing pictures update-po install-scores bench balance demo \
	fuzz
