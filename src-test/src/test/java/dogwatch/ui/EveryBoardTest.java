package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.almasb.fxgl.dsl.FXGL;
import com.almasb.fxgl.particle.ParticleComponent;
import dogwatch.Slow;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.MatchRequest;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.fx.overlay.ResultHandler;
import dogwatch.games.Registered;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.styles.sound.Drone;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every game's screen must do, with a bot at the controls. */
@ParameterizedClass
@MethodSource("dogwatch.games.Registered#types")
@Slow
class EveryBoardTest extends ConsoleTest {
    private static final int LONGEST_SHOWN = Ticks.of(120);
    private static final int END_OF_A_LONG_MATCH = Ticks.of(60);

    private final String type;

    EveryBoardTest(String type) {
        this.type = type;
    }

    private Match<?, ?, ?> botMatch(Skill skill) {
        return Simulation.of(4, Modifier.allAt(0.5), skill, 1).match(Registered.game(type), 0);
    }

    /** A match that runs for minutes is wound on to its last one. Any other is at its start. */
    private Match<?, ?, ?> matchToShow(Skill skill) {
        int length = botMatch(skill).runToEnd().tick();
        Match<?, ?, ?> match = botMatch(skill);
        while (length > LONGEST_SHOWN && match.tick() < length - END_OF_A_LONG_MATCH) {
            match.step();
        }
        return match;
    }

    private void open(Match<?, ?, ?> match) {
        ResultHandler strict = exit -> assertThat(exit).isNotInstanceOf(ResultHandler.Exit.Crashed.class);
        FxThread.run(() -> get(Overlay.class)
                .open(MatchRequest.of(match, MatchRequest.Purpose.WATCH, "", List.of(), strict), new Pane()));
    }

    @Test
    void opensOnAMatchUnderWayInSilenceAndPlaysItToItsEnd() {
        Match<?, ?, ?> match = matchToShow(Skill.NOVICE);
        IntStream.range(0, Ticks.of(10)).forEach(tick -> match.step());
        match.pause();
        open(match);
        step(5);
        assertThat(present("board")).isTrue();
        assertThat(heard.take()).isEmpty();
        assertThat(heard.drone()).isEqualTo(Drone.SILENT);

        begin();
        showResult();
        assertThat(match.ending()).contains(botMatch(Skill.NOVICE).runToEnd());
        assertThat(heard.drone()).isEqualTo(Drone.SILENT);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void throwsParticlesOnlyWithoutReducedMotion(boolean reduced) {
        FxThread.run(() -> look.change(now -> now.withReducedMotion(reduced)));
        open(matchToShow(Skill.EXPERT));
        AtomicBoolean particles = new AtomicBoolean();
        stepUntil(() -> {
            if (!FXGL.getGameWorld()
                    .getEntitiesByComponent(ParticleComponent.class)
                    .isEmpty()) {
                particles.set(true);
            }
            return get(Overlay.class).phase().orElseThrow() == OverlayPhase.RESULT;
        });
        assertThat(particles.get()).isEqualTo(!reduced);
    }
}
