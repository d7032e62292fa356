package dogwatch.stations.campaign.ending;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.contract.Outcome;
import dogwatch.stations.campaign.CampaignActions;
import dogwatch.stations.campaign.CampaignFrame;
import dogwatch.stations.campaign.CampaignScreen;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.stations.campaign.VotingNote;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Hint;
import dogwatch.viewmodels.campaign.Voting;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** The screen of a campaign that is won or lost, or whose wrecked ship can go back to its last port. */
public final class EndingScreen implements CampaignScreen {
    private final Button main;
    private final VotingNote votingNote;
    private final CampaignFrame frame;
    private Voting voting;

    public EndingScreen(Look shared, FrameClock clock, Campaign campaign, Voting first, CampaignActions actions) {
        Look look = CampaignStyle.look(shared.withLargeArt());
        voting = first;
        boolean alone = first.role() == Voting.Role.ALONE;
        votingNote = new VotingNote(look);
        main = campaign.over()
                ? Buttons.primary(look, "end-done", look.text(alone ? "end.done" : "end.to_lobby"), actions::leave)
                : Buttons.primary(look, "go-back", look.text("end.go_back"), () -> goBack(actions));
        main.setMaxWidth(Double.MAX_VALUE);
        VBox footer = campaign.over() ? new VBox(main) : new VBox(Boxes.GAP, votingNote, main);
        frame = new CampaignFrame(
                look,
                "ending",
                new EndingPage(look, clock, campaign, footer),
                List.of(
                        Hint.of(look, "end.hint.scroll", KeyControl.UP, KeyControl.DOWN),
                        Hint.of(look, "end.hint.press", KeyControl.CONFIRM)),
                List.of(CampaignFrame.journal(actions), CampaignFrame.leave(actions, alone)));
        show(campaign, first);
        look.play(Sounds.of(campaign.stage() == Campaign.Stage.WON ? Outcome.SUCCESS : Outcome.FAILURE));
    }

    private void goBack(CampaignActions actions) {
        voting.obstacle().ifPresentOrElse(actions::refuse, () -> actions.decide(new CampaignCommand.GoBack()));
    }

    @Override
    public Node node() {
        return frame;
    }

    @Override
    public Node firstFocus() {
        return main;
    }

    @Override
    public void show(Campaign campaign, Voting next) {
        voting = next;
        frame.show(campaign);
        votingNote.show(voting);
    }
}
