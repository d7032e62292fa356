package dogwatch.sim.games.seal;

import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.seal.SealView.Size;
import java.util.ArrayList;
import java.util.List;

/** Generates a match's leaks on a jittered honeycomb of sites, so that no two ever overlap. */
final class LeakDealer {
    private static final int COLUMNS = 7;
    private static final int ROWS = 5;
    private static final Vec PITCH = new Vec(0.13, 0.14);
    private static final double JITTER = 0.01;

    private final SealOptions options;
    private final double drainFactor;
    private final Rng rng;
    private final List<Vec> freeSites;

    private LeakDealer(SealOptions options, double drainFactor, Rng rng) {
        this.options = options;
        this.drainFactor = drainFactor;
        this.rng = rng;
        this.freeSites = rng.shuffled(sites(rng));
    }

    /** Returns a match's leaks, in the order in which they open. */
    static List<DealtLeak> deal(SealOptions options, int hollows, double drainFactor, Rng rng) {
        LeakDealer dealer = new LeakDealer(options, drainFactor, rng);
        List<DealtLeak> breaches = new ArrayList<>();
        int bursts = options.bursts().count();
        for (int burst = 0; burst < bursts; burst++) {
            int hollowsNow = hollows / bursts + (burst < hollows % bursts ? 1 : 0);
            breaches.addAll(dealer.burst(burst, hollowsNow));
        }
        return breaches;
    }

    private static List<Vec> sites(Rng rng) {
        Vec span = new Vec((COLUMNS - 0.5) * PITCH.x(), (ROWS - 1) * PITCH.y());
        Vec corner = new Vec(1, SealView.HEIGHT).minus(span).times(0.5);
        List<Vec> sites = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                Vec site = new Vec((column + row % 2 * 0.5) * PITCH.x(), row * PITCH.y());
                sites.add(corner.plus(site).plus(new Vec(rng.between(-JITTER, JITTER), rng.between(-JITTER, JITTER))));
            }
        }
        return sites;
    }

    private List<DealtLeak> burst(int burst, int hollows) {
        SealOptions.Bursts plan = options.bursts();
        int first = burst * plan.size();
        int end = Math.min(plan.leaks(), first + plan.size());
        int majors = majorsAmongFirst(end) - majorsAmongFirst(first);
        int minors = end - first - majors;
        List<DealtLeak> dealt = new ArrayList<>();
        for (int major = 0; major < majors; major++) {
            Vec site = freeSites.remove(0);
            dealt.add(breach(burst, site, Size.MAJOR));
            for (int beside = 0; beside < plan.companions() && minors > 0; beside++) {
                dealt.add(breach(burst, takeSiteBeside(site), Size.MINOR));
                minors--;
            }
        }
        for (int index = 0; index < minors + hollows; index++) {
            dealt.add(breach(burst, freeSites.remove(0), index < minors ? Size.MINOR : Size.HOLLOW));
        }
        return rng.shuffled(dealt);
    }

    /** Returns how many of the first leaks are major, which spreads the major ones evenly through the match. */
    private int majorsAmongFirst(int leaks) {
        return (int) Math.round(
                (double) leaks * options.bursts().majors() / options.bursts().leaks());
    }

    private Vec takeSiteBeside(Vec major) {
        Vec site = freeSites.stream()
                .filter(free -> free.distanceTo(major) <= options.patching().shockRadius())
                .findFirst()
                .orElse(freeSites.get(0));
        freeSites.remove(site);
        return site;
    }

    /** Creates a leak. A hollow one shows the drain of a major leak, to lure the player. */
    private DealtLeak breach(int burst, Vec site, Size size) {
        SealOptions.Drains drains = options.drains();
        double mean = size == Size.MINOR ? drains.minor() : drains.major();
        double drain = mean * rng.between(1 - drains.spread(), 1 + drains.spread()) * drainFactor;
        return new DealtLeak(burst, site, size, (int) Math.round(drain / DealtLeak.DRAIN_UNIT));
    }
}
