package dogwatch.app.tools.conformance;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.format.recording.RecordingReader;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Ending;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Replay;
import dogwatch.sim.engine.ReplayException;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** What every game must do, checked through the contract alone. Each check throws {@link Breach} on the first fault. */
public final class Conformance<O, A, V> {
    private static final double HANDICAP = 0.5;

    /** The points at which checks interrupt a match, as fractions of its length. */
    private static final List<Double> MOMENTS = List.of(0.0, 0.3, 0.8);

    /** The checks, by name. */
    public enum Check {
        DETERMINISM,
        REPLAY,
        RESUME,
        TERMINATION,
        ILLEGAL_ACTIONS_REFUSED,
        SECRETS_HIDDEN,
        VIEWS_ARE_SNAPSHOTS,
        ABORT,
        PAUSE
    }

    /** A game has broken the contract. */
    public static final class Breach extends RuntimeException {
        private static final long serialVersionUID = 1;

        Breach(String message) {
            super(message);
        }
    }

    /** What came of a call to {@code redealSecrets} that answered true. */
    private enum Redeal {
        CHANGED_THE_DIGEST,
        CHANGED_NOTHING
    }

    private final Game<O, A, V> game;
    private final Set<Redeal> redeals;
    private final Setup<O> setup;

    private Conformance(Game<O, A, V> game, Setup<O> setup, Set<Redeal> redeals) {
        this.redeals = redeals;
        this.game = game;
        this.setup = setup;
    }

    /** Runs one check on each seed with every bot. The seed also picks the difficulty, and whether modifiers apply. */
    public static <O, A, V> void run(Game<O, A, V> game, Check check, int seeds) {
        Set<Redeal> redeals = EnumSet.noneOf(Redeal.class);
        for (int seed = 0; seed < seeds; seed++) {
            int difficulty = Difficulty.MIN + seed % Difficulty.MAX;
            List<Modifier> modifiers = seed % 2 == 0 ? List.of() : Modifier.allAt(HANDICAP);
            for (Skill skill : Skill.values()) {
                new Conformance<>(
                                game,
                                Setup.practice(game, difficulty, modifiers, seed, new Player.Computer(skill)),
                                redeals)
                        .run(check);
            }
        }
        if (redeals.equals(EnumSet.of(Redeal.CHANGED_NOTHING))) {
            // A view that leaks would pass too, since no secret was ever different.
            throw new Breach(game.info().type()
                    + ": redealSecrets says that it has secrets, but it never changed the match's digest");
        }
    }

    private void run(Check check) {
        switch (check) {
            case DETERMINISM -> require(finished().equals(finished()), "two runs of one setup differ");
            case REPLAY -> replay();
            case RESUME -> interrupted(this::resume);
            case TERMINATION -> termination();
            case ILLEGAL_ACTIONS_REFUSED -> interrupted(this::illegalActions);
            case SECRETS_HIDDEN -> interrupted(this::secrets);
            case VIEWS_ARE_SNAPSHOTS -> interrupted(this::snapshot);
            case ABORT -> interrupted(this::abort);
            case PAUSE -> interrupted(this::pause);
        }
    }

    private Recording<O, A> finished() {
        Match<O, A, V> match = Match.start(game, setup);
        match.runToEnd();
        return match.recording();
    }

    private void interrupted(Consumer<Match<O, A, V>> check) {
        int length = finished().ticks();
        for (double moment : MOMENTS) {
            Match<O, A, V> match = Match.start(game, setup);
            while (match.tick() < (int) (length * moment) && !match.over()) {
                match.step();
            }
            if (!match.over()) {
                check.accept(match);
            }
        }
    }

    private void replay() {
        requireSurvivesAFile(finished());
    }

    private void requireSurvivesAFile(Recording<O, A> recording) {
        try {
            RecordedMatch<?, ?, ?> read = RecordingReader.read(
                    RecordingWriter.write(game, recording), "its recording", new GameRegistry(List.of(game)));
            // A modifier's cause comes back as plain words, so the contexts are compared as they are written.
            Recording<?, ?> back = read.recording();
            require(
                    RecordingWriter.header(back.setup()).equals(RecordingWriter.header(recording.setup()))
                            && back.setup().options().equals(recording.setup().options())
                            && back.entries().equals(recording.entries())
                            && Objects.equals(back.ending(), recording.ending()),
                    "its recording reads back differently");
        } catch (UserError e) {
            throw breach(String.valueOf(e.getMessage()));
        }
    }

    private void resume(Match<O, A, V> match) {
        try {
            Match<O, A, V> resumed = Replay.resume(game, match.recording());
            require(resumed.view(Seat.FIRST).equals(match.view(Seat.FIRST)), "a resumed match looks different");
            require(resumed.runToEnd().equals(match.runToEnd()), "a resumed match ends differently");
        } catch (ReplayException e) {
            throw breach("it does not resume: " + ErrorText.say(e.problem()));
        }
    }

    private void termination() {
        Ending ending = requireNonNull(finished().ending());
        require(ending.reason() != StopReason.CAP, "it ran into its step cap");
        require(ending.result().outcome() != Outcome.ABORT, "it aborted by itself");
    }

    private void illegalActions(Match<O, A, V> match) {
        List<A> illegal = game.illegalActions(match.view(Seat.FIRST));
        require(!illegal.isEmpty(), "it offers no illegal action to try");
        for (A action : illegal) {
            String before = match.digest();
            Verdict verdict = match.act(Seat.FIRST, action);
            require(!verdict.accepted(), "it accepted " + action);
            require(
                    verdict instanceof Verdict.Wasted || match.digest().equals(before),
                    "refusing " + action + " changed the match");
        }
    }

    private void secrets(Match<O, A, V> match) {
        for (int index = 0; index < setup.seats().size(); index++) {
            Seat seat = new Seat(index);
            V before = match.view(seat);
            String digest = match.digest();
            if (match.redealSecrets(seat, new Rng(setup.seed()).split("redeal"))) {
                redeals.add(match.digest().equals(digest) ? Redeal.CHANGED_NOTHING : Redeal.CHANGED_THE_DIGEST);
            }
            require(match.view(seat).equals(before), "the view of seat " + index + " shows something secret");
        }
    }

    private void snapshot(Match<O, A, V> match) {
        V view = match.view(Seat.FIRST);
        String then = view.toString();
        String digest = match.digest();
        require(
                match.view(Seat.FIRST).equals(view) && match.digest().equals(digest),
                "taking a view changed the match");
        match.runToEnd();
        require(view.toString().equals(then), "a view changed after it was handed out");
    }

    private void abort(Match<O, A, V> match) {
        int tick = match.tick();
        match.abort();
        match.step();
        require(match.ending().orElseThrow().result().outcome() == Outcome.ABORT, "an abort gave another outcome");
        require(match.tick() == tick, "it ran on after an abort");
        requireSurvivesAFile(match.recording());
    }

    private void pause(Match<O, A, V> match) {
        String before = match.digest();
        match.pause();
        for (int tick = 0; tick < Ticks.PER_SECOND; tick++) {
            match.step();
        }
        require(match.digest().equals(before), "it moved while paused");
        match.runToEnd();
        require(match.recording().equals(finished()), "a pause changed how it went");
    }

    private void require(boolean holds, String fault) {
        if (!holds) {
            throw breach(fault);
        }
    }

    private Breach breach(String fault) {
        return new Breach(game.info().type() + ": " + fault + " (difficulty "
                + setup.context().difficulty() + ", seed " + setup.seed() + ", "
                + setup.seats().get(0) + ")");
    }
}
