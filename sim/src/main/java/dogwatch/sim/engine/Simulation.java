package dogwatch.sim.engine;

import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.Outcome;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A batch of matches of one game, played by bots. Run {@code i} uses the seed {@code firstSeed + i}. */
public record Simulation(
        int difficulty, List<Modifier> modifiers, Skill bot, Skill opponent, long firstSeed, int runs) {
    /** The totals of a simulation, with one fingerprint over every run. */
    public record Summary(
            int runs,
            Map<Outcome, Integer> outcomes,
            double meanScore,
            double meanSeconds,
            int capsHit,
            String digest) {
        /** Returns the share of runs, from 0 to 1, that ended in any of the outcomes. */
        public double rate(Outcome... wanted) {
            return (double) Stream.of(wanted)
                            .mapToInt(outcome -> outcomes.getOrDefault(outcome, 0))
                            .sum()
                    / runs;
        }
    }

    public static Simulation of(int difficulty, List<Modifier> modifiers, Skill bot, int runs) {
        return new Simulation(difficulty, modifiers, bot, Skill.opponentAt(difficulty), 1, runs);
    }

    /** Returns the match for one run, not yet played. */
    public <O, A, V> Match<O, A, V> match(Game<O, A, V> game, int run) {
        MiniGameContext context = MiniGameContext.practice(game.info().definition(), difficulty, modifiers);
        return Match.start(game, Setup.of(game, context, firstSeed + run, new Player.Computer(bot), opponent));
    }

    public Summary run(Game<?, ?, ?> game) {
        Map<Outcome, Integer> outcomes = new EnumMap<>(Outcome.class);
        Stream.of(Outcome.values()).forEach(outcome -> outcomes.put(outcome, 0));
        Digest digest = new Digest();
        double score = 0;
        double ticks = 0;
        int capsHit = 0;
        for (int run = 0; run < runs; run++) {
            Ending ending = match(game, run).runToEnd();
            outcomes.merge(ending.result().outcome(), 1, Integer::sum);
            score += ending.result().score();
            ticks += ending.tick();
            capsHit += ending.reason() == StopReason.CAP ? 1 : 0;
            digest.add(ending.digest());
        }
        double meanSeconds = ticks / runs / Ticks.PER_SECOND;
        return new Summary(
                runs, Collections.unmodifiableMap(outcomes), score / runs, meanSeconds, capsHit, digest.hex());
    }
}
