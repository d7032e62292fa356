package dogwatch.sim.talk;

import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameInfo;

/** A crew game whose usual setup has another number of seats, for having bots play it at that size. Its rules are unchanged. */
public record ResizedGame<O, A, V>(Game<O, A, V> game, int seats) implements GameVariant<O, A, V> {
    @Override
    public GameInfo info() {
        GameInfo usual = game.info();
        return new GameInfo(
                usual.definition(),
                usual.rulesVersion(),
                usual.pacing(),
                new GameInfo.Seats(seats, 0),
                usual.stepCap());
    }
}
