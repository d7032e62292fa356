package dogwatch.sim.games.bargain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.DealId;
import dogwatch.sim.games.bargain.model.EnemyTactic;
import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.model.RunEvent;
import dogwatch.sim.games.bargain.model.Sin;
import dogwatch.sim.games.bargain.rules.Creature;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("bargain")
class EnemiesTest {
    private static final String THRONE_ROOM = "......./......./..@S.../......./.......";

    private static EnemyTactic tactic(Scene scene) {
        return scene.view().enemies().get(0).intent().tactic();
    }

    @Test
    void whoeverWalksIntoReachIsHitFirst() {
        assertThat(Scene.of("@.I").play("e").lost()).isPositive();
        assertThat(Scene.of("@.I").play(".").lost()).isZero();
    }

    @Test
    void tiesBetweenStepsBreakInCompassOrder() {
        assertThat(Scene.of("...../I...@/.....").play(".").enemy(0).at).isEqualTo(Scene.cell(1, 1));
        assertThat(Scene.of("...../I:..@/.....").play(".").enemy(0).at).isEqualTo(Scene.cell(1, 0));
    }

    @Test
    void aHarpyFliesTwoCellsOverAPitWhichStopsAnImp() {
        assertThat(Scene.of("@.::Y").play(".").enemy(0).at).isEqualTo(Scene.cell(2, 0));
        assertThat(Scene.of("@.::I").play(".").enemy(0).at).isEqualTo(Scene.cell(4, 0));
    }

    @Test
    void aBruteCanBeBaitedEvenInACorridor() {
        assertThat(Scene.of(".@B").play(".").lost())
                .isEqualTo(Scene.OPTIONS.breed(CreatureKind.BRUTE).attack());
        Scene scene = Scene.of(".@B").play("w e E");
        assertThat(scene.lost()).isZero();
        assertThat(scene.events(RunEvent.Hurt.class).get(0).opening()).isTrue();
    }

    @Test
    void anArrowHitsTheFirstThingInItsLine() {
        assertThat(Scene.of("@...A/.....").play(".").lost()).isPositive();
        assertThat(Scene.of("@...A/.....").play("s").lost()).isZero();
        assertThat(Scene.of("@I..A").play(".").events(RunEvent.Hurt.class))
                .filteredOn(hurt -> hurt.cause() == HarmSource.ARCHER)
                .extracting(RunEvent.Hurt::kind)
                .containsExactly(CreatureKind.IMP);
        assertThat(tactic(Scene.of("@.A.").play("."))).isEqualTo(EnemyTactic.RETREAT);
    }

    @Test
    void aDodgedRamIsStunnedByAWallAndKilledByAPit() {
        assertThat(tactic(Scene.of("@..R/....").play("s"))).isEqualTo(EnemyTactic.RECOVER);
        assertThat(Scene.of(":@..R/.....").play("s").events(RunEvent.Died.class))
                .extracting(RunEvent.Died::cause)
                .containsExactly(HarmSource.PIT);
    }

    @Test
    void aBloatBurstsOverItsFriendsAndLeavesFire() {
        Scene scene = Scene.of(".@OI").play("w");
        assertThat(scene.world.enemies()).isEmpty();
        assertThat(scene.lost()).isZero();
        assertThat(scene.world.ground.burning(Scene.cell(1, 0))).isTrue();
    }

    @Test
    void aHexIsDodgedOnlyDiagonally() {
        assertThat(Scene.of("@...H/.....").play("s").lost()).isPositive();
        assertThat(Scene.of("@...H/.....").play("se").lost()).isZero();
    }

    @Test
    void aCantorCallsThreeImpsThatGiveNoExperience() {
        Scene scene = Scene.of("@:...C").play(". ".repeat(30));
        List<Creature> imps = scene.world.enemies(enemy -> enemy.kind == CreatureKind.IMP);
        assertThat(imps).hasSize(3);
        imps.forEach(imp -> scene.world.combat.harm(imp, imp.health, HarmSource.PLAYER));
        assertThat(scene.world.experience).isZero();
    }

    @Test
    void aLancerStabsPastAFriend() {
        assertThat(Scene.of("@IL").play(".").events(RunEvent.Hurt.class))
                .extracting(RunEvent.Hurt::kind, RunEvent.Hurt::cause)
                .containsExactly(
                        tuple(CreatureKind.PLAYER, HarmSource.IMP), tuple(CreatureKind.PLAYER, HarmSource.LANCER));
    }

    @Test
    void enemiesWalkOntoSpikes() {
        assertThat(Scene.of("@.^I").play(".").events(RunEvent.Hurt.class))
                .extracting(RunEvent.Hurt::cause)
                .containsExactly(HarmSource.SPIKES);
    }

    @ParameterizedTest
    @EnumSource(Sin.class)
    void theSinLordAnswersTheHeaviestSinWithAMoveThatCanBeDodged(Sin sin) {
        Scene scene = Scene.of(THRONE_ROOM).holding(sin == Sin.WRATH ? DealId.SLOTH_NAP : DealId.WRATH_FURY);
        Stream.of(DealId.values()).filter(deal -> deal.sin() == sin).skip(1).forEach(scene::holding);
        scene.play(". . .");
        assertThat(tactic(scene)).isEqualTo(sin.answer());
        BargainView view = scene.view();
        assertThat(view.prospects()).anyMatch(prospect -> view.threatAt(prospect.endsAt()) == 0);
        scene.health(scene.world.player.maxHealth).play(".");
        assertThat(sin == Sin.ENVY ? scene.events(RunEvent.Summoned.class).size() : scene.lost())
                .isPositive();
    }

    @Test
    void hisBiteHealsHimHisChillEatsTheCandleAndHisChainsPull() {
        Scene bitten = Scene.of(THRONE_ROOM).holding(DealId.GLUTTONY_GIRTH).play("E . . .");
        assertThat(bitten.enemy(0).health).isEqualTo(bitten.enemy(0).maxHealth);
        Scene chilled = Scene.of(THRONE_ROOM).holding(DealId.SLOTH_PATIENCE).play(". . . .");
        assertThat(chilled.world.candle)
                .isEqualTo(Scene.OPTIONS.dungeon().candle()
                        - 4
                        - Scene.OPTIONS.lord().torporTurns());
        Scene chained = Scene.of("@......S").holding(DealId.LUST_LASH).play(". . . .");
        assertThat(chained.world.player.at.kingStepsTo(chained.enemy(0).at)).isEqualTo(1);
    }

    @Test
    void eachThirdOfHisHealthBringsGuardsAndAnotherSin() {
        Scene scene = Scene.of(THRONE_ROOM)
                .holding(DealId.SLOTH_NAP, DealId.GREED_MIDAS, DealId.GREED_LOAN, DealId.WRATH_FURY);
        assertThat(scene.view().boss().answers()).containsExactly(Sin.GREED);
        scene.enemyHealth(scene.enemy(0).maxHealth * 2 / 3 + 1).play("E");
        assertThat(scene.events(RunEvent.BossRose.class))
                .containsExactly(new RunEvent.BossRose(2, List.of(Sin.GREED, Sin.SLOTH)));
        assertThat(scene.world.enemies()).hasSize(1 + Scene.OPTIONS.lord().guards());
        assertThat(scene.enemyHealth(1).play(".").view().boss().answers())
                .containsExactly(Sin.GREED, Sin.SLOTH, Sin.WRATH);
    }
}
