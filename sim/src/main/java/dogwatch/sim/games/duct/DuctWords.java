package dogwatch.sim.games.duct;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.talk.Phrase;
import java.util.List;
import java.util.stream.Stream;

/** Puts phrases into words, and says how the things in the ducts are printed. */
final class DuctWords {
    /** The shutters have letters, since digits would be taken for the keys that pick a phrase. */
    static final List<String> LETTERS = List.of("A", "B", "C");

    private DuctWords() {}

    static Message of(Phrase phrase) {
        return switch (Topic.of(phrase)) {
            case GO -> Message.of("duct.say.go", of(Topic.legIn(phrase)));
            case STENCIL ->
                Topic.stencilIn(phrase) == Symbol.NONE
                        ? Message.of("duct.say.no_stencil")
                        : Message.of("duct.say.stencil", Topic.stencilIn(phrase).spoken());
            case WAYS -> Message.of("duct.say.ways", ofWays(Topic.waysIn(phrase)));
            default -> Message.of("duct.say." + phrase.topic());
        };
    }

    /** Returns at least as many words as {@link #of(Phrase)} comes to. */
    static int count(Phrase phrase) {
        return switch (Topic.of(phrase)) {
            case STOP, HURT -> 1;
            case GO, ASK_STENCIL, STENCIL -> 2;
            case ASK_WAYS, ASK_BEACON, WHICH_WAY, WALL -> 3;
            case WAIT_FOR_VENT, SHUT, CABLE -> 4;
            case HURRY -> 7;
            case WAYS -> 1 + phrase.numbers().size();
        };
    }

    static Message of(Leg leg) {
        return Message.of("duct.leg." + Keys.of(leg.way()), leg.squares());
    }

    static Message ofWays(List<Direction> ways) {
        return list(ways.stream().map(way -> Message.name("duct.way", way)));
    }

    static Message list(Stream<Message> items) {
        return items.reduce((first, next) -> Message.of("duct.list", first, next))
                .orElseThrow();
    }

    static Message letter(int index) {
        return Message.literal(LETTERS.get(index));
    }

    static Symbol arrow(Direction way) {
        return Symbol.valueOf(way.name());
    }

    /** Returns how a square is printed while its cable is live, its shutter is shut, or its vent blows. */
    static Marking printed(Duct duct) {
        return switch (duct.fitting()) {
            case NONE -> Marking.of(duct.stencil(), Ink.MUTED);
            case CABLE -> Marking.of(Symbol.BOLT, Ink.DANGER);
            case SWITCHED_CABLE -> new Marking(letter(duct.letter()), Symbol.BOLT, Ink.DANGER);
            case SHUTTER -> new Marking(letter(duct.letter()), Symbol.SHUTTER, Ink.VIOLET);
            case VENT -> Marking.of(Symbol.FLAME, Ink.CAUTION);
            case SENSOR -> Marking.of(Symbol.RING, Ink.INFO);
            case FAULT -> Marking.of(Symbol.FLAG, Ink.YELLOW);
        };
    }

    static Control.Grid.Square square(
            Control.Grid.Floor floor, Marking marking, List<Direction> ways, boolean pressable) {
        return new Control.Grid.Square(
                floor, marking, ways.stream().map(DuctWords::edge).toList(), pressable);
    }

    private static Control.Grid.Edge edge(Direction way) {
        return switch (way) {
            case UP -> Control.Grid.Edge.TOP;
            case RIGHT -> Control.Grid.Edge.RIGHT;
            case DOWN -> Control.Grid.Edge.BOTTOM;
            case LEFT -> Control.Grid.Edge.LEFT;
        };
    }
}
