package dogwatch.stations.shipplan;

import dogwatch.sim.scenario.Compartment;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Rectangle;

/**
 * Creates and places the parts of a plan at one zoom. Sprites are baked at that size, which is cheaper than scaling
 * them.
 */
record PlanScale(Look look, double zoom) {
    private static final double CORNER = 14;

    /** Returns a sprite centred on the origin. */
    ImageView sprite(String name, Tone tint) {
        return look.sprites().centred(Art.of(PlanScale.class, name).tinted(tint).zoomed(zoom));
    }

    ImageView sprite(String name, Tone tint, Point2D at) {
        ImageView sprite = sprite(name, tint);
        move(sprite, at);
        return sprite;
    }

    void move(Node node, Point2D to) {
        node.setTranslateX(to.getX() * zoom);
        node.setTranslateY(to.getY() * zoom);
    }

    Rectangle box(double x, double y, double width, double height, Tone fill) {
        Rectangle box = new Rectangle(x * zoom, y * zoom, width * zoom, height * zoom);
        box.setFill(look.color(fill));
        return box;
    }

    Rectangle floor(Compartment room) {
        Rectangle2D floor = PlanLayout.floor(room);
        Rectangle box = box(floor.getMinX(), floor.getMinY(), floor.getWidth(), floor.getHeight(), Tone.GROUND);
        box.setArcWidth(CORNER * zoom);
        box.setArcHeight(CORNER * zoom);
        return box;
    }

    static void size(Node node, double scale) {
        node.setScaleX(scale);
        node.setScaleY(scale);
    }
}
