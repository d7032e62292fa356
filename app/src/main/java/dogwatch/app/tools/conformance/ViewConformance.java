package dogwatch.app.tools.conformance;

import dogwatch.app.plugins.CheckResult;
import dogwatch.app.plugins.PluginProblem;
import dogwatch.app.plugins.Plugins;
import dogwatch.app.plugins.UnusablePluginException;
import dogwatch.app.tools.ScriptedConsole;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.fx.overlay.MatchRequest;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.fx.overlay.ResultHandler;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.Ending;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.SteppedClock;
import dogwatch.styles.text.Texts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** Checks a plug-in's view in a headless console. */
public final class ViewConformance {
    private static final int WIDTH = 1366;
    private static final int HEIGHT = 768;
    private static final int TEXT_SEEDS = 10;

    /** The extra frames allowed for the count-in and the pause before the result card. */
    private static final int SPARE_FRAMES = Ticks.of(30);

    private static final int FRAMES_BETWEEN_INPUTS = 5;
    private static final Set<KeyControl> OVERLAYS_KEYS =
            Set.of(KeyControl.BACK, KeyControl.PAUSE, KeyControl.FULL_SCREEN, KeyControl.MANUAL);

    private final Game<?, ?, ?> game;
    private final ScriptedConsole scripted;
    private final SteppedClock clock;
    private final AtomicReference<@Nullable Throwable> crash = new AtomicReference<>();

    private ViewConformance(Game<?, ?, ?> game, ScriptedConsole scripted, SteppedClock clock) {
        this.game = game;
        this.scripted = scripted;
        this.clock = clock;
    }

    /** Checks the view of each plug-in game. Call it once per process. */
    public static void run(Plugins plugins, Consumer<CheckResult> found) {
        FxThread.startHeadless(WIDTH, HEIGHT);
        for (Game<?, ?, ?> game : plugins.added()) {
            SteppedClock clock = new SteppedClock();
            // Each game gets its own console, so that its missing text or broken art is not blamed on another.
            try (ScriptedConsole scripted = new ScriptedConsole(plugins.games(), () -> clock, WIDTH, HEIGHT)) {
                new ViewConformance(game, scripted, clock).check(found);
            }
        }
    }

