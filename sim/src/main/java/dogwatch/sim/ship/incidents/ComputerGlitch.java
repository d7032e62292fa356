package dogwatch.sim.ship.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.News;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.deck.Door;
import dogwatch.sim.ship.power.Setting;
import dogwatch.sim.ship.scope.ContactKind;
import dogwatch.sim.ship.scope.ContactPlan;
import dogwatch.sim.ship.scope.Contacts;
import java.util.List;

/** A computer with ideas of its own: it works doors, moves power and sees things that are not there. */
final class ComputerGlitch implements Hazard {
    private static final double LEAST_GLITCH = 0.2;
    private static final double GLITCH = 0.15;
    private static final double REPAIRED = 10;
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
    public void begin(Draft ship, Trouble trouble) {
        Jobs.repair(ship, trouble, Repair.COMPUTER, REPAIRED);
    }

    @Override
    public void manifest(Draft ship, Trouble trouble) {
        ship.setGlitch(Math.max(ship.state().glitchIntensity(), LEAST_GLITCH + GLITCH * trouble.level()));
    }

    @Override
    public void pulse(Draft ship, Trouble trouble) {
        Rng rng = ship.rng(trouble.id());
        ShipState state = ship.state();
        switch (rng.pick(List.of(Prank.values()))) {
            case DOOR -> {
                Door door = rng.pick(Door.ALL);
                ship.set(state.deck().with(door, !state.deck().open(door)));
                ship.note(News.BAD, "note.glitch_door", ship.name(door.one()));
            }
            case POWER -> {
                Setting setting = rng.pick(state.power().settings());
                ship.set(state.power()
                        .with(setting.withPower(Math.min(Setting.MOST_POWER, setting.power() + POWER_JOLT))));
                ship.note(News.BAD, "note.glitch_power", ship.name(setting.system()));
            }
            case ECHO ->
                Contacts.add(
                        ship,
                        new ContactPlan(
                                Jobs.prefix(trouble.id()) + trouble.pulses(),
                                null,
                                ContactKind.ECHO,
                                null,
                                ECHO_RANGE,
                                ECHO_SECONDS));
        }
    }

    @Override
    public void end(Draft ship, Trouble trouble) {
        ship.setGlitch(Math.min(ship.state().glitchIntensity(), ship.scenario().glitchIntensity()));
    }
}
