package dogwatch.fx.overlay;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Subscription;

/** Tracks whether a window has the focus and is not minimised. */
final class WindowPresence {
    private WindowPresence() {}

    static boolean of(Window window) {
        return window.isFocused() && !(window instanceof Stage stage && stage.isIconified());
    }

    static Subscription watch(Window window, Consumer<Boolean> changed) {
        ChangeListener<Boolean> listener = (property, before, after) -> changed.accept(of(window));
        List<ObservableValue<Boolean>> signs = window instanceof Stage stage
                ? List.of(stage.focusedProperty(), stage.iconifiedProperty())
                : List.of(window.focusedProperty());
        signs.forEach(sign -> sign.addListener(listener));
        return () -> signs.forEach(sign -> sign.removeListener(listener));
    }
}
