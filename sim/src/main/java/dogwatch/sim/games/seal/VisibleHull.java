package dogwatch.sim.games.seal;

import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Vec;
import org.jspecify.annotations.Nullable;

/** How the hull appears to the player: what the torch lights, and where a tear has moved things to. */
final class VisibleHull {
    private final double targetRadius;
    private final TearGlitch tearGlitch;
    private SealView.Torch torch;
    private SealView.@Nullable Tear tear;

    VisibleHull(Setup<SealOptions> setup, Rng tears) {
        SealOptions.Handicaps handicaps = setup.options().handicaps();
        targetRadius = setup.options().patching().targetRadius();
        tearGlitch = new TearGlitch(handicaps, setup.intensity(ModifierType.GLITCH), tears);
        double lowPower = setup.intensity(ModifierType.LOW_POWER);
        double reach = handicaps.torchRadius() * (1 - handicaps.torchShrink() * lowPower);
        torch = new SealView.Torch(new Vec(1, SealView.HEIGHT).times(0.5), reach, lowPower > 0);
    }

    static boolean contains(Vec point) {
        return Numbers.inRange(point.x(), 0, 1) && Numbers.inRange(point.y(), 0, SealView.HEIGHT);
    }

    SealView.Torch torch() {
        return torch;
    }

    SealView.@Nullable Tear tear() {
        return tear;
    }

    void aim(Vec point) {
        torch = new SealView.Torch(point, torch.radius(), torch.dark());
    }

    void advanceTo(int tick) {
        tear = tearGlitch.at(tick);
    }

    /** Returns the position at which a leak is drawn, pressed, lit and reached by a shock, with any tear applied. */
    Vec place(OpenLeak leak) {
        Vec site = leak.breach.site();
        if (tear == null || !tear.covers(site)) {
            return site;
        }
        return new Vec(Numbers.clamp(site.x() + tear.shift(), targetRadius, 1 - targetRadius), site.y());
    }

    boolean hits(Vec press, OpenLeak leak) {
        return place(leak).distanceTo(press) <= targetRadius;
    }

    boolean lights(OpenLeak leak) {
        return torch.lights(place(leak));
    }

    int slotShown(OpenLeak leak) {
        return tear != null && tear.covers(leak.breach.site()) ? SealView.UNREADABLE : leak.slot;
    }
}
