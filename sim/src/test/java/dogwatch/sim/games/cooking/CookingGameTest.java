package dogwatch.sim.games.cooking;

import static dogwatch.sim.games.cooking.CookTable.GAME;
import static dogwatch.sim.offwatch.Item.MEAT;
import static dogwatch.sim.offwatch.Item.ONION;
import static dogwatch.sim.offwatch.Item.POTATO;
import static dogwatch.sim.offwatch.Item.TOMATO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Meal;
import dogwatch.sim.offwatch.Recipe;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CookingGameTest {
    @Test
    void nothingIsUsedUntilTheFireIsLitAndThenAllThatWasChosenIs() {
        CookTable table = new CookTable(
                CookTable.kit(List.of(), Goods.of(POTATO, 1), new Goods(POTATO, 2, true)), 1, Player.HUMAN);
        assertThat(table.act(new CookingAction.Begin()).accepted()).isFalse();
        table.act(new CookingAction.Add(POTATO, false));
        assertThat(table.act(new CookingAction.Add(POTATO, false)).accepted()).isFalse();
        table.act(new CookingAction.Add(POTATO, true));
        table.act(new CookingAction.Add(POTATO, true));
        table.act(new CookingAction.PutBack(1));
        assertThat(table.haul()).isEqualTo(ActivityYield.NONE);

        table.act(new CookingAction.Begin());
        assertThat(table.haul().used()).containsExactly(Goods.of(POTATO, 1), new Goods(POTATO, 1, true));
    }

    @Test
    void onlyAKnownRecipeWithSoundFoodInStockCanBeFollowed() {
        CookingOptions options = CookTable.kit(
                List.of(Recipe.HASH, Recipe.STEAK), Goods.of(POTATO, 1), Goods.of(ONION, 1), new Goods(MEAT, 1, true));
        CookTable table = new CookTable(options, 1, Player.HUMAN);

        assertThat(Stream.of(Recipe.CHIPS, Recipe.STEAK, Recipe.HASH)
                        .map(recipe ->
                                table.act(new CookingAction.Follow(recipe)).accepted()))
                .containsExactly(false, false, true);
        assertThat(table.view().chosen()).extracting(Portion::item).containsExactly(POTATO, ONION);
    }

    @Test
    void anIdleCookLosesNothingAndAnEmptyKitSaysWhereFoodIs() {
        CookTable idle = CookTable.choosing(1, POTATO);
        assertThat(idle.result().reason().key()).isEqualTo("cooking.reason.never_lit");
        assertThat(idle.haul()).isEqualTo(ActivityYield.NONE);

        CookTable empty = new CookTable(CookTable.kit(List.of()), 1, new Player.Computer(Skill.EXPERT));
        assertThat(empty.result().reason().key()).isEqualTo("cooking.reason.no_food");
    }

    @Test
    void theOrderVariesButSlowFoodTendsToComeFirstAndWhatIsShownComesNext() {
        List<Item> firsts = LongStream.range(0, 40)
                .mapToObj(seed ->
                        CookTable.frying(seed, ONION, MEAT).piece().portion().item())
                .toList();
        assertThat(Collections.frequency(firsts, MEAT)).isBetween(25, 39);

        CookTable table = CookTable.frying(1, POTATO, ONION, TOMATO, MEAT);
        List<Portion> shown = table.view().coming();
        table.until(view -> view.waiting() == 2);
        assertThat(shown)
                .containsExactly(table.piece().portion(), table.view().coming().get(0));
    }

    @Test
    void eachZoneThrowsFurtherRightThanTheOneBefore() {
        List<Double> speeds = IntStream.range(0, 5)
                .mapToObj(zone -> {
                    CookTable table = CookTable.frying(1, POTATO);
                    table.toss(zone);
                    return table.piece().flight().velocity().x();
                })
                .toList();

        assertThat(speeds).isSorted().doesNotHaveDuplicates();
        assertThat(speeds.get(1)).isNegative();
        assertThat(speeds.get(2)).isCloseTo(0, within(0.2));
        assertThat(speeds.get(3)).isPositive();
    }

    @Test
    void theWallSendsFoodBack() {
        CookTable table = CookTable.frying(1, POTATO);
        table.toss(0);

        table.until(view -> table.piece().flight().velocity().x() > 0);
        assertThat(table.piece().flight().at().x())
                .isCloseTo(StoveLayout.LEFT_WALL + table.piece().flight().radius(), within(0.1));
    }

    @Test
    void whatThePanMissesIsBurntUpAndMakesNoMeal() {
        CookTable table = CookTable.frying(1, POTATO);
        table.act(new CookingAction.MovePan(StoveLayout.WIDTH));

        assertThat(table.result().reason().key()).isEqualTo("cooking.reason.nothing_served");
        assertThat(table.haul()).isEqualTo(new ActivityYield(List.of(Goods.of(POTATO, 1)), List.of(), List.of()));
    }

    @Test
    void aPieceStopsCookingOnItsWayToThePlateAndOneAloneIsNoSuccess() {
        CookTable table = CookTable.frying(1, POTATO);
        while (table.piece().cooked() < 8) {
            table.keepUp();
        }
        table.toss(4);
        double cooked = table.piece().cooked();

        assertThat(table.result().outcome()).isEqualTo(Outcome.PARTIAL);
        assertThat(table.view().finished().get(0).piece().cooked()).isEqualTo(cooked);
        assertThat(table.haul().meals()).containsExactly(new Meal(Recipe.CHIPS, 100, 25, 120, 4, 0));
    }

    @Test
    void foodThatIsKeptUpForEverBurnsAndThenCrumbles() {
        CookTable table = CookTable.frying(1, TOMATO);
        while (!table.match.over()) {
            table.keepUp();
        }

        assertThat(table.view().finished().get(0).piece().cooked()).isCloseTo(16, within(0.1));
        assertThat(table.haul().meals()).isEmpty();
    }

    @Test
    void ambitionIsJudgedAgainstTheKitAndTheBook() {
        assertThat(CookTable.choosing(1, TOMATO).view().bestMark()).isEqualTo(43);
        assertThat(CookTable.choosing(1, POTATO, POTATO, POTATO).view().bestMark())
                .isEqualTo(67);
        assertThat(CookTable.choosing(1, TOMATO, TOMATO, ONION, ONION, Item.PEPPER)
                        .view()
                        .bestMark())
                .isEqualTo(100);

        CookTable poor = new CookTable(
                CookTable.kit(List.of(Recipe.values()), Goods.of(POTATO, 1), new Goods(MEAT, 5, true)),
                1,
                Player.HUMAN);
        poor.act(new CookingAction.Add(POTATO, false));
        assertThat(poor.view().bestMark()).isEqualTo(100);
    }

    @Property(seed = "1", tries = 60)
    void anyKitEndsByItselfAndIsNeverOverdrawn(@ForAll long seed, @ForAll Skill skill) {
        Rng rng = new Rng(seed);
        List<Goods> kit = Stream.of(Item.values())
                .filter(item -> item.food() && rng.chance(0.3))
                .map(item -> new Goods(item, 1 + rng.nextInt(3), rng.chance(0.3)))
                .toList();
        List<Recipe> known =
                Stream.of(Recipe.values()).filter(recipe -> rng.chance(0.5)).toList();
        CookTable table =
                new CookTable(GAME.options(3, new ActivityInput.Cooking(kit, known)), seed, new Player.Computer(skill));

        assertThat(table.match.runToEnd().reason()).isEqualTo(StopReason.FINISHED);
        assertThat(table.haul().used())
                .allMatch(used -> kit.stream()
                        .anyMatch(held -> Portion.of(held).equals(Portion.of(used)) && held.count() >= used.count()));
    }

    @Test
    void optionsOutOfRangeAreRefusedByName() {
        CookingOptions usual = GAME.options(1);

        assertThatThrownBy(() -> new CookingOptions.Pan(2, usual.pan().zones(), 0, 0, false))
                .hasMessageContaining("gravity");
        assertThatThrownBy(() -> new CookingOptions(
                        usual.kit(), usual.known(), List.of(), usual.pan(), usual.timing(), usual.marking(), 60))
                .hasMessageContaining("foods");
    }
}
