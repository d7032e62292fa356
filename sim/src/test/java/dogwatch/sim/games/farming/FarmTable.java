package dogwatch.sim.games.farming;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.deck.Goods;
import dogwatch.sim.deck.Haul;
import dogwatch.sim.deck.Item;
import dogwatch.sim.deck.Outing;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.farming.FarmView.Plant;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A season with a person in each seat that is not given to a bot. */
final class FarmTable {
    static final Farming GAME = new Farming();

    final Match<FarmOptions, FarmAction, FarmView> match;

    FarmTable(FarmOptions options, long seed, Player... seats) {
        MiniGameContext context = MiniGameContext.practice(GAME.info().definition(), 3, List.of());
        match = Match.start(GAME, new Setup<>(context, seed, 1, List.of(seats), options));
    }

    static FarmOptions kit(Goods... seeds) {
        return GAME.options(3, new Outing.Farming(List.of(seeds)));
    }

    /** With only these kinds of varmint, one at a time; with none if none is named. */
    static FarmOptions plagued(FarmOptions usual, Pest... pests) {
        List<FarmOptions.Breed> breeds = usual.pests().breeds().stream()
                .filter(breed -> pests.length == 0 || List.of(pests).contains(breed.pest()))
                .toList();
        FarmOptions.Care wellWatered =
                new FarmOptions.Care(pests.length == 0 ? usual.care().sownWater() : 1, 16, 40, 0.5, 3);
        return new FarmOptions(
                usual.kit(),
                usual.crops(),
                usual.work(),
                wellWatered,
                new FarmOptions.Pests(6, 1, Math.min(1, pests.length), breeds),
                usual.goal(),
                usual.choosingSeconds(),
                usual.seasonSeconds());
    }

    /** One farmer, whose season has just begun. */
    static FarmTable growing(Item seed, int count, Pest... pests) {
        FarmTable table = new FarmTable(plagued(kit(Goods.of(seed, count)), pests), 1, Player.HUMAN);
        table.act(new FarmAction.Choose(seed));
        return table;
    }

    FarmView view() {
        return match.view(Seat.FIRST);
    }

    Verdict act(FarmAction action) {
        return match.act(Seat.FIRST, action);
    }

    void run(double seconds) {
        IntStream.range(0, Ticks.of(seconds)).forEach(tick -> match.step());
    }

    void until(Predicate<FarmView> wanted) {
        while (!wanted.test(view()) && !match.over()) {
            match.step();
        }
        assertThat(view()).matches(wanted);
    }

    /** Returns on the tick that the job is done. */
    void errand(Vec place) {
        assertThat(act(new FarmAction.Errand(place.x(), place.y())).accepted()).isTrue();
        until(view -> view.me().errand() == null);
    }

    void work(Tool tool, int... plots) {
        if (view().me().tool() != tool) {
            errand(Garden.rackOf(tool));
        }
        IntStream.of(plots).mapToObj(Garden::centreOf).forEach(this::errand);
    }

    Plant plant(int plot) {
        return requireNonNull(view().plantIn(plot));
    }

    FarmView.Varmint varmint() {
        return view().varmints().get(0);
    }

    Haul haul() {
        return GAME.haul(view());
    }

    Result result() {
        return match.runToEnd().result();
    }
}
