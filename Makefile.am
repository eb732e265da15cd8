scoresdir = $(localstatedir)/games/touhu

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -DSCORES_FOLDER='"$(scoresdir)"'
AM_CFLAGS = $(WARNINGS)
LDADD = libtouhu.a

# Each folder uses only those above it: see tests/includes.sh.
base_sources = \
	src/base/array.c src/base/array.h \
	src/base/bits.h \
	src/base/catalogues.c \
	src/base/date.c src/base/date.h \
	src/base/decimal.c src/base/decimal.h \
	src/base/entropy.c src/base/entropy.h \
	src/base/fault.c src/base/fault.h \
	src/base/hashmap.c src/base/hashmap.h \
	src/base/language.c src/base/language.h \
	src/base/lines.c src/base/lines.h \
	src/base/macros.h \
	src/base/name.c src/base/name.h \
	src/base/nanos.h \
	src/base/text.c src/base/text.h \
	src/base/translate.c src/base/translate.h \
	src/base/typed.c src/base/typed.h \
	src/base/unicode.c src/base/unicode.h \
	src/base/utf8.c src/base/utf8.h \
	src/base/watch.h
physics_sources = \
	src/physics/body.c src/physics/body.h \
	src/physics/body_kinds.c src/physics/body_kinds.h \
	src/physics/body_text.c src/physics/body_text.h \
	src/physics/edge.c src/physics/edge.h \
	src/physics/field.c src/physics/field.h \
	src/physics/fixed.c src/physics/fixed.h \
	src/physics/flight.c src/physics/flight.h \
	src/physics/pot.c src/physics/pot.h \
	src/physics/swing.c src/physics/swing.h \
	src/physics/trajectory.c src/physics/trajectory.h
rules_sources = \
	src/rules/attempt.h \
	src/rules/band.c src/rules/band.h \
	src/rules/charge.c src/rules/charge.h \
	src/rules/classic.c src/rules/classic.h \
	src/rules/contact.h \
	src/rules/correction.c src/rules/correction.h \
	src/rules/goal.c src/rules/goal.h \
	src/rules/journey.c src/rules/journey.h \
	src/rules/layout.c src/rules/layout.h \
	src/rules/league.h \
	src/rules/match.c src/rules/match.h \
	src/rules/meter.c src/rules/meter.h \
	src/rules/mode.c src/rules/mode.h \
	src/rules/model.c src/rules/model.h \
	src/rules/modes.inc \
	src/rules/occupant.c src/rules/occupant.h \
	src/rules/outfit.c src/rules/outfit.h \
	src/rules/place_names.c src/rules/place_names.h \
	src/rules/record.c src/rules/record.h \
	src/rules/rivals.c src/rules/rivals.h \
	src/rules/rng.c src/rules/rng.h \
	src/rules/rulebook.c \
	src/rules/rules.c src/rules/rules.h \
	src/rules/rules1.c src/rules/rules1.h \
	src/rules/rules2.c src/rules/rules2.h \
	src/rules/rules2_table.c \
	src/rules/rules3.c src/rules/rules3.h \
	src/rules/rules3_table.c src/rules/rules3_table.h \
	src/rules/scene.c src/rules/scene.h \
	src/rules/seal.h \
	src/rules/seal_goal.c src/rules/seal_goal.h \
	src/rules/seats.c src/rules/seats.h \
	src/rules/shot.c src/rules/shot.h \
	src/rules/solver.c src/rules/solver.h \
	src/rules/station.c src/rules/station.h \
	src/rules/tally.c src/rules/tally.h \
	src/rules/tap_along.c src/rules/tap_along.h \
	src/rules/timing.c src/rules/timing.h \
	src/rules/trial.c src/rules/trial.h \
	src/rules/ways.c src/rules/ways.h
formats_sources = \
	src/formats/attempt_text.c src/formats/attempt_text.h \
	src/formats/digits.c src/formats/digits.h \
	src/formats/match_code.c src/formats/match_code.h \
	src/formats/record_parse.c src/formats/record_parse.h \
	src/formats/record_text.c src/formats/record_text.h \
	src/formats/shot_edit.c src/formats/shot_edit.h \
	src/formats/throws_code.c src/formats/throws_code.h \
	src/formats/trial_book.c src/formats/trial_book.h \
	src/formats/trial_text.c src/formats/trial_text.h
files_sources = \
	src/files/file.c src/files/file.h \
	src/files/folder.c src/files/folder.h \
	src/files/folder_watch.c src/files/folder_watch.h \
	src/files/name_cache.c src/files/name_cache.h \
	src/files/name_reader.c src/files/name_reader.h \
	src/files/user_file.c src/files/user_file.h
home_sources = \
	src/home/counting.c src/home/counting.h \
	src/home/home.c src/home/home.h \
	src/home/ledger.c src/home/ledger.h \
	src/home/progress.c src/home/progress.h \
	src/home/rank.c src/home/rank.h \
	src/home/record_file.c src/home/record_file.h \
	src/home/setting_rows.inc \
	src/home/settings.c src/home/settings.h \
	src/home/stages.c src/home/stages.h \
	src/home/totals.c src/home/totals.h
site_sources = \
	src/site/accounts.c src/site/accounts.h \
	src/site/attendance.c src/site/attendance.h \
	src/site/config.c src/site/config.h \
	src/site/names.c src/site/names.h \
	src/site/rulings.c src/site/rulings.h \
	src/site/site.c src/site/site.h \
	src/site/site_file.c src/site/site_file.h \
	src/site/verdicts.c src/site/verdicts.h
