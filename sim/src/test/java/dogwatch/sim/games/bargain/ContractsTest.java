package dogwatch.sim.games.bargain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.DealId;
import dogwatch.sim.games.bargain.model.DealOffer;
import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.model.RunEvent;
import dogwatch.sim.games.bargain.model.RunState;
import dogwatch.sim.games.bargain.model.TurnPhase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Phases, inputs, offers, combat and endings. */
@Tag("bargain")
class ContractsTest {
    private static final BargainOptions.Dungeon DUNGEON = Scene.OPTIONS.dungeon();
    private static final int BLOW = Scene.OPTIONS.breed(CreatureKind.PLAYER).attack();

    @Test
    void thePlayerKillsOneEnemyOnAFiveByFiveFloor() {
        Scene scene = Scene.of("@..../...../...../...../....I").play("se . SE SE");
        assertThat(scene.world.enemies()).isEmpty();
        assertThat(scene.lost()).isEqualTo(scene.enemy(0).attack);
        assertThat(scene.world.experience).isEqualTo(scene.enemy(0).breed.experience());
        assertThat(scene.phases())
                .containsExactly(
                        TurnPhase.PLAYER_ACTION, TurnPhase.ENEMY_ACTIONS, TurnPhase.END_TURN, TurnPhase.PLAYER_INPUT);
    }

    static List<BargainAction> invalidInputs() {
        List<BargainAction> inputs = new ArrayList<>(Script.parse("n e se s W SE skip wrath_fury"));
        inputs.addAll(List.of(
                new BargainAction.Move(0, 0),
                new BargainAction.Attack(0, 0),
                new BargainAction.Move(Integer.MIN_VALUE, 2)));
        return inputs;
    }

    @ParameterizedTest
    @MethodSource("invalidInputs")
    void anInvalidInputSpendsTheTurnAndDoesNothingElse(BargainAction input) {
        Scene fumbled = Scene.of(".@I/.:#");
        assertThat(fumbled.act(input)).isInstanceOf(Verdict.Wasted.class);
        assertThat(fumbled.digest()).isEqualTo(Scene.of(".@I/.:#").play(".").digest());
    }

    @Test
    void nobodyCutsACorner() {
        assertThat(Scene.of("@#/..").play("se").verdict).isInstanceOf(Verdict.Wasted.class);
        Scene scene = Scene.of("@#/.I").play("SE");
        assertThat(scene.verdict).isInstanceOf(Verdict.Wasted.class);
        assertThat(scene.lost()).isZero();
        assertThat(scene.enemy(0).at).isEqualTo(Scene.cell(0, 1));
    }

    @Test
    void aForcedOfferPinsThePhaseAndRefusalsChangeNothing() {
        Trace trace = new Trace(3, 1);
        String before = trace.match.digest();
        DealOffer offer = trace.view().offer().offer();
        DealId absent = Stream.of(DealId.values())
                .filter(deal -> !offer.deals().contains(deal))
                .findFirst()
                .orElseThrow();
        assertThat(Script.parse("n N . skip nonsense " + absent.id()))
                .allSatisfy(input -> assertThat(trace.act(input)).isInstanceOf(Verdict.Refused.class));
        assertThat(trace.match.digest()).isEqualTo(before);
        assertThat(trace.act(new BargainAction.DealChoose(offer.deals().get(2).id()))
                        .accepted())
                .isTrue();
        assertThat(trace.view().phase()).isEqualTo(TurnPhase.PLAYER_INPUT);
        assertThat(trace.view().holds(offer.deals().get(2))).isTrue();
        assertThat(trace.view().turn()).isZero();
    }

    private static Scene aboutToLevel() {
        Scene scene = Scene.of("I@I").health(20).enemyHealth(1);
        scene.world.experience = scene.view().hero().nextLevelAt() - 1;
        return scene;
    }

    @Test
    void aLevelsOfferComesAfterTheTurnAndRefusingItHeals() {
        Scene scene = aboutToLevel().play("W");
        assertThat(scene.phases()).endsWith(TurnPhase.END_TURN, TurnPhase.DEAL_CHOICE);
        assertThat(scene.view().hero().attack())
                .isEqualTo(BLOW + Scene.OPTIONS.hero().attackPerLevel());
        int healed = scene.world.player.health + scene.view().offer().skipHealing();
        assertThat(scene.play("skip").world.player.health).isEqualTo(healed);
        assertThat(scene.view().deals()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"12, true", "13, false"})
    void enoughDealsAreKeptBackForEveryFloor(int held, boolean offered) {
        Scene scene = aboutToLevel();
        List<DealId> deals = List.of(DealId.values());
        deals.subList(0, held).forEach(scene::holding);
        assertThat(scene.play("W").view().offer() != null).isEqualTo(offered);
    }

