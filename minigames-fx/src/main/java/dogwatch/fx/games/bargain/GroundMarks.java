package dogwatch.fx.games.bargain;

import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.guide.RouteFinder;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.EnemyTactic;
import dogwatch.sim.games.bargain.model.RunState;
import dogwatch.styles.Look;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import org.jspecify.annotations.Nullable;

/** The marks on the ground: the cells that enemies will hit, and the route to the cursor. */
final class GroundMarks {
    private final Look look;
    private final Group threats = new Group();
    private final Group route = new Group();
    private final Node cursor;

    GroundMarks(Look look) {
        this.look = look;
        cursor = look.sprites().centred(BargainArt.mark("cursor"));
        cursor.setId("cursor");
        cursor.setVisible(false);
        List.of("aimed", "reach", "step").forEach(name -> look.sprite(BargainArt.mark(name)));
    }

    Node onGround() {
        return new Group(threats, route);
    }

    Node cursor() {
        return cursor;
    }

    /**
     * Marks the threatened cells: hatching for an aimed attack, and brackets for a strike, which follows the hero
     * within its reach.
     */
    void show(BargainView view) {
        Set<Cell> aimed = new LinkedHashSet<>();
        Set<Cell> reach = new LinkedHashSet<>();
        if (view.state() == RunState.PLAYING) {
            for (BargainView.Enemy enemy : view.enemies()) {
                (enemy.intent().tactic() == EnemyTactic.STRIKE ? reach : aimed)
                        .addAll(enemy.intent().cells());
            }
        }
        threats.getChildren().setAll(stamps("aimed", aimed));
        threats.getChildren().addAll(stamps("reach", reach));
    }

    void point(BargainView view, @Nullable Cell at) {
        cursor.setVisible(at != null);
        route.getChildren().setAll(stamps("step", at == null ? List.of() : new RouteFinder(view).pathTo(at)));
        if (at != null) {
            Geometry.moved(cursor, BargainLayout.centre(at));
        }
    }

    private List<ImageView> stamps(String name, Collection<Cell> cells) {
        return cells.stream()
                .map(cell -> Geometry.moved(look.sprites().centred(BargainArt.mark(name)), BargainLayout.centre(cell)))
                .toList();
    }
}
