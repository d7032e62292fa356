package dogwatch.fx.games.triangulation;

import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.triangulation.SearchArea;
import dogwatch.sim.games.triangulation.TriangulationView.Tool;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;

/** Where things lie on the board, and in which layers. The rules measure in widths of the scope. */
final class TriangulationLayout {

    static final double WIDTH = 812;
    static final Vec CORNER = new Vec(24, 20);

    /** Where probes are launched from. */
    static final Vec TUBE = new Vec(430, 604);

    static final Vec RACK = new Vec(44, 642);
    static final double RACK_PITCH = 30;

    static final int CASE = 0;
    static final int CLOUD = 1;
    static final int EARSHOT = 2;
    static final int ROCKS = 3;
    static final int ARCS = 4;
    static final int PROBES = 5;
    static final int TRUTH = 6;
    static final int CURSOR = 7;

    private TriangulationLayout() {}

    static Vec toBoard(Vec place) {
        return CORNER.plus(place.times(WIDTH));
    }

    static Vec fromBoard(Vec point) {
        return point.minus(CORNER).times(1 / WIDTH);
    }

    static Rectangle2D button(Tool tool) {
        return new Rectangle2D(tool == Tool.PROBE ? 490 : 668, 618, 168, 48);
    }

    /** Groups nodes that are positioned in the board's units, and clips them to the scope. */
    static Group cropped(Node... nodes) {
        Group group = new Group(nodes);
        group.setClip(new Rectangle(CORNER.x(), CORNER.y(), WIDTH, WIDTH * SearchArea.HEIGHT));
        return group;
    }

    static Art art(String name) {
        return Art.of(TriangulationLayout.class, name);
    }

    /** Returns the colour of a probe and its arcs. Each also bears the probe's number. */
    static Tone toneOf(int probe) {
        List<Tone> tones = List.of(Tone.INFO, Tone.CAUTION, Tone.PINK, Tone.GOOD, Tone.VIOLET, Tone.YELLOW);
        return tones.get(probe % tones.size());
    }

    static String numberOf(int probe) {
        return Integer.toString(probe + 1);
    }
}
