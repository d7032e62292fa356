package dogwatch.sim.games.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.talk.CrewAction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The AI partner in the company of a slow or mistaken person. */
class FaultPartnerTest {
    private static final SkillProfile PARTNER = Skill.EXPERT.profile();
    private static final SkillProfile FAULTLESS = new SkillProfile(0.25, 1, 0, 7, true);

    /** Takes 2 s over each thing that it describes. */
    private static final SkillProfile SLOW_TECHNICIAN = new SkillProfile(1, 1, 0.02, 2, false);

    /** Takes 3 s over each line that it reads. */
    private static final SkillProfile SLOW_READER = new SkillProfile(0.75, 1, 0.02, 2, false);

    private static final int RUNS = 20;

    @ParameterizedTest
    @CsvSource({"1, true", "2, true", "3, true", "1, false", "2, false", "3, false"})
    void aSlowPlayerUsuallyWinsTheFirstThreeLevels(int level, boolean atTheDevice) {
        long wins = LongStream.range(0, RUNS)
                .mapToObj(seed -> new FaultTable(level, seed))
                .map(table -> table.seat(table.technician, atTheDevice ? SLOW_TECHNICIAN : PARTNER)
                        .seat(table.reader, atTheDevice ? PARTNER : SLOW_READER)
                        .result())
                .filter(result -> result.outcome() == Outcome.SUCCESS)
                .count();
        assertThat(wins).isGreaterThanOrEqualTo(RUNS * 3 / 4);
    }

    @Test
    void theReaderLeadsAndRepeatsItself() {
        FaultTable table = new FaultTable(1, 1);
        table.seat(table.reader, PARTNER).run(14);
        assertThat(table.saidBy(table.reader)).containsExactly(Topic.ASK_MODULE, Topic.ASK_MODULE);
    }

    @Test
    void theReaderStartsOverWhenItsOrderWasWrong() {
        FaultTable table = new FaultTable(1, 1);
        table.seat(table.reader, FAULTLESS);
        DeviceModule module = table.device().liveModule();
        for (int place = 0; place < module.marks().size(); place++) {
            table.say(
                    table.technician,
                    Topic.MARK.about(module.kind(), place, module.marks().get(place)));
        }
        table.runUntil(() -> table.device().order() != null);
        table.commit(table.wrong());
        table.run(4);
        assertThat(table.saidBy(table.reader)).endsWith(Topic.ORDER, Topic.START_OVER);
        assertThat(table.seat(table.technician, FAULTLESS).result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void theTechnicianDoesNotRepeatAMistakeOrObeyTheWrongPage() {
        FaultTable table = new FaultTable(1, 1);
        assertThat(table.device().liveModule().kind()).isNotEqualTo(ModuleKind.WIRES);
        table.seat(table.technician, FAULTLESS).run(8);
        table.say(table.reader, Topic.order(Answer.of(ModuleKind.WIRES, 0)));
        table.run(3);
        assertThat(table.saidBy(table.technician)).endsWith(Topic.MODULE);

        Answer wrong = table.wrong();
        table.match.act(table.reader, new CrewAction.Work(ManualPanel.PAGES, ManualPanel.TABS.indexOf(wrong.kind())));
        for (int time = 0; time < 2; time++) {
            table.say(table.reader, Topic.order(wrong));
            table.run(4);
        }
        assertThat(table.tally().mistakes()).isEqualTo(1);
        assertThat(table.saidBy(table.technician)).endsWith(Topic.TRIED);
    }

    @Test
    void theTechnicianWarnsBeforeItGuesses() {
        FaultTable table = new FaultTable(1, 1);
        table.seat(table.technician, PARTNER)
                .runUntil(() -> table.tally().mistakes() + table.tally().repaired() > 0);
        assertThat(table.saidBy(table.technician)).endsWith(Topic.HURRY);
        assertThat(table.match.tick()).isBetween(Ticks.of(35), Ticks.of(40));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 5, 8, 11, 14, 17, 20, 23})
    void botsThatStandInPickUpFromTheirViews(int seconds) {
        FaultTable table = new FaultTable(3, seconds);
        table.seat(table.technician, FAULTLESS).seat(table.reader, FAULTLESS).run(seconds);
        table.seat(table.technician, FAULTLESS).seat(table.reader, FAULTLESS);
        assertThat(table.result().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(table.tally().mistakes()).isZero();
    }
}
