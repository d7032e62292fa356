package dogwatch.fx.games.gas;

import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.gas.GasAmount;
import dogwatch.sim.games.gas.TankAccident;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Color;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;

/** The game's sprites, and the small shapes that its parts share. */
final class GasArt {
    /** The distance between units of gas in a row. */
    static final double PITCH = 28;

    private static final double CORNER = 14;

    private GasArt() {}

    static Art named(String name) {
        return Art.of(GasArt.class, name);
    }

    static Art of(TankAccident accident) {
        return named(accident == TankAccident.FIRE ? "flame" : "burst");
    }

    /** Requests the sprites that first appear in mid-match, so that they are baked by then. */
    static void warmUp(Look look) {
        for (GasKind kind : GasKind.values()) {
            look.sprite(kind.unit());
            look.sprite(kind.coming());
        }
        for (TankAccident accident : TankAccident.values()) {
            look.sprite(of(accident));
            look.sprite(of(accident).zoomed(TankPanel.WRECK_ZOOM));
        }
        look.sprite(named("surplus"));
    }

    static ImageView at(Look look, Art art, Vec middle) {
        ImageView view = look.sprites().centred(art);
        view.setTranslateX(middle.x());
        view.setTranslateY(middle.y());
        return view;
    }

    /** Returns a row of sprites, centred on a point. */
    static Group row(Look look, List<Art> units, Vec middle) {
        Group row = new Group();
        for (int index = 0; index < units.size(); index++) {
            row.getChildren()
                    .add(at(
                            look,
                            units.get(index),
                            middle.plus(new Vec((index - (units.size() - 1) / 2.0) * PITCH, 0))));
        }
        return row;
    }

    static Group row(Look look, GasAmount mix, Vec middle) {
        return row(look, GasKind.unitsOf(mix).stream().map(GasKind::unit).toList(), middle);
    }

    static Polyline line(List<Vec> corners, Color colour, double width) {
        Polyline line = new Polyline();
        corners.forEach(corner -> line.getPoints().addAll(corner.x(), corner.y()));
        line.setStroke(colour);
        line.setStrokeWidth(width);
        line.setStrokeLineJoin(StrokeLineJoin.ROUND);
        line.setStrokeLineCap(StrokeLineCap.BUTT);
        return line;
    }

    static Rectangle plate(Rectangle2D box, Color fill, Color edge) {
        Rectangle plate = new Rectangle(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
        plate.setArcWidth(CORNER);
        plate.setArcHeight(CORNER);
        plate.setFill(fill);
        plate.setStroke(edge);
        plate.setStrokeWidth(2);
        return plate;
    }
}
