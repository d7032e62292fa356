package dogwatch.app.page;

import static java.util.Objects.requireNonNullElse;

import dogwatch.app.page.view.Card;
import dogwatch.app.page.view.Figure;
import dogwatch.app.page.view.Header;
import dogwatch.app.page.view.Line;
import dogwatch.app.page.view.PageAction;
import dogwatch.app.page.view.PageView;
import dogwatch.app.page.view.Picture;
import dogwatch.app.page.view.Press;
import dogwatch.app.page.view.Reading;
import dogwatch.app.page.view.Tab;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.hands.HandView;
import dogwatch.sim.hands.HandViews;
import dogwatch.sim.ship.model.commands.HandCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.Tool;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.cards.TaskCardModel;
import dogwatch.viewmodels.hand.HandTones;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A hand's screen: the plan and the jobs, or the chore in hand. */
final class HandScreen {
    private static final Texts TEXTS = PageTexts.HAND;

    private final WatchParts watch;
    private final HandView hand;

    HandScreen(WatchParts watch, HandId id) {
        this.watch = watch;
        hand = HandViews.of(watch.ship(), id);
    }

    PageView view() {
        HandView.ChoreSheet chore = hand.chore();
        Tab work = chore == null
                ? new Tab(
                        "ship",
                        TEXTS.get("tab.ship"),
                        0,
                        shipCards(),
                        hand.actions().stream().map(HandScreen::press).toList())
                : Tab.of("chore", TEXTS.get("tab.chore"), List.of(chore(chore)));
        Tab calls = watch.callsTab(
                TaskCardModel.forHands(watch.view(), PageTexts.CARDS, TaskCards.STAKES),
                task -> TaskCards.of(task, goal -> Optional.empty()),
                List.of());
        Header header = WatchParts.header(
                watch.ship(), TEXTS.get("title", hand.hand().crewName()), TEXTS.name("room", hand.room()), Tone.EMBER);
        // The player's own health takes the place of the ship's air, which a hand judges room by room.
        List<Reading> readings = new ArrayList<>(header.readings());
        readings.set(1, Reading.health(TEXTS.get("you"), hand.health()));
        return PageView.of(
                "hand",
                new Header(header.title(), header.detail(), header.tone(), header.state(), readings),
                List.of(work, calls, watch.logTab()));
    }

    /** A leg's briefing comes first for as long as the ship waits for it to be read. */
    private List<Card> shipCards() {
        return Stream.of(
                        WatchParts.briefing(watch.ship())
                                .filter(card -> watch.ship().now() == 0),
                        Optional.of(plan()),
                        Optional.of(jobs()).filter(card -> !hand.jobs().isEmpty()),
                        Optional.of(self()))
                .flatMap(Optional::stream)
                .toList();
    }

    private Card plan() {
        Figure plan = new Figure.Plan(
                hand.places().stream().map(this::room).toList(),
                hand.doors(),
                hand.room(),
                hand.goal(),
                figureOf(hand.hand()),
                hand.company().stream().map(HandScreen::figureOf).toList(),
                hand.down());
        Integer progress = hand.progress();
        Card card = Card.of("plan", "", Tone.EMBER)
                .withFigure(plan)
                .saying(
                        news().filter(line -> hand.status().ink() == Ink.MUTED).orElse(of(hand.status())),
                        Line.of(
                                TEXTS.get(
                                        "hand.tool_and_air",
                                        toolName(),
                                        hand.air().verdict().words()),
                                hand.air().harmful() ? Tone.DANGER : Tone.TEXT));
        return progress == null
                ? card
                : card.withReadings(
                        List.of(new Reading("", TEXTS.get("percent", progress), Tone.CAUTION, progress / 100.0)));
    }

    private static Picture figureOf(HandId who) {
        Station station = who.member().station();
        return Picture.icon("plan", "crew-" + Keys.of(station), Tone.of(station));
    }

