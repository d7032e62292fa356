package dogwatch.sim.games.duct;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.Phrase;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** A match of Duct Crawl with a person in each seat. Either can be handed to a bot at any time. */
final class DuctTable {
    static final DuctGame GAME = new DuctGame();

    final Match<DuctOptions, CrewAction, DuctView> match;
    final Seat guide;
    final Seat crawler;
    private final int start;
    private final Map<Seat, Bot<DuctView, CrewAction>> bots = new LinkedHashMap<>();

    DuctTable(int difficulty, long seed, Modifier... modifiers) {
        MiniGameContext context = MiniGameContext.practice(GAME.info().definition(), difficulty, List.of(modifiers));
        match = Match.start(
                GAME, new Setup<>(context, seed, 1, List.of(Player.HUMAN, Player.HUMAN), GAME.options(difficulty)));
        guide = new Seat(match.view(Seat.FIRST).guide() != null ? 0 : 1);
        crawler = new Seat(1 - guide.index());
        start = deal(difficulty, seed).start();
    }

    static DuctDealer.Deal deal(int difficulty, long seed) {
        return new DuctDealer(
                        GAME.options(difficulty).layout(),
                        new Rng(seed).split("board").split("ducts"))
                .deal();
    }

    DuctTable seat(Seat seat, SkillProfile profile) {
        bots.put(seat, DuctGame.bot(profile, new Rng(match.setup().seed()).split("seat " + seat.index())));
        return this;
    }

    DuctView.GuideSide chart() {
        return match.view(guide).guide();
    }

    DuctView.CrawlerSide ducts() {
        return match.view(crawler).crawler();
    }

    DuctView.Tally tally() {
        return match.view(guide).tally();
    }

    DuctMap map() {
        return chart().map();
    }

    /** Returns where the crawler really is. */
    int square() {
        return start + ducts().here().cell().column() + ducts().here().cell().row() * map().columns();
    }

    Verdict work(Seat seat, String control, int value) {
        return match.act(seat, new CrewAction.Work(control, value));
    }

    Verdict stepTo(int next) {
        return match.act(crawler, CrewAction.Work.of(CrawlerPanel.step(ducts(), map().wayBetween(square(), next))));
    }

    /** Crawls without a word, opening each shutter and waiting out each vent. A step takes a second. */
    void crawl(List<Integer> tour) {
        for (int next : tour.subList(1, tour.size())) {
            Duct duct = map().at(next);
            runUntil(() -> !tally().mending());
            if (duct.fitting().hasLetter()) {
                work(guide, GuidePanel.SHUTTERS, duct.letter());
                runUntil(() -> chart().isOpen(duct.letter()));
            } else if (duct.fitting() == Fitting.VENT) {
                runUntil(() ->
                        !chart().ventAt(next).blowing() && chart().ventAt(next).seconds() > 2);
            }
            assertThat(stepTo(next).accepted()).isTrue();
            run(1);
        }
    }

    /** Crawls up to the nearest square that holds the fitting, and returns that square. */
    int approach(Fitting fitting) {
        int from = square();
        Routes routes = Routes.shortest(map());
        int goal = map().holding(fitting).stream()
                .min(Comparator.comparingInt(each -> routes.cost(from, nearestBeside(each, from, routes))))
                .orElseThrow();
        crawl(routes.tour(from, List.of(nearestBeside(goal, from, routes))));
        runUntil(() -> !tally().mending());
        return goal;
    }

    private int nearestBeside(int square, int from, Routes routes) {
        return map().neighbours(square).stream()
                .min(Comparator.comparingInt(next -> routes.cost(from, next)))
                .orElseThrow();
    }

    /** Says a phrase to its end. */
    void say(Seat seat, Phrase phrase) {
        assertThat(match.act(seat, new CrewAction.Say(phrase)).accepted()).isTrue();
        runUntil(() -> !match.view(seat).talk().speaking());
    }

    void run(double seconds) {
        int end = match.tick() + Ticks.of(seconds);
        runUntil(() -> match.tick() >= end);
    }

    void runUntil(BooleanSupplier condition) {
        while (!match.over() && !condition.getAsBoolean()) {
            bots.forEach((seat, bot) -> bot.decide(match.view(seat)).forEach(action -> match.act(seat, action)));
            match.step();
        }
    }

    List<Topic> saidBy(Seat seat) {
        return match.view(seat).talk().lines().stream()
                .filter(line -> line.seat() == seat.index())
                .map(line -> Topic.of(line.phrase()))
                .toList();
    }

    Result result() {
        runUntil(() -> false);
        return match.ending().orElseThrow().result();
    }
}
