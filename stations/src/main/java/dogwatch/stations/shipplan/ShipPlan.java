package dogwatch.stations.shipplan;

import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.interior.CrewMember;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The animated cutaway of the ship's interior. It shows no text and takes no input. */
public final class ShipPlan {
    private static final double FOAM_BUBBLE = 13;
    private static final double SPARK = 4;
    /** The interval between redraws of continuous animations. It leaves most frames with nothing to paint. */
    private static final double AMBIENT_SECONDS = 0.06;

    private final Group picture = new Group();
    private final Group crewLayer = new Group();
    private final Group ways = new Group();
    private final Machinery machinery;
    private final List<RoomScene> rooms;
    private final List<SlidingDoor> doors;
    private final List<CrewMarker> crew;
    private final ParticleBurst foam;
    private final ParticleBurst blast;
    private @Nullable ShipState shown;
    private int lastHit;
    private double age;
    private double sinceAmbient = AMBIENT_SECONDS;

    /** {@code longestJet} is the exhaust's length at double power, as a multiple of its space on the plan. */
    public ShipPlan(Look look, double zoom, double longestJet) {
        PlanScale planScale = new PlanScale(look, zoom);
        machinery = new Machinery(planScale, longestJet);
        rooms = Stream.of(Compartment.values())
                .map(room -> new RoomScene(planScale, room))
                .toList();
        doors = Door.ALL.stream().map(door -> new SlidingDoor(planScale, door)).toList();
        crew = CrewMember.ALL.stream()
                .map(member -> new CrewMarker(planScale, member))
                .toList();
        foam = new ParticleBurst(planScale, planScale.sprite("cloud", Tone.TEXT), Tone.TEXT, FOAM_BUBBLE);
        blast = new ParticleBurst(planScale, planScale.sprite("blast", Tone.EMBER), Tone.YELLOW, SPARK);
        foam.setId("foam-burst");
        blast.setId("strike-burst");
        Node hull = look.sprite(Art.of(ShipPlan.class, "hull").zoomed(zoom));
        picture.getChildren().addAll(hull, machinery, new Group(List.copyOf(rooms)), new Group(List.copyOf(doors)));
        crew.forEach(one -> ways.getChildren().add(one.way));
        picture.getChildren().addAll(ways, foam, blast);
        picture.setMouseTransparent(true);
        crew.forEach(one -> crewLayer.getChildren().add(one.marker));
    }

    /** Returns the whole picture except the people. */
    public Node picture() {
        return picture;
    }

    /** Returns the people as a separate layer, so that a screen can put its own nodes under them. */
    public Node crewLayer() {
        return crewLayer;
    }

    /** Returns the group that moves with a crew member's figure. Nodes added to it move too. */
    public Group marker(CrewMember member) {
        return crew.get(CrewMember.ALL.indexOf(member)).marker;
    }

    /** Shows or hides the people, and the ways that they are walking. */
    public void showPeople(boolean visible) {
        crewLayer.setVisible(visible);
        ways.setVisible(visible);
    }

    public void show(ShipState ship) {
        machinery.show(ship);
        rooms.forEach(room -> room.show(ship));
        doors.forEach(door -> door.show(ship.interior()));
        crew.forEach(one -> one.show(ship));
        if (shown != null) {
            foamed(shown.interior(), ship.interior()).ifPresent(room -> foam.setOff(PlanLayout.centre(room)));
        }
        RecentStrike.latest(ship).filter(hit -> hit.number() != lastHit).ifPresent(hit -> {
            lastHit = hit.number();
            blast.setOff(PlanLayout.centre(hit.blow().room()));
        });
        shown = ship;
    }

    /** Finds the room where foam was just used. The log omits this, so it looks for less foam and a smaller fire. */
    private static Optional<Compartment> foamed(Interior before, Interior after) {
        return Stream.of(Compartment.values())
                .filter(room -> after.foam() < before.foam()
                        && after.room(room).fire() < before.room(room).fire())
                .min(Comparator.comparingDouble(
                        room -> after.room(room).fire() - before.room(room).fire()));
    }

    public void animate(double seconds) {
        age += seconds;
        sinceAmbient += seconds;
        if (sinceAmbient >= AMBIENT_SECONDS) {
            machinery.animate(age, sinceAmbient);
            rooms.forEach(room -> room.animate(age, sinceAmbient));
            doors.forEach(door -> door.blow(sinceAmbient));
            crew.forEach(one -> one.pose(age));
            sinceAmbient = 0;
        }
        doors.forEach(door -> door.slide(seconds));
        crew.forEach(one -> one.walk(seconds));
        foam.animate(seconds);
        blast.animate(seconds);
    }
}
