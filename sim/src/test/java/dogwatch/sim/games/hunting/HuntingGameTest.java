package dogwatch.sim.games.hunting;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.hunting.HuntingView.End;
import dogwatch.sim.games.hunting.HuntingView.Meters;
import dogwatch.sim.games.hunting.HuntingView.Stage;
import dogwatch.sim.games.hunting.HuntingView.Zone;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Quarry;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HuntingGameTest {
    private static final List<Item> WEAPONS = Item.of(Item.Kind.WEAPON);

    private static Hunt tusker(int rounds) {
        return new Hunt(3, Quarry.TUSKER, Item.CARBINE, rounds, 1);
    }

    @Property(tries = 40, seed = "7")
    void skillTakesEveryQuarryWithEveryWeaponInTwelveRounds(
            @ForAll long seed, @ForAll Quarry quarry, @ForAll @IntRange(min = 1, max = 5) int difficulty) {
        for (Item weapon : WEAPONS) {
            Hunt hunt = new Hunt(difficulty, quarry, weapon, 12, seed);
            int shots = 0;
            for (; !hunt.match.over(); shots++) {
                assertThat(hunt.haul().gained()).isEmpty();
                hunt.shootAt(0);
            }
            assertThat(hunt.result().outcome()).isEqualTo(Outcome.SUCCESS);
            assertThat(hunt.haul())
                    .isEqualTo(new ActivityYield(
                            List.of(Goods.of(Item.AMMUNITION, shots)),
                            HuntingOptions.Beast.of(quarry).loot(),
                            List.of()));
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachZoneFillsItsOwnMeterAndDrainsTheOthers(Zone zone) {
        Hunt hunt = tusker(12);
        for (Zone visited : List.of(Zone.TOO_FAR, Zone.IN_RANGE, Zone.TOO_CLOSE, Zone.IN_RANGE, zone)) {
            hunt.keepIn(visited, () -> hunt.view().zone() == visited);
            int since = hunt.match.tick();
            hunt.keepIn(visited, () -> hunt.match.tick() == since + 30);
        }
        Meters before = hunt.view().meters();
        int now = hunt.match.tick();
        hunt.keepIn(zone, () -> hunt.match.tick() > now);
        Meters after = hunt.view().meters();
        assertThat(Math.signum(after.lose() - before.lose()))
                .isEqualTo(zone == Zone.TOO_FAR ? 1 : -Math.signum(before.lose()));
        assertThat(Math.signum(after.shot() - before.shot())).isEqualTo(zone == Zone.IN_RANGE ? 1 : -1);
        assertThat(Math.signum(after.spook() - before.spook()))
                .isEqualTo(zone == Zone.TOO_CLOSE ? 1 : -Math.signum(before.spook()));
    }

    @ParameterizedTest
    @CsvSource({"TOO_FAR, LOST", "TOO_CLOSE, SPOOKED"})
    void aFullLoseOrSpookMeterIsAnEscape(Zone zone, End end) {
        Hunt hunt = tusker(12);
        hunt.keepIn(zone, hunt.match::over);
        assertThat(hunt.view().end()).isEqualTo(end);
        assertThat(hunt.result().outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(hunt.haul()).isEqualTo(ActivityYield.NONE);
    }

    @Test
    void theChanceIsTheShareOfTheSweepThatHitsAndABetterWeaponWidensIt() {
        List<Double> chances = new ArrayList<>();
        for (Item weapon : WEAPONS) {
            int crossing = Ticks.of(HuntingOptions.Terrain.at(1).sweepSeconds());
            double hits = IntStream.range(0, crossing)
                    .filter(wait -> {
                        Hunt hunt = new Hunt(1, Quarry.STRIDER, weapon, 12, 1);
                        hunt.takeAim();
                        IntStream.range(0, wait).forEach(tick -> hunt.match.step());
                        return hunt.fire().damage() > 0;
                    })
                    .count();
            double chance =
                    new Hunt(1, Quarry.STRIDER, weapon, 12, 1).view().gun().chance();
            assertThat(hits / crossing).isCloseTo(chance, within(1.0 / crossing));
            chances.add(chance);
        }
        assertThat(chances).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void damageGrowsTowardsTheMiddle() {
        assertThat(Stream.of(0.5, 0.27, 0.14, 0.0)
                        .map(offset -> tusker(12).shootAt(offset).damage())
                        .toList())
                .isSorted()
                .doesNotHaveDuplicates()
                .startsWith(0)
                .endsWith(26);
    }

    @Test
    void aMissUsesARoundStartlesTheQuarryAndResumesTheChase() {
        Hunt hunt = tusker(12);
        hunt.shootAt(0.9);
        hunt.keepIn(Zone.IN_RANGE, () -> hunt.view().stage() == Stage.CHASE);
        assertThat(hunt.view().meters()).isEqualTo(new Meters(0, 0, 0.2));
        assertThat(hunt.view().animal().health()).isEqualTo(hunt.view().animal().fullHealth());
        assertThat(hunt.haul().used()).containsExactly(Goods.of(Item.AMMUNITION, 1));
    }

    @Test
    void theLastRoundEndsTheHuntAndSaysSo() {
        Hunt hunt = tusker(3);
        IntStream.range(0, 3).forEach(shot -> hunt.shootAt(0));
        assertThat(hunt.result().reason().key()).isEqualTo("hunting.reason.no_ammunition");
        assertThat(hunt.result().outcome()).isEqualTo(Outcome.PARTIAL);
        assertThat(requireNonNull(hunt.result().nearMiss()).key()).isEqualTo("hunting.near.one_shot");
        assertThat(hunt.haul())
                .isEqualTo(new ActivityYield(List.of(Goods.of(Item.AMMUNITION, 3)), List.of(), List.of()));
    }

    @Test
    void theLastRoundCanStillBringItDown() {
        Hunt hunt = new Hunt(1, Quarry.DUNE_HARE, Item.RAIL_RIFLE, 1, 1);
        hunt.shootAt(0);
        assertThat(hunt.haul().gained()).containsExactly(Goods.of(Item.MEAT, 1), Goods.of(Item.PELT, 1));
    }

    @Test
    void holdingFireAndGivingUpCostNothing() {
        Hunt hunt = tusker(12);
        hunt.takeAim();
        hunt.keepIn(Zone.IN_RANGE, () -> hunt.view().stage() == Stage.OFFER);
        hunt.match.act(Seat.FIRST, new HuntingAction.GiveUp());
        assertThat(hunt.view().end()).isEqualTo(End.GAVE_UP);
        assertThat(hunt.haul()).isEqualTo(ActivityYield.NONE);
    }

    @Test
    void anOfferThatNobodyAnswersEndsTheHunt() {
        Hunt hunt = tusker(12);
        hunt.keepIn(Zone.IN_RANGE, hunt.match::over);
        assertThat(hunt.view().end()).isEqualTo(End.NO_ANSWER);
    }

    @Test
    void aPerfectShotWhoNeverMovesRarelyWins() {
        long wins = IntStream.range(0, 40)
                .filter(seed -> {
                    Hunt hunt = new Hunt(3, Quarry.TUSKER, Item.CARBINE, 12, seed);
                    while (!hunt.match.over()) {
                        hunt.match.act(Seat.FIRST, new HuntingAction.Steer(420));
                        if (hunt.view().stage() == Stage.OFFER) {
                            hunt.shootAt(0);
                        }
                        hunt.match.step();
                    }
                    return hunt.view().end() == End.DOWN;
                })
                .count();
        assertThat(wins).isLessThanOrEqualTo(2);
    }

    @Test
    void theAnimalsDifferInEverythingAndEachHasItsOwnHealth() {
        List<HuntingOptions.Beast> beasts =
                Stream.of(Quarry.values()).map(HuntingOptions.Beast::of).toList();
        assertThat(beasts).extracting(HuntingOptions.Beast::health).doesNotHaveDuplicates();
        assertThat(beasts).extracting(HuntingOptions.Beast::speed).doesNotHaveDuplicates();
        assertThat(beasts).extracting(HuntingOptions.Beast::charging).doesNotHaveDuplicates();
        assertThat(beasts).extracting(HuntingOptions.Beast::loot).doesNotHaveDuplicates();
        assertThat(IntStream.range(0, 20)
                        .map(seed -> new Hunt(3, Quarry.TUSKER, Item.CARBINE, 1, seed)
                                .view()
                                .animal()
                                .health())
                        .distinct())
                .hasSizeGreaterThan(5)
                .allMatch(health -> health >= 81 && health <= 99);
    }

    @Test
    void aBadKitIsRefused() {
        assertThatThrownBy(() -> tusker(0)).hasMessageContaining("rounds must be");
        assertThatThrownBy(() -> new Hunt(1, Quarry.TUSKER, Item.THERMOS, 1, 1)).hasMessage("thermos is not a weapon");
    }
}
