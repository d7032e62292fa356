package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.map.TerrainGrid;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.Loot;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** One floor's terrain, loot and fire, and what the player remembers of them. */
public final class FloorState {
    public final TerrainGrid grid;

    /** Where the stairs are, or where the Sin Lord began. */
    public final Cell goal;

    private final Loot[] loot = new Loot[TerrainGrid.SIZE];
    private final int[] fire = new int[TerrainGrid.SIZE];
    private final BitSet kindled = new BitSet();
    private final BargainView.Square[] memory = new BargainView.Square[TerrainGrid.SIZE];

    public FloorState(TerrainGrid grid, Cell goal) {
        this.grid = grid;
        this.goal = goal;
        Arrays.fill(loot, Loot.NONE);
        Arrays.fill(memory, BargainView.Square.UNSEEN);
    }

    public Loot loot(Cell cell) {
        return loot[TerrainGrid.index(cell)];
    }

    public void put(Cell cell, Loot item) {
        loot[TerrainGrid.index(cell)] = item;
    }

    public boolean burning(Cell cell) {
        return fire[TerrainGrid.index(cell)] > 0;
    }

    /** Marks a cell to catch fire at the end of the turn, so that fire never hurts before it has been seen. */
    public void kindle(Cell cell) {
        if (grid.at(cell) == Terrain.FLOOR || grid.at(cell) == Terrain.REEDS) {
            kindled.set(TerrainGrid.index(cell));
        }
    }

    /** Ages the fires, spreads them through reeds, and returns the cells that have just caught. */
    List<Cell> burn(int turns) {
        for (int index = 0; index < TerrainGrid.SIZE; index++) {
            if (fire[index] > 0) {
                fire[index]--;
                grid.star(TerrainGrid.CELLS.get(index), 1).stream()
                        .filter(cell -> grid.at(cell) == Terrain.REEDS)
                        .forEach(this::kindle);
            }
        }
        List<Cell> caught = kindled.stream().mapToObj(TerrainGrid.CELLS::get).toList();
        for (Cell cell : caught) {
            fire[TerrainGrid.index(cell)] = turns;
            grid.set(cell, Terrain.FLOOR);
        }
        kindled.clear();
        return caught;
    }

    void remember(int index) {
        if (memory[index].terrain() != grid.at(index) || memory[index].loot() != loot[index]) {
            memory[index] = new BargainView.Square(grid.at(index), loot[index], false, 0);
        }
    }

    /** Adds every open cell, and the walls beside it, to the player's memory. */
    public void chart() {
        for (Cell cell : TerrainGrid.CELLS) {
            if (!grid.at(cell).solid()) {
                remember(TerrainGrid.index(cell));
                StepDirection.ALL.forEach(way -> remember(TerrainGrid.index(way.from(cell))));
            }
        }
    }

    BargainView.Square square(int index, boolean visible) {
        return visible ? new BargainView.Square(grid.at(index), loot[index], true, fire[index]) : memory[index];
    }

    void digest(Digest out) {
        grid.digest(out);
        goal.digest(out);
        for (int index = 0; index < TerrainGrid.SIZE; index++) {
            if (loot[index] != Loot.NONE || fire[index] > 0) {
                out.add(index).add(loot[index]).add(fire[index]);
            }
        }
    }
}
