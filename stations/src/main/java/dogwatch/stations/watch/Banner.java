package dogwatch.stations.watch;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.scenario.Speaker;
import dogwatch.stations.portraits.AuthorPictures;
import dogwatch.stations.portraits.Portraits;
import dogwatch.stations.story.SingleItemPane;
import dogwatch.stations.story.SpeakerTag;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.story.StoryLine;
import dogwatch.viewmodels.watch.BannerText;
import java.util.Optional;
import javafx.animation.FadeTransition;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The line above the station's panel, which shows a warning, the story or the next objective. */
final class Banner extends Region {
    private static final double HEIGHT = 40;
    private static final double LARGE_TEXT_HEIGHT = 36;
    private static final double FACE = 36;
    private static final double WIDEST_NAME = 240;
    private static final PseudoClass SPOKEN = PseudoClass.getPseudoClass("spoken");

    private final Look look;
    private final Label words = Type.BODY.paragraph("", Tone.INFO);
    private final SingleItemPane<StoryLine> speaker;
    private final HBox plate;
    private BannerText.@Nullable Item shown;

    Banner(Look look, AuthorPictures pictures) {
        this.look = look;
        speaker = Boxes.unsqueezed(new SingleItemPane<>("banner-speaker", line -> speakerOf(line, pictures)));
        words.setId("announcement");
        words.setGraphicTextGap(Boxes.GAP);
        words.setPrefWidth(0);
        plate = Boxes.styled(Boxes.row(Boxes.WIDE, speaker, Boxes.growing(words)), "banner");
        setId("banner");
        double height = LargeText.on(look) ? LARGE_TEXT_HEIGHT : HEIGHT;
        setMinSize(0, height);
        setPrefSize(0, height);
        setMaxHeight(height);
        LargeText.fixed(this);
        setMouseTransparent(true);
        getChildren().add(plate);
    }

    private Node speakerOf(StoryLine line, AuthorPictures pictures) {
        Speaker who = requireNonNull(line.speaker());
        VBox tag = new VBox(SpeakerTag.name(look, who));
        SpeakerTag.addressee(look, line).ifPresent(tag.getChildren()::add);
        tag.setAlignment(Pos.CENTER_LEFT);
        tag.setMaxWidth(WIDEST_NAME);
        return Boxes.row(Boxes.GAP, Portraits.of(look, pictures, who, FACE), tag);
    }

    /** A long line hangs over the edge of the panel below, so that it is never cut off and the panel never moves. */
    @Override
    protected void layoutChildren() {
        plate.resizeRelocate(0, 0, getWidth(), Math.max(getMinHeight(), plate.prefHeight(getWidth())));
    }

    void show(BannerText.Item item) {
        if (item.equals(shown)) {
            return;
        }
        Optional<StoryLine> spoken = Optional.ofNullable(item.line()).filter(line -> line.speaker() != null);
        if (shown == null || shown.kind() != item.kind() || item.kind() == BannerText.Kind.STORY) {
            Tone tone = switch (item.kind()) {
                case WARNING -> Tone.DANGER;
                case STORY ->
                    spoken.map(line -> line.secret() ? Tone.YELLOW : Tone.VIOLET)
                            .orElse(Tone.INFO);
                case GOAL -> Tone.MUTED;
            };
            Icon icon = switch (item.kind()) {
                case WARNING -> Icon.WARNING;
                case STORY -> Icon.STAR;
                case GOAL -> Icon.DIAMOND;
            };
            (item.kind() == BannerText.Kind.GOAL ? Tone.LINE : tone).on(plate);
            (spoken.isPresent() ? Tone.TEXT : tone).on(words).setGraphic(spoken.isPresent() ? null : icon.node());
            plate.pseudoClassStateChanged(SPOKEN, spoken.isPresent());
            speaker.show(spoken);
        }
        if (item.kind() == BannerText.Kind.STORY && !look.reducedMotion()) {
            FadeTransition arrive = new FadeTransition(Duration.seconds(Ease.PANEL), words);
            arrive.setFromValue(0);
            arrive.setToValue(1);
            arrive.play();
        }
        words.setText(item.words());
        shown = item;
    }
}
