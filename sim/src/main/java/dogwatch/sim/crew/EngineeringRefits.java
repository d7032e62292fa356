package dogwatch.sim.crew;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.Conditions;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.RefitCommand;
import dogwatch.sim.ship.model.power.Circuit;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.power.PowerFlow;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.sim.ship.rules.power.Heat;
import java.util.ArrayList;
import java.util.List;

/** How the AI crew use the refits of Engineering. */
final class EngineeringRefits implements RefitPlanner {
    private static final double HOT = 75;
    private static final double COOL_ENOUGH_TO_BYPASS = 45;
    private static final double TOO_HOT_TO_BYPASS = 90;

    /** The share of its health below which a circuit that is needed gets the bypass. */
    private static final double WEAK = 0.8;

    private static final double SECONDS_BEFORE_A_HIT = 15;
    private static final double LOW_BATTERY = 25;
    private static final double FULL_BATTERY = 90;

    /** With less steady power than this, the ship cannot cruise. */
    private static final double CRUISING_POWER = 420;

    private static final double SECONDS_FOR_A_PART = 130;
    private static final double POWER_FOR_A_SPRINT = 40;

    private final BotView view;
    private final ShipState ship;

    EngineeringRefits(BotView view) {
        this.view = view;
        ship = view.ship();
    }

    @Override
    public List<PanelCommand> urgent() {
        List<PanelCommand> wishes = new ArrayList<>();
        for (Circuit circuit : ship.power().circuits()) {
            if (circuit.heat() > HOT || mustCool(circuit)) {
                wishes.add(RefitCommand.UseRefit.on(Refit.HEAT_SINK, circuit.system()));
            }
            if (circuit.heat() > TOO_HOT_TO_BYPASS && ship.refits().bypasses(circuit.system())) {
                wishes.add(new RefitCommand.StopRefit(Refit.BYPASS));
            }
        }
        boolean hitComing = ship.sensors().warnings().stream()
                .anyMatch(threat -> threat.kind() != ContactKind.FLARE
                        && RefitPlanner.hitsWithin(ship, threat, SECONDS_BEFORE_A_HIT));
        if (hitComing) {
            bypass(SystemId.SHIELDS, wishes);
            wishes.add(RefitCommand.UseRefit.on(Refit.HEAT_SINK, SystemId.SHIELDS));
        }
        BotView.only(Condition.OfSystem.class, view.wanted())
                .filter(goal -> goal.measure() == Condition.Measure.OUTPUT
                        && goal.system() != SystemId.SHIELDS
                        && Conditions.needsMoreThan(goal, Heat.SUSTAINABLE_POWER, ship))
                .forEach(goal -> bypass(goal.system(), wishes));
        PowerFlow flow = ship.power().flow();
        boolean draining = flow.charging() < 0 && ship.power().battery() < LOW_BATTERY;
        boolean chargeWanted = BotView.only(Condition.OfShip.class, view.wanted())
                .anyMatch(goal -> goal.gauge() == Gauge.BATTERY
                        && goal.atLeast() - ship.power().battery() > LOW_BATTERY);
        boolean weak = flow.steady() < CRUISING_POWER || ship.power().battery() < LOW_BATTERY;
        if (flow.brownout() || draining || chargeWanted || (hitComing && weak)) {
            wishes.add(RefitCommand.UseRefit.of(Refit.EMERGENCY_CELL));
        }
        return wishes;
    }

    @Override
    public List<PanelCommand> optional() {
        List<PanelCommand> wishes = new ArrayList<>();
        boolean calm = ship.sensors().contacts().stream()
                .noneMatch(contact -> contact.track().inbound());
        double left = RefitPlanner.secondsLeft(ship);
        if (calm && ship.power().battery() > FULL_BATTERY && left > SECONDS_FOR_A_PART) {
            wishes.add(RefitCommand.UseRefit.of(Refit.FABRICATOR));
        }
        if (calm && ShipTravel.headway(ship) > 0) {
            bypass(SystemId.ENGINES, wishes);
            PowerFlow flow = ship.power().flow();
            if (ship.activeIncidents().isEmpty() && flow.steady() - flow.demand() >= POWER_FOR_A_SPRINT) {
                wishes.add(RefitCommand.UseRefit.on(Refit.HEAT_SINK, SystemId.ENGINES));
            }
        }
        // A charge that is still there when the watch ends is lost, and the battery's is worth having.
        if (ship.power().battery() < Gauge.FULL / 2 && left < SECONDS_FOR_A_PART) {
            wishes.add(RefitCommand.UseRefit.of(Refit.EMERGENCY_CELL));
        }
        return wishes;
    }

    /** A circuit that is overdriven on the heat sink must be turned down as soon as that ends. */
    @Override
    public boolean neededSoon() {
        return ship.refits().running(Refit.HEAT_SINK);
    }

    private boolean mustCool(Circuit circuit) {
        return BotView.only(Condition.OfSystem.class, view.wanted())
                .anyMatch(goal -> goal.system() == circuit.system()
                        && goal.measure() == Condition.Measure.HEAT
                        && circuit.heat() > goal.atMost());
    }

    private void bypass(SystemId system, List<PanelCommand> wishes) {
        if (Power.CONSUMERS.contains(system)
                && ship.healthFraction(system) < WEAK
                && ship.power().circuit(system).heat() < COOL_ENOUGH_TO_BYPASS) {
            wishes.add(RefitCommand.UseRefit.on(Refit.BYPASS, system));
        }
    }
}
