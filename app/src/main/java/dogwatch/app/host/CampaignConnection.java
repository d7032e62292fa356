package dogwatch.app.host;

import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.port.CampaignView;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A console's access to the open campaign, whether the host is in this process or on another machine. */
public interface CampaignConnection {
    /** Calls back, on any thread, with the campaign and then with every change. It is empty while none is open. Run the result to stop. */
    Runnable watchCampaign(Consumer<Optional<CampaignView>> listener);

    /**
     * Carries out a command, or on a shared ship with nobody at Command votes for it. The future fails with a
     * {@link RefusedException} if it cannot be done.
     *
     * @param step the campaign's step when the player chose, so that a second press or a repeated request is refused
     */
    CompletableFuture<Void> decide(CampaignCommand command, int step);
}
