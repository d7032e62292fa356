package dogwatch.fx.board;

import com.almasb.fxgl.entity.Entity;
import com.almasb.fxgl.entity.GameWorld;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import javafx.scene.Node;

/**
 * A board's FXGL entities, which are all removed when the match closes. Positions are in the board's units, and a
 * higher layer draws on top.
 */
public final class Pieces {
    private final GameWorld world;
    private final Look look;

    Pieces(GameWorld world, Look look) {
        this.world = world;
        this.look = look;
    }

    /** Adds a piece whose nodes are positioned from the board's top left corner. */
    public Entity add(int layer, Node... nodes) {
        return add(layer, Vec.ZERO, nodes);
    }

    /** Adds a piece whose nodes are positioned from the given point, about which it also rotates and scales. */
    public Entity add(int layer, Vec at, Node... nodes) {
        Entity entity = new Entity();
        entity.setPosition(at.x(), at.y());
        entity.setZIndex(layer);
        for (Node node : nodes) {
            entity.getViewComponent().addChild(node);
        }
        world.addEntity(entity);
        return entity;
    }

    /** Adds a sprite centred on a point. */
    public Entity add(int layer, Vec at, Art art) {
        return add(layer, at, look.sprites().centred(art));
    }
}
