package dogwatch.net;

import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;

/** Finished matches, with an expert bot's moves made in a person's seat. */
public final class Plays {
    private Plays() {}

    /** Runs the step after each of the bot's turns. */
    public static <O, A, V> Match<O, A, V> toTheEnd(Match<O, A, V> match, Runnable step) {
        Bot<V, A> bot = match.game().bot(Skill.EXPERT, new Rng(1));
        while (!match.over()) {
            bot.decide(match.view(Seat.FIRST)).forEach(action -> match.act(Seat.FIRST, action));
            step.run();
        }
        return match;
    }

    public static Recording<?, ?> won(Match<?, ?, ?> match) {
        match.resume();
        return toTheEnd(match, match::step).recording();
    }

    /** The text of a recording on that board. */
    static <O> String won(Game<O, ?, ?> game, MiniGameContext context, long seed) {
        return RecordingWriter.write(game, won(Match.start(game, Setup.of(game, context, seed, Player.HUMAN))));
    }
}
