package dogwatch.sim.games.triangulation;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Delay;
import dogwatch.sim.engine.Hand;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.triangulation.TriangulationView.Tool;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A bot that plays with a pointer, as a person would: it reads every arc, sends a probe where one will tell the most, and
 * commits once it is sure or has used that source's share of the probes.
 */
final class TriangulationBot implements Bot<TriangulationView, TriangulationAction> {

    /** The presses' worth of time that it takes to size up the cloud, besides one for each arc and rock. */
    private static final int GLANCE_PRESSES = 4;

    /** A pointer can be corrected before the press, so only this share of the aim error is left. */
    private static final double AIM_ERROR_LEFT = 0.5;

    /** The standard deviation of its error in weighing a place for a probe, for each unit of aim error. */
    private static final double MISJUDGING = 10;

    /** The chance of settling on a crossing without seeing its rivals, for each unit of aim error. */
    private static final double HASTE = 2;

    private final SkillProfile profile;
    private final Rng rng;
    private final Delay<TriangulationView> eyes;
    private final Hand hand;
    private Tool tool = Tool.PROBE;
    private @Nullable Vec target;
    private int busyTicks;

    TriangulationBot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
        this.eyes = new Delay<>(profile.reactionTicks());
        this.hand = new Hand(profile, rng, TriangulationPlay.CURSOR_START);
    }

    @Override
    public List<TriangulationAction> decide(TriangulationView now) {
        TriangulationView seen = eyes.pass(now).orElse(null);
        if (seen == null || busyTicks-- > 0 || seen.revealing() || seen.flight() != null) {
            return List.of();
        }
        if (target == null) {
            think(seen);
            return List.of();
        }
        if (seen.tool() != tool) {
            busyTicks = profile.reactionTicks() + 1;
            return List.of(new TriangulationAction.Choose(tool));
        }
        if (!hand.position().equals(target)) {
            busyTicks = hand.moveTowards(target) ? profile.pressTicks() : 0;
            return List.of(new TriangulationAction.Aim(
                    hand.position().x(), hand.position().y()));
        }
        target = null;
        busyTicks = profile.reactionTicks() + 1;
        return List.of(new TriangulationAction.Press());
    }

    private void think(TriangulationView seen) {
        int arcs = seen.probes().stream()
                .mapToInt(probe -> probe.readings().size())
                .sum();
        busyTicks = (GLANCE_PRESSES + arcs + seen.area().rocks().size()) * profile.pressTicks();
        Deduction known = new Deduction(seen.area(), seen.probes());
        Optional<Vec> fix = known.certain().or(() -> guess(seen, known.suspects()));
        tool = fix.isPresent() ? Tool.FIX : Tool.PROBE;
        Vec wanted = fix.orElseGet(
                () -> ProbePlanner.bestSpot(known, () -> 1 + rng.gaussian() * MISJUDGING * profile.aimError()));
        Vec rough = SearchArea.nearestOnScope(wanted.plus(hand.aimError().times(AIM_ERROR_LEFT)));
        // The scope marks a place where a press would be refused, so nobody presses there.
        boolean allowed = tool == Tool.FIX
                ? seen.area().cloud().contains(rough)
                : seen.area().takesProbe(rough);
        target = allowed ? rough : wanted;
    }

    /** Returns a fix that it cannot be sure of, if it must keep its probes for later or is too hasty. */
    private Optional<Vec> guess(TriangulationView seen, List<Deduction.Suspect> suspects) {
        int sourcesLeft = seen.sources() - seen.round();
        int share = (seen.probesLeft() + seen.probes().size() + sourcesLeft - 1) / sourcesLeft;
        if (seen.probes().size() >= share) {
            return Optional.of(
                    suspects.isEmpty()
                            ? seen.area().cloud().at()
                            : suspects.get(0).at());
        }
        List<Deduction.Suspect> crossings = Lists.without(suspects, suspect -> suspect.probes() < 2);
        return !crossings.isEmpty() && rng.chance(HASTE * profile.aimError())
                ? Optional.of(rng.pick(crossings).at())
                : Optional.empty();
    }
}