boards_sources = \
	src/boards/banquets.c src/boards/banquets.h \
	src/boards/board.c src/boards/board.h \
	src/boards/board_maker.c src/boards/board_maker.h \
	src/boards/board_search.c src/boards/board_search.h \
	src/boards/history.c src/boards/history.h \
	src/boards/posted_runs.c src/boards/posted_runs.h \
	src/boards/results.c src/boards/results.h \
	src/boards/road.c src/boards/road.h \
	src/boards/season.c src/boards/season.h \
	src/boards/shared.c src/boards/shared.h \
	src/boards/standings.c src/boards/standings.h \
	src/boards/summary.c src/boards/summary.h \
	src/boards/waste.c src/boards/waste.h \
	src/boards/winners.c src/boards/winners.h
guests_sources = \
	src/guests/certificate.c src/guests/certificate.h \
	src/guests/guest_keys.c src/guests/guest_keys.h \
	src/guests/guest_quota.c src/guests/guest_quota.h \
	src/guests/guests.c src/guests/guests.h \
	src/guests/name_policy.c src/guests/name_policy.h \
	src/guests/new_name.c src/guests/new_name.h \
	src/guests/sha256.c src/guests/sha256.h
wall_sources = \
	src/wall/address_book.c src/wall/address_book.h \
	src/wall/challenge.c src/wall/challenge.h \
	src/wall/codes.c src/wall/codes.h \
	src/wall/computer.c src/wall/computer.h \
	src/wall/contact.c src/wall/contact.h \
	src/wall/copies.c src/wall/copies.h \
	src/wall/hash.c src/wall/hash.h \
	src/wall/mail.c src/wall/mail.h \
	src/wall/news.c src/wall/news.h \
	src/wall/people.c src/wall/people.h \
	src/wall/sending.c src/wall/sending.h \
	src/wall/wall.c src/wall/wall.h
banquet_sources = \
	src/banquet/agreement.c src/banquet/agreement.h \
	src/banquet/gathering.c src/banquet/gathering.h \
	src/banquet/live_folder.c src/banquet/live_folder.h \
	src/banquet/live_match.c src/banquet/live_match.h \
	src/banquet/lobby.c src/banquet/lobby.h \
	src/banquet/names.c src/banquet/names.h \
	src/banquet/presence.c src/banquet/presence.h \
	src/banquet/result.c src/banquet/result.h \
	src/banquet/roster.c src/banquet/roster.h \
	src/banquet/seat_file.c src/banquet/seat_file.h \
	src/banquet/seating.c src/banquet/seating.h \
	src/banquet/stand_ins.c src/banquet/stand_ins.h \
	src/banquet/table.c src/banquet/table.h \
	src/banquet/table_state.h
admin_sources = \
	src/admin/acts.c src/admin/acts.h \
	src/admin/admin.c src/admin/admin.h \
	src/admin/closing.c src/admin/closing.h \
	src/admin/desk.c src/admin/desk.h \
	src/admin/errand.c src/admin/errand.h \
	src/admin/games.c src/admin/games.h \
	src/admin/guest_errands.c src/admin/guest_errands.h \
	src/admin/order.h \
	src/admin/player_list.c src/admin/player_list.h \
	src/admin/player_search.c src/admin/player_search.h \
	src/admin/reports.c src/admin/reports.h \
	src/admin/sweep.c src/admin/sweep.h
term_sources = \
	src/term/budget.c src/term/budget.h \
	src/term/buffer.c src/term/buffer.h \
	src/term/capture.c src/term/capture.h \
	src/term/charset.c src/term/charset.h \
	src/term/colour.c src/term/colour.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/dialect.c src/term/dialect.h \
	src/term/encoder.c src/term/encoder.h \
	src/term/event.h \
	src/term/facts.h \
	src/term/grid.c src/term/grid.h \
	src/term/identity.c src/term/identity.h \
	src/term/link.c src/term/link.h \
	src/term/link_status.h \
	src/term/look.c src/term/look.h \
	src/term/loose.c src/term/loose.h \
	src/term/modes.c src/term/modes.h \
	src/term/options.h \
	src/term/relay.c src/term/relay.h \
	src/term/sequence.c src/term/sequence.h \
	src/term/signals.c src/term/signals.h \
	src/term/state.h \
	src/term/term.c src/term/term.h \
	src/term/terminfo.c src/term/terminfo.h \
	src/term/terminfo.inc \
	src/term/tmux.c src/term/tmux.h \
	src/term/touhu.terminfo \
	src/term/tty.c src/term/tty.h
paint_sources = \
	src/paint/blocks.c src/paint/blocks.h \
	src/paint/brush.c src/paint/brush.h \
	src/paint/canvas.c src/paint/canvas.h \
	src/paint/fill.h \
	src/paint/fit.c src/paint/fit.h \
	src/paint/ink.c src/paint/ink.h \
	src/paint/shapes.c src/paint/shapes.h \
	src/paint/stroke.c src/paint/stroke.h \
	src/paint/surface.c src/paint/surface.h \
	src/paint/viewport.c src/paint/viewport.h
scenery_sources = \
	src/scenery/activity.c src/scenery/activity.h \
	src/scenery/attire.c src/scenery/attire.h \
	src/scenery/company.c src/scenery/company.h \
	src/scenery/costume.c src/scenery/costume.h \
	src/scenery/fine_ways.c src/scenery/fine_ways.h \
	src/scenery/gaps.c src/scenery/gaps.h \
	src/scenery/players.c src/scenery/players.h \
	src/scenery/pose.c src/scenery/pose.h \
	src/scenery/stone.c src/scenery/stone.h \
	src/scenery/tableau.c src/scenery/tableau.h \
	src/scenery/twists.c src/scenery/twists.h \
	src/scenery/view.c src/scenery/view.h \
	src/scenery/wind.c src/scenery/wind.h
