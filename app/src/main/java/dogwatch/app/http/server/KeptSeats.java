package dogwatch.app.http.server;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.ErrorText;
import dogwatch.app.http.wire.ApiError;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.phones.PhoneSeats;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The seats and names that wait for phones which have gone silent, as a phone does whenever its screen sleeps. */
final class KeptSeats {
    /** How long after a phone was last heard its seat is kept. */
    static final long KEPT_MILLIS = 120_000;

    private record Entry(@Nullable String tokenId, CrewSeat seat, long until) {}

    private final LongSupplier millis;
    private final Map<String, Entry> byPlayer = new LinkedHashMap<>();

    KeptSeats(LongSupplier millis) {
        this.millis = millis;
    }

    synchronized void keep(String player, @Nullable String tokenId, CrewSeat seat, long heardAt) {
        byPlayer.put(player, new Entry(tokenId, seat, heardAt + KEPT_MILLIS));
    }

    synchronized void release(String player) {
        byPlayer.remove(player);
    }

    /** Releases the seats whose time is up, and returns their players. */
    synchronized List<String> expire() {
        List<String> late = Lists.without(List.copyOf(byPlayer.keySet()), player -> secondsLeft(player) > 0);
        late.forEach(byPlayer::remove);
        return late;
    }

    synchronized List<PhoneSeats.Kept> all() {
        return byPlayer.entrySet().stream()
                .map(entry -> new PhoneSeats.Kept(entry.getValue().seat(), entry.getKey()))
                .toList();
    }

    /** Refuses a name that is kept for a phone with another token. */
    synchronized void refuseIfKept(String name, @Nullable String tokenId) {
        Entry entry = byPlayer.get(name);
        if (entry != null && !Objects.equals(entry.tokenId(), tokenId)) {
            throw new ApiError(ApiError.CONFLICT, ErrorText.say("kept_seats.name", name, timeLeft(name)));
        }
    }

    /** Returns the command by which a player takes a seat, or refuses if it is kept for someone else. A request for any hand gets one that is not. */
    synchronized CrewCommand claim(CrewSeat wanted, String player, ShipState ship) {
        boolean anyHand = wanted.station() == null && wanted.hand() == null;
        List<CrewSeat> free = anyHand && ship.hands().ofPlayer(player).isEmpty()
                ? Lists.without(
                        PhoneSeats.SEATS,
                        seat -> seat.hand() == null || seat.player(ship).isPresent())
                : List.of(wanted);
        CrewSeat seat = free.stream()
                .min(Comparator.comparing(each -> keeperOf(each, player).isPresent()))
                .orElse(wanted);
        keeperOf(seat, player).ifPresent(keeper -> {
            throw new ApiError(ApiError.CONFLICT, ErrorText.say("kept_seats.seat", keeper, timeLeft(keeper)));
        });
        return seat.takenBy(player);
    }

    private Optional<String> keeperOf(CrewSeat seat, String asker) {
        return all().stream()
                .filter(kept -> kept.seat().equals(seat) && !kept.player().equals(asker))
                .map(PhoneSeats.Kept::player)
                .findFirst();
    }

    private long secondsLeft(String player) {
        return ShipTime.secondsLeft(requireNonNull(byPlayer.get(player)).until() - millis.getAsLong());
    }

    private String timeLeft(String player) {
        return Texts.clock(Math.max(0, secondsLeft(player)));
    }
}
