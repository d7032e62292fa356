package dogwatch.sim.games.evasive;

import dogwatch.sim.engine.Digest;
import java.util.List;
import java.util.stream.Stream;

/**
 * One field of debris, from where the ship enters it to its gate.
 *
 * @param hidden the rocks that lie in the blind patches
 * @param proof a course that keeps the promised margin from every rock and blind patch
 * @param leastFuel the cost of the cheapest course that touches none of them
 */
record DebrisField(
        Helm helm,
        Gate gate,
        List<DriftingObject> rocks,
        List<DriftingObject> blindPatches,
        List<DriftingObject> hidden,
        DriftingObject pod,
        Course proof,
        int leastFuel) {

    DebrisField withHidden(List<DriftingObject> others) {
        return new DebrisField(helm, gate, rocks, blindPatches, others, pod, proof, leastFuel);
    }

    List<DriftingObject> allRocks() {
        return Stream.concat(rocks.stream(), hidden.stream()).toList();
    }

    void digest(Digest out) {
        helm.start().digest(out);
        helm.velocity().digest(out);
        out.add(gate.middle()).add(leastFuel);
        allRocks().forEach(rock -> rock.digest(out));
        blindPatches.forEach(patch -> patch.digest(out));
        pod.digest(out);
    }
}
