package dogwatch.ui.games;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.Json;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.MatchRequest;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.games.hockey.HockeyAction;
import dogwatch.sim.games.hockey.HockeyGame;
import dogwatch.sim.games.hockey.HockeyOptions;
import dogwatch.sim.games.hockey.HockeyView;
import dogwatch.sim.games.hockey.SkaterMotion;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.cup.Cup;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HockeyScreenTest extends ConsoleTest {
    private static final HockeyGame GAME = new HockeyGame();
    private static final long SEED = 1;
    private static final double SHOOTING_DISTANCE = 70;
    private static final Point2D SHORTEST = new Point2D(1078, 168);
    private static final Point2D FIRST_CARD = new Point2D(160, 320);
    private static final Point2D LAST_CARD = new Point2D(1040, 320);
    private static final Point2D PROCEED = new Point2D(980, 628);
    private static final Point2D HAYMAKER = new Point2D(250, 620);

    @Test
    void isPlayedToItsEndByKeyboardAlone() {
        HockeyOptions usual = GAME.options(1);
        HockeyOptions.Clock brief = new HockeyOptions.Clock(List.of(120, 60, 2), 1, 120, 40);
        open(new HockeyOptions(
                null,
                usual.home(),
                usual.away(),
                0.1,
                brief,
                usual.skates(),
                usual.slide(),
                usual.hits(),
                usual.fights()));
        tap(KeyControl.UP);
        List<HockeyView.Event> news = new ArrayList<>();
        while (!match().over()) {
            tap(KeyControl.ACTION);
            tap(KeyControl.RIGHT);
            tap(KeyControl.ACTION);
            hands.press(key(KeyControl.UP));
            stepUntil(() ->
                    hockey().phase() == HockeyView.Phase.PLAY && skater(0).at().x() > -SHOOTING_DISTANCE);
            tap(KeyControl.ACTION);
            hands.release(key(KeyControl.UP));
            stepUntil(() -> match().over() || hockey().phase() == HockeyView.Phase.LINE_UP);
            hockey().events().forEach(report -> news.add(report.event()));
        }
        step(Ticks.of(2));
        assertThat(phase()).as("the stats are up").contains(OverlayPhase.HOLDING);
        tap(KeyControl.ACTION);
        assertThat(phase()).contains(OverlayPhase.RESULT);

        assertThat(hockey().length()).isEqualTo(2);
        assertThat(news).anyMatch(event -> event.what() == HockeyView.What.SLAP && event.place() == 0);
        assertThat(result().reason().key()).isEqualTo("hockey.reason.lost_late");
        assertThat(words("hockey-status")).contains("P1 ", "Saves by Wren");
    }

    @Test
    void theCupTheLineUpAndAFightAreWorkedByMouse() {
        Match<HockeyOptions, HockeyAction, HockeyView> match =
                open(GAME.options(3, new ActivityInput.Sport(Cup.FIRST)));
        Stream.of(PROCEED, SHORTEST, LAST_CARD, FIRST_CARD).forEach(this::clickAt);
        assertThat(hockey().length()).isEqualTo(2);
        assertThat(hockey().benches().get(TwoASide.HOME).onIce()).containsExactly(4, 0);

        Bot<HockeyView, HockeyAction> standIn = GAME.bot(Skill.EXPERT, new Rng(SEED));
        Consumer<HockeyView.Phase> playUntil = phase -> FxThread.run(() -> {
            while (hockey().phase() != phase && !match.over()) {
                standIn.decide(hockey()).forEach(action -> match.act(Seat.FIRST, action));
                match.step();
            }
        });
        playUntil.accept(HockeyView.Phase.FIGHT);
        step(1);
        clickAt(HAYMAKER);
        assertThat(requireNonNull(hockey().fight()).boxers().get(0).pose()).isEqualTo(HockeyView.Pose.WINDING_UP);

        playUntil.accept(HockeyView.Phase.OVER);
        Cup cup = requireNonNull(GAME.yieldOf(hockey()).cup());
        assertThat(Json.read(Json.write(cup), Cup.class)).isEqualTo(cup);
    }

    private Match<HockeyOptions, HockeyAction, HockeyView> open(HockeyOptions options) {
        Match<HockeyOptions, HockeyAction, HockeyView> match = Match.start(
                GAME,
                new Setup<>(
                        MiniGameContext.practice(GAME.info().definition(), 3, List.of()),
                        SEED,
                        1,
                        List.of(Player.HUMAN, new Player.Computer(Skill.EXPERT)),
                        options));
        FxThread.run(() -> get(Overlay.class)
                .open(MatchRequest.of(match, MatchRequest.Purpose.PRACTICE, "", List.of(), exit -> {}), new Pane()));
        settle();
        begin();
        return match;
    }

    private void clickAt(Point2D point) {
        hands.moveTo(onBoard(point.getX(), point.getY()));
        hands.click();
    }

    @ParameterizedTest
    @CsvSource({"PAIR, 1", "RIVALS, 2"})
    void twoPlayersSkateAtOnceUntilTheFocusIsLost(Party party, int secondPlace) {
        practise("hockey", 3, SEED, party);
        Stream.of(KeyControl.ACTION, KeyControl.SECOND_ACTION, KeyControl.ACTION, KeyControl.SECOND_ACTION)
                .forEach(this::tap);
        stepUntil(() -> hockey().phase() == HockeyView.Phase.PLAY);
        Stream.of(KeyControl.UP, KeyControl.LEFT, KeyControl.SECOND_UP, KeyControl.SECOND_RIGHT)
                .forEach(control -> hands.press(key(control)));
        step(20);
        assertThat(skater(0).heading().y()).isLessThan(-0.8);
        assertThat(skater(secondPlace).heading().y() * TwoASide.forward(TwoASide.sideOf(secondPlace)))
                .isGreaterThan(0.8);
        List<SkaterMotion> before = List.of(skater(0), skater(secondPlace));
        assertThat(before).allMatch(glide -> glide.velocity().length() > 100);

        loseFocus();
        regainFocus();
        stepUntil(OverlayPhase.PLAYING);
        step(10);
        assertThat(List.of(skater(0), skater(secondPlace))).zipSatisfy(before, (now, then) -> {
            assertThat(now.heading()).isEqualTo(then.heading());
            assertThat(now.velocity().length()).isLessThan(then.velocity().length());
        });
    }

    @Test
    void doubleTapsLungeAndSpinButSlowTapsDoNot() {
        practise("hockey", 1, SEED, Party.RIVALS);
        Stream.of(KeyControl.ACTION, KeyControl.SECOND_ACTION, KeyControl.ACTION, KeyControl.SECOND_ACTION)
                .forEach(this::tap);
        stepUntil(() -> hockey().phase() == HockeyView.Phase.PLAY);
        tap(KeyControl.LEFT);
        step(20);
        tap(KeyControl.LEFT);
        assertThat(skater(0).backwards()).isFalse();

        Stream.of(KeyControl.LEFT, KeyControl.SECOND_UP, KeyControl.SECOND_UP).forEach(this::tap);
        assertThat(skater(0).backwards()).isTrue();
        assertThat(skater(2).stance()).isEqualTo(SkaterMotion.Stance.LUNGING);
    }

    private SkaterMotion skater(int place) {
        return hockey().ice().skaters().get(place);
    }

    private HockeyView hockey() {
        return view(HockeyView.class);
    }
}
