package dogwatch.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.Slow;
import dogwatch.app.tools.conformance.Conformance;
import dogwatch.app.tools.conformance.Conformance.Check;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.sim.contract.RepairGame;
import dogwatch.sim.talk.ResizedGame;
import dogwatch.styles.text.Texts;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

@Slow
class ConformanceTest {
    static Stream<Arguments> everyCheckOfEveryGame() {
        return Registered.types().stream()
                .flatMap(type -> Stream.of(Check.values()).map(check -> Arguments.of(type, check)));
    }

    @ParameterizedTest
    @MethodSource("everyCheckOfEveryGame")
    void conforms(String type, Check check) {
        // A game played off watch is many times as long.
        int seeds = Math.max(1, Registered.SEEDS / (Registered.watchTypes().contains(type) ? 4 : 20));
        assertThatNoException().isThrownBy(() -> Conformance.run(Registered.game(type), check, seeds));
    }

    @ParameterizedTest
    @EnumSource(Check.class)
    void coldRestartConformsWithSevenSeats(Check check) {
        assertThatNoException()
                .isThrownBy(() -> Conformance.run(
                        new ResizedGame<>(Registered.game("cold_restart"), 7),
                        check,
                        Math.max(2, Registered.SEEDS / 20)));
    }

    @ParameterizedTest
    @MethodSource("dogwatch.games.Registered#types")
    void hasAView(String type) {
        assertThat(ViewRegistry.load(getClass().getClassLoader()).find(Registered.game(type)))
                .isPresent();
    }

    @Test
    void theSevenRepairGamesForOneAreRegistered() {
        assertThat(Registered.GAMES.repairGames())
                .filteredOn(game -> !game.needsPartner())
                .extracting(RepairGame::type)
                .containsExactlyInAnyOrder(
                        "wire_reroute",
                        "signal_tuning",
                        "coolant_balance",
                        "pressure_seal",
                        "evasive_run",
                        "triangulation",
                        "gas_mix");
    }

    @Test
    void theCrewGamesAreRegisteredAsRepairsThatNeedAPartner() {
        assertThat(Registered.GAMES.repairGames())
                .filteredOn(RepairGame::needsPartner)
                .extracting(RepairGame::type)
                .containsExactlyInAnyOrder("fault_isolation", "cold_restart", "duct_crawl");
    }

    @Test
    void everyRepairHasATitleForEachOfItsGames() {
        assertThat(Registered.GAMES.repairGames().stream().flatMap(game -> game.repairs().stream()))
                .allSatisfy(
                        repair -> assertThat(Texts.shared().find(repair.title().key()))
                                .as(repair.title().key())
                                .isPresent());
    }

    @Test
    void aRedealThatChangesNothingDoesNotPassTheSecretsCheck() {
        assertThatThrownBy(() -> Conformance.run(FaultyGame.withAFalseRedeal(), Check.SECRETS_HIDDEN, 2))
                .isInstanceOf(Conformance.Breach.class)
                .hasMessageContaining("never changed the match's digest");
    }

    @ParameterizedTest
    @EnumSource(Check.class)
    void eachCheckCatchesAGameThatBreaksIt(Check check) {
        Conformance.run(new FaultyGame(null), check, 1);
        assertThatThrownBy(() -> Conformance.run(new FaultyGame(check), check, 1))
                .isInstanceOf(Conformance.Breach.class)
                .hasMessageContaining("seed 0");
    }
}
