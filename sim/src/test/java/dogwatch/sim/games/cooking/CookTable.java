package dogwatch.sim.games.cooking;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.cooking.CookingView.Piece;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Recipe;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A match of Cooking at difficulty 3. */
final class CookTable {
    static final CookingGame GAME = new CookingGame();

    final Match<CookingOptions, CookingAction, CookingView> match;

    CookTable(CookingOptions options, long seed, Player player) {
        MiniGameContext context = MiniGameContext.practice(GAME.info().definition(), 3, List.of());
        match = Match.start(GAME, new Setup<>(context, seed, 1, List.of(player), options));
    }

    static CookingOptions kit(List<Recipe> known, Goods... food) {
        return GAME.options(3, new ActivityInput.Cooking(List.of(food), known));
    }

    /** A person who has chosen from the loaned kit. */
    static CookTable choosing(long seed, Item... items) {
        CookTable table = new CookTable(GAME.options(3), seed, Player.HUMAN);
        Stream.of(items).forEach(item -> table.act(new CookingAction.Add(item, false)));
        return table;
    }

    /** The same, once the first ingredient is in the air. */
    static CookTable frying(long seed, Item... items) {
        CookTable table = choosing(seed, items);
        table.act(new CookingAction.Begin());
        table.until(view -> !view.flying().isEmpty());
        return table;
    }

    CookingView view() {
        return match.view(Seat.FIRST);
    }

    Verdict act(CookingAction action) {
        return match.act(Seat.FIRST, action);
    }

    void until(Predicate<CookingView> wanted) {
        while (!wanted.test(view()) && !match.over()) {
            match.step();
        }
        assertThat(view()).matches(wanted);
    }

    Piece piece() {
        return view().flying().get(0);
    }

    /** Catches the first piece in that zone, or as near to it as the pan fits. */
    void toss(int zone) {
        CookingOptions.Pan pan = view().options().pan();
        int tosses = piece().tosses();
        act(new CookingAction.MovePan(
                piece().flight().landing(pan.gravity()).flight().at().x() - pan.offsetOf(zone)));
        until(view -> view.flying().isEmpty() || piece().tosses() > tosses);
    }

    /** Keeps the first piece up within a throw of the plate. */
    void keepUp() {
        double x = piece().flight()
                .landing(view().options().pan().gravity())
                .flight()
                .at()
                .x();
        toss(x < 5.5 ? 3 : x > 7.5 ? 1 : 2);
    }

    ActivityYield haul() {
        return GAME.yieldOf(view());
    }

    Result result() {
        return match.runToEnd().result();
    }
}
