package dogwatch.fx.games.halfcourt;

import dogwatch.fx.board.LocalSeats;
import dogwatch.fx.instruments.hoops.PlayerLook;
import dogwatch.fx.instruments.hoops.TeamKit;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.games.halfcourt.CourtPlayer;
import dogwatch.sim.games.halfcourt.SeatControl;
import dogwatch.sim.games.halfcourt.Side;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The names, faces and colours that identify the four players, their sides and the people who control them. */
record PlayerLabels(Look look, LocalSeats<?> seating, List<SeatControl> charges) {
    private static final List<PlayerLook> FACES =
            List.of(PlayerLook.MATE, PlayerLook.BOSUN, PlayerLook.TANAKA, PlayerLook.OKAFOR);

    static PlayerLook face(CourtPlayer courtPlayer) {
        return FACES.get(CourtPlayer.index(courtPlayer.side(), courtPlayer.post()));
    }

    static TeamKit kit(Side side) {
        return side == Side.HOME ? TeamKit.HOME : TeamKit.AWAY;
    }

    String name(Side side) {
        return look.texts().name("side", side);
    }

    List<Seat> people() {
        return IntStream.range(0, seating.people().size()).mapToObj(Seat::new).toList();
    }

    /** Returns the seat of the person who controls the court player, if any does. */
    Optional<Seat> player(CourtPlayer courtPlayer) {
        return people().stream()
                .filter(seat -> charges.get(seat.index()).side() == courtPlayer.side()
                        && charges.get(seat.index()).posts().contains(courtPlayer.post()))
                .findFirst();
    }

    String tag(Seat seat) {
        return look.text(people().size() > 1 ? "player.number" : "player.you", seat.index() + 1);
    }

    Tone tone(Seat seat) {
        return seating.toneOf(seat);
    }
}