line_art_sources = \
	src/line_art/arrow.c src/line_art/arrow.h \
	src/line_art/body_looks.c src/line_art/body_looks.h \
	src/line_art/courtyard.c \
	src/line_art/drawing.c src/line_art/drawing.h \
	src/line_art/effects.c src/line_art/effects.h \
	src/line_art/grove.c \
	src/line_art/hall.c \
	src/line_art/lake.c \
	src/line_art/land_looks.c \
	src/line_art/obstacles.c src/line_art/obstacles.h \
	src/line_art/onlookers.c src/line_art/onlookers.h \
	src/line_art/pot.c src/line_art/pot.h \
	src/line_art/pot_stand.c src/line_art/pot_stand.h \
	src/line_art/props.c src/line_art/props.h \
	src/line_art/rigging.c src/line_art/rigging.h \
	src/line_art/room.c \
	src/line_art/streamer.c src/line_art/streamer.h \
	src/line_art/street.c \
	src/line_art/temple.c \
	src/line_art/thrower.c src/line_art/thrower.h \
	src/line_art/title.c \
	src/line_art/venues.h \
	src/line_art/wilds.c
painting_sources = \
	src/painting/arrow.c src/painting/arrow.h \
	src/painting/bodies/afloat.c \
	src/painting/bodies/bodies.c src/painting/bodies/bodies.h \
	src/painting/bodies/cords.c src/painting/bodies/cords.h \
	src/painting/bodies/furniture.c \
	src/painting/bodies/hanging.c \
	src/painting/bodies/moon_gate.c \
	src/painting/bodies/painters.h \
	src/painting/bodies/pedestal.c src/painting/bodies/pedestal.h \
	src/painting/bodies/pot.c \
	src/painting/bodies/relief.c src/painting/bodies/relief.h \
	src/painting/bodies/rock.c \
	src/painting/bodies/roofs.c \
	src/painting/bodies/subject.c src/painting/bodies/subject.h \
	src/painting/easel.c src/painting/easel.h \
	src/painting/effects.c src/painting/effects.h \
	src/painting/land/bamboo.c \
	src/painting/land/bough.c \
	src/painting/land/composition.c src/painting/land/composition.h \
	src/painting/land/ground.c src/painting/land/ground.h \
	src/painting/land/landscape.c src/painting/land/landscape.h \
	src/painting/land/mirror.c src/painting/land/mirror.h \
	src/painting/land/motif.h \
	src/painting/land/mountain.c src/painting/land/mountain.h \
	src/painting/land/nature.c \
	src/painting/land/pine.c \
	src/painting/land/provinces.c src/painting/land/provinces.h \
	src/painting/land/sky.c src/painting/land/sky.h \
	src/painting/land/tree.c src/painting/land/tree.h \
	src/painting/land/water.c src/painting/land/water.h \
	src/painting/land/willow.c \
	src/painting/light.c src/painting/light.h \
	src/painting/map.c src/painting/map.h \
	src/painting/noise.c src/painting/noise.h \
	src/painting/painting.c src/painting/painting.h \
	src/painting/people/banquet.c src/painting/people/banquet.h \
	src/painting/people/figure.c src/painting/people/figure.h \
	src/painting/people/head.c src/painting/people/head.h \
	src/painting/people/people.c src/painting/people/people.h \
	src/painting/people/portrait.c src/painting/people/portrait.h \
	src/painting/people/robe.c src/painting/people/robe.h \
	src/painting/province_map.c src/painting/province_map.h \
	src/painting/retouch.c src/painting/retouch.h \
	src/painting/streamer.c src/painting/streamer.h \
	src/painting/title.c src/painting/title.h \
	src/painting/town/buildings.c src/painting/town/buildings.h \
	src/painting/town/furniture.c src/painting/town/furniture.h \
	src/painting/town/houses.c src/painting/town/houses.h \
	src/painting/town/interior.c src/painting/town/interior.h \
	src/painting/town/landmarks.c \
	src/painting/venues/courtyard.c \
	src/painting/venues/grove.c \
	src/painting/venues/hall.c \
	src/painting/venues/lake.c \
	src/painting/venues/room.c \
	src/painting/venues/street.c \
	src/painting/venues/temple.c \
	src/painting/venues/venues.h \
	src/painting/venues/wilds.c
widgets_sources = \
	src/widgets/backdrop.c src/widgets/backdrop.h \
	src/widgets/bars.c src/widgets/bars.h \
	src/widgets/calendar.c src/widgets/calendar.h \
	src/widgets/challenge_words.c src/widgets/challenge_words.h \
	src/widgets/clearing.c src/widgets/clearing.h \
	src/widgets/entry.c src/widgets/entry.h \
	src/widgets/feats.c src/widgets/feats.h \
	src/widgets/fine_mark.c src/widgets/fine_mark.h \
	src/widgets/gauge.c src/widgets/gauge.h \
	src/widgets/help.c src/widgets/help.h \
	src/widgets/hud.c src/widgets/hud.h \
	src/widgets/keys.c src/widgets/keys.h \
	src/widgets/ladder.c src/widgets/ladder.h \
	src/widgets/list.c src/widgets/list.h \
	src/widgets/medals.c src/widgets/medals.h \
	src/widgets/notice.c src/widgets/notice.h \
	src/widgets/panel.c src/widgets/panel.h \
	src/widgets/path.c src/widgets/path.h \
	src/widgets/prompt.c src/widgets/prompt.h \
	src/widgets/seal_words.c src/widgets/seal_words.h \
	src/widgets/stamp.c src/widgets/stamp.h \
	src/widgets/wrap.c src/widgets/wrap.h
