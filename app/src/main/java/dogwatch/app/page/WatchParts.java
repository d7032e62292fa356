package dogwatch.app.page;

import dogwatch.app.page.view.Banner;
import dogwatch.app.page.view.Card;
import dogwatch.app.page.view.Header;
import dogwatch.app.page.view.Line;
import dogwatch.app.page.view.Picture;
import dogwatch.app.page.view.Press;
import dogwatch.app.page.view.Reading;
import dogwatch.app.page.view.Tab;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.cards.DecisionCardModel;
import dogwatch.viewmodels.cards.TaskCardModel;
import dogwatch.viewmodels.cards.UnansweredCards;
import dogwatch.viewmodels.kit.TonedText;
import dogwatch.viewmodels.story.StoryLine;
import dogwatch.viewmodels.story.StoryLines;
import dogwatch.viewmodels.watch.BannerText;
import dogwatch.viewmodels.watch.LogText;
import dogwatch.viewmodels.watch.ObjectiveText;
import dogwatch.viewmodels.watch.ShipTones;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The parts that Command's and a hand's screens share during a watch: the header, the banner, the calls and the log. */
record WatchParts(ShipView view, CrewSeat seat, String player, StoryLines story) {
    private static final long TURN_MILLIS = 4000;
    static final String CALLS = "calls";
    static final String COURSE = "course";

    private static final Texts TEXTS = PageTexts.WATCH;
    private static final int LOG_LINES = 25;

    ShipState ship() {
        return view.state();
    }

    static Header header(ShipState ship, String title, String detail, Tone tone) {
        return new Header(
                title,
                detail,
                tone,
                new Line(
                        TEXTS.name("posture", ship.posture()),
                        ShipTones.of(ship.posture()),
                        ship.posture() == Posture.GREEN ? Symbol.TICK : Symbol.WARNING),
                List.of(
                        Reading.health(
                                TEXTS.get("strip.hull"),
                                ship.system(SystemId.HULL).value()),
                        Reading.health(TEXTS.get("strip.life_support"), ship.gauge(Gauge.AIR)),
                        Reading.of("", Texts.clock(ShipTime.seconds(ship.now())), Tone.TEXT)));
    }

    static Optional<Card> briefing(ShipState ship) {
        return Optional.of(ship.scenario().script().briefing())
                .filter(text -> !text.isEmpty())
                .map(text ->
                        Card.of("briefing", TEXTS.get("briefing"), Tone.INFO).saying(Line.plain(text)));
    }

    static Optional<Card> objectives(ShipState ship) {
        List<Line> lines = ship.objectives().stream()
                .map(objective -> lineFor(objective, ship))
                .toList();
        long met = lines.stream().filter(line -> line.symbol() == Symbol.TICK).count();
        return Optional.of(Card.of("objectives", TEXTS.get("objectives", met, lines.size()), Tone.INFO)
                        .saying(lines))
                .filter(card -> !lines.isEmpty());
    }

    private static Line lineFor(Objective objective, ShipState ship) {
        String words = ObjectiveText.of(objective, ship, TEXTS);
        return ship.progress()
                .of(objective)
                .map(settled -> settled.met() ? Line.ticked(words, true) : new Line(words, Tone.DANGER, Symbol.CROSS))
                .orElse(Line.ticked(words, false));
    }

    Banner banner() {
        BannerText.Item item = new BannerText(TEXTS).headline(ship(), seat.station(), story);
        Optional<StoryLine> said = Optional.ofNullable(item.line());
        Line line = switch (item.kind()) {
            case WARNING ->
                new Line(
                        ship().moderation().paused() ? TEXTS.get("watch.waiting") : item.words(),
                        Tone.CAUTION,
                        Symbol.WARNING);
            case STORY ->
                said.filter(StoryLine::secret).isPresent()
                        ? Line.of(TEXTS.get("log.private", item.words()), Tone.YELLOW)
                        : Line.plain(item.words());
            case GOAL -> new Line(item.words(), Tone.MUTED, Symbol.FLAG);
        };
        // A warning and a call take turns in the one line, or a long warning would hide the call until it was too late.
        boolean warningsTurn = item.kind() == BannerText.Kind.WARNING
                && (ship().moderation().paused() || ship().now() / TURN_MILLIS % 2 == 0);
        Banner.Call call = warningsTurn ? null : waitingCall().orElse(null);
        return new Banner(line, said.map(StoryLine::speaker).map(Picture::of).orElse(null), null, call, null);
    }

