#include "rules/rivals.h"

#include <string.h>

#include "base/translate.h"

/* Stored games hold these names, so they never change. */
static const struct {
    const char *name, *lines[RIVAL_LINES];
} characters[CHARACTERS] = {
    {N_("Little Lotus"),
     {N_("I practise on frogs. The pot will be easy: it sits still."),
      N_("Hurry up! I have to be home before the ducks."),
      N_("I won! Don't cry. I am very nearly nine."),
      N_("That doesn't count. You have longer arms.")}},
    {N_("Old Cormorant"),
     {N_("My birds do the fishing, so I have time to practise."),
      N_("Gently, now. You are frightening the hills."),
      N_("One more in the basket. Stay for supper?"),
      N_("So you are the one that got away.")}},
    {N_("Scholar Reed"),
     {N_("I have failed six examinations, but never at this."),
      N_("Halfway, and I still have no rhyme for pot."),
      N_("First on the list! Someone write to my mother."),
      N_("Good. My sad poems are much the best.")}},
    {N_("Madam Pine-Soot"),
     {N_("A throw is a brushstroke. Neither can be taken back."),
      N_("Do stand aside. You are in my mountain."),
      N_("I shall paint you very small, and mostly mist."),
      N_("What a line! May I put my seal on it?")}},
    {N_("Captain Ba"),
     {N_("I steer through gaps narrower than that, with cargo."),
      N_("Midstream! Too late to get out and walk."),
      N_("Ha! Even the gibbons are laughing."),
      N_("Sunk, and by a passenger! Keep your fare.")}},
    {N_("Sister Stillbell"),
     {N_("I have given up all desire. I merely never miss."),
      N_("The pot is empty, and so it is useful. And your mind?"),
      N_("Winning is an illusion. A pleasant one."),
      N_("I am at peace. I shall go and hit the bell.")}},
    {N_("An of the Camels"),
     {N_("A thousand camels, and I won each one at this game."),
      N_("Need a luckier arrow? For you, a special price."),
      N_("The lesson is free. The sand in your shoes is extra."),
      N_("Take a camel. No, not that one. The one that bites.")}},
    {N_("General Frost"),
     {N_("Nobody passes my wall. Even the wind shows its papers."),
      N_("Five stations, and no retreat. Have you thought of enlisting?"),
      N_("Dismissed. You may pass, but stand up straight."),
      N_("Open the gate! And nobody tell the capital.")}},
    {N_("Queen Mother"),
     {N_("Take your time. I am only waiting for a peach to ripen."),
      N_("Already halfway? Mortals are always in such a rush."),
      N_("Promising. Come back in a thousand years."),
      N_("A surprise! I had forgotten how they feel.")}},
    {N_("Lord of the Pot"),
     {N_("So it is you who keeps dropping arrows into my house."),
      N_("Five more, and the road runs out. Throw them slowly."),
      N_("Well, I do know the way in. Come and have some tea."),
      N_("Hear that? Heaven is laughing. The pot is yours.")}},
    [THE_MASTER] = {.name = N_("Master")},
};

const char *
character_name(int character)
{
    return characters[character].name;
}

int
character_named(const char *name)
{
    for (int character = 0; character < CHARACTERS; character++)
        if (strcmp(characters[character].name, name) == 0)
            return character;
    return NO_CHARACTER;
}

const char *
rival_line(int rival, enum rival_line line)
{
    return _(characters[rival].lines[line]);
}
