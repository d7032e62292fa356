package dogwatch.sim.games.seal;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.seal.SealView.Leak;
import dogwatch.sim.games.seal.SealView.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatchingTest {
    private final SealTable table = SealTable.at(5);
    private final Leak minor = table.first(Size.MINOR);
    private final Leak major = table.first(Size.MAJOR);

    @Test
    void aMinorSealsAfterHalfASecond() {
        table.act(new SealAction.PressKey(minor.slot()));
        table.run(29);
        assertThat(table.open(minor)).isTrue();
        table.run(1);
        assertThat(table.open(minor)).isFalse();
        assertThat(table.view().patches())
                .containsExactly(new SealView.Patch(minor.id(), minor.at(), Size.MINOR, false));
    }

    @ParameterizedTest
    @CsvSource({"83, false, false", "84, true, true", "90, true, true", "99, true, true", "100, true, false"})
    void onlyAReleaseAsTheRingClosesSealsTheMinorsBeside(int ticks, boolean sealed, boolean shock) {
        SealView start = table.view();
        Predicate<Leak> beside =
                leak -> leak.size() == Size.MINOR && leak.at().distanceTo(major.at()) <= start.shockRadius();
        assertThat(start.leaks()).anyMatch(beside);
        table.press(major);
        assertThat(table.view().hold()).isEqualTo(new SealView.Hold(major.id(), 0, 90, new SealView.Window(84, 99)));
        table.run(ticks);
        table.act(new SealAction.Release());
        for (Leak leak : start.leaks()) {
            assertThat(table.open(leak)).isEqualTo(leak.equals(major) ? !sealed : !(shock && beside.test(leak)));
        }
    }

    @Test
    void theKeyOfAMinorThatAShockHasJustSealedVentsNothingUntilTheGraceIsOver() {
        List<Leak> before = table.view().leaks();
        table.press(major);
        table.run(90);
        table.act(new SealAction.Release());
        Leak shocked = before.stream()
                .filter(leak -> leak.size() == Size.MINOR && !table.open(leak))
                .findFirst()
                .orElseThrow();
        table.run(23);
        assertThat(table.act(new SealAction.PressKey(shocked.slot())))
                .isEqualTo(Verdict.refuse("pressure_seal.refused.already_sealed"));
        table.run(1);
        table.act(new SealAction.PressKey(shocked.slot()));
        assertThat(table.view().tally().fumbles()).isOne();
    }

    @Test
    void aSecondClickStandsInForTheRelease() {
        table.press(major);
        table.run(90);
        table.press(major);
        assertThat(table.view().tally().wellTimed()).isOne();
        assertThat(table.view().hold()).isNull();
    }

    @Test
    void anEarlyReleaseLosesHalfAndAPauseLosesNothing() {
        table.press(major);
        table.run(60);
        table.act(new SealAction.LetGo());
        table.press(major);
        assertThat(table.view().hold().ticks()).isEqualTo(60);
        table.act(new SealAction.Release());
        table.press(major);
        assertThat(table.view().hold().ticks()).isEqualTo(30);
    }

    @Test
    void keysMayOverlap() {
        table.act(new SealAction.PressKey(minor.slot()));
        table.act(new SealAction.PressKey(major.slot()));
        assertThat(table.act(new SealAction.ReleaseKey(minor.slot())).accepted())
                .isFalse();
        assertThat(table.view().hold().leak()).isEqualTo(major.id());
        assertThat(table.act(new SealAction.ReleaseKey(major.slot())).accepted())
                .isTrue();
    }

    @Test
    void theTargetIsTheCircleInTheViewAndAMissJamsTheTool() {
        double radius = table.view().targetRadius();
        table.act(new SealAction.PressAt(major.at().x(), major.at().y() + radius * 1.01));
        assertThat(table.view().tally().fumbles()).isOne();
        assertThat(table.act(new SealAction.PressKey(major.slot())))
                .isEqualTo(Verdict.refuse("pressure_seal.refused.jammed"));
        table.run(Ticks.of(0.3));
        table.act(new SealAction.PressAt(major.at().x(), major.at().y() + radius * 0.99));
        assertThat(table.view().hold().leak()).isEqualTo(major.id());
    }

    @Test
    void eachUnusedKeyVentsMoreThanTheLast() {
        int unused = IntStream.range(0, SealView.SLOTS)
                .filter(slot -> table.view().leaks().stream().noneMatch(leak -> leak.slot() == slot))
                .findFirst()
                .orElseThrow();
        for (int loss : List.of(5, 10, 15)) {
            double before = table.view().air().pressure();
            table.act(new SealAction.PressKey(unused));
            assertThat(table.view().air().pressure()).isEqualTo(before - loss);
            table.run(Ticks.of(0.3));
        }
    }

    @Test
    void aLateSecondClickIsForgivenBriefly() {
        table.seal(major);
        table.press(major);
        assertThat(table.act(new SealAction.PressKey(major.slot())).accepted()).isFalse();
        assertThat(table.view().tally().fumbles()).isZero();
        table.run(Ticks.of(0.4));
        table.press(major);
        assertThat(table.view().tally().fumbles()).isOne();
    }

    @Test
    void badNumbersAreRefusedAndChangeNothing() {
        table.press(major);
        SealView before = table.view();
        String digest = table.match.digest();
        List<SealAction> bad = new ArrayList<>(SealTable.GAME.illegalActions(before));
        bad.add(new SealAction.Aim(Double.NaN, 0));
        bad.add(new SealAction.PressAt(0, Double.POSITIVE_INFINITY));
        bad.add(new SealAction.PressKey(Integer.MIN_VALUE));
        assertThat(bad).noneMatch(action -> table.act(action).accepted());
        assertThat(table.view()).isEqualTo(before);
        assertThat(table.match.digest()).isEqualTo(digest);
    }

    @Test
    void theNextBurstComesOnItsTimer() {
        table.run(Ticks.of(table.match.setup().options().bursts().everySeconds()) - 1);
        assertThat(table.view().leaks()).hasSize(6);
        table.run(1);
        assertThat(table.view().leaks()).hasSize(9);
    }

    @Test
    void theNextBurstComesHalfASecondAfterTheHullIsTight() {
        Setup<SealOptions> usual = SealTable.at(1).match.setup();
        SealOptions tuning = usual.options();
        SealOptions slowBursts = new SealOptions(
                new SealOptions.Bursts(12, 2, 3, 6, 1, 10, 0.5),
                tuning.drains(),
                tuning.patching(),
                tuning.handicaps(),
                30,
                10,
                0.3);
        SealTable easy = new SealTable(new Setup<>(usual.context(), 1, 1, usual.seats(), slowBursts));
        easy.view().leaks().forEach(easy::seal);
        easy.run(29);
        assertThat(easy.view().leaks()).isEmpty();
        easy.run(1);
        assertThat(easy.view().leaks()).hasSize(3);
    }

    @Test
    void leaksWaitWhileTheSchematicIsFull() {
        table.run(Ticks.of(7.5));
        assertThat(table.view().leaks()).extracting(Leak::slot).hasSize(9).doesNotHaveDuplicates();
        table.seal(minor);
        assertThat(table.view().leaks()).extracting(Leak::slot).hasSize(9).doesNotHaveDuplicates();
    }
}
