package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.cooking.AirborneFood;
import dogwatch.sim.games.cooking.CookingOptions;
import dogwatch.sim.games.cooking.CookingView;
import dogwatch.sim.games.cooking.CookingView.Piece;
import dogwatch.sim.offwatch.Recipe;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class CookScreenTest extends ConsoleTest {
    private static final long SEED = 1;
    private static final double UNIT = 100;
    private static final double NEAR_ENOUGH = 0.1;

    @Test
    void isWonByKeyboardAlone() {
        practise("cooking", 1, SEED);
        taps(
                KeyControl.ACTION,
                KeyControl.RIGHT,
                KeyControl.ACTION,
                KeyControl.OPTION,
                KeyControl.RIGHT,
                KeyControl.ACTION);
        assertThat(text("makes")).isEqualTo("Hash");
        taps(KeyControl.DOWN, KeyControl.DOWN, KeyControl.DOWN, KeyControl.ACTION);

        winWith("Hash", wanted -> {
            double way = Math.signum(wanted - galley().pan());
            KeyCode key = key(way > 0 ? KeyControl.RIGHT : KeyControl.LEFT);
            hands.press(key);
            stepUntil(() -> way * (wanted - galley().pan()) <= NEAR_ENOUGH);
            hands.release(key);
        });
    }

    @Test
    void isWonByMouse() {
        practise("cooking", 1, SEED);
        click("shelf-meat");
        click("shelf-onion");
        assertThat(text("makes")).isEqualTo("Stew");
        click("recipe-fish_and_chips");
        click("light");
        step(1);
        assertThat(List.of(text("coming-0"), text("coming-1"))).containsExactlyInAnyOrder("Sprat", "Potato");

        winWith("Fish and chips", wanted -> hands.moveTo(onBoard(wanted * UNIT, 5 * UNIT)));
    }

    @Test
    void theKeysReachTheBookAndComeBackToTheStove() {
        practise("cooking", 1, SEED);
        IntStream.range(0, 5).forEach(column -> tap(KeyControl.RIGHT));
        IntStream.range(0, Recipe.values().length).forEach(line -> tap(KeyControl.DOWN));
        taps(KeyControl.ACTION);
        assertThat(text("makes")).isEqualTo("Captain's feast");

        taps(KeyControl.LEFT, KeyControl.ACTION);
        assertThat(galley().stage()).isEqualTo(CookingView.Stage.FRYING);
    }

    private void winWith(String dish, DoubleConsumer movePan) {
        CookingOptions.Pan pan = galley().options().pan();
        while (!match().over()) {
            Optional<Piece> due = due();
            due.ifPresent(piece ->
                    movePan.accept(pan.fitted(landing(piece).flight().at().x() - pan.offsetOf(zoneFor(piece)))));
            stepUntil(() ->
                    match().over() || !due().map(CookScreenTest::throwOf).equals(due.map(CookScreenTest::throwOf)));
        }
        step(Ticks.of(1));
        assertThat(words("dish")).contains(dish, "Quality", "Keeps for", "Lowers hunger", "Price", "Safe to eat");
        showResult();
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    private static List<Integer> throwOf(Piece piece) {
        return List.of(piece.id(), piece.tosses());
    }

    private Optional<Piece> due() {
        return galley().flying().stream()
                .filter(piece -> !piece.plateBound())
                .min(Comparator.comparingInt(piece -> landing(piece).ticks()));
    }

    /** The right end once it is done, and until then whichever keeps it within a throw of the plate. */
    private int zoneFor(Piece piece) {
        AirborneFood.Landing landing = landing(piece);
        double toGo = piece.food().cookSeconds() - piece.cooked() - Ticks.toSeconds(landing.ticks());
        double x = landing.flight().at().x();
        if (toGo < galley().options().timing().perfectSeconds()) {
            return 4;
        }
        return x < 5.5 ? 3 : x > 7.5 ? 1 : 2;
    }

    private AirborneFood.Landing landing(Piece piece) {
        return piece.flight().landing(galley().options().pan().gravity());
    }

    private void taps(KeyControl... controls) {
        Stream.of(controls).forEach(this::tap);
    }

    private String text(String id) {
        step(1);
        return ((Text) node(id)).getText();
    }

    private CookingView galley() {
        return view(CookingView.class);
    }
}