    private Figure.Plan.Room room(HandView.Place place) {
        Tool locker = place.locker();
        HandView.Alarm alarm = place.alarm();
        String name = TEXTS.name("room", place.room());
        String description = Stream.of(
                        name,
                        locker == null ? "" : TEXTS.get("locker", locker.title()),
                        alarm == null ? "" : TEXTS.name("hand.alarm", alarm))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        List<Line> numbers = IntStream.range(0, hand.jobs().size())
                .filter(index -> hand.jobs().get(index).room() == place.room())
                .mapToObj(index -> Line.of(
                        Integer.toString(index + 1), HandTones.of(hand.jobs().get(index))))
                .toList();
        return new Figure.Plan.Room(
                place.room(),
                name,
                description,
                locker == null ? null : pictureOf(locker),
                alarm,
                numbers,
                PageAction.of(place.walk()));
    }

    private static Picture pictureOf(Tool tool) {
        return Picture.icon("tools", Keys.of(tool));
    }

    private Card jobs() {
        return Card.of("jobs", "", Tone.EMBER)
                .offering(IntStream.range(0, hand.jobs().size())
                        .mapToObj(index -> press(index + 1, hand.jobs().get(index)))
                        .toList());
    }

    private static Press press(int number, HandView.JobLine job) {
        HandCommand command = job.command();
        Long left = job.secondsLeft();
        Tool tool = job.tool();
        Tone tone = HandTones.of(job);
        String where = TEXTS.get("jobs.where", TEXTS.name("room", job.room()), job.stakes());
        Press press = Press.of(
                        "job-" + job.id(),
                        TEXTS.get(
                                left == null ? "hand.job" : "hand.job.timed",
                                number,
                                job.title(),
                                Texts.clock(requireNonNullElse(left, 0L))),
                        tone,
                        command == null ? null : PageAction.of(command))
                .saying(Line.muted(where), new Line(TEXTS.get(job.step()), tone, Symbol.RIGHT));
        return (tool == null ? press : press.withPicture(pictureOf(tool))).inForceIf(command == null);
    }

    private static Press press(HandView.Action action) {
        HandCommand command = action.command();
        Press press = Press.of(
                "action-" + Keys.of(action.type()),
                TEXTS.get(action.label()),
                Tone.EMBER,
                command == null ? null : PageAction.of(command));
        if (command == null) {
            return press.refusing(TEXTS.get(action.detail()));
        }
        return action.type() == HandView.ActionKind.WORK || action.type() == HandView.ActionKind.KNOCK
                ? press.main()
                : press;
    }

    private String toolName() {
        Tool tool = hand.tool();
        return TEXTS.get(tool == null ? Message.of("no_tool") : tool.title());
    }

    private Card self() {
        Tool tool = hand.tool();
        HandView.Air air = hand.air();
        Card card = Card.of("self", toolName(), Tone.EMBER)
                .saying(Line.muted(tool == null ? TEXTS.get("no_tool.how") : TEXTS.name("tool.does", tool)))
                .withReadings(List.of(
                        Reading.of(TEXTS.get("pressure"), TEXTS.get("pressure.figure", air.pressure()), Tone.TEXT),
                        Reading.of(
                                TEXTS.get("temperature"),
                                TEXTS.get("temperature.figure", air.temperature()),
                                Tone.TEXT),
                        Reading.of(TEXTS.get("fumes"), TEXTS.get("percent", air.fumes()), Tone.TEXT)))
                .noting(Line.muted(
                        TEXTS.get("tally", hand.tally().chores(), hand.tally().points())));
        return tool == null ? card : card.withPicture(pictureOf(tool));
    }

    private Card chore(HandView.ChoreSheet chore) {
        return Card.of(
                        "chore-" + Keys.of(chore.type()),
                        TEXTS.get("hand.chore", chore.title(), chore.number(), chore.count()),
                        Tone.EMBER)
                .saying(Line.plain(TEXTS.get(chore.instruction())))
                .withFigure(new Figure.Controls(null, chore.panel()))
                .offering(press(hand.action(HandView.ActionKind.STOP)))
                .noting(
                        news().orElse(Line.muted(TEXTS.get(chore.job()))),
                        Line.of(chore.slips() == 0 ? "" : TEXTS.get("sheet.slips", chore.slips()), Tone.DANGER));
    }

    private Optional<Line> news() {
        return Optional.ofNullable(hand.news()).map(news -> Line.of(TEXTS.get(news.text()), HandTones.of(news.kind())));
    }

    private static Line of(HandView.Line line) {
        return Line.of(TEXTS.get(line.words()), Tone.of(line.ink()));
    }
}
