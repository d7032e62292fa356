package dogwatch.sim.talk;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import java.util.List;

/** A crew game whose usual setup has another number of seats, for having bots play it at that size. Its rules are unchanged. */
public record ResizedGame<O, A, V>(Game<O, A, V> game, int seats) implements Game<O, A, V> {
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

    @Override
    public Class<O> optionsType() {
        return game.optionsType();
    }

    @Override
    public Class<A> actionType() {
        return game.actionType();
    }

    @Override
    public O options(int difficulty) {
        return game.options(difficulty);
    }

    @Override
    public Play<A, V> start(Setup<O> setup, Rng rng) {
        return game.start(setup, rng);
    }

    @Override
    public Bot<V, A> bot(Skill skill, Rng rng) {
        return game.bot(skill, rng);
    }

    @Override
    public List<A> illegalActions(V view) {
        return game.illegalActions(view);
    }
}
