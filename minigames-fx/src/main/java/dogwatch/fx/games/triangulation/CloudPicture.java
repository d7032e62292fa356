package dogwatch.fx.games.triangulation;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.triangulation.SearchArea;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.Boxes;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.shape.Circle;

/** The cloud that is being searched, and its rocks. */
final class CloudPicture {

    /** The radii of the cloud and of a rock in their pictures. */
    private static final double CLOUD_ART_RADIUS = 200;

    private static final double ROCK_ART_RADIUS = 30;
    private static final int ROCK_SHAPES = 3;

    private CloudPicture() {}

    static List<Entity> add(BoardContext<?> context, SearchArea area) {
        List<Entity> pieces = new ArrayList<>();
        Vec middle = TriangulationLayout.toBoard(area.cloud().at());
        double radius = area.cloud().radius() * TriangulationLayout.WIDTH;
        Circle edge = new Circle(radius, null);
        edge.setStroke(context.look().color(Tone.VIOLET, 0.7));
        edge.setStrokeWidth(2);
        edge.getStrokeDashArray().addAll(Boxes.TIGHT, Boxes.GAP);
        Node haze = context.look()
                .sprites()
                .centred(TriangulationLayout.art("cloud").zoomed(radius / CLOUD_ART_RADIUS));
        pieces.add(context.pieces().add(TriangulationLayout.CLOUD, middle, haze, edge));
        for (SearchArea.Disc rock : area.rocks()) {
            // Sizes are rounded to whole units, so that few pictures have to be baked.
            Art art = TriangulationLayout.art("rock-" + (pieces.size() % ROCK_SHAPES + 1))
                    .zoomed(Math.rint(rock.radius() * TriangulationLayout.WIDTH) / ROCK_ART_RADIUS);
            pieces.add(context.pieces().add(TriangulationLayout.ROCKS, TriangulationLayout.toBoard(rock.at()), art));
        }
        return pieces;
    }
}
