package dogwatch.sim.games.restart;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.Phrase;
import dogwatch.sim.talk.ResizedGame;
import dogwatch.sim.talk.SilencedGame;
import dogwatch.sim.talk.Talk;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RestartBotTest {
    private static final int RUNS = Integer.getInteger("balance.seeds", 20);
    private static final SkillProfile FAULTLESS = new SkillProfile(0.25, 1, 0, 7, true);
    /** Takes 2 s to read and pick an instruction, and up to 2.7 s to find a control. */
    private static final SkillProfile SLOW = new SkillProfile(0.67, 1, 0.02, 2.5, false);

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7})
    void atEverySizeExpertsWinByTalkingInHalfAMinuteToAMinute(int size) {
        Game<?, ?, ?> game = new ResizedGame<>(RestartTable.GAME, size);
        Simulation experts = Simulation.of(3, List.of(), Skill.EXPERT, RUNS);
        Simulation.Summary talking = experts.run(game);

        assertThat(talking.rate(Outcome.SUCCESS)).isGreaterThanOrEqualTo(0.9);
        assertThat(talking.meanSeconds()).isBetween(30.0, 60.0);
        assertThat(experts.run(new SilencedGame<>(game)).rate(Outcome.SUCCESS)).isLessThanOrEqualTo(0.1);
    }

    /** A plain build has few seeds, so there it allows two standard errors. */
    @ParameterizedTest
    @ValueSource(ints = {4, 7})
    void novicesFindALargerCrewAboutAsHard(int size) {
        double slack = RUNS >= 200 ? 0 : 2 * Math.sqrt(0.75 * 0.25 / RUNS);
        assertThat(Simulation.of(3, List.of(), Skill.NOVICE, RUNS)
                        .run(new ResizedGame<>(RestartTable.GAME, size))
                        .rate(Outcome.SUCCESS))
                .isBetween(0.6 - slack, 0.9 + slack);
    }

    @Test
    void oneVoiceIsAlwaysHeardAndSixAtOnceAreNot() {
        assertThat(callsKept(1)).containsOnly(1);
        assertThat(callsKept(3)).contains(3).anyMatch(kept -> kept < 3);
        assertThat(callsKept(6)).allMatch(kept -> kept <= 3);
    }

    private static List<Integer> callsKept(int voices) {
        List<Talk.Line> lines = IntStream.rangeClosed(1, voices)
                .mapToObj(seat -> new Talk.Line(
                        seat, seat, new Setting(new ControlName(seat, seat), ControlKind.DIAL, 1).phrase()))
                .toList();
        return IntStream.range(0, 50)
                .mapToObj(seed -> {
                    Hearing hearing = new Hearing(Skill.NOVICE.profile(), new Rng(seed));
                    hearing.listen(new Talk(List.of(), 0), 0, 1);
                    hearing.listen(new Talk(lines, 0), 0, 2);
                    return (int) Stream.generate(hearing::nextCall)
                            .takeWhile(Objects::nonNull)
                            .count();
                })
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aSlowPlayerUsuallyWinsWithTheAiPartner(int level) {
        assertThat(LongStream.rangeClosed(1, 20)
                        .mapToObj(seed -> new RestartTable(2, level, seed)
                                .seat(0, SLOW)
                                .seat(1, Skill.EXPERT.profile())
                                .result()
                                .outcome()))
                .filteredOn(Outcome.SUCCESS::equals)
                .hasSizeGreaterThanOrEqualTo(16);
    }

    @Test
    void thePartnerRepeatsItselfAndAsksWhenItHearsNothing() {
        RestartTable table = new RestartTable(2, 1, 1).seat(1, FAULTLESS);
        Phrase call = table.instruction(1).phrase();
        table.run(10);

        assertThat(table.saidBy(1)).containsExactly(call, call, RestartPhrases.ASK);
    }

    @Test
    void thePartnerAnswersAQuestionAtOnce() {
        RestartTable table = new RestartTable(2, 1, 1).seat(1, FAULTLESS);
        table.run(1.5);
        table.say(0, RestartPhrases.ASK);
        table.run(3.3);

        assertThat(table.saidBy(1))
                .containsExactly(
                        table.instruction(1).phrase(), table.instruction(1).phrase());
    }

    @Test
    void thePartnerTurnsDownAWrongNameAndActsOnceOnARepeatedCall() {
        RestartTable table = RestartTable.asking(ControlKind.KEYPAD).seat(1, FAULTLESS);
        Setting asked = table.instruction(0);
        ControlName wrong = Lists.find(
                table.view(0).prompt().names(),
                name -> name.first() == asked.name().first() && !name.equals(asked.name()));
        table.say(0, new Setting(wrong, asked.kind(), asked.value()).phrase());
        table.say(0, asked.phrase());
        table.say(0, asked.phrase());
        table.run(9);

        assertThat(table.saidBy(1)).contains(RestartPhrases.NOT_HERE);
        assertThat(table.tally()).isEqualTo(new RestartView.Tally(1, 16, 0, 5));
        assertThat(table.match.recording().entries())
                .filteredOn(
                        entry -> entry instanceof Recording.Move<?> move && move.action() instanceof CrewAction.Work)
                .hasSize(1);
    }

    @Property(tries = 20, seed = "1")
    void botsCanTakeOverAtAnyMoment(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 7) int size, @ForAll @IntRange(max = 40) int seconds) {
        RestartTable table = new RestartTable(size, 3, seed);
        table.seats.forEach(seat -> table.seat(seat, FAULTLESS));
        table.run(seconds);
        table.seats.forEach(seat -> table.seat(seat, FAULTLESS));

        assertThat(table.result().outcome()).isEqualTo(Outcome.SUCCESS);
    }
}
