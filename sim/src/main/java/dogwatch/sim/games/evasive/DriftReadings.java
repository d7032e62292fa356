package dogwatch.sim.games.evasive;

import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import java.util.List;

/** What the sensors say of the rocks' drift. Under a glitch each reading is wrong in a new way, and right on average. */
final class DriftReadings {
    private final double error;
    private final int readingTicks;
    private final Rng rng;

    DriftReadings(Setup<EvasiveOptions> setup, Rng rng) {
        EvasiveOptions.Handicaps handicaps = setup.options().handicaps();
        error = handicaps.driftError() * setup.intensity(ModifierType.GLITCH);
        readingTicks = Ticks.of(handicaps.readingSeconds());
        this.rng = rng;
    }

    boolean changeAt(int tick) {
        return error > 0 && tick % readingTicks == 0;
    }

    List<DriftingObject> read(List<DriftingObject> rocks) {
        return rocks.stream().map(this::read).toList();
    }

    private DriftingObject read(DriftingObject rock) {
        Vec wrong = DebrisScatter.heading(rng)
                .times(rng.between(0, error) * rock.drift().length());
        return rock.withDrift(rock.drift().plus(wrong));
    }

    void digest(Digest out) {
        rng.digest(out);
    }
}
