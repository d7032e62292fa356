package dogwatch.sim.games.fault;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.Control.Page.Line;
import dogwatch.sim.controls.Control.Page.Style;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Section;
import dogwatch.sim.controls.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The manual as a panel of controls: the open page, with the reader's notes and the keypad's map beside it. */
final class ManualPanel {
    static final String PAGES = "manual";

    /** The pages in the order of their tabs. */
    static final List<ModuleKind> TABS = List.of(ModuleKind.values());

    private ManualPanel() {}

    static ControlPanel of(FaultView.ManualSide side, Notes notes) {
        Manual manual = side.manual();
        List<Line> lines = side.loading()
                ? List.of(muted("fault.page.loading"))
                : switch (side.page()) {
                    case WIRES -> wires(manual.wires());
                    case SWITCHES -> switches(manual.switches());
                    case KEYPAD -> keypad(manual.keypad());
                    case DIAL -> dial(manual.dial());
                };
        Control page = new Control.Page(
                PAGES,
                lines,
                TABS.stream().map(kind -> Marking.of(kind.title())).toList(),
                TABS.indexOf(side.page()));
        Section beside = side.page() == ModuleKind.KEYPAD && !side.loading()
                ? Section.of(
                        Message.of("fault.notes.map"),
                        List.of(map(manual.keypad()), Control.Page.single("notes", briefNotes(notes))))
                : Section.of(Message.of("fault.notes.title"), List.of(Control.Page.single("notes", notes(notes))));
        return ControlPanel.of(Section.of(Marking.NO_WORDS, List.of(page)).spanning(2), beside);
    }

    private static List<Line> wires(WiresPage page) {
        List<Line> lines = heading("fault.page.wires");
        for (WiresPage.Rule rule : page.rules()) {
            Message symbol = rule.condition().symbol().spoken();
            lines.add(rule(
                    rule.condition(),
                    switch (rule.wire()) {
                        case WiresPage.HIGHEST -> Message.of("fault.do.cut_highest", symbol);
                        case WiresPage.LOWEST -> Message.of("fault.do.cut_lowest", symbol);
                        default -> Message.of("fault.do.cut", rule.wire() + 1);
                    }));
        }
        lines.add(Line.of(
                Style.PLAIN,
                Marking.of(Symbol.RIGHT, Ink.MUTED),
                Marking.of(Message.of("fault.page.otherwise")),
                action(Message.of("fault.do.cut", page.otherwise() + 1))));
        return lines;
    }

    private static List<Line> switches(SwitchesPage page) {
        List<Line> lines = heading("fault.page.switches");
        for (int mark = 0; mark < page.rules().size(); mark++) {
            SwitchesPage.Rule rule = page.rules().get(mark);
            Condition condition = rule.condition();
            lines.add(Line.of(
                    Style.PLAIN,
                    FaultWords.printed(ModuleKind.SWITCHES, mark),
                    Marking.of(Message.of("fault.page.symbol", FaultWords.mark(ModuleKind.SWITCHES, mark))),
                    action(
                            condition == null
                                    ? Message.name("fault.do.switch", rule.setting())
                                    : Message.of("fault.do.switch_if", condition.words()))));
        }
        return lines;
    }

    private static List<Line> keypad(KeypadPage page) {
        List<Line> lines = heading("fault.page.keypad");
        lines.add(Line.plain(Message.of("fault.page.walk")));
        lines.add(Line.plain(Message.of("fault.page.type")));
        page.rules().forEach(rule -> lines.add(rule(rule.condition(), Message.name("fault.do.twist", rule.twist()))));
        return lines;
    }

