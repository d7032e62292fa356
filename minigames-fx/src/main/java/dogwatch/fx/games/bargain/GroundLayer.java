package dogwatch.fx.games.bargain;

import dogwatch.sim.games.bargain.map.TerrainGrid;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** Draws the visible and remembered terrain. It paints during layout, so several turns in a frame cost one paint. */
final class GroundLayer extends Region {
    private static final double BEATS_PER_SECOND = 6;
    private static final Art UNSEEN = BargainArt.named("holodeck");

    private final Look look;
    private final ImageView shown;

    /** Off-screen sprites that supply the baked pixels of each picture. */
    private final Map<Art, ImageView> sources = new HashMap<>();

    private final @Nullable TileAppearance[] painted = new TileAppearance[TerrainGrid.SIZE];
    private @Nullable TilePainter painter;
    private List<TileAppearance> tiles = List.of();
    private BargainView view;
    private double brightness = 1;
    private double age;
    private int beat;

    GroundLayer(Look look, BargainView first) {
        this.look = look;
        view = first;
        // Borrow a sprite's view, because it stays aligned to whole pixels with any picture of the same size.
        shown = look.sprite(UNSEEN);
        shown.imageProperty().unbind();
        Rectangle plate = new Rectangle(1, 1, BargainLayout.WIDTH - 2, BargainLayout.HEIGHT - 2);
        plate.setFill(look.color(Tone.GROUND));
        getChildren().addAll(plate, shown);
        setManaged(false);
        ask(UNSEEN);
        askForFloor();
    }

    void show(BargainView next) {
        boolean descended = next.floor().number() != view.floor().number();
        view = next;
        if (descended) {
            askForFloor();
        }
        retile();
    }

    void setBrightness(double next) {
        if (next != brightness) {
            brightness = next;
            retile();
        }
    }

    void frame(double seconds) {
        age += look.reducedMotion() ? 0 : seconds;
        if ((int) (age * BEATS_PER_SECOND) != beat) {
            beat = (int) (age * BEATS_PER_SECOND);
            requestLayout();
        }
    }

    private void retile() {
        tiles = List.of();
        requestLayout();
    }

    /** Requests the art of this floor and the next, so that it is baked before the hero takes the stairs. */
    private void askForFloor() {
        Stream.of(FloorAmbience.values())
                .skip(view.floor().number() - 1L)
                .limit(2)
                .flatMap(mood -> TileChooser.artOf(mood).stream())
                .forEach(this::ask);
    }

    private void ask(Art art) {
        if (!sources.containsKey(art)) {
            ImageView source = look.sprite(art);
            source.imageProperty().addListener((property, before, baked) -> startAfresh());
            sources.put(art, source);
            startAfresh();
        }
    }

    private void startAfresh() {
        painter = null;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        if (painter == null) {
            painter = newPainter();
        }
        if (painter == null) {
            return;
        }
        if (tiles.isEmpty()) {
            tiles = TerrainGrid.CELLS.stream()
                    .map(new TileChooser(view, brightness)::tile)
                    .toList();
        }
        for (int index = 0; index < TerrainGrid.SIZE; index++) {
            TileAppearance tile = tiles.get(index).onBeat(beat);
            if (!tile.equals(painted[index])) {
                painter.paint(TerrainGrid.CELLS.get(index), tile);
                painted[index] = tile;
            }
        }
        painter.flush();
    }

    /** Creates a painter, or returns null until all of this floor's art is baked. */
    private @Nullable TilePainter newPainter() {
        Map<Art, Image> baked = new HashMap<>();
        sources.forEach(
                (art, source) -> Optional.ofNullable(source.getImage()).ifPresent(image -> baked.put(art, image)));
        Image unseen = baked.remove(UNSEEN);
        if (unseen == null || !baked.keySet().containsAll(TileChooser.artOf(FloorAmbience.of(view)))) {
            return null;
        }
        TilePainter fresh = new TilePainter(unseen, baked);
        Arrays.fill(painted, TileAppearance.UNSEEN);
        shown.setImage(fresh.picture());
        return fresh;
    }
}
