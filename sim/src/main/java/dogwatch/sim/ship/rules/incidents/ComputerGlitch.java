package dogwatch.sim.ship.rules.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.ContactPlan;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.sensors.Contacts;
import java.util.List;

/** A faulty computer that works doors, raises power settings and shows false contacts. */
final class ComputerGlitch implements IncidentBehaviour {
    private static final double LEAST_GLITCH = 0.2;
    private static final double GLITCH = 0.15;
    private static final double REPAIRED = 10;
    private static final int REBOOT_SECONDS = 18;
    private static final int POWER_JOLT = 40;
    private static final double ECHO_RANGE = 35;
    private static final int ECHO_SECONDS = 30;

    private enum Prank {
        DOOR,
        POWER,
        ECHO
    }

    @Override
    public List<Compartment> places() {
        return List.of(Compartment.BRIDGE);
    }

    @Override
    public Incident.Type leadsTo() {
        return Incident.Type.POWER_SURGE;
    }

    @Override
    public void begin(ShipTransaction ship, ActiveIncident incident) {
        Option reboot =
                Option.byOrder("reboot", Order.hold(REBOOT_SECONDS, new Condition.Breaker(SystemId.SENSORS, true)));
        IncidentTasks.offer(
                ship,
                incident,
                IncidentTasks.repair(ship.state(), incident, Repair.COMPUTER, REPAIRED),
                List.of(reboot));
    }

    @Override
    public void applyLastingEffects(ShipTransaction ship, ActiveIncident incident) {
        ship.setGlitch(Math.max(ship.state().glitchIntensity(), LEAST_GLITCH + GLITCH * incident.level()));
    }

    @Override
    public void pulse(ShipTransaction ship, ActiveIncident incident) {
        Rng rng = ship.rng(incident.id());
        ShipState state = ship.state();
        switch (rng.pick(List.of(Prank.values()))) {
            case DOOR -> {
                Door door = rng.pick(Door.ALL);
                ship.set(state.interior().with(door, !state.interior().open(door)));
                ship.note(NoteKind.BAD, "note.glitch_door", ship.name(door.one()));
            }
            case POWER -> {
                CircuitSetting setting = rng.pick(state.power().settings());
                ship.set(state.power()
                        .with(setting.withPower(Math.min(CircuitSetting.MOST_POWER, setting.power() + POWER_JOLT))));
                ship.note(NoteKind.BAD, "note.glitch_power", ship.name(setting.system()));
            }
            case ECHO ->
                Contacts.add(
                        ship,
                        ContactPlan.of(
                                IncidentTasks.prefix(incident.id()) + incident.pulses(),
                                ContactKind.ECHO,
                                null,
                                ECHO_RANGE,
                                ECHO_SECONDS));
        }
    }

    @Override
    public void end(ShipTransaction ship, ActiveIncident incident) {
        ship.setGlitch(Math.min(ship.state().glitchIntensity(), ship.scenario().glitchIntensity()));
    }
}
