package dogwatch.sim.games;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameInfo;
import java.util.List;
import java.util.stream.Stream;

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

    /** Gives each repair its title from the ship's text bundle, whose key is {@code repair.REPAIR.TYPE}. */
    protected final List<Repair.Titled> titled(Repair... repairs) {
        return Stream.of(repairs)
                .map(repair -> new Repair.Titled(repair, Message.of("repair." + Keys.of(repair) + "." + info.type())))
                .toList();
    }
}
