package dogwatch.sim.games.wire;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Ending;
import dogwatch.sim.engine.Medal;
import dogwatch.sim.engine.Replay;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class WireGameTest {
    private static final WireGame GAME = WireTable.GAME;

    @Test
    void aQuickTidyRunEarnsGoldAndASlowOneDoesNot() {
        WireTable quick = WireTable.at(4);
        quick.run(Ticks.of(12));
        WireTable slow = WireTable.at(4);
        slow.run(Ticks.of(20));
        assertThat(Medal.earnedBy(quick.solve().score())).contains(Medal.GOLD);
        assertThat(slow.solve().score()).isBetween(Medal.BRONZE.score(), Medal.GOLD.score() - 1);
        assertThat(quick.result().sideEffects()).isEmpty();
    }

    @Test
    void shortWiringScoresMore() {
        WireGrader grader = new WireGrader(GAME.options(4), 6, 0);
        assertThat(grader.completed(900, 30, 30).score())
                .isGreaterThan(grader.completed(900, 34, 30).score());
    }

    @Test
    void oneShortIsASuccessThatScoresLess() {
        WireTable table = WireTable.at(4);
        table.makeShorts(1);
        assertThat(table.solve().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(table.result().score()).isLessThan(WireTable.at(4).solve().score());
    }

    @Test
    void twoShortsArePartialAndAddGlitch() {
        WireTable table = WireTable.at(4);
        table.makeShorts(2);
        Result result = table.solve();
        assertThat(result.outcome()).isEqualTo(Outcome.PARTIAL);
        assertThat(result.sideEffects()).singleElement().satisfies(effect -> {
            assertThat(effect.type()).isEqualTo(SideEffect.Type.ADJUST_GLITCH);
            assertThat(effect.value()).isEqualTo(0.1);
        });
        assertThat(result.nearMiss()).isEqualTo(Message.of("wire_reroute.near.one_short_fewer"));
    }

    @Test
    void aLossNeverCountsAsAWin() {
        WireTable table = WireTable.at(4);
        table.makeShorts(3);
        Result result = table.solve();
        assertThat(result.outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(result.reason().key()).isEqualTo("wire_reroute.reason.three_shorts");
        assertThat(result.score()).isLessThan(300);
    }

    @ParameterizedTest
    @CsvSource({"0, FAILURE,", "3, FAILURE, one_from_partial", "4, PARTIAL,", "5, PARTIAL, one_circuit_left"})
    void timeoutGradesWhatIsJoined(int joined, Outcome outcome, String nearMiss) {
        WireTable table = WireTable.at(5);
        table.joinFirst(joined);
        Result result = table.match.runToEnd().result();
        assertThat(result.outcome()).isEqualTo(outcome);
        assertThat(result.sideEffects()).hasSize(outcome == Outcome.PARTIAL ? 1 : 0);
        assertThat(result.nearMiss()).isEqualTo(nearMiss == null ? null : Message.of("wire_reroute.near." + nearMiss));
    }

    @Test
    void abortIsAbortHoweverMuchIsJoined() {
        WireTable table = WireTable.at(5);
        table.joinFirst(5);
        table.match.abort();
        assertThat(table.result()).isEqualTo(Result.aborted());
    }

    @Test
    void inputOnTheLastTickCounts() {
        WireTable table = WireTable.at(5);
        table.run(table.match.setup().timeLimitTicks() - 1);
        assertThat(table.solve().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void theSecondBoardFollowsTheFirstAndIsSecretUntilThen() {
        WireTable table = WireTable.at(1);
        table.joinFirst(3);
        WireView finished = table.view();
        assertThat(finished.swapShare()).isPositive();
        assertThat(table.act(new WireAction.Undo()).accepted()).isFalse();
        String digest = table.match.digest();
        assertThat(table.match.redealSecrets(Seat.FIRST, new Rng(9))).isTrue();
        assertThat(table.view()).isEqualTo(finished);
        assertThat(table.match.digest()).isNotEqualTo(digest);
        table.run(Ticks.of(1));
        assertThat(table.view().board()).isEqualTo(1);
        assertThat(table.view().tally().joined()).isEqualTo(3);
        assertThat(table.match.redealSecrets(Seat.FIRST, new Rng(9))).isFalse();
    }

    @Test
    void theKeyboardAloneCanWin() {
        WireTable table = WireTable.at(5);
        for (List<Cell> route : table.board().solution()) {
            for (int press = 0; press < 10 && !table.view().cursor().equals(route.get(0)); press++) {
                table.act(new WireAction.NextTerminal());
            }
            table.act(new WireAction.Grab(table.view().cursor()));
            for (Cell next : route.subList(1, route.size())) {
                Cell cursor = table.view().cursor();
                Stream.of(Direction.values())
                        .filter(direction -> cursor.step(direction).equals(next))
                        .forEach(direction -> table.act(new WireAction.Step(direction)));
            }
            table.act(new WireAction.Release());
        }
        assertThat(table.result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void lettingGoForAPauseIsNeverAShort() {
        WireTable table = WireTable.at(3);
        table.touchWrongTerminal();
        List<WireView.Wire> wires = table.view().wires();
        table.act(new WireAction.LetGo());
        assertThat(table.view().hold()).isNull();
        assertThat(table.view().tally().shorts()).isZero();
        assertThat(table.view().wires()).isEqualTo(wires);
    }

    @Test
    void stressRetractsALooseWireAndSparesAJoinedOne() {
        WireTable stressed = WireTable.at(4, Modifier.drill(ModifierType.STRESS, 0.5));
        WireTable calm = WireTable.at(4);
        for (WireTable table : List.of(stressed, calm)) {
            table.join(0);
            table.drag(table.board().solution().get(1).subList(0, 2));
            table.run(Ticks.of(4.5) - 1);
            assertThat(table.view().wires().get(1).cells()).hasSize(2);
            table.run(1);
            assertThat(table.view().wires().get(0).joined()).isTrue();
        }
        assertThat(stressed.view().wires().get(1).cells()).isEmpty();
        assertThat(stressed.view().hold()).isNull();
        assertThat(calm.view().wires().get(1).cells()).hasSize(2);
    }

    @Test
    void lowPowerDimsAwayFromTheCursor() {
        WireTable table = WireTable.at(5, Modifier.drill(ModifierType.LOW_POWER, 1));
        Cell corner = new Cell(0, 0);
        assertThat(table.view().lightAt(corner)).isEqualTo(0.25);
        table.act(new WireAction.Point(corner));
        assertThat(table.view().lightAt(corner)).isEqualTo(1);
        assertThat(WireTable.at(5).view().lightAt(corner)).isEqualTo(1);
    }

    @Test
    void glitchScramblesSymbolsBriefly() {
        WireTable table = WireTable.at(5, Modifier.drill(ModifierType.GLITCH, 1));
        List<WireView.Terminal> truth = table.view().terminals();
        table.run(Ticks.of(2));
        assertThat(table.view().scrambled()).isTrue();
        assertThat(table.view().terminals()).isNotEqualTo(truth);
        table.run(Ticks.of(1));
        assertThat(table.view().terminals()).isEqualTo(truth);
    }

    @ParameterizedTest
    @EnumSource(names = {"LOW_POWER", "GLITCH"})
    void aBotSuffersWhatHidesTheBoard(ModifierType type) {
        Simulation clear = Simulation.of(3, List.of(), Skill.EXPERT, 20);
        Simulation hidden = Simulation.of(3, List.of(Modifier.drill(type, 1)), Skill.EXPERT, 20);
        assertThat(hidden.run(GAME).meanSeconds()).isGreaterThan(clear.run(GAME).meanSeconds() + 0.5);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 5})
    void mashingDoesNotWin(int difficulty) {
        assertThat(Simulation.of(difficulty, List.of(), Skill.RANDOM, 30)
                        .run(GAME)
                        .rate(Outcome.SUCCESS))
                .isZero();
    }

    @ParameterizedTest
    @EnumSource(Skill.class)
    void botMatchesReplay(Skill skill) {
        for (int difficulty = 1; difficulty <= 5; difficulty++) {
            var match = Simulation.of(difficulty, Modifier.allAt(0.5), skill, 1).match(GAME, difficulty);
            Ending ending = match.runToEnd();
            assertThat(Replay.verify(GAME, match.recording())).isEqualTo(ending);
        }
    }

    @Property(tries = 30, seed = "1")
    void refusalsChangeNothingAndWiresNeverOverlapOrBreak(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int difficulty) {
        WireTable table = new WireTable(difficulty, seed, Modifier.allAt(1));
        Bot<WireView, WireAction> masher = GAME.bot(Skill.RANDOM, new Rng(seed));
        while (!table.match.over()) {
            for (WireAction action : masher.decide(table.view())) {
                WireView before = table.view();
                String digest = table.match.digest();
                GAME.illegalActions(before)
                        .forEach(illegal ->
                                assertThat(table.act(illegal).accepted()).isFalse());
                if (!table.act(action).accepted()) {
                    assertThat(table.view()).isEqualTo(before);
                    assertThat(table.match.digest()).isEqualTo(digest);
                }
                assertWiresAreSound(table.view());
            }
            table.run(1);
        }
    }

    private static void assertWiresAreSound(WireView view) {
        List<Cell> used = new ArrayList<>(view.burnt());
        for (WireView.Wire wire : view.wires()) {
            used.addAll(wire.cells());
            for (int index = 1; index < wire.cells().size(); index++) {
                assertThat(wire.cells().get(index).stepsTo(wire.cells().get(index - 1)))
                        .isOne();
            }
        }
        assertThat(used).doesNotHaveDuplicates();
    }
}
