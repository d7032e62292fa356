package dogwatch.sim.talk;

import dogwatch.sim.contract.Message;

/** What one seat of a crew game knows. Bots read the game's own record, and screens draw its display. */
public interface CrewView {
    int seat();

    Talk talk();

    /** Works out the display from this view alone. */
    SeatDisplay display();

    /** Returns the words of a phrase that this seat has heard or can say. */
    Message wordsOf(Phrase phrase);
}
