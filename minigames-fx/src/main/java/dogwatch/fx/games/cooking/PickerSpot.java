package dogwatch.fx.games.cooking;

import dogwatch.fx.board.GameView;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.cooking.CookingAction;
import dogwatch.sim.games.cooking.CookingView;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Recipe;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.shape.Rectangle;

/** A place in the larder that can be pointed at, and what pressing it does. */
record PickerSpot(Rectangle2D area, CookingAction action) {
    static final PickerSpot LIGHT = new PickerSpot(new Rectangle2D(496, 566, 180, 74), new CookingAction.Begin());

    private static final List<Item> FOODS =
            Stream.of(Item.values()).filter(Item::food).toList();
    private static final int SHELF_COLUMNS = 5;
    private static final Rectangle2D FIRST_ON_SHELF = new Rectangle2D(28, 50, 128, 116);
    private static final Vec SHELF_PITCH = new Vec(132, 128);
    private static final Rectangle2D FIRST_IN_BIN = new Rectangle2D(30, 340, 62, 60);
    private static final double BIN_PITCH = 65;
    private static final Rectangle2D FIRST_ON_BOARD = new Rectangle2D(36, 426, 92, 92);
    private static final double BOARD_PITCH = 102;
    private static final Rectangle2D FIRST_IN_BOOK = new Rectangle2D(738, 66, 438, 39);

    /** The weight of sideways distance against forward distance when an arrow key picks the next spot. */
    private static final double SIDEWAYS_COST = 3;

    /** Returns a spot on the shelves for every food, whether or not it is in stock. */
    static List<PickerSpot> shelves() {
        return IntStream.range(0, FOODS.size())
                .mapToObj(place -> new PickerSpot(
                        moved(
                                FIRST_ON_SHELF,
                                SHELF_PITCH.x() * (place % SHELF_COLUMNS),
                                SHELF_PITCH.y() * Math.floorDiv(place, SHELF_COLUMNS)),
                        new CookingAction.Add(FOODS.get(place), false)))
                .toList();
    }

    static List<PickerSpot> bin(List<Goods> kit) {
        List<Goods> rotten = kit.stream().filter(Goods::rotten).toList();
        return IntStream.range(0, rotten.size())
                .mapToObj(place -> new PickerSpot(
                        moved(FIRST_IN_BIN, BIN_PITCH * place, 0),
                        new CookingAction.Add(rotten.get(place).item(), true)))
                .toList();
    }

    static PickerSpot onBoard(int place) {
        return new PickerSpot(moved(FIRST_ON_BOARD, BOARD_PITCH * place, 0), new CookingAction.PutBack(place));
    }

    static PickerSpot inBook(Recipe recipe) {
        return new PickerSpot(
                moved(FIRST_IN_BOOK, 0, FIRST_IN_BOOK.getHeight() * Keys.position(recipe)),
                new CookingAction.Follow(recipe));
    }

    static List<PickerSpot> all(CookingView view) {
        return Stream.of(
                        shelves().stream(),
                        bin(view.options().kit()).stream(),
                        IntStream.range(0, view.chosen().size()).mapToObj(PickerSpot::onBoard),
                        Stream.of(LIGHT),
                        Stream.of(Recipe.values()).map(PickerSpot::inBook))
                .flatMap(spots -> spots)
                .toList();
    }

    private static Rectangle2D moved(Rectangle2D area, double across, double down) {
        return new Rectangle2D(area.getMinX() + across, area.getMinY() + down, area.getWidth(), area.getHeight());
    }

    Vec centre() {
        return Geometry.middleOf(area);
    }

    /** Returns the nearest spot wholly in that direction, or this one. Up and down never enter or leave the book. */
    PickerSpot towards(Direction way, List<PickerSpot> spots) {
        return spots.stream()
                .filter(other -> gapTo(other, way) >= 0 && (way.rows() == 0 || other.isRecipe() == isRecipe()))
                .min(Comparator.comparingDouble(other -> gapTo(other, way) + SIDEWAYS_COST * offLine(other, way)))
                .orElse(this);
    }

    private boolean isRecipe() {
        return action instanceof CookingAction.Follow;
    }

    private double gapTo(PickerSpot other, Direction way) {
        return switch (way) {
            case UP -> area.getMinY() - other.area.getMaxY();
            case DOWN -> other.area.getMinY() - area.getMaxY();
            case LEFT -> area.getMinX() - other.area.getMaxX();
            case RIGHT -> other.area.getMinX() - area.getMaxX();
        };
    }

    /** Returns the other spot's sideways distance. It barely counts going up or down, so no short row is skipped. */
    private double offLine(PickerSpot other, Direction way) {
        Vec off = other.centre().minus(centre());
        return way.rows() == 0 ? Math.abs(off.y()) : Math.abs(off.x()) / GameView.WIDEST.getWidth();
    }

    /** Moves and resizes the rectangle to match this spot. */
    void outline(Rectangle frame) {
        frame.setX(area.getMinX());
        frame.setY(area.getMinY());
        frame.setWidth(area.getWidth());
        frame.setHeight(area.getHeight());
    }
}
