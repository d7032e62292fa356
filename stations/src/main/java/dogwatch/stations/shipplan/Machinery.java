package dogwatch.stations.shipplan;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;

/** The ship's moving parts: exhaust, reactor core and air plant fans. Each follows its system's output. */
final class Machinery extends Group {
    /** The most output that the engines can have, at which the exhaust is longest. */
    private static final double FULL_THRUST = 2;

    private static final List<Point2D> NOZZLES =
            List.of(new Point2D(42, 160), new Point2D(42, 224), new Point2D(42, 288));
    private static final List<Point2D> FAN_WELLS = List.of(new Point2D(782, 314), new Point2D(820, 314));
    private static final double FAN_SPEED = 200;
    private static final double PULSE = 0.2;
    private static final double CORE_SECONDS = 2.4;
    private static final double JET_SECONDS = 0.5;

    private final double longestJet;
    private final List<Node> jets = new ArrayList<>();
    private final List<Node> fans = new ArrayList<>();
    private final Node core;
    private double thrust;
    private double reactor;
    private double plant;

    Machinery(PlanScale planScale, double longestJet) {
        this.longestJet = longestJet;
        NOZZLES.forEach(at -> jets.add(planScale.sprite("exhaust", Tone.INFO, at)));
        FAN_WELLS.forEach(at -> fans.add(planScale.sprite("fan", Tone.INFO, at)));
        core = planScale.sprite("core", Tone.CAUTION, PlanLayout.centre(Compartment.REACTOR));
        getChildren().addAll(jets);
        getChildren().addAll(fans);
        getChildren().add(core);
    }

    void show(ShipState ship) {
        thrust = ship.refits().running(Refit.AFTERBURNER) ? FULL_THRUST : ship.output(SystemId.ENGINES);
        reactor = ship.output(SystemId.REACTOR);
        plant = ship.output(SystemId.LIFE_SUPPORT);
    }

    void animate(double age, double seconds) {

        for (int i = 0; i < jets.size(); i++) {
            double flutter = 1 - PULSE * Ease.wave(age + i * PULSE, JET_SECONDS);
            jets.get(i).setScaleX(longestJet * Math.sqrt(thrust / 2) * flutter);
        }
        fans.forEach(fan -> fan.setRotate(fan.getRotate() + FAN_SPEED * plant * seconds));
        core.setOpacity(reactor * (1 - PULSE * Ease.wave(age, CORE_SECONDS)));
    }
}
