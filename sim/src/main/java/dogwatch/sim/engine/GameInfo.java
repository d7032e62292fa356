package dogwatch.sim.engine;

import dogwatch.sim.contract.MiniGameDefinition;

/**
 * What the match runner needs to know about a game.
 *
 * @param rulesVersion raised when a change would alter a recording; the rules keep the older behaviour for older setups
 * @param stepCap the most ticks (real time) or actions (turn based) that a match may take
 */
public record GameInfo(MiniGameDefinition definition, int rulesVersion, Pacing pacing, Seats seats, int stepCap) {
    private static final int STATION_GAME_CAP = Ticks.of(120);

    /** How a game advances. A real-time game is fingerprinted every second, a turn-based one after every action. */
    public enum Pacing {
        REAL_TIME,
        TURN_BASED
    }

    /** The usual numbers of players and opponents in a match. */
    public record Seats(int players, int opponents) {}

    /** Returns the information for a short real-time game for one player. */
    public static GameInfo stationGame(MiniGameDefinition definition, int rulesVersion) {
        return new GameInfo(definition, rulesVersion, Pacing.REAL_TIME, new Seats(1, 0), STATION_GAME_CAP);
    }

    public String type() {
        return definition.type();
    }
}
