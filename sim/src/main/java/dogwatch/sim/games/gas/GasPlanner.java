package dogwatch.sim.games.gas;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Works a puzzle out as a person does, and counts the time that it takes. It guesses how many measures to draw from each
 * bottle, and changes the guess a little at a time until the sum is right. Only then does it look for a safe order.
 */
final class GasPlanner {
    /** The time to add up one guess, in reaction times. */
    private static final int SUM_REACTIONS = 3;

    /** The time to find a place in the order for one measure, in reaction times. */
    private static final int ORDER_REACTIONS = 1;

    /** How many guesses the bot makes before it doubts its count and counts again. */
    private static final int PATIENCE = 10;

    /** The most measures by which one guess differs from the last: one put back, and another taken. */
    private static final int SMALL_CHANGE = 2;

    /**
     * A spell of thought.
     *
     * @param valves the numbers of the valves to open, or none if it found no way
     */
    record Thought(List<Integer> valves, int ticks) {}

    private record Guess(List<Integer> counts, GasAmount sum) {
        int changesFrom(Guess other) {
            int changes = 0;
            for (int bottle = 0; bottle < counts.size(); bottle++) {
                changes += Math.abs(counts.get(bottle) - other.counts.get(bottle));
            }
            return changes;
        }
    }

    private final SkillProfile profile;
    private final Rng rng;
    private final Manifold manifold;
    private final boolean hasSieve;
    private final List<Guess> all;
    private final List<Guess> untried = new ArrayList<>();
    private Guess last;
    private GasAmount aim = GasAmount.EMPTY;

    GasPlanner(SkillProfile profile, Rng rng, Manifold manifold) {
        this.profile = profile;
        this.rng = rng;
        this.manifold = manifold;
        hasSieve = manifold.has(Tank.B);
        List<Guess> guesses = everyGuess(manifold);
        last = guesses.get(0);
        all = rng.shuffled(guesses);
    }

    private static List<Guess> everyGuess(Manifold manifold) {
        List<Guess> guesses = List.of(new Guess(List.of(), GasAmount.EMPTY));
        for (List<GasAmount> bottle : manifold.bottles()) {
            List<Guess> longer = new ArrayList<>();
            for (Guess guess : guesses) {
                GasAmount sum = guess.sum();
                longer.add(new Guess(Lists.plus(guess.counts(), 0), sum));
                for (int count = 1; count <= bottle.size(); count++) {
                    sum = sum.plus(bottle.get(count - 1));
                    longer.add(new Guess(Lists.plus(guess.counts(), count), sum));
                }
            }
            guesses = longer;
        }
        return guesses;
    }

    /** Thinks until it has a plan or runs out of patience. With {@code slack}, a plan may miss by that many units. */
    Thought think(int slack) {
        GasAmount counted = new GasAmount(
                miscount(manifold.target().oxygen()), miscount(manifold.target().nitrogen()), 0);
        if (!counted.equals(aim) || untried.isEmpty()) {
            aim = counted;
            untried.clear();
            untried.addAll(all);
        }
        int reactions = 0;
        for (int guess = 0; guess < PATIENCE && !untried.isEmpty(); guess++) {
            last = nextGuess();
            untried.remove(last);
            reactions += SUM_REACTIONS;
            if (gap(last) <= slack) {
                reactions += ORDER_REACTIONS
                        * last.counts().stream().mapToInt(count -> count).sum();
                Optional<List<Integer>> order = orderFor(last);
                if (order.isPresent()) {
                    return new Thought(order.get(), reactions * profile.reactionTicks());
                }
            }
        }
        return new Thought(List.of(), reactions * profile.reactionTicks());
    }

    /** The bot's sums go wrong by an amount that grows with how much there is to count. */
    private int miscount(int units) {
        return units
                + (int) Math.round(
                        rng.gaussian() * profile.aimError() * manifold.target().total());
    }

    private Guess nextGuess() {
        Guess best = null;
        for (Guess guess : untried) {
            if (guess.changesFrom(last) <= SMALL_CHANGE && (best == null || gap(guess) < gap(best))) {
                best = guess;
            }
        }
        return best == null ? untried.get(0) : best;
    }

    private int gap(Guess guess) {
        return Math.abs(guess.sum().oxygen() - aim.oxygen()) + Math.abs(nitrogenKept(guess) - aim.nitrogen());
    }

    /** Returns the guess's nitrogen, less as much of its surplus as one measure could lose in the sieve. */
    private int nitrogenKept(Guess guess) {
        int nitrogen = guess.sum().nitrogen();
        if (!hasSieve || nitrogen <= aim.nitrogen()) {
            return nitrogen;
        }
        int sievable = 0;
        for (Valve valve : manifold.valves()) {
            if (valve instanceof Valve.Tap tap && tap.to() == Tank.B) {
                for (int layer = 0; layer < guess.counts().get(tap.bottle()); layer++) {
                    GasAmount measure = manifold.bottles().get(tap.bottle()).get(layer);
                    sievable += measure.fuel() == 0 ? measure.nitrogen() : 0;
                }
            }
        }
        return Math.max(aim.nitrogen(), nitrogen - sievable);
    }

    private Optional<List<Integer>> orderFor(Guess guess) {
        GasAmount expected = new GasAmount(guess.sum().oxygen(), nitrogenKept(guess), 0);
        return GasSolver.shortest(
                manifold.needing(expected, manifold.cabinSize()),
                (now, valve) -> !(valve instanceof Valve.Tap tap)
                        || now.drawn().get(tap.bottle()) < guess.counts().get(tap.bottle()));
    }
}
