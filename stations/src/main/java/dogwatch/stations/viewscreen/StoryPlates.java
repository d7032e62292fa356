package dogwatch.stations.viewscreen;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.stations.portraits.AuthorPictures;
import dogwatch.stations.portraits.Portraits;
import dogwatch.stations.story.PictureFrame;
import dogwatch.stations.story.SpeakerTag;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.story.StoryLine;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The viewscreen's views of the story: someone who speaks, a picture, and the briefing. */
record StoryPlates(Look look, AuthorPictures pictures) {
    private static final double FACE = 148;
    private static final int LONG_LINE = 170;
    private static final int LONG_BRIEFING = 500;
    private static final PseudoClass LONG = PseudoClass.getPseudoClass("long");

    Node speech(StoryLine line) {
        Speaker who = requireNonNull(line.speaker());
        HBox tag = Boxes.row(Boxes.WIDE, Icon.SOUND.node(Tone.VIOLET), SpeakerTag.name(look, who));
        SpeakerTag.addressee(look, line).ifPresent(tag.getChildren()::add);
        Label words = fitted(line.text(), "speech-words", LONG_LINE);
        VBox said = Boxes.growing(new VBox(Boxes.TIGHT, tag, words));
        said.setAlignment(Pos.CENTER_LEFT);
        return Boxes.styled(Boxes.row(Boxes.MARGIN, Portraits.of(look, pictures, who, FACE), said), "speech");
    }

    Node picture(ShipEvent.PictureShown shown) {
        Label caption = Boxes.styled(Type.LEAD.paragraph(shown.caption()), "story");
        Boxes.show(caption, !shown.caption().isEmpty());
        VBox plate = new VBox(Boxes.GAP, Boxes.growing(new PictureFrame(look, pictures, shown.name())), caption);
        plate.setAlignment(Pos.CENTER);
        return Boxes.styled(plate, "picture-plate");
    }

    Node briefing(String words) {
        Label waiting = Boxes.styled(Type.NOTE.label(look.text("briefing.waiting"), Tone.CAUTION), "detail");
        waiting.setGraphic(Icon.PAUSE.node());
        waiting.setGraphicTextGap(Boxes.GAP);
        Label text = Boxes.growing(fitted(words, "briefing-words", LONG_BRIEFING));
        text.setMaxHeight(Double.MAX_VALUE);
        return Tone.INFO.on(Boxes.styled(new Panel(look.text("briefing"), text, waiting), "compact"));
    }

    /** Returns wrapping text that is set smaller when it has more than so many characters. */
    private static Label fitted(String text, String styleClass, int longFrom) {
        Label label = Boxes.styled(Type.LEAD.label(text), styleClass);
        label.setWrapText(true);
        label.pseudoClassStateChanged(LONG, text.length() > longFrom);
        return label;
    }
}
