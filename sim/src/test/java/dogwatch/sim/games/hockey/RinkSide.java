package dogwatch.sim.games.hockey;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.hockey.HockeyView.Phase;
import dogwatch.sim.offwatch.cup.Club;
import dogwatch.sim.offwatch.cup.Skater;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A match whose seats a test works by hand, or hands to bots of its own choosing. */
final class RinkSide {
    static final HockeyGame GAME = new HockeyGame();
    static final Seat VISITOR = new Seat(1);

    private final HockeyPlay play;
    private final long seed;
    private final List<HockeyView.Event> events = new ArrayList<>();
    private final Map<Seat, Bot<HockeyView, HockeyAction>> bots = new LinkedHashMap<>();

    RinkSide(HockeyOptions options, long seed) {
        this.seed = seed;
        play = new HockeyPlay(options, new TwoASide(2), new Rng(seed).split("board"));
    }

    static HockeyOptions with(HockeyOptions.Clock clock) {
        HockeyOptions usual = GAME.options(3);
        return new HockeyOptions(
                null,
                usual.home(),
                usual.away(),
                1,
                clock,
                usual.skates(),
                usual.slide(),
                usual.hits(),
                usual.fights());
    }

    /** Five of one skater against five of another. */
    static HockeyOptions between(Skater home, Skater away) {
        HockeyOptions usual = GAME.options(3);
        return new HockeyOptions(
                null,
                new HockeyOptions.Team(Club.WATCHDOGS, Collections.nCopies(Club.SKATERS, home)),
                new HockeyOptions.Team(Club.KESTRELS, Collections.nCopies(Club.SKATERS, away)),
                1,
                usual.clock(),
                usual.skates(),
                usual.slide(),
                usual.hits(),
                usual.fights());
    }

    RinkSide seating(Seat seat, Skill skill, HockeyBot.Plan plan) {
        return seating(seat, new HockeyBot(skill.profile(), plan, new Rng(seed).split("bot " + seat.index())));
    }

    RinkSide seating(Seat seat, Bot<HockeyView, HockeyAction> bot) {
        bots.put(seat, bot);
        return this;
    }

    RinkSide experts(HockeyBot.Plan home, HockeyBot.Plan away) {
        return seating(Seat.FIRST, Skill.EXPERT, home).seating(VISITOR, Skill.EXPERT, away);
    }

    /** Both sides send out their first two, and the puck drops. */
    RinkSide underWay() {
        for (Seat seat : List.of(Seat.FIRST, VISITOR)) {
            act(seat, new HockeyAction.Pick(0));
            act(seat, new HockeyAction.Pick(1));
        }
        until(view -> view.phase() == Phase.PLAY);
        return this;
    }

    HockeyView view() {
        return play.view(Seat.FIRST);
    }

    SkaterMotion me() {
        return view().ice().skaters().get(0);
    }

    Verdict act(Seat seat, HockeyAction action) {
        return play.act(seat, action);
    }

    void run(double seconds) {
        IntStream.range(0, Ticks.of(seconds)).forEach(tick -> step());
    }

    private void step() {
        List<RecentEvents.Report<HockeyView.Event>> before = view().events();
        bots.forEach((seat, bot) -> bot.decide(play.view(seat)).forEach(action -> play.act(seat, action)));
        play.tick();
        if (!before.equals(view().events())) {
            events.addAll(RecentEvents.between(before, view().events()));
        }
    }

    void until(Predicate<HockeyView> wanted) {
        while (!wanted.test(view()) && play.result().isEmpty()) {
            step();
        }
        assertThat(view()).matches(wanted);
    }

    RinkSide playedOut() {
        until(view -> view.phase() == Phase.OVER);
        return this;
    }

    Result result() {
        return play.result().orElseThrow();
    }

    int count(HockeyView.What what, int side) {
        return (int) events.stream()
                .filter(event -> event.what() == what && TwoASide.sideOf(event.place()) == side)
                .count();
    }
}
