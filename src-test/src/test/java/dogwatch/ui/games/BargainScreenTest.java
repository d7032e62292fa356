package dogwatch.ui.games;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.bargain.guide.AutoWalkStop;
import dogwatch.sim.games.bargain.guide.RouteFinder;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.map.TerrainGrid;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.DealId;
import dogwatch.sim.games.bargain.model.RunEvent;
import dogwatch.styles.input.KeyControl;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Bargain's controls, and what its board says. */
class BargainScreenTest extends BargainPlayer {
    private static boolean inTheOpen(BargainView view) {
        return !AutoWalkStop.present(view)
                && view.enemies().isEmpty()
                && StepDirection.ALL.stream()
                        .allMatch(way -> view.at(way.from(view.hero().at())).terrain() == Terrain.FLOOR);
    }

    private void assertSteps(StepDirection way, Runnable press) {
        Cell from = hero();
        press.run();
        assertThat(hero()).as(way.name()).isEqualTo(way.from(from));
    }

    @Test
    void arrowsNumpadAndViKeysAllStep() {
        playUntil(BargainScreenTest::inTheOpen);
        List<StepDirection> outAndBack = List.of(
                StepDirection.N,
                StepDirection.S,
                StepDirection.E,
                StepDirection.W,
                StepDirection.NE,
                StepDirection.SW,
                StepDirection.SE,
                StepDirection.NW);
        List<List<KeyCode>> sets = List.of(
                List.of(KeyCode.UP, KeyCode.DOWN, KeyCode.RIGHT, KeyCode.LEFT),
                Stream.of(8, 2, 6, 4, 9, 1, 3, 7)
                        .map(digit -> KeyCode.valueOf("NUMPAD" + digit))
                        .toList(),
                Stream.of("K", "J", "L", "H", "U", "B", "N", "Y")
                        .map(KeyCode::valueOf)
                        .toList());
        for (List<KeyCode> keys : sets) {
            keys.forEach(key -> assertSteps(outAndBack.get(keys.indexOf(key)), () -> hands.tap(key)));
        }

        assertSteps(StepDirection.NE, () -> {
            hands.press(key(KeyControl.FINE));
            hands.press(KeyCode.UP);
            hands.tap(KeyCode.RIGHT);
        });
    }

    @Test
    void aHeldKeyWalksToTheWallAndABumpCostsNoTurn() {
        playUntil(BargainScreenTest::inTheOpen);
        StepDirection way = StepDirection.STRAIGHT.stream()
                .filter(each -> now().at(each.from(each.from(hero()))).terrain() == Terrain.FLOOR)
                .findFirst()
                .orElseThrow();
        Cell from = hero();
        hands.press(key(keyFor(way)));
        step(Ticks.of(4));
        hands.release(key(keyFor(way)));
        assertThat(from.kingStepsTo(hero())).isGreaterThan(1);
        assertThat(now().at(way.from(hero())).terrain()).isEqualTo(Terrain.WALL);

        int turn = now().turn();
        heard.take();
        tap(keyFor(way));
        assertThat(now().turn()).isEqualTo(turn);
        assertThat(heard.take()).hasSize(1);
    }

    @Test
    void inDangerAHeldKeyAndAClickEachTakeOneStepAndExploreTakesNone() {
        playUntil(view -> view.offer() == null && AutoWalkStop.present(view));
        int step = now().step();
        tap(KeyControl.EXPLORE);
        step(Ticks.of(1));
        assertThat(now().step()).isEqualTo(step);
        assertThat(written("log")).contains("You cannot explore");

        StepDirection way = now().prospects().get(0).way();
        hands.press(key(keyFor(way)));
        step(Ticks.of(1));
        hands.release(key(keyFor(way)));
        assertThat(now().step()).isEqualTo(step + 1);

        assertThat(AutoWalkStop.present(now())).isTrue();
        pointAt(farthest());
        hands.click();
        step(Ticks.of(1));
        assertThat(now().step()).isEqualTo(step + 2);
    }

    private Cell farthest() {
        RouteFinder ways = new RouteFinder(now());
        return TerrainGrid.CELLS.stream()
                .max(Comparator.comparingInt(cell -> ways.pathTo(cell).size()))
                .orElseThrow();
    }

    @Test
    void exploreWalksUntilAnEnemyComesIntoSight() {
        setOut();
        tap(KeyControl.EXPLORE);
        step(Ticks.of(10));

        assertThat(now().turn()).isGreaterThan(1);
        assertThat(now().events()).hasAtLeastOneElementOfType(RunEvent.Spotted.class);
        assertThat(written("log")).contains("in sight");
    }

    @Test
    void exploreLeavesTheStairsForAPressOfTheirOwn() {
        int done = stepsUntil(BargainScreenTest::stairsAreNext);
        playUntil(view -> view.step() == done - 1);
        tap(KeyControl.EXPLORE);
        step(Ticks.of(10));
        assertThat(now().floor().number()).isEqualTo(1);
        assertThat(written("log")).contains("Next, the stairs");

        tap(KeyControl.EXPLORE);
        step(Ticks.of(10));
        assertThat(now().floor().number()).isEqualTo(2);
    }

