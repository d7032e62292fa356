package dogwatch.sim.port;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.hands.HandId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a player can sit: at a station, or as one of the hands. */
public sealed interface CrewSeat {
    /** The word for whichever hand is free. */
    String ANY_HAND = "hand";

    /** One of the four stations. */
    record AtStation(Station station) implements CrewSeat {}

    /** One of the hands. Null asks for the first that is free. */
    record AsHand(@Nullable HandId hand) implements CrewSeat {}

    static CrewSeat of(Station station) {
        return new AtStation(station);
    }

    static Optional<CrewSeat> heldBy(String player, ShipState ship) {
        return ship.postOf(player)
                .map(post -> of(post.station()))
                .or(() -> ship.hands().ofPlayer(player).map(seat -> new AsHand(seat.id())));
    }

    /** Returns the words by which a seat can be asked for. */
    static List<String> words() {
        return Stream.of(Keys.all(Station.class), List.of(ANY_HAND), Keys.all(HandId.class))
                .flatMap(List::stream)
                .toList();
    }

    static Optional<CrewSeat> parse(String word) {
        return word.strip().equalsIgnoreCase(ANY_HAND)
                ? Optional.of(new AsHand(null))
                : Keys.parse(Station.class, word)
                        .map(CrewSeat::of)
                        .or(() -> Keys.parse(HandId.class, word).map(AsHand::new));
    }

    /** Returns the station, which is null for a hand. */
    default @Nullable Station station() {
        return null;
    }

    /** Returns the hand, which is null for a station. */
    default @Nullable HandId hand() {
        return null;
    }

    /** Returns the word that {@link #parse} reads as this seat. */
    default String word() {
        Enum<?> which = station() == null ? hand() : station();
        return which == null ? ANY_HAND : Keys.of(which);
    }

    default CrewCommand takenBy(String player) {
        Station station = station();
        return station == null
                ? new CrewCommand.TakeHand(player, hand())
                : new CrewCommand.TakeStation(player, station);
    }

    /** Returns the player in this seat, if there is one. */
    default Optional<String> player(ShipState ship) {
        return ship.playerNames().stream()
                .filter(name -> heldBy(name, ship).equals(Optional.of(this)))
                .findFirst();
    }

    /** Whether the watch has come to the time at which the seat can be taken. */
    default boolean open(ShipState ship) {
        Station station = station();
        return station == null || ship.post(station).open(ship.now());
    }
}
