package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.fx.board.Demo;
import dogwatch.fx.games.evasive.EvasiveScreen;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.evasive.Burn;
import dogwatch.sim.games.evasive.Course;
import dogwatch.sim.games.evasive.EvasiveAction;
import dogwatch.sim.games.evasive.EvasiveGame;
import dogwatch.sim.games.evasive.EvasiveOptions;
import dogwatch.sim.games.evasive.EvasiveView;
import dogwatch.sim.games.evasive.Helm;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import dogwatch.ui.Nodes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class EvasiveScreenTest extends ConsoleTest {
    /** How far a knob moves for one notch, in the board's units. */
    private static final double NOTCH = 20;

    @Test
    void isWonByKeyboardAlone() {
        start();
        winWith(course -> {
            for (Burn burn : course.burns()) {
                repeat(Math.abs(burn.along()), burn.along() < 0 ? KeyControl.LEFT : KeyControl.RIGHT);
                repeat(Math.abs(burn.across()), burn.across() < 0 ? KeyControl.UP : KeyControl.DOWN);
                tap(KeyControl.NEXT);
            }
            tap(KeyControl.ACTION);
        });
    }

    @Test
    void isWonByMouse() {
        start();
        winWith(course -> {
            for (int index = 0; index < Helm.BURNS; index++) {
                drag(
                        index,
                        course.burns().get(index).along(),
                        course.burns().get(index).across());
            }
            hands.moveTo(node("fly"));
            hands.click();
        });
    }

    @Test
    void aDragStopsAtTheThrustersLimitAndAtTheLastOfTheFuel() {
        start();
        drag(0, 4, -4);
        assertThat(helm().selectedBurn()).isEqualTo(new Burn(Burn.MOST_ALONG, -Burn.MOST_ACROSS));
        drag(1, 2, 3);
        assertThat(helm().selectedBurn()).isEqualTo(new Burn(0, 3));
        assertThat(helm().spareFuel()).isZero();
        hands.moveTo(node("burn-0"));
        hands.click();
        tap(KeyControl.UNDO);
        assertThat(helm().course().burns()).containsExactly(Burn.NONE, new Burn(0, 3), Burn.NONE);
    }

    @Test
    void aHeldArrowRepeatsButDoesNotRunOnIntoTheNextBurn() {
        start();
        hands.press(KeyCode.DOWN);
        step(Ticks.of(0.35));
        tap(KeyControl.NEXT);
        step(Ticks.of(1));
        hands.release(KeyCode.DOWN);
        assertThat(helm().course().burns()).containsExactly(new Burn(0, 2), Burn.NONE, Burn.NONE);
    }

    @Test
    void aCourseOffTheChartIsExplainedAndNotFlown() {
        start();
        repeat(3, KeyControl.DOWN);
        tap(KeyControl.NEXT);
        repeat(3, KeyControl.DOWN);
        step(1);
        heard.take();
        tap(KeyControl.ACTION);
        assertThat(heard.take()).isNotEmpty();
        assertThat(helm().phase()).isEqualTo(EvasiveView.Phase.PLOTTING);
        assertThat(((Text) node("helm-advice")).getText()).isEqualTo("The course leaves the chart");
    }

    @Test
    void theDemonstrationShowsEveryStepAndEndsThroughAGateWithThePod() {
        Demo<EvasiveAction, EvasiveView> demo = new EvasiveScreen().demo().orElseThrow();
        Demo.Clip clip = demo.clip();
        EvasiveGame game = new EvasiveGame();
        Match<EvasiveOptions, EvasiveAction, EvasiveView> match = Match.start(
                game,
                Setup.practice(game, clip.difficulty(), List.of(), clip.seed(), new Player.Computer(clip.skill())));
        List<Integer> steps = new ArrayList<>();
        while (match.tick() < Ticks.of(clip.toSeconds())) {
            match.step();
            if (match.tick() >= Ticks.of(clip.fromSeconds())) {
                steps.add(demo.stepAt(match.view(Seat.FIRST)));
            }
        }
        assertThat(steps).isSorted().containsOnly(0, 1, 2);
        assertThat(match.view(Seat.FIRST).tally()).isEqualTo(new EvasiveView.Tally(1, 2, 1, 0, 3));
    }

    private void start() {
        practise("evasive_run", 3, 1);
    }

    private void winWith(Consumer<Course> plotAndFly) {
        while (!match().over()) {
            EvasiveView.Chart chart = helm().chart();
            Course roomiest = Collections.max(
                    chart.helm().coursesTo(chart.gate(), helm().tank()),
                    Comparator.comparingDouble(course -> course.gap(chart.rocks())));
            plotAndFly.accept(roomiest);
            assertThat(helm().course()).isEqualTo(roomiest);
            stepUntil(() -> match().over() || helm().chart().stretch() > chart.stretch());
            step(Ticks.of(0.5));
        }
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
        stepUntil(OverlayPhase.RESULT);
    }

    private void repeat(int times, KeyControl control) {
        for (int count = 0; count < times; count++) {
            tap(control);
        }
    }

    /** Drags a burn's knob, from where it is drawn, by so many notches. */
    private void drag(int burn, int along, int across) {
        step(1);
        Node knob = node("knob-" + burn);
        Bounds drawn = Nodes.placed(knob);
        Point2D from = new Point2D(drawn.getCenterX(), drawn.getCenterY());
        hands.moveTo(from);
        hands.mouseDown();
        hands.moveTo(from.add(onBoard(along * NOTCH, across * NOTCH).subtract(onBoard(0, 0))));
        hands.mouseUp();
    }

    private EvasiveView helm() {
        return view(EvasiveView.class);
    }
}
