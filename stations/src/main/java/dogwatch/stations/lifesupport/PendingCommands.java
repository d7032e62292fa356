package dogwatch.stations.lifesupport;

import dogwatch.sim.ship.RefusedException;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.ShipTime;
import dogwatch.sim.ship.deck.Deck;
import dogwatch.sim.ship.deck.DeckCommand;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Predicate;

/** What has been sent and not yet seen on the ship. The panel shows it as done, so that quick presses add up. */
final class PendingCommands {
    private static final double PATIENCE_SECONDS = 1;

    private record Sent(DeckCommand command, Predicate<Deck> done, double age, long shipTime) {}

    private final Deque<Sent> sent = new ArrayDeque<>();
    private double age;

    /** Says whether the ship, as it is expected to be, will take the command. */
    boolean add(DeckCommand command, ShipState expected) {
        if (attempt(command, expected).isEmpty()) {
            return false;
        }
        sent.add(new Sent(command, doneWhen(command, expected.deck()), age, expected.now()));
        return true;
    }

    /** Says whether it is time to give up on a command. */
    boolean pass(double seconds) {
        age += seconds;
        return !sent.isEmpty() && age - sent.getFirst().age() > PATIENCE_SECONDS;
    }

    /** The ship as it will be. Commands are forgotten only in order, because a later one may undo an earlier. */
    ShipState over(ShipState ship) {
        while (!sent.isEmpty() && settled(sent.getFirst(), ship)) {
            sent.removeFirst();
        }
        ShipState expected = ship;
        for (Sent one : sent) {
            if (!one.done().test(expected.deck())) {
                expected = attempt(one.command(), expected).orElse(expected);
            }
        }
        return expected;
    }

    private boolean settled(Sent one, ShipState ship) {
        double waited = Math.max(age - one.age(), ShipTime.exactSeconds(ship.now() - one.shipTime()));
        return waited > PATIENCE_SECONDS || one.done().test(ship.deck());
    }

    private static Optional<ShipState> attempt(DeckCommand command, ShipState ship) {
        try {
            return Optional.of(command.on(ship).state());
        } catch (RefusedException refused) {
            return Optional.empty();
        }
    }

    private static Predicate<Deck> doneWhen(DeckCommand command, Deck before) {
        if (command instanceof DeckCommand.SetDoor set) {
            return deck -> deck.open(set.door()) == set.open();
        } else if (command instanceof DeckCommand.SetDoors set) {
            return deck -> set.room().doors().stream().allMatch(door -> deck.open(door) == set.open());
        } else if (command instanceof DeckCommand.SetVent set) {
            return deck -> deck.room(set.room()).venting() == set.open();
        } else if (command instanceof DeckCommand.SetScrubber set) {
            return deck -> deck.room(set.room()).scrubbing() == set.on();
        } else if (command instanceof DeckCommand.MoveCrew move) {
            return deck -> deck.person(move.name()).goal() == move.room();
        }
        // Foam is being made all the while, so a spent charge shows as a little less than one.
        return deck -> deck.foam() < before.foam() - 0.5;
    }
}
