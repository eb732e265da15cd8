/* Asks the tmux that we run in about the terminals that are attached to it. */
#ifndef TERM_TMUX_H
#define TERM_TMUX_H

/* What tmux does with a 24-bit colour: it rounds it to one of 256, unless it
 * knows that the terminal has more. */
enum tmux_colours { TMUX_UNKNOWN, TMUX_ROUNDS, TMUX_PASSES };

/* Runs the tmux command, since tmux has no escape sequence that tells. Returns
 * TMUX_ROUNDS if any attached terminal lacks 24-bit colour. Returns
 * TMUX_UNKNOWN if none is attached, or if tmux cannot be run or is silent for
 * two seconds. */
enum tmux_colours tmux_ask_colours(void);

#endif
