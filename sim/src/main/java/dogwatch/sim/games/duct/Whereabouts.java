package dogwatch.sim.games.duct;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.talk.Phrase;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where the guide's bot thinks the crawler is, from where it sent them and what they have said since. Either may be wrong. */
final class Whereabouts {
    private static final double FAR_WEIGHT = 1;
    private static final double NEAR_WEIGHT = 12;
    private static final double EXPECTED_WEIGHT = 400;
    private static final double MISTAKEN = 0.02;
    private static final double UNREADABLE = 0.25;
    private static final double SURE_SHARE = 0.75;

    private final DuctMap map;
    private final double[] weights;
    private @Nullable Symbol stencil;
    private @Nullable List<Direction> ways;

    /** The crawler is likely to be on or beside the squares, and far more so on the expected one. */
    Whereabouts(DuctMap map, List<Integer> squares, @Nullable Integer expected) {
        this.map = map;
        weights = new double[map.size()];
        map.where(duct -> !duct.ways().isEmpty()).forEach(square -> weights[square] = FAR_WEIGHT);
        for (int square : squares) {
            Lists.plus(map.neighbours(square), square).forEach(near -> weights[near] = NEAR_WEIGHT);
        }
        map.holding(Fitting.CABLE).forEach(square -> weights[square] = 0);
        if (expected != null) {
            weights[expected] = EXPECTED_WEIGHT;
        }
    }

    /** Takes a description. A second one of the same thing corrects the first. */
    void told(Phrase phrase) {
        if (Topic.of(phrase) == Topic.STENCIL) {
            stencil = Topic.stencilIn(phrase);
        } else {
            ways = Topic.waysIn(phrase);
        }
    }

    boolean described() {
        return stencil != null || ways != null;
    }

    /** Returns the question that it has not yet had an answer to, or else the request for a beacon. */
    Topic nextQuestion() {
        return stencil == null ? Topic.ASK_STENCIL : ways == null ? Topic.ASK_WAYS : Topic.ASK_BEACON;
    }

    int likeliest() {
        return IntStream.range(0, map.size())
                .boxed()
                .max(Comparator.comparingDouble(this::likelihood))
                .orElseThrow();
    }

    boolean sure() {
        double total = 0;
        for (int square = 0; square < map.size(); square++) {
            total += likelihood(square);
        }
        return likelihood(likeliest()) >= SURE_SHARE * total;
    }

    private double likelihood(int square) {
        Duct duct = map.at(square);
        // A crawler on a sensor or a fault would show on the map, and then there is no need to reckon.
        double weight = duct.fitting().showsCrawler() ? 0 : weights[square];
        if (stencil != null && stencil != duct.stencil()) {
            weight *= duct.stencil() == Duct.UNREADABLE && stencil != Symbol.NONE ? UNREADABLE : MISTAKEN;
        }
        return ways == null || ways.equals(duct.ways()) ? weight : weight * MISTAKEN;
    }
}