    /** Returns the call, or else the near fork, that this player has yet to answer. */
    private Optional<Banner.Call> waitingCall() {
        boolean captain = seat.station() == Station.COMMAND;
        Fork fork = ship().course().fork();
        Stream<Decision> unchosenLane = ship().decisions().stream()
                .filter(decision -> decision.fork() && captain && fork != null && fork.chosen() == null);
        return Stream.concat(unanswered().stream(), unchosenLane)
                .sorted(Comparator.comparing(Decision::fork))
                .flatMap(decision -> new BannerText(TEXTS)
                                .countdown(decision, ship())
                                .map(words -> new Banner.Call(
                                        TEXTS.get("watch.answer", words), decision.fork() && captain ? COURSE : CALLS))
                                .stream())
                .findFirst();
    }

    /** Returns the calls and forks that this player answers on a card. Command chooses a lane on its course. */
    private List<Decision> decisions() {
        return Lists.without(
                UnansweredCards.decisionsAt(seat.station(), ship()),
                decision -> decision.fork() && seat.station() == Station.COMMAND);
    }

    private List<Decision> unanswered() {
        return Lists.without(
                decisions(),
                decision ->
                        decision.votes().stream().anyMatch(vote -> vote.player().equals(player)));
    }

    /** Returns the tab of what waits for an answer: calls first, then the given tasks, then the other cards. */
    Tab callsTab(List<TaskCardModel> tasks, Function<TaskCardModel, Card> cardOfTask, List<Card> others) {
        List<Card> cards = new ArrayList<>();
        if (ship().now() == 0) {
            briefing(ship()).ifPresent(cards::add);
        }
        decisions().stream()
                .sorted(Comparator.comparing(Decision::fork))
                .map(this::cardOf)
                .forEach(cards::add);
        tasks.stream().map(cardOfTask).forEach(cards::add);
        story.picture().map(WatchParts::cardOf).ifPresent(cards::add);
        if (cards.isEmpty()) {
            cards.add(Card.of("no-calls", "", Tone.MUTED)
                    .withPicture(
                            seat.station() == null
                                    ? Picture.wide(
                                            "space",
                                            "sky-" + Keys.of(ship().course().lane()))
                                    : null)
                    .saying(Line.muted(TEXTS.get(seat.station() == null ? "watch.no_calls.hand" : "watch.no_calls"))));
        }
        cards.addAll(others);
        long waiting = unanswered().size()
                + tasks.stream().filter(model -> model.task().work() == null).count();
        return new Tab(CALLS, TEXTS.get("tab.calls"), waiting, cards, List.of());
    }

    private Card cardOf(Decision decision) {
        DecisionCardModel model = DecisionCardModel.of(decision, ship(), player, PageTexts.CARDS);
        Tone tone = Tone.of(Station.COMMAND);
        return Card.of("decision-" + decision.id(), model.title(), tone)
                .timed(model.countdown())
                .withPicture(Picture.of(decision.plan().speaker()))
                .saying(
                        Line.plain(model.quote()),
                        Line.of(model.ifLeft(), Tone.DANGER),
                        Line.of(model.turnout(), Tone.INFO))
                .offering(model.answers().stream()
                        .map(answer -> Press.of(answer, tone))
                        .toList())
                .noting(Line.muted(model.silence()));
    }

    private static Card cardOf(ShipEvent.PictureShown shown) {
        return Card.of("picture", "", Tone.INFO)
                .withPicture(new Picture(Picture.Shape.WIDE, "", shown.name()))
                .saying(Line.plain(shown.caption()));
    }

    Tab logTab() {
        List<Card> cards = new ArrayList<>();
        objectives(ship()).ifPresent(cards::add);
        cards.add(Card.of("log", TEXTS.get("log"), Tone.MUTED).saying(log()));
        story.latestPicture().map(WatchParts::cardOf).ifPresent(cards::add);
        briefing(ship()).ifPresent(cards::add);
        return Tab.of("log", TEXTS.get("log"), cards);
    }

    /** Returns the newest lines first. */
    private List<Line> log() {
        List<ShipState.LogEntry> entries = new ArrayList<>();
        for (int index = ship().log().size() - 1; index >= 0 && entries.size() < LOG_LINES; index--) {
            ShipState.LogEntry entry = ship().log().get(index);
            if (!entry.event().backstage() && !mergeInto(entries, entry.event())) {
                entries.add(entry);
            }
        }
        return entries.stream()
                .map(entry -> {
                    TonedText words = LogText.of(entry.event(), TEXTS);
                    return Line.of(
                            TEXTS.get("watch.log_line", Texts.clock(ShipTime.seconds(entry.at())), words.text()),
                            words.tone());
                })
                .toList();
    }

    private static boolean mergeInto(List<ShipState.LogEntry> later, ShipEvent earlier) {
        for (int index = 0; index < later.size(); index++) {
            ShipState.LogEntry entry = later.get(index);
            Optional<ShipEvent> whole = LogText.joined(earlier, entry.event());
            if (whole.isPresent()) {
                later.set(index, new ShipState.LogEntry(entry.number(), entry.at(), whole.get()));
                return true;
            }
        }
        return false;
    }
}
