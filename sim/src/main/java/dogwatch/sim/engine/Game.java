package dogwatch.sim.engine;

import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.RepairGame;
import java.util.List;

/**
 * A game's rules and bots, found through {@link java.util.ServiceLoader}.
 *
 * @param <O> a record of options and tuning numbers, stored with every recording
 * @param <A> a sealed interface of records, one for each action
 * @param <V> an immutable record of what one seat can see
 */
public interface Game<O, A, V> {
    GameInfo info();

    Class<O> optionsType();

    Class<A> actionType();

    O options(int difficulty);

    /** Returns the repairs that this game suits. With none, it is played only where a scenario or a game master names it. */
    default List<Repair.Titled> repairs() {
        return List.of();
    }

    /** Returns the systems whose damage makes this repair game harder. With none, it feels damage to the system that it repairs. */
    default List<RepairGame.Weakness> weaknesses() {
        return List.of();
    }

    Play<A, V> start(Setup<O> setup, Rng rng);

    /** Creates a bot of the given skill, which is never {@link Skill#IDLE}. */
    Bot<V, A> bot(Skill skill, Rng rng);

    /** Returns examples of actions that the rules must refuse in this position, for the conformance checks. */
    List<A> illegalActions(V view);
}