    private void check(Consumer<CheckResult> found) {
        String type = game.info().type();
        Optional<PluginProblem> skipped = scripted.skipped().stream()
                .filter(problem -> type.equals(problem.game()))
                .findFirst();
        found.accept(new CheckResult(
                type,
                "view_loads",
                skipped.isEmpty(),
                skipped.map(PluginProblem::cause).orElse(null)));
        if (skipped.isPresent()) {
            return;
        }
        // Catch failures in rendering art, which happens on a thread of its own.
        Thread.UncaughtExceptionHandler usual = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> crash.compareAndSet(null, failure));
        found.accept(CheckResult.of(type, "view_plays", this::playsBotsMatches));
        found.accept(CheckResult.of(type, "view_takes_input", this::takesInput));
        found.accept(CheckResult.of(type, "view_texts", this::hasEveryText));
        Thread.setDefaultUncaughtExceptionHandler(usual);
    }

    private void playsBotsMatches() {
        play(Simulation.of(Difficulty.MIN, List.of(), Skill.EXPERT, 1));
        play(Simulation.of(Difficulty.MAX, Modifier.allAt(1), Skill.NOVICE, 1));
    }

    private void play(Simulation bots) {
        Ending unseen = bots.match(game, 0).runToEnd();
        Match<?, ?, ?> match = bots.match(game, 0);
        withOpenMatch(match, () -> {
            for (int frame = 0; frame < unseen.tick() + SPARE_FRAMES && awaitsResult(); frame += Ticks.PER_SECOND) {
                FxThread.run(() -> clock.step(Ticks.PER_SECOND));
            }
        });
        if (!match.ending().equals(Optional.of(unseen))) {
            throw new UnusablePluginException("a bot's match ends differently on the screen");
        }
    }

    /** Tries every input. If a match ends first, the remaining inputs go to a new match. */
    private void takesInput() {
        Deque<Runnable> inputs = everyInput();
        while (!inputs.isEmpty()) {
            int before = inputs.size();
            withOpenMatch(
                    practice(game),
                    () -> FxThread.run(() -> {
                        for (int frame = 0; frame < SPARE_FRAMES && !playing(); frame++) {
                            clock.step(1);
                        }
                        while (playing() && !inputs.isEmpty()) {
                            inputs.removeFirst().run();
                            clock.step(FRAMES_BETWEEN_INPUTS);
                        }
                    }));
            if (inputs.size() == before) {
                throw new UnusablePluginException("a person's match is over before it takes any input");
            }
        }
    }

    private Deque<Runnable> everyInput() {
        Deque<Runnable> inputs = new ArrayDeque<>();
        for (KeyControl control : KeyControl.values()) {
            if (!OVERLAYS_KEYS.contains(control)) {
                inputs.add(() -> scripted.fireKey(KeyEvent.KEY_PRESSED, control));
                inputs.add(() -> scripted.fireKey(KeyEvent.KEY_RELEASED, control));
            }
        }
        // Try one point on the board and one outside it.
        for (Point2D place : List.of(new Point2D(WIDTH / 2.0, HEIGHT / 2.0), Point2D.ZERO)) {
            Stream.of(
                            MouseEvent.MOUSE_MOVED,
                            MouseEvent.MOUSE_PRESSED,
                            MouseEvent.MOUSE_DRAGGED,
                            MouseEvent.MOUSE_RELEASED)
                    .forEach(gesture -> inputs.add(() -> scripted.fireMouse("board", gesture, place)));
        }
        return inputs;
    }

    private static <O, A, V> Match<O, A, V> practice(Game<O, A, V> game) {
        return Match.start(game, Setup.practice(game, Difficulty.MIN, List.of(), 1, Player.HUMAN));
    }

    private boolean playing() {
        return scripted.phase().equals(Optional.of(OverlayPhase.PLAYING));
    }

    /** Opens the match, goes past its briefing, and closes it once the work is done. */
    private void withOpenMatch(Match<?, ?, ?> match, Runnable work) {
        Overlay overlay = scripted.get(Overlay.class);
        ResultHandler resultHandler = exit -> {
            if (exit instanceof ResultHandler.Exit.Crashed crashed) {
                crash.compareAndSet(null, crashed.cause());
            }
        };
        FxThread.run(() -> {
            overlay.open(
                    MatchRequest.of(match, MatchRequest.Purpose.PRACTICE, "", List.of(), resultHandler), new Pane());
            clock.step(2);
        });
        if (FxThread.call(scripted::phase).isPresent()) {
            scripted.press("begin");
            work.run();
        }
        scripted.settle();
        FxThread.run(overlay::close);
        Throwable thrown = crash.getAndSet(null);
        if (thrown != null) {
            throw UnusablePluginException.of("its view", thrown);
        }
    }

    private boolean awaitsResult() {
        return FxThread.call(scripted::phase)
                .filter(phase -> phase != OverlayPhase.RESULT)
                .isPresent();
    }

    /** Checks that the bundle has every key that the screens have asked for, and the keys of many simulated results. */
    private void hasEveryText() {
        Class<?> view =
                scripted.get(ViewRegistry.class).find(game).orElseThrow().getClass();
        Texts texts = scripted.get(Look.class).withTextsOf(view).texts();
        Set<String> missing = new TreeSet<>(texts.missingKeys());
        Stream.of(Skill.values())
                .flatMap(this::results)
                .flatMap(result -> Stream.of(result.reason(), result.nearMiss()))
                .filter(Objects::nonNull)
                .map(Message::key)
                .filter(key -> texts.find(key).isEmpty())
                .forEach(missing::add);
        if (!missing.isEmpty()) {
            throw new UnusablePluginException("text.properties lacks " + String.join(", ", missing));
        }
    }

    private Stream<Result> results(Skill skill) {
        return IntStream.range(0, TEXT_SEEDS)
                .mapToObj(run -> Simulation.of(Difficulty.MIN + run % Difficulty.MAX, List.of(), skill, 1)
                        .match(game, run)
                        .runToEnd()
                        .result());
    }
}
