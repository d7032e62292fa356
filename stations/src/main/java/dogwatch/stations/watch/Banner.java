package dogwatch.stations.watch;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import javafx.animation.FadeTransition;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The line above the station's panel, which shows a warning, the story or the next objective. */
final class Banner extends HBox {
    private static final double HEIGHT = 40;

    private final Look look;
    private final Label words = Type.BODY.label("", Tone.INFO);
    private BannerText.@Nullable Item shown;

    Banner(Look look) {
        this.look = look;
        words.setId("announcement");
        words.setGraphicTextGap(Boxes.GAP);
        words.setWrapText(true);
        words.setPrefWidth(0);
        getStyleClass().add("banner");
        setAlignment(Pos.CENTER_LEFT);
        setMinHeight(HEIGHT);
        setMaxHeight(HEIGHT);
        getChildren().add(Boxes.growing(words));
    }

    void show(BannerText.Item item) {
        if (shown == null || shown.kind() != item.kind()) {
            Tone tone = switch (item.kind()) {
                case WARNING -> Tone.DANGER;
                case STORY -> Tone.INFO;
                case GOAL -> Tone.MUTED;
            };
            Icon icon = switch (item.kind()) {
                case WARNING -> Icon.WARNING;
                case STORY -> Icon.STAR;
                case GOAL -> Icon.DIAMOND;
            };
            (item.kind() == BannerText.Kind.GOAL ? Tone.LINE : tone).on(this);
            tone.on(words).setGraphic(icon.node());
        }
        if (item.kind() == BannerText.Kind.STORY && !item.equals(shown) && !look.reducedMotion()) {
            FadeTransition arrive = new FadeTransition(Duration.seconds(Ease.PANEL), words);
            arrive.setFromValue(0);
            arrive.setToValue(1);
            arrive.play();
        }
        words.setText(item.words());
        shown = item;
    }
}
