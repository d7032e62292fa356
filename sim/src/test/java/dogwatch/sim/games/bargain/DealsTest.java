package dogwatch.sim.games.bargain;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.games.bargain.deals.Deals;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.DealId;
import dogwatch.sim.games.bargain.model.Loot;
import dogwatch.sim.games.bargain.model.RunEvent;
import dogwatch.sim.games.bargain.rules.DealHook;
import dogwatch.sim.games.bargain.rules.HeldDeal;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each row's outcome comes about under its script with the whole deal, and does not with that half switched off. */
@Tag("bargain")
class DealsTest {
    private static final int BLOW = Scene.OPTIONS.breed(CreatureKind.PLAYER).attack();
    private static final int CLAW = Scene.OPTIONS.breed(CreatureKind.IMP).attack();
    private static final int TOUGH = 99;
    private static final DealHook NOTHING = new DealHook() {};

    private static final Predicate<Scene> SLAIN = scene -> !scene.enemy(0).alive();
    private static final Predicate<Scene> SPARED = SLAIN.negate();
    private static final Predicate<Scene> DEAD = Scene::dead;

    record Row(DealId deal, String map, Consumer<Scene> arrange, String script, Predicate<Scene> outcome) {
        boolean happens(UnaryOperator<HeldDeal.Clauses> edit) {
            Scene scene = new Scene(map, pact -> edit.apply(Deals.draft(pact))).holding(deal);
            arrange.accept(scene);
            return outcome.test(scene.play(script));
        }

        @Override
        public String toString() {
            return deal.id();
        }
    }

    private static int pace(DealId deal) {
        return Scene.OPTIONS.terms(deal).pace();
    }

    static List<Row> costs() {
        return List.of(
                new Row(
                        DealId.WRATH_CLEAVE,
                        "@I###i",
                        s -> {},
                        "E",
                        s -> !s.enemy(1).asleep()),
                new Row(DealId.WRATH_FURY, "@I", s -> s.health(2 * CLAW + 1).enemyHealth(TOUGH), "E E", DEAD),
                new Row(DealId.WRATH_PYRE, "@I", s -> s.health(1).enemyHealth(1), "E .", DEAD),
                new Row(DealId.PRIDE_FLAWLESS, "@I", s -> s.health(CLAW + 1), ".", DEAD),
                new Row(DealId.PRIDE_DUEL, "I@I", s -> s.health(2 * CLAW + 1), ".", DEAD),
                new Row(DealId.PRIDE_UNBOWED, ".@I", s -> s.health(1), "w", DEAD),
                new Row(
                        DealId.GREED_MIDAS,
                        "@!!",
                        s -> s.health(1),
                        "e e",
                        s -> s.world.player.health == 1 + s.view().hero().flaskHealing()),
                new Row(
                        DealId.GREED_LOAN,
                        "@I",
                        s -> {
                            s.world.deals.pacts().get(0).counter = 0;
                            s.enemy(0).attack =
                                    Scene.OPTIONS.breed(CreatureKind.PLAYER).health() - 1;
                        },
                        ".",
                        DEAD),
                new Row(DealId.GREED_GILDED, "@$$$$.", s -> s.health(1), "e e e e . .", DEAD),
                new Row(DealId.ENVY_EYE, "@....", s -> s.health(1), ". . . .", DEAD),
                new Row(DealId.ENVY_COVET, "I@I", s -> s.health(2 * CLAW + 1).enemyHealth(1), "W .", DEAD),
                new Row(DealId.ENVY_POPPIES, "@I", s -> s.enemyHealth(TOUGH).enemyHealth(BLOW), ". . . E", SPARED),
                new Row(
                        DealId.GLUTTONY_FEAST,
                        "@^",
                        s -> s.health(Scene.OPTIONS.dungeon().spikeDamage() + 1),
                        ". ".repeat(pace(DealId.GLUTTONY_FEAST)) + "e",
                        DEAD),
                new Row(DealId.GLUTTONY_GIRTH, "@i", s -> s.enemyHealth(2 * BLOW), "E", SPARED),
                new Row(
                        DealId.GLUTTONY_SWALLOW,
                        "@I",
                        s -> s.enemyHealth(BLOW + 1).world.experience =
                                s.view().hero().nextLevelAt() - s.enemy(0).breed.experience(),
                        "E",
                        s -> s.world.level == 1),
                new Row(DealId.LUST_CHARM, "@I", s -> s.health(CLAW + 1), ".", DEAD),
                new Row(DealId.LUST_LASH, "@I", s -> s.enemyHealth(BLOW), "E", SPARED),
                new Row(DealId.LUST_DANCE, "@I", s -> s.enemyHealth(BLOW), "E", SPARED),
                new Row(DealId.SLOTH_NAP, "@>", s -> s.health(1), "e", s -> s.world.player.health == 1),
                new Row(DealId.SLOTH_PATIENCE, "@.I", s -> s.enemyHealth(BLOW), "e E", SPARED),
                new Row(
                        DealId.SLOTH_SHOVE,
                        "@.....$",
                        s -> {},
                        ".",
                        s -> !s.view().at(Scene.cell(6, 0)).visible()));
    }