    @Test
    void stairsHealAndBringAFreshCandleAndAForcedOffer() {
        BargainView view = Scene.of("I@>").health(1).play("e").view();
        assertThat(view.floor().number()).isEqualTo(2);
        assertThat(view.floor().candle()).isEqualTo(DUNGEON.candle());
        assertThat(view.hero().health()).isEqualTo(1 + Scene.OPTIONS.hero().stairHealing());
        assertThat(view.offer().offer().mustChoose()).isTrue();
    }

    @Test
    void enemiesActBySpeedAndThenById() {
        Scene scene = Scene.of("L.I/.@./I.Y").play(".");
        assertThat(scene.events(RunEvent.Attacked.class))
                .extracting(RunEvent.Attacked::id)
                .containsExactly(4, 2, 3, 1);
    }

    @Test
    void aBlowIsDoubledOnASleeperWeakenedInWaterAndNeverLessThanOne() {
        assertThat(Scene.of("@b").play("E").events(RunEvent.Hurt.class).get(0).amount())
                .isEqualTo(2 * BLOW);
        assertThat(Scene.of("@~.B")
                        .play("e E")
                        .events(RunEvent.Hurt.class)
                        .get(0)
                        .amount())
                .isEqualTo(BLOW * DUNGEON.wadingPercent() / 100);
        Scene feeble = Scene.of("@L");
        feeble.world.player.attack = 1;
        assertThat(feeble.play("E").events(RunEvent.Hurt.class).get(0).amount()).isEqualTo(1);
    }

    @Test
    void fireRunsThroughReedsStopsAtWaterAndBurnsOut() {
        Scene scene = Scene.of("@.\"\"~\"");
        scene.world.ground.kindle(Scene.cell(1, 0));
        assertThat(scene.play(". . .").world.ground.burning(Scene.cell(3, 0))).isTrue();
        assertThat(scene.play(". . . .").world.ground.burning(Scene.cell(3, 0))).isFalse();
        assertThat(scene.world.ground.grid.at(Scene.cell(5, 0))).isEqualTo(Terrain.REEDS);
    }

    @Test
    void aFlaskWaitsUntilItIsNeeded() {
        Scene scene = Scene.of("@!").play("e w");
        assertThat(scene.health(1).play("e").world.player.health)
                .isEqualTo(1 + Scene.OPTIONS.hero().flaskHealing());
    }

    @Test
    void restingHealsNothingAndEndsInTheDark() {
        Scene scene = Scene.of("@").health(50).play(". ".repeat(DUNGEON.candle()));
        assertThat(scene.world.player.health).isEqualTo(50);
        assertThat(scene.events(RunEvent.CandleWaned.class)).containsExactly(new RunEvent.CandleWaned(0));
        assertThat(scene.play(". ".repeat(30)).view().causeOfDeath()).isEqualTo(HarmSource.DARK);
        String ended = scene.digest();
        assertThat(scene.play(".").verdict).isInstanceOf(Verdict.Refused.class);
        assertThat(scene.digest()).isEqualTo(ended);
    }

    @Test
    void slayingTheSinLordWinsButDyingWithHimIsDeath() {
        assertThat(Scene.of("@S").enemyHealth(1).play("E").world.state).isEqualTo(RunState.VICTORY);
        Scene both = Scene.of("@S/^.")
                .holding(DealId.LUST_DANCE)
                .health(1)
                .enemyHealth(1)
                .play("s");
        assertThat(both.enemy(0).alive()).isFalse();
        assertThat(both.dead()).isTrue();
    }

    @Test
    void reachingTheThroneIsPartialAndEachOutcomeHasItsBand() {
        Message why = HarmSource.IMP.epitaph(1);
        assertThat(new BargainGrader(Scene.of("@").world).defeat(why))
                .extracting(Result::outcome, Result::score)
                .containsExactly(Outcome.FAILURE, 0);
        assertThat(new BargainGrader(Scene.of("@S").world).defeat(why))
                .extracting(Result::outcome, Result::score)
                .containsExactly(Outcome.PARTIAL, 300);
        Scene won = Scene.of("@S").enemyHealth(1).play("E");
        assertThat(new BargainGrader(won.world).victory().score()).isEqualTo(867);
        won.world.gold = Scene.OPTIONS.scoring().parGold();
        assertThat(new BargainGrader(won.world).victory().score()).isEqualTo(1000);
    }

    @Test
    void optionsThatWouldBreakARunAreRefusedByName() {
        assertThatThrownBy(() -> new BargainOptions.Terms(DealId.GREED_MIDAS, 1, 1, 0))
                .hasMessageContaining("pace");
        assertThatThrownBy(() -> Scene.OPTIONS.startingWith(List.of(DealId.values())))
                .hasMessageContaining("starting deals");
    }
}
