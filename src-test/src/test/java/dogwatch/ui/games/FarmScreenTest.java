package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.MatchRequest;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.farming.FarmingAction;
import dogwatch.sim.games.farming.FarmingGame;
import dogwatch.sim.games.farming.FarmingOptions;
import dogwatch.sim.games.farming.FarmingView;
import dogwatch.sim.games.farming.GardenLayout;
import dogwatch.sim.games.farming.Tool;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Party;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.ui.ConsoleTest;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FarmScreenTest extends ConsoleTest {
    private static final long SEED = 1;
    private static final double PLOT = 96;
    private static final double FLOOR_TOP = 190;
    private static final Point2D CARROT_PACKET = new Point2D(387, 352);
    private static final double NEAR_ENOUGH = 0.1;

    /** Along the top row and back along the second. */
    private static final List<Integer> ROUND = List.of(0, 1, 2, 3, 4, 5, 11, 10, 9, 8, 7, 6);

    @Test
    void isWonByKeyboardAlone() {
        practise("farming", 1, SEED);
        tap(KeyControl.RIGHT);
        tap(KeyControl.ACTION);

        winWith(place -> walkAndUse(LocalPlayer.FIRST, place));
    }

    @Test
    void isWonByMouse() {
        practise("farming", 1, SEED);
        hands.moveTo(onBoard(CARROT_PACKET.getX(), CARROT_PACKET.getY()));
        hands.click();

        winWith(place -> {
            hands.moveTo(onBoard(place.x() * PLOT, FLOOR_TOP + place.y() * PLOT));
            hands.click();
            stepUntil(() -> farm().me().errand() == null);
        });
    }

    private void winWith(Consumer<Vec> useAt) {
        assertThat(farm().me().seed()).isEqualTo(Item.CARROT_SEED);
        for (Tool tool : List.of(Tool.BUCKET, Tool.CAN, Tool.BASKET)) {
            useAt.accept(GardenLayout.rackOf(tool));
            ROUND.stream().map(GardenLayout::centreOf).forEach(useAt);
        }
        useAt.accept(GardenLayout.rackOf(Tool.BUCKET));
        useAt.accept(GardenLayout.centreOf(0));
        useAt.accept(GardenLayout.rackOf(Tool.HOE));
        stepUntil(() -> diner().isPresent());
        useAt.accept(diner().orElseThrow().at());
        assertThat(farm().tally().felled() > 0 || farm().varmints().stream().anyMatch(FarmingView.PestView::hurt))
                .as("a varmint was hit")
                .isTrue();
        assertThat(words("farm-status")).contains("P1: Hoe", "picked, of 18");

        // Nothing more is done, so the rest of the season need not be drawn.
        FxThread.run(() -> IntStream.range(1, farm().ticksLeft()).forEach(tick -> match().step()));
        showResult();
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    private Optional<FarmingView.PestView> diner() {
        return farm().varmints().stream()
                .filter(varmint -> varmint.doing() == FarmingView.Doing.EATING)
                .findFirst();
    }

    @Test
    void twoPlayersWorkAtOnceEachByTheirOwnKeys() {
        practise("farming", 1, SEED, Party.PAIR);
        tap(KeyControl.ACTION);
        tap(KeyControl.SECOND_RIGHT);
        tap(KeyControl.SECOND_ACTION);

        List<KeyControl> held =
                List.of(KeyControl.ACTION, KeyControl.SECOND_ACTION, KeyControl.RIGHT, KeyControl.SECOND_RIGHT);
        held.forEach(control -> hands.press(key(control)));
        step(Ticks.of(7));
        held.forEach(control -> hands.release(key(control)));
        assertThat(farm().tally().sown()).containsExactly(Goods.of(Item.POTATO_SEED, 6), Goods.of(Item.ONION_SEED, 6));

        walkAndUse(LocalPlayer.SECOND, GardenLayout.rackOf(Tool.CAN));
        tap(KeyControl.SECOND_OPTION);
        assertThat(farm().farmers())
                .extracting(FarmingView.Farmer::tool, FarmingView.Farmer::seed)
                .containsExactly(tuple(Tool.BUCKET, Item.POTATO_SEED), tuple(Tool.CAN, Item.TOMATO_SEED));
    }

    @ParameterizedTest
    @CsvSource({"true, 6", "false, 0"})
    void oneTapKeepsAFarmerWorkingOnlyWhenClicksStandForHolds(boolean clicks, int sown) {
        FxThread.run(() -> look.change(now -> now.withClickInsteadOfHold(clicks)));
        practise("farming", 1, SEED);
        tap(KeyControl.ACTION);

        tap(KeyControl.ACTION);
        hands.press(key(KeyControl.RIGHT));
        step(Ticks.of(7));

        assertThat(farm().plants()).hasSize(sown);
    }

    @Test
    void nobodyWalksOnAfterTheFocusIsLost() {
        practise("farming", 1, SEED);
        tap(KeyControl.ACTION);
        hands.press(key(KeyControl.RIGHT));
        step(10);
        Vec stopped = farm().me().at();

        loseFocus();
        regainFocus();
        stepUntil(OverlayPhase.PLAYING);
        step(30);

        assertThat(farm().me().at()).isEqualTo(stopped);
    }

    @Test
    void aFarmerWhoWasWalkingWhenTheGameWasCutOffStandsStillOnItsResuming() {
        FarmingGame game = new FarmingGame();
        Match<FarmingOptions, FarmingAction, FarmingView> match =
                Match.start(game, Setup.practice(game, 1, List.of(), SEED, Player.HUMAN));
        match.act(Seat.FIRST, new FarmingAction.Choose(Item.POTATO_SEED));
        match.step();
        match.act(Seat.FIRST, new FarmingAction.Steer(1, 0));
        match.step();
        FarmingView.Farmer cutOff = match.view(Seat.FIRST).me();
        assertThat(cutOff.walking()).isTrue();

        FxThread.run(() -> get(Overlay.class)
                .open(MatchRequest.of(match, MatchRequest.Purpose.PRACTICE, "", List.of(), exit -> {}), new Pane()));
        settle();
        begin();
        step(30);
        assertThat(farm().me().at()).isEqualTo(cutOff.at());
    }

    private void walkAndUse(LocalPlayer player, Vec place) {
        Supplier<FarmingView.Farmer> farmer = () -> farm().farmers().get(Keys.position(player));
        stepUntil(() -> farmer.get().busy() == 0);
        // Rightwards first and leftwards last, to keep clear of the corner below the shed.
        walk(player, KeyControl.RIGHT, () -> place.x() - farmer.get().at().x());
        walk(player, KeyControl.UP, () -> farmer.get().at().y() - place.y());
        walk(player, KeyControl.DOWN, () -> place.y() - farmer.get().at().y());
        walk(player, KeyControl.LEFT, () -> farmer.get().at().x() - place.x());
        tap(player.own(KeyControl.ACTION));
    }

    private void walk(LocalPlayer player, KeyControl way, DoubleSupplier toGo) {
        if (toGo.getAsDouble() > NEAR_ENOUGH) {
            hands.press(key(player.own(way)));
            stepUntil(() -> toGo.getAsDouble() <= NEAR_ENOUGH);
            hands.release(key(player.own(way)));
        }
    }

    private FarmingView farm() {
        return view(FarmingView.class);
    }
}
