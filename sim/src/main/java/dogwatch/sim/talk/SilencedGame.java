package dogwatch.sim.talk;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;

/** A crew game whose bots cannot be heard, for measuring how much the talk matters. Its rules are unchanged. */
public record SilencedGame<O, A, V>(Game<O, A, V> game) implements GameVariant<O, A, V> {

    @Override
    public Bot<V, A> bot(Skill skill, Rng rng) {
        Bot<V, A> bot = game.bot(skill, rng);
        return view -> Lists.without(bot.decide(view), CrewAction.Say.class::isInstance);
    }
}
