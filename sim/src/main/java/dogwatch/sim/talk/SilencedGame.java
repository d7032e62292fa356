package dogwatch.sim.talk;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import java.util.List;

/** A crew game whose bots cannot be heard, for measuring how much the talk matters. Its rules are unchanged. */
public record SilencedGame<O, A, V>(Game<O, A, V> game) implements Game<O, A, V> {
    @Override
    public GameInfo info() {
        return game.info();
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
        Bot<V, A> bot = game.bot(skill, rng);
        return view -> Lists.without(bot.decide(view), CrewAction.Say.class::isInstance);
    }

    @Override
    public List<A> illegalActions(V view) {
        return game.illegalActions(view);
    }
}
