package dogwatch.sim.games.hockey;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.hockey.HockeyView.Boxer;
import dogwatch.sim.games.hockey.HockeyView.What;
import dogwatch.sim.offwatch.cup.Skater;
import dogwatch.sim.offwatch.cup.TeamStats;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tracks the skaters on the ice, their condition, the stats and the events. It also judges hits and starts fights. */
final class MatchStats implements LivePlay.Referee {
    /** Hits alone never take a skater's health below this, so that there is some left for a fight. */
    private static final double LEAST_HEALTH = 25;

    private static final double MENDED_IN_A_BREAK = 20;

    private final HockeyOptions options;
    private final Rng rng;
    private final RecentEvents<HockeyView.Event> news = new RecentEvents<>();
    private List<Bench> benches;
    private int fights;
    private @Nullable Fight brewing;

    MatchStats(HockeyOptions options, Rng rng) {
        this.options = options;
        this.rng = rng;
        benches = List.of(
                Bench.fresh(options.home().club()), Bench.fresh(options.away().club()));
    }

    List<Bench> benches() {
        return benches;
    }

    List<RecentEvents.Report<HockeyView.Event>> news() {
        return news.recent();
    }

    int fights() {
        return fights;
    }

    /** Returns the current fight, from the hit that starts it until the loser has left, and otherwise null. */
    @Nullable
    Fight currentFight() {
        return brewing;
    }

    TeamStats sheet(int side) {
        return benches.get(side).sheet();
    }

    Bench benchOf(int place) {
        return benches.get(TwoASide.sideOf(place));
    }

    Skater skaterIn(int place) {
        return options.team(TwoASide.sideOf(place)).roster().get(benchOf(place).numberIn(place));
    }

    private void change(int place, UnaryOperator<Bench> change) {
        Bench next = change.apply(benchOf(place));
        benches =
                TwoASide.sideOf(place) == TwoASide.HOME ? List.of(next, benches.get(1)) : List.of(benches.get(0), next);
    }

    void pick(int place, int skater) {
        change(place, bench -> bench.with(place, skater));
        note(What.PICKED, place, Vec.ZERO);
    }

    /** Gives some health back to the skaters who played, and empties every place. */
    void changeLines() {
        IntStream.range(0, TwoASide.PLACES).forEach(place -> {
            Bench.Shape shape = benchOf(place).shapeIn(place);
            Bench.Shape rested = new Bench.Shape(
                    Math.min(Bench.FULL_HEALTH, shape.health() + MENDED_IN_A_BREAK), shape.knockdowns(), false);
            change(place, bench -> bench.with(place, rested).with(place, Bench.NOBODY));
        });
    }

    void scored(int place, Vec at) {
        change(place, bench -> bench.crediting(place, TeamStats.Line.GOAL));
        change(
                TwoASide.leaderOf(1 - TwoASide.sideOf(place)),
                bench -> bench.with(bench.sheet().facing(0, 1)));
        note(What.GOAL, place, at);
    }

    @Override
    public void saved(int side, Vec at) {
        change(TwoASide.leaderOf(side), bench -> bench.with(bench.sheet().facing(1, 0)));
        note(What.SAVE, TwoASide.leaderOf(side), at);
    }

    @Override
    public void note(What what, int place, Vec at) {
        news.add(new HockeyView.Event(what, place, at));
    }

    @Override
    public boolean hit(int hitter, int victim, Vec at) {
        HockeyOptions.Hits hits = options.hits();
        int hitting = skaterIn(hitter).hitting();
        int toughness = skaterIn(victim).toughness();
        boolean falls = rng.chance(hits.evenChance() + hits.chancePerPoint() * (hitting - toughness));
        Bench.Shape was = benchOf(victim).shapeIn(victim);
        double health = Math.max(
                LEAST_HEALTH,
                was.health() - hits.damage().at(hitting) * hits.drain().at(toughness));
        Bench.Shape now = new Bench.Shape(health, was.knockdowns() + (falls ? 1 : 0), false);
        change(victim, bench -> bench.with(victim, now));
        note(falls ? What.KNOCKDOWN : What.CHECK, victim, at);
        if (falls
                && brewing == null
                && fights < options.fights().most()
                && now.knockdowns() >= options.fights().knockdowns()) {
            brew(hitter, victim);
        }
        return falls;
    }

    private void brew(int hitter, int victim) {
        List<Integer> places = List.of(Math.min(hitter, victim), Math.max(hitter, victim));
        List<Boxer> boxers = places.stream()
                .map(place -> new Boxer(place, benchOf(place).shapeIn(place).health(), HockeyView.Pose.GUARD, 0))
                .toList();
        fights++;
        brewing =
                new Fight(options, boxers, places.stream().map(this::skaterIn).toList(), TwoASide.sideOf(hitter), this);
    }

    /** Ejects the fight's loser, and gives the winner back half of the health that they lost. */
    void settleFight() {
        Boxer winner = requireNonNull(brewing).winner();
        Boxer loser = brewing.loser();
        double health = Math.max(
                LEAST_HEALTH,
                (winner.health()
                                + benchOf(winner.place())
                                        .shapeIn(winner.place())
                                        .health())
                        / 2);
        change(
                winner.place(),
                bench -> bench.with(winner.place(), new Bench.Shape(health, 0, false))
                        .crediting(winner.place(), TeamStats.Line.FIGHT_WON));
        change(
                loser.place(),
                bench -> bench.with(loser.place(), new Bench.Shape(loser.health(), 0, true))
                        .crediting(loser.place(), TeamStats.Line.FIGHT_LOST));
        note(What.EJECTED, loser.place(), Vec.ZERO);
    }

    void sendOffLoser() {
        int place = requireNonNull(brewing).loser().place();
        change(place, bench -> bench.with(place, Bench.NOBODY));
        brewing = null;
    }

    void digest(Digest out) {
        benches.forEach(bench -> bench.digest(out));
        out.add(fights);
        rng.digest(out);
        if (brewing != null) {
            brewing.digest(out);
        }
    }
}
