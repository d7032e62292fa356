package dogwatch.sim.games.fault;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.talk.Phrase;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What can be said in Fault Isolation. Kinds of module, places, marks and answers are numbered from 0 in a phrase. */
enum Topic {
    /** The reader asks what the live module is. */
    ASK_MODULE,
    /** The reader asks for a mark, by the module's kind and the mark's place. */
    ASK_MARK,
    ASK_SERIAL,
    ASK_LAMPS,
    /** The reader throws the notes away, and asks for everything afresh. */
    START_OVER,
    /** The reader gives the module's kind, and then the values of its answer. */
    ORDER,
    /** The technician names the kind of the live module. */
    MODULE,
    /** The technician gives the module's kind, a place, and the mark there. */
    MARK,
    /** The technician gives the serial number's last digit. */
    SERIAL,
    /** The technician gives the state of the lamps. */
    LAMPS,
    /** The technician has already done what was ordered, and it was wrong. */
    TRIED,
    SAY_AGAIN,
    /** The technician warns of a guess. */
    HURRY;

    private static final List<ModuleKind> KINDS = List.of(ModuleKind.values());

    static Topic of(Phrase phrase) {
        return valueOf(phrase.topic().toUpperCase(Locale.ROOT));
    }

    Phrase phrase(Integer... numbers) {
        return Phrase.of(Keys.of(this), numbers);
    }

    /** Returns a phrase about a kind of module, whose other numbers follow that of the kind. */
    Phrase about(ModuleKind kind, Integer... numbers) {
        return new Phrase(
                Keys.of(this),
                Stream.concat(Stream.of(KINDS.indexOf(kind)), Stream.of(numbers))
                        .toList());
    }

    static ModuleKind kindIn(Phrase phrase) {
        return KINDS.get(phrase.number(0));
    }

    static Phrase order(Answer answer) {
        return ORDER.about(answer.kind(), answer.values().toArray(Integer[]::new));
    }

    static Answer answerIn(Phrase order) {
        return new Answer(
                kindIn(order), order.numbers().subList(1, order.numbers().size()));
    }
}
