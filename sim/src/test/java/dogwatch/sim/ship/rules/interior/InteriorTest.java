package dogwatch.sim.ship.rules.interior;

import static dogwatch.sim.ship.Ships.after;
import static dogwatch.sim.ship.Ships.calm;
import static dogwatch.sim.ship.Ships.doing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.Ships;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.model.interior.Gas;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Room;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class InteriorTest {
    private static final Compartment HOLD = Compartment.CARGO_HOLD;
    private static final RuleCommand PLANT_OFF = new GameMasterCommand.SetOnline(SystemId.LIFE_SUPPORT, false);

    private static Gas all(ShipState ship) {
        return ship.interior().rooms().stream().map(Room::gas).reduce(Gas::plus).orElseThrow();
    }

    /** With doors, pressures, fires and scrubbers drawn by lot, and no opening to space. */
    private static ShipState shaken(long seed) {
        Rng rng = new Rng(seed);
        Interior interior = calm().interior().withReserve(rng.between(0, 90));
        for (Door door : Door.ALL) {
            interior = interior.with(door, rng.chance(0.7));
        }
        for (Room room : interior.rooms()) {
            interior = interior.with(room.withGas(room.gas().times(rng.between(0, 1.2)))
                    .withFire(rng.chance(0.2) ? 0.5 : 0)
                    .withScrubbing(rng.chance(0.2)));
        }
        return calm().withInterior(interior);
    }

    @Property(seed = "1", tries = 100)
    void doorsLungsAndFlamesNeitherMakeNorLoseGas(@ForAll long seed) {
        ShipState before = doing(shaken(seed), PLANT_OFF);
        ShipState later = after(before, 20);
        assertThat(all(later).inert()).isCloseTo(all(before).inert(), within(1e-6));
        assertThat(all(later).total()).isCloseTo(all(before).total(), within(1e-6));
        assertThat(all(later).oxygen()).isLessThan(all(before).oxygen());
    }

    @Property(seed = "1", tries = 100)
    void whatTheRoomsGainComesFromTheReserveAndThePlant(@ForAll long seed) {
        ShipState before = shaken(seed);
        ShipState later = after(before, 20);
        double made = 0.1 * ShipTime.exactSeconds(later.now());
        double drawn = before.interior().reserve() + made - later.interior().reserve();
        assertThat(all(later).total() - all(before).total()).isCloseTo(drawn * Interior.GAS_PER_PERCENT, within(1e-6));
    }

    @Property(seed = "1", tries = 50)
    void aSealedRoomThatIsOpenToSpaceLosesOnlyItsOwnGas(@ForAll Compartment room, @ForAll boolean holed) {
        ShipState sealed = doing(calm(), PLANT_OFF, new LifeSupportCommand.SetDoors(room, false));
        Room open = holed
                ? sealed.interior().room(room).withHole(1)
                : sealed.interior().room(room).withVenting(true);
        ShipState later = after(sealed.withInterior(sealed.interior().with(open)), 30);
        assertThat(later.interior().room(room).pressure()).isLessThan(2);
        assertThat(all(later).total() - later.interior().room(room).gas().total())
                .isCloseTo(all(sealed).total() - open.gas().total(), within(1e-6));
    }

    @Test
    void aBreachDrainsTheShipThroughOpenDoorsAndNotThroughShutOnes() {
        ShipState holed = doing(calm(), Ships.incident(Incident.Type.BREACH, HOLD, false));
        assertThat(after(holed, 60).interior().reserve()).isLessThan(65);
        assertThat(after(doing(holed, new LifeSupportCommand.SetDoors(HOLD, false)), 60)
                        .interior()
                        .reserve())
                .isGreaterThan(99);
    }

    @Test
    void aFireDamagesWhatItsRoomHousesAndVentingKillsItAtThePriceOfAir() {
        ShipState burning = doing(calm(), Ships.incident(Incident.Type.FIRE, HOLD, false));
        assertThat(Ships.health(after(burning, 30), SystemId.SHIELDS)).isEqualTo(88);

        ShipState vented = after(
                doing(
                        burning,
                        new LifeSupportCommand.SetDoors(HOLD, false),
                        new LifeSupportCommand.SetVent(HOLD, true)),
                8);
        assertThat(vented.incidentsInForce()).isEmpty();
        ShipState refilled = after(doing(vented, new LifeSupportCommand.SetVent(HOLD, false)), 25);
        assertThat(refilled.interior().room(HOLD).breathable()).isTrue();
        assertThat(refilled.interior().reserve()).isLessThan(90);
    }

    @Test
    void aShutDoorTrapsWhoeverIsBehindIt() {
        ShipState trapped = after(
                doing(
                        calm(),
                        new LifeSupportCommand.SetDoors(Compartment.QUARTERS, false),
                        new LifeSupportCommand.MoveCrew("Tanaka", HOLD)),
                10);
        assertThat(trapped.interior().person("Tanaka").trapped()).isTrue();
        assertThat(after(doing(trapped, new LifeSupportCommand.SetDoor(Door.QUARTERS, true)), 6)
                        .interior()
                        .person("Tanaka")
                        .room())
                .isEqualTo(HOLD);
    }

    @Test
    void workByHandWaitsForBreathableAir() {
        Compartment site = Compartment.PUMP_ROOM;
        ShipState airless = after(
                doing(
                        Ships.withJob(),
                        new LifeSupportCommand.SetDoors(site, false),
                        new LifeSupportCommand.SetVent(site, true)),
                5);
        ShipState waiting = after(doing(airless, new CrewCommand.DoByHand("job")), 100);
        assertThat(waiting.task("job").orElseThrow().work()).isEqualTo(new Task.ByHand(waiting.now() + 90_000));
    }

    @Test
    void theWatchIsLostWithTheWholeCrew() {
        ShipState ship = doing(
                calm(),
                Stream.of(Compartment.values())
                        .map(room -> new LifeSupportCommand.SetVent(room, true))
                        .toArray(RuleCommand[]::new));
        assertThat(after(ship, 120).standing()).isEqualTo(ShipState.Standing.CREW_LOST);
    }
}
