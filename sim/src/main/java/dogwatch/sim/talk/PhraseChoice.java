package dogwatch.sim.talk;

import dogwatch.sim.controls.Marking;
import java.util.List;
import java.util.stream.Stream;

/** An entry in the list from which a player picks what to say. */
public sealed interface PhraseChoice {
    /** The most entries in a list. A sub-list holds one fewer, to leave room for the way back. */
    int MOST = 8;

    Marking label();

    /** Says the phrase. The label may be shorter than what is said. */
    record Speak(Marking label, Phrase phrase) implements PhraseChoice {}

    /** Opens a sub-list. Its id stays the same while its entries change. */
    record Open(String id, Marking label, List<PhraseChoice> choices) implements PhraseChoice {
        public Open {
            choices = List.copyOf(choices);
        }
    }

    /** Returns every phrase in the list and its sub-lists. */
    static List<Phrase> phrasesIn(List<PhraseChoice> choices) {
        return choices.stream()
                .flatMap(choice -> choice instanceof Open open
                        ? phrasesIn(open.choices()).stream()
                        : Stream.of(((Speak) choice).phrase()))
                .toList();
    }
}
