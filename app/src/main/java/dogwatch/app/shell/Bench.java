package dogwatch.app.shell;

import dogwatch.app.host.ShipHost;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.Phase;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.ship.ShipTime;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.motion.PulseClock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import javafx.scene.shape.Rectangle;
import javafx.util.Subscription;

/** Measures, in a real 1920 by 1080 window, how fast the overlay opens and how steadily each game draws. */
public final class Bench {
    private static final int WIDTH = 1920;
    private static final int HEIGHT = 1080;
    private static final int OPENINGS = 20;
    private static final int WARM_UP_FRAMES = 180;
    private static final int MEASURED_FRAMES = 600;

    /** About as long as a player spends on a screen before pressing anything. */
    private static final int READING_FRAMES = 120;

    private static final int FIRST_FAULT_SECONDS = 10;
    private static final double NANOS_PER_MILLI = 1e6;

    /** A series of times in milliseconds, in the order in which they were taken. */
    public record Timings(String name, List<Double> millis) {
        public double mean() {
            return millis.stream().mapToDouble(Double::doubleValue).average().orElse(0);
        }

        /** The share is from 0 to 1. */
        public double percentile(double share) {
            return millis.stream().sorted().toList().get((int) Math.ceil(share * millis.size()) - 1);
        }
    }

    private final Puppet puppet;

    private Bench(Puppet puppet) {
        this.puppet = puppet;
    }

    /** Call once in a process. */
    public static void run(
            GameRegistry games, List<Drill> drills, Consumer<Timings> openings, Consumer<Timings> frames) {
        System.setProperty("prism.order", "sw");
        FxThread.start();
        try (Puppet puppet = new Puppet(games, PulseClock::new, WIDTH, HEIGHT)) {
            Bench bench = new Bench(puppet);
            openings.accept(bench.openings());
            drills.stream().filter(puppet::offers).forEach(drill -> frames.accept(bench.frames(drill)));
        }
    }

    /** The deck while two players pace its corridor, and then while one of them does beside the other's lock. */
    public static void runDeck(GameRegistry games, Consumer<Timings> frames) {
        System.setProperty("prism.order", "sw");
        FxThread.start();
        try (Puppet puppet = new Puppet(games, PulseClock::new, WIDTH, HEIGHT)) {
            Bench bench = new Bench(puppet);
            for (String button : List.of("open-deck", "second-player")) {
                puppet.settle();
                puppet.press(button);
            }
            bench.frameTimes(WARM_UP_FRAMES);
            frames.accept(bench.pacing("deck", List.of(LocalPlayer.values())));
            for (String button : List.of("go-cargo_hold", "begin")) {
                puppet.press(button);
                puppet.settle();
            }
            bench.frameTimes(WARM_UP_FRAMES);
            frames.accept(bench.pacing("deck and lock", List.of(LocalPlayer.SECOND)));
        }
    }

    private Timings pacing(String name, List<LocalPlayer> players) {
        List<Double> millis = new ArrayList<>();
        for (int leg = 0; millis.size() < MEASURED_FRAMES; leg++) {
            KeyControl way = leg % 2 == 0 ? KeyControl.RIGHT : KeyControl.LEFT;
            players.forEach(player -> FxThread.run(() -> puppet.fireKey(KeyEvent.KEY_PRESSED, player.own(way))));
            millis.addAll(frameTimes(READING_FRAMES));
            players.forEach(player -> FxThread.run(() -> puppet.fireKey(KeyEvent.KEY_RELEASED, player.own(way))));
        }
        return new Timings(name, millis);
    }

    private Timings openings() {
        frameTimes(READING_FRAMES);
        puppet.press("start-watch");
        FxThread.await("the watch", () -> puppet.scene().lookup("#watch") != null);
        puppet.get(ShipHost.class).advance(ShipTime.millis(FIRST_FAULT_SECONDS)).join();
        frameTimes(READING_FRAMES);
        List<Double> millis = new ArrayList<>();
        for (int i = 0; i < OPENINGS; i++) {
            millis.add(timeOpening());
            frameTimes(READING_FRAMES / 4);
            puppet.press("leave");
            frameTimes(READING_FRAMES / 4);
        }
        return new Timings("overlay", millis);
    }

    /** From the press of Play until the render thread has finished the overlay's first frame. */
    private double timeOpening() {
        CompletableFuture<Long> drawn = new CompletableFuture<>();
        AtomicBoolean seen = new AtomicBoolean();
        Runnable afterLayout = () -> {
            if (puppet.phase().isPresent() && !seen.getAndSet(true)) {
                // A snapshot queues behind the frame on the render thread, so it returns once that is drawn.
                Platform.runLater(() -> {
                    new Rectangle(1, 1).snapshot(null, null);
                    drawn.complete(System.nanoTime());
                });
            }
        };
        FxThread.run(() -> puppet.scene().addPostLayoutPulseListener(afterLayout));
        long pressed = System.nanoTime();
        FxThread.run(() -> ((Button) puppet.scene().lookup("#play-bus-a")).fire());
        long nanos = drawn.orTimeout(1, TimeUnit.MINUTES).join() - pressed;
        FxThread.run(() -> puppet.scene().removePostLayoutPulseListener(afterLayout));
        return nanos / NANOS_PER_MILLI;
    }

    private Timings frames(Drill drill) {
        FxThread.run(() -> puppet.get(Drills.class).practise(drill));
        puppet.press("begin");
        frameTimes(WARM_UP_FRAMES);
        List<Double> millis = frameTimes(MEASURED_FRAMES);
        FxThread.run(() -> puppet.get(Overlay.class).match().ifPresent(Match::abort));
        FxThread.await("the result", () -> puppet.phase().orElseThrow() == Phase.RESULT);
        puppet.settle();
        puppet.press("done");
        return new Timings(drill.game().info().type(), millis);
    }

    /** JavaFX starts no frame until the last one is drawn, so the time between frames includes rendering. */
    private List<Double> frameTimes(int count) {
        List<Double> millis = new ArrayList<>();
        CompletableFuture<List<Double>> full = new CompletableFuture<>();
        Subscription counting = FxThread.call(() -> puppet.get(FrameClock.class).onFrame(nanos -> {
            boolean over = puppet.get(Overlay.class).match().filter(Match::over).isPresent();
            millis.add(nanos / NANOS_PER_MILLI);
            if (millis.size() == count || over) {
                full.complete(List.copyOf(millis));
            }
        }));
        List<Double> taken = full.join();
        FxThread.run(counting::unsubscribe);
        return taken;
    }
}
