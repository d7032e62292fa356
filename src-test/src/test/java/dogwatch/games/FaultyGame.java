package dogwatch.games;

import dogwatch.app.tools.conformance.Conformance.Check;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A game of waiting one second, which breaks the contract in just the way that it is asked to. */
final class FaultyGame implements Game<FaultyGame.Options, FaultyGame.Poke, FaultyGame.View> {
    private static final Message WHY = Message.of("why");

    record Options(int ticks) {}

    record Poke() {}

    record View(List<Integer> ticksSeen, long leaked) {}

    private final Check fault;
    private int matchesStarted;
    private boolean redeals = true;

    FaultyGame(Check fault) {
        this.fault = fault;
    }

    /** It shows its secret, and hides that from the check by only claiming to deal it again. */
    static FaultyGame withAFalseRedeal() {
        FaultyGame game = new FaultyGame(Check.SECRETS_HIDDEN);
        game.redeals = false;
        return game;
    }

    @Override
    public GameInfo info() {
        return GameInfo.stationGame(
                new MiniGameDefinition(
                        "faulty",
                        "",
                        "",
                        Venue.SENSORS,
                        new MiniGameDefinition.DifficultyParams(0, 0, ""),
                        new MiniGameDefinition.Outcomes("", "", "")),
                1);
    }

    @Override
    public Class<Options> optionsType() {
        return Options.class;
    }

    @Override
    public Class<Poke> actionType() {
        return Poke.class;
    }

    @Override
    public Options options(int difficulty) {
        return new Options(fault == Check.TERMINATION ? Integer.MAX_VALUE : Ticks.PER_SECOND);
    }

    @Override
    public Bot<View, Poke> bot(Skill skill, Rng rng) {
        return view -> List.of();
    }

    @Override
    public List<Poke> illegalActions(View view) {
        return List.of(new Poke());
    }

    @Override
    public Play<Poke, View> start(Setup<Options> setup, Rng rng) {
        boolean remembersOtherMatches = Stream.of(Check.DETERMINISM, Check.REPLAY, Check.RESUME, Check.PAUSE)
                .anyMatch(check -> check == fault);
        int carriedOver = remembersOtherMatches ? matchesStarted++ : 0;
        return new Play<>() {
            private final List<Integer> ticks = new ArrayList<>();
            private long secret = rng.nextLong();

            @Override
            public Verdict act(Seat seat, Poke poke) {
                secret += fault == Check.ILLEGAL_ACTIONS_REFUSED ? 1 : 0;
                return Verdict.refuse("why");
            }

            @Override
            public void tick() {
                ticks.add(ticks.size());
            }

            @Override
            public View view(Seat seat) {
                return new View(
                        fault == Check.VIEWS_ARE_SNAPSHOTS ? ticks : List.of(ticks.size()),
                        fault == Check.SECRETS_HIDDEN ? secret : 0);
            }

            @Override
            public Optional<Result> result() {
                return Optional.of(Result.of(Outcome.SUCCESS, 1, WHY))
                        .filter(result -> ticks.size() >= setup.options().ticks());
            }

            @Override
            public Result stop(StopReason why) {
                return why == StopReason.ABORT && fault != Check.ABORT
                        ? Result.aborted()
                        : Result.of(Outcome.PARTIAL, 1, WHY);
            }

            @Override
            public void digest(Digest out) {
                out.add(secret).add(carriedOver);
            }

            @Override
            public boolean redealSecrets(Seat seat, Rng other) {
                secret = redeals ? other.nextLong() : secret;
                return true;
            }
        };
    }
}
