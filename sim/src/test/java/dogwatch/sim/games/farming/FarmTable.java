package dogwatch.sim.games.farming;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.farming.FarmingView.Plant;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A season with a person in each seat that is not given to a bot. */
final class FarmTable {
    static final FarmingGame GAME = new FarmingGame();

    final Match<FarmingOptions, FarmingAction, FarmingView> match;

    FarmTable(FarmingOptions options, long seed, Player... seats) {
        MiniGameContext context = MiniGameContext.practice(GAME.info().definition(), 3, List.of());
        match = Match.start(GAME, new Setup<>(context, seed, 1, List.of(seats), options));
    }

    static FarmingOptions kit(Goods... seeds) {
        return GAME.options(3, new ActivityInput.Farming(List.of(seeds)));
    }

    /** With only these kinds of varmint, one at a time; with none if none is named. */
    static FarmingOptions plagued(FarmingOptions usual, Pest... pests) {
        List<FarmingOptions.Breed> breeds = usual.pests().breeds().stream()
                .filter(breed -> pests.length == 0 || List.of(pests).contains(breed.pest()))
                .toList();
        FarmingOptions.Care wellWatered =
                new FarmingOptions.Care(pests.length == 0 ? usual.care().sownWater() : 1, 16, 40, 0.5, 3);
        return new FarmingOptions(
                usual.kit(),
                usual.crops(),
                usual.work(),
                wellWatered,
                new FarmingOptions.Pests(6, 1, Math.min(1, pests.length), breeds),
                usual.goal(),
                usual.choosingSeconds(),
                usual.seasonSeconds());
    }

    /** One farmer, whose season has just begun. */
    static FarmTable growing(Item seed, int count, Pest... pests) {
        FarmTable table = new FarmTable(plagued(kit(Goods.of(seed, count)), pests), 1, Player.HUMAN);
        table.act(new FarmingAction.Choose(seed));
        return table;
    }

    FarmingView view() {
        return match.view(Seat.FIRST);
    }

    Verdict act(FarmingAction action) {
        return match.act(Seat.FIRST, action);
    }

    void run(double seconds) {
        IntStream.range(0, Ticks.of(seconds)).forEach(tick -> match.step());
    }

    void until(Predicate<FarmingView> wanted) {
        while (!wanted.test(view()) && !match.over()) {
            match.step();
        }
        assertThat(view()).matches(wanted);
    }

    /** Returns on the tick that the job is done. */
    void errand(Vec place) {
        assertThat(act(new FarmingAction.Errand(place.x(), place.y())).accepted())
                .isTrue();
        until(view -> view.me().errand() == null);
    }

    void work(Tool tool, int... plots) {
        if (view().me().tool() != tool) {
            errand(GardenLayout.rackOf(tool));
        }
        IntStream.of(plots).mapToObj(GardenLayout::centreOf).forEach(this::errand);
    }

    Plant plant(int plot) {
        return requireNonNull(view().plantIn(plot));
    }

    FarmingView.PestView varmint() {
        return view().varmints().get(0);
    }

    ActivityYield haul() {
        return GAME.yieldOf(view());
    }

    Result result() {
        return match.runToEnd().result();
    }
}
