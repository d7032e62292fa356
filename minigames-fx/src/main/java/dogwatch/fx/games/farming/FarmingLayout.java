package dogwatch.fx.games.farming;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.farming.Tool;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.widgets.Boxes;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** Converts between garden positions and the board's units, and looks up the farming pictures. */
final class FarmingLayout {
    static final double PLOT = 96;

    private static final Vec ORIGIN = new Vec(0, 190);

    /** The drawing layers, from back to front. */
    enum Layer {
        FLOOR,
        PLANTS,
        MARKS,
        VARMINTS,
        FARMERS,
        GAUGES,
        TAGS,
        BENCH;

        Entity add(BoardContext<?> context, Node... nodes) {
            return context.pieces().add(Keys.position(this), nodes);
        }
    }

    private FarmingLayout() {}

    static Vec toBoard(Vec place) {
        return ORIGIN.plus(place.times(PLOT));
    }

    static Vec fromBoard(Vec point) {
        return point.minus(ORIGIN).times(1 / PLOT);
    }

    static Art art(String name) {
        return Art.of(FarmingLayout.class, name);
    }

    static Art art(Tool tool) {
        return art(Keys.of(tool));
    }

    static ImageView sprite(Look look, Art art, Vec centre) {
        return FrameSprite.placed(look.sprites().centred(art), centre);
    }

    /** Returns the player whose figure and colour a seat uses, even if a bot plays it. */
    static LocalPlayer farmerIn(int seat) {
        return seat == Seat.FIRST.index() ? LocalPlayer.FIRST : LocalPlayer.SECOND;
    }

    static Tone toneOf(int seat) {
        return Tone.of(farmerIn(seat));
    }

    static String nameOf(BoardContext<?> context, int seat) {
        return context.seating()
                .playerIn(new Seat(seat))
                .map(player -> context.look().texts().name("player", player))
                .orElseGet(() ->
                        context.look().text(context.controlled() ? "player.bot" : "player." + Keys.of(farmerIn(seat))));
    }

    /** Puts the text on a dark plate, centred on the origin. The plate resizes with the text. */
    static Group plated(Look look, Text words) {
        Rectangle plate = Geometry.rounded(new Rectangle(), Boxes.GAP);
        plate.setFill(look.color(Tone.GROUND));
        words.layoutBoundsProperty().subscribe(bounds -> {
            plate.setX(-bounds.getWidth() / 2 - Boxes.GAP);
            plate.setY(bounds.getMinY() - Boxes.TIGHT);
            plate.setWidth(bounds.getWidth() + Boxes.WIDE);
            plate.setHeight(bounds.getHeight() + Boxes.TIGHT);
        });
        return new Group(plate, words);
    }
}