    static List<Row> benefits() {
        Consumer<Scene> justTooTough = s -> s.enemyHealth(BLOW + 1);
        return List.of(
                new Row(DealId.WRATH_CLEAVE, "I@I", s -> s.enemyHealth(1), "E", SLAIN),
                new Row(DealId.WRATH_FURY, "@I", s -> s.enemyHealth(2 * BLOW + 1), "E E", SLAIN),
                new Row(DealId.WRATH_PYRE, "II@", s -> s.enemyHealth(1, 1), "W", SLAIN),
                new Row(DealId.PRIDE_FLAWLESS, "@I", justTooTough, "E", SLAIN),
                new Row(DealId.PRIDE_DUEL, "@I", justTooTough, "E", SLAIN),
                new Row(DealId.PRIDE_UNBOWED, "@I", s -> s.enemyHealth(1), ".", SLAIN),
                new Row(
                        DealId.GREED_MIDAS,
                        "@I",
                        justTooTough.andThen(s -> s.world.gold = pace(DealId.GREED_MIDAS)),
                        "E",
                        SLAIN),
                new Row(DealId.GREED_LOAN, "@I", s -> s.health(1), ".", DEAD.negate()),
                new Row(
                        DealId.GREED_GILDED,
                        "@I",
                        s -> s.health(CLAW).world.gold = TOUGH,
                        ".",
                        s -> !s.dead() && s.world.gold < TOUGH),
                new Row(
                        DealId.ENVY_EYE,
                        "@#i$",
                        s -> {},
                        ".",
                        s -> s.view().enemyAt(Scene.cell(2, 0)).isPresent()
                                && s.view().at(Scene.cell(3, 0)).loot() == Loot.GOLD),
                new Row(DealId.ENVY_COVET, "I@I", s -> s.enemyHealth(BLOW + 1, 1), "E W", SLAIN),
                new Row(DealId.ENVY_POPPIES, "@I", justTooTough, "E", SLAIN),
                new Row(DealId.GLUTTONY_FEAST, "I@I", s -> s.health(CLAW).enemyHealth(1), "W", DEAD.negate()),
                new Row(
                        DealId.GLUTTONY_GIRTH,
                        "@I",
                        s -> s.enemy(0).attack =
                                Scene.OPTIONS.breed(CreatureKind.PLAYER).health(),
                        ".",
                        DEAD.negate()),
                new Row(DealId.GLUTTONY_SWALLOW, "@I", justTooTough, "E", SLAIN),
                new Row(
                        DealId.LUST_CHARM,
                        "@I",
                        s -> s.health((pace(DealId.LUST_CHARM) - 1) * CLAW + 1).enemyHealth(TOUGH),
                        "E ".repeat(pace(DealId.LUST_CHARM)),
                        DEAD.negate()),
                new Row(DealId.LUST_LASH, "@.I", s -> s.enemyHealth(BLOW), "E", SLAIN),
                new Row(DealId.LUST_DANCE, "@I/..", s -> s.enemyHealth(BLOW), "s", SLAIN),
                new Row(
                        DealId.SLOTH_NAP,
                        "@^",
                        s -> s.health(Scene.OPTIONS.dungeon().spikeDamage()),
                        ". e",
                        DEAD.negate()),
                new Row(DealId.SLOTH_PATIENCE, "@I", justTooTough, ". E", SLAIN),
                new Row(
                        DealId.SLOTH_SHOVE,
                        "@I:",
                        s -> s.enemyHealth(TOUGH),
                        "E ".repeat(pace(DealId.SLOTH_SHOVE)),
                        SLAIN));
    }

