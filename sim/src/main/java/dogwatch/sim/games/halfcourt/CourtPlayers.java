package dogwatch.sim.games.halfcourt;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The four players, and the rules for what they do to each other away from the ball. */
final class CourtPlayers {
    /** The grips compare two players' claims to a loose ball. Luck and position only decide between equals. */
    private static final double STANDING_GRIP = 2;

    private static final double DODGING_GRIP = 1;
    private static final double JUMPING_GRIP = 1.5;
    private static final double LUCK = 0.4;
    private static final double INSIDE_POSITION = 0.1;

    private List<CourtPlayer> hoopers = Stream.of(Side.values())
            .flatMap(side ->
                    Stream.of(CourtSpot.values()).map(courtSpot -> new CourtPlayer(side, courtSpot, Move.STAND, 0)))
            .toList();

    /** Returns all four players. The list is immutable, so a view may hold it. */
    List<CourtPlayer> all() {
        return hoopers;
    }

    CourtPlayer get(Side side, CourtSpot courtSpot) {
        return hoopers.get(CourtPlayer.index(side, courtSpot));
    }

    void start(CourtPlayer courtPlayer, Move move, int tick) {
        hoopers = with(courtPlayer.doing(move, tick));
    }

    /** Returns all four players, with one of them replaced. */
    List<CourtPlayer> with(CourtPlayer changed) {
        List<CourtPlayer> next = new ArrayList<>(hoopers);
        next.set(CourtPlayer.index(changed.side(), changed.post()), changed);
        return List.copyOf(next);
    }

    /** Ends the moves that have run their course. A shove staggers a jumper, and a dodge staggers a shover. */
    void tick(int tick, Consumer<CourtEvent> calls) {
        for (CourtPlayer courtPlayer : hoopers) {
            CourtPlayer opposite = get(courtPlayer.side().other(), courtPlayer.post());
            if (courtPlayer.move() != Move.STAND
                    && tick - courtPlayer.since() >= courtPlayer.move().ticks()) {
                start(courtPlayer, Move.STAND, tick);
            } else if (courtPlayer.live(Move.SHOVE, tick) && opposite.live(Move.DODGE, tick)) {
                start(courtPlayer, Move.STAGGER, tick);
                calls.accept(new CourtEvent(CourtEvent.Type.DODGE, opposite.side(), opposite.post()));
            } else if (courtPlayer.live(Move.SHOVE, tick) && opposite.live(Move.REBOUND, tick)) {
                start(opposite, Move.STAGGER, tick);
                calls.accept(new CourtEvent(CourtEvent.Type.SHOVE, courtPlayer.side(), courtPlayer.post()));
            }
        }
    }

    /** Returns the side that wins a loose ball at a spot. */
    Side rebounder(CourtSpot courtSpot, Side defence, int tick, Rng rng) {
        double edge =
                grip(get(defence, courtSpot), tick) - grip(get(defence.other(), courtSpot), tick) + INSIDE_POSITION;
        return edge > rng.between(-LUCK, LUCK) ? defence : defence.other();
    }

    private static double grip(CourtPlayer courtPlayer, int tick) {
        return switch (courtPlayer.move()) {
            case STAGGER -> 0;
            case DODGE -> DODGING_GRIP;
            default -> STANDING_GRIP + JUMPING_GRIP * courtPlayer.height(tick);
        };
    }

    void digest(Digest out) {
        hoopers.forEach(courtPlayer -> out.add(courtPlayer.move()).add(courtPlayer.since()));
    }
}
