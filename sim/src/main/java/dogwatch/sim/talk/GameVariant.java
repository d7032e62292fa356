package dogwatch.sim.talk;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import java.util.List;

/** A game that is the same as another, except where it overrides a method. */
interface GameVariant<O, A, V> extends Game<O, A, V> {
    Game<O, A, V> game();

    @Override
    default GameInfo info() {
        return game().info();
    }

    @Override
    default Class<O> optionsType() {
        return game().optionsType();
    }

    @Override
    default Class<A> actionType() {
        return game().actionType();
    }

    @Override
    default O options(int difficulty) {
        return game().options(difficulty);
    }

    @Override
    default Play<A, V> start(Setup<O> setup, Rng rng) {
        return game().start(setup, rng);
    }

    @Override
    default Bot<V, A> bot(Skill skill, Rng rng) {
        return game().bot(skill, rng);
    }

    @Override
    default List<A> illegalActions(V view) {
        return game().illegalActions(view);
    }
}
