package dogwatch.stations.story;

import dogwatch.sim.scenario.Speaker;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.story.StoryLine;
import java.util.Optional;
import javafx.scene.control.Label;

/** A speaker's name, and under it whom their line was for. */
public final class SpeakerTag {
    private SpeakerTag() {}

    public static Label name(Look look, Speaker speaker) {
        return Boxes.styled(Type.BODY.paragraph(look.texts().get(speaker.name()), Tone.VIOLET), "speaker-name");
    }

    /** Returns the mark of a line that was said to one station, or empty for a line to the whole ship. */
    public static Optional<Label> addressee(Look look, StoryLine line) {
        Texts texts = look.texts().withBundleOf(SpeakerTag.class);
        return Optional.ofNullable(line.to()).map(station -> {
            Label mark = Type.NOTE.label(
                    texts.get(line.secret() ? "line.private" : "line.to", texts.name("station", station)),
                    line.secret() ? Tone.YELLOW : Tone.MUTED);
            mark.setGraphic(line.secret() ? Icon.LOCK.node() : null);
            return Boxes.unsqueezed(Boxes.styled(mark, "addressee"));
        });
    }
}
