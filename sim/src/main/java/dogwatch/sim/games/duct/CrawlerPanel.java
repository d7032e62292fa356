package dogwatch.sim.games.duct;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.Control.Grid.Floor;
import dogwatch.sim.controls.Control.Page.Line;
import dogwatch.sim.controls.Control.Page.Style;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Section;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The crawler's controls: the ducts that they have felt their way through, what they sense here, and two tools. */
final class CrawlerPanel {
    static final String DUCTS = "ducts";
    static final String TOOLS = "tools";
    static final int BEACON = 0;
    static final int RUSH = 1;
    static final int COLUMNS = 7;
    static final int ROWS = 5;

    private static final int DUCTS_SPAN = 8;
    private static final int SENSES_SPAN = 5;

    private CrawlerPanel() {}

    static ControlPanel of(DuctView.Tally tally, DuctView.CrawlerSide side) {
        List<Control.Grid.Square> squares = IntStream.range(0, COLUMNS * ROWS)
                .mapToObj(index -> square(
                        side,
                        new Cell(
                                side.corner().column() + index % COLUMNS,
                                side.corner().row() + index / COLUMNS)))
                .toList();
        return ControlPanel.of(
                Section.of(
                                Message.of("duct.title.lamp"),
                                List.of(new Control.Grid(
                                        DUCTS,
                                        COLUMNS,
                                        squares,
                                        indexOf(side, side.here().cell()),
                                        false)))
                        .spanning(DUCTS_SPAN),
                Section.of(
                                Message.of("duct.title.senses"),
                                List.of(Control.Page.single("senses", senses(tally, side)), tools(tally, side)))
                        .spanning(SENSES_SPAN));
    }

    /** Returns the input that crawls one square that way. */
    static ControlInput step(DuctView.CrawlerSide side, Direction way) {
        return new ControlInput(DUCTS, indexOf(side, side.here().cell().step(way)));
    }

    private static int indexOf(DuctView.CrawlerSide side, Cell cell) {
        return (cell.row() - side.corner().row()) * COLUMNS
                + cell.column()
                - side.corner().column();
    }

    private static Control.Grid.Square square(DuctView.CrawlerSide side, Cell cell) {
        DuctView.Visited here = side.here();
        if (cell.equals(here.cell())) {
            return DuctWords.square(
                    Floor.LIT, Marking.of(Symbol.PERSON, Ink.PLAIN), here.duct().ways(), false);
        }
        Optional<Direction> way = here.duct().ways().stream()
                .filter(each -> here.cell().step(each).equals(cell))
                .findFirst();
        Optional<Marking> shutter = side.senses().shutters().stream()
                .filter(each -> way.equals(Optional.of(each.way())))
                .map(each -> GuidePanel.shutter(each.letter(), each.open()))
                .findFirst();
        Optional<Duct> known = side.remembered(cell);
        if (known.isPresent()) {
            // A fault on the trail has been mended, since the crawler cannot leave one before that.
            Marking marking =
                    known.get().fitting() == Fitting.FAULT ? GuidePanel.MENDED : DuctWords.printed(known.get());
            return DuctWords.square(
                    Floor.OPEN, shutter.orElse(marking), known.get().ways(), way.isPresent());
        } else if (way.isPresent()) {
            return DuctWords.square(
                    Floor.DARK,
                    shutter.orElse(Marking.of(DuctWords.arrow(way.get()), Ink.MUTED)),
                    List.of(Duct.opposite(way.get())),
                    true);
        }
        return DuctWords.square(
                cell.kingStepsTo(here.cell()) == 1 ? Floor.SOLID : Floor.DARK, Marking.BLANK, List.of(), false);
    }

    /** There are always as many lines, so that the tools below them stay in place. */
    private static List<Line> senses(DuctView.Tally tally, DuctView.CrawlerSide side) {
        Duct duct = side.here().duct();
        List<Marking> health = new ArrayList<>(List.of(words("health")));
        for (int heart = 0; heart < tally.mostHurts(); heart++) {
            health.add(
                    heart < tally.mostHurts() - tally.hurts()
                            ? Marking.of(Symbol.HEART, Ink.PINK)
                            : Marking.of(Symbol.CROSS, Ink.MUTED));
        }
        return List.of(
                Line.of(
                        Style.HEADING,
                        words("stencil"),
                        duct.stencil() == Symbol.NONE
                                ? words("no_stencil").in(Ink.YELLOW)
                                : new Marking(duct.stencil().spoken(), duct.stencil(), Ink.YELLOW)),
                Line.of(
                        Style.HEADING,
                        words("ways"),
                        Marking.of(DuctWords.ofWays(duct.ways())).in(Ink.YELLOW)),
                underfoot(tally, side),
                side.senses().hum() ? sense("hum", Symbol.BOLT, Ink.DANGER) : sense("no_hum", Symbol.BOLT, Ink.MUTED),
                side.senses().heat()
                        ? sense("heat", Symbol.FLAME, Ink.CAUTION)
                        : sense("no_heat", Symbol.FLAME, Ink.MUTED),
                shutterAhead(side.senses()),
                new Line(Style.PLAIN, health),
                Line.of(
                        Style.PLAIN,
                        words(tally.mending() ? "rush" : tally.beacons() > 0 ? "beacon" : "no_beacon")
                                .in(Ink.MUTED)));
    }

    private static Line shutterAhead(DuctView.Senses senses) {
        return senses.shutters().stream()
                .filter(shutter -> !shutter.open())
                .findFirst()
                .map(shutter -> Line.of(
                        Style.PLAIN,
                        Marking.of(Symbol.SHUTTER, Ink.VIOLET),
                        Marking.of(Message.of("duct.sense.shut", DuctWords.letter(shutter.letter())))
                                .in(Ink.VIOLET)))
                .orElseGet(() -> sense("not_shut", Symbol.SHUTTER, Ink.MUTED));
    }

    private static Line underfoot(DuctView.Tally tally, DuctView.CrawlerSide side) {
        Duct duct = side.here().duct();
        if (tally.mending()) {
            return sense("fault", Symbol.FLAG, Ink.YELLOW);
        } else if (duct.fitting().isGate()) {
            return sense(Keys.of(duct.fitting()), DuctWords.printed(duct).symbol(), Ink.CAUTION);
        }
        return side.shown() ? sense("shown", Symbol.RING, Ink.INFO) : sense("unseen", Symbol.RING, Ink.MUTED);
    }

    private static Line sense(String name, Symbol symbol, Ink ink) {
        return Line.of(Style.PLAIN, Marking.of(symbol, ink), words(name).in(ink));
    }

    private static Marking words(String name) {
        return Marking.of(Message.of("duct.sense." + name));
    }

    /** At most one tool can be used at a time, and using it hands the arrow keys back to the ducts. */
    private static Control tools(DuctView.Tally tally, DuctView.CrawlerSide side) {
        return new Control.Keypad(
                TOOLS,
                null,
                2,
                List.of(
                        tool(BEACON, Message.of("duct.tool.beacon", tally.beacons()), canLightBeacon(tally, side)),
                        tool(
                                RUSH,
                                Message.of("duct.tool.rush"),
                                tally.mending() && tally.hurts() + 1 < tally.mostHurts())));
    }

    static boolean canLightBeacon(DuctView.Tally tally, DuctView.CrawlerSide side) {
        return tally.beacons() > 0 && !side.shown();
    }

    private static Control.Keypad.Key tool(int value, Message name, boolean enabled) {
        return new Control.Keypad.Key(value, Marking.of(name).in(enabled ? Ink.PLAIN : Ink.MUTED), false, enabled);
    }
}
