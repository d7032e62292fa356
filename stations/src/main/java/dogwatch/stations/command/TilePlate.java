package dogwatch.stations.command;

import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.PanelPart;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.viewmodels.command.CommandControl;
import dogwatch.viewmodels.command.CommandText;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;

/** One plate of the Command panel, with some of the controls on it. */
abstract class TilePlate extends PanelPart {
    final Look look;
    final CommandText text;

    private final List<ControlTile> tiles = new ArrayList<>();

    TilePlate(Look look, CommandText text, String name, Rectangle2D box) {
        super(box, look.text("plate." + name));
        this.look = look;
        this.text = text;
        setId(name + "-plate");
    }

    final ControlTile addTile(CommandControl control, Tone tone, Rectangle2D box) {
        ControlTile tile = add(new ControlTile(look, control, tone), box);
        tiles.add(tile);
        return tile;
    }

    final FixedLabel addLabel(FixedLabel.Face face, Rectangle2D box, Pos alignment) {
        return add(new FixedLabel(face, box, alignment));
    }

    final List<ControlTile> tiles() {
        return tiles;
    }

    /** Returns the box that lies so many places below the first, with a gap between each and the next. */
    static Rectangle2D below(Rectangle2D first, int places, double gap) {
        return new Rectangle2D(
                first.getMinX(),
                first.getMinY() + places * (first.getHeight() + gap),
                first.getWidth(),
                first.getHeight());
    }

    /** Draws everything on the plate but its tiles' words, which the panel draws. */
    abstract void refresh();

    /** Moves the plate's scenery on. */
    void animate(double seconds) {}
}
