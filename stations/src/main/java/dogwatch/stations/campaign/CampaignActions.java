package dogwatch.stations.campaign;

import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.contract.Message;
import dogwatch.viewmodels.campaign.StatusLine;
import java.util.List;

/** What a player can do on the campaign's screens. */
public interface CampaignActions {
    /** Carries out a command, or votes for it. */
    void decide(CampaignCommand command);

    /** Carries out the commands one after another, and stops at the first that is refused. */
    void decideInTurn(List<CampaignCommand> commands);

    /** Like {@link #decide}, but first gives these reasons to think again, if there are any. */
    void decideAfterWarning(CampaignCommand command, String question, List<StatusLine> reasons);

    /** Says why something cannot be done. */
    void refuse(Message why);

    void explain(String caption, String title, String detail);

    void openChart();

    void openDock();

    void openJournal();

    void goOffWatch();

    void leave();
}
