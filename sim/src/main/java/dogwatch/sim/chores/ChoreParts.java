package dogwatch.sim.chores;

import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Section;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.engine.Rng;
import java.util.List;
import java.util.stream.IntStream;

/** The parts that several chores are built from, and the ids by which their controls are found. */
public final class ChoreParts {
    /** The button that says the controls are set. */
    public static final String CHECK = "check";

    /** The page that says what is wanted. */
    public static final String CARD = "card";

    /** The control that a chore is worked on, if it has only one. */
    public static final String WORK = "work";

    /** A reading that cannot be changed directly. */
    public static final String READING = "reading";

    /** A symbol always has the same ink, so that either can be used to find it. */
    static final List<Marking> MARKS = List.of(
            Marking.of(Symbol.TRIANGLE, Ink.CAUTION),
            Marking.of(Symbol.SQUARE, Ink.INFO),
            Marking.of(Symbol.CIRCLE, Ink.GOOD),
            Marking.of(Symbol.DIAMOND, Ink.VIOLET),
            Marking.of(Symbol.STAR, Ink.YELLOW),
            Marking.of(Symbol.HEART, Ink.PINK),
            Marking.of(Symbol.CROSS, Ink.DANGER),
            Marking.of(Symbol.MOON, Ink.PLAIN),
            Marking.of(Symbol.DROP, Ink.INFO));

    private ChoreParts() {}

    /** Returns the id of one of several like controls. */
    static String numbered(int index) {
        return WORK + index;
    }

    static int indexOf(ControlInput input) {
        return Integer.parseInt(input.control().substring(WORK.length()));
    }

    static List<Marking> marks(Rng rng, int count) {
        return List.copyOf(rng.shuffled(MARKS).subList(0, count));
    }

    /** Returns so many different numbers from 0 up to, but not including, the bound, in random order. */
    static List<Integer> distinct(Rng rng, int count, int bound) {
        return List.copyOf(
                rng.shuffled(IntStream.range(0, bound).boxed().toList()).subList(0, count));
    }

    static Message words(String key, Object... args) {
        return Message.of("chore." + key, args);
    }

    static Marking label(String key, Object... args) {
        return Marking.of(words(key, args));
    }

    static Control button(String key) {
        return Control.Keypad.button(CHECK, label(key));
    }

    /** Returns a card with a line of words over a line in large type. */
    static Control card(String key, List<Marking> shown) {
        return Control.Page.single(
                CARD,
                List.of(Control.Page.Line.plain(words(key)), new Control.Page.Line(Control.Page.Style.READOUT, shown)));
    }

    static Section section(String key, Control... controls) {
        return Section.of(words(key), List.of(controls));
    }

    static Marking with(Marking mark, String text) {
        return new Marking(Message.literal(text), mark.symbol(), mark.ink());
    }
}
