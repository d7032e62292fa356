package dogwatch.sim.games.restart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.talk.CrewAction;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RestartGameTest {
    @Property(tries = 60, seed = "1")
    void everyPanelHasEachKindAndNoWordComesTwice(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 7) int size,
            @ForAll @IntRange(min = 1, max = 5) int level) {
        RestartTable table = new RestartTable(size, level, seed);
        List<RestartView.PanelControl> all = table.seats.stream()
                .flatMap(seat -> table.view(seat).controls().stream())
                .toList();

        assertThat(all).extracting(control -> control.name().first()).doesNotHaveDuplicates();
        assertThat(all).extracting(control -> control.name().second()).doesNotHaveDuplicates();
        for (int seat : table.seats) {
            assertThat(table.view(seat).controls())
                    .extracting(RestartView.PanelControl::kind)
                    .contains(ControlKind.values());
        }
    }

    @Property(tries = 25, seed = "2")
    void everyInstructionCanBeDoneAndMostAreForSomeoneElse(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 7) int size) {
        RestartTable table = new RestartTable(size, 5, seed);
        Map<String, Boolean> own = new LinkedHashMap<>();
        while (table.view(0).starter() == null) {
            List<Integer> readers = Lists.without(table.seats, seat -> table.instruction(seat) == null);
            assertThat(readers)
                    .extracting(seat -> table.instruction(seat).name())
                    .doesNotHaveDuplicates();
            for (int seat : readers) {
                RestartView.Prompt prompt = table.view(seat).prompt();
                own.put(seat + " " + prompt.number(), table.ownerOf(prompt.setting()) == seat);
                assertThat(prompt.names())
                        .hasSize(4)
                        .doesNotHaveDuplicates()
                        .contains(prompt.setting().name());
            }
            table.doAnInstruction();
        }

        assertThat(table.tally().mistakes()).isZero();
        assertThat(Collections.frequency(own.values(), true)).isLessThan(own.size() / 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8})
    void otherNumbersOfSeatsAreRefused(int size) {
        assertThatThrownBy(() -> new RestartTable(size, 1, 1)).hasMessage("seats must be from 2 to 7, not " + size);
    }

    @ParameterizedTest
    @EnumSource(names = {"DIAL", "SLIDER"})
    void passingThroughOtherPositionsIsFreeAtAnyPace(ControlKind kind) {
        RestartTable table = RestartTable.asking(kind);
        Setting asked = table.instruction(0);
        for (int value = 0; value < kind.valueCount(); value++) {
            if (value != asked.value() && value != table.controlFor(asked).value()) {
                table.put(asked, value);
                table.run(1.5);
            }
        }
        assertThat(table.tally().done()).isZero();
        table.put(asked, asked.value());
        table.run(0.7);

        assertThat(table.tally()).isEqualTo(new RestartView.Tally(1, 16, 0, 5));
        assertThat(table.view(0).prompt().status()).isEqualTo(RestartView.Status.DONE);
        assertThat(table.controlFor(asked).mark()).isEqualTo(RestartView.Mark.RIGHT);
    }

    @Test
    void sweepingOverTheRightPositionDoesNotCount() {
        RestartTable table = RestartTable.asking(ControlKind.DIAL);
        Setting asked = table.instruction(0);
        int start = table.controlFor(asked).value();
        table.put(asked, asked.value());
        table.run(0.4);
        table.put(asked, start);
        table.run(2);

        assertThat(table.tally().done()).isZero();
    }

    @ParameterizedTest
    @EnumSource(ControlKind.class)
    void aControlThatNobodyAskedForIsAMistake(ControlKind kind) {
        RestartTable table = RestartTable.asking(kind == ControlKind.DIAL ? ControlKind.SWITCH : ControlKind.DIAL);
        RestartView.PanelControl other = Lists.find(table.view(1).controls(), control -> control.kind() == kind);
        Setting unasked = new Setting(other.name(), kind, (other.value() + 1) % kind.valueCount());
        table.put(unasked, unasked.value());
        table.run(1);

        assertThat(table.tally().mistakes()).isEqualTo(1);
        assertThat(table.controlFor(unasked).mark()).isEqualTo(RestartView.Mark.WRONG);
    }

    @Test
    void aWrongKeyIsAMistakeAndPressingTheRightOneTwiceIsNot() {
        RestartTable table = RestartTable.asking(ControlKind.KEYPAD);
        Setting asked = table.instruction(0);
        table.put(asked, (asked.value() + 1) % 4);
        table.put(asked, asked.value());
        table.put(asked, asked.value());

        assertThat(table.tally()).isEqualTo(new RestartView.Tally(1, 16, 1, 5));
    }

    @Test
    void aMissedInstructionIsOneMistakeEvenIfItIsThenDoneLate() {
        RestartTable table = RestartTable.asking(ControlKind.SWITCH);
        Setting asked = table.instruction(0);
        table.run(6.6);
        assertThat(table.view(0).display().timeLeft()).isEqualTo(50);
        table.runUntil(() -> table.view(0).prompt().status() == RestartView.Status.MISSED);
        assertThat(table.match.tick()).isEqualTo(Ticks.of(13));
        table.put(asked, asked.value());

        assertThat(table.tally()).isEqualTo(new RestartView.Tally(0, 16, 2, 5));
    }

    @Test
    void aDialThatArrivesJustInTimeCounts() {
        RestartTable table = RestartTable.asking(ControlKind.DIAL);
        table.run(12.9);
        table.put(table.instruction(0), table.instruction(0).value());
        table.run(0.2);

        assertThat(table.tally().done()).isEqualTo(1);
    }

    /** Each try is left just long enough to count. */
    @Property(tries = 30, seed = "3")
    void huntingByTrialFails(@ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int level) {
        RestartTable table = new RestartTable(2, level, seed);
        Rng rng = new Rng(seed);
        while (!table.match.over()) {
            for (int seat : table.seats) {
                List<ControlInput> inputs = table.view(seat).panel().inputs();
                table.match.act(new Seat(seat), CrewAction.Work.of(rng.pick(inputs)));
            }
            table.run(0.7);
        }

        assertThat(table.result().outcome()).isEqualTo(Outcome.FAILURE);
    }

    @ParameterizedTest
    @CsvSource({
        "0, FAILURE, ''",
        "11, FAILURE, cold_restart.near.partial",
        "12, PARTIAL, ''",
        "14, PARTIAL, cold_restart.near.steps",
        "16, PARTIAL, cold_restart.near.ignition"
    })
    void anUnfinishedRestartIsGradedByItsSteps(int steps, Outcome outcome, String nearMiss) {
        RestartTable table = new RestartTable(2, 3, 1);
        IntStream.range(0, steps).forEach(step -> table.doAnInstruction());
        Result result = table.result();

        assertThat(result.outcome()).isEqualTo(outcome);
        assertThat(result.sideEffects()).hasSize(outcome == Outcome.PARTIAL ? 1 : 0);
        assertThat(result.nearMiss() == null ? "" : result.nearMiss().key()).isEqualTo(nearMiss);
    }

    @Test
    void jammingHidesAnInstructionWhileItsClockRuns() {
        RestartTable table = new RestartTable(2, 3, 1, Modifier.drill(ModifierType.JAMMING, 1));
        table.run(1.4);
        assertThat(table.instruction(0)).isNull();
        assertThat(table.view(0).prompt().names()).isEmpty();
        assertThat(table.view(0).prompt().timeLeft()).isLessThan(100);
        table.run(0.1);
        assertThat(table.instruction(0)).isNotNull();
    }

    @Test
    void lowPowerSlowsADialAndStressShortensTheClock() {
        RestartTable table = RestartTable.asking(
                ControlKind.DIAL, Modifier.drill(ModifierType.LOW_POWER, 1), Modifier.drill(ModifierType.STRESS, 1));
        table.put(table.instruction(0), table.instruction(0).value());
        table.runUntil(() -> table.tally().done() == 1);
        assertThat(table.match.tick()).isEqualTo(Ticks.of(1.8));
        table.runUntil(() -> table.tally().mistakes() == 1);
        assertThat(table.match.tick()).isEqualTo(Ticks.of(10.4));
    }

    @Test
    void damageCracksLabelsAndAGlitchSwapsControls() {
        RestartTable table = new RestartTable(
                2, 3, 1, Modifier.drill(ModifierType.DAMAGE, 1), Modifier.drill(ModifierType.GLITCH, 1));
        List<ControlName> before = table.view(1).controls().stream()
                .map(RestartView.PanelControl::name)
                .toList();
        assertThat(before).filteredOn(ControlName::lacksFirstWord).hasSize(3);
        table.doAnInstruction();

        assertThat(table.view(1).controls().stream()
                        .map(RestartView.PanelControl::name)
                        .toList())
                .isNotEqualTo(before)
                .containsExactlyInAnyOrderElementsOf(before);
    }
}