    private static boolean stairsAreNext(BargainView view) {
        List<Cell> path = new RouteFinder(view).explorePath();
        return !path.isEmpty() && view.at(path.get(path.size() - 1)).terrain() == Terrain.STAIRS;
    }

    @Test
    void aClickTakesACardAndTravelsToASeenCell() {
        practise(TYPE, DIFFICULTY, SEED);
        DealId third = offer().deals().get(2);
        assertThat(words("offer"))
                .contains(
                        "You must take one",
                        "WRATH",
                        "Red Harvest",
                        "also hit every other enemy",
                        "wakes all sleepers",
                        "which of them deserves it");
        step(CALM);
        click("deal-2");
        assertThat(now().holds(third)).isTrue();

        Cell goal = near();
        pointAt(goal);
        hands.click();
        step(Ticks.of(2));
        assertThat(hero()).isEqualTo(goal);
    }

    private Cell near() {
        RouteFinder ways = new RouteFinder(now());
        return TerrainGrid.CELLS.stream()
                .filter(cell -> ways.pathTo(cell).size() == 2)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void travelStopsWhenAnEnemyComesIntoSight() {
        playUntil(view -> view.holds(DealId.ENVY_EYE) && !AutoWalkStop.present(view));
        Cell goal = farthest();
        pointAt(goal);
        hands.click();
        step(Ticks.of(10));

        assertThat(hero()).isNotEqualTo(goal);
        assertThat(AutoWalkStop.interrupts(now())).isTrue();
    }

    @Test
    void theCursorLooksWithoutSpendingATurnAndTravels() {
        setOut();
        Cell goal = near();
        tap(KeyControl.ACTION);
        assertThat(written("caption")).contains("You are here");
        for (Cell at = hero();
                !at.equals(goal);
                at = StepDirection.towards(at, goal).from(at)) {
            tap(keyFor(StepDirection.towards(at, goal)));
        }
        assertThat(now().turn()).isZero();

        tap(KeyControl.ACTION);
        step(Ticks.of(2));
        assertThat(hero()).isEqualTo(goal);
    }

    @Test
    void pointingTellsWhatAnEnemyOrAHeldDealDoesAndAClickStrikes() {
        playUntil(view ->
                view.prospects().stream().anyMatch(prospect -> !prospect.hits().isEmpty()));
        BargainView.Hit hit = now().prospects().stream()
                .flatMap(prospect -> prospect.hits().stream())
                .findFirst()
                .orElseThrow();
        BargainView.Enemy enemy = now().enemies().stream()
                .filter(each -> each.id() == hit.enemy())
                .findFirst()
                .orElseThrow();
        hands.moveTo(node("held-0"));
        assertThat(words("held-card")).contains("Let Them Come", "straight after waiting", "straight after a step");

        pointAt(enemy.at());
        assertThat(words("held-card")).isEmpty();
        assertThat(written("caption")).contains("health " + enemy.health(), "Your blow does " + hit.damage());
        hands.click();
        assertThat(written("log")).contains("for " + hit.damage());
    }

    @Test
    void nextGoesThroughWhatIsKnownToTheDealsHeld() {
        playUntil(view -> !view.enemies().isEmpty() && view.offer() == null);
        int step = now().step();
        tap(KeyControl.NEXT);
        assertThat(written("caption")).contains("health", "stop looking");
        for (int presses = 0;
                presses < TerrainGrid.COLUMNS && words("held-card").isEmpty();
                presses++) {
            tap(KeyControl.NEXT);
        }
        assertThat(words("held-card")).contains("Let Them Come");

        tap(KeyControl.WAIT);
        assertThat(words("held-card")).isEmpty();
        assertThat(now().step()).isEqualTo(step);
    }

    @Test
    void mashingAndHoldingSignNothing() {
        practise(TYPE, DIFFICULTY, SEED);
        for (int round = 0; round < 8; round++) {
            tap(KeyControl.RIGHT);
            tap(KeyControl.ACTION);
            click("deal-0");
            step(Ticks.of(0.2));
        }
        hands.press(key(KeyControl.ACTION));
        step(Ticks.of(2));
        hands.release(key(KeyControl.ACTION));
        assertThat(now().deals()).isEmpty();

        tap(KeyControl.ACTION);
        assertThat(now().deals()).hasSize(1);
    }

    @Test
    void aLevelsOfferCanBeRefused() {
        playUntil(view ->
                view.offer() != null && requireNonNull(view.offer()).offer().canSkip());
        int held = now().deals().size();
        step(CALM);
        assertThat(words("offer")).contains("or refuse them all");
        hands.press(key(KeyControl.FINE));
        step(1);
        assertThat(words("offer")).as("standing aside").isEmpty();
        hands.release(key(KeyControl.FINE));
        step(1);
        click("refuse");

        assertThat(now().offer()).isNull();
        assertThat(now().deals()).hasSize(held);
    }
}
