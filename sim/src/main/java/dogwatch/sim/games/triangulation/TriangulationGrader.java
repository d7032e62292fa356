package dogwatch.sim.games.triangulation;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Result;
import dogwatch.sim.games.triangulation.TriangulationView.Finding;
import dogwatch.sim.games.triangulation.TriangulationView.Fix;
import java.util.List;

/** Turns a match's fixes into its result. */
record TriangulationGrader(TriangulationOptions options, List<Fix> fixes, int probesLeft) {

    /** Two probes for each source earn all the marks for thrift, as one alone cannot tell a source from an echo. */
    private static final int FEWEST_PROBES_EACH = 2;

    /** A fix this many tolerances from its source earns nothing towards a failure's score. */
    private static final double HOPELESS_MISS = 6;

    private static final SideEffect FALSE_TRAIL =
            SideEffect.adjust(SystemId.SENSORS, -3, "The array was strained by chasing a lost source");

    Result result() {
        List<Fix> found = fixes.stream().filter(Fix::found).toList();
        if (found.size() == options.sources()) {
            Message reason = Message.of("triangulation.reason.found", options.probes() - probesLeft, options.probes());
            return Result.graded(
                    Outcome.SUCCESS, Numbers.lerp(accuracy(found), thrift(), options.probeWeight()), reason);
        }
        Message reason = Message.of(
                found.isEmpty() ? "triangulation.reason.none" : "triangulation.reason.some",
                whatWentWrong(),
                found.size(),
                options.sources());
        Result result = found.isEmpty()
                ? Result.graded(Outcome.FAILURE, closeness(), reason)
                : Result.graded(Outcome.PARTIAL, closeness(), reason).with(FALSE_TRAIL);
        return fixes.stream().anyMatch(fix -> fix.finding() == Finding.WIDE)
                ? result.withNearMiss(Message.of("triangulation.near.wide"))
                : result;
    }

    private Message whatWentWrong() {
        return fixes.stream()
                .filter(fix -> !fix.found())
                .findFirst()
                .map(fix -> Message.name("triangulation.missed", fix.finding()))
                .orElse(Message.of("triangulation.missed.time"));
    }

    private double thrift() {
        double spare = options.probes() - FEWEST_PROBES_EACH * options.sources();
        return Math.min(1, (probesLeft + 1) / (spare + 1));
    }

    private static double accuracy(List<Fix> found) {
        return 1
                - found.stream()
                        .mapToDouble(fix -> fix.miss() * fix.miss())
                        .average()
                        .orElseThrow();
    }

    private double closeness() {
        return fixes.stream()
                        .mapToDouble(fix -> Math.max(0, 1 - fix.miss() / HOPELESS_MISS))
                        .sum()
                / options.sources();
    }
}
