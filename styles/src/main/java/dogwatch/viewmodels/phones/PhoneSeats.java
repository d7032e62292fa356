package dogwatch.viewmodels.phones;

import dogwatch.sim.contract.Station;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.hands.HandId;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How phones can come aboard a ship.
 *
 * @param address the page's address, as in "http://192.168.1.20:7470"
 * @param code the crew's join code; empty if the ship asks for none
 * @param kept the seats that wait for a phone that has gone to sleep
 */
public record PhoneSeats(String address, String code, List<Kept> kept) {
    /** The seats that a phone can take. */
    public static final List<CrewSeat> SEATS = Stream.concat(
                    Stream.of(CrewSeat.of(Station.COMMAND)),
                    Stream.of(HandId.values()).map(CrewSeat.AsHand::new))
            .toList();

    /** A seat, and the player whom it is kept for. */
    public record Kept(CrewSeat seat, String player) {}

    public PhoneSeats {
        kept = List.copyOf(kept);
    }

    public static boolean suits(CrewSeat seat) {
        return seat.station() == null || seat.station() == Station.COMMAND;
    }

    /** Returns what the QR code holds. The code is in the fragment, which a browser never sends to a server. */
    public String link() {
        return address + (code.isEmpty() ? "/" : "/#" + code);
    }

    /** Returns the address as a player would type it. */
    public String typedAddress() {
        return URI.create(address).getAuthority();
    }

    public Optional<String> keptFor(CrewSeat seat) {
        return kept.stream()
                .filter(each -> each.seat().equals(seat))
                .map(Kept::player)
                .findFirst();
    }

    public boolean anyFree(ShipState ship) {
        return SEATS.stream()
                .anyMatch(seat -> seat.player(ship).isEmpty() && keptFor(seat).isEmpty());
    }
}
