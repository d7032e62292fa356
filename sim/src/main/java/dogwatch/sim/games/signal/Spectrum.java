package dogwatch.sim.games.signal;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** One true carrier and its false echoes. They drift in frequency together, so they never cross or overlap. */
final class Spectrum {
    /** The least distance from each dial at which a carrier appears, in tolerances. */
    private static final double APPEARS_AT = 3;

    /** The nearest that a carrier drifts to where the needle stood, in tolerances, so that waiting earns nothing. */
    private static final double KEEPS_OFF = 1.5;

    /** The spacing of carriers, in tolerances. It is more than two, so the needle is never on two peaks. */
    private static final double SPACING = 2.2;

    private static final double APPEAR_MARGIN = 10;
    private static final double DRIFT_MARGIN = 3;

    /** Carriers keep clear of phase 0, where a pointer would have to leap from one edge to the other. */
    private static final int SEAM_MARGIN = 30;

    private static final class Carrier {
        private final double home;
        private final DriftingValue phase;
        private int probedTicks;

        Carrier(double home, DriftingValue phase) {
            this.home = home;
            this.phase = phase;
        }
    }

    private final DialPair tolerance;
    private final int exposeTicks;
    private final List<Carrier> carriers = new ArrayList<>();
    private final DriftingValue shift;
    private Carrier genuine;

    /** Places the carriers away from the dials. If the band is too crowded, there are fewer false ones. */
    Spectrum(SignalOptions options, int falseCarriers, double haste, DialPair dials, Rng rng) {
        tolerance = options.tolerance();
        exposeTicks = Ticks.of(options.lock().exposeSeconds());
        SignalOptions.Drift drift = options.drift();
        List<Double> homes = rng.shuffled(freeFrequencies(dials, rng)).stream()
                .limit(falseCarriers + 1L)
                .sorted()
                .toList();
        List<Integer> phases = freePhases(dials);
        double phaseSpeed = drift.speed().phase() * haste;
        for (double home : homes) {
            DriftingValue phase = new DriftingValue(
                    rng.pick(phases), SEAM_MARGIN, DialPair.FULL_TURN - SEAM_MARGIN, phaseSpeed, drift, rng);
            carriers.add(new Carrier(home, phase));
        }
        shift = commonShift(homes, dials.frequency(), drift.speed().frequency() * haste, drift, rng);
        genuine = rng.pick(carriers);
    }

    private List<Double> freeFrequencies(DialPair dials, Rng rng) {
        double spacing = SPACING * tolerance.frequency();
        List<Double> free = new ArrayList<>();
        double first = APPEAR_MARGIN + rng.between(0, spacing);
        for (double slot = first; slot <= DialPair.MAX_FREQUENCY - APPEAR_MARGIN; slot += spacing) {
            if (Math.abs(slot - dials.frequency()) >= APPEARS_AT * tolerance.frequency()) {
                free.add(slot);
            }
        }
        return free;
    }

    private List<Integer> freePhases(DialPair dials) {
        return IntStream.rangeClosed(SEAM_MARGIN, (int) DialPair.FULL_TURN - SEAM_MARGIN)
                .filter(phase -> DialPair.phaseGap(phase, dials.phase()) >= APPEARS_AT * tolerance.phase())
                .boxed()
                .toList();
    }

    private DriftingValue commonShift(
            List<Double> homes, double needle, double speed, SignalOptions.Drift drift, Rng rng) {
        double low = DRIFT_MARGIN - homes.get(0);
        double high = DialPair.MAX_FREQUENCY - DRIFT_MARGIN - homes.get(homes.size() - 1);
        double keepOff = KEEPS_OFF * tolerance.frequency();
        for (double home : homes) {
            if (home > needle) {
                low = Math.max(low, needle + keepOff - home);
            } else {
                high = Math.min(high, needle - keepOff - home);
            }
        }
        return new DriftingValue(0, low, high, speed, drift, rng);
    }

    /** Drifts for one tick, and counts towards exposing any false carrier that the needle rests on. */
    void tick(DialPair dials, Rng rng) {
        shift.tick(rng);
        for (Carrier carrier : carriers) {
            carrier.phase.tick(rng);
            if (!carrier.equals(genuine) && !exposed(carrier)) {
                boolean probed = frequencyGap(carrier, dials) <= tolerance.frequency();
                carrier.probedTicks = probed ? carrier.probedTicks + 1 : 0;
            }
        }
    }

    DialPair target() {
        return tuningOf(genuine);
    }

    /** Returns the tuning of the nearest unexposed carrier, which is the one that the scope picks up. */
    DialPair nearest(DialPair dials) {
        return tuningOf(carriers.stream()
                .filter(carrier -> !exposed(carrier))
                .min(Comparator.comparingDouble(carrier -> frequencyGap(carrier, dials)))
                .orElseThrow());
    }

    List<SignalView.Peak> peaks() {
        return carriers.stream()
                .map(carrier -> new SignalView.Peak(tuningOf(carrier).frequency(), exposed(carrier)))
                .toList();
    }

    /** Re-randomises the drift, and which carrier is true among those that the meter has not told apart. */
    void redeal(DialPair dials, Rng rng) {
        shift.redeal(rng);
        carriers.forEach(carrier -> carrier.phase.redeal(rng));
        List<Carrier> unheard = carriers.stream()
                .filter(carrier -> !exposed(carrier))
                .filter(carrier -> Reception.strength(dials, tuningOf(carrier), tolerance) == 0)
                .toList();
        if (unheard.contains(genuine)) {
            genuine = rng.pick(unheard);
        }
    }

    private boolean exposed(Carrier carrier) {
        return carrier.probedTicks >= exposeTicks;
    }

    private DialPair tuningOf(Carrier carrier) {
        return new DialPair(carrier.home + shift.value(), carrier.phase.value());
    }

    private double frequencyGap(Carrier carrier, DialPair dials) {
        return Math.abs(tuningOf(carrier).frequency() - dials.frequency());
    }

    void digest(Digest out) {
        shift.digest(out);
        for (Carrier carrier : carriers) {
            out.add(carrier.home).add(carrier.probedTicks).add(carrier.equals(genuine));
            carrier.phase.digest(out);
        }
    }
}
