package dogwatch.sim.games.fault;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.talk.Phrase;
import java.util.List;

/** Puts phrases, marks and answers into words. */
final class FaultWords {
    /** The keypad has letters that sound unlike each other. Digits would be taken for the keys that pick a phrase. */
    static final List<String> KEY_LETTERS = List.of("L", "O", "T", "X");

    private FaultWords() {}

    static Message of(Phrase phrase) {
        Topic topic = Topic.of(phrase);
        String key = "fault.say." + phrase.topic();
        return switch (topic) {
            case ASK_MODULE, ASK_SERIAL, ASK_LAMPS, START_OVER, TRIED, SAY_AGAIN, HURRY -> Message.of(key);
            case ASK_MARK -> Message.of(key + "." + Keys.of(Topic.kindIn(phrase)), phrase.number(1) + 1);
            case ORDER -> of(Topic.answerIn(phrase));
            case MODULE -> Message.name(key, Topic.kindIn(phrase));
            case MARK ->
                Message.of(
                        "fault.say.mark",
                        place(Topic.kindIn(phrase), phrase.number(1)),
                        mark(Topic.kindIn(phrase), phrase.number(2)));
            case SERIAL -> Message.of(key, phrase.number(0));
            case LAMPS -> Message.of(key + "." + phrase.number(0));
        };
    }

    /** Returns at least as many words as {@link #of(Phrase)} comes to. */
    static int count(Phrase phrase) {
        return switch (Topic.of(phrase)) {
            case MARK, SAY_AGAIN, ASK_SERIAL -> 3;
            case ASK_MODULE, ASK_LAMPS, SERIAL, LAMPS, TRIED -> 4;
            case ASK_MARK, MODULE, START_OVER -> 5;
            case HURRY -> 7;
            case ORDER ->
                Topic.kindIn(phrase) == ModuleKind.WIRES
                        ? 3
                        : 2 + phrase.numbers().size();
        };
    }

    static Message of(Answer answer) {
        Message values = answer.values().stream()
                .map(value -> value(answer.kind(), value))
                .reduce((first, next) -> Message.of("fault.list", first, next))
                .orElseThrow();
        return Message.of("fault.say.order." + Keys.of(answer.kind()), values);
    }

    /** Returns the word for one value of an answer. */
    static Message value(ModuleKind kind, int value) {
        return switch (kind) {
            case WIRES, DIAL -> Marking.number(value + 1).words();
            case SWITCHES -> Message.of(value == 1 ? "control.on" : "control.off");
            case KEYPAD -> Message.literal(KEY_LETTERS.get(value));
        };
    }

    /** Returns the name of the place at which a mark stands, such as "Wire 2". */
    static Message place(ModuleKind kind, int place) {
        return Message.of("fault.place." + Keys.of(kind), place + 1);
    }

    static Message mark(ModuleKind kind, int mark) {
        return switch (kind) {
            case WIRES, SWITCHES -> kind.symbols().get(mark).spoken();
            case KEYPAD -> Message.name("fault.arrow", kind.symbols().get(mark));
            case DIAL -> Marking.number(mark + 1).words();
        };
    }

    /** Returns a mark as it is printed, with no words unless it is a number. Each symbol always has the same ink. */
    static Marking printed(ModuleKind kind, int mark) {
        if (mark == Notes.UNKNOWN) {
            return Marking.of(Symbol.QUESTION, Ink.MUTED);
        }
        return kind == ModuleKind.DIAL
                ? Marking.number(mark + 1)
                : printed(kind.symbols().get(mark));
    }

    static Marking printed(Symbol symbol) {
        return Marking.of(
                symbol,
                switch (symbol) {
                    case TRIANGLE, FLAG -> Ink.CAUTION;
                    case SQUARE, DROP, FAN -> Ink.INFO;
                    case CIRCLE -> Ink.GOOD;
                    case DIAMOND, MOON -> Ink.VIOLET;
                    case HEART -> Ink.PINK;
                    default -> Ink.YELLOW;
                });
    }
}