effects_sources = \
	src/effects/animation.c src/effects/animation.h \
	src/effects/banner.c src/effects/banner.h \
	src/effects/celebration.c src/effects/celebration.h \
	src/effects/trail.c src/effects/trail.h
profile_sources = \
	src/profile/board_feed.c src/profile/board_feed.h \
	src/profile/daily_post.c src/profile/daily_post.h \
	src/profile/draft.c src/profile/draft.h \
	src/profile/exchange.c src/profile/exchange.h \
	src/profile/exit_message.c src/profile/exit_message.h \
	src/profile/preferences.c src/profile/preferences.h \
	src/profile/storage.c src/profile/storage.h \
	src/profile/visit.c src/profile/visit.h \
	src/profile/wardrobe.c src/profile/wardrobe.h
ui_sources = \
	src/ui/challenges.c src/ui/challenges.h \
	src/ui/input_guard.c src/ui/input_guard.h \
	src/ui/language_key.c src/ui/language_key.h \
	src/ui/menu.c src/ui/menu.h \
	src/ui/navigation.c src/ui/navigation.h \
	src/ui/question.c src/ui/question.h \
	src/ui/report.c src/ui/report.h \
	src/ui/route.h \
	src/ui/screen.h \
	src/ui/ui.c src/ui/ui.h
play_sources = \
	src/play/aim.c src/play/aim.h \
	src/play/coach.c src/play/coach.h \
	src/play/driver.c src/play/driver.h \
	src/play/input.c src/play/input.h \
	src/play/match_driver.c src/play/match_driver.h \
	src/play/motion.c src/play/motion.h \
	src/play/remote_arrows.c src/play/remote_arrows.h \
	src/play/setback.c src/play/setback.h \
	src/play/taps.c src/play/taps.h \
	src/play/turn.c src/play/turn.h \
	src/play/turn_input.c src/play/turn_input.h
hud_sources = \
	src/hud/honours.c src/hud/honours.h \
	src/hud/instructions.c src/hud/instructions.h \
	src/hud/match_hud.c src/hud/match_hud.h \
	src/hud/stage_hud.c src/hud/stage_hud.h \
	src/hud/trial_hud.c src/hud/trial_hud.h \
	src/hud/turn_draw.c src/hud/turn_draw.h
screens_sources = \
	src/screens/banquet/cheers.c src/screens/banquet/cheers.h \
	src/screens/banquet/lobby_screen.c \
	src/screens/banquet/podium.c src/screens/banquet/podium.h \
	src/screens/banquet/reveal.c src/screens/banquet/reveal.h \
	src/screens/banquet/stand_ins_screen.c \
	src/screens/banquet/table_screen.c \
	src/screens/banquet/table_view.c src/screens/banquet/table_view.h \
	src/screens/boards/scores_screen.c \
	src/screens/challenges/addressee_screen.c \
	src/screens/challenges/challenge_screen.c \
	src/screens/challenges/code_screen.c \
	src/screens/challenges/ranking.c src/screens/challenges/ranking.h \
	src/screens/challenges/scene.c src/screens/challenges/scene.h \
	src/screens/challenges/send_screen.c \
	src/screens/challenges/volley_screen.c \
	src/screens/challenges/wall_screen.c \
	src/screens/editor/editor_screen.c \
	src/screens/editor/editor_view.c src/screens/editor/editor_view.h \
	src/screens/editor/starts.c src/screens/editor/starts.h \
	src/screens/guests/login_screen.c \
	src/screens/journey/ending.c src/screens/journey/ending.h \
	src/screens/journey/map_atlas.c src/screens/journey/map_atlas.h \
	src/screens/journey/map_caption.c src/screens/journey/map_caption.h \
	src/screens/journey/map_ghosts.c src/screens/journey/map_ghosts.h \
	src/screens/journey/map_page.c src/screens/journey/map_page.h \
	src/screens/journey/map_screen.c \
	src/screens/journey/stage_card.c src/screens/journey/stage_card.h \
	src/screens/journey/stage_card_screen.c \
	src/screens/journey/stage_screen.c \
	src/screens/match/card_screen.c \
	src/screens/match/match_screen.c \
	src/screens/match/opponents_screen.c \
	src/screens/match/replay_screen.c \
	src/screens/match/resume_screen.c \
	src/screens/menus/more_screen.c \
	src/screens/menus/notice_screen.c \
	src/screens/menus/title_screen.c \
	src/screens/practice/classic_screen.c \
	src/screens/practice/lesson_screen.c \
	src/screens/progress/calendar_screen.c \
	src/screens/progress/dressing.c src/screens/progress/dressing.h \
	src/screens/progress/progress_screen.c \
	src/screens/progress/sections.c src/screens/progress/sections.h \
	src/screens/screens.c src/screens/screens.h \
	src/screens/settings/settings_screen.c \
	src/screens/settings/tap_along_screen.c \
	src/screens/trials/trial_screen.c \
	src/screens/trials/trials_screen.c
