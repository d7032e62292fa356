package dogwatch.sim.engine;

import dogwatch.sim.contract.Message;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** Feeds a recording's moves to a fresh match: to check it, to watch it, or to carry on from where it stops. */
public final class Replay<O, A, V> {
    private final Recording<O, A> recording;
    private final Match<O, A, V> match;
    private final Deque<Recording.Move<A>> moves = new ArrayDeque<>();

    private Replay(Recording<O, A> recording, Match<O, A, V> match, Predicate<Seat> fromRecording) {
        this.recording = recording;
        this.match = match;
        for (Recording.Entry<A> entry : recording.entries()) {
            if (entry instanceof Recording.Move<A> move && fromRecording.test(move.seat())) {
                moves.add(move);
            }
        }
    }

    /** Creates a replay to step through tick by tick. */
    public static <O, A, V> Replay<O, A, V> of(Game<O, A, V> game, Recording<O, A> recording) {
        return new Replay<>(recording, Match.withoutBots(game, recording.setup()), seat -> true);
    }

    /** Replays the moves and returns the ending. Throws if the recording is unfinished or claims anything different. */
    public static <O, A, V> Ending verify(Game<O, A, V> game, Recording<O, A> recording) {
        return of(game, recording)
                .runChecked()
                .ending()
                .orElseThrow(() -> new ReplayException(recording.ticks(), Message.of("replay.stops_early")));
    }

    /** Returns the match, paused, where the recording left it. Bots rerun from their seeds to rebuild their state. */
    public static <O, A, V> Match<O, A, V> resume(Game<O, A, V> game, Recording<O, A> recording) {
        List<Player> seats = recording.setup().seats();
        Predicate<Seat> human = seat -> seat.index() >= 0
                && seat.index() < seats.size()
                && !(seats.get(seat.index()) instanceof Player.Computer);
        Match<O, A, V> match = new Replay<>(recording, Match.start(game, recording.setup()), human).runChecked();
        match.pause();
        return match;
    }

    public Match<O, A, V> match() {
        return match;
    }

    /** Plays one tick, and returns whether there is more to play. */
    public boolean step() {
        while (!moves.isEmpty() && moves.getFirst().tick() <= match.tick()) {
            Recording.Move<A> move = moves.removeFirst();
            match.act(move.seat(), move.action());
        }
        if (match.tick() < recording.ticks()) {
            match.step();
            return !match.over();
        }
        finish();
        return false;
    }

    private void finish() {
        Ending claimed = recording.ending();
        if (claimed != null && claimed.reason() == StopReason.ABORT) {
            match.abort();
        } else if (claimed != null) {
            // A bot makes its winning move inside a step, so one more step is needed.
            match.step();
        }
    }

    /** Plays to the end of the recording, and returns the match. */
    public Match<O, A, V> toTheEnd() {
        boolean more = true;
        while (more) {
            more = step();
        }
        return match;
    }

    private Match<O, A, V> runChecked() {
        compareWith(toTheEnd().recording());
        return match;
    }

    private void compareWith(Recording<O, A> actual) {
        Iterator<Recording.Entry<A>> derived = actual.entries().iterator();
        for (Recording.Entry<A> claimed : recording.entries()) {
            if (!derived.hasNext()) {
                throw differsAt(actual.ticks());
            }
            Recording.Entry<A> entry = derived.next();
            if (!entry.equals(claimed)) {
                throw differsAt(Math.min(entry.tick(), claimed.tick()));
            }
        }
        if (derived.hasNext()) {
            throw differsAt(derived.next().tick());
        }
        if (actual.ticks() != recording.ticks() || !Objects.equals(actual.ending(), recording.ending())) {
            throw new ReplayException(actual.ticks(), Message.of("replay.other_result"));
        }
    }

    private static ReplayException differsAt(int tick) {
        return new ReplayException(tick, Message.of("replay.differs", tick));
    }
}
