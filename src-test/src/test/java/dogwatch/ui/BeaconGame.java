package dogwatch.ui;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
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
import java.util.List;
import java.util.Optional;

/** A game that exists only in tests: hold the lamp on for a second. */
public final class BeaconGame implements Game<BeaconGame.Options, BeaconGame.Action, BeaconGame.View> {
    public static final String TYPE = "beacon";
    public static final int TIME_LIMIT = 10;

    public record Options(int ticksNeeded) {}

    public sealed interface Action {}

    public record Lamp(boolean on) implements Action {}

    /** Ends the match at once with the given outcome. */
    public record Declare(Outcome outcome, List<SideEffect> sideEffects) implements Action {}

    /** Makes the next tick throw. */
    public record Sabotage() implements Action {}

    public record View(boolean on, int ticksLit) {}

    @Override
    public GameInfo info() {
        return GameInfo.stationGame(
                new MiniGameDefinition(
                        TYPE,
                        "Beacon",
                        "Light the lamp",
                        Venue.SENSORS,
                        new MiniGameDefinition.DifficultyParams(TIME_LIMIT, 0, "None"),
                        new MiniGameDefinition.Outcomes("Seen", "Glimpsed", "Dark")),
                1);
    }

    @Override
    public Class<Options> optionsType() {
        return Options.class;
    }

    @Override
    public Class<Action> actionType() {
        return Action.class;
    }

    @Override
    public Options options(int difficulty) {
        return new Options(Ticks.PER_SECOND);
    }

    @Override
    public Play<Action, View> start(Setup<Options> setup, Rng rng) {
        return new Beacon(setup.options());
    }

    @Override
    public Bot<View, Action> bot(Skill skill, Rng rng) {
        return view -> view.on() ? List.of() : List.of(new Lamp(true));
    }

    @Override
    public List<Action> illegalActions(View view) {
        return List.of(new Lamp(view.on()));
    }

    private static final class Beacon implements Play<Action, View> {
        private static final Message REASON = Message.of("goal");

        private final Options options;
        private Result declared;
        private boolean on;
        private boolean sabotaged;
        private int ticksLit;

        Beacon(Options options) {
            this.options = options;
        }

        @Override
        public Verdict act(Seat seat, Action action) {
            if (action instanceof Lamp lamp) {
                if (lamp.on() == on) {
                    return Verdict.refuse("goal");
                }
                on = lamp.on();
            } else if (action instanceof Declare declare) {
                declared = new Result(declare.outcome(), 500, declare.sideEffects(), REASON, null);
            } else {
                sabotaged = true;
            }
            return Verdict.accept();
        }

        @Override
        public void tick() {
            if (sabotaged) {
                throw new IllegalStateException("the lamp blew");
            }
            ticksLit += on ? 1 : 0;
        }

        @Override
        public View view(Seat seat) {
            return new View(on, ticksLit);
        }

        @Override
        public Optional<Result> result() {
            return ticksLit >= options.ticksNeeded()
                    ? Optional.of(Result.graded(Outcome.SUCCESS, 1, REASON))
                    : Optional.ofNullable(declared);
        }

        @Override
        public Result stop(StopReason why) {
            return why == StopReason.ABORT ? Result.aborted() : Result.of(Outcome.FAILURE, 0, REASON);
        }

        @Override
        public void digest(Digest out) {
            out.add(on).add(ticksLit);
        }

        @Override
        public boolean redealSecrets(Seat seat, Rng rng) {
            return false;
        }
    }
}
