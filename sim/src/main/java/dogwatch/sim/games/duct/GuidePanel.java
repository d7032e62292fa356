package dogwatch.sim.games.duct;

import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.Control.Grid.Floor;
import dogwatch.sim.controls.Control.Page.Line;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Section;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.engine.Direction;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** The guide's controls: the map, the keys that open the shutters, and the map's legend. */
final class GuidePanel {
    static final String MAP = "map";
    static final String SHUTTERS = "shutters";
    static final Marking MENDED = Marking.of(Symbol.TICK, Ink.GOOD);

    private static final int MAP_SPAN = 7;
    private static final int LEGEND_SPAN = 5;
    private static final Control LEGEND = Control.Page.single(
            "legend",
            List.of(
                    entry("fault", Symbol.FLAG, Ink.YELLOW),
                    entry("cable", Symbol.BOLT, Ink.DANGER),
                    entry("shutter", Symbol.SHUTTER, Ink.VIOLET),
                    entry("blowing", Symbol.FLAME, Ink.CAUTION),
                    entry("quiet", Symbol.FAN, Ink.GOOD),
                    entry("sensor", Symbol.RING, Ink.INFO),
                    entry("stencil", Symbol.STAR, Ink.MUTED),
                    entry("marker", Symbol.SQUARE, Ink.INFO)));

    private GuidePanel() {}

    static ControlPanel of(DuctView.GuideSide side) {
        List<Control.Grid.Square> squares = IntStream.range(0, side.map().size())
                .mapToObj(square -> square(side, square))
                .toList();
        List<Control.Keypad.Key> keys = IntStream.range(0, side.shutters())
                .mapToObj(letter -> key(side, letter))
                .toList();
        return ControlPanel.of(
                Section.of(
                                Marking.NO_WORDS,
                                List.of(new Control.Grid(MAP, side.map().columns(), squares, null, false)))
                        .spanning(MAP_SPAN),
                Section.of(
                                Message.of("duct.title.shutters"),
                                List.of(new Control.Keypad(SHUTTERS, null, keys.size(), keys), LEGEND))
                        .spanning(LEGEND_SPAN));
    }

    private static Control.Keypad.Key key(DuctView.GuideSide side, int letter) {
        boolean chosen = Objects.equals(side.chosen(), letter);
        String state = side.isOpen(letter) ? "open" : chosen ? "opening" : "shut";
        Marking face = Marking.of(Message.of("duct.shutter." + state, DuctWords.letter(letter)));
        return new Control.Keypad.Key(letter, chosen && side.opening() ? face.in(Ink.CAUTION) : face, chosen, true);
    }

    private static Control.Grid.Square square(DuctView.GuideSide side, int square) {
        List<Direction> ways = side.map().at(square).ways();
        Floor floor = ways.isEmpty() ? Floor.SOLID : Objects.equals(side.marker(), square) ? Floor.LIT : Floor.OPEN;
        return DuctWords.square(floor, marking(side, square), ways, !ways.isEmpty());
    }

    private static Marking marking(DuctView.GuideSide side, int square) {
        if (Objects.equals(side.crawlerAt(), square)) {
            return Marking.of(Symbol.PERSON, Ink.PLAIN);
        }
        Duct duct = side.map().at(square);
        Marking printed = DuctWords.printed(duct);
        return switch (duct.fitting()) {
            case FAULT -> side.mended().contains(square) ? MENDED : printed;
            case SHUTTER -> shutter(duct.letter(), side.isOpen(duct.letter()));
            case SWITCHED_CABLE -> side.isOpen(duct.letter()) ? passable(duct.letter()) : printed;
            case VENT -> {
                DuctView.Vent vent = side.ventAt(square);
                Marking seconds = Marking.number(vent.seconds());
                yield vent.blowing()
                        ? seconds.with(Symbol.FLAME).in(Ink.CAUTION)
                        : seconds.with(Symbol.FAN).in(Ink.GOOD);
            }
            case NONE, CABLE, SENSOR -> printed;
        };
    }

    static Marking shutter(int letter, boolean open) {
        return open ? passable(letter) : new Marking(DuctWords.letter(letter), Symbol.SHUTTER, Ink.VIOLET);
    }

    /** An open shutter and a cable that is off show only their letter, so that the change is one of shape as well as colour. */
    private static Marking passable(int letter) {
        return Marking.of(DuctWords.letter(letter)).in(Ink.GOOD);
    }

    private static Line entry(String name, Symbol symbol, Ink ink) {
        return Line.of(
                Control.Page.Style.PLAIN, Marking.of(symbol, ink), Marking.of(Message.of("duct.legend." + name)));
    }
}
