package dogwatch.sim.games.fishing;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Result;
import dogwatch.sim.offwatch.Item;
import java.util.List;

/**
 * Grades a fishing trip.
 *
 * @param deepest the greatest depth that a hook reached
 * @param promptness the share of the time at the bottom that was left when a big fish last bit; 0 if none did
 */
record FishingGrader(FishingOptions options, List<Fish> landed, int castsMade, double deepest, double promptness) {
    /** The share of a success's marks that is for casts to spare; the rest is for promptness. */
    private static final double THRIFT_WEIGHT = 0.7;

    private static final double NEAR_THE_BOTTOM = 0.75;
    private static final double GRAMS_PER_KILO = 1000;

    /** Why the trip is over. */
    enum End {
        NO_CASTS,
        NO_HOOKS,
        PACKED_UP,
        NOBODY_CAST,
        OUT_OF_TIME
    }

    Result grade(End end) {
        List<Fish> giants = landed.stream().filter(Fish::big).toList();
        if (!giants.isEmpty()) {
            return success(giants);
        }
        Result result = landed.stream().anyMatch(fish -> fish.kind() != Item.SPRAT) ? partial(end) : failure(end);
        if (promptness > 0) {
            return result.withNearMiss(Message.of("fishing.near.got_away"));
        }
        int metresShort = FishingView.metres(options.site().floor() - deepest);
        return depthShare() < NEAR_THE_BOTTOM
                ? result
                : result.withNearMiss(Message.of("fishing.near.bottom", metresShort));
    }

    private Result success(List<Fish> giants) {
        double thrift = options.casts() == 1 ? 1 : (double) (options.casts() - castsMade) / (options.casts() - 1);
        long kilos = Math.round(giants.get(0).grams() / GRAMS_PER_KILO);
        String key = giants.size() == 1 ? "fishing.reason.big_fish" : "fishing.reason.big_pair";
        return Result.graded(
                Outcome.SUCCESS,
                Numbers.lerp(promptness, thrift, THRIFT_WEIGHT),
                Message.of(key, kilos, options.site().metres(), castsMade));
    }

    private Result partial(End end) {
        double worth = landed.stream().mapToInt(fish -> fish.kind().worth()).sum();
        return Result.graded(
                Outcome.PARTIAL,
                worth / (options.casts() * Item.GROUPER.worth()),
                Message.of("fishing.reason.small_fish." + Keys.of(end), landed.size()));
    }

    private Result failure(End end) {
        return Result.graded(
                Outcome.FAILURE,
                depthShare(),
                Message.of(landed.isEmpty() ? "fishing.reason.nothing." + Keys.of(end) : "fishing.reason.only_sprats"));
    }

    private double depthShare() {
        return deepest / options.site().floor();
    }
}
