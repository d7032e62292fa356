package dogwatch.app.ui.menu;

import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.styles.Look;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Segments;
import dogwatch.styles.widgets.Type;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Label;
import org.controlsfx.control.SegmentedButton;

/** The choice of Easy, Normal or Hard, with a line that explains the one chosen. */
public final class DifficultyPicker {
    private DifficultyPicker() {}

    public static SegmentedButton buttons(Look look, ObjectProperty<WatchDifficulty> chosen) {
        return Boxes.unsqueezed(Segments.of(
                look,
                "difficulty-",
                List.of(WatchDifficulty.values()),
                each -> look.texts().name("difficulty.watch", each),
                chosen));
    }

    public static Label explanation(Look look, ObjectProperty<WatchDifficulty> chosen) {
        Label line = Type.NOTE.paragraph("");
        line.setId("difficulty-detail");
        chosen.subscribe(each -> line.setText(look.texts().name("difficulty.detail", each)));
        return line;
    }
}
