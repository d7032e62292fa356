package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.host.HostThread;
import dogwatch.app.host.ShipHost;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.MatchRequest;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.games.Registered;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.layout.Pane;
import javafx.scene.transform.Scale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** With the glitch at its worst, nothing flashes over three times a second. */
@Slow
class FlashLimitTest extends ConsoleTest {
    private static final int FRAMES_APART = 2;
    private static final int SECONDS = 4;
    /** Makes a tile of the meter about 80 pixels across, or a hundred-and-sixtieth of the screen. */
    private static final double SHRINK = 0.15;

    private int flashes(Runnable betweenFrames) {
        FxThread.await("the art", look.sprites()::idle);
        SnapshotParameters small = new SnapshotParameters();
        small.setTransform(new Scale(SHRINK, SHRINK));
        small.setViewport(new Rectangle2D(0, 0, WIDTH * SHRINK, HEIGHT * SHRINK));
        FlashMeter meter = new FlashMeter(Ticks.PER_SECOND / FRAMES_APART);
        for (int frame = 0; frame < Ticks.of(SECONDS); frame += FRAMES_APART) {
            betweenFrames.run();
            step(FRAMES_APART);
            meter.add(FxThread.call(() -> stage.getScene().getRoot().snapshot(small, null)));
        }
        return meter.mostFlashesInASecond();
    }

    @Test
    void theMeterCatchesAButtonThatBlinks() {
        Node button = node("start-watch");
        AtomicInteger samples = new AtomicInteger();
        assertThat(flashes(() -> FxThread.run(() -> button.setVisible(samples.incrementAndGet() % 6 < 3))))
                .isEqualTo(5);
    }

    @ParameterizedTest
    @MethodSource("dogwatch.games.Registered#types")
    void inAGame(String type) {
        Match<?, ?, ?> match = Simulation.of(5, List.of(new Modifier(ModifierType.GLITCH, 1, "")), Skill.NOVICE, 1)
                .match(Registered.game(type), 0);
        FxThread.run(() -> get(Overlay.class)
                .open(MatchRequest.of(match, MatchRequest.Purpose.WATCH, "", List.of(), exit -> {}), new Pane()));
        stepUntil(OverlayPhase.PLAYING);
        step(Ticks.of(2));
        assertThat(flashes(() -> {})).isLessThanOrEqualTo(3);
    }

    @ParameterizedTest
    @EnumSource
    void atAStation(Station station) {
        beginWatch("{name: 'Static', posture: 'red', glitch_intensity: 1, director: {}}");
        for (Incident.Type trouble : DirectorPlan.ALL_INCIDENTS) {
            get(ShipHost.class)
                    .send(new GameMasterCommand.StartIncident(
                            trouble, Incident.Severity.MAJOR, Compartment.CARGO_HOLD, false))
                    .join();
        }
        tap(KeyControl.of(station));
        pass(3);
        assertThat(flashes(() -> get(HostThread.class).run(() -> {}).join())).isLessThanOrEqualTo(3);
    }
}
