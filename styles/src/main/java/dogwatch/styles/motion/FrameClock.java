package dogwatch.styles.motion;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.DoubleConsumer;
import java.util.function.LongConsumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.util.Subscription;

/** The source of all motion on screen. Tests and screenshots swap in one that they step themselves. */
public abstract class FrameClock {
    public static final double NANOS_PER_SECOND = 1e9;

    private final List<LongConsumer> listeners = new CopyOnWriteArrayList<>();

    /** Calls back on the FX thread, once a frame, with the nanoseconds since the last frame. */
    public final Subscription onFrame(LongConsumer listener) {
        listeners.add(listener);
        setWanted(true);
        return () -> {
            listeners.remove(listener);
            setWanted(!listeners.isEmpty());
        };
    }

    /** Calls back with seconds since the last frame, for as long as the node is enabled and in a window that is not minimised. */
    public final void animate(Node node, DoubleConsumer frame) {
        List<Subscription> running = new ArrayList<>();
        ObservableValue<Boolean> minimised = minimised(node);
        Runnable update = () -> {
            running.forEach(Subscription::unsubscribe);
            running.clear();
            if (node.getScene() != null && !node.isDisabled() && !minimised.getValue()) {
                running.add(onFrame(nanos -> frame.accept(nanos / NANOS_PER_SECOND)));
            }
        };
        node.sceneProperty().addListener((property, before, after) -> update.run());
        node.disabledProperty().addListener((property, before, after) -> update.run());
        minimised.addListener((property, before, after) -> update.run());
        update.run();
    }

    /** Returns whether the node's window is minimised. It keeps no reference to a window that the node has left. */
    public static ObservableValue<Boolean> minimised(Node node) {
        return node.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(window -> window instanceof Stage stage ? stage.iconifiedProperty() : null)
                .orElse(false);
    }

    protected final void fire(long elapsedNanos) {
        for (LongConsumer listener : listeners) {
            // An earlier listener may have ended a later one's subscription.
            if (listeners.contains(listener)) {
                listener.accept(elapsedNanos);
            }
        }
    }

    /** Called with whether anyone is listening, so that an idle screen costs nothing. */
    protected abstract void setWanted(boolean wanted);
}
