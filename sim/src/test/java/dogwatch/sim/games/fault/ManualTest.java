package dogwatch.sim.games.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.talk.PhraseChoice;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.*;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ManualTest {
    private static final int SAMPLES = 60;

    /** The manual gives one answer that can be carried out. The device takes it, and takes no other. */
    @Property(tries = 150, seed = "1")
    void noStepIsAGuess(@ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int level, @ForAll boolean stressed) {
        FaultTable table = new FaultTable(
                level,
                seed,
                Modifier.drill(ModifierType.STRESS, stressed ? 1 : 0),
                Modifier.drill(ModifierType.GLITCH, 1));
        int doubted = Math.floorMod(seed, table.tally().modules());
        while (!table.match.over()) {
            DeviceModule module = table.device().liveModule();
            Reading reading = new Reading(Notes.of(module, table.device().plate()));
            Answer answer = table.manual().manual().answer(module.kind(), reading);
            assertThat(reading.question()).isNull();
            assertThat(PhraseChoice.phrasesIn(FaultChoices.forReader(
                            module.kind(), Notes.BLANK, FaultOptions.at(level).sizes())))
                    .contains(Topic.order(answer));
            if (table.tally().repaired() == doubted) {
                table.commit(table.wrong());
            }
            table.commit(answer);
        }
        assertThat(table.result().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(table.tally().mistakes()).isEqualTo(1);
    }

    @Property(tries = 100, seed = "2")
    void everyPageCoversOtherDevicesAndCannotBeAnsweredAlone(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 5) int level,
            @ForAll @IntRange(max = 4) int longerPages) {
        FaultOptions options = FaultOptions.at(level);
        Rng rng = new Rng(seed);
        Manual manual = new ManualDealer(options, longerPages, rng).deal();
        DeviceDealer devices = new DeviceDealer(options.sizes(), rng);
        for (ModuleKind kind : ModuleKind.values()) {
            List<Answer> answers = Stream.generate(() ->
                            manual.answerFor(new DeviceModule(kind, devices.marks(kind), List.of()), devices.plate()))
                    .limit(SAMPLES)
                    .distinct()
                    .toList();
            assertThat(answers).hasSizeGreaterThan(1);
            assertThat(answers.stream().flatMap(answer -> answer.values().stream()))
                    .allMatch(value -> value >= 0 && value < options.sizes().answerValues(kind));
        }
    }

    @Property(tries = 40, seed = "3")
    void theSameDeviceHasOtherAnswersInOtherManuals(@ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int level) {
        FaultOptions options = FaultOptions.at(level);
        Rng rng = new Rng(seed);
        DeviceDealer devices = new DeviceDealer(options.sizes(), rng);
        MakersPlate plate = devices.plate();
        List<Manual> manuals = Stream.generate(new ManualDealer(options, 0, rng)::deal)
                .limit(SAMPLES)
                .toList();
        for (DeviceModule module : devices.modules(4)) {
            assertThat(manuals.stream()
                            .map(manual -> manual.answerFor(module, plate))
                            .distinct())
                    .hasSizeGreaterThanOrEqualTo(4);
        }
    }

    @Example
    void theFirstTrueRuleNamesTheWireAndLaterOnesAreNotAskedAbout() {
        WiresPage page = new WiresPage(
                List.of(
                        new WiresPage.Rule(new Condition(Condition.Check.SEVERAL_WIRES_ARE, 1, 0), WiresPage.LOWEST),
                        new WiresPage.Rule(when(Condition.Check.SERIAL_ODD), 0)),
                3);
        Reading twoSquares = reading(Notes.UNKNOWN, 0, 1, 0, 1, 2);
        assertThat(page.answer(twoSquares).values()).containsExactly(2);
        assertThat(twoSquares.question()).isNull();

        Reading oneSquare = reading(Notes.UNKNOWN, 0, 1, 0, 0, 2);
        page.answer(oneSquare);
        assertThat(oneSquare.question()).isEqualTo(Topic.ASK_SERIAL);
        assertThat(page.answer(reading(5, 0, 1, 0, 0, 2)).values()).containsExactly(0);
        assertThat(page.answer(reading(4, 0, 1, 0, 0, 2)).values()).containsExactly(3);
    }

    @Example
    void aSwitchFollowsItsSymbolTheLampsOrItsNeighbour() {
        SwitchesPage page = new SwitchesPage(List.of(
                new SwitchesPage.Rule(SwitchesPage.Setting.OPPOSITE, null),
                new SwitchesPage.Rule(SwitchesPage.Setting.ON, when(Condition.Check.FAN_ON)),
                new SwitchesPage.Rule(SwitchesPage.Setting.OFF, null)));
        assertThat(page.answer(reading(1, MakersPlate.BOLT, 0, 1, 2)).values()).containsExactly(1, 0, 0);
        assertThat(page.answer(reading(1, MakersPlate.FAN, 2, 1, 0)).values()).containsExactly(0, 1, 0);
    }

    @Example
    void theArrowsWalkTheMapWithEachTwist() {
        List<Integer> map = IntStream.range(0, 25).boxed().toList();
        Function<KeypadPage.Twist, KeypadPage> twisted =
                twist -> new KeypadPage(map, List.of(new KeypadPage.Rule(when(Condition.Check.SERIAL_HIGH), twist)));
        // The arrows are up, and then right.
        assertThat(twisted.apply(KeypadPage.Twist.OPPOSITE_WAY)
                        .answer(reading(3, 0, 0, 1))
                        .values())
                .containsExactly(7, 8);
        assertThat(twisted.apply(KeypadPage.Twist.OPPOSITE_WAY)
                        .answer(reading(4, 0, 0, 1))
                        .values())
                .containsExactly(17, 16);
        assertThat(twisted.apply(KeypadPage.Twist.LAST_ARROW_FIRST)
                        .answer(reading(4, 0, 0, 1))
                        .values())
                .containsExactly(13, 8);
        assertThat(twisted.apply(KeypadPage.Twist.TYPED_BACKWARDS)
                        .answer(reading(4, 0, 0, 1))
                        .values())
                .containsExactly(8, 7);
    }

    @Example
    void theDialAddsEveryChangeThatApplies() {
        DialPage page = new DialPage(
                List.of(1, 3),
                List.of(
                        new DialPage.Rule(when(Condition.Check.BOLT_OFF), 2),
                        new DialPage.Rule(when(Condition.Check.SERIAL_EVEN), -1)));
        assertThat(page.answer(reading(2, 0, 1)).values()).containsExactly(4);
        assertThat(page.answer(reading(1, MakersPlate.BOLT, 1)).values()).containsExactly(3);
    }

    private static Condition when(Condition.Check check) {
        return new Condition(check, 0, 0);
    }

    private static Reading reading(int lastDigit, int lamps, Integer... marks) {
        return new Reading(new Notes(null, List.of(marks), lastDigit, lamps));
    }
}