    @ParameterizedTest
    @MethodSource("costs")
    void theCostFlipsAnOutcome(Row row) {
        assertThat(row.happens(whole -> whole)).as("with the cost").isTrue();
        assertThat(row.happens(whole -> new HeldDeal.Clauses(whole.benefit(), NOTHING, false)))
                .as("without it")
                .isFalse();
    }

    @ParameterizedTest
    @MethodSource("benefits")
    void theBenefitFlipsAnOutcome(Row row) {
        assertThat(row.happens(whole -> whole)).as("with the benefit").isTrue();
        assertThat(row.happens(whole -> new HeldDeal.Clauses(NOTHING, whole.cost(), false)))
                .as("without it")
                .isFalse();
    }

    @Test
    void thereAreThreeForEachSinWithStableIdsAndARowInBothTables() {
        assertThat(Stream.of(DealId.values()).map(DealId::id))
                .containsExactly(
                        "wrath_cleave",
                        "wrath_fury",
                        "wrath_pyre",
                        "pride_flawless",
                        "pride_duel",
                        "pride_unbowed",
                        "greed_midas",
                        "greed_loan",
                        "greed_gilded",
                        "envy_eye",
                        "envy_covet",
                        "envy_poppies",
                        "gluttony_feast",
                        "gluttony_girth",
                        "gluttony_swallow",
                        "lust_charm",
                        "lust_lash",
                        "lust_dance",
                        "sloth_nap",
                        "sloth_patience",
                        "sloth_shove");
        assertThat(DealId.values()).allSatisfy(deal -> assertThat(deal.id()).startsWith(Keys.of(deal.sin()) + "_"));
        assertThat(costs()).extracting(Row::deal).containsExactly(DealId.values());
        assertThat(benefits()).extracting(Row::deal).containsExactly(DealId.values());
    }

    @ParameterizedTest
    @EnumSource(DealId.class)
    void noDealKillsOnAcceptance(DealId deal) {
        Scene scene = Scene.of("@I..").health(1);
        scene.world.player.maxHealth = 1;
        assertThat(scene.holding(deal).world.player.health).isPositive();
    }

    @Test
    void hooksApplyInTheOrderTaken() {
        ToIntFunction<Scene> blow = scene -> scene.enemyHealth(TOUGH)
                .play("E")
                .events(RunEvent.Hurt.class)
                .get(0)
                .amount();
        assertThat(blow.applyAsInt(Scene.of("@I").holding(DealId.ENVY_POPPIES, DealId.PRIDE_DUEL)))
                .isGreaterThan(blow.applyAsInt(Scene.of("@I").holding(DealId.PRIDE_DUEL, DealId.ENVY_POPPIES)));
    }

    @Test
    void dealsCombineSoThatOneStepFeedsOnAChainOfExplosions() {
        Scene scene = Scene.of("@III/....")
                .holding(DealId.LUST_DANCE, DealId.WRATH_PYRE, DealId.GLUTTONY_FEAST)
                .health(1)
                .enemyHealth(1, 1, 1)
                .play("s");
        assertThat(scene.world.enemies()).isEmpty();
        assertThat(scene.world.player.health)
                .isEqualTo(1 + 3 * Scene.OPTIONS.terms(DealId.GLUTTONY_FEAST).gain());
    }

    @Test
    void aBorrowedLifeIsLentOnce() {
        assertThat(Scene.of("@I")
                        .holding(DealId.GREED_LOAN)
                        .health(1)
                        .play(".")
                        .health(1)
                        .play(".")
                        .dead())
                .isTrue();
    }
}
