package dogwatch.sim.games.duct;

import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The shutters and the vents of a match, as time passes. */
final class Machinery {
    /** Vents on different squares are out of step with each other. */
    private static final int STAGGER_TICKS = Ticks.of(3);

    private final int quietTicks;
    private final int cycleTicks;
    private final int shutterTicks;
    private int ventClock;
    private @Nullable Integer chosen;
    private int openingTicks;

    Machinery(Setup<DuctOptions> setup, Rng rng) {
        DuctOptions.Timing timing = setup.options().timing();
        DuctOptions.Handicaps full = setup.options().handicaps();
        quietTicks = Ticks.of(timing.quietSeconds());
        cycleTicks = quietTicks
                + Ticks.of(timing.blowSeconds() + full.extraBlowSeconds() * setup.intensity(ModifierType.STRESS));
        shutterTicks = Ticks.of(full.shutterSeconds() * setup.intensity(ModifierType.LOW_POWER));
        dealVents(rng);
    }

    void dealVents(Rng rng) {
        ventClock = rng.nextInt(cycleTicks);
    }

    void tick() {
        ventClock++;
        openingTicks = Math.max(0, openingTicks - 1);
    }

    /** Starts to open a shutter. The one that was open shuts at once. */
    void choose(int letter) {
        if (!Objects.equals(chosen, letter)) {
            chosen = letter;
            openingTicks = shutterTicks;
        }
    }

    @Nullable
    Integer chosen() {
        return chosen;
    }

    boolean opening() {
        return openingTicks > 0;
    }

    boolean isOpen(int letter) {
        return Objects.equals(chosen, letter) && !opening();
    }

    DuctView.Vent ventAt(int square) {
        int phase = (ventClock + square * STAGGER_TICKS) % cycleTicks;
        boolean blowing = phase >= quietTicks;
        return new DuctView.Vent(
                square, blowing, (int) Math.ceil(Ticks.toSeconds((blowing ? cycleTicks : quietTicks) - phase)));
    }

    boolean live(Duct duct) {
        return duct.fitting() == Fitting.CABLE || (duct.fitting() == Fitting.SWITCHED_CABLE && !isOpen(duct.letter()));
    }

    boolean harms(Duct duct, int square) {
        return live(duct) || (duct.fitting() == Fitting.VENT && ventAt(square).blowing());
    }

    DuctView.Senses sensesAt(DuctMap map, int square) {
        boolean hum = false;
        boolean heat = false;
        List<DuctView.Shutter> shutters = new ArrayList<>();
        for (Direction way : map.at(square).ways()) {
            Duct next = map.at(map.beside(square, way));
            hum |= live(next);
            heat |= next.fitting() == Fitting.VENT;
            if (next.fitting() == Fitting.SHUTTER) {
                shutters.add(new DuctView.Shutter(way, next.letter(), isOpen(next.letter())));
            }
        }
        return new DuctView.Senses(hum, heat, shutters);
    }

    void digest(Digest out) {
        out.add(ventClock).add(chosen == null ? -1 : chosen).add(openingTicks);
    }
}
