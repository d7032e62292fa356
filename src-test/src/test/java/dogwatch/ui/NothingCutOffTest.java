package dogwatch.ui;

import dogwatch.Slow;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.window.FxThread;
import dogwatch.styles.Preferences;
import dogwatch.styles.widgets.ScaledRoot;
import dogwatch.styles.widgets.TextSqueeze;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** On a small laptop, on a 21:9 screen and in large text, every control and word is whole and within reach. */
@ParameterizedClass
@CsvSource({"1366, 768, 100", "1366, 768, 150", "1920, 1080, 200"})
@Slow
class NothingCutOffTest extends EveryScreenTest {
    private static final double ULTRAWIDE = 2560.0 / 1080;
    /** What is drawn at one size whatever the scale: a game's board, its demonstration and shutter, and the viewscreen. */
    private static final Set<String> PICTURES = Set.of("board", "demo-board", "shutter", "viewscreen");

    private final int width;
    private final int height;
    private final int scale;

    NothingCutOffTest(int width, int height, int scale) {
        this.width = width;
        this.height = height;
        this.scale = scale;
    }

    @BeforeEach
    void setSize() {
        FxThread.run(() -> {
            look.change(now -> now.withUiScale(scale));
            get(ScreenNavigator.class).showStart();
        });
        resize(width, height);
    }

    @Override
    protected List<String> faults() {
        // A card slides in by the real clock, from beyond the side of its column.
        FxThread.await(
                "the cards to slide in",
                () -> stage.getScene().getRoot().lookupAll(".card").stream()
                        .allMatch(card -> card.getTranslateX() == 0));
        return FxThread.call(() -> {
            List<String> faults = new ArrayList<>(spoiledWords());
            faults.addAll(scale == Preferences.USUAL_PERCENT ? spoiledOnAnUltrawide() : smallWords());
            return faults;
        });
    }

    /** English must fit as it is. Narrowed letters are for longer languages. */
    private List<String> spoiledWords() {
        Stream<String> narrowed =
                showing().filter(TextSqueeze::narrows).map(node -> "narrowed " + ((Labeled) node).getText());
        return Stream.concat(cutOffNow().stream(), narrowed).toList();
    }

    /** Lays the same screen out at 21:9. The height stays, so that no art has to be baked again. */
    private List<String> spoiledOnAnUltrawide() {
        Parent root = stage.getScene().getRoot();
        root.resize(Math.rint(height * ULTRAWIDE), height);
        root.applyCss();
        root.layout();
        List<String> faults =
                spoiledWords().stream().map(fault -> "at 21:9, " + fault).toList();
        root.resize(width, height);
        root.layout();
        return faults;
    }

    private List<String> smallWords() {
        double wanted =
                Math.min(width / ScaledRoot.WIDTH, height / ScaledRoot.HEIGHT) * scale / Preferences.USUAL_PERCENT;
        return showing()
                .filter(node -> node instanceof Labeled words
                        && words.getText() != null
                        && !words.getText().isEmpty())
                .filter(node ->
                        node.getLocalToSceneTransform().deltaTransform(0, 1).magnitude() / pressedScale(node)
                                < wanted * 0.99)
                .filter(node -> Stream.iterate(node, Objects::nonNull, Node::getParent)
                        .noneMatch(above -> PICTURES.contains(String.valueOf(above.getId()))))
                .map(node -> "not enlarged " + ((Labeled) node).getText())
                .toList();
    }

    /** A button and its face shrink a little while it is pressed. */
    private static double pressedScale(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent)
                .filter(ButtonBase.class::isInstance)
                .mapToDouble(Node::getScaleY)
                .findFirst()
                .orElse(1);
    }
}
