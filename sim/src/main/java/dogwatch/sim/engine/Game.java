package dogwatch.sim.engine;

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

    Play<A, V> start(Setup<O> setup, Rng rng);

    /** Creates a bot of the given skill, which is never {@link Skill#IDLE}. */
    Bot<V, A> bot(Skill skill, Rng rng);

    /** Returns examples of actions that the rules must refuse in this position, for the conformance checks. */
    List<A> illegalActions(V view);
}
