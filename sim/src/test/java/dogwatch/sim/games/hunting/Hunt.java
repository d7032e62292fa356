package dogwatch.sim.games.hunting;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.hunting.HuntingView.Stage;
import dogwatch.sim.games.hunting.HuntingView.Zone;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Quarry;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A hunt with a person in the seat, who reacts at once. */
final class Hunt {
    private static final HuntingGame GAME = new HuntingGame();
    private static final double BEYOND = 50;

    final Match<HuntingOptions, HuntingAction, HuntingView> match;

    Hunt(int difficulty, Quarry quarry, Item weapon, int rounds, long seed) {
        HuntingOptions options = GAME.options(
                difficulty, new ActivityInput.Hunting(List.of(Goods.of(Item.AMMUNITION, rounds)), quarry, weapon));
        MiniGameContext context = MiniGameContext.practice(GAME.info().definition(), difficulty, List.of());
        match = Match.start(GAME, new Setup<>(context, seed, 1, List.of(Player.HUMAN), options));
    }

    HuntingView view() {
        return match.view(Seat.FIRST);
    }

    ActivityYield haul() {
        return GAME.yieldOf(view());
    }

    Result result() {
        return match.ending().orElseThrow().result();
    }

    void keepIn(Zone zone, BooleanSupplier until) {
        while (!until.getAsBoolean() && !match.over()) {
            HuntingView.Range range = view().range();
            match.act(
                    Seat.FIRST,
                    new HuntingAction.Steer(
                            switch (zone) {
                                case TOO_FAR -> range.from() - BEYOND;
                                case IN_RANGE -> range.middle();
                                case TOO_CLOSE -> range.to() + BEYOND;
                            }));
            match.step();
        }
        assertThat(until.getAsBoolean()).as("the condition was met").isTrue();
    }

    void takeAim() {
        keepIn(Zone.IN_RANGE, () -> view().stage() == Stage.OFFER);
        assertThat(match.act(Seat.FIRST, new HuntingAction.TakeAim()).accepted())
                .isTrue();
    }

    /** Chases until there is a shot, and fires on the tick when the sights are nearest to the offset. */
    HuntingView.Shot shootAt(double offset) {
        takeAim();
        double step = Math.abs(view().sights().speed()) * Ticks.SECONDS;
        keepIn(Zone.IN_RANGE, () -> Math.abs(view().sights().offset() - offset) < 0.51 * step);
        return fire();
    }

    HuntingView.Shot fire() {
        assertThat(match.act(Seat.FIRST, new HuntingAction.Fire()).accepted()).isTrue();
        return requireNonNull(view().lastShot());
    }
}
