package dogwatch.fx.games.halfcourt;

import dogwatch.fx.board.Seating;
import dogwatch.fx.instruments.hoops.Face;
import dogwatch.fx.instruments.hoops.Kit;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.games.halfcourt.Charge;
import dogwatch.sim.games.halfcourt.Hooper;
import dogwatch.sim.games.halfcourt.Side;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** How the four, their sides and the people who play them are named and told apart. */
record Lineup(Look look, Seating<?> seating, List<Charge> charges) {
    private static final List<Face> FACES = List.of(Face.MATE, Face.BOSUN, Face.TANAKA, Face.OKAFOR);

    static Face face(Hooper hooper) {
        return FACES.get(Hooper.index(hooper.side(), hooper.post()));
    }

    static Kit kit(Side side) {
        return side == Side.HOME ? Kit.HOME : Kit.AWAY;
    }

    String name(Side side) {
        return look.texts().name("side", side);
    }

    List<Seat> people() {
        return IntStream.range(0, seating.people().size()).mapToObj(Seat::new).toList();
    }

    /** The person who plays them, if one does. */
    Optional<Seat> player(Hooper hooper) {
        return people().stream()
                .filter(seat -> charges.get(seat.index()).side() == hooper.side()
                        && charges.get(seat.index()).posts().contains(hooper.post()))
                .findFirst();
    }

    String tag(Seat seat) {
        return look.text(people().size() > 1 ? "player.number" : "player.you", seat.index() + 1);
    }

    Tone tone(Seat seat) {
        return seating.toneOf(seat);
    }
}