app_sources = \
	src/app/admin_commands.c src/app/admin_commands.h \
	src/app/cli.c src/app/cli.h \
	src/app/commands.c src/app/commands.h \
	src/app/door.c src/app/door.h \
	src/app/invocation.h \
	src/app/loop.c src/app/loop.h \
	src/app/messages.c src/app/messages.h \
	src/app/score_commands.c src/app/score_commands.h \
	src/app/start.c src/app/start.h \
	src/app/wait.c src/app/wait.h \
	src/app/wall_commands.c src/app/wall_commands.h

noinst_LIBRARIES = libtouhu.a
libtouhu_a_SOURCES = \
	$(base_sources) $(physics_sources) $(rules_sources) $(formats_sources) \
	$(files_sources) $(home_sources) $(site_sources) $(boards_sources) \
	$(guests_sources) $(wall_sources) $(banquet_sources) $(admin_sources) \
	$(term_sources) $(paint_sources) \
	$(scenery_sources) $(line_art_sources) $(painting_sources) \
	$(widgets_sources) $(effects_sources) $(profile_sources) $(ui_sources) \
	$(play_sources) $(hud_sources) $(screens_sources) $(app_sources)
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
trial_book_object = src/formats/libtouhu_a-trial_book.$(OBJEXT)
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

# The compiled description is kept in the source, so a build needs no tic.
terminfo:
	compiled=$$(mktemp -d) && \
	tic -x -o "$$compiled" '$(srcdir)/src/term/touhu.terminfo' && \
	infocmp -A "$$compiled" -x -0 -Q2 -q touhu | fold -w 76 | \
		$(SED) 's/.*/"&"/' >'$(srcdir)/src/term/terminfo.inc'; rm -rf "$$compiled"

bin_PROGRAMS = touhu
touhu_SOURCES = src/app/main.c
touhu_CFLAGS = $(AM_CFLAGS) $(STRICT)
touhu_LDADD = libtouhu.a $(CURSES_LIBS)

# It names the program and the shared folder, whose paths are known only now.
sbin_SCRIPTS = touhu-host
touhu-host: host/touhu-host.in Makefile
	$(AM_V_GEN)$(SED) -e 's|@bindir[@]|$(bindir)|' -e 's|@sbindir[@]|$(sbindir)|' \
		-e 's|@scoresdir[@]|$(scoresdir)|' -e 's|@VERSION[@]|$(VERSION)|' \
		'$(srcdir)/host/touhu-host.in' >$@.new && \
		chmod +x $@.new && mv $@.new $@

dist_man6_MANS = man/touhu.6
dist_man8_MANS = man/touhu-host.8
chinese_manualdir = $(mandir)/zh_CN/man6
dist_chinese_manual_DATA = man/zh_CN/touhu.6
dist_doc_DATA = docs/admin.md docs/balance.md docs/benchmark.md \
	docs/hacking.md docs/records.md docs/terminals.md \
	docs/banquet.md docs/installing.md docs/languages.md docs/trials.md \
	docs/painting.md docs/challenges.md
readme_picturesdir = $(docdir)/pictures
dist_readme_pictures_DATA = docs/pictures/clip.webp docs/pictures/colour.png \
	docs/pictures/ink.png docs/pictures/lines.png docs/pictures/mono.png \
	docs/pictures/ascii.png docs/pictures/plain.png
EXTRA_DIST = $(trial_files) src/rules/rules2_table.inc \
	src/rules/rules3_table.inc src/rules/journey_medals.inc \
	src/rules/journey_stations.inc \
	$(po_files) po/catalogue.awk po/trials.sed tests/translations.sh \
	README.md LICENSE debian packaging \
	quickstart host/touhu-host.in tests/keys tests/records tests/released \
	tests/pictures/scripts tests/pictures/tours \
	tests/cli.sh tests/host.sh tests/includes.sh \
	tests/links.sh tests/manual.sh tests/rules.sh tests/terminfo.sh tests/no-vterm.sh \
	tests/quickstart.sh tests/completions.sh tests/complete.bash \
	tests/complete.zsh \
	tests/tools/soft_key.c tests/tools/made_up_clock.c \
	tests/bench/slow_sync.c tests/fuzz/decoder.c tests/fuzz/record.c \
	tests/fuzz/seat_file.c tests/fuzz/trial.c \
	tests/fuzz/code.c tests/fuzz/address_book.c tests/fuzz/contacts \
	tests/fuzz/config.c tests/fuzz/settings.conf \
	tests/fuzz/letter.touhu

dist_bashcompletion_DATA = completions/touhu
dist_zshcompletion_DATA = completions/_touhu

# What earlier releases installed must not linger, least of all an example of
# sshd's settings that needs an empty password.
install-data-local:
	for old in sshd-guest.conf README screenshot.png demo.gif; do \
		rm -f '$(DESTDIR)$(docdir)'/$$old; \
	done
## The README is installed beside the pages that it links to.
	$(MKDIR_P) '$(DESTDIR)$(docdir)'
	$(SED) -e 's|](docs/|](|g' -e 's|In `docs/`|Page|' '$(srcdir)/README.md' \
		>'$(DESTDIR)$(docdir)/README.md'
	chmod 644 '$(DESTDIR)$(docdir)/README.md'

uninstall-local:
	rm -f '$(DESTDIR)$(docdir)/README.md'

# Needs root: whoever owns the folder can remove anyone's game. It holds
# players' games, so uninstall leaves it.
install-scores:
	umask 022 && $(MKDIR_P) '$(DESTDIR)$(scoresdir)'
	chown 0:0 '$(DESTDIR)$(scoresdir)'
	chmod 1777 '$(DESTDIR)$(scoresdir)'
