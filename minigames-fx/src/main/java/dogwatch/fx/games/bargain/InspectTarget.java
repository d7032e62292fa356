package dogwatch.fx.games.bargain;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.map.TerrainGrid;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.Loot;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the player is looking at: a cell, a held deal, or nothing. */
final class InspectTarget {
    private static final int NO_DEAL = -1;

    private final Runnable changed;
    private @Nullable Cell cell;
    private int deal = NO_DEAL;
    private boolean steered;

    InspectTarget(Runnable changed) {
        this.changed = changed;
    }

    @Nullable
    Cell cell() {
        return cell;
    }

    /** Returns the index of the inspected deal among those held. */
    OptionalInt deal() {
        return deal == NO_DEAL ? OptionalInt.empty() : OptionalInt.of(deal);
    }

    /** Returns whether the direction keys move the inspection cursor instead of the hero. */
    boolean steered() {
        return steered;
    }

    void clear() {
        set(null, NO_DEAL, false);
    }

    void hover(Cell over) {
        set(over, NO_DEAL, false);
    }

    void hoverDeal(int index) {
        set(null, index, false);
    }

    void steerTo(Cell next) {
        if (next.within(TerrainGrid.COLUMNS, TerrainGrid.ROWS)) {
            set(next, NO_DEAL, true);
        }
    }

    /** Selects the next thing to inspect: the enemies (nearest first), stairs, loot, held deals and then nothing. */
    void next(BargainView view) {
        List<Cell> sights = view.offer() == null ? sights(view) : List.of();
        int onCell = steered && cell != null ? sights.indexOf(cell) : -1;
        int next = 1 + (deal == NO_DEAL ? onCell : sights.size() + deal);
        if (next < sights.size()) {
            steerTo(sights.get(next));
        } else if (next < sights.size() + view.deals().size()) {
            set(null, next - sights.size(), true);
        } else {
            clear();
        }
    }

    private static List<Cell> sights(BargainView view) {
        Comparator<Cell> nearest =
                Comparator.comparingInt(place -> place.kingStepsTo(view.hero().at()));
        return Stream.of(
                        view.enemies().stream().map(BargainView.Enemy::at).sorted(nearest),
                        TerrainGrid.CELLS.stream()
                                .filter(place -> view.at(place).terrain() == Terrain.STAIRS),
                        TerrainGrid.CELLS.stream()
                                .filter(place -> view.at(place).loot() != Loot.NONE)
                                .sorted(nearest))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    private void set(@Nullable Cell nextCell, int nextDeal, boolean byKeys) {
        if (!Objects.equals(cell, nextCell) || deal != nextDeal || steered != byKeys) {
            cell = nextCell;
            deal = nextDeal;
            steered = byKeys;
            changed.run();
        }
    }
}
