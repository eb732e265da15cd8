scoresdir = $(localstatedir)/games/touhu

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -DSCORES_FOLDER='"$(scoresdir)"'
AM_CFLAGS = $(WARNINGS)
LDADD = libtouhu.a

# Each folder uses only those above it.
base_sources = \
	src/base/array.c src/base/array.h \
	src/base/date.c src/base/date.h \
	src/base/decimal.c src/base/decimal.h \
	src/base/fault.c src/base/fault.h \
	src/base/macros.h \
	src/base/nanos.h \
	src/base/text.c src/base/text.h \
	src/base/utf8.c src/base/utf8.h
physics_sources = \
	src/physics/edge.c src/physics/edge.h \
	src/physics/field.c src/physics/field.h \
	src/physics/fixed.c src/physics/fixed.h \
	src/physics/flight.c src/physics/flight.h \
	src/physics/pot.c src/physics/pot.h
game_sources = \
	src/game/band.c src/game/band.h \
	src/game/charge.c src/game/charge.h \
	src/game/classic.c src/game/classic.h \
	src/game/layout.c src/game/layout.h \
	src/game/lines.c src/game/lines.h \
	src/game/match.c src/game/match.h \
	src/game/meter.c src/game/meter.h \
	src/game/model.c src/game/model.h \
	src/game/name.c src/game/name.h \
	src/game/record.c src/game/record.h \
	src/game/record_parse.c \
	src/game/rng.c src/game/rng.h
store_sources = \
	src/store/board.c src/store/board.h \
	src/store/file.c src/store/file.h \
	src/store/guests.c src/store/guests.h \
	src/store/history.c src/store/history.h \
	src/store/home.c src/store/home.h \
	src/store/shared.c src/store/shared.h \
	src/store/standings.c src/store/standings.h
term_sources = \
	src/term/buffer.c src/term/buffer.h \
	src/term/charset.c src/term/charset.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/event.h \
	src/term/grid.c src/term/grid.h \
	src/term/link.c src/term/link.h \
	src/term/painter.c src/term/painter.h \
	src/term/pen.c src/term/pen.h \
	src/term/sequence.c src/term/sequence.h \
	src/term/term.c src/term/term.h \
	src/term/tty.c src/term/tty.h
view_sources = \
	src/view/arrow.c src/view/arrow.h \
	src/view/canvas.c src/view/canvas.h \
	src/view/courtyard.c \
	src/view/garden.c src/view/garden.h \
	src/view/gauge.c src/view/gauge.h \
	src/view/hall.c \
	src/view/hud.c src/view/hud.h \
	src/view/ink.c src/view/ink.h \
	src/view/paint.c src/view/paint.h \
	src/view/panel.c src/view/panel.h \
	src/view/room.c \
	src/view/stage.c src/view/stage.h \
	src/view/stroke.c src/view/stroke.h \
	src/view/thrower.c src/view/thrower.h \
	src/view/title.c \
	src/view/vessel.c src/view/vessel.h \
	src/view/viewport.c src/view/viewport.h
screens_sources = \
	src/screens/aim.c src/screens/aim.h \
	src/screens/card.c \
	src/screens/contest.c \
	src/screens/endless.c \
	src/screens/grip.c src/screens/grip.h \
	src/screens/keeper.c src/screens/keeper.h \
	src/screens/keys.c src/screens/keys.h \
	src/screens/login.c \
	src/screens/menu.c \
	src/screens/pitch.c src/screens/pitch.h \
	src/screens/pitch_draw.c \
	src/screens/scores.c \
	src/screens/screens.h \
	src/screens/session.c src/screens/session.h \
	src/screens/verdict.c src/screens/verdict.h \
	src/screens/words.c src/screens/words.h
app_sources = \
	src/app/cli.c src/app/cli.h \
	src/app/loop.c src/app/loop.h \
	src/app/print.c src/app/print.h

noinst_LIBRARIES = libtouhu.a
libtouhu_a_SOURCES = $(base_sources) $(physics_sources) $(game_sources) \
	$(store_sources) $(term_sources) $(view_sources) $(screens_sources) \
	$(app_sources)
libtouhu_a_CFLAGS = $(AM_CFLAGS) $(STRICT) $(CURSES_CFLAGS)

bin_PROGRAMS = touhu
touhu_SOURCES = src/app/main.c
touhu_CFLAGS = $(AM_CFLAGS) $(STRICT)
touhu_LDADD = libtouhu.a $(CURSES_LIBS)