## Anyone may have taken a name already, even by a link, so root makes its own.
	for name in live journey visits wall \
		$$($(AWK) 'BEGIN { while (n < 16) print "wall/" n++ }'); do \
		folder='$(DESTDIR)$(scoresdir)'/$$name; \
		test -n "$$(find "$$folder" -prune -type d -user 0 2>/dev/null)" \
			|| { rm -rf "$$folder" && mkdir -m 1777 "$$folder"; } || exit 1; \
		chmod 1777 "$$folder" || exit 1; \
	done

# Packages: see docs/installing.md.

tarball: distdir
	'$(srcdir)/packaging/tarball' '$(distdir)'
	$(am__remove_distdir)

deb: tarball
	'$(srcdir)/packaging/deb' '$(distdir).tar.gz'

static: tarball
	'$(srcdir)/packaging/static' '$(distdir).tar.gz' $(ONLY)

release:
	'$(srcdir)/.ci/release' $(ONLY)

# Tests

test_flags = $(AM_CFLAGS) -I$(srcdir)/tests -DSOURCE_FOLDER='"$(abs_srcdir)"'
AM_TESTS_ENVIRONMENT = TOUHU_PROGRAM=./touhu$(EXEEXT); export TOUHU_PROGRAM;
TEST_EXTENSIONS = .sh
SH_LOG_COMPILER = $(SHELL)
TESTS = tests/cli.sh tests/completions.sh tests/includes.sh tests/links.sh tests/manual.sh \
	tests/host.sh tests/quickstart.sh tests/rules.sh tests/terminfo.sh \
	tests/translations.sh
check_PROGRAMS = tests/tools/fingerprint
check_LIBRARIES =

if HAVE_CHECK
if HAVE_VTERM
check_PROGRAMS += tests/pty-test tests/simulated-test
TESTS += tests/pty-test tests/simulated-test
else
TESTS += tests/no-vterm.sh
endif
check_PROGRAMS += tests/unit tests/picture-test tests/second-rules-test \
	tests/saving-test tests/banquet-test tests/contrast-test
TESTS += tests/unit tests/picture-test tests/second-rules-test \
	tests/saving-test tests/banquet-test tests/contrast-test
check_LIBRARIES += tests/libsupport.a
else
check_DATA = check-is-missing
endif

check-is-missing:
	@echo 'The tests need Check 0.13 or later (on Debian: the package "check").' >&2
	@echo 'Install it, and run configure again.' >&2; exit 1

tests_libsupport_a_SOURCES = \
	tests/support/admin.c tests/support/admin.h \
	tests/support/club.c tests/support/club.h \
	tests/support/challenges.c tests/support/challenges.h \
	tests/support/fixtures.c tests/support/fixtures.h \
	tests/support/runs.c tests/support/runs.h \
	tests/support/sitting.c tests/support/sitting.h \
	tests/support/support.c tests/support/support.h
tests_libsupport_a_CFLAGS = $(test_flags) $(CHECK_CFLAGS)
test_libraries = tests/libsupport.a libtouhu.a $(CURSES_LIBS) $(CHECK_LIBS)

tests_unit_SOURCES = \
	tests/unit.c \
	tests/base/base.c \
	tests/base/words.c \
	tests/files/files.c \
	tests/physics/field.c \
	tests/physics/flight.c \
	tests/physics/pot.c \
	tests/physics/props.c \
	tests/rules/advice.c \
	tests/rules/charge.c \
	tests/rules/layout.c \
	tests/rules/match.c \
	tests/formats/record.c \
	tests/rules/journey.c \
	tests/rules/rules2.c \
	tests/rules/rules3.c \
	tests/rules/tap_along.c \
	tests/formats/trial.c \
	tests/guests/guest_keys.c \
	tests/formats/trial_typed.c \
	tests/guests/guest_quota.c \
	tests/guests/guests.c \
	tests/boards/history.c \
	tests/home/dates.c \
	tests/home/ledger.c \
	tests/home/home.c \
	tests/home/privacy.c \
	tests/banquet/live.c \
	tests/files/no_inotify.c tests/files/no_inotify.h \
	tests/guests/new_name.c \
	tests/home/released.c \
	tests/home/settings.c \
	tests/boards/shared.c \
	tests/term/colour.c \
	tests/term/decoder.c \
	tests/term/identity.c \
	tests/term/link.c \
	tests/term/relay.c \
	tests/term/tty.c \
	tests/paint/blocks.c \
	tests/paint/brush.c \
	tests/paint/canvas.c \
	tests/paint/fit.c \
	tests/paint/shapes.c \
	tests/paint/surface.c \
	tests/paint/sheet.c tests/paint/sheet.h \
	tests/widgets/list.c \
	tests/widgets/text.c \
	tests/line_art/drawing.c \
	tests/painting/bodies.c \
	tests/painting/terrain.c \
	tests/painting/people.c \
	tests/widgets/backdrop.c \
	tests/profile/preferences.c \
	tests/ui/ui.c \
	tests/play/coach.c \
	tests/play/input.c \
	tests/play/turn.c \
	tests/screens/boards.c \
	tests/screens/journey_paths.c \
	tests/screens/outfits.c \
	tests/screens/stage_card.c \
	tests/screens/journey_map.c \
	tests/screens/progress.c \
	tests/screens/honours.c \
	tests/screens/banquet.c \
	tests/screens/company.c \
	tests/screens/typing.c \
	tests/screens/classic_runs.c \
	tests/screens/endings.c \
	tests/screens/handling.c \
	tests/screens/panels.c \
	tests/screens/ranking.c \
	tests/screens/redrawing.c \
	tests/screens/seals.c \
	tests/screens/feel.c \
	tests/screens/languages.c \
	tests/screens/learning.c \
	tests/screens/screens.c \
	tests/screens/trials.c \
	tests/screens/visits.c \
	tests/screens/watching.c \
	tests/app/cli.c \
	tests/app/journey.c \
	tests/boards/road.c \
	tests/formats/shot_edit.c \
	tests/formats/throws_code.c \
	tests/screens/challenges.c \
	tests/screens/editor.c \
	tests/screens/past_days.c \
	tests/admin/guests.c tests/admin/rulings.c \
	tests/boards/seasons.c tests/site/config.c \
	tests/wall/news.c \
	tests/wall/wall.c \
	tests/home/stages.c \
	tests/app/wait.c
