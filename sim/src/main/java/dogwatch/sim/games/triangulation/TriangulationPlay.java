package dogwatch.sim.games.triangulation;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.triangulation.TriangulationView.Finding;
import dogwatch.sim.games.triangulation.TriangulationView.Fix;
import dogwatch.sim.games.triangulation.TriangulationView.Tool;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One match of Triangulation. */
final class TriangulationPlay implements Play<TriangulationAction, TriangulationView> {

    static final Vec CURSOR_START = new Vec(0.08, SearchArea.HEIGHT / 2);

    /** A miss of up to this many tolerances was meant for the source. */
    private static final double WIDE_UP_TO = 2;

    /** A miss within this many of a reflector's depths was drawn there by its echoes. */
    private static final double ECHO_UP_TO = 2.2;

    private final TriangulationOptions options;
    private final BoardDealer dealer;
    private final List<DealtBoard> sites = new ArrayList<>();
    private final List<Probe> probes = new ArrayList<>();
    private final List<Fix> fixes = new ArrayList<>();
    private int round;
    private int probesLeft;
    private Vec cursor = CURSOR_START;
    private Tool tool = Tool.PROBE;
    private @Nullable Vec flyingTo;

    /** The ticks until the probe in flight lands, or until the next source is dealt. */
    private int waitTicks;

    TriangulationPlay(Setup<TriangulationOptions> setup, Rng rng) {
        options = setup.options();
        dealer = new BoardDealer(setup);
        probesLeft = options.probes();
        for (int source = 0; source < options.sources(); source++) {
            sites.add(dealer.deal(rng.split("source " + source)));
        }
    }

    DealtBoard site() {
        return sites.get(round);
    }

    private boolean revealing() {
        return fixes.size() > round;
    }

    @Override
    @Exhaustive(value = TriangulationAction.class, otherwise = TriangulationAction.Press.class)
    public Verdict act(Seat seat, TriangulationAction action) {
        if (action instanceof TriangulationAction.Aim aim) {
            return aim(new Vec(aim.x(), aim.y()));
        }
        if (revealing()) {
            return Verdict.refuse("triangulation.refused.wait");
        }
        if (action instanceof TriangulationAction.Choose choose) {
            return choose(choose.tool());
        }
        if (flyingTo != null) {
            return Verdict.refuse("triangulation.refused.in_flight");
        }
        return tool == Tool.PROBE ? launch() : commit();
    }

    private Verdict aim(Vec point) {
        if (!SearchArea.onScope(point)) {
            return Verdict.refuse("triangulation.refused.off_board");
        }
        cursor = point;
        return Verdict.accept();
    }

    private Verdict choose(Tool wanted) {
        if (wanted != Tool.FIX && probesLeft == 0) {
            return Verdict.refuse("triangulation.refused.no_probes");
        }
        tool = wanted == Tool.FIX ? Tool.FIX : Tool.PROBE;
        return Verdict.accept();
    }

    private Verdict launch() {
        if (!site().area().takesProbe(cursor)) {
            return Verdict.refuse("triangulation.refused.in_cloud");
        }
        flyingTo = site().landing(cursor, probes.size());
        waitTicks = Ticks.of(options.flightSeconds());
        probesLeft--;
        tool = probesLeft == 0 ? Tool.FIX : Tool.PROBE;
        return Verdict.accept();
    }

    private Verdict commit() {
        DealtBoard site = site();
        if (!site.area().cloud().contains(cursor)) {
            return Verdict.refuse("triangulation.refused.outside_cloud");
        }
        double miss = cursor.distanceTo(site.source()) / site.area().tolerance();
        fixes.add(new Fix(
                cursor,
                site.source(),
                site.reflectors().stream().map(DealtBoard.Reflector::at).toList(),
                miss,
                finding(miss)));
        waitTicks = Ticks.of(options.revealSeconds());
        return Verdict.accept();
    }

    private Finding finding(double miss) {
        if (miss <= WIDE_UP_TO) {
            return miss <= 1 ? Finding.FOUND : Finding.WIDE;
        }
        boolean echo = site().reflectors().stream()
                .anyMatch(reflector -> reflector.at().distanceTo(cursor) <= ECHO_UP_TO * Math.abs(reflector.depth()));
        return echo && !probes.isEmpty() ? Finding.ECHO : Finding.NOTHING;
    }

    @Override
    public void tick() {
        if (waitTicks == 0 || --waitTicks > 0) {
            return;
        }
        if (flyingTo != null) {
            probes.add(site().listen(flyingTo, probes.size()));
            flyingTo = null;
        } else if (round + 1 < options.sources()) {
            round++;
            probes.clear();
            tool = probesLeft == 0 ? Tool.FIX : Tool.PROBE;
        }
    }

    @Override
    public TriangulationView view(Seat seat) {
        TriangulationView.Flight flight = flyingTo == null
                ? null
                : new TriangulationView.Flight(flyingTo, 1 - (double) waitTicks / Ticks.of(options.flightSeconds()));
        return new TriangulationView(
                site().area(),
                cursor,
                tool,
                probes,
                flight,
                probesLeft,
                options.probes(),
                options.sources(),
                fixes,
                revealing());
    }

    private Result graded() {
        return new TriangulationGrader(options, fixes, probesLeft).result();
    }

    @Override
    public Optional<Result> result() {
        return fixes.size() == options.sources() ? Optional.of(graded()) : Optional.empty();
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : graded();
    }

    @Override
    public void digest(Digest out) {
        sites.forEach(site -> site.digest(out));
        probes.forEach(probe -> probe.at().digest(out));
        fixes.forEach(fix -> fix.at().digest(out));
        cursor.digest(out);
        requireNonNullElse(flyingTo, Vec.ZERO).digest(out);
        out.add(round).add(probesLeft).add(tool).add(waitTicks);
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        for (int index = fixes.size(); index < sites.size(); index++) {
            sites.set(index, dealer.hiddenIn(sites.get(index).area(), rng));
        }
        return fixes.size() < sites.size();
    }
}
