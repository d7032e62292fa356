package dogwatch.sim.games.fishing;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.offwatch.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Every obstacle and fish in the water, laid out before the first cast. A fish that has bitten is gone for the trip. */
final class Course {
    /** An obstacle and where it goes. */
    record Hazard(int id, Obstacle.Kind kind, SwimPath patrol) {
        Obstacle at(int tick) {
            return new Obstacle(id, kind, patrol.at(tick), patrol.drift(tick));
        }
    }

    /** A fish and where it goes. */
    record Swimmer(int id, Item kind, int length, SwimPath patrol) {
        Fish at(int tick) {
            return new Fish(id, kind, length, patrol.at(tick), patrol.drift(tick));
        }
    }

    private final ClearPath clearPath;
    private final List<Hazard> hazards;
    private final List<Swimmer> swimmers;
    private final List<Swimmer> giants;
    private final List<Swimmer> giantsAbout = new ArrayList<>();

    Course(ClearPath clearPath, List<Hazard> hazards, List<Swimmer> swimmers, List<Swimmer> giants) {
        this.clearPath = clearPath;
        this.hazards = new ArrayList<>(hazards);
        this.swimmers = new ArrayList<>(swimmers);
        this.giants = List.copyOf(giants);
    }

    ClearPath fairway() {
        return clearPath;
    }

    List<Obstacle> obstacles(double from, double to, int tick) {
        return hazards.stream()
                .filter(hazard -> within(hazard.patrol(), from, to))
                .map(hazard -> hazard.at(tick))
                .toList();
    }

    List<Fish> fish(double from, double to, int tick) {
        return Stream.concat(swimmers.stream(), giantsAbout.stream())
                .filter(swimmer -> within(swimmer.patrol(), from, to))
                .map(swimmer -> swimmer.at(tick))
                .toList();
    }

    private static boolean within(SwimPath patrol, double from, double to) {
        return Numbers.inRange(patrol.middle().y(), from, to);
    }

    /** Puts the big fish back, as happens before every cast. */
    void recallGiants() {
        giantsAbout.clear();
        giantsAbout.addAll(giants);
    }

    /** Leaves one big fish for each hook that can still take one. */
    void keepGiants(int count) {
        while (giantsAbout.size() > count) {
            giantsAbout.remove(giantsAbout.size() - 1);
        }
    }

    void take(Fish fish) {
        (fish.big() ? giantsAbout : swimmers).removeIf(swimmer -> swimmer.id() == fish.id());
    }

    /** Replaces everything outside a range of depths with the other course's contents. */
    void redealOutside(double from, double to, Course other) {
        hazards.removeIf(hazard -> !within(hazard.patrol(), from, to));
        other.hazards.stream()
                .filter(hazard -> !within(hazard.patrol(), from, to))
                .forEach(hazards::add);
        swimmers.removeIf(swimmer -> !within(swimmer.patrol(), from, to));
        other.swimmers.stream()
                .filter(swimmer -> !within(swimmer.patrol(), from, to))
                .forEach(swimmers::add);
    }

    void digest(Digest out) {
        hazards.forEach(hazard -> hazard.patrol().digest(out.add(hazard.kind())));
        swimmers.forEach(swimmer -> swimmer.patrol().digest(out.add(swimmer.length())));
        giantsAbout.forEach(giant -> giant.patrol().digest(out));
    }
}
