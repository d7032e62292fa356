package dogwatch.fx.games.bargain;

import dogwatch.fx.games.bargain.TileAppearance.Layer;
import dogwatch.fx.games.bargain.TileAppearance.Motion;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.map.TerrainGrid;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.Loot;
import dogwatch.styles.art.Art;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Chooses each cell's pictures and works out the light that falls on it. */
final class TileChooser {
    private static final LightColour MEMORY = new LightColour(0.4, 0.5, 0.76);
    private static final LightColour LANDMARK = new LightColour(0.62, 0.68, 0.86);
    private static final LightColour FIRELIGHT = new LightColour(1.7, 1.2, 0.7);
    private static final double FIRE_REACH = 2.2;
    private static final double FALLOFF = 1.3;
    private static final double BESIDE_WALL = 0.76;
    private static final double WALL_BESIDE_UNSEEN = 0.5;
    private static final double GROUND_BESIDE_UNSEEN = 0.72;
    private static final double GUTTERED_REACH = 0.45;
    private static final int ORNAMENT_ONE_IN = 11;
    private static final int SCATTER = 0x9E3779B1;

    private static final Layer REEDS = layer("reeds", Motion.SWAY);
    private static final Layer WATER = layer("water", Motion.RIPPLE);
    private static final Layer PIT = layer("pit", Motion.RIPPLE);
    private static final Layer LIP = layer("lip", Motion.STILL);
    private static final Layer SPIKES = layer("spikes", Motion.BOB);
    private static final Layer STAIRS = layer("stairs", Motion.STILL);
    private static final Layer WAY_DOWN = layer("way-down", Motion.BOB);
    private static final Layer GOLD = layer("gold", Motion.STILL);
    private static final Layer GLINT = layer("glint", Motion.BOB);
    private static final Layer FLASK = layer("flask", Motion.BOB);
    private static final Layer FIRE = layer("fire", Motion.SWAY);

    private final BargainView view;
    private final FloorAmbience floorAmbience;
    private final double brightness;
    private final double reach;
    private final List<Cell> fires;

    /** Creates a chooser for one view. The brightness is 1, except behind an offer and at the end of the run. */
    TileChooser(BargainView view, double brightness) {
        this.view = view;
        this.brightness = brightness;
        floorAmbience = FloorAmbience.of(view);
        double candle =
                Math.min(1, view.floor().candle() / Math.max(1.0, view.floor().lowCandle()));
        reach = (view.hero().sight() + 1) * Numbers.lerp(GUTTERED_REACH, 1, candle);
        fires = TerrainGrid.CELLS.stream()
                .filter(cell -> view.at(cell).fire() > 0)
                .toList();
    }

    /** Returns every picture that a floor may need. */
    static List<Art> artOf(FloorAmbience floorAmbience) {
        return Stream.concat(
                        Stream.of("floor", "ornament", "cap", "face").map(floorAmbience::tile),
                        Stream.of(REEDS, WATER, PIT, LIP, SPIKES, STAIRS, WAY_DOWN, GOLD, GLINT, FLASK, FIRE)
                                .map(Layer::art))
                .toList();
    }

    private static Layer layer(String name, Motion motion) {
        return new Layer(BargainArt.named("terrain/" + name), motion);
    }

    TileAppearance tile(Cell cell) {
        BargainView.Square square = view.at(cell);
        if (square.terrain() == Terrain.UNKNOWN) {
            return TileAppearance.UNSEEN;
        }
        List<Layer> layers = new ArrayList<>(terrain(cell, square.terrain()));
        layers.addAll(
                switch (square.loot()) {
                    case NONE -> List.<Layer>of();
                    case GOLD -> List.of(GOLD, GLINT);
                    case FLASK -> List.of(FLASK);
                });
        if (square.fire() > 0) {
            layers.add(FIRE);
        }
        // Stairs and loot keep their colour when out of sight, because they are worth going back for.
        boolean landmark = square.terrain() == Terrain.STAIRS || square.loot() != Loot.NONE;
        LightColour memory = landmark ? LANDMARK : MEMORY;
        List<LightColour> corners = Stream.of(
                        cell, StepDirection.E.from(cell), StepDirection.S.from(cell), StepDirection.SE.from(cell))
                .map(corner -> (square.visible() ? light(corner) : memory).times(shade(corner, square) * brightness))
                .toList();
        return new TileAppearance(layers, !square.visible() && !landmark, corners, 0);
    }

    private List<Layer> terrain(Cell cell, Terrain terrain) {
        boolean banked = view.at(StepDirection.N.from(cell)).terrain() != terrain;
        return switch (terrain) {
            case UNKNOWN, WALL ->
                List.of(stone(view.at(StepDirection.S.from(cell)).terrain().solid() ? "cap" : "face"));
            case FLOOR -> List.of(stone(ornate(cell) ? "ornament" : "floor"));
            case REEDS -> List.of(stone("floor"), REEDS);
            case WATER -> banked ? List.of(WATER, LIP) : List.of(WATER);
            case PIT -> banked ? List.of(PIT, LIP) : List.of(PIT);
            case SPIKES -> List.of(stone("floor"), SPIKES);
            case STAIRS -> List.of(STAIRS, WAY_DOWN);
        };
    }

    private Layer stone(String part) {
        return new Layer(floorAmbience.tile(part), Motion.STILL);
    }

    private boolean ornate(Cell cell) {
        int place = TerrainGrid.index(cell) + view.floor().number();
        return ((place * place * SCATTER) >>> Short.SIZE) % ORNAMENT_ONE_IN == 0;
    }

    /** Returns the light at the top left corner of a cell. */
    private LightColour light(Cell corner) {
        Vec point = new Vec(corner.column(), corner.row());
        double nearness = Math.max(0, 1 - point.distanceTo(view.hero().at().centre()) / reach);
        double heat = 0;
        for (Cell fire : fires) {
            heat = Math.max(heat, 1 - point.distanceTo(fire.centre()) / FIRE_REACH);
        }
        return floorAmbience.light(Math.pow(nearness, FALLOFF)).towards(FIRELIGHT, heat);
    }

    /** Returns the brightness factor at a cell's corner, which is darker beside walls and unexplored cells. */
    private double shade(Cell corner, BargainView.Square square) {
        double shade = 1;
        for (Cell cell : List.of(
                corner, StepDirection.N.from(corner), StepDirection.W.from(corner), StepDirection.NW.from(corner))) {
            Terrain beside = view.at(cell).terrain();
            if (beside == Terrain.UNKNOWN) {
                return square.terrain().solid() ? WALL_BESIDE_UNSEEN : GROUND_BESIDE_UNSEEN;
            } else if (beside == Terrain.WALL && !square.terrain().solid()) {
                shade = BESIDE_WALL;
            }
        }
        return shade;
    }
}
