package dogwatch.sim.ship.rules.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A hole that lets the air out and tears wider. It is patched from the next room in. */
final class Breach implements IncidentBehaviour {
    private static final double DAMAGE = 0.4;
    private static final double REPAIRED = 8;
    private static final double PLATED = 20;
    private static final double LOST_BUNKS = 6;

    @Override
    public List<Compartment> places() {
        return Compartment.OUTER;
    }

    @Override
    public Incident.Type leadsTo() {
        return Incident.Type.POWER_SURGE;
    }

    @Override
    public void begin(ShipTransaction ship, ActiveIncident incident) {
        Compartment room = incident.room();
        Order isolate = Order.reach(
                new Condition.OfRoom(room, Condition.RoomIs.EMPTY), new Condition.OfRoom(room, Condition.RoomIs.SHUT));
        if (!ship.state().meetsAll(isolate.goals())) {
            TaskAdmission.raise(
                    ship,
                    IncidentTasks.order(incident, "isolate", isolate)
                            .withTitle(Message.of("order.isolate", ship.name(room))));
        }
        List<Option> others = new ArrayList<>();
        if (canBeAbandoned(ship.scenario(), room)) {
            Effect shored = new Effect.AdjustValue(SystemId.HULL, REPAIRED);
            Effect abandon = new Effect.AbandonRoom(room);
            others.add(
                    room.houses().isPresent()
                            ? Option.byOrder("abandon", isolate, abandon, shored)
                            : Option.byOrder(
                                    "abandon",
                                    isolate,
                                    abandon,
                                    shored,
                                    new Effect.AdjustGauge(Gauge.MORALE, -LOST_BUNKS)));
        }
        others.add(Option.atOnce(
                "plate", new Effect.AdjustGauge(Gauge.PARTS, -1), new Effect.AdjustValue(SystemId.HULL, PLATED)));
        TaskPlan repair = IncidentTasks.repair(ship.state(), incident, Repair.BREACH, REPAIRED);
        IncidentTasks.offer(ship, incident, repair.withTerms(repair.terms().withSite(room.inward())), others);
    }

    /** Whether the crew can do without the room. The reactor room is the only way aft, and the story may need others. */
    private static boolean canBeAbandoned(Scenario scenario, Compartment room) {
        Stream<Condition> wanted = Stream.concat(
                scenario.tasks().stream().flatMap(task -> task.goals().stream()),
                scenario.script().objectives().stream().flatMap(objective -> objective.conditions().stream()));
        return room != Compartment.REACTOR
                && room != Compartment.CORRIDOR
                && wanted.noneMatch(goal -> (goal instanceof Condition.OfRoom of
                                && of.room() == room
                                && of.is().needsAir())
                        || (goal instanceof Condition.OfShip gauge && gauge.gauge() == Gauge.AIR));
    }

    @Override
    public void applyLastingEffects(ShipTransaction ship, ActiveIncident incident) {
        Room room = ship.state().interior().room(incident.room());
        ship.set(room.withHole(Math.max(room.hole(), incident.plan().severity().intensity())));
    }

    @Override
    public void pulse(ShipTransaction ship, ActiveIncident incident) {
        ship.harm(SystemId.HULL, DAMAGE * incident.level(), incident.name());
    }

    @Override
    public void end(ShipTransaction ship, ActiveIncident incident) {
        Interior interior = ship.state().interior();
        if (!interior.abandoned().contains(incident.room())) {
            ship.set(interior.room(incident.room()).withHole(0));
        }
    }
}
