package dogwatch.sim.games.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.talk.CrewAction;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FaultGameTest {
    @Test
    void theSeedDecidesWhoHasTheDevice() {
        assertThat(LongStream.range(0, 10).mapToObj(seed -> new FaultTable(1, seed).technician.index()))
                .contains(0, 1);
    }

    @Test
    void theThirdMistakeFailsAndTheResultGivesTheAnswer() {
        FaultTable table = new FaultTable(1, 1);
        table.commit(table.right());
        table.commit(table.wrong());
        table.commit(table.wrong());
        assertThat(table.match.over()).isFalse();
        table.commit(table.wrong());

        assertThat(table.match.over()).isTrue();
        assertThat(table.result().outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(table.result().reason().mentions(FaultWords.of(table.right())))
                .isTrue();
        assertThat(table.result().nearMiss()).isEqualTo(Message.of("fault_isolation.near.had_partial"));
    }

    @ParameterizedTest
    @CsvSource({"1, FAILURE, almost_partial, 0", "2, PARTIAL, one_module, 1"})
    void halfOfTheModulesEarnAPartialResult(int repaired, Outcome outcome, String nearMiss, int sideEffects) {
        FaultTable table = new FaultTable(3, 1);
        IntStream.range(0, repaired).forEach(module -> table.commit(table.right()));
        assertThat(table.result().outcome()).isEqualTo(outcome);
        assertThat(table.result().nearMiss()).isEqualTo(Message.of("fault_isolation.near." + nearMiss));
        assertThat(table.result().sideEffects()).hasSize(sideEffects);
    }

    @Test
    void onlyCommittingCanBeAMistake() {
        FaultTable table = new FaultTable(5, 1);
        Rng rng = new Rng(1);
        while (!table.match.over()) {
            for (int move = 0; move < 20 && table.device().liveModule().kind() != ModuleKind.WIRES; move++) {
                ControlInput input = rng.pick(Lists.without(
                        table.match.view(table.technician).panel().inputs(),
                        each -> List.of(DevicePanel.TEST, DevicePanel.SET).contains(each.control())
                                || each.equals(new ControlInput(DevicePanel.KEYS, DevicePanel.SEND))));
                assertThat(table.match
                                .act(table.technician, CrewAction.Work.of(input))
                                .accepted())
                        .isTrue();
            }
            table.commit(table.right());
        }
        assertThat(table.tally()).isEqualTo(new FaultView.Tally(4, 4, 0, 3));
    }

    @Test
    void neitherSeatCanUseTheOthersControlsOrPhrases() {
        FaultTable table = new FaultTable(1, 1);
        assertThat(List.of(
                        table.match.act(
                                table.reader,
                                CrewAction.Work.of(DevicePanel.stepTowards(
                                        table.right(), table.device().liveModule()))),
                        table.match.act(table.reader, new CrewAction.Say(Topic.SERIAL.phrase(1))),
                        table.match.act(table.technician, new CrewAction.Work(ManualPanel.PAGES, 1)),
                        table.match.act(table.technician, new CrewAction.Say(Topic.order(table.right())))))
                .noneMatch(Verdict::accepted);
    }

    @Test
    void jammingHidesEachModuleAtFirst() {
        FaultTable table = new FaultTable(3, 1, Modifier.drill(ModifierType.JAMMING, 0.5));
        assertThat(table.device().modules()).noneMatch(DeviceModule::legible);
        table.run(1.5);
        assertThat(table.device().modules()).extracting(DeviceModule::legible).containsExactly(true, false, false);
        table.commit(table.right());
        assertThat(table.device().liveModule().legible()).isFalse();
    }

    @Test
    void lowPowerSlowsThePages() {
        FaultTable table = new FaultTable(3, 1, Modifier.drill(ModifierType.LOW_POWER, 0.5));
        table.match.act(table.reader, new CrewAction.Work(ManualPanel.PAGES, 1));
        table.runUntil(() -> !table.manual().loading());
        assertThat(table.match.tick()).isEqualTo(Ticks.of(2));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void damageLocksTheDeviceAfterEachCommit(boolean right) {
        FaultTable table = new FaultTable(3, 1, Modifier.drill(ModifierType.DAMAGE, 0.5));
        table.commit(right ? table.right() : table.wrong());
        table.runUntil(
                () -> !table.match.view(table.technician).panel().inputs().isEmpty());
        assertThat(table.match.tick()).isEqualTo(Ticks.of(8));
    }

    @Test
    void stressLengthensThePages() {
        Manual manual = new FaultTable(1, 1, Modifier.drill(ModifierType.STRESS, 1))
                .manual()
                .manual();
        assertThat(manual.wires().rules()).hasSize(3);
        assertThat(manual.switches().rules())
                .filteredOn(rule -> rule.condition() != null)
                .hasSize(1);
        assertThat(manual.keypad().rules()).hasSize(1);
        assertThat(manual.dial().rules()).hasSize(1);
    }

    @Test
    void aGlitchChangesTheLampsAndTheNotesDropThem() {
        FaultTable table = new FaultTable(3, 1, Modifier.drill(ModifierType.GLITCH, 0.3));
        int first = table.device().plate().lamps();
        table.say(table.technician, Topic.LAMPS.phrase(first));
        table.commit(table.right());
        int second = table.device().plate().lamps();
        assertThat(second).isNotEqualTo(first);
        assertThat(table.match.view(table.reader).notes().lamps()).isEqualTo(Notes.UNKNOWN);
        table.commit(table.right());
        assertThat(table.device().plate().lamps()).isEqualTo(second);
    }
}
