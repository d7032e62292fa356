package dogwatch.app.format.recording;

import dogwatch.sim.engine.Ending;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Replay;

/** A recording together with the game that it belongs to. */
public record RecordedMatch<O, A, V>(Game<O, A, V> game, Recording<O, A> recording) {
    public Replay<O, A, V> replay() {
        return Replay.of(game, recording);
    }

    public boolean underWay() {
        return recording.ticks() > 0 || !recording.entries().isEmpty();
    }

    /** Starts a new match with the same setup. */
    public Match<O, A, V> start() {
        return Match.start(game, recording.setup());
    }

    /** Returns the match at the point where the recording stops, paused. */
    public Match<O, A, V> resume() {
        return Replay.resume(game, recording);
    }

    public Ending verify() {
        return Replay.verify(game, recording);
    }
}
