package dogwatch.sim.ship.rules.interior;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.hands.HandNews;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.rules.ShipTransaction;

/** Carries out the commands of the Life support panel. */
public final class LifeSupportControls {
    private static final long STAYS_MILLIS = 15_000;

    private LifeSupportControls() {}

    @Exhaustive(LifeSupportCommand.class)
    public static void apply(ShipTransaction ship, LifeSupportCommand given) {
        if (given instanceof LifeSupportCommand.SetDoor command) {
            setDoor(ship, command.door(), command.open());
        } else if (given instanceof LifeSupportCommand.SetDoors command) {
            command.room().doors().forEach(door -> setDoor(ship, door, command.open()));
        } else if (given instanceof LifeSupportCommand.SetVent command) {
            ship.set(ship.state().interior().room(command.room()).withVenting(command.open()));
        } else if (given instanceof LifeSupportCommand.SetScrubber command) {
            setScrubber(ship, command);
        } else if (given instanceof LifeSupportCommand.Suppress command) {
            suppress(ship, command);
        } else if (given instanceof LifeSupportCommand.MoveCrew command) {
            moveCrew(ship, command);
        }
    }

    private static void setDoor(ShipTransaction ship, Door door, boolean open) {
        if (open && ship.state().refits().bars(door)) {
            throw ship.refusal("refused.blast_doors");
        }
        ship.set(ship.state().interior().with(door, open));
    }

    private static void setScrubber(ShipTransaction ship, LifeSupportCommand.SetScrubber command) {
        ship.set(ship.state().interior().room(command.room()).withScrubbing(command.on()));
        if (ship.state().interior().boostersInUse() > Interior.BOOSTERS) {
            throw ship.refusal("refused.boosters");
        }
    }

    private static void suppress(ShipTransaction ship, LifeSupportCommand.Suppress command) {
        Interior interior = ship.state().interior();
        Room burning = interior.room(command.room());
        if (!burning.burning()) {
            throw ship.refusal("refused.no_fire", ship.name(command.room()));
        } else if (interior.foam() < 1) {
            throw ship.refusal("refused.foam");
        }
        ship.set(interior.withFoam(interior.foam() - 1)
                .with(burning.withFire(Math.max(0, burning.fire() - FireRules.FOAM))));
    }

    private static void moveCrew(ShipTransaction ship, LifeSupportCommand.MoveCrew command) {
        HandSeat held = ship.state().hands().heldAs(command.name()).orElse(null);
        if (held != null) {
            // Nobody moves a player. They are asked.
            ship.set(held.withCall(new HandSeat.Call(command.room(), ship.now() + STAYS_MILLIS))
                    .told(ship.now(), HandNews.Kind.NEW_JOB, "called", ship.name(command.room())));
            return;
        }
        Interior interior = ship.state().interior();
        Person sent =
                interior.person(command.name()).withGoal(command.room()).withStaysUntil(ship.now() + STAYS_MILLIS);
        Compartment next = PeopleRules.nextRoom(interior, sent);
        ship.set(interior.with(sent.withNext(next).withStride(next == sent.next() ? sent.stride() : 0)));
    }
}