tests_unit_CFLAGS = $(test_flags) $(CHECK_CFLAGS)
tests_unit_LDADD = $(test_libraries)

# These define some of the library's symbols themselves, and so stand apart.
tests_picture_test_SOURCES = \
	tests/pictures/picture.c tests/pictures/picture.h \
	tests/pictures/pictures.c \
	tests/pictures/script.c tests/pictures/script.h \
	tests/pictures/standins.c tests/pictures/standins.h \
	tests/pictures/unpainted.c \
	tests/pictures/digests.c tests/pictures/digests.h \
	tests/pictures/friends.c tests/pictures/friends.h \
	tests/pictures/hands.c tests/pictures/hands.h \
	tests/pictures/fit.c tests/pictures/fit.h \
	tests/pictures/walk.c tests/pictures/walk.h
tests_picture_test_CFLAGS = $(test_flags) $(CHECK_CFLAGS)
tests_picture_test_LDADD = $(test_libraries)

tests_second_rules_test_SOURCES = tests/rules/second_rules.c
tests_second_rules_test_CFLAGS = $(test_flags) $(CHECK_CFLAGS)
tests_second_rules_test_LDADD = $(test_libraries)

tests_contrast_test_SOURCES = tests/painting/contrast.c
tests_contrast_test_CFLAGS = $(test_flags) $(CHECK_CFLAGS)
tests_contrast_test_LDADD = $(test_libraries)

tests_saving_test_SOURCES = tests/profile/saving.c tests/profile/kills.c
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
	tests/banquet/wins.c \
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
	tests/simulated/looks.c \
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

tests_pty_test_SOURCES = \
	tests/pty/encoder.c \
	tests/pty/hosting.c \
	tests/pty/leaving.c \
	tests/pty/matches.c \
	tests/pty/moving.c \
	tests/pty/pty.c tests/pty/pty.h \
	tests/pty/terminals.c \
	tests/pty/throwing.c \
	tests/support/pty.c $(emulator_sources)
tests_pty_test_CFLAGS = $(test_flags) $(CHECK_CFLAGS) $(VTERM_CFLAGS)
tests_pty_test_LDADD = $(test_libraries) $(VTERM_LIBS)

# Writes the pictures in tests/pictures/scripts anew, for review, and then the
# digests.
pictures: tests/picture-test$(EXEEXT)
	TOUHU_REWRITE=1 CK_RUN_CASE=every_screen_looks_as_it_should tests/picture-test
	TOUHU_REWRITE=1 CK_RUN_SUITE=digests tests/picture-test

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

EXTRA_PROGRAMS = tests/tools/make_stations tests/tools/trial_report \
	tests/tools/balance tests/tools/visitor tests/bench/bench \
	tests/tools/typist tests/tools/diner tests/tools/understudy \
	tests/bench/floor tests/bench/soak \
	tests/bench/links tests/tools/still
CLEANFILES = $(EXTRA_PROGRAMS) touhu.pot trials.inc catalogues.inc \
	tests/bench/slow_sync.so \
	tests/fuzz/decoder-fuzzer tests/fuzz/record-fuzzer tests/fuzz/trial-fuzzer \
	tests/fuzz/seat_file-fuzzer tests/fuzz/code-fuzzer \
	tests/fuzz/address_book-fuzzer tests/fuzz/config-fuzzer $(sbin_SCRIPTS)

terminal_sources = tests/support/fixtures.c tests/support/pty.c \
	$(emulator_sources)

tests_tools_make_stations_SOURCES = tests/tools/maker/main.c \
	tests/tools/maker/judge.c tests/tools/maker/judge.h \
	tests/tools/maker/plan.c tests/tools/maker/plan.h \
	tests/tools/maker/sketch.c tests/tools/maker/sketch.h \
	tests/tools/habits.c tests/tools/habits.h \
	tests/tools/people.c tests/tools/people.h \
	tests/tools/windows.c tests/tools/windows.h
tests_tools_make_stations_CFLAGS = $(test_flags)

tests_tools_trial_report_SOURCES = tests/tools/trial_report.c \
	tests/tools/trial_checks.c tests/tools/trial_checks.h
tests_tools_trial_report_CFLAGS = $(test_flags)

tests_tools_balance_SOURCES = tests/tools/balance.c tests/tools/balance.h \
	tests/tools/balance_fixed.c tests/tools/balance_players.c \
	tests/tools/balance_rounds.c tests/tools/balance_trials.c \
	tests/tools/balance_journey.c tests/tools/habits.c tests/tools/people.c \
	tests/tools/trial_checks.c tests/tools/windows.c
tests_tools_balance_CFLAGS = $(test_flags)

tests_tools_still_SOURCES = tests/tools/still.c
tests_tools_still_LDADD = libtouhu.a $(CURSES_LIBS)

