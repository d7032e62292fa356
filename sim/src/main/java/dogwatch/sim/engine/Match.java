package dogwatch.sim.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs one game from start to end, and owns what all games share: time, pause, abort, caps, bots and recording. */
public final class Match<O, A, V> {
    /** No match outlasts a day, whatever its own cap, so replaying an untrusted recording always ends. */
    public static final int MAX_TICKS = Ticks.of(24 * 60 * 60);

    private record SeatedBot<V, A>(Seat seat, Bot<V, A> bot) {}

    private final Game<O, A, V> game;
    private final GameInfo info;
    private final Setup<O> setup;
    private final Play<A, V> play;
    private final List<SeatedBot<V, A>> bots = new ArrayList<>();
    private final List<Recording.Entry<A>> entries = new ArrayList<>();
    private int tick;
    private int moves;
    private boolean paused;
    private @Nullable Ending ending;

    private Match(Game<O, A, V> game, Setup<O> setup) {
        this.game = game;
        this.info = game.info();
        this.setup = setup;
        this.play = game.start(setup, new Rng(setup.seed()).split("board"));
    }

    public static <O, A, V> Match<O, A, V> start(Game<O, A, V> game, Setup<O> setup) {
        Match<O, A, V> match = new Match<>(game, setup);
        match.seatBots();
        return match;
    }

    /** Starts a match without bots, for a replay in which their moves come from the recording. */
    static <O, A, V> Match<O, A, V> withoutBots(Game<O, A, V> game, Setup<O> setup) {
        return new Match<>(game, setup);
    }

    private void seatBots() {
        for (int index = 0; index < setup.seats().size(); index++) {
            if (setup.seats().get(index) instanceof Player.Computer computer && computer.skill() != Skill.IDLE) {
                Rng rng = new Rng(setup.seed()).split("bot " + index);
                bots.add(new SeatedBot<>(new Seat(index), game.bot(computer.skill(), rng)));
            }
        }
    }

    /** Applies the action at once, so that one made before the last step always counts. */
    public Verdict act(Seat seat, A action) {
        if (over()) {
            return Verdict.refuse("match.over");
        }
        if (paused) {
            return Verdict.refuse("match.paused");
        }
        if (seat.index() < 0 || seat.index() >= setup.seats().size()) {
            return Verdict.refuse("match.no_such_seat");
        }
        entries.add(new Recording.Move<>(tick, seat, action));
        moves++;
        Verdict verdict = play.act(seat, action);
        if (info.pacing() == GameInfo.Pacing.TURN_BASED) {
            checkpoint();
        }
        endIfDue();
        return verdict;
    }

    /** Lets the bots move, then advances one tick. Does nothing while paused or after the end. */
    public void step() {
        if (paused) {
            return;
        }
        for (SeatedBot<V, A> seated : bots) {
            if (!over()) {
                seated.bot().decide(play.view(seated.seat())).forEach(action -> act(seated.seat(), action));
            }
        }
        if (over()) {
            return;
        }
        play.tick();
        tick++;
        if (info.pacing() == GameInfo.Pacing.REAL_TIME && tick % Ticks.PER_SECOND == 0) {
            checkpoint();
        }
        endIfDue();
    }

    /** Steps until there is a result, as fast as the machine allows. */
    public Ending runToEnd() {
        paused = false;
        while (ending == null) {
            step();
        }
        return ending;
    }

    public void pause() {
        paused = true;
    }

    public void resume() {
        paused = false;
    }

    public void abort() {
        if (!over()) {
            end(StopReason.ABORT, play.stop(StopReason.ABORT));
        }
    }

    private void endIfDue() {
        Optional<Result> result = play.result();
        int steps = info.pacing() == GameInfo.Pacing.REAL_TIME ? tick : moves;
        if (result.isPresent()) {
            end(StopReason.FINISHED, result.get());
        } else if (setup.timeLimitTicks() > 0 && tick >= setup.timeLimitTicks()) {
            end(StopReason.TIMEOUT, play.stop(StopReason.TIMEOUT));
        } else if (steps >= info.stepCap() || tick >= MAX_TICKS) {
            end(StopReason.CAP, play.stop(StopReason.CAP));
        }
    }

    private void end(StopReason reason, Result result) {
        ending = new Ending(tick, reason, result, digest());
    }

    private void checkpoint() {
        entries.add(new Recording.Checkpoint<>(tick, digest()));
    }

    public String digest() {
        Digest digest = new Digest().add(tick);
        play.digest(digest);
        return digest.hex();
    }

    /**
     * Re-randomises what the seat cannot see. For the conformance checks only, as the match then cannot be replayed.
     */
    public boolean redealSecrets(Seat seat, Rng rng) {
        return play.redealSecrets(seat, rng);
    }

    public V view(Seat seat) {
        return play.view(seat);
    }

    public Game<O, A, V> game() {
        return game;
    }

    public Setup<O> setup() {
        return setup;
    }

    public int tick() {
        return tick;
    }

    public boolean paused() {
        return paused;
    }

    public boolean over() {
        return ending != null;
    }

    public Optional<Ending> ending() {
        return Optional.ofNullable(ending);
    }

    public Recording<O, A> recording() {
        return new Recording<>(setup, entries, tick, ending);
    }
}
