package dogwatch.stations.shipplan;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.interior.Gas;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;

/** Draws the state of one compartment: its tint, flames, fumes, hole, vent, scrubber and any coming strike. */
final class RoomScene extends Group {
    /** The flames' positions as fractions of the room's width and height, in the order in which they ignite. */
    private static final List<Point2D> SEATS =
            List.of(new Point2D(0.52, 0.62), new Point2D(0.76, 0.54), new Point2D(0.27, 0.66));

    private static final double FIRE_PER_FLAME = 0.25;
    private static final double SMALLEST_FLAME = 0.5;
    private static final double FLICKER = 0.14;
    private static final double FLICKER_SECONDS = 0.55;
    private static final double DRIFT = 10;
    private static final double DRIFT_SECONDS = 4;
    private static final double FAINTEST_FUMES = 0.08;
    private static final double SMALLEST_HOLE = 0.6;
    private static final double FAN_SPEED = 420;
    private static final double FAN_INSET = 24;
    private static final double WASH = 0.2;
    private static final double WALL_WIDTH = 3;
    /** An abandoned room is dark, and has crossed warning tape this far down it. */
    private static final double DARKNESS = 0.72;

    private static final double TAPE_DOWN = 0.64;

    private final PlanScale planScale;
    private final Compartment id;
    private final Rectangle tint;
    private final Group abandoned;
    private final Node glow;
    private final List<Node> flames = new ArrayList<>();
    private final List<Node> clouds = new ArrayList<>();
    private final Node hole;
    private final Node openVent;
    private final Node booster;
    private final Node fan;
    private final Node target;
    private final EscapingAir leak;
    private final EscapingAir blowing;
    private double fire;
    private double plantOutput;

    RoomScene(PlanScale planScale, Compartment id) {
        this.planScale = planScale;
        this.id = id;
        tint = planScale.floor(id);
        tint.setStrokeWidth(WALL_WIDTH * planScale.zoom());
        Rectangle darkness = planScale.floor(id);
        darkness.setOpacity(DARKNESS);
        abandoned = new Group(darkness, planScale.sprite("tape", Tone.CAUTION, PlanLayout.within(id, 0.5, TAPE_DOWN)));
        abandoned.setId("abandoned-" + Keys.of(id));
        glow = planScale.sprite("glow", Tone.EMBER, seat(0));
        for (int i = 0; i < SEATS.size(); i++) {
            flames.add(planScale.sprite("flame", Tone.EMBER, seat(i)));
            clouds.add(planScale.sprite("cloud", Tone.VIOLET, seat(i)));
        }
        PlanLayout.Opening vent = PlanLayout.vent(id);
        hole = planScale.sprite("hole", Tone.DANGER, PlanLayout.hole(id).at());
        openVent = planScale.sprite("vent", Tone.CAUTION, vent.at());
        Point2D fanAt = PlanLayout.within(id, 1, 0.5).subtract(FAN_INSET, 0);
        booster = planScale.sprite("booster", Tone.GOOD, fanAt);
        fan = planScale.sprite("fan", Tone.GOOD, fanAt);
        target = planScale.sprite("target", Tone.INFO, seat(0));
        leak = new EscapingAir(planScale, PlanLayout.hole(id));
        blowing = new EscapingAir(planScale, vent);
        getChildren().addAll(abandoned, tint, planScale.sprite("vent", Tone.MUTED, vent.at()), openVent, glow);
        getChildren().addAll(clouds);
        getChildren().addAll(flames);
        getChildren().addAll(booster, fan, hole, leak, blowing, target);
    }

    private Point2D seat(int index) {
        return PlanLayout.within(id, SEATS.get(index).getX(), SEATS.get(index).getY());
    }

    void show(ShipState ship) {
        Room room = ship.interior().room(id);
        fire = room.fire();
        plantOutput = ship.output(SystemId.LIFE_SUPPORT);
        boolean threatened = RecentStrike.dueIn(ship, id).isPresent();
        Optional<Tone> trouble = toneOf(room).or(() -> threatened ? Optional.of(Tone.INFO) : Optional.empty());
        tint.setVisible(trouble.isPresent());
        trouble.ifPresent(this::wash);
        abandoned.setVisible(ship.interior().abandoned().contains(id));
        glow.setVisible(room.burning());
        for (int i = 0; i < SEATS.size(); i++) {
            flames.get(i).setVisible(fire > i * FIRE_PER_FLAME);
            clouds.get(i).setVisible(room.fumes() >= FAINTEST_FUMES);
            clouds.get(i).setOpacity(Math.min(1, room.fumes() / Room.MOST_FUMES));
        }
        double air = Math.min(1, room.pressure() / Gas.NORMAL_PRESSURE);
        hole.setVisible(room.holed());
        PlanScale.size(hole, Numbers.lerp(SMALLEST_HOLE, 1, room.hole()));
        leak.blow(room.holed() ? air : 0);
        openVent.setVisible(room.venting());
        blowing.blow(room.venting() ? air : 0);
        booster.setVisible(room.scrubbing());
        fan.setVisible(room.scrubbing());
        target.setVisible(threatened);
    }

    private void wash(Tone tone) {
        if (!planScale.look().color(tone).equals(tint.getStroke())) {
            tint.setStroke(planScale.look().color(tone));
            tint.setFill(planScale.look().color(tone, WASH));
        }
    }

    private static Optional<Tone> toneOf(Room room) {
        return room.harm()
                .map(harm -> switch (harm) {
                    case FIRE, HEAT -> Tone.EMBER;
                    case THIN_AIR, NO_OXYGEN, IMPACT -> Tone.DANGER;
                    case FUMES -> Tone.VIOLET;
                    case CARBON_DIOXIDE -> Tone.YELLOW;
                })
                .or(() -> room.holed() || room.venting() ? Optional.of(Tone.CAUTION) : Optional.empty());
    }

    void animate(double age, double seconds) {
        for (int i = 0; i < SEATS.size(); i++) {
            Node flame = flames.get(i);
            if (flame.isVisible()) {
                double size = Numbers.lerp(SMALLEST_FLAME, 1, fire - i * FIRE_PER_FLAME);
                double lick = FLICKER * Ease.wave(age + i, FLICKER_SECONDS * (1 + i * FLICKER));
                flame.setScaleX(size * (1 - lick));
                flame.setScaleY(size * (1 + lick));
            }
            if (clouds.get(i).isVisible()) {
                planScale.move(clouds.get(i), seat(i).add(DRIFT * (2 * Ease.wave(age + i, DRIFT_SECONDS) - 1), 0));
            }
        }
        if (fan.isVisible()) {
            fan.setRotate(fan.getRotate() + FAN_SPEED * plantOutput * seconds);
        }
        if (target.isVisible()) {
            target.setOpacity(Numbers.lerp(0.5, 1, Ease.wave(age, 1)));
        }
        leak.animate(age);
        blowing.animate(age);
    }
}
