package dogwatch.sim.song;

import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Setup;
import org.jspecify.annotations.Nullable;

/** A game that is played to a song, which the console has the player choose first. */
public interface SongGame<O> {
    O withSong(O options, SongChoice songChoice);

    /** Returns the setup with the chosen song in it, or unchanged if there is none or the game takes none. */
    @SuppressWarnings("unchecked") // a game has one type of options
    static <O> Setup<O> book(Game<O, ?, ?> game, Setup<O> setup, @Nullable SongChoice songChoice) {
        if (songChoice == null || !(game instanceof SongGame<?> band)) {
            return setup;
        }
        O options = ((SongGame<O>) band).withSong(setup.options(), songChoice);
        return new Setup<>(setup.context(), setup.seed(), setup.rulesVersion(), setup.seats(), options);
    }
}
