package dogwatch.fx.games.pool;

import dogwatch.sim.engine.Vec;
import dogwatch.styles.art.Art;

/** The position of the pool table on the board, and the drawing layers. */
final class PoolLayout {
    static final int ROOM = 0;
    static final int GUIDES = 1;
    static final int BALLS = 2;
    static final int PEOPLE = 3;
    static final int WORDS = 4;
    static final double UNITS_PER_METRE = 290;

    private static final Vec CORNER = new Vec(86, 178);

    private PoolLayout() {}

    static Vec toBoard(Vec onTable) {
        return CORNER.plus(onTable.times(UNITS_PER_METRE));
    }

    static Vec toTable(Vec onBoard) {
        return onBoard.minus(CORNER).times(1 / UNITS_PER_METRE);
    }

    static Art ball(int number) {
        return Art.of(PoolLayout.class, "ball-" + number);
    }
}
