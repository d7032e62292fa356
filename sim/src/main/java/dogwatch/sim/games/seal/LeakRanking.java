package dogwatch.sim.games.seal;

import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.seal.SealView.Leak;
import dogwatch.sim.games.seal.SealView.Size;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A bot's opinion of which leak is worst. It reads each leak's drain once, when it is lit, and inexactly. */
final class LeakRanking {
    /** For each unit of aim error, the relative error in reading a drain and the chance of believing a hollow leak. */
    private static final double MISREAD_PER_AIM_ERROR = 10;
    /** The drain that the bot assumes for a leak that it has not seen lit. */
    private static final double GUESSED_DRAIN = 0.5;
    /** How much less a leak is worth for being a whole schematic away. */
    private static final double DISTANCE_WEIGHT = 0.5;

    private final double misread;
    private final Rng rng;
    private final Map<Integer, Double> believedDrains = new TreeMap<>();

    LeakRanking(SkillProfile profile, Rng rng) {
        this.misread = MISREAD_PER_AIM_ERROR * profile.aimError();
        this.rng = rng;
    }

    /** Reads the leaks that are newly lit, and returns how many there were. */
    int read(SealView seen) {
        int known = believedDrains.size();
        for (Leak leak : seen.leaks()) {
            if (leak.size() != Size.UNLIT && !believedDrains.containsKey(leak.id())) {
                boolean believed = leak.size() != Size.HOLLOW || rng.chance(misread);
                believedDrains.put(
                        leak.id(), believed ? leak.drainPerSecond() * StrictMath.exp(misread * rng.gaussian()) : 0);
            }
        }
        return believedDrains.size() - known;
    }

    Optional<Leak> worst(SealView seen, Vec hand) {
        return seen.leaks().stream()
                .filter(leak -> drain(leak) > 0)
                .max(Comparator.comparingDouble(
                        leak -> drain(leak) / (1 + DISTANCE_WEIGHT * hand.distanceTo(leak.at()))));
    }

    private double drain(Leak leak) {
        return believedDrains.getOrDefault(leak.id(), GUESSED_DRAIN);
    }
}
