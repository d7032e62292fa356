package dogwatch.fx.games.bargain;

import dogwatch.fx.instruments.Drafting;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.guide.Wayfinder;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.RunState;
import dogwatch.sim.games.bargain.model.Tactic;
import dogwatch.styles.Look;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import org.jspecify.annotations.Nullable;

/** What is drawn on the ground: the cells that enemies will hit, and the way to the cursor. */
final class Marks {
    private final Look look;
    private final Group threats = new Group();
    private final Group route = new Group();
    private final Node cursor;

    Marks(Look look) {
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

    /** An aimed attack hatches its cells. A strike, which follows the hero within its reach, only brackets them. */
    void show(BargainView view) {
        Set<Cell> aimed = new LinkedHashSet<>();
        Set<Cell> reach = new LinkedHashSet<>();
        if (view.state() == RunState.PLAYING) {
            for (BargainView.Enemy enemy : view.enemies()) {
                (enemy.intent().tactic() == Tactic.STRIKE ? reach : aimed)
                        .addAll(enemy.intent().cells());
            }
        }
        threats.getChildren().setAll(stamps("aimed", aimed));
        threats.getChildren().addAll(stamps("reach", reach));
    }

    void point(BargainView view, @Nullable Cell at) {
        cursor.setVisible(at != null);
        route.getChildren().setAll(stamps("step", at == null ? List.of() : new Wayfinder(view).pathTo(at)));
        if (at != null) {
            Drafting.moved(cursor, Squares.centre(at));
        }
    }

    private List<ImageView> stamps(String name, Collection<Cell> cells) {
        return cells.stream()
                .map(cell -> Drafting.moved(look.sprites().centred(BargainArt.mark(name)), Squares.centre(cell)))
                .toList();
    }
}
