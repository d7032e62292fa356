package dogwatch.sim.ship.deck;

import static dogwatch.sim.ship.Ships.after;
import static dogwatch.sim.ship.Ships.calm;
import static dogwatch.sim.ship.Ships.doing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.ship.CrewCommand;
import dogwatch.sim.ship.RuleCommand;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.ShipTime;
import dogwatch.sim.ship.Ships;
import dogwatch.sim.ship.Task;
import dogwatch.sim.ship.master.MasterCommand;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DeckTest {
    private static final Compartment HOLD = Compartment.CARGO_HOLD;
    private static final RuleCommand PLANT_OFF = new MasterCommand.SetOnline(SystemId.LIFE_SUPPORT, false);

    private static Gas all(ShipState ship) {
        return ship.deck().rooms().stream().map(Room::gas).reduce(Gas::plus).orElseThrow();
    }

    /** With doors, pressures, fires and scrubbers drawn by lot, and no opening to space. */
    private static ShipState shaken(long seed) {
        Rng rng = new Rng(seed);
        Deck deck = calm().deck().withReserve(rng.between(0, 90));
        for (Door door : Door.ALL) {
            deck = deck.with(door, rng.chance(0.7));
        }
        for (Room room : deck.rooms()) {
            deck = deck.with(room.withGas(room.gas().times(rng.between(0, 1.2)))
                    .withFire(rng.chance(0.2) ? 0.5 : 0)
                    .withScrubbing(rng.chance(0.2)));
        }
        return calm().withDeck(deck);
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
        double drawn = before.deck().reserve() + made - later.deck().reserve();
        assertThat(all(later).total() - all(before).total()).isCloseTo(drawn * Deck.GAS_PER_PERCENT, within(1e-6));
    }

    @Property(seed = "1", tries = 50)
    void aSealedRoomThatIsOpenToSpaceLosesOnlyItsOwnGas(@ForAll Compartment room, @ForAll boolean holed) {
        ShipState sealed = doing(calm(), PLANT_OFF, new DeckCommand.SetDoors(room, false));
        Room open = holed
                ? sealed.deck().room(room).withHole(1)
                : sealed.deck().room(room).withVenting(true);
        ShipState later = after(sealed.withDeck(sealed.deck().with(open)), 30);
        assertThat(later.deck().room(room).pressure()).isLessThan(2);
        assertThat(all(later).total() - later.deck().room(room).gas().total())
                .isCloseTo(all(sealed).total() - open.gas().total(), within(1e-6));
    }

    @Test
    void aBreachDrainsTheShipThroughOpenDoorsAndNotThroughShutOnes() {
        ShipState holed = doing(calm(), Ships.incident(Incident.Type.BREACH, HOLD, false));
        assertThat(after(holed, 60).deck().reserve()).isLessThan(65);
        assertThat(after(doing(holed, new DeckCommand.SetDoors(HOLD, false)), 60)
                        .deck()
                        .reserve())
                .isGreaterThan(99);
    }

    @Test
    void aFireDamagesWhatItsRoomHousesAndVentingKillsItAtThePriceOfAir() {
        ShipState burning = doing(calm(), Ships.incident(Incident.Type.FIRE, HOLD, false));
        assertThat(Ships.health(after(burning, 30), SystemId.SHIELDS)).isEqualTo(88);

        ShipState vented =
                after(doing(burning, new DeckCommand.SetDoors(HOLD, false), new DeckCommand.SetVent(HOLD, true)), 8);
        assertThat(vented.activeIncidents()).isEmpty();
        ShipState refilled = after(doing(vented, new DeckCommand.SetVent(HOLD, false)), 25);
        assertThat(refilled.deck().room(HOLD).breathable()).isTrue();
        assertThat(refilled.deck().reserve()).isLessThan(90);
    }

    @Test
    void aShutDoorTrapsWhoeverIsBehindIt() {
        ShipState trapped = after(
                doing(
                        calm(),
                        new DeckCommand.SetDoors(Compartment.QUARTERS, false),
                        new DeckCommand.MoveCrew("Tanaka", HOLD)),
                10);
        assertThat(trapped.deck().person("Tanaka").trapped()).isTrue();
        assertThat(after(doing(trapped, new DeckCommand.SetDoor(Door.QUARTERS, true)), 6)
                        .deck()
                        .person("Tanaka")
                        .room())
                .isEqualTo(HOLD);
    }

    @Test
    void workByHandWaitsForBreathableAir() {
        Compartment site = Compartment.PUMP_ROOM;
        ShipState airless = after(
                doing(Ships.withJob(), new DeckCommand.SetDoors(site, false), new DeckCommand.SetVent(site, true)), 5);
        ShipState waiting = after(doing(airless, new CrewCommand.DoByHand("job")), 100);
        assertThat(waiting.task("job").orElseThrow().work()).isEqualTo(new Task.ByHand(waiting.now() + 90_000));
    }

    @Test
    void theWatchIsLostWithTheWholeCrew() {
        ShipState ship = doing(
                calm(),
                Stream.of(Compartment.values())
                        .map(room -> new DeckCommand.SetVent(room, true))
                        .toArray(RuleCommand[]::new));
        assertThat(after(ship, 120).standing()).isEqualTo(ShipState.Standing.CREW_LOST);
    }
}
