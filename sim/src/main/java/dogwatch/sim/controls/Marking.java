package dogwatch.sim.controls;

import dogwatch.sim.contract.Message;

/** What is printed on a control: a symbol, words, or both. */
public record Marking(Message words, Symbol symbol, Ink ink) {
    public static final Message NO_WORDS = Message.literal("");
    public static final Marking BLANK = of(NO_WORDS);

    public static Marking of(Message words) {
        return new Marking(words, Symbol.NONE, Ink.PLAIN);
    }

    public static Marking of(Symbol symbol, Ink ink) {
        return new Marking(NO_WORDS, symbol, ink);
    }

    public static Marking number(int number) {
        return of(Message.literal(Integer.toString(number)));
    }

    public Marking in(Ink other) {
        return new Marking(words, symbol, other);
    }

    public Marking with(Symbol other) {
        return new Marking(words, other, ink);
    }
}
