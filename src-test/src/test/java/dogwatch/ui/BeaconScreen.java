package dogwatch.ui;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.GameView;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** The view of {@link BeaconGame}: the action key or the mouse holds the lamp on, and the undo key breaks it. */
public final class BeaconScreen implements GameView<BeaconGame.Action, BeaconGame.View> {
    @Override
    public Class<BeaconGame> game() {
        return BeaconGame.class;
    }

    @Override
    public Dimension2D size() {
        return LARGEST;
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(Hint.of(look, "hint.lamp", KeyControl.ACTION));
    }

    @Override
    public String effectOf(Modifier modifier, Look look) {
        return look.text("modifier.effect");
    }

    @Override
    public Board<BeaconGame.View> open(BoardContext<BeaconGame.Action> context, BeaconGame.View first) {
        Entity lamp = context.pieces().add(0, new Vec(430, 340), cover());
        class Lamp implements Board<BeaconGame.View>, Controls {
            private boolean on;

            @Override
            public Node status() {
                return new Pane();
            }

            @Override
            public void show(BeaconGame.View view) {
                on = view.on();
            }

            @Override
            public void frame(double seconds) {
                lamp.setVisible(on);
            }

            @Override
            public Controls controls() {
                return this;
            }

            @Override
            public void tick() {}

            @Override
            public void key(KeyControl control, boolean down) {
                if (control == KeyControl.ACTION) {
                    context.act(new BeaconGame.Lamp(down));
                } else if (control == KeyControl.UNDO) {
                    context.act(new BeaconGame.Sabotage());
                }
            }

            @Override
            public void pointer(Pointer pointer) {
                if (pointer.gesture() == Pointer.Gesture.PRESS || pointer.gesture() == Pointer.Gesture.RELEASE) {
                    context.act(new BeaconGame.Lamp(pointer.gesture() == Pointer.Gesture.PRESS));
                }
            }

            @Override
            public void release() {
                if (on) {
                    context.act(new BeaconGame.Lamp(false));
                }
            }
        }
        return new Lamp();
    }
}
