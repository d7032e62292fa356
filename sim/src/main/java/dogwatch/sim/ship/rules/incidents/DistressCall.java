package dogwatch.sim.ship.rules.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.ContactPlan;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.Portrait;
import dogwatch.sim.scenario.PriceText;
import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.sensors.Contacts;
import dogwatch.sim.ship.rules.tasks.OpenDecisions;
import java.util.List;

/** A lifeboat that calls for help. Until Command has dealt with it, its calls draw more and more attention to the ship. */
final class DistressCall implements IncidentBehaviour {
    private static final double RANGE = 40;
    private static final int COMMS_OUTPUT = 130;
    private static final int HOLD_SECONDS = 8;
    private static final double ATTENTION = 3;
    private static final double RELAYED_ATTENTION = 20;
    private static final double REWARD = 60;
    private static final double MORALE_GAINED = 3;
    private static final double MORALE_LOST = 5;
    private static final List<Portrait> CALLERS =
            List.of(Portrait.PILOT, Portrait.MINER, Portrait.ELDER, Portrait.PURSER);

    @Override
    public List<Compartment> places() {
        return List.of(Compartment.BRIDGE);
    }

    @Override
    public Incident.Type leadsTo() {
        return Incident.Type.RAIDER;
    }

    @Override
    public void begin(ShipTransaction ship, ActiveIncident incident) {
        Order relay = Order.hold(
                HOLD_SECONDS,
                new Condition.Tuned(incident.id()),
                Condition.OfSystem.outputAtLeast(SystemId.COMMS, COMMS_OUTPUT));
        List<Effect> reward =
                List.of(new Effect.AdjustGauge(Gauge.PAY, REWARD), new Effect.AdjustGauge(Gauge.MORALE, MORALE_GAINED));
        Portrait face = ship.rng(incident.id()).pick(CALLERS);
        IncidentTasks.call(
                ship,
                incident,
                Speaker.of(Message.of("speaker.lifeboat"), face),
                OpenDecisions.nextLine(ship, "hail.lifeboat"),
                Option.byOrder("relay", relay, new Effect.AdjustGauge(Gauge.ATTENTION, RELAYED_ATTENTION)),
                Option.of("divert", Order.hold(HOLD_SECONDS, Condition.Within.alongside(incident.id())), reward)
                        .withPrice(PriceText.ofDetour(RANGE, reward)),
                Option.atOnce("fly_on", new Effect.AdjustGauge(Gauge.MORALE, -MORALE_LOST)));
    }

    @Override
    public void applyLastingEffects(ShipTransaction ship, ActiveIncident incident) {
        Contacts.add(ship, ContactPlan.of(incident.id(), ContactKind.LIFEBOAT, null, RANGE, 0));
    }

    @Override
    public void pulse(ShipTransaction ship, ActiveIncident incident) {
        Sensors sensors = ship.state().sensors();
        ship.set(sensors.withAttention(Math.min(Gauge.FULL, sensors.attention() + ATTENTION * incident.level())));
    }

    @Override
    public void end(ShipTransaction ship, ActiveIncident incident) {
        ship.set(ship.state().sensors().without(incident.id()));
    }
}
