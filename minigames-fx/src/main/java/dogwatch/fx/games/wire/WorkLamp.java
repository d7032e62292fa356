package dogwatch.fx.games.wire;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.wire.WireAction;
import dogwatch.sim.games.wire.WireView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** The cursor, and the dark that closes in around it when power is low. */
final class WorkLamp {
    private final WireLayout layout;
    private final Entity cursor;
    private final WritableImage shade;
    private final Color dark;
    private @Nullable Cell litFrom;

    WorkLamp(BoardContext<WireAction> context, WireLayout layout, WireView first) {
        this.layout = layout;
        Look look = context.look();
        Node brackets = WireArt.sprite(look, WireArt.named("cursor"), layout.scale());
        brackets.setId("cursor");
        cursor = context.pieces().add(WireLayers.CURSOR, layout.centre(first.cursor()), brackets);
        dark = look.color(Tone.SHADOW);
        shade = new WritableImage(layout.side(), layout.side());
        if (first.lamp().farLight() < 1) {
            // One pixel a cell, stretched: the smoothing makes a soft pool of light.
            ImageView stretched = new ImageView(shade);
            double span = layout.pitch() * layout.side();
            stretched.setFitWidth(span);
            stretched.setFitHeight(span);
            context.pieces().add(WireLayers.SHADE, layout.middle().minus(new Vec(span, span).times(0.5)), stretched);
        }
    }

    void draw(WireView view) {
        if (view.cursor().equals(litFrom)) {
            return;
        }
        litFrom = view.cursor();
        Vec at = layout.centre(view.cursor());
        cursor.setPosition(at.x(), at.y());
        for (Cell cell : layout.cells()) {
            shade.getPixelWriter()
                    .setColor(cell.column(), cell.row(), dark.deriveColor(0, 1, 1, 1 - view.lightAt(cell)));
        }
    }
}
