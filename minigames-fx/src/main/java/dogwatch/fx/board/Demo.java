package dogwatch.fx.board;

import dogwatch.sim.engine.Skill;
import dogwatch.styles.input.KeyControl;
import java.util.List;

/** How a game's briefing shows it being played. A bot plays a short stretch of a real match on the real board. */
public interface Demo<A, V> {

    /** The stretch of a match that is shown, over and over. Choose a seed on which every step can be seen. */
    record Clip(int difficulty, long seed, Skill skill, double fromSeconds, double toSeconds) {}

    Clip clip();

    /** Returns the text keys of the two to four short captions that explain the game, in order. */
    List<String> steps();

    /** Returns the index of the step that the view shows. */
    int stepAt(V view);

    /** Returns the keys that a person would press to make the bot's move. They light up for a moment. */
    List<KeyControl> keysFor(V before, A action);

    /** Returns the keys that a person would be holding down. They stay lit. */
    default List<KeyControl> keysHeld(V view) {
        return List.of();
    }
}
