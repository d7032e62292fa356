package dogwatch.sim.games.seal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.seal.SealView.Leak;
import dogwatch.sim.games.seal.SealView.Size;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SealModifiersTest {
    private static SealTable under(ModifierType type, double intensity) {
        return SealTable.at(5, Modifier.drill(type, intensity));
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0.25, 1", "0.5, 2", "1, 3"})
    void jammingAddsHollowLeaks(double intensity, int hollows) {
        SealTable table = under(ModifierType.JAMMING, intensity);
        Set<Integer> seen = new TreeSet<>();
        table.sealAll(
                SealTable.OLDEST_FIRST,
                leak -> {
                    table.view().leaks().stream()
                            .filter(open -> open.size() == Size.HOLLOW)
                            .forEach(open -> seen.add(open.id()));
                    return true;
                },
                0);
        assertThat(seen).hasSize(hollows);
    }

    @Test
    void aHollowLeakLosesNoAirEarnsNothingAndFades() {
        SealTable patched = under(ModifierType.JAMMING, 1);
        SealTable ignored = under(ModifierType.JAMMING, 1);
        Leak hollow = patched.first(Size.HOLLOW);
        patched.seal(hollow);
        ignored.run(patched.match.tick());
        assertThat(patched.view().air()).isEqualTo(ignored.view().air());
        assertThat(patched.view().tally()).isEqualTo(ignored.view().tally());
        assertThat(ignored.open(hollow)).isTrue();
        ignored.run(Ticks.of(6));
        assertThat(ignored.open(hollow)).isFalse();
    }

    @Test
    void lowPowerHidesWhatALeakIsUntilTheTorchFindsIt() {
        SealTable table = under(ModifierType.LOW_POWER, 1);
        assertThat(table.view().torch().radius()).isCloseTo(0.6 * 0.4, within(1e-9));
        Leak unlit = table.first(Size.UNLIT);
        assertThat(unlit.drainPerSecond()).isZero();
        table.act(new SealAction.Aim(unlit.at().x(), unlit.at().y()));
        assertThat(table.view().leaks().get(unlit.id()).drainPerSecond()).isPositive();
        assertThat(SealTable.at(5).view().leaks()).noneMatch(leak -> leak.size() == Size.UNLIT);
    }

    @Test
    void theViewDoesNotDependOnUnlitOrFutureLeaks() {
        SealTable table = SealTable.at(5, Modifier.allAt(1).toArray(Modifier[]::new));
        SealView before = table.view();
        String digest = table.match.digest();
        assertThat(table.match.redealSecrets(Seat.FIRST, new Rng(5))).isTrue();
        assertThat(table.view()).isEqualTo(before);
        assertThat(table.match.digest()).isNotEqualTo(digest);
    }

    @Test
    void damageLengthensHolds() {
        SealTable table = under(ModifierType.DAMAGE, 1);
        table.press(table.first(Size.MINOR));
        assertThat(table.view().hold().closeTicks()).isEqualTo(39);
        table.press(table.first(Size.MAJOR));
        assertThat(table.view().hold().closeTicks()).isEqualTo(117);
    }

    @Test
    void stressDrainsFaster() {
        double calm = SealTable.at(5).view().air().drainPerSecond();
        assertThat(under(ModifierType.STRESS, 1).view().air().drainPerSecond()).isCloseTo(calm * 1.3, within(0.07));
    }

    @Test
    void aTearMovesTheTargetWithThePictureAndHidesItsKey() {
        SealTable table = under(ModifierType.GLITCH, 1);
        List<Leak> whole = table.view().leaks();
        table.run(Ticks.of(2.5));
        Leak torn = table.view().leaks().stream()
                .filter(leak -> table.view().tear().covers(leak.at()))
                .findFirst()
                .orElseThrow();
        assertThat(torn.at()).isNotEqualTo(whole.get(torn.id()).at());
        assertThat(torn.slot()).isEqualTo(SealView.UNREADABLE);
        table.press(torn);
        assertThat(table.view().hold().leak()).isEqualTo(torn.id());
        table.run(Ticks.of(0.5));
        assertThat(table.view().tear()).isNull();
    }

    @ParameterizedTest
    @EnumSource(ModifierType.class)
    void aBotSuffersEachOne(ModifierType type) {
        Simulation clear = Simulation.of(5, List.of(), Skill.EXPERT, 40);
        Simulation handicapped = Simulation.of(5, List.of(Modifier.drill(type, 1)), Skill.EXPERT, 40);
        assertThat(handicapped.run(SealTable.GAME).meanScore())
                .isLessThan(clear.run(SealTable.GAME).meanScore());
    }
}
