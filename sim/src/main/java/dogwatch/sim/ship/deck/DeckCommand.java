package dogwatch.sim.ship.deck;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.PanelCommand;

/** The controls of the life-support panel. */
public sealed interface DeckCommand extends PanelCommand {
    @Override
    default Station station() {
        return Station.LIFE_SUPPORT;
    }

    /** One door. */
    @StoredAs("set_door")
    record SetDoor(Door door, boolean open) implements DeckCommand {
        @Override
        public void applyTo(Draft ship) {
            ship.set(ship.state().deck().with(door, open));
        }
    }

    /** Every door of a compartment. */
    @StoredAs("set_doors")
    record SetDoors(Compartment room, boolean open) implements DeckCommand {
        @Override
        public void applyTo(Draft ship) {
            room.doors().forEach(door -> new SetDoor(door, open).applyTo(ship));
        }
    }

    /** Opens a compartment to space, whoever is in it. */
    @StoredAs("set_vent")
    record SetVent(Compartment room, boolean open) implements DeckCommand {
        @Override
        public void applyTo(Draft ship) {
            ship.set(ship.state().deck().room(room).withVenting(open));
        }
    }

    /** Puts one of the two scrubber boosters on a compartment, or takes it off. */
    @StoredAs("set_scrubber")
    record SetScrubber(Compartment room, boolean on) implements DeckCommand {
        @Override
        public void applyTo(Draft ship) {
            ship.set(ship.state().deck().room(room).withScrubbing(on));
            if (ship.state().deck().boostersInUse() > Deck.BOOSTERS) {
                throw ship.refusal("refused.boosters");
            }
        }
    }

    /** Spends a charge of foam on a fire. */
    @StoredAs("suppress")
    record Suppress(Compartment room) implements DeckCommand {
        @Override
        public void applyTo(Draft ship) {
            Deck deck = ship.state().deck();
            Room burning = deck.room(room);
            if (!burning.burning()) {
                throw ship.refusal("refused.no_fire", ship.name(room));
            } else if (deck.foam() < 1) {
                throw ship.refusal("refused.foam");
            }
            ship.set(deck.withFoam(deck.foam() - 1)
                    .with(burning.withFire(Math.max(0, burning.fire() - FireRules.FOAM))));
        }
    }

    /** They go by open doors, and wait where there is no way. A hand's work waits until they are back. */
    @StoredAs("move_crew")
    record MoveCrew(String name, Compartment room) implements DeckCommand {
        private static final long STAYS_MILLIS = 15_000;

        @Override
        public void applyTo(Draft ship) {
            Deck deck = ship.state().deck();
            Person sent = deck.person(name).withGoal(room).withStaysUntil(ship.now() + STAYS_MILLIS);
            Compartment next = PeopleRules.nextRoom(deck, sent);
            ship.set(deck.with(sent.withNext(next).withStride(next == sent.next() ? sent.stride() : 0)));
        }
    }
}
