package dogwatch.sim.games.seal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Ending;
import dogwatch.sim.engine.Medal;
import dogwatch.sim.engine.Replay;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.seal.SealView.Leak;
import dogwatch.sim.games.seal.SealView.Size;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SealGameTest {
    private static final SealGame GAME = SealTable.GAME;

    @Test
    @Tag("slow")
    void everyDealIsSealableInTimeAndNotWonAtTheStart() {
        for (int seed = 0; seed < 10_000; seed++) {
            SealTable table = new SealTable(1 + seed % 5, seed, Modifier.allAt(seed / 5 % 3 / 2.0));
            table.run(1);
            assertThat(table.match.over()).isFalse();
            assertThat(table.view().air().pressure()).isLessThan(100);
            playWell(table);
            assertThat(table.result().outcome()).as("seed %d", seed).isEqualTo(Outcome.SUCCESS);
        }
    }

    /** Looks at every leak, takes the worst, and releases as the ring closes. */
    private static void playWell(SealTable table) {
        while (!table.match.over()) {
            List<Leak> lit = new ArrayList<>();
            for (Leak leak : table.view().leaks()) {
                if (leak.size() == Size.UNLIT) {
                    table.act(new SealAction.Aim(leak.at().x(), leak.at().y()));
                    table.view().leaks().stream()
                            .filter(seen -> seen.id() == leak.id())
                            .forEach(lit::add);
                } else {
                    lit.add(leak);
                }
            }
            lit.stream()
                    .filter(leak -> leak.size() != Size.HOLLOW)
                    .min(SealTable.WORST_FIRST)
                    .ifPresent(leak -> {
                        table.press(leak);
                        table.run(table.view().hold().closeTicks());
                        table.act(new SealAction.Release());
                    });
            table.run(Ticks.of(0.1));
        }
    }

    @Test
    void theSolutionIsNotTheSameEveryTime() {
        Set<List<Integer>> keyOrders = new HashSet<>();
        for (int seed = 0; seed < 100; seed++) {
            keyOrders.add(new SealTable(3, seed, List.of())
                    .view().leaks().stream()
                            .sorted(SealTable.WORST_FIRST)
                            .map(Leak::slot)
                            .toList());
        }
        assertThat(keyOrders).hasSizeGreaterThan(90);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void worstFirstSavesClearlyMorePressureThanOldestFirst(int difficulty) {
        assertThat(pressureLost(difficulty, SealTable.WORST_FIRST))
                .isLessThan(0.87 * pressureLost(difficulty, SealTable.OLDEST_FIRST));
    }

    private static double pressureLost(int difficulty, Comparator<Leak> order) {
        double lost = 0;
        for (int seed = 0; seed < 100; seed++) {
            SealTable table = new SealTable(difficulty, seed, List.of());
            table.play(order);
            lost += 100 - table.view().air().pressure();
        }
        return lost;
    }

    @Test
    void goldTakesTimingAsWellAsOrder() {
        SealTable timed = SealTable.at(5);
        playWell(timed);
        assertThat(Medal.earnedBy(timed.result().score())).contains(Medal.GOLD);
        assertThat(timed.result().sideEffects()).isEmpty();
        assertThat(SealTable.at(5).play(SealTable.WORST_FIRST).score())
                .isBetween(Medal.BRONZE.score(), Medal.GOLD.score() - 1);
    }

    @Test
    void onlyMinorsLeftIsPartialAndCostsLifeSupport() {
        SealTable table = SealTable.at(3);
        table.sealAll(SealTable.WORST_FIRST, leak -> true, 1);
        Result result = table.match.runToEnd().result();
        assertThat(result.outcome()).isEqualTo(Outcome.PARTIAL);
        assertThat(result.nearMiss()).isEqualTo(Message.of("pressure_seal.near.leaks_left", 1));
        assertThat(result.sideEffects()).singleElement().satisfies(effect -> {
            assertThat(effect.target()).isEqualTo("life_support");
            assertThat(effect.value()).isEqualTo(-3);
        });
    }

    @Test
    void aLossNeverCountsAsAWin() {
        SealTable table = SealTable.at(5);
        table.sealAll(
                SealTable.WORST_FIRST,
                leak -> leak.size() == Size.MINOR || table.view().tally().majorsLeft() > 1,
                0);
        assertThat(table.result().outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(table.result().reason()).isEqualTo(Message.of("pressure_seal.reason.majors_left", 1));
        assertThat(table.result().nearMiss()).isEqualTo(Message.of("pressure_seal.near.one_major"));
        assertThat(table.result().score()).isLessThan(300);
    }

    @Test
    void pressureDownToThirtyFailsAtOnce() {
        SealTable table = SealTable.at(3);
        Ending ending = table.match.runToEnd();
        assertThat(ending.reason()).isEqualTo(StopReason.FINISHED);
        assertThat(ending.result().outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(ending.result().reason()).isEqualTo(Message.of("pressure_seal.reason.pressure_critical", 30));
    }

    @Test
    void abortIsAbortHoweverMuchIsSealed() {
        SealTable table = SealTable.at(3);
        table.sealAll(SealTable.WORST_FIRST, leak -> true, 1);
        table.match.abort();
        assertThat(table.result()).isEqualTo(Result.aborted());
    }

    @ParameterizedTest
    @CsvSource({"30, SUCCESS", "29, PARTIAL"})
    void inputOnTheLastTickCounts(int ticksToSpare, Outcome outcome) {
        SealTable table = SealTable.at(5);
        table.sealAll(SealTable.WORST_FIRST, leak -> true, 1);
        table.run(table.match.setup().timeLimitTicks() - table.match.tick() - ticksToSpare);
        table.press(table.first(Size.MINOR));
        assertThat(table.match.runToEnd().result().outcome()).isEqualTo(outcome);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 5})
    void mashingDoesNotWin(int difficulty) {
        assertThat(Simulation.of(difficulty, List.of(), Skill.RANDOM, 30)
                        .run(GAME)
                        .rate(Outcome.FAILURE))
                .isOne();
    }

    /** At 0 ticks a key, every key goes down at once, again and again. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 8, 20, 31, 60, 90, 101})
    void holdingOrCyclingEveryKeyDoesNotWin(int ticksAKey) {
        for (int seed = 0; seed < 50; seed++) {
            SealTable table = new SealTable(1 + seed % 5, seed, List.of());
            while (!table.match.over()) {
                for (int slot = 0; slot < SealView.SLOTS; slot++) {
                    table.act(new SealAction.PressKey(slot));
                    table.run(ticksAKey);
                }
                table.run(ticksAKey == 0 ? Ticks.of(2) : 0);
            }
            assertThat(table.result().outcome()).as("seed %d", seed).isNotEqualTo(Outcome.SUCCESS);
        }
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

    @Property(seed = "1")
    void anyValidPlanDealsItsLeaksApartAndOnTheSchematic(
            @ForAll long seed,
            @ForAll @IntRange(max = 20) int minors,
            @ForAll @IntRange(min = 1, max = 10) int majors,
            @ForAll @IntRange(min = 1, max = 12) int size) {
        SealOptions usual = GAME.options(5);
        SealOptions options = new SealOptions(
                new SealOptions.Bursts(minors, majors, size, 12, 6, 3, 0.5),
                usual.drains(),
                usual.patching(),
                usual.handicaps(),
                30,
                20,
                0.25);
        List<DealtLeak> dealt = LeakDealer.deal(options, 5, 1, new Rng(seed));
        double radius = usual.patching().targetRadius();
        assertThat(dealt).hasSize(minors + majors + 5);
        assertThat(dealt).filteredOn(breach -> breach.size() == Size.MAJOR).hasSize(majors);
        for (DealtLeak breach : dealt) {
            assertThat(breach.site().x()).isBetween(radius, 1 - radius);
            assertThat(breach.site().y()).isBetween(radius, SealView.HEIGHT - radius);
            assertThat(dealt)
                    .filteredOn(other -> other.site().distanceTo(breach.site()) < 2 * radius)
                    .hasSize(1);
        }
    }

    @Test
    void optionsOutOfRangeAreRefusedByName() {
        assertThatThrownBy(() -> new SealOptions.Bursts(12, 0, 3, 6, 1, 3, 0.5)).hasMessageContaining("majors");
        assertThatThrownBy(() -> new SealOptions.Drains(Double.NaN, 1, 0.5)).hasMessageContaining("minor");
    }
}
