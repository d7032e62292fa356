package dogwatch.app.plugins;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;

/**
 * Wraps a plug-in's game for the rest of Dogwatch. Its description is read once, on loading. Anything that its rules or
 * bots throw later, errors and nulls included, becomes a {@link PluginFault} that names the jar.
 */
final class PluginGame<O, A, V> implements Game<O, A, V> {
    private final Game<O, A, V> game;
    private final PluginJar jar;
    private final PluginReports reports;
    private final GameInfo info;
    private final Class<O> optionsType;
    private final Class<A> actionType;
    private final List<O> options;
    private final List<Repair.Titled> repairs;
    private final AtomicBoolean reported = new AtomicBoolean();

    PluginGame(Game<O, A, V> game, PluginJar jar, PluginReports reports) {
        this.game = game;
        this.jar = jar;
        this.reports = reports;
        info = UnusablePluginException.callChecked("info()", game::info);
        DefinitionCheck.check(info);
        repairs = UnusablePluginException.callChecked("repairs()", () -> List.copyOf(game.repairs()));
        DefinitionCheck.check(repairs);
        optionsType = UnusablePluginException.callChecked("optionsType()", game::optionsType);
        actionType = UnusablePluginException.callChecked("actionType()", game::actionType);
        UnusablePluginException.unless(optionsType.isRecord(), ErrorText.say("plugin_game.options_are_not"));
        UnusablePluginException.unless(
                actionType.isInterface() && actionType.isSealed(), ErrorText.say("plugin_game.actions_are_not"));
        options = IntStream.rangeClosed(Difficulty.MIN, Difficulty.MAX)
                .<O>mapToObj(level -> UnusablePluginException.callChecked("options()", () -> game.options(level)))
                .toList();
        // A trial start finds errors that would otherwise fail every task, such as a missing class that the rules use.
        Setup<O> setup = Setup.practice(this, Difficulty.MIN, List.of(), 0, Player.HUMAN);
        UnusablePluginException.callChecked(
                ErrorText.say("plugin_game.writing_options"), () -> RecordingWriter.header(setup));
        UnusablePluginException.callChecked("start()", () -> game.start(setup, new Rng(0)));
    }

    PluginJar jar() {
        return jar;
    }

    boolean isA(Class<?> type) {
        return type.isInstance(game);
    }

    PluginProblem skip(String cause) {
        PluginProblem problem = new PluginProblem(jar.getName(), info.type(), cause);
        reports.skipped(problem);
        return problem;
    }

    @Override
    public GameInfo info() {
        return info;
    }

    @Override
    public Class<O> optionsType() {
        return optionsType;
    }

    @Override
    public Class<A> actionType() {
        return actionType;
    }

    @Override
    public O options(int difficulty) {
        return options.get(Difficulty.check(difficulty) - Difficulty.MIN);
    }

    @Override
    public List<Repair.Titled> repairs() {
        return repairs;
    }

    @Override
    public Play<A, V> start(Setup<O> setup, Rng rng) {
        return new GuardedPlay(ask("start()", () -> game.start(setup, rng)));
    }

    @Override
    public Bot<V, A> bot(Skill skill, Rng rng) {
        Bot<V, A> bot = ask("bot()", () -> game.bot(skill, rng));
        return view -> ask(ErrorText.say("plugin_game.bot"), () -> List.copyOf(bot.decide(view)));
    }

    @Override
    public List<A> illegalActions(V view) {
        return ask("illegalActions()", () -> game.illegalActions(view));
    }

    private <T> T ask(String step, Callable<T> code) {
        try {
            return UnusablePluginException.callChecked(step, code);
        } catch (UnusablePluginException unusablePluginException) {
            PluginFault fault = new PluginFault(
                    new PluginProblem(jar.getName(), info.type(), unusablePluginException.words()),
                    unusablePluginException);
            if (!reported.getAndSet(true)) {
                reports.failed(fault);
            }
            throw fault;
        }
    }

    private void run(String step, Runnable code) {
        ask(step, Executors.callable(code, true));
    }

    /** Validates a result. The ship would refuse an invalid one too, but could not name the plug-in. */
    private static Result checked(Result result) {
        UnusablePluginException.unless(
                result.outcome() != null && result.reason() != null, ErrorText.say("plugin_game.result_no_outcome"));
        for (SideEffect effect : result.sideEffects()) {
            boolean aimed = switch (effect.type()) {
                case ADJUST_VALUE ->
                    Keys.parse(SystemId.class, String.valueOf(effect.target())).isPresent();
                case ADJUST_GLITCH -> effect.target() == null;
            };
            UnusablePluginException.unless(
                    aimed && Double.isFinite(effect.value()) && effect.description() != null,
                    ErrorText.say("plugin_game.result_side_effect"));
        }
        return result;
    }

    private final class GuardedPlay implements Play<A, V> {
        private final Play<A, V> play;

        GuardedPlay(Play<A, V> play) {
            this.play = play;
        }

        @Override
        public Verdict act(Seat seat, A action) {
            return ask("act()", () -> play.act(seat, action));
        }

        @Override
        public void tick() {
            run("tick()", play::tick);
        }

        @Override
        public V view(Seat seat) {
            return ask("view()", () -> play.view(seat));
        }

        @Override
        public Optional<Result> result() {
            return ask("result()", () -> play.result().map(PluginGame::checked));
        }

        @Override
        public Result stop(StopReason why) {
            return ask("stop()", () -> checked(play.stop(why)));
        }

        @Override
        public void digest(Digest out) {
            run("digest()", () -> play.digest(out));
        }

        @Override
        public boolean redealSecrets(Seat seat, Rng rng) {
            return ask("redealSecrets()", () -> play.redealSecrets(seat, rng));
        }
    }
}
