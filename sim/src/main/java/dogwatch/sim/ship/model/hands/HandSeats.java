package dogwatch.sim.ship.model.hands;

import dogwatch.sim.contract.Lists;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The hands' part of the ship.
 *
 * @param rounds those that are open, oldest first
 * @param airReported the ship's air quality, in a ship from which a hand's sight has taken the rooms; null in the real one
 */
@RecordBuilder
public record HandSeats(
        List<HandSeat> seats,
        List<Round> rounds,
        int roundsDealt,
        List<HandTally> tallies,
        @Nullable Double airReported)
        implements HandSeatsBuilder.With {
    public static final HandSeats FREE =
            new HandSeats(Stream.of(HandId.values()).map(HandSeat::free).toList(), List.of(), 0, List.of(), null);

    public HandSeats {
        seats = List.copyOf(seats);
        rounds = List.copyOf(rounds);
        tallies = List.copyOf(tallies);
    }

    public HandSeat seat(HandId id) {
        return Lists.find(seats, seat -> seat.id() == id);
    }

    public List<HandSeat> held() {
        return seats.stream().filter(HandSeat::held).toList();
    }

    public Optional<HandSeat> ofPlayer(String player) {
        return seats.stream().filter(seat -> player.equals(seat.player())).findFirst();
    }

    /** Returns the seat of the crew member with that name, if someone holds it. */
    public Optional<HandSeat> heldAs(@Nullable String crewName) {
        for (HandSeat seat : seats) {
            if (seat.held() && seat.id().crewName().equals(crewName)) {
                return Optional.of(seat);
            }
        }
        return Optional.empty();
    }

    /** Returns what to call the crew member: by their player's name if they have one. */
    public String nameOf(String crewName) {
        return heldAs(crewName).map(HandSeat::holder).orElse(crewName);
    }

    public boolean carried(String crewName) {
        return seats.stream()
                .map(HandSeat::carrying)
                .anyMatch(load -> load != null && load.crewName().equals(crewName));
    }

    public List<Round> roundsOf(HandId hand) {
        return rounds.stream().filter(round -> round.hand() == hand).toList();
    }

    public HandTally tallyOf(String name) {
        return tallies.stream()
                .filter(tally -> tally.name().equals(name))
                .findFirst()
                .orElse(HandTally.none(name));
    }

    public int points() {
        return tallies.stream().mapToInt(HandTally::points).sum();
    }

    public HandSeats with(HandSeat next) {
        return withSeats(Lists.replacing(seats, seat -> seat.id() == next.id(), next));
    }

    public HandSeats without(Round round) {
        return withRounds(Lists.without(rounds, round::equals));
    }

    public HandSeats crediting(String name, UnaryOperator<HandTally> change) {
        HandTally before = tallyOf(name);
        return withTallies(
                tallies.contains(before)
                        ? Lists.replacing(tallies, before::equals, change.apply(before))
                        : Lists.plus(tallies, change.apply(before)));
    }
}