    private static Control map(KeypadPage page) {
        return new Control.Grid(
                "map",
                KeypadPage.SIDE,
                IntStream.range(0, page.map().size())
                        .mapToObj(square -> {
                            Marking key = Marking.of(FaultWords.value(
                                    ModuleKind.KEYPAD, page.map().get(square)));
                            return square == KeypadPage.START
                                    ? new Control.Grid.Square(
                                            Control.Grid.Floor.LIT,
                                            key.with(Symbol.STAR).in(Ink.YELLOW),
                                            List.of(),
                                            false)
                                    : new Control.Grid.Square(Control.Grid.Floor.OPEN, key, List.of(), false);
                        })
                        .toList(),
                null,
                false);
    }

    private static List<Line> dial(DialPage page) {
        List<Line> lines = heading("fault.page.dial");
        for (int reading = 0; reading < page.table().size(); reading++) {
            lines.add(Line.of(
                    Style.PLAIN,
                    Marking.of(Message.of("fault.page.meter", reading + 1)),
                    action(Message.of("fault.do.dial", page.table().get(reading) + 1))));
        }
        for (DialPage.Rule rule : page.rules()) {
            lines.add(rule(
                    rule.condition(),
                    Message.of(rule.change() > 0 ? "fault.do.add" : "fault.do.subtract", Math.abs(rule.change()))));
        }
        return lines;
    }

    private static List<Line> heading(String key) {
        return new ArrayList<>(
                List.of(Line.of(Style.HEADING, Marking.of(Message.of(key)).in(Ink.INFO))));
    }

    /** A rule begins with the symbol that it names, so that the eye can run down the margin. */
    private static Line rule(Condition condition, Message action) {
        Marking bullet = condition.symbol() == Symbol.NONE
                ? Marking.of(Symbol.QUESTION, Ink.MUTED)
                : FaultWords.printed(condition.symbol());
        return Line.of(Style.PLAIN, bullet, Marking.of(Message.of("fault.page.if", condition.words())), action(action));
    }

    private static Marking action(Message words) {
        return Marking.of(words).in(Ink.CAUTION);
    }

    private static Line muted(String key) {
        return Line.of(Style.PLAIN, Marking.of(Message.of(key)).in(Ink.MUTED));
    }

    private static List<Line> notes(Notes notes) {
        if (notes.equals(Notes.BLANK)) {
            return List.of(muted("fault.notes.device"), muted("fault.notes.blank"));
        }
        List<Line> lines = new ArrayList<>();
        ModuleKind kind = notes.kind();
        for (int place = 0; kind != null && place < notes.marks().size(); place++) {
            int mark = notes.marks().get(place);
            Marking printed = FaultWords.printed(kind, mark);
            lines.add(Line.of(
                    Style.PLAIN,
                    Marking.of(Message.of("fault.notes.place", FaultWords.place(kind, place))),
                    mark == Notes.UNKNOWN
                            ? printed
                            : new Marking(FaultWords.mark(kind, mark), printed.symbol(), printed.ink())));
        }
        lines.addAll(plateNotes(notes));
        return lines;
    }

    /** Puts the marks on one line, to leave room for the map. */
    private static List<Line> briefNotes(Notes notes) {
        ModuleKind kind = notes.kind();
        List<Marking> marks = new ArrayList<>(List.of(Marking.of(Message.of(
                "fault.notes.place", requireNonNullElse(kind, ModuleKind.KEYPAD).title()))));
        if (kind == null) {
            marks.add(Marking.of(Symbol.QUESTION, Ink.MUTED));
        } else {
            notes.marks().forEach(mark -> marks.add(FaultWords.printed(kind, mark)));
        }
        return Stream.concat(Stream.of(new Line(Style.PLAIN, marks)), plateNotes(notes).stream())
                .toList();
    }

    private static List<Line> plateNotes(Notes notes) {
        return List.of(
                notes.lastDigit() == Notes.UNKNOWN
                        ? muted("fault.notes.no_serial")
                        : Line.plain(Message.of("fault.notes.serial", notes.lastDigit())),
                notes.lamps() == Notes.UNKNOWN
                        ? muted("fault.notes.no_lamps")
                        : Line.plain(Message.of("fault.lamps." + notes.lamps())));
    }
}
