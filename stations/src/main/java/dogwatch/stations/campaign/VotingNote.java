package dogwatch.stations.campaign;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.campaign.Voting;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Says who decides on a shared ship, and lists the votes so far. A lone player never sees it. */
public final class VotingNote extends VBox {
    private final Look look;
    private final Label rule = Boxes.styled(Type.BODY.paragraph("", Tone.VIOLET), "card-note");
    private final StatusLines votes = new StatusLines();

    public VotingNote(Look look) {
        super(Boxes.TIGHT);
        this.look = look;
        setId("voting");
        getStyleClass().add("voting");
        setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(rule, votes);
    }

    public void show(Voting voting) {
        rule.setText(voting.explanation(look.texts()));
        Boxes.show(votes.showing(voting.lines(look.texts())), !voting.votes().isEmpty());
        Boxes.show(this, voting.role() != Voting.Role.ALONE);
    }

    /** Shows it on a viewscreen, where no sentence may speak to one player. */
    public void showToAll(Voting voting) {
        show(voting);
        rule.setText(look.text(
                voting.captain().isEmpty() ? "voting.all_vote" : "voting.all_captain",
                voting.captain(),
                voting.needed()));
    }
}
