package dogwatch.sim.games;

import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameInfo;

/** The part of {@link Game} that is the same for every game that ships with Dogwatch. */
public abstract class BuiltInGame<O, A, V> implements Game<O, A, V> {
    private final GameInfo info;
    private final Class<O> optionsType;
    private final Class<A> actionType;

    protected BuiltInGame(GameInfo info, Class<O> optionsType, Class<A> actionType) {
        this.info = info;
        this.optionsType = optionsType;
        this.actionType = actionType;
    }

    @Override
    public final GameInfo info() {
        return info;
    }

    @Override
    public final Class<O> optionsType() {
        return optionsType;
    }

    @Override
    public final Class<A> actionType() {
        return actionType;
    }
}