tests_tools_visitor_SOURCES = tests/tools/visitor.c $(terminal_sources)
tests_tools_visitor_CFLAGS = $(test_flags) $(VTERM_CFLAGS)
tests_tools_visitor_LDADD = libtouhu.a $(VTERM_LIBS)

tests_tools_typist_SOURCES = tests/tools/typist.c $(terminal_sources)
tests_tools_typist_CFLAGS = $(test_flags) $(VTERM_CFLAGS)
tests_tools_typist_LDADD = libtouhu.a $(VTERM_LIBS)

tests_tools_understudy_SOURCES = tests/tools/understudy.c tests/support/fixtures.c
tests_tools_understudy_CFLAGS = $(test_flags)
tests_tools_understudy_LDADD = libtouhu.a $(CURSES_LIBS)

tests_tools_diner_SOURCES = tests/tools/diner.c $(terminal_sources)
tests_tools_diner_CFLAGS = $(test_flags) $(VTERM_CFLAGS)
tests_tools_diner_LDADD = libtouhu.a $(VTERM_LIBS)

tests_bench_bench_SOURCES = tests/bench/bench.c tests/bench/bench.h \
	tests/bench/boards.c tests/bench/depth.c tests/bench/feel.c \
	tests/bench/flights.c tests/bench/loads.c tests/bench/keys.c \
	tests/bench/relays.c tests/bench/releases.c tests/support/tapper.c \
	tests/bench/banquet.c tests/bench/party.c tests/bench/party.h \
	tests/bench/chafa.c tests/bench/chafa.h tests/bench/scenes.c \
	tests/bench/road.c tests/support/runs.c \
	tests/bench/seasons.c tests/bench/wall.c tests/support/challenges.c \
	$(terminal_sources)
tests_bench_bench_CFLAGS = $(test_flags) $(VTERM_CFLAGS)
tests_bench_bench_LDADD = libtouhu.a $(CURSES_LIBS) $(VTERM_LIBS)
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

# Only this needs FreeType, ffmpeg and the fonts, so configure does not look.
EXTRA_PROGRAMS += tests/demo/demo
tests_demo_demo_SOURCES = tests/demo/demo.c \
	tests/demo/raster.c tests/demo/raster.h \
	tests/support/fixtures.c tests/support/sitting.c
tests_demo_demo_CFLAGS = $(test_flags) $(CHECK_CFLAGS) \
	`$(PKG_CONFIG) --cflags freetype2`
tests_demo_demo_LDADD = libtouhu.a $(CURSES_LIBS) $(CHECK_LIBS) -lfreetype
EXTRA_DIST += tests/demo/make.sh

demo:
	@MAKE='$(MAKE)' PKG_CONFIG='$(PKG_CONFIG)' \
		$(SHELL) '$(srcdir)/tests/demo/make.sh' '$(srcdir)/docs/pictures'

fuzz_targets = decoder record trial seat_file code address_book config
FUZZ_CC = clang
fuzz_compile = $(FUZZ_CC) -g -O1 -fsanitize=address,undefined \
	-fno-sanitize-recover=all -I. $(AM_CPPFLAGS) $(CPPFLAGS)
FUZZ_FLAGS = -max_total_time=60

fuzz: config.h trials.inc catalogues.inc
	for target in $(fuzz_targets); do \
		$(MKDIR_P) tests/fuzz/corpus/$$target || exit 1; \
	done
	cp -f '$(srcdir)'/tests/records/*.touhu tests/fuzz/corpus/record
	cp -f '$(srcdir)'/trials/*.trial tests/fuzz/corpus/trial
	cp -f '$(srcdir)'/tests/fuzz/contacts tests/fuzz/corpus/address_book
	cp -f '$(srcdir)'/tests/fuzz/settings.conf tests/fuzz/corpus/config
	cp -f '$(srcdir)'/tests/fuzz/*.touhu tests/fuzz/corpus/record
	rm -rf tests/fuzz/objects && $(MKDIR_P) tests/fuzz/objects
	for source in '$(srcdir)'/src/base/*.c '$(srcdir)'/src/physics/*.c \
		'$(srcdir)'/src/rules/*.c '$(srcdir)'/src/formats/*.c \
		'$(srcdir)'/src/files/*.c '$(srcdir)'/src/home/home.c \
		'$(srcdir)'/src/home/record_file.c '$(srcdir)'/src/site/*.c \
		'$(srcdir)'/src/wall/address_book.c '$(srcdir)'/src/wall/contact.c \
		'$(srcdir)'/src/wall/hash.c '$(srcdir)'/src/guests/sha256.c \
		'$(srcdir)'/src/banquet/seat_file.c \
		'$(srcdir)'/src/term/decoder.c '$(srcdir)'/src/term/sequence.c; do \
		$(fuzz_compile) -fsanitize=fuzzer-no-link -c "$$source" \
			-o "tests/fuzz/objects/$${source##*/}.o" || exit 1; \
	done
	for target in $(fuzz_targets); do \
		$(fuzz_compile) -fsanitize=fuzzer '$(srcdir)'/tests/fuzz/$$target.c \
			tests/fuzz/objects/*.o $(LIBS) -o tests/fuzz/$$target-fuzzer && \
		tests/fuzz/$$target-fuzzer -verbosity=0 -print_final_stats=1 \
			$(FUZZ_FLAGS) tests/fuzz/corpus/$$target || exit 1; \
	done

clean-local:
	rm -rf tests/fuzz/corpus tests/fuzz/objects

.PHONY: check-is-missing pictures update-po install-scores bench balance demo \
	fuzz terminfo tarball deb static release
